#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace faultline {

inline constexpr std::size_t max_word_letters = 64;
inline constexpr std::size_t alphabet_size = 26;

enum class EditKind { none, insertion, deletion, substitution, swap };

struct TypoRules {
    bool ends_free = false; ///< The first and last letters may change too.
};

struct Typo {
    std::string text;
    /// One symbol for each whole character. Those below `alphabet_size` are the letters that an edit may type.
    std::u32string symbols;
    EditKind kind = EditKind::none; ///< The first edit, from the left, that gives this text.
    std::size_t place = 0;          ///< The letter that it changes; an insertion comes before it, a swap starts at it.
    std::size_t typed = 0;          ///< For an insertion or a substitution: which letter of the alphabet.
};

/// The vertices of a typo graph.
struct TypoSet {
    std::vector<std::string> letters; ///< The word's whole characters.
    std::string alphabet;             ///< a to z, or A to Z for a word in capitals.
    TypoRules rules;
    std::vector<Typo> typos; ///< The word itself, and then each distinct string one edit away.
};

/// Throws InputError for a word that has no typos under the rules, or more than `max_word_letters` characters.
[[nodiscard]] TypoSet make_typos(std::string_view word, TypoRules rules = {});

} // namespace faultline
