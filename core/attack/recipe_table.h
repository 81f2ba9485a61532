#pragma once

#include "core/base/message.h"

#include <span>

namespace faultline {

class AttackSearch;
struct AttackSettings;
struct AttackTools;
struct AttackStep;
enum class Outcome;

/// An attack as four parts, which recipes may share.
struct AttackRecipe {
    std::string_view name;  ///< In files and on the command line.
    std::string_view title; ///< For people.
    /// What might stand for that word, the likeliest first. A word with no candidates is never ranked.
    std::vector<std::string> (*candidates)(const AttackSearch& search, std::size_t word);
    /// Fills in the attack's `importance` for those words, the most important first.
    void (*rank)(AttackSearch& search, std::span<const std::size_t> words);
    /// Each in turn rules out candidates of a step by setting their status, before the model sees them.
    std::vector<void (*)(const AttackSearch& search, AttackStep& step)> constraints;
    /// Takes steps until the model is fooled or it gives up.
    Outcome (*search)(AttackSearch& search);
    /// Names the constraints that the settings leave on, for captions and logs.
    std::vector<Message> (*describe_constraints)(const AttackSettings& settings);
    /// Says where the candidates come from.
    Message (*describe_candidates)(const AttackTools& tools);
    // These say which of the settings it follows.
    bool takes_synonyms = false; ///< The source of synonyms, the part of speech and the similarity.
    bool takes_helpers = false;  ///< The masked model and the NLI model.
    bool counts_edits = false;   ///< The most edits.
    bool takes_list = false;     ///< The source of synonyms alone.
};

[[nodiscard]] std::span<const AttackRecipe> recipe_table();
[[nodiscard]] std::vector<std::string_view> recipe_names();
/// Throws InputError for a name that the table lacks.
[[nodiscard]] const AttackRecipe& recipe_named(std::string_view name);

} // namespace faultline
