#include "app/commands/commands.h"
#include "app/commands/data_options.h"
#include "app/commands/shared_options.h"
#include "core/models/evaluation.h"
#include "core/stats/estimate_json.h"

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
        const Estimate accuracy = wilson_share(result.correct, result.rows);
        if (result.inconclusive)
            report.text = fmt::format("Inconclusive: {}\n", result.inconclusive->english());
        report.text +=
            fmt::format("Accuracy {:.2f}%: {} of {} rows (95% interval {:.1f} to {:.1f}%)\n", 100 * accuracy.value,
                        result.correct, result.rows, 100 * accuracy.low, 100 * accuracy.high);
        for (std::size_t label = 0; label < labels.size(); ++label) {
            const std::vector<std::size_t>& answers = result.confusion[label];
            const std::size_t count = std::accumulate(answers.begin(), answers.end(), std::size_t{0});
            if (count > 0)
                report.text += fmt::format("  {}: {} of {}\n", labels[label], answers[label], count);
        }
        report.add_notes(data.notes);
        report.add_notes(result.notes);

        report.add_note(result.inconclusive);
        if (model->info().multi_label && !result.flag)
            report.notes.emplace_back(
                "The model is multi-label. A row counts as right if its label is the most probable one.");
        report.json["label_counts"] = label_counts(data);
        report.json["accuracy"] = result.accuracy();
        report.json["accuracy_interval"] = interval_json(accuracy);
        report.json["inconclusive"] = reason_json(result.inconclusive);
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
