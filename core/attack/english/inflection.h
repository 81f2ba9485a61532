#pragma once

#include "core/attack/english/wordnet.h"

namespace faultline {

/// One form for each of `forms_of(part)`, empty where the lemma has none. WordNet lists irregular forms without
/// saying which is which, so their spelling and their use in its glosses decide.
[[nodiscard]] std::vector<std::string> inflect(const WordNet& net, PartOfSpeech part, const std::string& lemma);

/// The rules make "bulliest" and "most utmost" too. This empties an adjective's forms that WordNet's sentences lack.
void drop_made_up_forms(const WordNet& net, PartOfSpeech part, std::vector<std::string>& forms);

} // namespace faultline
