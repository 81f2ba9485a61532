#include "core/attack/english/dictionary.h"

#include "core/attack/english/thesaurus.h"
#include "core/text/unicode.h"

namespace faultline {

bool is_english_word(std::string_view word) {
    const std::string lower = to_lower(word);
    return !Thesaurus::builtin().readings(lower).empty() || !function_word_readings(lower).empty();
}

} // namespace faultline
