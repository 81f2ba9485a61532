#include "core/attack/english/articles.h"

#include "core/text/pattern.h"

namespace faultline {
namespace {

bool starts_with_vowel_sound(std::string_view word) {
    // The sound counts, not the letter: "a useful" and "a one-off", but "an honest" and "an unimportant".
    static const Pattern vowel_sound(
        "^(?!eu|ewe|ouija|once|one(?!r)|ubi|uk|unanim|uni(?!d[ei]|m|n|ss|ll|r)|ur[aeio]|us[aeiu]|ut[eio]|uv)"
        "([aeiouàáâäéèê]|heir|hon(est|ou?r)|hour|x[^aeiouy])");
    return !vowel_sound.matches(to_lower(word)).empty();
}

/// The capital of "vitamin A" is no article.
bool opens_a_sentence(std::string_view before) {
    const std::size_t last = before.find_last_not_of(' ');
    return last == std::string_view::npos || !(before[last] >= 'a' && before[last] <= 'z');
}

} // namespace

bool is_indefinite_article(std::string_view word) {
    return word.size() <= 2 && (to_lower(word) == "a" || to_lower(word) == "an");
}

std::optional<Replacement> article_for(std::string_view text, Span word, std::string_view replacement) {
    const std::size_t last = text.substr(0, word.begin).find_last_not_of(" \t\"'`(*_");
    if (last == std::string_view::npos || text[last + 1] != ' ')
        return std::nullopt;
    const Span place{text.find_last_of(" \t\r\n\"(>", last) + 1, last + 1};
    const std::string_view written = place.of(text);
    if (!is_indefinite_article(written) || (written == "A" && !opens_a_sentence(text.substr(0, place.begin))))
        return std::nullopt;
    std::string article(written.substr(0, 1));
    if (starts_with_vowel_sound(replacement))
        article += article == "A" && replacement == to_upper(replacement) ? 'N' : 'n';
    return article.size() == written.size() ? std::nullopt : std::optional(Replacement{place, article});
}

} // namespace faultline
