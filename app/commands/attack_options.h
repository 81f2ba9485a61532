#pragma once

#include "app/cli/command.h"
#include "core/attack/attack_tally.h"

namespace faultline::cli {

struct AttackOptions {
    /// Its recipe, synonyms and similarity are empty unless their flags were given.
    AttackSettings given{.synonyms = "", .similarity = "", .recipe = ""};
    bool any_part_of_speech = false;
    std::string precision = "f32"; ///< A command that offers it calls `declare_precision`.

    void declare(std::vector<Option>& options);
    void declare_recipe(std::vector<Option>& options, const std::string& flag, const std::string& help);
    /// All but the recipe.
    void declare_details(std::vector<Option>& options);
    void declare_judge(std::vector<Option>& options);
    [[nodiscard]] bool is_any_given() const { return given != AttackOptions{}.given || any_part_of_speech; }
    /// Work that goes on takes the recipe, the synonyms and the similarity that it began with, `earlier`, unless they
    /// are given. Throws InputError for a flag that the recipe does not follow, or for new work with what was removed.
    [[nodiscard]] AttackSettings settings(const std::optional<AttackSettings>& earlier = {}) const;
};

/// Adds `meaning`, which may be null, and what else a judge found. Returns it in a few words, if there is any.
std::string describe_judgement(nlohmann::ordered_json& json, const std::optional<Judgement>& judgement);

/// Adds the counts and the means to a JSON object, and returns them as lines for people.
std::string describe_tally(nlohmann::ordered_json& json, const AttackTally& tally);

} // namespace faultline::cli
