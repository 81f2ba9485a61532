#include "core/attack/removed_attacks.h"

namespace faultline {
namespace {

class RemovedThesaurus final : public SynonymSource {
public:
    [[nodiscard]] Message description() const override { return Message("WordNet 3.0, common senses"); }
    [[nodiscard]] const std::string& digest() const override { return digest_; }
    [[nodiscard]] std::vector<std::string> synonyms(const std::string& /*word*/, std::optional<Tag> /*tag*/,
                                                    std::size_t /*limit*/) const override {
        return {};
    }

private:
    std::string digest_ = "ccb5fe3cd799a5f88fb343959488f705516e90aad3f1782b2dc22c9220a9dc49";
};

} // namespace

const AttackRecipe& removed_recipe() {
    static const AttackRecipe fluent = [] {
        AttackRecipe recipe = recipe_named("faithful");
        recipe.name = "fluent";
        recipe.title = "Fluent";
        recipe.usual_synonyms = wide_synonyms;
        return recipe;
    }();
    return fluent;
}

std::shared_ptr<const SynonymSource> removed_thesaurus() {
    return std::make_shared<const RemovedThesaurus>();
}

std::optional<Message> why_removed(const AttackSettings& settings) {
    if (settings.recipe == removed_recipe().name)
        return Message("The recipe \"fluent\" has been removed, since most of its words were in the wrong sense. Take "
                       "\"faithful\".");
    if (settings.synonyms == removed_synonyms && recipe_named(settings.recipe).takes_synonyms())
        return Message(
            "The thesaurus \"wordnet-common\" has been removed. Take \"plain\" for the usual senses of words, "
            "or \"wordnet\" for all.");
    return std::nullopt;
}

AttackSettings with_successors(AttackSettings settings) {
    if (settings.recipe == removed_recipe().name) {
        settings.recipe = "faithful";
        settings.synonyms = plain_synonyms;
    }
    if (settings.synonyms == removed_synonyms)
        settings.synonyms = plain_synonyms;
    return settings;
}

} // namespace faultline
