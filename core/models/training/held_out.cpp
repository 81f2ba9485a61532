#include "core/models/training/held_out.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/text/letter_runs.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace faultline {
namespace {

constexpr std::size_t max_held_out = 2000;

/// Finds the rows in which a row's words occur, in order and next to each other.
class PhraseIndex {
public:
    explicit PhraseIndex(std::span<const std::string> texts) : rows_(texts.size()) {
        std::unordered_map<std::string_view, char32_t> numbers;
        for (std::size_t row = 0; row < texts.size(); ++row) {
            std::vector<Span> words = find_letter_runs(texts[row]);
            if (words.empty())
                words.push_back({0, texts[row].size()});
            for (const Span word : words) {
                const char32_t number = numbers.try_emplace(word.of(texts[row]), numbers.size()).first->second;
                rows_with_word_.resize(numbers.size());
                if (rows_with_word_[number].empty() || rows_with_word_[number].back() != row)
                    rows_with_word_[number].push_back(row);
                rows_[row] += number;
            }
        }
    }

    [[nodiscard]] std::size_t length(std::size_t row) const { return rows_[row].size(); }

    template <typename Predicate>
    [[nodiscard]] bool occurs_in_any(std::size_t row, Predicate accept) const {
        const char32_t rarest = std::ranges::min(rows_[row], {}, [&](char32_t w) { return rows_with_word_[w].size(); });
        return std::ranges::any_of(rows_with_word_[rarest], [&](std::size_t other) {
            return accept(other) && rows_[other].find(rows_[row]) != std::u32string::npos;
        });
    }

private:
    std::vector<std::u32string> rows_;
    std::vector<std::vector<std::size_t>> rows_with_word_;
};

} // namespace

RowSplit split_held_out(std::span<const std::string> texts, double share, std::uint64_t seed) {
    const PhraseIndex index(texts);
    std::vector<std::size_t> whole;
    for (std::size_t row = 0; row < texts.size(); ++row) {
        const auto outranks = [&](std::size_t other) { return index.length(other) > index.length(row) || other < row; };
        if (!index.occurs_in_any(row, outranks))
            whole.push_back(row);
    }
    if (whole.size() < 2)
        throw InputError("Training needs at least two different texts, so that one can be held out.");

    Random(seed).shuffle(whole);
    const auto wanted = static_cast<std::size_t>(std::lround(share * static_cast<double>(whole.size())));
    const std::size_t count = std::clamp<std::size_t>(wanted, 1, std::min(max_held_out, whole.size() - 1));
    std::vector<bool> is_training_text(texts.size(), false);
    for (const std::size_t row : std::span(whole).subspan(count))
        is_training_text[row] = true;

    RowSplit split;
    split.held_out.assign(whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(count));
    for (std::size_t row = 0; row < texts.size(); ++row)
        if (index.occurs_in_any(row, [&](std::size_t other) { return is_training_text[other]; }))
            split.training.push_back(row);
    return split;
}

} // namespace faultline
