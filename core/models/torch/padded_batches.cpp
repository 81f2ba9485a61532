#include "core/models/torch/padded_batches.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace faultline {

std::vector<std::vector<std::size_t>> padded_batches(std::span<const std::size_t> sizes, std::size_t budget) {
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return sizes[index]; });
    std::vector<std::vector<std::size_t>> batches;
    std::size_t longest = 0;
    for (const std::size_t index : order) {
        if (batches.empty() || (batches.back().size() + 1) * longest > budget || 2 * sizes[index] < longest) {
            batches.emplace_back();
            longest = sizes[index];
        }
        batches.back().push_back(index);
    }
    return batches;
}

} // namespace faultline
