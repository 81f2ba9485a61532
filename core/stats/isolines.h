#pragma once

#include "core/stats/summaries.h"

namespace faultline {

/// Marching squares: the closed rings, as (column, row), around where a row-major grid reaches `level`.
/// The grid's border must lie below the level.
[[nodiscard]] std::vector<std::vector<Point2>> trace_isolines(std::span<const double> heights, std::size_t columns,
                                                              double level);

} // namespace faultline
