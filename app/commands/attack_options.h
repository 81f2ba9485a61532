#pragma once

#include "app/cli/command.h"
#include "core/attack/attack_record.h"
#include "core/attack/attack_tools.h"

namespace faultline::cli {

struct AttackOptions {
    AttackSettings given;
    std::string synonyms; ///< Empty unless the flag was given, so that earlier work can keep its own default.
    bool any_part_of_speech = false;
    std::string precision = "f32"; ///< A command that offers it calls `declare_precision`.

    void declare(std::vector<Option>& options);
    /// All but --recipe.
    void declare_details(std::vector<Option>& options);
    void declare_judge(std::vector<Option>& options);
    /// Throws InputError for a flag that the recipe does not follow.
    [[nodiscard]] AttackSettings settings() const;
};

/// Adds `meaning`, which may be null, and what else a judge found. Returns it in a few words, if there is any.
std::string describe_judgement(nlohmann::ordered_json& json, const std::optional<Judgement>& judgement);

/// Adds the counts and the means to a JSON object, and returns them as lines for people.
std::string describe_tally(nlohmann::ordered_json& json, const AttackTally& tally);

/// Whether a script may name that source of synonyms for any recipe, since it is or was the default.
[[nodiscard]] bool is_a_default(const std::string& synonyms);

} // namespace faultline::cli
