#include "app/commands/typo_options.h"

#include "app/commands/shared_options.h"
#include "core/base/error.h"

#include <cmath>

namespace faultline::cli {

void TypoOptions::declare(std::vector<Option>& options) {
    options.emplace_back("--letters", &letters, "What a typo may type").one_of(choices(typo_letters_names));
    options.emplace_back("--alphabet", &alphabet,
                         "auto (the default) for each word's own, a language code such as en, or the letters");
    options.emplace_back("--ends-free", &rules.ends_free, "The first and last letters may change too");
    options.emplace_back("--label", &rule.label, "Only this label's crossing of the threshold is a flip");
    options.emplace_back("--threshold", &rule.threshold, "For --label, or for a multi-label model")
        .within(0.0001, 0.9999);
}

SurveyOptions TypoOptions::survey(std::size_t max_tokens) const {
    SurveyOptions options{max_tokens, rules, rule};
    options.rules.letters = named<TypoLetters>(typo_letters_names, letters);
    if (!alphabet.empty())
        options.rules.alphabet = alphabet;
    if (options.rules.alphabet != TypoRules{}.alphabet && options.rules.letters != TypoLetters::alphabet)
        throw InputError("--alphabet does not go with --letters {}.", letters);
    return options;
}

void InferenceOptions::declare(std::vector<Option>& options) {
    options
        .emplace_back("--inference", &inference,
                      "The paper's sweeps, their exact limit, Adsorption, or one informed by the seeds' margins")
        .one_of(choices(inference_names));
    options.emplace_back("--soft-seeds", &soft_seeds, "Seeds carry the model's confidence instead of 0 or 1");
}

void InferenceOptions::apply(ExperimentOptions& experiment) const {
    experiment.inference = named<Inference>(inference_names, inference);
    experiment.soft_seeds = soft_seeds;
}

std::string percent(const Estimate& share) {
    return fmt::format("{:>6} ({} to {})", percent(share.value), percent(share.low), percent(share.high));
}

std::string percent(double share) {
    return std::isnan(share) ? "none" : fmt::format("{:.1f}%", 100 * share);
}

} // namespace faultline::cli
