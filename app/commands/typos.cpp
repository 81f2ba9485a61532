#include "app/commands/commands.h"
#include "app/commands/figure_output.h"
#include "app/commands/shared_options.h"
#include "app/commands/typo_options.h"
#include "core/base/error.h"
#include "core/io/json_keys.h"
#include "core/models/text_fit.h"
#include "core/text/words.h"
#include "core/typos/script_fit.h"
#include "core/typos/survey_comparison.h"
#include "ui/figures/kit/figure_row.h"
#include "ui/workspace/scenes/typo_scene_builder.h"

namespace faultline::cli {
namespace {

class Typos final : public Command {
public:
    Typos() : Command("typos", "Propagate labels over the graph of a word's typos") {}

    std::vector<Option> options() override {
        ExperimentOptions& experiment = settings_.experiment;
        std::vector<Option> options{
            Option{"TEXT", &text_, "The text"}.required(),
            Option{"--word", &word_, "The word to misspell"}.required(),
            {"--occurrence", &occurrence_, "Which one, from 1, if the word occurs more than once"},
            Option{"--edges", &edges_, "The edit that joins two typos"}.one_of(choices(edge_type_names)),
            Option{"--labeled", &experiment.labeled_share, "Share of the vertices that are seeds"}.within(0, 1),
            Option{"--trials", &trials_, "Draws of seeds to average over"}.within(1, 1e6),
            Option{"--max-sweeps", &experiment.max_sweeps, "1 is what the paper's code ran"}.within(1, 1e4),
            {"--labels", &labels_path_, "Take the true labels from this table, not from a model"},
            {"--guided", &guided_, "Also search for the flips with few queries"},
            Option{"--budget", &budget_, "The search's queries, as a share of the typos"}.within(0, 1),
            {"--other-model", &other_model_, "Also tell which typos fool this model, and which both"},
            {"--topology", &topology_, "Also tell whether the encoder's attention separates the flips"},
            {"--figure", &figure_path_,
             "Draw the first trial, or the last of those three that is asked for, to this file"},
            {"--letter-map", &letter_map_, "Draw the map of places and letters instead"},
            {"--forces", &settings_.forceLayout, "Lay the graph out by forces"}};
        inference_.declare(options);
        typos_.declare(options);
        model_.declare(options);
        figure_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        figure_.check(figure_path_);
        require_text(text_);
        ExperimentOptions& experiment = settings_.experiment;
        experiment.edges = named<EdgeType>(edge_type_names, edges_);
        experiment.seed = context.seed;
        inference_.apply(experiment);
        settings_.rule = typos_.rule;
        Report report;
        settings_.forceLayout = settings_.forceLayout && !figure_path_.empty();
        results_.survey = make_survey(context, report);
        ui::TypoSceneBuilder builder(context.task);
        describe_propagation(*builder.assemble(settings_, results_, budget_, {}).run, context, report);
        list_flipping(report);
        if (guided_)
            search(context, report);
        if (!other_model_.empty())
            compare_models(context, report);
        if (topology_)
            measure_topology(context, report);
        if (!figure_path_.empty())
            draw(builder, report);
        return report;
    }

private:
    std::shared_ptr<const TypoSurvey> make_survey(const Context& context, Report& report) {
        const std::size_t index = locate_word(text_, word_, occurrence_);
        const Span word = find_words(text_)[index];
        const SurveyOptions options = typos_.survey(model_.max_tokens);
        report.add_note(note_on_script(word.of(text_), options.rules));
        if (!labels_path_.empty())
            return std::make_shared<const TypoSurvey>(read_typo_labels(labels_path_, text_, word, options.rules));
        classifier_ = model_.load(context);
        note_truncation(report, "The text", classifier_->tokenize(text_, model_.max_tokens));
        report.add_note(note_on_language(classifier_->info(), {&text_, 1}));
        return std::make_shared<const TypoSurvey>(survey_typos(*classifier_, text_, word, options, context.task));
    }

    void describe_propagation(const TypoRun& run, const Context& context, Report& report) const {
        const TypoSurvey& survey = *results_.survey;
        const TypoGraph& graph = run.graph;
        const std::size_t seeds = run.trial.seeds.size();
        const MeanAccuracy accuracy = mean_accuracy(graph, survey, run.options, trials_, context.task);
        const double baseline = majority_baseline(survey.flips);
        report.json = {{"word", survey.word.of(text_)},
                       {"edge_type", edges_},
                       {"vertices", graph.size()},
                       {"edges", graph.edge_count},
                       {"flips", survey.flip_count()},
                       {"seeds", seeds},
                       {"trials", trials_},
                       {"accuracy_all", accuracy.all.value},
                       {"accuracy_unlabeled", accuracy.unlabeled.value},
                       {"majority_baseline", baseline}};
        report.text = fmt::format(
            "\"{}\": {} vertices, {} edges ({}), {} flip the prediction\n"
            "With {} seeds, {}:\n  {:>6}  accuracy on all vertices\n  {:>6}  accuracy on unlabeled vertices\n"
            "  {:>6}  always guessing the majority\n",
            survey.word.of(text_), graph.size(), graph.edge_count, edges_, survey.flip_count(), seeds,
            trials_ == 1 ? "in one draw" : fmt::format("as the mean of {} draws", trials_), percent(accuracy.all.value),
            percent(accuracy.unlabeled.value), percent(baseline));
        const auto describe_flips = [&](Inference inference, const MeanAccuracy& mean) {
            report.text += fmt::format("  {:10}  {:>11}  {:>12}  {:>11}\n", name_of(inference, inference_names),
                                       percent(mean.flip_recall.value), percent(mean.flip_precision.value),
                                       std::isnan(mean.mcc.value) ? "none" : fmt::format("{:.2f}", mean.mcc.value));
            return nlohmann::ordered_json{{"inference", name_of(inference, inference_names)},
                                          {"mcc", mean.mcc.value},
                                          {"flip_recall", mean.flip_recall.value},
                                          {"flip_precision", mean.flip_precision.value}};
        };
        report.text += "Among the unlabeled typos:\n  Inference   Flips found  Claims right  Correlation\n";
        report.json.update(describe_flips(run.options.inference, accuracy));
        if (const ExperimentOptions rival = run.options.rival(); rival.inference == Inference::sweeps)
            report.json["paper_rule"] =
                describe_flips(rival.inference, mean_accuracy(graph, survey, rival, trials_, context.task));
    }

    void list_flipping(Report& report) const {
        const TypoSurvey& survey = *results_.survey;
        constexpr std::size_t most_printed = 5;
        auto& listed = report.json["flipping_typos"] = nlohmann::ordered_json::array();
        for (Vertex vertex = 0; vertex < survey.flips.size(); ++vertex)
            if (survey.flips[vertex])
                listed.push_back(survey.set.typos[vertex].text);
        if (survey.predictions.empty() || listed.empty())
            return;
        const std::string& answer = survey.labels[survey.watched];
        report.text += fmt::format("The worst typos take \"{}\" from {} to:\n", answer, percent(survey.confidence(0)));
        const std::vector<Vertex> worst = survey.worst_first();
        for (const Vertex vertex : std::span(worst).first(std::min(most_printed, listed.size())))
            report.text +=
                fmt::format("  {:>6}  {}\n", percent(survey.confidence(vertex)), survey.set.typos[vertex].text);
    }

    void search(const Context& context, Report& report) {
        const TypoSurvey& survey = *results_.survey;
        const std::size_t queries = queries_for(survey.set, budget_);
        const double recall = mean_recall(survey, budget_, trials_, context.seed, context.task);
        const double by_chance = static_cast<double>(queries) / static_cast<double>(survey.flips.size() - 1);
        report.json.update({{"queries", queries}, {"recall", recall}, {"random_recall", by_chance}});
        report.text += std::isnan(recall) ? "There is no flip to search for.\n"
                                          : fmt::format("With {} queries:\n  {:>6}  of the flips are found by the "
                                                        "guided search\n  {:>6}  by asking at random\n",
                                                        queries, percent(recall), percent(by_chance));
        settings_.view = ui::TypoView::search;
    }

    void compare_models(const Context& context, Report& report) {
        const auto other = ModelOptions{other_model_}.load(context);
        const TypoSurvey& survey = *results_.survey;
        results_.other = std::make_shared<const TypoSurvey>(
            survey_typos(*other, text_, survey.word, {model_.max_tokens, survey.set.rules}, context.task));
        settings_.view = ui::TypoView::models;
        const Transfer transfer = transfer_between(survey, *results_.other);
        report.json["transfer"] = {{"first_only", transfer.first_only},
                                   {"second_only", transfer.second_only},
                                   {"both", transfer.both},
                                   {"neither", transfer.neither()},
                                   {"both_by_chance", transfer.both_by_chance()},
                                   {"p", transfer.p_value()}};
        report.text +=
            fmt::format("{} typos fool only {}, {} only {}, and {} both, where chance gives {:.1f} (p = {:.2g})\n",
                        transfer.first_only, survey.source, transfer.second_only, other_model_, transfer.both,
                        transfer.both_by_chance(), transfer.p_value());
    }

    void measure_topology(const Context& context, Report& report) {
        const auto encoder = classifier_ && classifier_->info().has_attention()
                                 ? classifier_
                                 : ModelOptions::for_attention().load(context);
        const std::size_t limit =
            model_.max_tokens == 0 ? default_attention_tokens : std::min(model_.max_tokens, max_attention_tokens);
        results_.distances = std::make_shared<const TypoDistances>(
            typo_distances(*results_.survey, Encoder::of(*encoder), limit, {}, context.task));
        settings_.view = ui::TypoView::topology;
        auto& json = report.json["topology"] = {{"encoder", encoder->info().name}, {"auc", results_.distances->auc}};
        for (std::size_t vertex = 1; vertex < results_.distances->distances.size(); ++vertex)
            json["distances"][results_.survey->set.typos[vertex].text] = results_.distances->distances[vertex];
        report.text +=
            std::isnan(results_.distances->auc)
                ? "There is no AUC, since all typos or none flip.\n"
                : fmt::format("The Wasserstein distance under {} tells the flips apart with an AUC of {:.3f}\n",
                              encoder->info().name, results_.distances->auc);
    }

    void draw(ui::TypoSceneBuilder& builder, Report& report) {
        if (letter_map_)
            settings_.view = ui::TypoView::map;
        const ui::FigureTable& table = ui::FigureTable::of<ui::TypoScene>();
        const std::vector<std::string_view>& names = table.view(settings_.view).figures;
        const ui::TypoScene scene = builder.assemble(settings_, results_, budget_, table.needsOf(names));
        figure_.write_after(report, figure_path_, [names, scene] {
            std::vector<ui::FigurePointer> figures(names.size());
            std::ranges::transform(names, figures.begin(),
                                   [&](std::string_view name) { return ui::makeFigure(name, scene); });
            return figures.size() == 1 ? figures.front()
                                       : std::make_shared<ui::FigureRow>(figures.front()->caption(), figures);
        });
    }

    std::string text_;
    std::string word_;
    std::size_t occurrence_ = 0;
    std::string edges_ = "all";
    std::size_t trials_ = 1;
    std::string labels_path_;
    bool guided_ = false;
    double budget_ = 0.2;
    std::string other_model_;
    bool topology_ = false;
    std::string figure_path_;
    bool letter_map_ = false;
    InferenceOptions inference_;
    TypoOptions typos_;
    ModelOptions model_ = ModelOptions::for_prediction();
    std::shared_ptr<const Classifier> classifier_;
    ui::TypoSettings settings_;
    ui::TypoResults results_;
    FigureOptions figure_;
};

} // namespace

std::unique_ptr<Command> typos_command() {
    return std::make_unique<Typos>();
}

} // namespace faultline::cli
