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
    /// Whether its edits are made for that text's language and script.
    bool (*suits)(const std::string& text, const AttackSettings& settings);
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
    /// The source of synonyms that it takes unless another is named. It is empty if the recipe takes none.
    std::string_view usual_synonyms{};
    // These say which of the other settings it follows.
    bool takes_similarity = false; ///< The part of speech and the similarity.
    bool takes_helpers = false;    ///< The masked model and the NLI model.
    bool counts_edits = false;     ///< The most edits.

    /// Whether it puts other words in, and does not only spell the same ones differently.
    [[nodiscard]] bool takes_synonyms() const { return !usual_synonyms.empty(); }
};

[[nodiscard]] std::span<const AttackRecipe> recipe_table();
[[nodiscard]] std::vector<std::string_view> recipe_names();
/// It also describes a removed recipe, which stored results may name. Throws InputError for any other name.
[[nodiscard]] const AttackRecipe& recipe_named(std::string_view name);

} // namespace faultline
