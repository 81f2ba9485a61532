#include "app/commands/attack_options.h"
#include "app/commands/commands.h"
#include "app/commands/data_options.h"
#include "app/commands/figure_output.h"
#include "app/commands/shared_options.h"
#include "core/attack/attack.h"
#include "core/base/parallel.h"
#include "core/models/label_reading.h"
#include "core/models/loading/model_digest.h"
#include "core/models/text_fit.h"
#include "core/models/two_classes.h"
#include "ui/figures/study/detection_scene.h"

namespace faultline::cli {
namespace {

class SensitivityCommand final : public Command {
public:
    SensitivityCommand()
        : Command("sensitivity", "Measure how easily a text's topology moves, and whether that tells anything") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            {"TEXT", &text_, "The text"},
            {"--calibration", &calibration_path_,
             "Give the text's percentile and corrected probabilities by this file"},
            {"--data", &data_path_, "Attack these rows, fit a calibration on half of them, and judge it on the rest"},
            {"--limit", &limit_, "Use the first N rows; 0 for all"},
            {"--sample", &sample_, "Use a seeded, balanced sample of N rows"},
            Option{"--out", &out_, "Write the calibration to this file"}.to_write(),
            {"--figure", &figure_path_, "Draw the ROC curves to this .svg, .pdf or .png file"}};
        data_.declare(options);
        attack_.declare(options);
        model_.declare(options);
        space_.declare(options);
        metric_.declare(options);
        figure_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        check_usage();
        ProbeSettings settings{model_.max_tokens, space_.topology(), context.seed};
        settings.topology.order = metric_.order;
        settings.topology.ground = metric_.ground_or(Ground::l2);
        const auto model = model_.load(context);
        Encoder::of(*model);
        return data_path_.empty() ? measure_text(model, settings, context) : calibrate(model, settings, context);
    }

private:
    using Model = std::shared_ptr<const Classifier>;

    void check_usage() const {
        if (text_.empty() == data_path_.empty())
            throw InputError("Give either a text or --data.");
        if (limit_ > 0 && sample_ > 0)
            throw InputError("Give either --limit or --sample.");
        if (data_path_.empty() &&
            (!out_.empty() || !figure_path_.empty() || limit_ + sample_ > 0 || attack_.is_any_given()))
            throw InputError("--out, --figure, --limit, --sample and the attack's options need --data.");
        if (!data_path_.empty() && !calibration_path_.empty())
            throw InputError("--calibration is for a text. With --data, --out writes one.");
        data_.require_data(data_path_);
        refuse_overwriting(out_, {data_path_, attack_.given.synonyms});
        figure_.check(figure_path_);
    }

    [[nodiscard]] std::string digest(const Context& context) const {
        return model_digest(find_model_folder(model_.name), context.task);
    }

    /// The file's settings hold, and any that were given must be the same.
    [[nodiscard]] CalibrationFile read_calibration(const ProbeSettings& given, const Context& context) const {
        CalibrationFile file = CalibrationFile::read(calibration_path_);
        if (file.model_digest != digest(context) || file.model.use != model_.use.use())
            throw InputError("{} was made for another model, {}.", calibration_path_, file.model.title());
        const auto agrees = [&](auto member) {
            return given.*member == ProbeSettings{}.*member || given.*member == file.settings.*member;
        };
        if (!agrees(&ProbeSettings::max_tokens) || !agrees(&ProbeSettings::topology) || !agrees(&ProbeSettings::seed))
            throw InputError("{} was made with another token limit, seed or topology option. Leave those out.",
                             calibration_path_);
        return file;
    }

    [[nodiscard]] Report measure_text(const Model& model, ProbeSettings settings, const Context& context) const {
        std::optional<CalibrationFile> file;
        if (!calibration_path_.empty())
            settings = file.emplace(read_calibration(settings, context)).settings;
        const std::optional<Sensitivity> found =
            measure_sensitivity(Encoder::of(*model), text_, settings, context.task);
        if (!found)
            throw InputError(
                "The English thesaurus has no synonym for any word of this text, so nothing can be replaced.");
        const std::vector<std::string> labels = with_classes(model)->info().labels;
        Report report{{{"model", model->info().name}, {"labels", labels}}};
        report.json.update(nlohmann::ordered_json(Json(*found)));
        report.text = fmt::format("Sensitivity {:.5f}, L1 distance {:.4f}, change in confidence {:.4f}\n{} {:.1f}%\n",
                                  found->wasserstein, found->l1, found->confidence_change, labels[found->top],
                                  100 * found->probabilities[found->top]);
        note_truncation(report, "The text", model->tokenize(text_, settings.max_tokens));
        if (!file) {
            report.notes.emplace_back(
                "What is usual depends on the model and the length. --calibration says where this text stands.");
            return report;
        }
        const double percentile = file->calibration.percentile(*found);
        const std::vector<double> corrected = file->calibration.corrected(*found);
        report.json.update({{"percentile", percentile}, {"corrected_probabilities", corrected}});
        report.text +=
            fmt::format("It moves more than {:.0f}% of the calibration's texts, for its length.\n", 100 * percentile);
        if (file->calibration.strength > 0)
            report.text += fmt::format("Corrected: {} {:.1f}%\n", labels[found->top], 100 * corrected[found->top]);
        else
            report.text +=
                file->was_tested
                    ? "The confidence stands, since no correction beat it on held-out rows.\n"
                    : "The confidence stands, since this file's correction was never held against it. Fit it again.\n";
        return report;
    }

    [[nodiscard]] Report calibrate(const Model& model, const ProbeSettings& settings, const Context& context) const {
        LabelledData data = read_texts(data_path_, data_.columns, {limit_, sample_, context.seed, true}, context.task);
        const Model attacked = with_classes(model);
        leave_out_unsearchable(data, attacked.get(), settings.max_tokens);
        const LabelReading labels = read_classes(data, attacked->info(), data_.class_names);
        const AttackTools tools = AttackTools::load(attack_.settings(), context.task);
        std::vector<ProbedRow> rows(data.rows.size());
        std::vector<AttackRecord> records(rows.size());
        const auto probe = [&](std::size_t row) {
            const Task quiet = context.task.quiet();
            records[row] =
                run_attack(*attacked, tools, {data.rows[row].text, labels.truths[row], settings.max_tokens}, quiet)
                    .record();
            rows[row] = probe_row(Encoder::of(*model), records[row], settings, quiet);
        };
        parallel_for(rows.size(), probe, context.task, Message("Measuring sensitivity"));
        AttackTally tally(tools.settings, {data.left_out_lines.size(), labels.doubt});
        for (const AttackRecord& record : records)
            tally.add(record);
        const Detection detection = judge_signals(rows, tally, context.seed, context.task);
        if (detection.results.empty() && !detection.inconclusive)
            throw InputError(detection.verdict());
        if (!out_.empty() && !detection.inconclusive)
            CalibrationFile{detection.calibration, {model_.name, model_.use.use()}, digest(context), settings}.write(
                out_);

        Report report{{{"model", model->info().name}, {"recipe", tools.settings.recipe}, {"rows", rows.size()}}};
        report.json.update(detection.to_json());
        if (detection.inconclusive) {
            report.text = detection.verdict().english() + "\nSo nothing is fitted, drawn or written.\n";
            report.add_note(detection.inconclusive);
        } else {
            report.text = detection.table().plain() + detection.table().caption.english() + '\n';
        }
        report.json["meaning_unchecked"] = tally.is_meaning_unchecked();
        if (tally.is_meaning_unchecked())
            report.text += "The attacked texts are flips whose meaning was not checked.\n";
        report.add_notes(data.notes);
        report.add_notes(labels.notes);
        note_missing_labels(report, data);
        if (detection.left_out > 0)
            report.notes.push_back(fmt::format("Rows left out because no word has a synonym: {}.", detection.left_out));
        if (!figure_path_.empty() && !detection.inconclusive)
            figure_.write_after(report, figure_path_, [this, detection] {
                return ui::makeFigure(
                    "roc", ui::DetectionScene{{{model_.name, detection}}, Path(data_path_).filename().string()});
            });
        return report;
    }

    std::string text_;
    std::string calibration_path_;
    std::string data_path_;
    std::size_t limit_ = 0;
    std::size_t sample_ = 0;
    std::string out_;
    std::string figure_path_;
    DataOptions data_;
    AttackOptions attack_;
    ModelOptions model_ = ModelOptions::for_attention();
    SpaceOptions space_;
    MetricOptions metric_;
    FigureOptions figure_;
};

} // namespace

std::unique_ptr<Command> sensitivity_command() {
    return std::make_unique<SensitivityCommand>();
}

} // namespace faultline::cli
