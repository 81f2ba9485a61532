#include "app/commands/commands.h"
#include "app/commands/figure_output.h"
#include "app/commands/shared_options.h"
#include "core/text/words.h"
#include "ui/plots/typo_graph_figure.h"

#include <fmt/format.h>

namespace faultline::cli {
namespace {

class Typos final : public Command {
public:
    Typos() : Command("typos", "Propagate labels over the graph of a word's typos") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            Option{"TEXT", &text_, "The text"}.required(),
            Option{"--word", &word_, "The word to misspell"}.required(),
            {"--occurrence", &occurrence_, "Which one, from 1, if the word occurs more than once"},
            Option{"--edges", &edges_, "The edit that joins two typos"}.one_of(choices(edge_type_names)),
            Option{"--labeled", &experiment_.labeled_share, "Share of the vertices that are seeds"}.within(0, 1),
            Option{"--trials", &trials_, "Draws of seeds to average over"}.within(1, 1e6),
            Option{"--max-sweeps", &experiment_.max_sweeps, "1 is what the paper's code ran"}.within(1, 1e4),
            {"--labels", &labels_path_, "Take the true labels from this table, not from a model"},
            {"--figure", &figure_path_, "Draw the first trial to this .svg or .png file"}};
        model_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        check_figure_path(figure_path_);
        require_text(text_);
        experiment_.edges = named<EdgeType>(edge_type_names, edges_);
        experiment_.seed = context.seed;
        Report report;
        const auto first = std::make_shared<const ui::TypoRun>(
            std::make_shared<const TypoSurvey>(make_survey(context, report)), experiment_);
        const TypoSurvey& survey = *first->survey;
        const TypoGraph& graph = first->graph;
        const MeanAccuracy accuracy = mean_accuracy(graph, survey.flips, experiment_, trials_, context.task);
        const double baseline = majority_baseline(survey.flips);

        report.json = {{"word", survey.word.of(text_)},
                       {"edge_type", edges_},
                       {"vertices", graph.size()},
                       {"edges", graph.edge_count},
                       {"flips", survey.flip_count()},
                       {"seeds", first->trial.seeds.size()},
                       {"trials", trials_},
                       {"accuracy_all", accuracy.all},
                       {"accuracy_unlabeled", accuracy.unlabeled.value_or(std::nan(""))},
                       {"majority_baseline", baseline}};
        report.text = fmt::format(
            "\"{}\": {} vertices, {} edges ({}), {} flip the prediction\n"
            "With {} seeds, {}:\n  {:>6}  accuracy on all vertices\n  {:>6}  accuracy on unlabeled vertices\n"
            "  {:>6}  always guessing the majority\n",
            survey.word.of(text_), graph.size(), graph.edge_count, edges_, survey.flip_count(),
            first->trial.seeds.size(), trials_ == 1 ? "in one draw" : fmt::format("as the mean of {} draws", trials_),
            percent(accuracy.all), accuracy.unlabeled ? percent(*accuracy.unlabeled) : "none", percent(baseline));
        list_flipping(survey, report);
        if (!figure_path_.empty())
            write_figure(figure_path_, [&] {
                return std::make_shared<ui::TypoGraphFigure>(first, first->trial.trace.sweeps(), true);
            });
        return report;
    }

private:
    static std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }

    TypoSurvey make_survey(const Context& context, Report& report) const {
        const std::size_t index = locate_word(text_, word_, occurrence_);
        const Span word = find_words(text_)[index];
        if (!labels_path_.empty())
            return read_typo_labels(labels_path_, text_, word);
        const auto model = model_.load(context);
        note_truncation(report, "The text", model->tokenize(text_, model_.max_tokens));
        return survey_typos(*model, text_, word, model_.max_tokens, context.task);
    }

    static void list_flipping(const TypoSurvey& survey, Report& report) {
        constexpr std::size_t most_printed = 5;
        auto& listed = report.json["flipping_typos"] = nlohmann::ordered_json::array();
        for (Vertex vertex = 0; vertex < survey.flips.size(); ++vertex)
            if (survey.flips[vertex])
                listed.push_back(survey.set.typos[vertex].text);
        if (survey.predictions.empty() || listed.empty())
            return;
        const std::string& answer = survey.labels[survey.predictions.front().top];
        report.text += fmt::format("The worst typos take \"{}\" from {} to:\n", answer, percent(survey.confidence(0)));
        const std::vector<Vertex> worst = survey.worst_first();
        for (const Vertex vertex : std::span(worst).first(std::min(most_printed, listed.size())))
            report.text +=
                fmt::format("  {:>6}  {}\n", percent(survey.confidence(vertex)), survey.set.typos[vertex].text);
    }

    std::string text_;
    std::string word_;
    std::size_t occurrence_ = 0;
    std::string edges_ = "all";
    ExperimentOptions experiment_;
    std::size_t trials_ = 1;
    std::string labels_path_;
    std::string figure_path_;
    ModelOptions model_ = ModelOptions::for_prediction();
};

} // namespace

std::unique_ptr<Command> typos_command() {
    return std::make_unique<Typos>();
}

} // namespace faultline::cli
