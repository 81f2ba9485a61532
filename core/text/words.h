#pragma once

#include "core/text/unicode.h"

#include <string>
#include <string_view>
#include <vector>

namespace faultline {

/// The words of a text that may be edited: those of `find_letter_runs` that are no part of `find_markup`, split by a
/// dictionary in scripts that have no spaces. Throws InputError for invalid UTF-8.
[[nodiscard]] std::vector<Span> find_words(std::string_view text);

/// The index in `find_words(text)` of the `occurrence`-th (from 1) `word`. Case matters only if the exact spelling
/// occurs. With `occurrence` 0 the word must occur once. Throws InputError.
[[nodiscard]] std::size_t locate_word(std::string_view text, std::string_view word, std::size_t occurrence = 0);

[[nodiscard]] std::string replace_span(std::string_view text, Span span, std::string_view replacement);

/// One of the spaces around the word goes too.
[[nodiscard]] std::string without_word(std::string_view text, Span word);

/// Throws InputError if the text is invalid UTF-8, is over `max_text_bytes`, or holds nothing but white space.
void require_text(std::string_view text);

} // namespace faultline
