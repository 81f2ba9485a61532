#pragma once

#include "core/base/task.h"

#include <span>
#include <vector>

namespace faultline {

/// Writes what matching `row` with each column would gain.
using RowGains = std::function<void(std::size_t row, std::span<double> gains)>;

/// Each row's column in a matching of the greatest total gain, or SIZE_MAX. Only a few of each row's positive gains
/// are kept, so memory is linear. Rows are added in order, each by one shortest augmenting path, which is fastest when
/// those with the most to gain come first.
[[nodiscard]] std::vector<std::size_t> best_assignment(std::size_t rows, std::size_t columns, const RowGains& gains,
                                                       const Task& task);

} // namespace faultline
