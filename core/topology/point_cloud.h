#pragma once

#include "core/base/square_matrix.h"
#include "core/stats/summaries.h"
#include "core/topology/diagram.h"

namespace faultline {

/// A few points in the plane, for teaching what persistence sees.
struct PointCloud {
    std::vector<Point2> points;
    SquareMatrix distances;
    Diagram diagram;

    explicit PointCloud(std::vector<Point2> places);

    /// The components, or the loops, that exist at that distance.
    [[nodiscard]] std::size_t alive(int dimension, double distance) const;
};

} // namespace faultline
