#pragma once

#include "app/cli/command.h"
#include "core/attack/attack_record.h"
#include "core/attack/attack_tools.h"

namespace faultline::cli {

struct AttackOptions {
    AttackSettings given;
    bool any_part_of_speech = false;

    void declare(std::vector<Option>& options);
    [[nodiscard]] AttackSettings settings() const;
};

/// Adds the counts and the means to a JSON object, and returns them as lines for people.
std::string describe_tally(nlohmann::ordered_json& json, const AttackTally& tally);

} // namespace faultline::cli
