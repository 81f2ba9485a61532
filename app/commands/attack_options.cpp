#include "app/commands/attack_options.h"

#include "app/commands/shared_options.h"
#include "app/commands/typo_options.h"
#include "core/attack/disguises.h"
#include "core/attack/recipe_table.h"
#include "core/attack/removed_attacks.h"
#include "core/base/error.h"

#include <fmt/format.h>

#include <cmath>

namespace faultline::cli {

void AttackOptions::declare(std::vector<Option>& options) {
    declare_recipe(options, "--recipe",
                   "How to attack: by default characters, or textfooler if synonyms or their constraints are given");
    declare_details(options);
}

void AttackOptions::declare_recipe(std::vector<Option>& options, const std::string& flag, const std::string& help) {
    options.emplace_back(flag, &given.recipe, help).one_of(choices(recipe_names())).removed_choices = {
        std::string(removed_recipe().name)};
}

void AttackOptions::declare_judge(std::vector<Option>& options) {
    options.emplace_back("--judge", &given.judge, "An NLI model that scores the meaning of each success");
    options.emplace_back("--fluency-model", &given.fluency, "With --judge: a causal language model, auto or none");
}

void AttackOptions::declare_details(std::vector<Option>& options) {
    options.emplace_back(
        "--synonyms", &given.synonyms,
        "wordnet (the default of textfooler), plain (that of faithful), or a file of word vectors or of neighbours");
    options.emplace_back("--candidates", &given.candidates, "Replacements to consider for each word").within(1, 1000);
    options.emplace_back("--any-part-of-speech", &any_part_of_speech, "Drop the part-of-speech constraint");
    options.emplace_back(
        "--similarity", &given.similarity,
        "For textfooler: the encoder of the similarity constraint, or none. By default builtin-encoder");
    options
        .emplace_back("--similarity-threshold", &given.threshold,
                      "The least cosine; by default the encoder's calibrated one")
        .within(-1, 1);
    options.emplace_back("--query-budget", &given.query_budget, "Most queries for each text; 0 for no limit");
    options.emplace_back("--max-edits", &given.max_edits, "For characters: the most typos in a text").within(1, 1000);
    options.emplace_back("--masked-model", &given.masked_model, "For faithful: the model that proposes words");
    options.emplace_back("--nli-model", &given.nli_model, "For faithful: the model that checks the meaning");
    declare_judge(options);
}

AttackSettings AttackOptions::settings(const std::optional<AttackSettings>& earlier) const {
    const AttackSettings usual;
    const bool sets_similarity =
        any_part_of_speech || given.threshold || !(given.similarity.empty() || given.similarity == "none");
    AttackSettings settings = given;
    if (settings.recipe.empty()) {
        const bool wants_synonyms = sets_similarity || !given.synonyms.empty() || !given.similarity.empty();
        settings.recipe = earlier ? earlier->recipe : wants_synonyms ? synonym_recipe : default_recipe;
    }
    const AttackSettings& fallback = earlier && earlier->recipe == settings.recipe ? *earlier : usual;
    if (settings.synonyms.empty())
        settings.synonyms = fallback.synonyms;
    if (settings.similarity.empty() || settings.similarity == "auto")
        settings.similarity = fallback.similarity;
    settings.part_of_speech = !any_part_of_speech;
    settings.precision = named<Precision>(precision_names, precision);
    if (const std::optional<Message> reason = why_removed(settings); reason && !why_removed(fallback))
        throw InputError(*reason);
    const AttackRecipe& recipe = recipe_named(settings.recipe);
    const auto refuse_unless = [&](bool is_followed, bool is_given, const char* flags) {
        if (is_given && !is_followed)
            throw InputError("The recipe {} takes no {}.", settings.recipe, flags);
    };
    refuse_unless(recipe.takes_synonyms(), !given.synonyms.empty(), "--synonyms");
    refuse_unless(recipe.takes_similarity, sets_similarity, "--similarity or --any-part-of-speech");
    refuse_unless(recipe.takes_helpers,
                  settings.masked_model != usual.masked_model || settings.nli_model != usual.nli_model,
                  "--masked-model or --nli-model");
    refuse_unless(recipe.counts_edits, settings.max_edits != usual.max_edits, "--max-edits");
    refuse_unless(settings.recipe != "disguise", settings.candidates != usual.candidates, "--candidates");
    if (given.threshold && settings.similarity == "none")
        throw InputError("--similarity none takes no threshold.");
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
    std::string text = fmt::format("{} successful, {} failed, {} skipped as already wrong, {} with nothing to change\n",
                                   tally.count(Outcome::successful), tally.count(Outcome::failed),
                                   tally.count(Outcome::skipped), tally.count(Outcome::unattackable));
    if (const std::optional<Message> reason = tally.inconclusive())
        return text + fmt::format("Inconclusive: {}\n", reason->english());
    if (tally.attacked() > 0)
        text += fmt::format("Of the {} that were attacked, with the rates' 95% intervals:\n   {}  {}\n",
                            tally.attacked(), percent(tally.success_rate()),
                            tally.is_meaning_unchecked() ? "flips whose meaning was not checked" : "success");
    if (const Estimate valid = tally.valid_success_rate(); !std::isnan(valid.value))
        text += fmt::format("   {}  valid success: {} of the successes keep their meaning\n", percent(valid),
                            tally.valid_count());
    if (!std::isnan(tally.words_changed()))
        text += fmt::format("  {:6.1f}%  of the words changed in a success\n", 100 * tally.words_changed());
    if (!std::isnan(tally.mean_queries()))
        text += fmt::format("  {:7.1f}  queries an attack\n", tally.mean_queries());
    if (tally.has_disguises())
        text += "Disguise       Whole text                Any words\n";
    for (std::size_t kind = 0; tally.has_disguises() && kind < disguise_names.size(); ++kind)
        text += fmt::format("{:12}  {:25} {}\n", disguise_title(kind).english(),
                            percent(tally.disguise_rate(kind, true)), percent(tally.disguise_rate(kind, false)));
    return text;
}

} // namespace faultline::cli
