#pragma once

#include <string_view>

namespace faultline {

/// Whether WordNet has the word in some inflection, or it is a function word. Letter case plays no part.
[[nodiscard]] bool is_english_word(std::string_view word);

} // namespace faultline
