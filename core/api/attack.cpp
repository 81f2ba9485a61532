#include "core/api/attack.h"

#include "core/api/bridge.h"
#include "core/attack/attack.h"
#include "core/attack/recipe_table.h"
#include "core/base/error.h"

namespace faultline::api {

AttackResult attack(const Model& model, const std::string& text, const AttackOptions& options,
                    const std::stop_token& stop) {
    if (options.label && *options.label >= model.labels().size())
        throw InputError(fmt::format("There is no label {}: the model has {}.", *options.label, model.labels().size()));
    return with_public_errors([&] {
        const bool names_synonyms = options.synonyms != "auto" || options.similarity != "auto";
        AttackSettings settings{
            .synonyms = options.synonyms, .similarity = options.similarity, .query_budget = options.query_budget};
        settings.recipe = options.recipe.empty() ? (names_synonyms ? synonym_recipe : default_recipe) : options.recipe;
        const AttackRecipe& recipe = recipe_named(settings.recipe);
        if ((options.synonyms != "auto" && !recipe.takes_synonyms()) ||
            (options.similarity != "auto" && options.similarity != "none" && !recipe.takes_similarity))
            throw faultline::InputError("The recipe {} takes no {}.", settings.recipe, "synonyms or similarity");
        const AttackTools tools = AttackTools::load(settings, {stop});
        const Attack search = run_attack(classifier_of(model), tools, {text, options.label}, {stop});
        const AttackRecord record = search.record();
        constexpr std::array outcomes{Outcome::successful, Outcome::failed, Outcome::skipped, Outcome::unattackable};
        return AttackResult{outcomes.at(static_cast<std::size_t>(record.outcome)),
                            record.texts[perturbed_side].text,
                            published(search.original),
                            published(search.prediction_after(search.steps.size())),
                            search.queries,
                            settings.leaves_meaning_unchecked()};
    });
}

} // namespace faultline::api
