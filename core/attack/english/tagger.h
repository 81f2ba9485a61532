#pragma once

#include "core/attack/english/thesaurus.h"

namespace faultline {

/// One tag for each of `find_words(text)`: the most probable path of a hidden Markov model over the words' readings.
[[nodiscard]] std::vector<Tag> tag_words(const Thesaurus& thesaurus, std::string_view text);

/// Estimates `Thesaurus::transitions` from untagged sentences, by expectation-maximisation.
[[nodiscard]] TagTransitions learn_transitions(const Thesaurus& thesaurus, std::span<const std::string> sentences);

} // namespace faultline
