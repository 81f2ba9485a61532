#include "core/models/attention.h"

#include <algorithm>

namespace faultline {

SquareMatrix AttentionMaps::head(std::size_t layer, std::size_t index) const {
    const std::size_t cells = size * size;
    return std::visit(
        [&](const auto& all) {
            const auto map = std::span(all).subspan((layer * heads + index) * cells, cells);
            return SquareMatrix(size, {map.begin(), map.end()});
        },
        values);
}

SquareMatrix AttentionMaps::layer_mean(std::size_t layer) const {
    SquareMatrix mean(size);
    for (std::size_t index = 0; index < heads; ++index)
        std::ranges::transform(mean.values(), head(layer, index).values(), mean.values().begin(), std::plus{});
    for (double& value : mean.values())
        value /= static_cast<double>(heads);
    return mean;
}

} // namespace faultline
