#include "core/audit/scan.h"
#include "app/commands/commands.h"
#include "app/commands/data_options.h"
#include "app/commands/figure_output.h"
#include "app/commands/journal_options.h"
#include "app/commands/scan_output.h"
#include "app/commands/shared_options.h"
#include "app/commands/typo_options.h"
#include "core/audit/gate.h"
#include "core/audit/outside_model.h"
#include "core/audit/scan_json.h"
#include "core/base/error.h"
#include "core/models/text_fit.h"
#include "ui/figures/audit/audit_scene.h"

#include <fmt/ranges.h>

namespace faultline::cli {
namespace {

class Scan final : public Command {
public:
    Scan() : Command("scan", "Audit how easily typos flip a text, or the rows of a data file") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            {"TEXT", &text_, "The text"},
            {"--data", &data_path_, "Scan the rows of this file or folder instead"},
            {"--limit", &limit_, "Scan the first N rows; 0 for all"},
            {"--sample", &sample_, "Scan a seeded, balanced sample of N rows"},
            Option{"--search", &search_, "By default guided for --data with no --words, and else exhaustive"}.one_of(
                {"guided", "exhaustive"}),
            {"--words", &words_, "Try every typo of the N most important words, 0 for all, and a few of the others"},
            {"--check", &checked_rows_,
             "Search N rows whole in which the guided search found no flip, and count its misses"},
            Option{"--fail-above", &fail_above_, "Exit with 3 unless the flip rate is shown to be at most this share"}
                .within(0, 1),
            Option{"--fail-on", &fail_on_, "Which rate --fail-above holds; by default the worst case"}.one_of(
                {"worst-case", "random"}),
            Option{"--min-accuracy", &min_accuracy_,
                   "Exit with 3 if a smaller share of the rows is right before any typo"}
                .within(0, 1),
            {"--worst", &listed_, "How many of the worst typos to list"},
            Option{"--export", &export_path_, "Write the worst typos to this CSV file, as training data"}.to_write(),
            {"--figure", &figure_path_, "Draw the rates to this file"},
            Option{"--export-variants", &variants_path_,
                   "Only write the texts to this CSV file, for another program to classify"}
                .to_write(),
            {"--predictions", &predictions_path_, "Take that program's answers from this table, not from a model"}};
        declare_precision(options, precision_);
        journal_.declare(options);
        typos_.declare(options);
        data_.declare(options);
        model_.declare(options);
        figure_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        check_usage();
        const LabelledData data = read_rows(context);
        if (min_accuracy_ && !data.has_labels)
            throw InputError("--min-accuracy needs --data with labels.");
        const bool is_outside = !predictions_path_.empty();
        ScanOptions options{typos_.survey(model_.max_tokens),
                            words_.value_or(0),
                            context.seed,
                            is_guided(),
                            named<Precision>(precision_names, precision_),
                            checked_rows_};
        if (!variants_path_.empty())
            return export_variants(data, options, context);
        const auto [model, import_notes] =
            is_outside ? read_predictions(predictions_path_, typo_variants(data, options.survey.rules, context.task),
                                          data_.class_names)
                       : ImportedModel{model_.load(context), {}};
        if (is_outside)
            require_matching_classes(data, model->info(), data_.class_names);
        RowJournal journal = open_journal(options, model->info(), data, context);
        const auto audit = std::make_shared<Audit>(
            data_path_.empty() ? scan_text(*model, text_, options, context.task)
                               : scan_data(*model, data, data_.class_names, options, context.task, {&journal}));
        if (journal.request().shard)
            return journal_.report_shard(journal);
        require_rates(*audit);
        // A file with fewer rows than were asked for has been read whole.
        const bool is_of_sample =
            limit_ + sample_ > 0 && data.rows.size() + data.left_out_lines.size() >= limit_ + sample_;
        const GateLimits limits{fail_above_, fail_on_ == "random", min_accuracy_, is_of_sample && !data_path_.empty()};
        const std::vector<GateCheck> checks = run_gate(*model, *audit, limits, context.task, &journal);
        Report report{{{"model", model->info().name}},
                      fmt::format("Model: {}\n", ModelChoice(model->info().name, model->info().use).title())};
        note_resumed(report, journal);
        report.add_notes(import_notes);
        report.add_notes(audit->all_notes());
        if (data_path_.empty()) {
            describe_words(audit->texts.front(), report);
            note_truncation(report, "The text", model->tokenize(text_, model_.max_tokens));
        } else {
            describe_rows(*audit, limits, report);
            note_missing_labels(report, data);
        }
        if (is_outside)
            report.notes.push_back(fmt::format("The predictions have these classes: {}.",
                                               excerpt(fmt::format("{}", fmt::join(model->info().labels, ", ")), 200)));
        describe_rates(*audit, report);
        list_worst(*audit, listed_, report);
        if (!export_path_.empty()) {
            write_file(export_path_, audit->training_csv());
            report.text += fmt::format("Wrote {} typos to {}: {}.\n", audit->worst().size(), export_path_,
                                       audit->options.is_guided ? "those that the guided search met. --words finds more"
                                                                : "up to three for each word that flips");
        }
        describe_verdict(checks, limits, report);
        if (!figure_path_.empty())
            figure_.write_after(report, figure_path_,
                                [audit] { return ui::makeFigure("audit", ui::AuditScene{audit}); });
        return report;
    }

private:
    [[nodiscard]] bool has_no_model() const { return !predictions_path_.empty() || !variants_path_.empty(); }
    [[nodiscard]] bool is_guided() const {
        return search_.empty() ? !data_path_.empty() && !words_ && !has_no_model() : search_ == "guided";
    }

    /// It settles what the options leave open.
    [[nodiscard]] RowJournal open_journal(ScanOptions& options, const ModelInfo& model, const LabelledData& data,
                                          const Context& context) const {
        options.precision = journal_.precision(options.precision, model, Json::json_pointer("/precision"));
        TypoRules& rules = options.survey.rules;
        if (const Json earlier = journal_.earlier(Json::json_pointer("/rules/alphabet"));
            earlier.is_string() && typos_.alphabet.empty() && rules.letters == TypoLetters::alphabet)
            rules.alphabet = earlier;
        const auto identity = [](Json work) {
            work.erase("precision");
            if (work.contains("rules"))
                work["rules"] = work["rules"].get<TypoRules>();
            return work;
        };
        return journal_.open({{"command", "scan"},
                              {"rules", rules},
                              {"flip", options.survey.rule},
                              {"words", options.whole_words},
                              {"guided", options.is_guided},
                              {"precision", name_of(options.precision, precision_names)},
                              {"labels", data_.class_names}},
                             {.identity = identity}, model_, data, context);
    }

    void check_search() const {
        if (is_guided() && words_)
            throw InputError("The guided search looks at all words, so it takes no --words.");
        if (checked_rows_ > 0 && (!is_guided() || data_path_.empty()))
            throw InputError("--check is for the guided search of --data.");
        if (has_no_model() && (is_guided() || journal_.is_wanted() || (precision_ != "auto" && precision_ != "f32")))
            throw InputError("--export-variants and --predictions run no model, so they take no guided search, journal "
                             "or precision.");
        const bool writes_files = !export_path_.empty() || !figure_path_.empty();
        journal_.check(data_path_, {data_path_, export_path_, figure_path_},
                       writes_files || fail_above_ || min_accuracy_ || checked_rows_ > 0);
    }

    void check_usage() const {
        check_search();
        figure_.check(figure_path_);
        for (const std::string& output : {export_path_, variants_path_})
            refuse_overwriting(output, {data_path_, predictions_path_});
        data_.require_data(data_path_);
        if (text_.empty() == data_path_.empty())
            throw InputError("Give either a text or --data.");
        if (limit_ > 0 && sample_ > 0)
            throw InputError("Give either --limit or --sample.");
        if (data_path_.empty() && limit_ + sample_ > 0)
            throw InputError("--limit and --sample need --data.");
        if (!fail_on_.empty() && !fail_above_)
            throw InputError("--fail-on needs --fail-above.");
        if (!variants_path_.empty() && (!predictions_path_.empty() || fail_above_ || min_accuracy_))
            throw InputError(
                "--export-variants only writes the texts, so it goes with neither --predictions nor a limit.");
        if (has_no_model())
            model_.refuse_use(variants_path_.empty() ? "--predictions" : "--export-variants");
        if (!predictions_path_.empty() && words_.value_or(0) > 0)
            throw InputError("--words does not go with --predictions, which cover every word.");
    }

    [[nodiscard]] Report export_variants(LabelledData data, const ScanOptions& options, const Context& context) const {
        if (!data_path_.empty())
            leave_out_unsearchable(data, nullptr, 0);
        const std::vector<std::string> variants = typo_variants(data, options.survey.rules, context.task);
        write_variants(variants_path_, variants);
        Report report{{{"file", variants_path_}, {"variants", variants.size()}},
                      fmt::format("Wrote {} texts to {}. Add a column \"prediction\" beside the others, and scan again "
                                  "with the same options and --predictions.\n",
                                  variants.size(), variants_path_)};
        report.add_notes(data.notes);
        if (words_.value_or(0) > 0)
            report.notes.emplace_back("Ranking words takes the model, so the variants cover every word despite "
                                      "--words. --sample and --letters keyboard make fewer.");
        return report;
    }

    [[nodiscard]] LabelledData read_rows(const Context& context) const {
        if (data_path_.empty())
            return {"", {{1, text_, ""}}, false};
        return read_texts(data_path_, data_.columns, {limit_, sample_, context.seed, true}, context.task);
    }

    /// With a limit on a data file, having nothing to rate is a verdict and no error.
    void require_rates(const Audit& audit) const {
        if (audit.rates().count == 0 && audit.already_wrong() == 0 &&
            (audit.of_one_text || !(fail_above_ || min_accuracy_)))
            throw InputError("There is nothing to rate: no word has a typo of this kind.");
    }

    std::string text_;
    std::string data_path_;
    std::size_t limit_ = 0;
    std::size_t sample_ = 0;
    std::string search_;
    std::optional<std::size_t> words_;
    std::size_t checked_rows_ = 0;
    std::string precision_ = "auto";
    std::optional<double> fail_above_;
    std::optional<double> min_accuracy_;
    std::string fail_on_;
    std::size_t listed_ = 10;
    std::string export_path_;
    std::string figure_path_;
    std::string variants_path_;
    std::string predictions_path_;
    JournalOptions journal_;
    TypoOptions typos_;
    DataOptions data_;
    ModelOptions model_ = ModelOptions::for_prediction();
    FigureOptions figure_;
};

} // namespace

std::unique_ptr<Command> scan_command() {
    return std::make_unique<Scan>();
}

} // namespace faultline::cli
