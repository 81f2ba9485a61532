#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <vector>

namespace faultline {

/// An estimate with its 95% interval. All are NaN with no data.
struct Estimate {
    double value = std::numeric_limits<double>::quiet_NaN();
    double low = value;
    double high = value;

    [[nodiscard]] Estimate without_interval() const { return {value, Estimate{}.low, Estimate{}.high}; }
};

/// A bootstrap over fewer pairs of texts is far too narrow, and a test on their heads takes two pairs for hundreds of
/// values. So with fewer there is no interval and no p-value.
inline constexpr std::size_t fewest_pairs = 8;

inline constexpr std::size_t bootstrap_resamples = 2000;

/// The mean with a percentile bootstrap. One seed resamples any values of one length alike.
[[nodiscard]] Estimate bootstrap_mean(std::span<const double> values, std::uint64_t seed);

/// The same with a value for each pair, and with no interval under `fewest_pairs`.
[[nodiscard]] Estimate mean_over_pairs(std::span<const double> values, std::uint64_t seed);

/// The mean of values from 0 to 1, with an interval that holds for few and for skewed values. It is Gaffke's bound,
/// with a beta distribution of the same mean and variance in place of its simulation. For values that are all 0 or 1
/// it is Clopper and Pearson's interval. With `copies`, it is what so many times as many such values would give.
[[nodiscard]] Estimate bounded_mean(std::span<const double> shares, double copies = 1);

/// A share with Wilson's score interval. `copies` is as above.
[[nodiscard]] Estimate wilson_share(std::size_t count, std::size_t total, double copies = 1);

/// The mean with Student's interval.
[[nodiscard]] Estimate student_mean(std::span<const double> values);

} // namespace faultline
