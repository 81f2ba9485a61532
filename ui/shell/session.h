#pragma once

#include "core/attack/textfooler.h"
#include "core/models/model_source.h"
#include "core/stats/summaries.h"
#include "core/study/study_request.h"
#include "core/topology/comparison.h"
#include "core/typos/survey.h"

namespace faultline::ui {

enum class Page { typos, audit, attack, topology, study, points };

/// The tabs of the Typos page.
enum class TypoView { graph, map, accuracy, tables, search, models, topology };

enum class VertexColor { inferred, truth, confidence };

struct TypoSettings {
    std::optional<std::size_t> word; ///< Among the sentence's words; empty until the user picks one.
    TypoRules rules;
    FlipRule rule;
    ExperimentOptions experiment{.seed = 1}; ///< On the example, the first seed whose accuracy is near the mean.
    TypoView view = TypoView::graph;
    std::optional<std::size_t> frame; ///< The sweep, or the search's query; empty for the last.
    std::optional<Vertex> selected;
    VertexColor color = VertexColor::inferred;
    bool forceLayout = false;
    bool showTruth = true;
    std::optional<bool> scansWords; ///< Empty to scan when that is quick.
    bool paperSentences = false;
    bool countsSeeds = false;
    std::string otherModel; ///< Empty for a built-in one.

    [[nodiscard]] SurveyOptions surveyOptions() const { return {0, rules, rule}; }
    bool operator==(const TypoSettings&) const = default;
};

struct DataChoice {
    Path path;
    bool isLog = false;
    ColumnChoice columns{};
    std::vector<std::string> classNames{};

    bool operator==(const DataChoice&) const = default;
};

struct AuditSettings {
    std::optional<DataChoice> data; ///< Empty for the sentence.
    std::size_t sample = 100;
    std::size_t wholeWords = 3;
    std::optional<Path> predictions; ///< Stand in for the model.

    bool operator==(const AuditSettings&) const = default;
};

struct AttackChoices {
    AttackSettings settings;
    Steering steering;
    std::optional<std::size_t> steps; ///< How many are shown; empty for all.

    bool operator==(const AttackChoices&) const = default;
};

/// The tabs of the Study page. The first four are StudyFigureKind's.
enum class StudyView { heatmaps, violins, profile, pValues, tables, pairs };

struct StudySettings {
    std::variant<StudyRequest, Path> source = example_study(); ///< The path is a study's folder.
    std::optional<Selection> selection;                        ///< Empty for the one that the folder has.
    bool keepsStrikes = true; ///< The folder's count in place of the selection's, until the user strikes a pair.
    StudyView view = StudyView::heatmaps;
    Measure measure = Measure::wasserstein;

    bool operator==(const StudySettings&) const = default;
};

/// The tabs of the Topology page.
enum class TopologyView { overview, barcode, densities, tokens, attention, layers, violins };

enum class MatchingShown { none, wasserstein, bottleneck };

struct BarChoice {
    std::size_t side = 0;
    int dimension = 1;
    std::size_t index = 0;

    bool operator==(const BarChoice&) const = default;
};

struct TopologySettings {
    TopologyOptions options;
    std::size_t maxTokens = default_attention_tokens;
    bool withH2 = false;
    std::optional<HeadChoice> choice; ///< Empty for the head that changed most.
    TopologyView view = TopologyView::overview;
    Measure measure = Measure::wasserstein;
    bool logScale = false;
    MatchingShown matching = MatchingShown::none;
    std::optional<BarChoice> bar;
    std::optional<std::size_t> step; ///< Of the filtration; empty for where the chosen or the longest loop is born.

    [[nodiscard]] HeadExtras extras() const { return {withH2, matching != MatchingShown::none}; }
    bool operator==(const TopologySettings&) const = default;
};

struct PointSettings {
    static constexpr std::size_t mostPoints = 40;
    static constexpr std::size_t steps = 80;
    static constexpr double furthest = 0.8;

    /// In the unit square.
    std::vector<Point2> points{{0.5, 0.16},  {0.74, 0.25}, {0.84, 0.48}, {0.75, 0.74},
                               {0.52, 0.85}, {0.27, 0.76}, {0.15, 0.52}, {0.25, 0.27}};
    std::size_t step = 30;
    std::optional<std::size_t> selected{};

    [[nodiscard]] double distance() const { return furthest * static_cast<double>(step) / steps; }
    bool operator==(const PointSettings&) const = default;
};

struct PerturbedText {
    std::string text;
    bool isDerived = false; ///< It was made from the sentence, and goes when that changes.

    bool operator==(const PerturbedText&) const = default;
};

/// All that the user chose. Everything on screen follows from it.
struct Session {
    std::string model{builtin_bilstm};
    std::string sentence = "this movie was fine";
    std::optional<PerturbedText> perturbed;    ///< Empty for the sentence with its worst typo.
    bool pairFromAttack = false;               ///< The attack's result takes the worst typo's place.
    std::optional<Sides<Path>> attentionFiles; ///< Shown in Topology in place of the sentences.
    Page page = Page::typos;
    TypoSettings typos;
    AuditSettings audit;
    AttackChoices attack;
    TopologySettings topology;
    StudySettings study;
    PointSettings points;

    /// Opens the sentence and that text in Topology.
    void inspect(PerturbedText text);

    bool operator==(const Session&) const = default;
};

/// The index of the user's word, or else of a late word that is long enough to be worth misspelling.
[[nodiscard]] std::optional<std::size_t> chosenWord(const Session& session, std::span<const Span> words);

[[nodiscard]] bool scansWords(const Session& session, std::size_t wordCount);

/// Drops from `after` the choices that pointed into results which its change from `before` makes obsolete.
void dropObsoleteChoices(const Session& before, Session& after);

} // namespace faultline::ui
