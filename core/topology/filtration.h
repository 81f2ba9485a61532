#pragma once

#include "core/base/square_matrix.h"
#include "core/topology/diagram.h"

namespace faultline {

struct WeightedEdge {
    double length = 0;
    Edge edge;
};

/// The least length at which one point reaches all others. From there on the Rips complex is a cone, so nothing is
/// born or left alive but one component.
[[nodiscard]] double enclosing_radius(const SquareMatrix& distances);

/// The finite edges up to `limit`, by length and then by their points.
[[nodiscard]] std::vector<WeightedEdge> sorted_edges(const SquareMatrix& distances, double limit);

/// Tracks which points are connected.
class Components {
public:
    explicit Components(std::size_t points);

    /// The lowest point of that point's component.
    std::uint16_t find(std::uint16_t point);
    /// False if the edge's ends were connected already.
    bool join(Edge edge);

private:
    std::vector<std::uint16_t> parents_;
};

} // namespace faultline
