#include "ui/figures/topology/token_layout.h"

#include <QLineF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace faultline::ui {

TokenLayout::TokenLayout(const QRectF& area, bool isLine, double labelRoom, std::size_t points,
                         const std::vector<std::size_t>& shown)
    : area_(area), isLine_(isLine), labelRoom_(labelRoom),
      radius_(std::min(area.width(), area.height()) / 2 - labelRoom) {
    for (std::size_t point = 0; point < points; ++point) {
        const bool isShown = std::ranges::binary_search(shown, point);
        if (isShown || slots_.empty() || slots_.back().leftOut == 0)
            slots_.push_back({point});
        slots_.back().leftOut += isShown ? 0 : 1;
        slotOf_.push_back(slots_.size() - 1);
    }
}

double TokenLayout::shareOf(std::size_t point) const {
    return (static_cast<double>(slotOf_[point]) + 0.5) / static_cast<double>(slots_.size());
}

double TokenLayout::pitch(double beyond) const {
    return (isLine_ ? area_.width() : 2 * std::numbers::pi * (radius_ + beyond)) / static_cast<double>(slots_.size());
}

double TokenLayout::angle(std::size_t point) const {
    // Just past straight down, so that a line's labels read upwards.
    return isLine_ ? std::numbers::pi / 2 + 1e-9 : 2 * std::numbers::pi * shareOf(point) - std::numbers::pi / 2;
}

QPointF TokenLayout::at(std::size_t point) const {
    return labelAt(point, angle(point), 0);
}

QPointF TokenLayout::labelAt(std::size_t point, double angle, double gap) const {
    if (isLine_)
        return {area_.left() + shareOf(point) * area_.width(), area_.bottom() - labelRoom_ + gap};
    return area_.center() + QPointF(std::cos(angle), std::sin(angle)) * (radius_ + gap);
}

void TokenLayout::addEdge(QPainterPath& path, std::size_t from, std::size_t to) const {
    const QPointF middle = (at(from) + at(to)) / 2;
    const double chord = QLineF(at(from), at(to)).length();
    if (isLine_) {
        const QPointF rise(0, -1.3 * (area_.height() - labelRoom_) * std::pow(chord / area_.width(), 0.7));
        return path.cubicTo(at(from) + rise, at(to) + rise, at(to));
    }
    // Bowed inward, or the edges between neighbours would hide under the tokens.
    const double depth = QLineF(area_.center(), middle).length() / radius_;
    path.quadTo(area_.center() + (middle - area_.center()) * (1 - std::min(0.3, (0.5 * chord + 10) / radius_) * depth),
                at(to));
}

QPainterPath TokenLayout::closedPath(std::span<const std::uint16_t> walk) const {
    QPainterPath path(at(walk.back()));
    for (std::size_t index = 0; index < walk.size(); ++index)
        addEdge(path, walk[(index + walk.size() - 1) % walk.size()], walk[index]);
    return path;
}

void spreadOut(std::vector<double>& angles, double room) {
    constexpr int rounds = 200;
    for (int round = 0; round < rounds && angles.size() > 1; ++round) {
        for (std::size_t index = 0; index < angles.size(); ++index) {
            const std::size_t next = (index + 1) % angles.size();
            const double overlap = room - (angles[next] - angles[index] + (next == 0 ? 2 * std::numbers::pi : 0));
            angles[index] -= std::max(overlap, 0.0) / 2;
            angles[next] += std::max(overlap, 0.0) / 2;
        }
    }
}

} // namespace faultline::ui
