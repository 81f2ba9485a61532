#pragma once

#include "core/base/message.h"

#include <map>
#include <optional>

namespace faultline {

/// What a model's answers on the rows of a data file showed, as far as that says whether a rate means anything.
/// Audits, attacks, studies and evaluations all gather one, and so have the same doubts.
struct RowEvidence {
    struct Class {
        std::size_t rows = 0;
        std::size_t right = 0;
    };

    std::size_t left_out = 0;             ///< Rows that could not be worked on.
    std::optional<Message> label_doubt{}; ///< As in `LabelReading`.
    std::map<std::string, Class> classes{};
    std::optional<std::vector<std::size_t>> first_answer{};
    bool has_one_answer = true; ///< Before any edit.
    bool was_edited = false;
    bool has_flipped = false;
    std::size_t editable = 0; ///< Right rows that the edits can change, and whose language and script they suit.

    /// `answer` is the model's decision before any edit.
    void add(const std::string& true_class, bool is_right, const std::vector<std::size_t>& answer);

    [[nodiscard]] std::size_t rows() const;
    [[nodiscard]] std::size_t right() const;
    [[nodiscard]] bool seems_constant() const { return has_one_answer && was_edited && !has_flipped; }

    // Each of these gives the reason for a doubt, if there is one, and includes the doubts of those before it.
    /// The labels do not fit the model's classes, or its answers.
    [[nodiscard]] std::optional<Message> doubt_about_labels() const;
    /// The accuracy shows nothing.
    [[nodiscard]] std::optional<Message> doubt_about_answers() const;
    /// A rate of flips shows nothing. Most rows may be wrong only if the user has said so.
    [[nodiscard]] std::optional<Message> doubt_about_flips(bool allows_wrong_rows = false) const;
};

} // namespace faultline
