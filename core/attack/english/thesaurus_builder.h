#pragma once

#include "core/attack/english/thesaurus.h"
#include "core/attack/english/wordnet.h"

namespace faultline {

/// Every common single word of WordNet, with up to 50 words of nearly the same meaning and none of the opposite.
[[nodiscard]] Thesaurus build_thesaurus(const WordNet& net);

} // namespace faultline
