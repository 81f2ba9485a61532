#include "core/study/settings_json.h"
#include "ui/session/json_fields.h"
#include "ui/shell/session.h"

namespace faultline::ui {
namespace {

template <std::size_t count>
using Names = std::array<std::string_view, count>;

constexpr Names<6> pageNames{"typos", "audit", "attack", "topology", "study", "points"};
constexpr Names<7> typoViewNames{"graph",         "letter-map", "accuracy", "tables",
                                 "guided-search", "two-models", "topology"};
constexpr Names<3> colorNames{"inferred", "truth", "confidence"};
constexpr Names<7> topologyViewNames{"diagram", "barcode", "densities", "tokens", "attention", "layers", "violins"};
constexpr Names<3> matchingNames{"none", "wasserstein", "bottleneck"};
constexpr Names<6> studyViewNames{"heatmaps", "violins", "layer-profile", "p-values", "tables", "pairs"};

} // namespace

void fields(JsonFields& field, TypoRules& rules) {
    field("ends_free", rules.ends_free);
    field("letters", rules.letters, typo_letters_names);
    field("alphabet", rules.alphabet);
}

void fields(JsonFields& field, FlipRule& rule) {
    field("label", rule.label);
    field("threshold", rule.threshold, 0.0001, 0.9999);
}

void fields(JsonFields& field, TypoSettings& settings) {
    field("word", settings.word);
    field("rules", settings.rules);
    field("flip", settings.rule);
    field("edges", settings.experiment.edges, edge_type_names);
    field("labeled", settings.experiment.labeled_share, 0, 1);
    field("max_sweeps", settings.experiment.max_sweeps, 1, 10'000);
    field("seed", settings.experiment.seed);
    field("inference", settings.experiment.inference, inference_names);
    field("soft_seeds", settings.experiment.soft_seeds);
    field("toggled_seeds", settings.experiment.toggled);
    field("view", settings.view, typoViewNames);
    field("frame", settings.frame);
    field("selected", settings.selected);
    field("color", settings.color, colorNames);
    field("force_layout", settings.forceLayout);
    field("show_truth", settings.showTruth);
    field("scan_words", settings.scansWords);
    field("paper_sentences", settings.paperSentences);
    field("count_seeds", settings.countsSeeds);
    field("other_model", settings.otherModel);
}

void fields(JsonFields& field, DataChoice& choice) {
    field("path", choice.path);
    field("is_log", choice.isLog);
    field("columns", choice.columns);
    field("class_names", choice.classNames);
}

void fields(JsonFields& field, AuditSettings& settings) {
    field("data", settings.data);
    field("sample", settings.sample);
    field("words", settings.wholeWords);
    field("predictions", settings.predictions);
}

void fields(JsonFields& field, AttackChoices& choices) {
    field("settings", choices.settings);
    field("vetoed", choices.steering.vetoed);
    field("chosen", choices.steering.chosen);
    field("steps", choices.steps);
}

void fields(JsonFields& field, HeadChoice& choice) {
    field("layer", choice.layer);
    field("head", choice.head);
}

void fields(JsonFields& field, BarChoice& bar) {
    field("side", bar.side, 0, 1);
    field("dimension", bar.dimension, 0, 2);
    field("index", bar.index);
}

void fields(JsonFields& field, TopologySettings& settings) {
    field("options", settings.options);
    field("max_tokens", settings.maxTokens, 3, max_attention_tokens);
    field("h2", settings.withH2);
    field("head", settings.choice);
    field("view", settings.view, topologyViewNames);
    field("measure", settings.measure, measure_names);
    field("log_scale", settings.logScale);
    field("matching", settings.matching, matchingNames);
    field("bar", settings.bar);
    field("step", settings.step);
}

void fields(JsonFields& field, StudySettings& settings) {
    // The example lies wherever the program is installed, so its path is left empty.
    std::optional<StudyRequest> request;
    std::optional<Path> folder;
    if (const Path* path = std::get_if<Path>(&settings.source))
        folder = *path;
    else if (request = std::get<StudyRequest>(settings.source); request->source == example_study().source)
        request->source.clear();
    field("request", request);
    field("folder", folder);
    if (field.isReading() && request && request->source.empty())
        request->source = example_study().source;
    if (field.isReading() && (folder || request))
        settings.source = folder ? std::variant<StudyRequest, Path>(*folder) : *request;
    field("selection", settings.selection);
    field("keep_strikes", settings.keepsStrikes);
    field("view", settings.view, studyViewNames);
    field("measure", settings.measure, std::span(measure_names).first(3));
}

void fields(JsonFields& field, Point2& point) {
    field("x", point.x, 0, 1);
    field("y", point.y, 0, 1);
}

void fields(JsonFields& field, PointSettings& settings) {
    field("points", settings.points);
    field.require(!settings.points.empty() && settings.points.size() <= PointSettings::mostPoints, "points");
    field("step", settings.step, 0, PointSettings::steps);
    field("selected", settings.selected);
}

void fields(JsonFields& field, PerturbedText& perturbed) {
    field("text", perturbed.text);
    field("derived", perturbed.isDerived);
}

void fields(JsonFields& field, Session& session) {
    field("model", session.model);
    field("sentence", session.sentence);
    field("perturbed", session.perturbed);
    field("pair_from_attack", session.pairFromAttack);
    field("attention_files", session.attentionFiles);
    field("page", session.page, pageNames);
    field("typos", session.typos);
    field("audit", session.audit);
    field("attack", session.attack);
    field("topology", session.topology);
    field("study", session.study);
    field("points", session.points);
}

} // namespace faultline::ui
