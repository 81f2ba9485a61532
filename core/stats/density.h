#pragma once

#include "core/stats/summaries.h"

#include <optional>

namespace faultline {

// Gaussian kernel densities with Scott's bandwidth, as scipy.stats.gaussian_kde has them.

class Density {
public:
    /// Empty unless there are two different values.
    static std::optional<Density> of(std::vector<double> values);

    [[nodiscard]] double bandwidth() const { return bandwidth_; }
    [[nodiscard]] double at(double x) const;
    /// The density at `count` evenly spaced places, both ends included.
    [[nodiscard]] std::vector<Point2> curve(double from, double to, std::size_t count) const;

private:
    std::vector<double> values_;
    double bandwidth_ = 0;
};

struct Contour {
    double mass = 0;                        ///< The share of the density that lies inside.
    std::vector<std::vector<Point2>> rings; ///< Closed: each ends where it starts.
};

class PlaneDensity {
public:
    /// Empty unless there are three points that are not on one line.
    static std::optional<PlaneDensity> of(std::span<const Point2> points);

    [[nodiscard]] double at(Point2 place) const;
    /// Traced on a grid that follows the kernel's own axes, since a diagram's cloud is a thin slanted band.
    [[nodiscard]] std::vector<Contour> contours(std::span<const double> masses) const;

private:
    [[nodiscard]] Point2 whiten(Point2 place) const;
    [[nodiscard]] Point2 unwhiten(Point2 place) const;

    // The Cholesky factor of the kernel's covariance.
    double xx_ = 0;
    double yx_ = 0;
    double yy_ = 0;
    std::vector<Point2> whitened_;
};

} // namespace faultline
