#pragma once

#include <span>
#include <string>

namespace faultline {

/// Is true for texts that are mostly in another script than Latin, or that have more of the commonest words of another
/// European language than of English. It is meant for a warning, and misses other languages in Latin letters.
[[nodiscard]] bool seems_not_english(std::span<const std::string> texts);

/// Is true if most of the text's letters are of a script that none of `letters` has.
[[nodiscard]] bool is_in_another_script(std::string_view text, std::span<const std::string> letters);

/// Whether it is of a script that puts no spaces between words, as Chinese, Japanese, Thai, Lao, Khmer and Burmese do.
[[nodiscard]] bool is_unspaced(char32_t letter);
/// Whether most of the text's letters are.
[[nodiscard]] bool is_mostly_unspaced(std::string_view text);

} // namespace faultline
