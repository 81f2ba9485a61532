#include "core/stats/density.h"

#include "core/stats/isolines.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace faultline {
namespace {

double bell(double deviations) {
    return std::exp(-deviations * deviations / 2);
}

/// Evenly spaced places along one whitened axis, wide enough for the density to vanish at both ends.
struct GridAxis {
    static constexpr double reach = 4.5; // In bandwidths.
    double first;
    double step;
    std::size_t count;

    GridAxis(double least, double most)
        : first(least - reach), step(std::max(0.25, (most - least + 2 * reach) / 400)),
          count(static_cast<std::size_t>((most - least + 2 * reach) / step) + 2) {}

    [[nodiscard]] double at(double index) const { return first + index * step; }

    /// The first index within reach of `centre`, and the kernel's height there and at the following ones.
    [[nodiscard]] std::pair<std::size_t, std::vector<double>> heights(double centre) const {
        const auto begin = static_cast<std::size_t>(std::max(1.0, (centre - reach - first) / step));
        std::vector<double> values;
        for (std::size_t index = begin; index + 1 < count && at(static_cast<double>(index)) <= centre + reach; ++index)
            values.push_back(bell(at(static_cast<double>(index)) - centre));
        return {begin, values};
    }
};

} // namespace

std::optional<Density> Density::of(std::vector<double> values) {
    if (values.empty() || std::ranges::min(values) == std::ranges::max(values))
        return std::nullopt;
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0;
    for (const double value : values)
        squares += (value - mean) * (value - mean);
    Density density;
    density.bandwidth_ = std::sqrt(squares / (count - 1)) * std::pow(count, -1.0 / 5);
    density.values_ = std::move(values);
    return density;
}

double Density::at(double x) const {
    double sum = 0;
    for (const double value : values_)
        sum += bell((x - value) / bandwidth_);
    return sum / (static_cast<double>(values_.size()) * bandwidth_ * std::sqrt(2 * std::numbers::pi));
}

std::vector<Point2> Density::curve(double from, double to, std::size_t count) const {
    std::vector<Point2> points(count);
    for (std::size_t index = 0; index < count; ++index) {
        const double x = std::lerp(from, to, static_cast<double>(index) / static_cast<double>(count - 1));
        points[index] = {x, at(x)};
    }
    return points;
}

std::optional<PlaneDensity> PlaneDensity::of(std::span<const Point2> points) {
    if (points.size() < 3)
        return std::nullopt;
    const auto count = static_cast<double>(points.size());
    Point2 mean;
    for (const Point2& point : points)
        mean = {mean.x + point.x / count, mean.y + point.y / count};
    const double scale = std::pow(count, -1.0 / 3) / (count - 1);
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const Point2& point : points) {
        xx += (point.x - mean.x) * (point.x - mean.x) * scale;
        xy += (point.x - mean.x) * (point.y - mean.y) * scale;
        yy += (point.y - mean.y) * (point.y - mean.y) * scale;
    }
    constexpr double rounding = 1e-12;
    const bool spreads = std::sqrt(std::min(xx, yy)) > rounding * std::max(std::abs(mean.x), std::abs(mean.y));
    if (!spreads || xx * yy - xy * xy <= rounding * xx * yy)
        return std::nullopt;
    PlaneDensity density;
    density.xx_ = std::sqrt(xx);
    density.yx_ = xy / density.xx_;
    density.yy_ = std::sqrt(yy - xy * xy / xx);
    for (const Point2& point : points)
        density.whitened_.push_back(density.whiten(point));
    return density;
}

Point2 PlaneDensity::whiten(Point2 place) const {
    return {place.x / xx_, (place.y - yx_ * place.x / xx_) / yy_};
}

Point2 PlaneDensity::unwhiten(Point2 place) const {
    return {xx_ * place.x, yx_ * place.x + yy_ * place.y};
}

double PlaneDensity::at(Point2 place) const {
    const Point2 centre = whiten(place);
    double sum = 0;
    for (const Point2& point : whitened_)
        sum += bell(centre.x - point.x) * bell(centre.y - point.y);
    return sum / (static_cast<double>(whitened_.size()) * 2 * std::numbers::pi * xx_ * yy_);
}

std::vector<Contour> PlaneDensity::contours(std::span<const double> masses) const {
    const auto [left, right] = std::ranges::minmax(whitened_, {}, &Point2::x);
    const auto [bottom, top] = std::ranges::minmax(whitened_, {}, &Point2::y);
    const GridAxis across(left.x, right.x);
    const GridAxis upward(bottom.y, top.y);
    std::vector<double> heights(across.count * upward.count);
    for (const Point2& point : whitened_) {
        const auto [first_column, columns] = across.heights(point.x);
        const auto [first_row, rows] = upward.heights(point.y);
        for (std::size_t row = 0; row < rows.size(); ++row)
            for (std::size_t column = 0; column < columns.size(); ++column)
                heights[(first_row + row) * across.count + first_column + column] += rows[row] * columns[column];
    }
    std::vector<double> descending = heights;
    std::ranges::sort(descending, std::greater{});
    std::vector<double> enclosed(descending.size());
    std::partial_sum(descending.begin(), descending.end(), enclosed.begin());

    std::vector<Contour> result;
    for (const double mass : masses) {
        const auto rank = std::ranges::lower_bound(enclosed, mass * enclosed.back()) - enclosed.begin();
        Contour contour{mass, trace_isolines(heights, across.count, descending[static_cast<std::size_t>(rank)])};
        for (std::vector<Point2>& ring : contour.rings)
            for (Point2& point : ring)
                point = unwhiten({across.at(point.x), upward.at(point.y)});
        result.push_back(std::move(contour));
    }
    return result;
}

} // namespace faultline
