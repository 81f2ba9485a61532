#include "app/commands/attack_options.h"

#include "app/commands/shared_options.h"
#include "core/attack/disguises.h"
#include "core/attack/recipe_table.h"
#include "core/base/error.h"

#include <fmt/format.h>

#include <cmath>

namespace faultline::cli {

void AttackOptions::declare(std::vector<Option>& options) {
    options.emplace_back("--recipe", &given.recipe, "How to attack").one_of(choices(recipe_names()));
    declare_details(options);
}

void AttackOptions::declare_judge(std::vector<Option>& options) {
    options.emplace_back("--judge", &given.judge, "An NLI model that scores the meaning of each success");
    options.emplace_back("--fluency-model", &given.fluency, "With --judge: a causal language model, auto or none");
}

void AttackOptions::declare_details(std::vector<Option>& options) {
    options.emplace_back("--synonyms", &synonyms,
                         "plain (the default), wordnet-common, wordnet, or a file of word vectors or of neighbours");
    options.emplace_back("--candidates", &given.candidates, "Replacements to consider for each word").within(1, 1000);
    options.emplace_back("--any-part-of-speech", &any_part_of_speech, "Drop the part-of-speech constraint");
    options.emplace_back("--similarity", &given.similarity, "The encoder of the similarity constraint, auto or none");
    options
        .emplace_back("--similarity-threshold", &given.threshold,
                      "The least cosine; by default the encoder's calibrated one")
        .within(-1, 1);
    options.emplace_back("--query-budget", &given.query_budget, "Most queries for each text; 0 for no limit");
    options.emplace_back("--max-edits", &given.max_edits, "For characters: the most typos in a text").within(1, 1000);
    options.emplace_back("--masked-model", &given.masked_model,
                         "For faithful and fluent: the model that proposes words");
    options.emplace_back("--nli-model", &given.nli_model, "For faithful and fluent: the model that checks the meaning");
    declare_judge(options);
}

bool is_a_default(const std::string& synonyms) {
    return synonyms == builtin_synonyms || synonyms == common_synonyms;
}

AttackSettings AttackOptions::settings() const {
    AttackSettings settings = given;
    if (!synonyms.empty())
        settings.synonyms = synonyms;
    settings.part_of_speech = !any_part_of_speech;
    settings.precision = named<Precision>(precision_names, precision);
    const AttackSettings usual;
    const AttackRecipe& recipe = recipe_named(settings.recipe);
    const auto refuse_unless = [&](bool is_followed, bool is_given, const char* flags) {
        if (is_given && !is_followed)
            throw InputError("The recipe {} takes no {}.", settings.recipe, flags);
    };
    refuse_unless(recipe.takes_synonyms,
                  (!recipe.takes_list && !is_a_default(settings.synonyms)) || any_part_of_speech ||
                      settings.threshold || (settings.similarity != usual.similarity && settings.similarity != "none"),
                  "--synonyms, --similarity or --any-part-of-speech");
    refuse_unless(recipe.takes_helpers,
                  settings.masked_model != usual.masked_model || settings.nli_model != usual.nli_model,
                  "--masked-model or --nli-model");
    refuse_unless(recipe.counts_edits, settings.max_edits != usual.max_edits, "--max-edits");
    if (settings.judge.empty() && settings.fluency != usual.fluency)
        throw InputError("--fluency-model needs --judge.");
    return settings;
}

std::string describe_judgement(nlohmann::ordered_json& json, const std::optional<Judgement>& judgement) {
    json["meaning"] = nullptr;
    if (!judgement)
        return "";
    json.update(nlohmann::ordered_json(nlohmann::json(*judgement)));
    return fmt::format(
        "meaning {:.2f}{}: {}", judgement->meaning,
        judgement->perplexity_ratio ? fmt::format(", {:.2f} times the perplexity", *judgement->perplexity_ratio) : "",
        judgement->is_valid ? "valid" : "not valid");
}

std::string describe_tally(nlohmann::ordered_json& json, const AttackTally& tally) {
    json.update(tally.to_json());
    std::string text =
        fmt::format("{} successful, {} failed, {} skipped as already wrong\n", tally.count(Outcome::successful),
                    tally.count(Outcome::failed), tally.count(Outcome::skipped));
    if (!std::isnan(tally.success_rate()))
        text += fmt::format("  {:6.1f}%  success\n", 100 * tally.success_rate());
    if (const Estimate valid = tally.valid_success_rate(); !std::isnan(valid.value))
        text += fmt::format("  {:6.1f}%  valid success ({:.1f} to {:.1f}%): {} of the successes keep their meaning\n",
                            100 * valid.value, 100 * valid.low, 100 * valid.high, tally.valid_count());
    if (!std::isnan(tally.words_changed()))
        text += fmt::format("  {:6.1f}%  of the words changed in a success\n", 100 * tally.words_changed());
    if (!std::isnan(tally.mean_queries()))
        text += fmt::format("  {:7.1f}  queries an attack\n", tally.mean_queries());
    if (tally.has_disguises())
        text += "Disguise      Whole text  Any words  95% interval\n";
    for (std::size_t kind = 0; tally.has_disguises() && kind < disguise_names.size(); ++kind) {
        const Estimate rate = tally.disguise_rate(kind, false);
        text +=
            fmt::format("{:12}  {:9.1f}%  {:8.1f}%  {:.1f} to {:.1f}%\n", disguise_title(kind).english(),
                        100 * tally.disguise_rate(kind, true).value, 100 * rate.value, 100 * rate.low, 100 * rate.high);
    }
    return text;
}

} // namespace faultline::cli
