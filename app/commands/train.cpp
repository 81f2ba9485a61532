#include "app/commands/commands.h"
#include "app/commands/data_options.h"

#include "app/commands/attack_options.h"
#include "app/commands/shared_options.h"
#include "core/base/error.h"
#include "core/hardening/hardening.h"
#include "core/io/json_file.h"
#include "core/models/bilstm/bilstm_config.h"
#include "core/models/loading/model_files.h"
#include "core/models/loading/model_source.h"
#include "core/models/training/training.h"
#include "core/stats/estimate_json.h"

namespace faultline::cli {
namespace {

class Train final : public Command {
public:
    Train() : Command("train", "Train a classifier from scratch, or fine-tune an encoder") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            Option{"--architecture", &architecture_, "What to train from scratch"}.one_of({"bilstm", "encoder"}),
            {"--base", &base_, "The model to fine-tune: a folder, a hub name or a built-in one"},
            Option{"--data", &data_, "A table of texts and labels"}.required(),
            {"--labels", &options_.labels, "The classes' names in order, separated by commas"},
            {"--limit", &options_.row_limit, "Use a seeded sample of this many rows; 0 for all"},
            {"--extra-data", &extra_data_, "A second table to learn from, none of which is held out"},
            {"--extra-rows", &options_.extra_rows, "Rows of it in each epoch; 0 for all"},
            Option{"--held-out", &options_.held_out_share, "Share of the texts that choose the epoch"}.within(0, 0.5),
            Option{"--out", &output_, "A new folder for the model"}.to_write_into(),
            {"--resume", &options_.resume, "Carry on with the unfinished run in that folder"},
            Option{"--checkpoint-seconds", &options_.checkpoint_seconds, "Time between saves"}.within(0, 1e6),
            Option{"--epochs", &epochs_, "Passes over the data"}.within(1, 1e4),
            Option{"--batch-size", &batch_size_, "Rows in each step"}.within(1, 1e5),
            Option{"--learning-rate", &learning_rate_, "AdamW's peak rate"}.within(0, 1),
            Option{"--dropout", &dropout_, "Share of activations dropped"}.within(0, 0.9),
            Option{"--token-dropout", &token_dropout_, "Share of an encoder's tokens masked"}.within(0, 0.9),
            Option{"--weight-decay", &weight_decay_, "AdamW's decay"}.within(0, 1),
            Option{"--max-tokens", &options_.max_tokens, "An encoder sees this many of each text"}.within(3, 4096),
            {"--freeze-layers", &options_.frozen_layers, "Keep the base's embeddings and this many layers"},
            Option{"--layers", &options_.shape.layers, "Of a new encoder"}.within(1, 48),
            Option{"--heads", &options_.shape.heads, "Of a new encoder"}.within(1, 64),
            Option{"--hidden-size", &options_.shape.hidden_size, "Of a new encoder"}.within(1, 4096),
            Option{"--intermediate-size", &options_.shape.intermediate_size, "Of a new encoder"}.within(1, 16384),
            Option{"--vocabulary-size", &options_.shape.vocabulary_size, "Of a new encoder"}.within(1, 5e5),
            {"--device", &options_.device, "cpu, cuda or cuda:N"},
            {"--augment-rows", &hardening_.rows, "Training rows to attack for those; 0 for all"},
            {"--test-data", &test_data_, "With --augment: the rows to measure on, in place of the held-out ones"},
        };
        attack_.declare_recipe(options, "--augment",
                               "Harden the model: also train on the texts with which this recipe fools it");
        attack_.declare_details(options);
        declare_columns(options, options_.columns);
        return options;
    }

    Report run(const Context& context) override {
        complete_options(context);
        const std::optional<HardeningReport> hardened =
            attack_.given.recipe.empty() ? std::nullopt : std::optional(harden(options_, hardening_, context.task));
        const TrainingReport result = hardened ? hardened->training : train(options_, context.task);

        Report report{{{"folder", output_},
                       {"training_rows", result.training_rows},
                       {"held_out_rows", result.held_out_rows},
                       {"best_epoch", result.best_epoch},
                       {"held_out_accuracy", result.epochs[result.best_epoch - 1].held_out_accuracy}}};
        report.text = fmt::format("Trained on {} rows, with {} held out.\nEpoch    Loss  Held-out accuracy\n",
                                  result.training_rows, result.held_out_rows);
        for (std::size_t index = 0; index < result.epochs.size(); ++index) {
            const EpochResult& epoch = result.epochs[index];
            report.json["epochs"].push_back({{"loss", epoch.loss}, {"held_out_accuracy", epoch.held_out_accuracy}});
            report.text +=
                fmt::format("{:5}  {:6.4f}  {:16.1f}%\n", index + 1, epoch.loss, 100 * epoch.held_out_accuracy);
        }
        report.text += fmt::format("Wrote epoch {} to {}.\n", result.best_epoch, output_);
        if (hardened)
            describe(*hardened, report);
        return report;
    }

private:
    void describe(const HardeningReport& result, Report& report) const {
        report.json.update({{"examples", result.examples},
                            {"test_rows", result.test_rows},
                            {"unattackable", result.unattackable},
                            {"inconclusive", reason_json(result.inconclusive)},
                            {"plain_folder", result.plain_folder.string()},
                            {"meaning_unchecked", hardening_.attack.leaves_meaning_unchecked()}});
        report.text +=
            fmt::format("It learnt from {} of the attack's texts. On {} other rows, in percent, with 95% intervals:\n"
                        "                        Accuracy               Under a fresh attack\n",
                        result.examples, result.test_rows);
        const auto shown = [](const Estimate& each) {
            return std::isnan(each.value)
                       ? "    -"
                       : fmt::format("{:5.1f} ({:.1f} to {:.1f})", 100 * each.value, 100 * each.low, 100 * each.high);
        };
        for (const auto& [key, title, each] : {std::tuple("before", "before", result.before),
                                               {"plain", "plain fine-tuning", result.plain},
                                               {"after", "hardened", result.after},
                                               {"change", "hardened less before", result.change},
                                               {"gain_over_plain", "hardened less plain", result.gain_over_plain}}) {
            report.json[key] = {{"accuracy", each.accuracy.value},
                                {"accuracy_under_attack", each.under_attack.value},
                                {"accuracy_interval", interval_json(each.accuracy)},
                                {"accuracy_under_attack_interval", interval_json(each.under_attack)}};
            report.text += fmt::format("{:22}  {:21}  {}\n", title, shown(each.accuracy), shown(each.under_attack));
        }
        report.text += fmt::format("Plain fine-tuning is the same training without the attack's texts, and is in {}.\n",
                                   result.plain_folder.string());
        if (result.unattackable > 0)
            report.text += fmt::format("Rows with nothing to change, which count only for the accuracy: {}.\n",
                                       result.unattackable);
        if (hardening_.attack.leaves_meaning_unchecked())
            report.text += "The attack's successes are flips whose meaning was not checked.\n";
        if (result.inconclusive)
            report.text += fmt::format("Inconclusive: {}\n", result.inconclusive->english());
    }

    /// A BiLSTM needs a far higher rate than a pretrained transformer.
    [[nodiscard]] Hyperparameters usual_hyperparameters() const {
        const Path config = options_.base / "config.json";
        if (base_.empty() || !std::filesystem::exists(config) ||
            read_json_object(config).value("model_type", Json()) != bilstm_model_type)
            return Hyperparameters::defaults(options_.kind);
        Hyperparameters usual = Hyperparameters::defaults(TrainingKind::bilstm);
        usual.epochs = 2;
        usual.learning_rate = 3e-3;
        return usual;
    }

    void complete_options(const Context& context) {
        if (architecture_.empty() == base_.empty())
            throw InputError("Give either --architecture, to train from scratch, or --base, to fine-tune.");
        if (base_.empty() && options_.frozen_layers > 0)
            throw InputError("--freeze-layers needs --base: a new model has nothing to keep.");
        if (attack_.given.recipe.empty() &&
            (!test_data_.empty() || hardening_.rows != HardeningOptions{}.rows || attack_.is_any_given()))
            throw InputError("The attack's options, --augment-rows and --test-data need --augment.");

        hardening_.attack = attack_.settings();
        hardening_.test_data = test_data_;
        options_.kind = architecture_ == "bilstm" ? TrainingKind::bilstm : TrainingKind::encoder;
        if (!base_.empty()) {
            options_.kind = TrainingKind::fine_tune;
            options_.base = find_model_folder(base_, Download::if_missing, context.task);
            static_cast<void>(ModelFiles::in(options_.base, Download::if_missing, context.task)); // Fetches any base.
        }
        options_.data = data_;
        options_.extra_data = extra_data_;
        options_.output = output_;
        options_.seed = context.seed;
        const Hyperparameters usual = usual_hyperparameters();
        options_.hyper = {epochs_.value_or(usual.epochs),
                          batch_size_.value_or(usual.batch_size),
                          learning_rate_.value_or(usual.learning_rate),
                          dropout_.value_or(usual.dropout),
                          token_dropout_.value_or(usual.token_dropout),
                          weight_decay_.value_or(usual.weight_decay)};
    }

    TrainingOptions options_;

    AttackOptions attack_;
    HardeningOptions hardening_;
    std::string test_data_;
    std::string architecture_;
    std::string base_;
    std::string data_;
    std::string extra_data_;
    std::string output_ = "trained-model";
    std::optional<std::size_t> epochs_;
    std::optional<std::size_t> batch_size_;
    std::optional<double> learning_rate_;
    std::optional<double> dropout_;
    std::optional<double> token_dropout_;
    std::optional<double> weight_decay_;
};

} // namespace

std::unique_ptr<Command> train_command() {
    return std::make_unique<Train>();
}

} // namespace faultline::cli
