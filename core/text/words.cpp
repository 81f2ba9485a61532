#include "core/text/words.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace faultline {
namespace {

bool is_alphanumeric(char32_t code_point) {
    return u_isalnum(static_cast<UChar32>(code_point)) != 0;
}

bool is_mark(char32_t code_point) {
    return (U_GET_GC_MASK(static_cast<UChar32>(code_point)) & U_GC_M_MASK) != 0;
}

bool is_joiner(char32_t code_point) {
    return std::u32string_view(U"'\u2019-\u2010\u00AD\u200C\u200D").find(code_point) != std::u32string_view::npos;
}

} // namespace

std::vector<Span> find_words(std::string_view text) {
    const std::vector<CodePoint> points = code_points(text);
    const auto continues_word = [&](std::size_t at) {
        const char32_t value = points[at].value;
        return is_alphanumeric(value) || is_mark(value) ||
               (is_joiner(value) && at + 1 < points.size() && is_alphanumeric(points[at + 1].value));
    };
    std::vector<Span> words;
    for (std::size_t at = 0; at < points.size(); ++at) {
        if (!is_alphanumeric(points[at].value))
            continue;
        const std::size_t begin = points[at].span.begin;
        while (at + 1 < points.size() && continues_word(at + 1))
            ++at;
        words.push_back({begin, points[at].span.end});
    }
    return words;
}

std::size_t locate_word(std::string_view text, std::string_view word, std::size_t occurrence) {
    const std::vector<Span> words = find_words(text);
    if (words.empty())
        throw InputError("The text has no words, only punctuation or symbols.");
    if (const std::vector<Span> wanted = find_words(word); wanted.size() == 1)
        word = wanted.front().of(word);

    std::vector<std::size_t> exact;
    std::vector<std::size_t> caseless;
    const std::string lower = to_lower(word);
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (words[index].of(text) == word)
            exact.push_back(index);
        if (to_lower(words[index].of(text)) == lower)
            caseless.push_back(index);
    }
    const std::vector<std::size_t>& matches = exact.empty() ? caseless : exact;
    if (matches.empty())
        throw InputError("\"{}\" is not a word of the text.", excerpt(word));
    if (occurrence == 0 && matches.size() > 1)
        throw InputError("\"{}\" occurs {} times in the text; choose one with --occurrence, from 1 to {}.",
                         excerpt(word), matches.size(), matches.size());
    if (occurrence > matches.size())
        throw InputError("There is no occurrence {} of \"{}\": the text has {}.", occurrence, excerpt(word),
                         matches.size());
    return matches[occurrence == 0 ? 0 : occurrence - 1];
}

std::string replace_span(std::string_view text, Span span, std::string_view replacement) {
    return std::string(text).replace(span.begin, span.size(), replacement);
}

std::string without_word(std::string_view text, Span word) {
    if (word.begin > 0 && text[word.begin - 1] == ' ')
        --word.begin;
    else if (word.end < text.size() && text[word.end] == ' ')
        ++word.end;
    return replace_span(text, word, "");
}

void require_text(std::string_view text) {
    if (text.size() > max_text_bytes)
        throw InputError("The text is longer than the limit of {} MiB.", max_text_bytes >> 20U);
    if (std::ranges::all_of(code_points(text), [](const CodePoint& point) { return is_space(point.value); }))
        throw InputError("The text is empty.");
}

} // namespace faultline
