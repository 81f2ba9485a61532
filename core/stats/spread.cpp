#include "core/stats/spread.h"

#include "core/stats/density.h"

#include <algorithm>
#include <cmath>

namespace faultline {

Spread spread_of(std::span<const double> values, bool logarithmic) {
    constexpr std::size_t curve_points = 48;
    Spread spread;
    for (const double value : values) {
        if (const double shown = logarithmic ? std::log10(value) : value; std::isfinite(shown))
            spread.values.push_back(shown);
        else
            ++spread.left_out;
    }
    if (!spread.values.empty())
        spread.box = box_of(spread.values);
    if (const std::optional<Density> density = Density::of(spread.values))
        spread.density = density->curve(std::ranges::min(spread.values), std::ranges::max(spread.values), curve_points);
    return spread;
}

} // namespace faultline
