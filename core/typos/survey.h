#pragma once

#include "core/io/files.h"
#include "core/models/classifier.h"
#include "core/typos/typo_graph.h"

namespace faultline {

/// Every typo of one word of a text, with its true label.
struct TypoSurvey {
    std::string text;
    Span word;
    TypoSet set;
    std::string source{}; ///< The model or the file that the labels came from.
    std::vector<bool> flips{};
    std::vector<Prediction> predictions{}; ///< For each vertex, the unchanged word first; empty for a file's labels.
    std::vector<std::string> labels{};     ///< The names of the model's classes.

    /// The text with that vertex in place of the word.
    [[nodiscard]] std::string text_with(Vertex vertex) const;
    [[nodiscard]] std::size_t flip_count() const;
    /// The probability that the model still gives to its original answer.
    [[nodiscard]] double confidence(Vertex vertex) const;
    /// The typos, those that flip first, from the lowest confidence up. Needs `predictions`.
    [[nodiscard]] std::vector<Vertex> worst_first() const;
};

/// Asks the model, in float32, about each typo of `word`. A typo flips when it changes the model's own decision.
/// Throws InputError if the word has no typos or lies beyond the model's token limit.
[[nodiscard]] TypoSurvey survey_typos(const Classifier& model, const std::string& text, Span word,
                                      std::size_t max_tokens = 0, const Task& task = {});

/// Takes the labels from a table with the columns `typo` and `flips`, and one row for each vertex.
/// Throws InputError for a missing, foreign or contradictory row.
[[nodiscard]] TypoSurvey read_typo_labels(const Path& path, const std::string& text, Span word);

} // namespace faultline
