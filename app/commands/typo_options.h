#pragma once

#include "app/cli/command.h"
#include "core/typos/survey.h"

namespace faultline::cli {

/// Which typos there are, and what counts as a flip.
struct TypoOptions {
    TypoRules rules;
    FlipRule rule;
    std::string alphabet; ///< Empty unless the flag was given.
    std::string letters = "alphabet";

    void declare(std::vector<Option>& options);
    [[nodiscard]] SurveyOptions survey(std::size_t max_tokens) const;
};

/// How labels spread.
struct InferenceOptions {
    std::string inference = "sweeps";
    bool soft_seeds = false;

    void declare(std::vector<Option>& options);
    void apply(ExperimentOptions& experiment) const;
};

[[nodiscard]] std::string percent(double share);

/// With its interval, and padded so that several line up.
[[nodiscard]] std::string percent(const Estimate& share);

} // namespace faultline::cli
