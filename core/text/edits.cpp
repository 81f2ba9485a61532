#include "core/text/edits.h"

#include "core/text/words.h"

#include <algorithm>

namespace faultline {
namespace {

/// A text's words, and each other character that is no space.
struct Units {
    std::string_view text;
    std::vector<Span> spans;

    explicit Units(std::string_view whole) : text(whole) {
        const std::vector<Span> words = find_words(text);
        auto word = words.begin();
        for (const CodePoint& point : code_points(text)) {
            if (word != words.end() && point.span.begin == word->begin)
                spans.push_back(*word++);
            else if (!is_space(point.value) && (spans.empty() || point.span.begin >= spans.back().end))
                spans.push_back(point.span);
        }
    }

    [[nodiscard]] std::string_view operator[](std::size_t index) const { return spans[index].of(text); }
    [[nodiscard]] Span between(std::size_t first, std::size_t end) const {
        const std::size_t begin = first < spans.size() ? spans[first].begin : text.size();
        return {begin, first < end ? spans[end - 1].end : begin};
    }
    /// How many units from `first` on spell `word`, invisible ones aside; 1 if they do not.
    [[nodiscard]] std::size_t spelling(std::size_t first, std::string_view word) const {
        std::size_t end = first;
        for (; end < spans.size() && !word.empty(); ++end) {
            if (word.starts_with((*this)[end]))
                word.remove_prefix(spans[end].size());
            else if (end == first || !is_invisible(code_points((*this)[end]).front().value))
                return 1;
        }
        return word.empty() ? end - first : 1;
    }
};

/// For each two places, the cost of the cheapest way from there to both ends.
class Costs {
public:
    Costs(const Units& left, const Units& right)
        : left_(left), right_(right), width_(right.spans.size() + 1), costs_((left.spans.size() + 1) * width_) {
        for (std::size_t row = left.spans.size() + 1; row-- > 0;)
            for (std::size_t column = width_; column-- > 0;)
                if (row < left.spans.size() || column + 1 < width_)
                    costs_[row * width_ + column] = best_step(row, column).first;
    }

    /// The cost, and how many units the step takes on each side.
    [[nodiscard]] std::pair<std::uint32_t, Sides<std::size_t>> best_step(std::size_t row, std::size_t column) const {
        std::pair<std::uint32_t, Sides<std::size_t>> best{UINT32_MAX, {}};
        const auto consider = [&](std::size_t down, std::size_t across, std::uint32_t cost) {
            if (const std::uint32_t total = cost + costs_[(row + down) * width_ + column + across]; total < best.first)
                best = {total, {down, across}};
        };
        if (row < left_.spans.size() && column + 1 < width_) {
            consider(1, right_.spelling(column, left_[row]), left_[row] == right_[column] ? 0 : 1);
            consider(1, 1, 1);
        }
        if (row < left_.spans.size())
            consider(1, 0, 1);
        if (column + 1 < width_)
            consider(0, 1, 1);
        return best;
    }

private:
    const Units& left_;
    const Units& right_;
    std::size_t width_;
    std::vector<std::uint32_t> costs_;
};

} // namespace

std::vector<Edit> edits_between(const Sides<std::string>& texts) {
    constexpr std::size_t most_units = 4000; // No model reads so far, and the table grows with the square.
    Sides<Units> units{Units(texts[0]), Units(texts[1])};
    std::size_t same = 0;
    while (same < std::min(units[0].spans.size(), units[1].spans.size()) && units[0][same] == units[1][same])
        ++same;
    for (Units& side : units) {
        side.spans.erase(side.spans.begin(), side.spans.begin() + static_cast<std::ptrdiff_t>(same));
        side.spans.resize(std::min(side.spans.size(), most_units));
    }
    const Costs costs(units[0], units[1]);
    std::vector<Edit> edits;
    bool follows_edit = false;
    for (Sides<std::size_t> at{}; at[0] < units[0].spans.size() || at[1] < units[1].spans.size();) {
        const Sides<std::size_t> step = costs.best_step(at[0], at[1]).second;
        const Edit edit{units[0].between(at[0], at[0] + step[0]), units[1].between(at[1], at[1] + step[1])};
        const bool differs = edit[0].of(texts[0]) != edit[1].of(texts[1]);
        // A word that comes or goes right after a changed one belongs to it, as in "most terrible" for "worst".
        if (const std::size_t side = step[0] == 0 ? 1 : 0; follows_edit && step[1 - side] == 0)
            edits.back()[side].end = edit[side].end;
        else if (differs)
            edits.push_back(edit);
        follows_edit = differs;
        at = {at[0] + step[0], at[1] + step[1]};
    }
    return edits;
}

bool is_one_slip_apart(std::string_view one, std::string_view other) {
    Sides<std::vector<std::string_view>> letters;
    for (std::size_t side = 0; const std::string_view word : {one, other}) {
        for (const Span letter : characters(word))
            letters[side].push_back(letter.of(word));
        ++side;
    }
    auto& [left, right] = letters;
    const auto [left_rest, right_rest] = std::ranges::mismatch(left, right);
    left.erase(left.begin(), left_rest);
    right.erase(right.begin(), right_rest);
    for (; !left.empty() && !right.empty() && left.back() == right.back(); right.pop_back())
        left.pop_back();
    const bool is_swap = left.size() == 2 && right.size() == 2 && left[0] == right[1] && left[1] == right[0];
    return is_swap || std::max(left.size(), right.size()) == 1;
}

std::string with_replacements(std::string text, std::vector<Replacement> replacements) {
    std::ranges::sort(replacements, std::greater{},
                      [](const Replacement& each) { return std::pair(each.place.begin, each.place.end); });
    for (const Replacement& each : replacements)
        text.replace(each.place.begin, each.place.size(), each.text);
    return text;
}

Replacement replacement_on(std::size_t side, const Sides<std::string>& texts, const Edit& edit) {
    Edit places = edit;
    if (edit[0].size() == 0 || edit[1].size() == 0) {
        // The spaces around an inserted or a deleted part go with it, on both sides.
        for (const std::size_t each : {original_side, perturbed_side}) {
            Span& place = places[each];
            while (place.begin > 0 && texts[each][place.begin - 1] == ' ')
                --place.begin;
            place.end = std::min(texts[each].find_first_not_of(' ', place.end), texts[each].size());
        }
    }
    return {places[side], std::string(places[1 - side].of(texts[1 - side]))};
}

} // namespace faultline
