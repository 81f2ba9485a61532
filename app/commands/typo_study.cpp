#include "core/study/typo_study.h"
#include "app/commands/commands.h"
#include "app/commands/figure_output.h"
#include "app/commands/shared_options.h"
#include "app/commands/typo_options.h"
#include "core/base/error.h"
#include "core/io/data_columns.h"
#include "core/text/words.h"
#include "ui/figures/typos/typo_scene.h"

namespace faultline::cli {
namespace {

std::vector<TypoCase> read_cases(const Path& path) {
    const Table table = read_data_table(path);
    const auto text = find_text_column(table);
    const auto word = table.find_column({"word"});
    if (!text || !word || table.first_rows().size() < 2)
        throw InputError("{} needs the columns \"text\" and \"word\", and at least one row.", path.string());
    std::vector<TypoCase> cases;
    table.for_each_row(true, [&](const TableRow& row) {
        const TypoCase& each = cases.emplace_back(TypoCase{row.cells[*text], row.cells[*word]});
        try {
            static_cast<void>(locate_word(each.text, each.word, 1));
        } catch (const InputError& error) {
            throw InputError("{}, line {}: {}", path.string(), row.line, error.message());
        }
        return true;
    });
    return cases;
}

class TypoStudyCommand final : public Command {
public:
    TypoStudyCommand() : Command("typo-study", "Make the typo paper's figure and tables") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            {"--cases", &cases_path_, "A table with the columns text and word; by default the paper's four sentences"},
            {"--labels-from", &labels_folder_, "Take the true labels from WORD.tsv in this folder, not from a model"},
            Option{"--preset", &preset_, "paper: one sweep, seeds counted. converged: unlabeled vertices only"}.one_of(
                {"paper", "converged"}),
            {"--count-seeds", &counts_seeds_, "Count the seeds under the converged preset too"},
            Option{"--trials", &trials_, "Draws of seeds to average over"}.within(1, 1e6),
            Option{"--out", &out_, "Write the tables, the curves and the figure to this folder"}.to_write_into()};
        inference_.declare(options);
        typos_.declare(options);
        model_.declare(options);
        figure_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        figure_.check_restyling(!out_.empty());
        TypoStudyOptions options = preset_ == "paper" ? TypoStudyOptions::paper() : TypoStudyOptions{};
        options.counts_seeds = options.counts_seeds || counts_seeds_;
        options.trials = trials_;
        options.experiment.seed = context.seed;
        inference_.apply(options.experiment);
        const auto study = std::make_shared<const TypoStudy>(study_typos(surveys(context), options, context.task));

        Report report{{{"preset", preset_}, {"counts_seeds", options.counts_seeds}, {"trials", trials_}}};
        for (const WordCurves& curves : study->words)
            report.json["words"].push_back(describe(curves));
        if (!out_.empty())
            create_folder(out_);
        for (const ReportTable& table : {study->accuracy_table(), study->flips_table(), study->graphs_table()}) {
            report.text += table.plain() + table.caption.english() + "\n\n";
            if (!out_.empty())
                table.write_files(out_);
        }
        if (!out_.empty()) {
            figure_.write_after(report, Path(out_) / "figure1-accuracy.svg", [this, study] {
                const ui::FigurePointer figure =
                    ui::makeFigure("typo-accuracy", ui::TypoScene{.settings = {}, .study = study});
                write_file(Path(out_) / "figure1-accuracy.csv", figure->csv());
                return figure;
            });
        }
        return report;
    }

private:
    [[nodiscard]] std::vector<std::shared_ptr<const TypoSurvey>> surveys(const Context& context) const {
        const SurveyOptions options = typos_.survey(model_.max_tokens);
        if (!labels_folder_.empty())
            model_.refuse_use("--labels-from");
        const auto model = labels_folder_.empty() ? model_.load(context) : nullptr;
        std::vector<std::shared_ptr<const TypoSurvey>> all;
        for (const TypoCase& each : cases_path_.empty() ? paper_cases() : read_cases(cases_path_)) {
            const Span word = find_words(each.text).at(locate_word(each.text, each.word, 1));
            all.push_back(std::make_shared<const TypoSurvey>(
                model ? survey_typos(*model, each.text, word, options, context.task)
                      : read_typo_labels(Path(labels_folder_) / (std::string(word.of(each.text)) + ".tsv"), each.text,
                                         word, options.rules)));
        }
        return all;
    }

    static nlohmann::ordered_json describe(const WordCurves::Curve& curve) {
        nlohmann::ordered_json points;
        for (const Estimate& accuracy : curve)
            points.push_back({{"labeled", static_cast<double>(points.size()) / WordCurves::steps},
                              {"accuracy", accuracy.value},
                              {"low", accuracy.low},
                              {"high", accuracy.high}});
        return points;
    }

    static nlohmann::ordered_json describe(const WordCurves& curves) {
        const TypoSurvey& survey = *curves.survey;
        nlohmann::ordered_json json{{"text", survey.text},
                                    {"word", survey.word.of(survey.text)},
                                    {"vertices", survey.flips.size()},
                                    {"flips", survey.flip_count()},
                                    {"majority_baseline", majority_baseline(survey.flips)}};
        for (std::size_t type = 0; type < edge_type_names.size(); ++type) {
            auto& graph = json["graphs"][std::string(edge_type_names[type])];
            graph = {{"edges", curves.graphs[type].edges},
                     {"components", curves.graphs[type].components},
                     {"isolated", curves.graphs[type].isolated}};
            graph["curve"] = describe(curves.accuracy[type]);
        }
        if (curves.informed)
            json["informed"] = describe(*curves.informed);
        return json;
    }

    std::string cases_path_;
    std::string labels_folder_;
    std::string preset_ = "paper";
    bool counts_seeds_ = false;
    std::size_t trials_ = 100;
    std::string out_;
    InferenceOptions inference_;
    TypoOptions typos_;
    ModelOptions model_ = ModelOptions::for_prediction();
    FigureOptions figure_;
};

} // namespace

std::unique_ptr<Command> typo_study_command() {
    return std::make_unique<TypoStudyCommand>();
}

} // namespace faultline::cli
