#include "ui/plots/ring_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace faultline::ui {
namespace {

constexpr double nearRow = 2.05;
constexpr double farRow = 4.55;
constexpr double ringReach = 1.3; // With the marks around it.
constexpr double captionRoom = 0.42;
constexpr std::size_t mostLettersInOneRow = 10;

} // namespace

RingLayout::RingLayout(const TypoSet& set, double aspect) : staggered(set.letters.size() > mostLettersInOneRow) {
    const auto gaps = static_cast<double>(set.letters.size() - 1);
    const double halfHeight = staggered ? farRow + ringReach : nearRow + ringReach + captionRoom;
    const double tightest = staggered ? 1.36 : 2.65;
    pitch = std::clamp((2 * halfHeight * aspect - 2) / gaps, tightest, 1.55 * tightest);
    word = {-0.5, -0.34, gaps * pitch + 1, 0.68};
    bounds = {-0.9, -halfHeight, gaps * pitch + 1.8, 2 * halfHeight};

    for (std::size_t vertex = 0; vertex < set.typos.size(); ++vertex) {
        const Typo& typo = set.typos[vertex];
        const bool inserts = typo.kind == EditKind::insertion;
        const double shift = inserts ? -0.5 : typo.kind == EditKind::swap ? 0.5 : 0;
        const double x = (static_cast<double>(typo.place) + shift) * pitch;
        anchors.emplace_back(x, inserts ? word.top() : word.bottom());
        if (typo.kind == EditKind::none || typo.kind == EditKind::swap) {
            positions.push_back(typo.kind == EditKind::none ? QPointF(word.left(), 0) : QPointF(x, 0.66));
            outward.emplace_back(-1, 0);
            ringOf.push_back(-1);
            continue;
        }
        const EditKind kind = inserts ? EditKind::insertion : EditKind::substitution;
        if (rings.empty() || rings.back().kind != kind || rings.back().place != typo.place) {
            const double row = staggered && typo.place % 2 == 0 ? farRow : nearRow;
            rings.push_back({kind, typo.place, {x, inserts ? -row : row}});
        }
        const double angle = 2 * std::numbers::pi * static_cast<double>(typo.typed) / alphabet_size;
        outward.emplace_back(std::sin(angle), -std::cos(angle));
        positions.push_back(rings.back().centre + (typo.kind == EditKind::deletion ? QPointF() : outward.back()));
        ringOf.push_back(static_cast<int>(rings.size()) - 1);
        rings.back().members.push_back(vertex);
    }
}

} // namespace faultline::ui
