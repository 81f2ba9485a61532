#include "core/attack/attack_tools.h"

#include "core/attack/judge.h"
#include "core/attack/recipe_table.h"
#include "core/attack/removed_attacks.h"
#include "core/base/error.h"
#include "core/models/encoder/encoder.h"
#include "core/models/encoder/language_model.h"
#include "core/models/loading/model_loader.h"

#include <cmath>
#include <numeric>

namespace faultline {
namespace {

/// docs/attack.md says how these were measured.
double calibrated_threshold(const std::string& encoder) {
    if (encoder == minilm)
        return 0.80;
    if (encoder == builtin_encoder)
        return 0.54;
    throw InputError("There is no calibrated similarity threshold for {}. Give one with --similarity-threshold.",
                     encoder);
}

double dot(const std::vector<float>& left, const std::vector<float>& right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

} // namespace

bool AttackSettings::leaves_meaning_unchecked() const {
    return recipe_named(recipe).takes_synonyms() && !recipe_named(recipe).takes_helpers && judge.empty();
}

AttackTools AttackTools::load(AttackSettings settings, const Task& task) {
    const AttackRecipe& recipe = recipe_named(settings.recipe);
    if (!recipe.takes_synonyms())
        settings.synonyms = wide_synonyms; // It still serves as the dictionary.
    else if (settings.synonyms == "auto")
        settings.synonyms = recipe.usual_synonyms;
    if (!recipe.takes_similarity) {
        settings.similarity = "none";
        settings.part_of_speech = true;
    }
    if (settings.similarity == "auto")
        settings.similarity = builtin_encoder;
    std::shared_ptr<const Classifier> encoder;
    if (settings.similarity == "none") {
        settings.threshold.reset();
    } else {
        settings.threshold = settings.threshold ? *settings.threshold : calibrated_threshold(settings.similarity);
        encoder = load_model(settings.similarity, {Download::if_missing}, task);
        Encoder::of(*encoder);
    }
    AttackTools tools{
        settings, settings.synonyms == removed_synonyms ? removed_thesaurus() : load_synonyms(settings.synonyms, task),
        encoder};
    if (recipe.takes_helpers) {
        tools.masked_model = load_language_model(settings.masked_model, {Download::if_missing}, task);
        if (!tools.masked_model->has_mask())
            throw InputError("{} is not a masked language model.", settings.masked_model);
        tools.entailment = std::make_shared<const Entailment>(settings.nli_model, task);
        if (settings.judge == settings.nli_model)
            task.note(
                Message("The attack already satisfies {}, so as the judge it is not independent.", settings.judge));
    }
    if (!settings.judge.empty()) {
        tools.judge = std::make_shared<const Judge>(settings.judge, settings.fluency, task);
        tools.settings.fluency = tools.judge->fluency_model();
    }
    return tools;
}

std::vector<std::string> AttackTools::meaning_models() const {
    std::vector<std::string> names;
    if (entailment)
        names.push_back(settings.nli_model);
    if (judge)
        names.push_back(settings.judge);
    return names;
}

std::vector<std::string> AttackTools::helper_models() const {
    std::vector<std::string> names = meaning_models();
    if (masked_model)
        names.push_back(settings.masked_model);
    if (judge && settings.fluency != "none")
        names.push_back(settings.fluency);
    return names;
}

std::vector<double> AttackTools::similarities(const std::string& text, std::vector<std::string> others,
                                              const Task& task) const {
    if (others.empty())
        return {};
    others.push_back(text);
    const std::vector<std::vector<float>> embeddings = Encoder::of(*similarity_encoder).embed(others, task);
    const std::vector<float>& reference = embeddings.back();
    std::vector<double> cosines;
    for (const std::vector<float>& other : std::span(embeddings).first(embeddings.size() - 1))
        cosines.push_back(dot(reference, other) / std::sqrt(dot(reference, reference) * dot(other, other)));
    return cosines;
}

Message AttackTools::describe_synonyms() const {
    return recipe_named(settings.recipe).describe_candidates(*this);
}

Message AttackTools::describe_constraints() const {
    std::vector<Message> parts = recipe_named(settings.recipe).describe_constraints(settings);
    if (settings.query_budget > 0)
        parts.emplace_back(Message("at most {} queries", settings.query_budget));
    if (settings.leaves_meaning_unchecked())
        parts.emplace_back(Message("meaning not checked"));
    return Message::joined(std::move(parts), "; ");
}

} // namespace faultline
