#include "ui/figures/typos/ring_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace faultline::ui {
namespace {

constexpr double nearRow = 2.05;
constexpr double farRow = 4.55;
constexpr double ringReach = 1.3; // The reach includes the marks around a ring.
constexpr double captionRoom = 0.42;
constexpr std::size_t mostLettersInOneRow = 10;

/// In a narrow area, two rows on each side make larger rings of a shorter word too.
bool needsTwoRows(std::size_t letters, double aspect) {
    return letters > mostLettersInOneRow || 2.65 * static_cast<double>(letters) > 15 * std::max(aspect, 1.0);
}

} // namespace

RingLayout::RingLayout(const TypoSet& set, double aspect) : staggered(needsTwoRows(set.letters.size(), aspect)) {
    const auto gaps = static_cast<double>(set.letters.size() - 1);
    const double overhang = set.rules.ends_free ? 0.5 : 0; // Rings reach this many pitches past the ends.
    vertexRadius *= std::min(1.0, 26 / static_cast<double>(set.alphabet.size()));
    const double halfHeight = staggered ? farRow + ringReach : nearRow + ringReach + captionRoom;
    const double tightest = staggered ? 1.36 : 2.65;
    pitch = std::clamp((2 * halfHeight * aspect - 2) / (gaps + 2 * overhang), tightest, 1.55 * tightest);
    word = {-0.5, -0.34, gaps * pitch + 1, 0.68};
    const double margin = set.rules.ends_free ? overhang * pitch + ringReach : 0.9;
    bounds = {-margin, -halfHeight, gaps * pitch + 2 * margin, 2 * halfHeight};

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
        const double angle =
            2 * std::numbers::pi * static_cast<double>(typo.typed) / static_cast<double>(set.alphabet.size());
        outward.emplace_back(std::sin(angle), -std::cos(angle));
        positions.push_back(rings.back().centre + (typo.kind == EditKind::deletion ? QPointF() : outward.back()));
        ringOf.push_back(static_cast<int>(rings.size()) - 1);
        rings.back().members.push_back(vertex);
    }
    // A few letters of the alphabet would leave lopsided rings, so they are spread evenly.
    for (const Ring& ring : set.rules.letters == TypoLetters::alphabet ? std::span<const Ring>{} : rings) {
        std::vector<std::size_t> typed = ring.members;
        std::erase_if(typed, [&](std::size_t vertex) { return !set.typos[vertex].types(); });
        for (std::size_t rank = 0; rank < typed.size(); ++rank) {
            const double angle = 2 * std::numbers::pi * static_cast<double>(rank) / static_cast<double>(typed.size());
            outward[typed[rank]] = {std::sin(angle), -std::cos(angle)};
            positions[typed[rank]] = ring.centre + outward[typed[rank]];
        }
    }
    if (set.rules.letters != TypoLetters::alphabet)
        vertexRadius = 0.16;
}

RingLayout::RingLayout(const std::vector<Point2>& places) : outward(places.size(), {0, -1}), ringOf(places.size(), -1) {
    constexpr double spacing = 0.3; // What the least distance between two places becomes.
    for (const Point2& place : places) {
        positions.emplace_back(spacing * place.x, spacing * place.y);
        bounds |= QRectF(positions.back() - QPointF(spacing, spacing), QSizeF(2 * spacing, 2 * spacing));
    }
    anchors.assign(places.size(), positions.front());
}

} // namespace faultline::ui
