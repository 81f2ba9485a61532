#include "app/commands/commands.h"
#include "app/commands/data_options.h"
#include "app/commands/shared_options.h"
#include "core/io/numbers.h"
#include "core/models/evaluation.h"

#include <fmt/ranges.h>

#include <numeric>

namespace faultline::cli {
namespace {

class Evaluate final : public Command {
public:
    Evaluate() : Command("evaluate", "Measure a model's accuracy on labelled data") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            Option{"DATA", &path_, "A file or a folder of texts and labels, or - for standard input"}.required(),
            {"--screen", &screen_, "Use the fastest precision first, and float32 for doubtful rows"}};
        data_.declare(options);
        model_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        const LabelledData data = read_labelled_data(path_, data_.columns, context.task);
        const auto model = model_.load(context);
        const Evaluation result =
            evaluate(*model, data, {model_.max_tokens, screen_ ? Precision::screening : Precision::exact}, context.task,
                     data_.class_names);
        const std::vector<std::string>& labels = result.classes;

        Report report{{{"model", model_.name}, {"rows", result.rows}}};
        report.text =
            fmt::format("Accuracy {:.2f}%: {} of {} rows\n", 100 * result.accuracy(), result.correct, result.rows);
        for (std::size_t label = 0; label < labels.size(); ++label) {
            const std::vector<std::size_t>& answers = result.confusion[label];
            const std::size_t count = std::accumulate(answers.begin(), answers.end(), std::size_t{0});
            if (count > 0)
                report.text += fmt::format("  {}: {} of {}\n", labels[label], answers[label], count);
        }
        report.add_notes(data.notes);
        report.add_notes(result.notes);
        const std::map<std::string, std::size_t> counts = label_counts(data);
        const std::optional<std::size_t> number = parse_index(counts.begin()->first);
        if (counts.size() < labels.size() && data_.class_names.empty() && number && !result.flag &&
            *number < labels.size() && labels_go_by_order(data, labels) && !parse_index(labels.front().substr(0, 1)))
            report.notes.push_back(fmt::format("The data has fewer classes than the model. Its numbers were taken as "
                                               "indices into: {}. --labels can change that.",
                                               excerpt(fmt::format("{}", fmt::join(labels, ", ")), 200)));
        if (model->info().multi_label && !result.flag)
            report.notes.emplace_back(
                "The model is multi-label. A row counts as right if its label is the most probable one.");
        report.json["label_counts"] = counts;
        report.json["accuracy"] = result.accuracy();
        report.json["labels"] = labels;
        report.json["confusion"] = result.confusion;
        report.json["truncated_rows"] = result.truncated_rows;
        return report;
    }

private:
    std::string path_;
    DataOptions data_;
    bool screen_ = false;
    ModelOptions model_ = ModelOptions::for_prediction();
};

} // namespace

std::unique_ptr<Command> evaluate_command() {
    return std::make_unique<Evaluate>();
}

} // namespace faultline::cli
