#include "ui/figures/kit/neighbourhood.h"

#include <algorithm>
#include <numeric>

namespace faultline::ui {

std::vector<std::size_t> neighbourhood(const std::vector<bool>& isFocus, std::size_t count) {
    const std::size_t size = isFocus.size();
    std::vector<std::size_t> distances(size, size);
    for (std::size_t index = 0, since = size; index < size; ++index)
        distances[index] = since = isFocus[index] ? 0 : std::min(since + 1, size);
    for (std::size_t index = size; index-- > 1;)
        distances[index - 1] = std::min(distances[index - 1], distances[index] + 1);
    std::vector<std::size_t> nearest(size);
    std::iota(nearest.begin(), nearest.end(), std::size_t{0});
    std::ranges::stable_sort(nearest, {}, [&](std::size_t index) { return distances[index]; });
    nearest.resize(std::min(size, count));
    std::ranges::sort(nearest);
    return nearest;
}

} // namespace faultline::ui
