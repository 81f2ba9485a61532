#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace faultline {

/// Groups the indices of `sizes`, the longest first. A batch that is padded to its longest item takes at most `budget`
/// tokens, or holds one item, and no item is padded to more than twice its size.
[[nodiscard]] std::vector<std::vector<std::size_t>> padded_batches(std::span<const std::size_t> sizes,
                                                                   std::size_t budget);

} // namespace faultline
