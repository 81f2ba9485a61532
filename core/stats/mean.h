#pragma once

#include <numeric>
#include <span>

namespace faultline {

/// NaN if there are no values.
[[nodiscard]] inline double mean_of(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/// NaN if `whole` is 0.
[[nodiscard]] inline double share_of(std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

} // namespace faultline
