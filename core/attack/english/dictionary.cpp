#include "core/attack/english/dictionary.h"

#include "core/attack/english/thesaurus.h"
#include "core/text/unicode.h"

#include <set>

namespace faultline {

bool is_english_word(std::string_view word) {
    const std::string lower = to_lower(word);
    if (!Thesaurus::builtin().readings(lower).empty())
        return true;
    // The tagger reads a contraction by its ending alone, so both of its parts are checked here.
    for (const std::string_view apostrophe : {"'", "’"}) {
        const std::size_t at = lower.rfind(apostrophe);
        if (at == std::string::npos)
            continue;
        static const std::set<std::string> endings{"d", "ll", "m", "re", "s", "ve"};
        const std::string stem = lower.substr(0, at);
        const std::string ending = lower.substr(at + apostrophe.size());
        if (ending == "t")
            return stem.ends_with('n') && is_stop_word(lower);
        return endings.contains(ending) && is_english_word(stem);
    }
    return is_stop_word(lower);
}

} // namespace faultline
