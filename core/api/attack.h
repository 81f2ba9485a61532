#pragma once

#include "model.h"

#include <optional>

namespace faultline::api {

struct AttackOptions {
    std::optional<std::size_t> label{}; ///< The true class; by default the model's own answer.
    std::string synonyms = "auto";      ///< Or whatever else `faultline attack --synonyms` takes.
    std::string similarity = "auto";    ///< Or "none", or an encoder's name, as `--similarity` takes it.
    std::size_t query_budget = 0;       ///< 0 for no limit.
    /// As `--recipe` takes it. By default it is "characters", or "textfooler" if `synonyms` or `similarity` is set.
    std::string recipe{};
};

enum class Outcome { successful, failed, skipped, unattackable };

struct AttackResult {
    /// Skipped if the model was wrong to begin with, and unattackable if the recipe had nothing to change.
    Outcome outcome = Outcome::skipped;
    std::string perturbed{};
    Prediction before{};
    Prediction after{};
    std::size_t queries = 0;
    bool meaning_unchecked = false; ///< Then a success is only a flip: the new words may mean something else.
};

/// Attacks one text, as `faultline attack` does.
[[nodiscard]] AttackResult attack(const Model& model, const std::string& text, const AttackOptions& options = {},
                                  const std::stop_token& stop = {});

} // namespace faultline::api
