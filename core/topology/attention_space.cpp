#include "core/topology/attention_space.h"

#include "core/base/error.h"

#include <algorithm>

namespace faultline {
namespace {

SquareMatrix submatrix(const SquareMatrix& matrix, const std::vector<std::size_t>& kept) {
    SquareMatrix part(kept.size());
    for (std::size_t row = 0; row < kept.size(); ++row)
        for (std::size_t column = 0; column < kept.size(); ++column)
            part(row, column) = matrix(kept[row], kept[column]);
    return part;
}

/// A constant map becomes all zeros.
void scale_to_unit_range(SquareMatrix& matrix) {
    if (matrix.size() == 0)
        return;
    const auto [least, most] = std::ranges::minmax(matrix.values());
    for (double& value : matrix.values())
        value = most > least ? (value - least) / (most - least) : 0;
}

} // namespace

std::vector<std::size_t> kept_tokens(const AttentionSample& sample, const TopologyOptions& options) {
    if (!options.special_tokens && !sample.has_tokens)
        throw InputError(
            "Leaving out the special tokens needs the tokens, one a line, in NAME.tokens.txt beside NAME.npy.");
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < sample.maps.size; ++index)
        if (options.special_tokens || !sample.encoding.tokens[index].special)
            kept.push_back(index);
    return kept;
}

SquareMatrix chosen_attention(const AttentionSample& sample, const HeadChoice& choice, const TopologyOptions& options) {
    const AttentionMaps& maps = sample.maps;
    if (choice.layer >= maps.layers || choice.head.value_or(0) >= maps.heads)
        throw InputError("This attention has layers 0 to {} and heads 0 to {}.", maps.layers - 1, maps.heads - 1);
    SquareMatrix attention = choice.head ? maps.head(choice.layer, *choice.head) : maps.layer_mean(choice.layer);
    if (!options.special_tokens)
        attention = submatrix(attention, kept_tokens(sample, options));
    if (options.min_max)
        scale_to_unit_range(attention);
    return attention;
}

SquareMatrix attention_distances(const SquareMatrix& attention) {
    constexpr std::size_t block = 8; // In blocks, because walking down whole columns would miss the cache.
    const std::size_t size = attention.size();
    SquareMatrix distances(size);
    for (std::size_t first = 0; first < size; first += block)
        for (std::size_t row = first + 1; row < size; ++row)
            for (std::size_t column = first; column < std::min(first + block, row); ++column)
                distances(row, column) = distances(column, row) =
                    std::max(0.0, 1 - (attention(row, column) + attention(column, row)) / 2);
    return distances;
}

} // namespace faultline
