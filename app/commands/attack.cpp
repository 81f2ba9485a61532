#include "core/attack/attack.h"
#include "app/commands/attack_options.h"
#include "app/commands/commands.h"
#include "app/commands/data_options.h"
#include "app/commands/figure_output.h"
#include "app/commands/journal_options.h"
#include "app/commands/shared_options.h"
#include "core/attack/attack_log.h"
#include "core/attack/disguises.h"
#include "core/attack/recipe_table.h"
#include "core/attack/removed_attacks.h"
#include "core/audit/scan_json.h"
#include "core/base/error.h"
#include "core/models/label_reading.h"
#include "core/models/text_fit.h"
#include "core/models/two_classes.h"
#include "core/study/settings_json.h"
#include "core/study/study_folder.h"
#include "core/study/study_rows.h"
#include "core/text/sentence_pair.h"
#include "ui/figures/attack/attack_scene.h"

namespace faultline::cli {
namespace {

class AttackCommand final : public Command {
public:
    AttackCommand() : Command("attack", "Attack a text, or the rows of a data file") { attack_.precision = "auto"; }

    std::vector<Option> options() override {
        std::vector<Option> options{
            {"TEXT", &text_, "The text"},
            {"--label", &label_, "Its true class; by default the model's own prediction"},
            {"--data", &data_path_, "Attack the rows of this file or folder instead"},
            {"--limit", &limit_, "Attack the first N rows; 0 for all"},
            {"--sample", &sample_, "Attack a seeded, balanced sample of N rows"},
            Option{"--out", &out_, "Write a CSV log with TextAttack's columns"}.to_write(),
            {"--figure", &figure_path_, "Draw the search, or for the disguise recipe each kind's success"}};
        data_.declare(options);
        attack_.declare(options);
        declare_precision(options, attack_.precision);
        journal_.declare(options);
        model_.declare(options);
        figure_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        check_usage();
        const AttackSettings settings = attack_.settings(journals_settings());
        if (!figure_path_.empty() && !data_path_.empty() && settings.recipe != "disguise")
            throw InputError("With --data, only the disguise recipe has a figure.");
        LabelledData data{"--label", {{1, text_, label_}}, !label_.empty()};
        if (!data_path_.empty())
            data = read_texts(data_path_, data_.columns, {limit_, sample_, context.seed, true}, context.task);
        const auto model = with_classes(model_.load(context));
        if (!data_path_.empty())
            leave_out_unsearchable(data, model.get(), model_.max_tokens);
        const LabelReading labels = read_classes(data, model->info(), data_.class_names);
        const AttackTools tools = AttackTools::load(with_precision(settings, model->info()), context.task);
        const AttackProvenance provenance{ModelChoice(model_.name, model_.use.use()).title(),
                                          tools.describe_synonyms().english(), tools.describe_constraints().english(),
                                          tools.settings.recipe, tools.settings.judge};
        Report report{{{"model", provenance.model},
                       {"synonyms", provenance.synonyms},
                       {"constraints", provenance.constraints},
                       {"recipe", provenance.recipe},
                       {"precision", name_of(tools.settings.precision, precision_names)}},
                      fmt::format("Model: {}\n", provenance.model)};
        RowJournal journal = open_journal(tools, data, context);
        ui::AttackScene scene;
        std::vector<std::optional<AttackRecord>> records(data.rows.size());
        std::vector<Prediction> originals(data.rows.size());
        const auto attack_row = [&](std::size_t row, const std::function<void(double)>& advance) {
            const Attack attack =
                run_attack(*model, tools, {data.rows[row].text, labels.truths[row], model_.max_tokens},
                           context.task.quiet(), [&](const Attack& partial) { advance(share_searched(partial)); });
            records[row] = attack.record();
            originals[row] = attack.original;
            if (data_path_.empty())
                scene = {
                    std::make_shared<const AttackRun>(AttackRun{attack, model->info(), tools.describe_synonyms(),
                                                                tools.describe_constraints(), tools.settings.recipe}),
                    attack.steps.size()};
        };
        const auto save = [&](std::size_t row) {
            return Json{{"record", *records[row]}, {"original", originals[row]}};
        };
        const auto restore = [&](std::size_t row, const Json& saved) {
            records[row] = saved.at("record").get<AttackRecord>();
            saved.at("original").get_to(originals[row]);
        };
        try {
            journal.run_all(records.size(), {attack_row, save, restore}, context.task, Message("Attacking"));
        } catch (const Cancelled&) {
            if (!out_.empty() && !std::filesystem::exists(out_)) // Part of a run should not replace a whole one.
                write_log(records, provenance);
            throw;
        }
        if (journal.request().shard)
            return journal_.report_shard(journal);
        write_log(records, provenance);
        note_resumed(report, journal);
        if (data_path_.empty()) {
            describe(*scene.run, tools.settings, *model, report);
        } else {
            scene.tally = {summarize(data, labels, records, tools.settings, report),
                           {model->info().name, model->info().use}};
            if (scene.tally->first.total() == records.size())
                note_on_rows(data, labels, originals, model->info(), report);
            else
                report.notes.push_back(
                    fmt::format("The journal has only {} of {} rows, and the rest cannot be attacked. {}",
                                scene.tally->first.total(), records.size(), why_removed(settings).value().english()));
        }
        report.add_note(note_on_language(model->info(), first_texts(data)));
        describe_tools(tools, data, report);
        if (!figure_path_.empty())
            draw(scene, report);
        return report;
    }

private:
    [[nodiscard]] AttackSettings with_precision(AttackSettings settings, const ModelInfo& model) const {
        // The figure of a search shows every candidate's score, so it cannot be screened.
        if (!figure_path_.empty() && data_path_.empty()) {
            if (settings.precision != Precision::screening && settings.precision != Precision::exact)
                throw InputError("The figure shows every candidate's score, so it needs --precision f32 or auto.");
            settings.precision = Precision::exact;
        }
        settings.precision = journal_.precision(settings.precision, model, Json::json_pointer("/attack/precision"));
        return settings;
    }

    [[nodiscard]] std::optional<AttackSettings> journals_settings() const {
        const Json earlier = journal_.earlier(Json::json_pointer("/attack"));
        if (earlier.is_null())
            return std::nullopt;
        auto settings = interpret_json(journal_.path, [&] { return earlier.get<AttackSettings>(); });
        // A journal knows its thesaurus only by its digest, so a user's own file has to be named again.
        const std::string digest = std::exchange(settings.synonyms, AttackSettings{}.synonyms);
        if (digest == removed_thesaurus()->digest())
            settings.synonyms = removed_synonyms;
        for (const std::string& name : {std::string(plain_synonyms), std::string(wide_synonyms)})
            if (digest == load_synonyms(name)->digest())
                settings.synonyms = name;
        return settings;
    }

    [[nodiscard]] RowJournal open_journal(const AttackTools& tools, const LabelledData& data,
                                          const Context& context) const {
        if (!journal_.is_wanted())
            return {};
        Json settings = tools.settings;
        settings["synonyms"] = tools.synonyms->digest();
        const auto identity = [](Json work) {
            if (work.contains("attack"))
                (work["attack"] = work["attack"].get<AttackSettings>()).erase("precision");
            return work;
        };
        return journal_.open({{"command", "attack"},
                              {"attack", settings},
                              {"helpers", helpers_digest(tools, context.task)},
                              {"labels", data_.class_names}},
                             {.only_restores = why_removed(tools.settings).has_value(), .identity = identity}, model_,
                             data, context);
    }

    void write_log(std::span<const std::optional<AttackRecord>> records, const AttackProvenance& provenance) const {
        if (out_.empty())
            return;
        AtomicFile log(out_);
        log.write(attack_log_header());
        for (const std::optional<AttackRecord>& record : records)
            log.write(record ? attack_log_row(*record, provenance) : "");
        log.commit();
    }

    /// The ranking counts as one step.
    static double share_searched(const Attack& attack) {
        return static_cast<double>(attack.steps.size() + 1) / static_cast<double>(attack.importance.size() + 2);
    }

    void check_usage() const {
        journal_.check(data_path_, {data_path_, out_, figure_path_}, !out_.empty() || !figure_path_.empty());
        if (text_.empty() == data_path_.empty())
            throw InputError("Give either a text or --data.");
        if (limit_ > 0 && sample_ > 0)
            throw InputError("Give either --limit or --sample.");
        if (data_path_.empty() && limit_ + sample_ > 0)
            throw InputError("--limit and --sample need --data.");
        data_.require_data(data_path_);
        refuse_overwriting(out_, {data_path_, attack_.given.synonyms});
        figure_.check(figure_path_);
    }

    void draw(const ui::AttackScene& scene, Report& report) const {
        if (scene.tally && scene.tally->first.inconclusive()) {
            report.notes.emplace_back("There are no rates, so no figure is drawn.");
            return;
        }
        figure_.write_after(report, figure_path_, [scene] {
            const ui::FigurePointer figure =
                ui::makeFigure(scene.hasDisguises() ? "disguises" : "attack-search", scene);
            if (!figure)
                throw InputError("Nothing was attacked, so there is no figure.");
            return figure;
        });
    }

    static void describe_tools(const AttackTools& tools, const LabelledData& data, Report& report) {
        const bool takes_synonyms = recipe_named(tools.settings.recipe).takes_synonyms();
        if (takes_synonyms)
            report.add_note(note_on_attack_language(first_texts(data)));
        if (data.rows.front().text.find(pair_separator) != std::string::npos)
            report.notes.emplace_back(
                "Only the second sentence of a pair is changed, since another first one could have another label.");
        report.text += fmt::format("{}: {}\nConstraints: {}\n", takes_synonyms ? "Synonyms" : "Replacements",
                                   tools.describe_synonyms().english(), tools.describe_constraints().english());
        if (tools.judge) {
            report.json.update({{"judge", tools.settings.judge}, {"fluency_model", tools.settings.fluency}});
            report.text += fmt::format("Judge: {}; fluency: {}\n", tools.settings.judge, tools.settings.fluency);
        }
    }

    static AttackTally summarize(const LabelledData& data, const LabelReading& labels,
                                 std::span<const std::optional<AttackRecord>> records, const AttackSettings& settings,
                                 Report& report) {
        AttackTally tally(settings, {data.left_out_lines.size(), labels.doubt});
        for (const std::optional<AttackRecord>& record : records)
            if (record)
                tally.add(*record);
        report.json["rows"] = tally.total();
        report.json["label_counts"] = label_counts(data);
        report.text += describe_tally(report.json, tally);
        report.add_note(tally.inconclusive());
        if (recipe_named(settings.recipe).counts_edits) {
            report.json["mean_edits"] = tally.mean_edits();
            if (tally.count(Outcome::successful) > 0 && !tally.inconclusive())
                report.text += fmt::format("  {:7.2f}  edits in a success\n", tally.mean_edits());
        }
        note_missing_labels(report, data);
        return tally;
    }

    void note_on_rows(const LabelledData& data, const LabelReading& labels, std::span<const Prediction> originals,
                      const ModelInfo& model, Report& report) const {
        std::vector<std::size_t> answers;
        std::size_t cut = 0;
        for (const Prediction& original : originals) {
            answers.push_back(original.top);
            cut += original.dropped_tokens > 0 ? 1 : 0;
        }
        report.json["truncated_rows"] = cut;
        report.json["left_out_lines"] = data.left_out_lines;
        report.add_notes(data.notes);
        report.add_notes(labels.notes);
        report.add_note(suggest_label_order(data, labels, answers, model.labels.size()));
        report.add_note(note_on_cut_rows(cut, originals.size(), model, model_.max_tokens));
    }

    void describe(const AttackRun& run, const AttackSettings& settings, const Classifier& model, Report& report) const {
        const Attack& attack = run.attack;
        const AttackRecord record = attack.record();
        const std::string_view result = outcome_names.at(static_cast<std::size_t>(record.outcome));
        auto& json = report.json;
        json["result"] = result;
        json["meaning_unchecked"] = settings.leaves_meaning_unchecked();
        json["original"] = attack.text;
        json["perturbed"] = record.texts[perturbed_side].text;
        json["queries"] = attack.queries;
        json["out_of_budget"] = attack.out_of_budget;
        json["words_changed"] = record.share_changed();
        json["substitutions"] = nlohmann::ordered_json::array();
        for (const AttackStep& step : attack.steps)
            if (step.taken)
                json["substitutions"].push_back({{"word", step.word},
                                                 {"from", attack.words[step.word].of(attack.text)},
                                                 {"to", step.candidates[*step.taken].word}});
        const std::string before =
            describe_prediction(json["original_prediction"], model.info().labels, attack.original);
        const std::string after = describe_prediction(json["perturbed_prediction"], model.info().labels,
                                                      attack.prediction_after(attack.steps.size()));
        report.text += fmt::format("{}\n  {}\n", bracketed(record.texts[0]), before);
        if (record.outcome == Outcome::skipped)
            report.text += "The attack was skipped: the model is already wrong.\n";
        else if (record.outcome == Outcome::unattackable)
            report.text += "This recipe has nothing to change in the text, so that says nothing about the model.\n";
        else
            report.text += fmt::format("{}\n  {}\nThe attack {} after {} queries{}.\n", bracketed(record.texts[1]),
                                       after, record.outcome == Outcome::successful ? "succeeded" : "failed",
                                       attack.queries, attack.out_of_budget ? ", which was its budget" : "");
        if (record.outcome == Outcome::successful && settings.leaves_meaning_unchecked())
            report.text += "This is a flip whose meaning was not checked.\n";
        if (const std::string verdict = describe_judgement(json, attack.judgement); !verdict.empty())
            report.text += fmt::format("The judge gives it {}.\n", verdict);
        if (recipe_named(run.recipe).counts_edits)
            json["edits"] = record.texts[original_side].changed.size();
        if (!attack.disguises.empty())
            json["disguises"] = disguises_to_json(attack.disguises);
        for (std::size_t kind = 0; kind < attack.disguises.size(); ++kind)
            report.text += fmt::format(
                "  {:12}  {}\n", disguise_title(kind).english(),
                attack.disguises[kind].words > 0
                    ? fmt::format("fools it with {} of {} words", attack.disguises[kind].words, attack.words.size())
                    : "does not fool it");
        note_truncation(report, "The text", model.tokenize(attack.text, model_.max_tokens));
    }

    std::string text_;
    std::string label_;
    std::string data_path_;
    std::size_t limit_ = 0;
    std::size_t sample_ = 0;
    std::string out_;
    std::string figure_path_;
    FigureOptions figure_;
    DataOptions data_;
    AttackOptions attack_;
    JournalOptions journal_;
    ModelOptions model_ = ModelOptions::for_prediction();
};

} // namespace

std::unique_ptr<Command> attack_command() {
    return std::make_unique<AttackCommand>();
}

} // namespace faultline::cli
