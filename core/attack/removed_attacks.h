#pragma once

#include "core/attack/attack_tools.h"
#include "core/attack/recipe_table.h"

// Stored sessions, studies and journals may name the recipe "fluent" or the thesaurus "wordnet-common". Their results
// still open, but neither can attack a text.
namespace faultline {

inline constexpr std::string_view removed_synonyms = "wordnet-common";

[[nodiscard]] const AttackRecipe& removed_recipe();
/// It has the description and the digest of that thesaurus, and no synonyms.
[[nodiscard]] std::shared_ptr<const SynonymSource> removed_thesaurus();

/// Says what the settings need that is gone, and what to take in its place.
[[nodiscard]] std::optional<Message> why_removed(const AttackSettings& settings);
/// The same settings with those successors.
[[nodiscard]] AttackSettings with_successors(AttackSettings settings);

} // namespace faultline
