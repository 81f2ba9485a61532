#pragma once

#include "core/typos/survey.h"

namespace faultline {

/// The index of the word whose typos seem likeliest to flip, from about 15 queries a word: a few typos of each word,
/// and more of those that come nearest to the boundary. Empty if no word that the model reads has a typo.
[[nodiscard]] std::optional<std::size_t> guess_most_fragile_word(const Classifier& model, const std::string& text,
                                                                 const SurveyOptions& options, const Task& task = {});

} // namespace faultline
