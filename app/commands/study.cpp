#include "app/commands/attack_options.h"
#include "app/commands/commands.h"
#include "app/commands/data_options.h"
#include "app/commands/figure_output.h"
#include "app/commands/shared_options.h"
#include "core/io/numbers.h"
#include "core/io/text_file.h"
#include "core/study/control_tables.h"
#include "core/study/study_report.h"
#include "core/study/study_run.h"
#include "core/study/study_tables.h"
#include "ui/workspace/study_publication.h"

namespace faultline::cli {
namespace {

class Study final : public Command {
public:
    Study() : Command("study", "Attack many texts, and test where in the layers the attacks show") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            {"--data", &data_path_, "A file or a folder of texts to attack"},
            {"--pairs", &log_path_, "Or a TextAttack log, whose pairs every model sees"},
            Option{"--out", &out_, "A new folder, or one of the same study to resume"}.required().to_write_into(),
            {"--model", &model_names_, "A model with attention; repeat it for more. By default builtin-encoder"},
            {"--sample", &request_.sample, "Texts to attack, in a seeded, balanced sample; 0 for all"},
            {"--top", &top_, "Pairs for each model, 20 by default; 0 for all"},
            Option{"--select", &order_, "Which pairs: by default the largest change of score"}.one_of(
                choices(Selection::order_names)),
            Option{"--min-meaning", &least_meaning_,
                   "With --judge: only valid successes with at least this meaning are pairs"}
                .within(0, 1),
            {"--strike", &strikes_,
             "Leave out ROW of the sample, as the tables number it, or MODEL:ROW; both count from 1"},
            {"--reselect", &reselect_, "Replace the folder's --top, --select and strikes, and keep its finished rows"},
            Option{
                "--controls", &controls_,
                "Test each success against this many harmless edits: 5 by default, 0 for none. The folder remembers it"}
                .within(0, most_controls),
            {"--placebo", &placebo_, "One more control stands in for each attack, so nothing should be found"},
            {"--sensitivity", &sensitivity_, "Also judge whether sensitivity spots attacked texts and wrong answers"},
            {"--shard", &shard_, "Do only part I/N of the work"},
            {"--merge", &merge_, "Finish a sharded study; its settings come from the folder"},
            {"--from", &other_folders_, "With --merge: shards that wrote to other folders"},
            Option{"--max-tokens", &request_.max_tokens, "Cut a text to this many tokens"}.within(3,
                                                                                                  max_attention_tokens),
            Option{"--format", &format_, "Write the figures in this format as well as in SVG"}.one_of(
                {"svg", "pdf", "png"}),
            {"--device", &device_, "cpu, cuda, cuda:N or libtorch-cpu"}};
        use_.declare(options);
        data_.declare(options);
        attack_.declare(options);
        declare_precision(options, attack_.precision);
        space_.declare(options);
        metric_.declare(options);
        figure_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        check_usage();
        const Shard shard = shard_.empty() ? Shard{} : Shard::parse(shard_);
        Report report{{{"folder", out_}}};
        StudyFolder folder = open_folder(context, report);
        if (request_.source.empty())
            report.add_notes(notes_on_changed_models(folder.manifest(), context.task));
        report.add_note(folder.manifest().note_on_revision());
        folder.select(selection_for(folder));
        if (merge_)
            require_all_attacks(folder);
        const NewRows added = run_study(folder, {shard, device_}, context.task);
        report.json["new_attacks"] = added.attacks;
        report.json["new_pairs"] = added.pairs;
        if (folder.manifest().selection.controls > 0)
            report.json["new_controlled"] = added.controlled;
        if (!shard_.empty()) {
            report.json["shard"] = shard_;
            report.text = fmt::format("Shard {} is done: {} new attacks and {} new pairs.\nWhen all are, run: "
                                      "faultline study --merge --out {}\n",
                                      shard_, added.attacks, added.pairs, out_);
            return report;
        }
        const auto results = std::make_shared<const StudyResults>(analyse_study(folder, context.task));
        const auto publication = std::make_shared<const ui::StudyPublication>(results, context.task);
        report.draw = [this, publication] {
            without_display([&] { static_cast<void>(publication->write(figure_.chosen(), format_)); });
        };
        const Path page = study_report_path(folder.path());
        report.json["report"] = page.string();
        report.json.update(results->to_json());
        describe(*results, report);
        report.text += fmt::format("The report is {}\n", page.string());
        std::ranges::copy(publication->notes(), std::back_inserter(report.notes));
        return report;
    }

private:
    void check_usage() const {
        figure_.check_restyling(true);
        if (!data_path_.empty() && !log_path_.empty())
            throw InputError("Give either --data or --pairs.");
        if (data_path_.empty() && log_path_.empty() && !merge_)
            throw InputError("Give --data or --pairs. The example is {}", example_study().source.string());
        if (!log_path_.empty() && !(data_.columns.label_map.empty() && data_.columns.skipped_labels.empty()))
            throw InputError("--label-map and --skip-label need --data.");
        data_.require_data(data_path_ + log_path_);
        if (least_meaning_ && !data_path_.empty() && attack_.given.judge.empty())
            throw InputError("--min-meaning needs --judge.");
        if (placebo_ && controls_ == 0)
            throw InputError("--placebo needs controls.");

        if (merge_ && !shard_.empty())
            throw InputError("Give either --shard or --merge.");
        if (!merge_ && !other_folders_.empty())
            throw InputError("--from needs --merge.");
    }

    StudyFolder open_folder(const Context& context, Report& report) {
        const std::vector<Path> others(other_folders_.begin(), other_folders_.end());

        if (model_names_.empty() && !use_.use().is_plain())
            throw InputError("--zero-shot, --prompt and --decision-threshold need --model.");
        for (const std::string& name : model_names_)
            request_.models.emplace_back(name, use_.use());
        request_.is_log = !log_path_.empty();
        request_.source = request_.is_log ? log_path_ : data_path_;
        request_.columns = data_.columns;
        request_.class_names = data_.class_names;
        request_.seed = context.seed;
        const Path begun = StudyFolder::holds_study(out_) || others.empty() ? Path(out_) : others.front();
        request_.attack = attack_.settings(StudyFolder::holds_study(begun)
                                               ? std::optional(StudyFolder::open(begun).manifest().request.attack)
                                               : std::nullopt);
        request_.topology = space_.topology();
        request_.topology.order = metric_.order;
        request_.topology.ground = metric_.ground_or(Ground::l2);
        if (request_.source.empty()) {
            StudyFolder folder = StudyFolder::gather(out_, others);
            refuse_other_settings(folder.manifest().request);
            return folder;
        }
        if (request_.models.empty())
            request_.models = example_study().models;
        StudyPlan plan = plan_study(request_, Download::if_missing, context.task);
        plan.manifest.selection = with_choices({}, plan.manifest);
        report.add_notes(plan.notes);
        const StudyFolder folder = StudyFolder::prepare(out_, plan);
        return others.empty() ? folder : StudyFolder::gather(out_, others);
    }

    /// A merge needs no settings, but those that it is given must be the folder's.
    void refuse_other_settings(const StudyRequest& stored) const {
        const auto agrees = [&](auto member) {
            return request_.*member == StudyRequest{}.*member || request_.*member == stored.*member;
        };
        const auto attack_agrees = [&](auto... member) {
            return (... && (request_.attack.*member == AttackSettings{}.*member ||
                            request_.attack.*member == stored.attack.*member));
        };
        if (request_.attack.recipe != stored.attack.recipe ||
            !attack_agrees(&AttackSettings::synonyms, &AttackSettings::judge, &AttackSettings::max_edits) ||
            !agrees(&StudyRequest::models) || !agrees(&StudyRequest::sample) || !agrees(&StudyRequest::seed) ||
            !agrees(&StudyRequest::max_tokens) || !agrees(&StudyRequest::topology))
            throw InputError("{} holds a study with other settings. --merge takes them from the folder.", out_);
    }

    [[nodiscard]] Selection with_choices(Selection selection, const Manifest& manifest) const {
        selection.count = top_.value_or(selection.count);
        selection.order = order_.empty() ? selection.order : named<Selection::Order>(Selection::order_names, order_);
        selection.least_meaning = least_meaning_ ? least_meaning_ : selection.least_meaning;
        selection.placebo = controls_ || placebo_ ? placebo_ : selection.placebo;
        selection.controls =
            controls_.value_or(placebo_ && selection.controls == 0 ? usual_controls : selection.controls);
        selection.sensitivity = selection.sensitivity || sensitivity_;
        for (std::size_t model = 0; sensitivity_ && model < manifest.models.size(); ++model)
            if (manifest.models[model].labels.empty())
                throw InputError("--sensitivity needs a classifier head, and {} has none.", manifest.short_name(model));
        for (const std::string& strike : strikes_) {
            const std::vector<std::string_view> parts = split(strike, ":");
            const std::size_t row = parse_index(parts.back()).value_or(0);
            const std::size_t only = parts.size() == 2 ? parse_index(parts.front()).value_or(0) : 1;
            if (parts.size() > 2 || row == 0 || row > manifest.rows || only == 0 || only > manifest.models.size())
                throw InputError("Cannot strike \"{}\": the study has rows 1 to {} and models 1 to {}.",
                                 excerpt(strike), manifest.rows, manifest.models.size());
            for (std::size_t model = 0; model < manifest.models.size(); ++model)
                if (parts.size() == 1 || model + 1 == only)
                    selection.struck.emplace(model, row - 1);
        }
        return selection;
    }

    [[nodiscard]] Selection selection_for(const StudyFolder& folder) const {
        const Selection& stored = folder.manifest().selection;
        const Selection fresh{.controls = stored.controls, .placebo = stored.placebo};
        const Selection wanted = with_choices(reselect_ ? fresh : stored, folder.manifest());
        if (!reselect_ && (wanted.count != stored.count || wanted.order != stored.order ||
                           wanted.least_meaning != stored.least_meaning))
            throw InputError("{} holds a study with other settings: --top {} --select {}. Add --reselect to choose "
                             "other pairs from the same attacks.",
                             out_, stored.count, name_of(stored.order, Selection::order_names));
        return wanted;
    }

    static void describe(const StudyResults& results, Report& report) {
        for (const std::string& sentence : results.describe())
            report.text += sentence + '\n';
        std::vector<ReportTable> tables = control_tables(results);
        tables.insert(tables.begin(), attacks_table(results));
        tables.insert(tables.end(), {rank_tests_table(results), anova_table(results)});
        for (const ReportTable& table : tables)
            report.text += '\n' + table.plain() + table.caption.english() + '\n';
        report.text += '\n';
        for (const ModelResults& model : results.models)
            if (model.pair_count() < std::max<std::size_t>(results.manifest.selection.count, 1))
                report.notes.push_back(
                    fmt::format("{} has only {} successful attacks to measure.", model.name, model.pair_count()));
    }

    StudyRequest request_;
    std::vector<std::string> model_names_;
    UseOptions use_;
    std::string data_path_;
    std::string log_path_;
    std::string out_;
    std::optional<std::size_t> top_;
    std::string order_;
    std::optional<double> least_meaning_;
    std::vector<std::string> strikes_;
    std::optional<std::size_t> controls_;
    bool placebo_ = false;
    bool sensitivity_ = false;
    bool reselect_ = false;
    std::string shard_;
    bool merge_ = false;
    std::vector<std::string> other_folders_;
    std::string device_ = "cpu";
    std::string format_ = "svg";
    DataOptions data_;
    AttackOptions attack_;
    SpaceOptions space_;
    MetricOptions metric_;
    FigureOptions figure_;
};

} // namespace

std::unique_ptr<Command> study_command() {
    return std::make_unique<Study>();
}

} // namespace faultline::cli
