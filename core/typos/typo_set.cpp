#include "core/typos/typo_set.h"

#include "core/base/error.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <unordered_set>

namespace faultline {
namespace {

std::string alphabet_for(std::string_view word) {
    const auto count = [&](char first, char last) {
        return std::ranges::count_if(word, [&](char letter) { return first <= letter && letter <= last; });
    };
    return count('A', 'Z') > 1 && count('a', 'z') == 0 ? "ABCDEFGHIJKLMNOPQRSTUVWXYZ" : "abcdefghijklmnopqrstuvwxyz";
}

class TypoCollector {
public:
    explicit TypoCollector(TypoSet& set) : set_(set) {
        for (const char letter : set.alphabet)
            spellings_.emplace_back(1, letter);
    }

    char32_t symbol_of(const std::string& letter) {
        if (std::ranges::find(spellings_, letter) == spellings_.end())
            spellings_.push_back(letter);
        return static_cast<char32_t>(std::ranges::find(spellings_, letter) - spellings_.begin());
    }

    void add(const std::u32string& symbols, EditKind kind, std::size_t place, std::size_t typed = 0) {
        if (symbols.empty() || !seen_.insert(symbols).second)
            return;
        std::string text;
        for (const char32_t symbol : symbols)
            text += spellings_[symbol];
        set_.typos.push_back({std::move(text), symbols, kind, place, typed});
    }

private:
    TypoSet& set_;
    std::vector<std::string> spellings_;
    std::unordered_set<std::u32string> seen_;
};

} // namespace

TypoSet make_typos(std::string_view word, TypoRules rules) {
    if (!is_valid_utf8(word) || word.empty())
        throw InputError("The word is empty or not valid UTF-8.");
    TypoSet set{{}, alphabet_for(word), rules, {}};
    for (const Span letter : characters(word))
        set.letters.emplace_back(letter.of(word));
    const std::size_t size = set.letters.size();
    if (size > max_word_letters)
        throw InputError("\"{}\" has {} letters, and a typo graph takes at most {}.", excerpt(word, 20), size,
                         max_word_letters);
    if (size == 1 && !rules.ends_free)
        throw InputError("\"{}\" has one letter. Typos keep the first and last letters, so choose a longer word.",
                         word);

    TypoCollector collector(set);
    std::u32string original;
    for (const std::string& letter : set.letters)
        original += collector.symbol_of(letter);
    collector.add(original, EditKind::none, 0);

    const std::size_t first = rules.ends_free ? 0 : 1;
    const std::size_t end = size - first; // One past the last letter that may change.
    for (std::size_t place = first; place <= end; ++place)
        for (char32_t typed = 0; typed < alphabet_size; ++typed)
            collector.add(std::u32string(original).insert(place, 1, typed), EditKind::insertion, place, typed);
    for (std::size_t place = first; place < end; ++place) {
        collector.add(std::u32string(original).erase(place, 1), EditKind::deletion, place);
        for (char32_t typed = 0; typed < alphabet_size; ++typed)
            collector.add(std::u32string(original).replace(place, 1, 1, typed), EditKind::substitution, place, typed);
        if (place + 1 < end) {
            std::u32string swapped = original;
            std::swap(swapped[place], swapped[place + 1]);
            collector.add(swapped, EditKind::swap, place);
        }
    }
    return set;
}

} // namespace faultline
