#include "core/text/language.h"

#include "core/text/words.h"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <array>
#include <set>

namespace faultline {
namespace {

UScriptCode script_of(char32_t letter) {
    UErrorCode status = U_ZERO_ERROR;
    return uscript_getScript(static_cast<UChar32>(letter), &status);
}

bool is_listed(std::string_view list, const std::string& word) {
    return list.find(' ' + word + ' ') != std::string_view::npos;
}

} // namespace

bool is_in_another_script(std::string_view text, std::span<const std::string> letters) {
    std::set<UScriptCode> scripts;
    for (const std::string& letter : letters)
        scripts.insert(script_of(code_points(letter).front().value));
    std::ptrdiff_t balance = 0;
    for (const CodePoint& point : code_points(text))
        if (u_isalpha(static_cast<UChar32>(point.value)) != 0)
            balance += scripts.contains(script_of(point.value)) ? -1 : 1;
    return balance > 0;
}

bool is_unspaced(char32_t letter) {
    const auto value = static_cast<UChar32>(letter);
    return uscript_hasScript(value, USCRIPT_HAN) != 0 || uscript_hasScript(value, USCRIPT_HIRAGANA) != 0 ||
           uscript_hasScript(value, USCRIPT_KATAKANA) != 0 ||
           u_getIntPropertyValue(value, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT;
}

bool is_mostly_unspaced(std::string_view text) {
    std::ptrdiff_t balance = 0;
    for (const CodePoint& point : code_points(text))
        if (u_isalpha(static_cast<UChar32>(point.value)) != 0)
            balance += is_unspaced(point.value) ? 1 : -1;
    return balance > 0;
}

bool seems_not_english(std::span<const std::string> texts) {
    constexpr std::size_t most_texts = 200;
    constexpr std::string_view english =
        " the and of to is it that this with for but was not you are have be at by from its i ";
    constexpr std::string_view others =
        " der das und ist nicht ein eine ich sehr aber mit zu auch dieser le les et est une des du pas très je ce mais "
        "el los las es una que muy pero por esta la de un il che è di non molto questo não um uma muito é het een niet "
        "zeer och är inte det og er ikke nie jest się bardzo bir çok bu ve ";
    std::string joined;
    for (const std::string& text : texts.first(std::min(texts.size(), most_texts)))
        joined += to_lower(excerpt(text, 300)) + ' ';
    std::size_t english_words = 0;
    std::set<std::string> different_others;
    std::size_t other_words = 0;
    for (const Span span : find_words(joined)) {
        const std::string word(span.of(joined));
        english_words += is_listed(english, word) ? 1 : 0;
        if (is_listed(others, word)) {
            ++other_words;
            different_others.insert(word);
        }
    }
    return is_in_another_script(joined, std::array{std::string("a")}) ||
           (different_others.size() > 1 && other_words > english_words);
}

} // namespace faultline
