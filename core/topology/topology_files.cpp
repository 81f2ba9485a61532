#include "core/topology/topology_files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/number_file.h"
#include "core/io/text_file.h"
#include "core/topology/persistence.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace faultline {
namespace {

bool is_special(std::string_view token) {
    constexpr std::array<std::string_view, 9> specials{"[CLS]", "[SEP]",  "[PAD]", "[MASK]",       "<s>",
                                                       "</s>",  "<mask>", "<pad>", "<|endoftext|>"};
    return std::ranges::find(specials, token) != specials.end();
}

/// Rebuilds a text from its pieces, which mark either a continuation ("##") or a leading space ("Ġ", "▁").
void name_tokens(AttentionSample& sample, const std::vector<std::string_view>& pieces) {
    const auto space_mark = [](std::string_view piece) -> std::size_t {
        for (const std::string_view mark : {"Ġ", "▁"})
            if (piece.starts_with(mark))
                return mark.size();
        return 0;
    };
    const bool marks_spaces = std::ranges::any_of(pieces, space_mark);
    for (std::string_view piece : pieces) {
        Token token{.text = std::string(piece), .span = {}, .special = is_special(piece)};
        if (!token.special) {
            const bool continues = marks_spaces ? space_mark(piece) == 0 : piece.starts_with("##");
            piece.remove_prefix(!marks_spaces && continues ? 2 : space_mark(piece));
            if (!continues && !sample.text.empty())
                sample.text += ' ';
            token.span = {sample.text.size(), sample.text.size() + piece.size()};
            sample.text += piece;
        }
        sample.encoding.tokens.push_back(std::move(token));
    }
}

void read_tokens(AttentionSample& sample, const Path& path) {
    sample.has_tokens = std::filesystem::exists(path);
    if (!sample.has_tokens) {
        for (std::size_t index = 0; index < sample.maps.size; ++index)
            sample.encoding.tokens.push_back({.text = std::to_string(index), .span = {}});
        return;
    }
    const std::string text = read_text_file(path);
    std::vector<std::string_view> pieces = split_lines(text);
    std::ranges::transform(pieces, pieces.begin(), trim);
    std::erase(pieces, "");
    if (pieces.size() != sample.maps.size)
        throw InputError("{} lists {} tokens, but the attention beside it has {}.", path.string(), pieces.size(),
                         sample.maps.size);
    name_tokens(sample, pieces);
}

} // namespace

SquareMatrix as_distances(SquareMatrix matrix, const std::string& source) {
    constexpr double rounding = 1e-6;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            const double below = matrix(row, column);
            const double above = matrix(column, row);
            const auto complain = [&](const std::string& problem) {
                throw InputError("{}: row {}, column {} is {}, {}.", source, row + 1, column + 1, below, problem);
            };
            if (row == column && !(std::abs(below) <= rounding))
                complain("but a point is 0 from itself. If this is attention, add --attention");
            if (!(below >= -rounding))
                complain("which is not a distance");
            if (below != above && !(std::abs(below - above) <= rounding * std::min(below, above)))
                complain(fmt::format("but its mirror image is {}. If this is attention, add --attention", above));
            matrix(row, column) = matrix(column, row) = row == column ? 0 : std::max(0.0, below / 2 + above / 2);
        }
    }
    return matrix;
}

SquareMatrix read_distance_matrix(const Path& path) {
    NumberFile array = read_numbers(path);
    const std::vector<std::size_t> shape = array.shape;
    if (shape.size() != 2 || shape[0] != shape[1] || shape[0] == 0)
        throw InputError("{} has the shape [{}], but a distance matrix is square and not empty.{}", path.string(),
                         fmt::join(shape, ", "), shape.size() > 2 ? " If this is attention, add --attention." : "");
    if (shape[0] > max_points)
        throw InputError("{} has {} points, over the limit of {}.", path.string(), shape[0], max_points);
    return as_distances({shape[0], as_doubles(std::move(array))}, path.string());
}

Bars read_bars(const Path& path) {
    const NumberFile file = read_numbers(path);
    const std::vector<double> values = as_doubles(file);
    const auto column_of = [&](const char* name) {
        return static_cast<std::size_t>(std::ranges::find(file.header, name) - file.header.begin());
    };
    const bool named = std::max(column_of("birth"), column_of("death")) < file.header.size();
    const std::size_t width = named ? file.header.size() : 2;
    if (!values.empty() && (file.shape.size() != 2 || file.shape[1] != width))
        throw InputError("{} has the shape [{}], but each row needs {}.", path.string(), fmt::join(file.shape, ", "),
                         named ? "a number for each column of the header" : "a birth and a death, and no more");
    if (values.size() / width > max_bars)
        throw InputError("{} has {} bars, over the limit of {}.", path.string(), values.size() / width, max_bars);
    Bars bars;
    for (std::size_t at = 0; at < values.size(); at += width) {
        const Bar bar{values[at + (named ? column_of("birth") : 0)], values[at + (named ? column_of("death") : 1)]};
        if (!std::isfinite(bar.birth) || !(bar.birth <= bar.death))
            throw InputError("{}: bar {} is ({}, {}), but a bar has a finite birth and a death no earlier.",
                             path.string(), bars.size() + 1, bar.birth, bar.death);
        bars.push_back(bar);
    }
    return bars;
}

AttentionSample read_attention(const Path& path) {
    NumberFile array = read_numbers(path);
    std::vector<std::size_t> shape = array.shape;
    if (shape.size() == 5 && (shape[0] == 1 || shape[1] == 1))
        shape.erase(shape.begin() + (shape[1] == 1 ? 1 : 0));
    if (shape.size() < 2 || shape.size() > 4 || shape.back() != shape[shape.size() - 2] ||
        std::ranges::count(shape, 0) > 0)
        throw InputError("{} has the shape [{}], but attention has the shape [layers, heads, n, n].", path.string(),
                         fmt::join(array.shape, ", "));
    shape.insert(shape.begin(), 4 - shape.size(), 1);
    if (shape[2] > max_points)
        throw InputError("{} has {} tokens, over the limit of {}.", path.string(), shape[2], max_points);
    std::visit(
        [&](const auto& values) {
            const auto wrong =
                std::ranges::find_if(values, [](double value) { return !(value >= 0 && value <= 1.001); });
            if (wrong != values.end())
                throw InputError("{} holds the value {}, but attention weights lie from 0 to 1.", path.string(),
                                 *wrong);
        },
        array.values);

    AttentionSample sample;
    sample.maps = {shape[0], shape[1], shape[2], std::move(array.values)};
    read_tokens(sample, tokens_path(path));
    sample.longer_encoding = sample.encoding;
    return sample;
}

Path tokens_path(const Path& attention_path) {
    return Path(attention_path).replace_extension(".tokens.txt");
}

} // namespace faultline
