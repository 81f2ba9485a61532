#include "core/stats/intervals.h"

#include "core/base/random.h"
#include "core/stats/mean.h"
#include "core/stats/summaries.h"

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/special_functions/beta.hpp>

#include <algorithm>
#include <cmath>

namespace faultline {
namespace {

/// Gives a quantile of the mean of `shares` and of one more value, `extreme`, under flat Dirichlet weights.
double weighted_mean_quantile(std::span<const double> shares, double copies, double extreme, double level) {
    const double count = copies * static_cast<double>(shares.size()) + 1;
    const double mean = (copies * std::accumulate(shares.begin(), shares.end(), 0.0) + extreme) / count;
    double squares = (extreme - mean) * (extreme - mean);
    for (const double share : shares)
        squares += copies * (share - mean) * (share - mean);
    if (squares == 0)
        return extreme;
    const double concentration = mean * (1 - mean) / (squares / count / (count + 1)) - 1;
    return boost::math::ibeta_inv(mean * concentration, (1 - mean) * concentration, level);
}

} // namespace

Estimate bounded_mean(std::span<const double> shares, double copies) {
    if (shares.empty())
        return {};
    const double mean = mean_of(shares);
    return {mean, std::min(mean, weighted_mean_quantile(shares, copies, 0, 0.025)),
            std::max(mean, weighted_mean_quantile(shares, copies, 1, 0.975))};
}

Estimate bootstrap_mean(std::span<const double> values, std::uint64_t seed) {
    if (values.empty())
        return {};
    Random random(seed);
    std::vector<double> means(bootstrap_resamples);
    for (double& mean : means) {
        for (std::size_t draw = 0; draw < values.size(); ++draw)
            mean += values[random.below(values.size())];
        mean /= static_cast<double>(values.size());
    }
    std::ranges::sort(means);
    return {mean_of(values), quantile(means, 0.025), quantile(means, 0.975)};
}

Estimate mean_over_pairs(std::span<const double> values, std::uint64_t seed) {
    return values.size() < fewest_pairs ? Estimate{mean_of(values)}.without_interval() : bootstrap_mean(values, seed);
}

Estimate wilson_share(std::size_t count, std::size_t total, double copies) {
    if (total == 0)
        return {};
    constexpr double z = 1.959963984540054;
    const double n = copies * static_cast<double>(total);
    const double share = share_of(count, total);
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double half = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {share, std::clamp(centre - half, 0.0, share), std::clamp(centre + half, share, 1.0)};
}

Estimate student_mean(std::span<const double> values) {
    if (values.size() < 2)
        return values.empty() ? Estimate{} : Estimate{values.front()};
    const auto n = static_cast<double>(values.size());
    const double mean = mean_of(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    const double half = boost::math::quantile(boost::math::students_t(n - 1), 0.975) * std::sqrt(squares / (n - 1) / n);
    return {mean, mean - half, mean + half};
}

} // namespace faultline
