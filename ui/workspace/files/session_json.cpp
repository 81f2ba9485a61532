#include "ui/workspace/files/session_json.h"

#include "core/attack/recipe_table.h"
#include "core/io/json_keys.h"
#include "core/study/settings_json.h"
#include "ui/figures/figure_table.h"
#include "ui/figures/topology/topology_scene.h"
#include "ui/figures/typos/typo_scene.h"
#include "ui/workspace/works/page_table.h"

namespace faultline {

void to_json(Json& json, const HeadChoice& choice) {
    json = {{"layer", choice.layer}, {"head", or_null(choice.head)}};
}

void from_json(const Json& json, HeadChoice& choice) {
    read_key(json, "layer", choice.layer);
    read_key(json, "head", choice.head);
}

void to_json(Json& json, const Point2& point) {
    json = {{"x", point.x}, {"y", point.y}};
}

void from_json(const Json& json, Point2& point) {
    read_key(json, "x", point.x, 0, 1);
    read_key(json, "y", point.y, 0, 1);
}

namespace ui {
namespace {

constexpr std::array<std::string_view, 3> colorNames{"inferred", "truth", "confidence"};
constexpr std::array<std::string_view, 3> matchingNames{"none", "wasserstein", "bottleneck"};

std::vector<std::string_view> pageNames() {
    std::vector<std::string_view> names;
    for (const PageKind& kind : pageTable())
        names.push_back(kind.page.name);
    return names;
}

/// The releases that wrote no "word_automatic" ran the faithful recipe on WordNet, whatever file the settings named.
void forgetUnusedSynonyms(AttackSettings& settings) {
    if (recipe_named(settings.recipe).takes_helpers)
        settings.synonyms = wide_synonyms;
}

} // namespace

void to_json(Json& json, const TypoSettings& settings) {
    json = {{"word", or_null(settings.word)},
            {"word_automatic", settings.wordIsAutomatic},
            {"rules", settings.rules},
            {"flip", settings.rule},
            {"edges", name_of(settings.experiment.edges, edge_type_names)},
            {"labeled", settings.experiment.labeled_share},
            {"max_sweeps", settings.experiment.max_sweeps},
            {"seed", settings.experiment.seed},
            {"inference", name_of(settings.experiment.inference, inference_names)},
            {"soft_seeds", settings.experiment.soft_seeds},
            {"toggled_seeds", settings.experiment.toggled},
            {"view", settings.view.name},
            {"frame", or_null(settings.frame)},
            {"selected", or_null(settings.selected)},
            {"color", name_of(settings.color, colorNames)},
            {"force_layout", settings.forceLayout},
            {"show_truth", settings.showTruth},
            {"scan_words", or_null(settings.scansWords)},
            {"paper_sentences", settings.paperSentences},
            {"count_seeds", settings.countsSeeds},
            {"other_model", settings.otherModel}};
}

void from_json(const Json& json, TypoSettings& settings) {
    read_key(json, "word", settings.word);
    read_key(json, "word_automatic", settings.wordIsAutomatic);
    read_key(json, "rules", settings.rules);
    read_key(json, "flip", settings.rule);
    read_name(json, "edges", settings.experiment.edges, edge_type_names);
    read_key(json, "labeled", settings.experiment.labeled_share, 0, 1);
    read_key(json, "max_sweeps", settings.experiment.max_sweeps, 1, 10'000);
    read_key(json, "seed", settings.experiment.seed);
    read_name(json, "inference", settings.experiment.inference, inference_names);
    read_key(json, "soft_seeds", settings.experiment.soft_seeds);
    read_key(json, "toggled_seeds", settings.experiment.toggled);
    read_name(json, "view", settings.view.name, FigureTable::of<TypoScene>().viewNames());
    read_key(json, "frame", settings.frame);
    read_key(json, "selected", settings.selected);
    read_name(json, "color", settings.color, colorNames);
    read_key(json, "force_layout", settings.forceLayout);
    read_key(json, "show_truth", settings.showTruth);
    read_key(json, "scan_words", settings.scansWords);
    read_key(json, "paper_sentences", settings.paperSentences);
    read_key(json, "count_seeds", settings.countsSeeds);
    read_key(json, "other_model", settings.otherModel);
}

void to_json(Json& json, const DataChoice& choice) {
    json = {{"path", choice.path},
            {"is_log", choice.isLog},
            {"columns", choice.columns},
            {"class_names", choice.classNames}};
}

void from_json(const Json& json, DataChoice& choice) {
    read_key(json, "path", choice.path);
    read_key(json, "is_log", choice.isLog);
    read_key(json, "columns", choice.columns);
    read_key(json, "class_names", choice.classNames);
}

void to_json(Json& json, const AuditSettings& settings) {
    json = {{"data", or_null(settings.data)}, {"sample", settings.sample},
            {"words", settings.wholeWords},   {"predictions", or_null(settings.predictions)},
            {"guided", settings.isGuided},    {"check", settings.checkedRows},
            {"screen", settings.screens}};
}

void from_json(const Json& json, AuditSettings& settings) {
    read_key(json, "data", settings.data);
    read_key(json, "sample", settings.sample);
    read_key(json, "words", settings.wholeWords);
    read_key(json, "predictions", settings.predictions);
    settings.isGuided = value_or(json, "guided", false); // The first sessions' audits were not.
    read_key(json, "check", settings.checkedRows);
    read_key(json, "screen", settings.screens);
}

void to_json(Json& json, const AttackChoices& choices) {
    json = {{"settings", choices.settings},
            {"vetoed", choices.steering.vetoed},
            {"chosen", choices.steering.chosen},
            {"steps", or_null(choices.steps)},
            {"only_valid", choices.listsOnlyValid}};
}

void from_json(const Json& json, AttackChoices& choices) {
    read_key(json, "settings", choices.settings);
    read_key(json, "vetoed", choices.steering.vetoed);
    read_key(json, "chosen", choices.steering.chosen);
    read_key(json, "steps", choices.steps);
    read_key(json, "only_valid", choices.listsOnlyValid);
}

void to_json(Json& json, const BarChoice& bar) {
    json = {{"side", bar.side}, {"dimension", bar.dimension}, {"index", bar.index}};
}

void from_json(const Json& json, BarChoice& bar) {
    read_key(json, "side", bar.side, 0, 1);
    read_key(json, "dimension", bar.dimension, 0, 2);
    read_key(json, "index", bar.index);
}

void to_json(Json& json, const TopologySettings& settings) {
    json = {{"options", settings.options},    {"max_tokens", settings.maxTokens},
            {"h2", settings.withH2},          {"head", or_null(settings.choice)},
            {"view", settings.view.name},     {"measure", settings.measure.name},
            {"log_scale", settings.logScale}, {"matching", name_of(settings.matching, matchingNames)},
            {"bar", or_null(settings.bar)},   {"step", or_null(settings.step)},
            {"controls", settings.controls}};
}

void from_json(const Json& json, TopologySettings& settings) {
    read_key(json, "options", settings.options);
    read_key(json, "max_tokens", settings.maxTokens, 3, max_attention_tokens);
    read_key(json, "h2", settings.withH2);
    read_key(json, "head", settings.choice);
    read_name(json, "view", settings.view.name, FigureTable::of<TopologyScene>().viewNames());
    read_name(json, "measure", settings.measure.name, names_of(measure_table()));
    read_key(json, "log_scale", settings.logScale);
    read_name(json, "matching", settings.matching, matchingNames);
    read_key(json, "bar", settings.bar);
    read_key(json, "step", settings.step);
    read_key(json, "controls", settings.controls, 0, most_controls);
}

void to_json(Json& json, const StudyHead& head) {
    json = {{"model", head.model}, {"layer", head.layer}, {"head", head.head}};
}

void from_json(const Json& json, StudyHead& head) {
    read_key(json, "model", head.model);
    read_key(json, "layer", head.layer);
    read_key(json, "head", head.head);
}

void to_json(Json& json, const StudySettings& settings) {
    json = {{"selection", or_null(settings.selection)},
            {"keep_strikes", settings.keepsStrikes},
            {"view", settings.view.name},
            {"measure", settings.measure.name},
            {"head", or_null(settings.head)}};
    const auto* request = std::get_if<StudyRequest>(&settings.source);
    json["request"] = request != nullptr ? Json(*request) : Json();
    json["folder"] = request != nullptr ? Json() : Json(std::get<Path>(settings.source));
    // The example lies wherever the program is installed, so its path is left empty.
    if (request != nullptr && request->source == example_study().source)
        json["request"]["source"] = "";
}

void from_json(const Json& json, StudySettings& settings) {
    std::optional<StudyRequest> request;
    std::optional<Path> folder;
    read_key(json, "request", request);
    read_key(json, "folder", folder);
    if (request && request->source.empty())
        request->source = example_study().source;
    if (folder)
        settings.source = *folder;
    else if (request)
        settings.source = *request;
    read_key(json, "selection", settings.selection);
    read_key(json, "keep_strikes", settings.keepsStrikes);
    read_name(json, "view", settings.view.name, FigureTable::of<StudyScene>().viewNames());
    read_name(json, "measure", settings.measure.name, names_of(study_measures()));
    read_key(json, "head", settings.head);
}

void to_json(Json& json, const PointSettings& settings) {
    json = {{"points", settings.points}, {"step", settings.step}, {"selected", or_null(settings.selected)}};
}

void from_json(const Json& json, PointSettings& settings) {
    read_key(json, "points", settings.points);
    read_key(json, "step", settings.step, 0, PointSettings::steps);
    read_key(json, "selected", settings.selected);
    require_in_range(!settings.points.empty() && settings.points.size() <= PointSettings::mostPoints, "points");
}

void to_json(Json& json, const PerturbedText& perturbed) {
    json = {{"text", perturbed.text}, {"derived", perturbed.isDerived}};
    if (!perturbed.model.name.empty())
        json.update({{"model", perturbed.model},
                     {"model_digest", perturbed.modelDigest},
                     {"attack", or_null(perturbed.attack)}});
}

void from_json(const Json& json, PerturbedText& perturbed) {
    read_key(json, "text", perturbed.text);
    read_key(json, "derived", perturbed.isDerived);
    read_key(json, "model", perturbed.model);
    read_key(json, "model_digest", perturbed.modelDigest);
    read_key(json, "attack", perturbed.attack);
}

void to_json(Json& json, const Session& session) {
    json = {{"model", session.model},
            {"sentence", session.sentence},
            {"perturbed", or_null(session.perturbed)},
            {"pair_from_attack", session.pairFromAttack},
            {"attention_files", or_null(session.attentionFiles)},
            {"page", session.page.name},
            {"typos", session.typos},
            {"audit", session.audit},
            {"attack", session.attack},
            {"topology", session.topology},
            {"study", session.study},
            {"points", session.points}};
}

void from_json(const Json& json, Session& session) {
    read_key(json, "model", session.model);
    read_key(json, "sentence", session.sentence);
    read_key(json, "perturbed", session.perturbed);
    read_key(json, "pair_from_attack", session.pairFromAttack);
    read_key(json, "attention_files", session.attentionFiles);
    read_name(json, "page", session.page.name, pageNames());
    read_key(json, "typos", session.typos);
    read_key(json, "audit", session.audit);
    read_key(json, "attack", session.attack);
    read_key(json, "topology", session.topology);
    read_key(json, "study", session.study);
    read_key(json, "points", session.points);
    if (json.contains("typos") && json.at("typos").contains("other_model") &&
        !json.at("typos").contains("word_automatic")) {
        forgetUnusedSynonyms(session.attack.settings);
        if (session.perturbed && session.perturbed->attack)
            forgetUnusedSynonyms(*session.perturbed->attack);
        if (auto* request = std::get_if<StudyRequest>(&session.study.source))
            forgetUnusedSynonyms(request->attack);
    }
}

} // namespace ui
} // namespace faultline
