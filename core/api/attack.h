#pragma once

#include "model.h"

#include <optional>

namespace faultline::api {

struct AttackOptions {
    std::optional<std::size_t> label{}; ///< The true class; by default the model's own answer.
    std::string synonyms = "plain";     ///< Or whatever else `faultline attack --synonyms` takes.
    std::string similarity = "auto";    ///< Or "none", or an encoder's name, as `--similarity` takes it.
    std::size_t query_budget = 0;       ///< 0 for no limit.
};

enum class Outcome { successful, failed, skipped };

struct AttackResult {
    Outcome outcome = Outcome::skipped; ///< Skipped if the model was wrong to begin with.
    std::string perturbed{};
    Prediction before{};
    Prediction after{};
    std::size_t queries = 0;
};

/// TextFooler, as `faultline attack` runs it.
[[nodiscard]] AttackResult attack(const Model& model, const std::string& text, const AttackOptions& options = {},
                                  const std::stop_token& stop = {});

} // namespace faultline::api
