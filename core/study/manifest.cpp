#include "core/study/manifest.h"

#include "core/base/locations.h"
#include "core/io/digest.h"
#include "core/models/model_source.h"
#include "core/study/settings_json.h"

#include <fmt/ranges.h>

namespace faultline {
namespace {

constexpr std::string_view format_name = "faultline-study";
constexpr int format_version = 1;

/// All that a row depends on, under names for people.
nlohmann::ordered_json decisive_settings(const Manifest& manifest) {
    const StudyRequest& request = manifest.request;
    std::vector<std::string> models;
    for (const StudyModel& model : manifest.models)
        models.push_back(model.digest);
    nlohmann::ordered_json settings{{"the models", models},
                                    {"the texts", manifest.inputs_digest},
                                    {"the seed", request.seed},
                                    {"the token limit", request.max_tokens},
                                    {"the topology options", Json(request.topology).dump()}};
    if (!request.is_log)
        settings.update({{"the class names", request.class_names},
                         {"the synonyms", manifest.synonyms_digest},
                         {"the number of candidates", request.attack.candidates},
                         {"the part-of-speech constraint", request.attack.part_of_speech},
                         {"the similarity encoder", manifest.similarity_digest},
                         {"the similarity threshold", request.attack.threshold.value_or(-2)},
                         {"the query budget", request.attack.query_budget}});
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
                          json.at("selection")};
        for (const Json& model : json.at("models"))
            manifest.models.push_back(
                {model.at("sha256"), model.at("architecture"), model.at("labels").get<std::vector<std::string>>(),
                 within<std::size_t>(model, "layers", 1, 1024), within<std::size_t>(model, "heads", 1, 1024)});
        if (manifest.models.empty() || manifest.models.size() != manifest.request.models.size())
            throw InputError("{} is damaged: its lists of models do not match.", path.string());
        return manifest;
    });
}

nlohmann::ordered_json Manifest::to_json() const {
    auto listed = nlohmann::ordered_json::array();
    for (std::size_t index = 0; index < models.size(); ++index) {
        const StudyModel& model = models[index];
        listed.push_back({{"name", request.models[index]},
                          {"sha256", model.digest},
                          {"architecture", model.architecture},
                          {"labels", model.labels},
                          {"layers", model.layers},
                          {"heads", model.heads}});
    }
    return {{"format", format_name},
            {"version", format_version},
            {"program", "Faultline " FAULTLINE_VERSION},
            {"models", listed},
            {"inputs", {{"rows", rows}, {"label_counts", label_counts}, {"sha256", inputs_digest}}},
            {"attack",
             {{"synonyms", synonyms},
              {"constraints", constraints},
              {"synonyms_sha256", synonyms_digest},
              {"similarity_sha256", similarity_digest}}},
            {"settings", Json(request)},
            {"selection", Json(selection)}};
}

std::string Manifest::fingerprint() const {
    return Digest().add(decisive_settings(*this).dump()).finish();
}

std::string Manifest::differences(const Manifest& other) const {
    const nlohmann::ordered_json ours = decisive_settings(*this);
    const nlohmann::ordered_json theirs = decisive_settings(other);
    std::vector<std::string> names;
    for (auto setting = ours.begin(); setting != ours.end(); ++setting)
        if (theirs.contains(setting.key()) && theirs[setting.key()] != setting.value())
            names.push_back(setting.key());
    return fmt::format("{}", fmt::join(names, ", "));
}

std::string Manifest::short_name(std::size_t model) const {
    const auto last_part = [](std::string name) {
        name.erase(name.find_last_not_of('/') + 1);
        return name.substr(name.rfind('/') + 1);
    };
    const std::string name = last_part(request.models[model]);
    return std::ranges::count(request.models, name, last_part) > 1 ? fmt::format("{} ({})", name, model + 1) : name;
}

} // namespace faultline
