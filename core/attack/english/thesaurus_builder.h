#pragma once

#include "core/attack/english/thesaurus.h"
#include "core/attack/english/wordnet.h"

namespace faultline {

/// Every common single word of WordNet, with up to 50 of nearly the same meaning in any of its senses, of which none
/// has the opposite meaning.
[[nodiscard]] Thesaurus build_thesaurus(const WordNet& net);

/// The same words in their attested forms, with their antonyms in place of their synonyms.
[[nodiscard]] Thesaurus build_antonyms(const WordNet& net);

} // namespace faultline
