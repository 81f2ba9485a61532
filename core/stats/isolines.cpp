#include "core/stats/isolines.h"

#include <array>
#include <cmath>
#include <map>

namespace faultline {

std::vector<std::vector<Point2>> trace_isolines(std::span<const double> heights, std::size_t columns, double level) {
    using Crossing = std::pair<std::size_t, std::size_t>; // The grid points inside and outside.
    std::map<Crossing, Crossing> next;
    for (std::size_t cell = 0; cell + columns + 1 < heights.size(); ++cell) {
        if (cell % columns == columns - 1)
            continue;
        const std::array corners{cell, cell + 1, cell + columns + 1, cell + columns};
        const auto corner = [&](std::size_t turn) { return corners[turn % 4]; };
        const auto inside = [&](std::size_t turn) { return heights[corner(turn)] >= level; };
        // Going round the cell, each way in is joined to the next way out.
        for (std::size_t turn = 0; turn < 4; ++turn) {
            if (inside(turn) || !inside(turn + 1))
                continue;
            std::size_t last = turn + 1;
            while (inside(last + 1))
                ++last;
            next[{corner(turn + 1), corner(turn)}] = {corner(last), corner(last + 1)};
        }
    }
    const auto place_of = [&](const Crossing& crossing) {
        const double share = (heights[crossing.first] - level) / (heights[crossing.first] - heights[crossing.second]);
        const auto mix = [&](std::size_t from, std::size_t to) {
            return std::lerp(static_cast<double>(from), static_cast<double>(to), share);
        };
        return Point2{mix(crossing.first % columns, crossing.second % columns),
                      mix(crossing.first / columns, crossing.second / columns)};
    };
    std::vector<std::vector<Point2>> rings;
    while (!next.empty()) {
        Crossing crossing = next.begin()->first;
        std::vector<Point2>& ring = rings.emplace_back(1, place_of(crossing));
        while (const auto step = next.extract(crossing)) {
            crossing = step.mapped();
            ring.push_back(place_of(crossing));
        }
    }
    return rings;
}

} // namespace faultline
