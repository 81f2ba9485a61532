#pragma once

#include "core/base/task.h"

#include <cstdint>
#include <vector>

namespace faultline {

/// A bipartite graph, row by row, whose edges have positive gains.
struct GainGraph {
    std::size_t columns = 0;
    std::vector<std::size_t> row_starts{0};
    std::vector<std::uint32_t> targets{};
    std::vector<double> gains{};

    [[nodiscard]] std::size_t rows() const { return row_starts.size() - 1; }
};

/// Each row's column in a matching of the greatest total gain, or SIZE_MAX. Rows are added in order, each by one
/// shortest augmenting path, so it is fastest when the rows with the most to gain come first.
[[nodiscard]] std::vector<std::size_t> best_assignment(const GainGraph& graph, const Task& task);

} // namespace faultline
