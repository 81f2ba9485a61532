#include "core/study/manifest.h"

#include "core/attack/recipe_table.h"
#include "core/attack/removed_attacks.h"
#include "core/base/locations.h"
#include "core/io/digest.h"
#include "core/models/loading/model_source.h"
#include "core/study/settings_json.h"

namespace faultline {
namespace {

constexpr std::string_view format_name = "faultline-study";
constexpr int format_version = 1;

struct Setting {
    Message name; ///< Its English is part of the fingerprint, which names the window's study folders.
    nlohmann::ordered_json value;
};

/// All that a row depends on.
std::vector<Setting> decisive_settings(const Manifest& manifest) {
    const StudyRequest& request = manifest.request;
    std::vector<std::string> models;
    for (std::size_t model = 0; model < manifest.models.size(); ++model) {
        const ModelUse& use = request.models[model].use;
        models.push_back(manifest.models[model].digest + (use.is_plain() ? "" : Json(use).dump()));
    }
    std::vector<Setting> settings{{Message("the models"), models},
                                  {Message("the texts"), manifest.inputs_digest},
                                  {Message("the seed"), request.seed},
                                  {Message("the token limit"), request.max_tokens},
                                  {Message("the topology options"), Json(request.topology).dump()}};
    if (request.is_log)
        return settings;
    settings.insert(settings.end(), {{Message("the class names"), request.class_names},
                                     {Message("the synonyms"), manifest.synonyms_digest},
                                     {Message("the number of candidates"), request.attack.candidates},
                                     {Message("the part-of-speech constraint"), request.attack.part_of_speech},
                                     {Message("the similarity encoder"), manifest.similarity_digest},
                                     {Message("the similarity threshold"), request.attack.threshold.value_or(-2)},
                                     {Message("the query budget"), request.attack.query_budget},
                                     {Message("the recipe"), request.attack.recipe},
                                     {Message("the number of edits"), request.attack.max_edits},
                                     {Message("the helper models"), manifest.helpers_digest}});
    return settings;
}

} // namespace

StudyRequest example_study() {
    return {{std::string(builtin_encoder)}, data_folder() / "examples" / "reviews.tsv"};
}

Manifest Manifest::read(const Path& path) {
    const Json json = read_json_object(path);
    require_format(json, path, format_name, format_version);
    return interpret_json(path, [&] {
        const Json& inputs = json.at("inputs");
        const Json& attack = json.at("attack");
        Manifest manifest{json.at("settings").get<StudyRequest>(),
                          {},
                          inputs.at("rows"),
                          inputs.at("label_counts"),
                          inputs.at("sha256"),
                          attack.at("synonyms_sha256"),
                          attack.at("similarity_sha256"),
                          attack.at("synonyms"),
                          attack.at("constraints"),
                          json.at("selection"),
                          attack.contains("rules") ? within(attack, "rules", 1, attack_revision) : 1,
                          value_or<std::string>(attack, "helpers_sha256", ""),
                          value_or<std::size_t>(inputs, "left_out", 0)};
        for (const Json& model : json.at("models"))
            manifest.models.push_back(
                {model.at("sha256"), model.at("architecture"), model.at("labels").get<std::vector<std::string>>(),
                 within<std::size_t>(model, "layers", 1, 1024), within<std::size_t>(model, "heads", 1, 1024),
                 value_or(model, "causal", false), value_or(model, "multi_label", false)});
        if (manifest.models.empty() || manifest.models.size() != manifest.request.models.size())
            throw InputError("{} is damaged: its lists of models do not match.", path.string());
        return manifest;
    });
}

nlohmann::ordered_json Manifest::to_json() const {
    auto listed = nlohmann::ordered_json::array();
    for (std::size_t index = 0; index < models.size(); ++index) {
        const StudyModel& model = models[index];
        listed.push_back({{"name", request.models[index].name},
                          {"sha256", model.digest},
                          {"architecture", model.architecture},
                          {"labels", model.labels},
                          {"layers", model.layers},
                          {"heads", model.heads}});
        if (model.is_causal)
            listed.back()["causal"] = true;
        if (model.is_multi_label)
            listed.back()["multi_label"] = true;
    }
    return {
        {"format", format_name},
        {"version", format_version},
        {"program", "Faultline " FAULTLINE_VERSION},
        {"models", listed},
        {"inputs", {{"rows", rows}, {"label_counts", label_counts}, {"left_out", left_out}, {"sha256", inputs_digest}}},
        {"attack",
         {{"synonyms", synonyms},
          {"constraints", constraints},
          {"synonyms_sha256", synonyms_digest},
          {"similarity_sha256", similarity_digest},
          {"helpers_sha256", helpers_digest},
          {"rules", revision}}},
        {"settings", Json(request)},
        {"selection", Json(selection)}};
}

std::string Manifest::fingerprint() const {
    nlohmann::ordered_json settings;
    for (const Setting& setting : decisive_settings(*this))
        settings[setting.name.english()] = setting.value;
    // Studies that are older than the choice of a recipe keep their fingerprints.
    if (request.attack.recipe == synonym_recipe)
        settings.erase("the recipe");
    if (!recipe_named(request.attack.recipe).counts_edits)
        settings.erase("the number of edits");
    if (helpers_digest.empty())
        settings.erase("the helper models");
    return Digest().add(settings.dump()).finish();
}

Message Manifest::differences(const Manifest& other) const {
    const std::vector<Setting> ours = decisive_settings(*this);
    const std::vector<Setting> theirs = decisive_settings(other);
    std::vector<Message> names;
    for (std::size_t index = 0; index < std::min(ours.size(), theirs.size()); ++index)
        if (ours[index].value != theirs[index].value)
            names.push_back(ours[index].name);
    return Message::joined(std::move(names), ", ");
}

Json Manifest::control_search() const {
    Json search{{"count", controls_sought()}};
    if (request.is_log)
        search.update({{"recipe", request.attack.recipe}, {"synonyms", request.attack.synonyms}});
    return search;
}

std::optional<Message> Manifest::why_closed() const {
    if (request.is_log)
        return std::nullopt;
    const AttackSettings& attack = request.attack;
    if (revision < 3 && attack.recipe == "faithful" && attack.synonyms == wide_synonyms)
        return Message("The faithful recipe no longer treats WordNet as it did when this study began.");
    return why_removed(attack);
}

std::optional<Message> Manifest::note_on_revision() const {
    if (request.is_log || revision == attack_revision || why_closed())
        return std::nullopt;
    return Message("This study began under an earlier release, whose attacks differed in details. It keeps those that "
                   "it has, and any that it lacks are made as they are today.");
}

std::string Manifest::short_name(std::size_t model) const {
    const auto last_part = [](const ModelChoice& choice) {
        std::string name = choice.name;
        name.erase(name.find_last_not_of('/') + 1);
        return name.substr(name.rfind('/') + 1);
    };
    const std::string name = last_part(request.models[model]);
    return std::ranges::count(request.models, name, last_part) > 1 ? fmt::format("{} ({})", name, model + 1) : name;
}

} // namespace faultline
