#include "ui/figures/kit/restyling.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace faultline::ui {
namespace {

thread_local QString currentFamily;

} // namespace

bool ColorRange::isUsable() const {
    const double size = std::max(std::abs(least), std::abs(most));
    return most - least > 1e-9 * size && size > 1e-30 && size < 1e12;
}

FigureFont::FigureFont(QString family) : earlier_(std::exchange(currentFamily, std::move(family))) {}

FigureFont::~FigureFont() {
    currentFamily = earlier_;
}

const QString& FigureFont::family() {
    return currentFamily;
}

} // namespace faultline::ui
