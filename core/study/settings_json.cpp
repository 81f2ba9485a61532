#include "core/study/settings_json.h"

#include "core/attack/recipe_table.h"
#include "core/attack/removed_attacks.h"
#include "core/causes/control_search.h"

namespace faultline {

std::string stored_recipe(const Json& json) {
    std::vector<std::string_view> names = recipe_names();
    names.push_back(removed_recipe().name);
    return std::string(json.contains("recipe") ? listed_name(json, "recipe", names) : synonym_recipe);
}

void to_json(Json& json, const AttackSettings& settings) {
    json = {{"synonyms", settings.synonyms},
            {"candidates", settings.candidates},
            {"part_of_speech", settings.part_of_speech},
            {"similarity", settings.similarity},
            {"similarity_threshold", or_null(settings.threshold)},
            {"query_budget", settings.query_budget},
            {"recipe", settings.recipe},
            {"max_edits", settings.max_edits},
            {"masked_model", settings.masked_model},
            {"nli_model", settings.nli_model},
            {"judge", settings.judge},
            {"fluency", settings.fluency},
            {"precision", name_of(settings.precision, precision_names)}};
}

void from_json(const Json& json, AttackSettings& settings) {
    settings = {json.at("synonyms"),   within<std::size_t>(json, "candidates", 1, 1000),     json.at("part_of_speech"),
                json.at("similarity"), optional_value<double>(json, "similarity_threshold"), json.at("query_budget")};
    settings.recipe = stored_recipe(json);
    if (settings.similarity == "auto")
        settings.similarity = builtin_encoder;
    if (json.contains("max_edits"))
        settings.max_edits = within<std::size_t>(json, "max_edits", 1, 1000);
    settings.masked_model = value_or(json, "masked_model", settings.masked_model);
    settings.nli_model = value_or(json, "nli_model", settings.nli_model);
    settings.judge = value_or(json, "judge", settings.judge);
    settings.fluency = value_or(json, "fluency", settings.fluency);
    if (json.contains("precision"))
        settings.precision = named_value<Precision>(json, "precision", precision_names);
}

void to_json(Json& json, const ColumnChoice& columns) {
    json = {{"text", columns.text},
            {"label", columns.label},
            {"second_text", columns.second_text},
            {"plain_lines", columns.plain_lines},
            {"header", columns.has_header},
            {"skip_blank", columns.skips_blanks}};
    // These are written only if they are set, so that a study without them keeps its fingerprint.
    const Json optional{{"encoding", columns.format.encoding},
                        {"separator", columns.format.separator},
                        {"sheet", columns.format.sheet},
                        {"label_map", columns.label_map},
                        {"skip_labels", columns.skipped_labels}};
    for (const auto& [key, value] : optional.items())
        if (value != "" && !value.empty())
            json[key] = value;
}

void from_json(const Json& json, ColumnChoice& columns) {
    columns = {json.at("text"),
               json.at("label"),
               json.at("second_text"),
               json.at("plain_lines"),
               value_or(json, "header", false),
               value_or(json, "skip_blank", false),
               {value_or(json, "encoding", std::string()), value_or(json, "separator", std::string()),
                value_or(json, "sheet", std::string())},
               value_or(json, "label_map", std::vector<std::string>()),
               value_or(json, "skip_labels", std::vector<std::string>())};
}

void to_json(Json& json, const Selection& selection) {
    json = {{"count", selection.count},
            {"order", name_of(selection.order, Selection::order_names)},
            {"struck", Json::array()}};
    if (selection.least_meaning)
        json["least_meaning"] = *selection.least_meaning;
    if (selection.controls > 0)
        json.update({{"controls", selection.controls}, {"placebo", selection.placebo}});
    if (selection.sensitivity)
        json["sensitivity"] = true;
    for (const auto& [model, row] : selection.struck)
        json["struck"].push_back({{"model", model + 1}, {"row", row + 1}});
}

void from_json(const Json& json, Selection& selection) {
    selection = {json.at("count"), named_value<Selection::Order>(json, "order", Selection::order_names)};
    selection.least_meaning = optional_value<double>(json, "least_meaning");
    selection.controls = json.contains("controls") ? within<std::size_t>(json, "controls", 0, most_controls) : 0;
    selection.placebo = selection.controls > 0 && value_or(json, "placebo", false);
    selection.sensitivity = value_or(json, "sensitivity", false);
    for (const Json& struck : json.at("struck"))
        selection.struck.emplace(struck.at("model").get<std::size_t>() - 1, struck.at("row").get<std::size_t>() - 1);
}

void to_json(Json& json, const StudyRequest& request) {
    json = {{"models", request.models},    {"source", request.source.string()},  {"source_is_log", request.is_log},
            {"columns", request.columns},  {"class_names", request.class_names}, {"sample", request.sample},
            {"seed", request.seed},        {"max_tokens", request.max_tokens},   {"attack", request.attack},
            {"topology", request.topology}};
}

void from_json(const Json& json, StudyRequest& request) {
    request = {json.at("models").get<std::vector<ModelChoice>>(),
               json.at("source").get<std::string>(),
               json.at("source_is_log"),
               json.at("columns"),
               json.at("class_names").get<std::vector<std::string>>(),
               json.at("sample"),
               json.at("seed"),
               within<std::size_t>(json, "max_tokens", 3, max_attention_tokens),
               json.at("attack"),
               json.at("topology")};
}

} // namespace faultline
