#include "app/commands/attack_options.h"
#include "app/commands/commands.h"
#include "app/commands/figure_output.h"
#include "app/commands/pair_output.h"
#include "app/commands/shared_options.h"
#include "core/base/error.h"
#include "ui/workspace/scenes/topology_scene_builder.h"

namespace faultline::cli {
namespace {

const ui::FigureTable& figures() {
    return ui::FigureTable::of<ui::TopologyScene>();
}

class Compare final : public Command {
public:
    Compare() : Command("compare", "Compare the attention topology of two texts, head by head") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            Option{"ORIGINAL", &inputs_[original_side], "The first text"}.required(),
            Option{"PERTURBED", &inputs_[perturbed_side], "The second text"}.required(),
            {"--npy", &inputs_are_files_, "The two arguments are attention files, not texts"},
            Option{"--controls", &given_controls_,
                   "Compare with this many harmless edits of the same words: 5 by default, 0 for none"}
                .within(0, most_controls),
            {"--synonyms", &attack_.given.synonyms, "For the controls: the synonyms that the pair's words came from"},
            {"--figure", &figure_path_, "Draw a view to this .svg, .pdf or .png file"},
            Option{"--view", &view_, "What the figure shows"}.one_of(pair_figure_names(false)),
            Option{"--measure", &measure_, "What the table and the heatmap show"}.one_of(
                choices(names_of(measure_table()))),
            {"--log", &settings_.logScale, "A logarithmic colour scale"},
            {"--layer", &layer_, "The figure's layer, from 0; by default that of the most changed head"},
            {"--head", &head_, "The figure's head, from 0; by default the layer's mean attention"}};
        attack_.declare_recipe(options, "--recipe", "For the controls: the attack that chose the words");
        model_.declare(options);
        space_.declare(options);
        metric_.declare(options);
        figure_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        complete_settings();
        const AttackSettings attack = attack_.settings();
        const auto model = inputs_are_files_ ? nullptr : model_.load(context);
        const auto pair = std::make_shared<const AttentionPair>(
            model ? attend_to_pair(Encoder::of(*model), inputs_, model_.max_tokens, context.task)
                  : read_attention_pair({inputs_[0], inputs_[1]}));
        ui::PairFindings findings;
        if (controls_ > 0)
            findings.controls = std::make_shared<const ControlSet>(
                control_pair(Encoder::of(*model), load_control_tools(attack, context.task), *pair, settings_.options,
                             {controls_, model_.max_tokens, context.seed}, !figure_path_.empty(), context.task));
        ui::Parts needs = figure_path_.empty() ? ui::Parts{} : figures().figure(view_).needs;
        needs.insert(ui::Part::grid);
        const ui::TopologyScene scene =
            ui::TopologySceneBuilder(context.task).assemble(settings_, pair, needs, true, findings);
        const HeadGrid& grid = *scene.grid;

        Report report{{{"model", pair->source}}};
        for (const MeasureKind& kind : measure_table())
            for (std::size_t layer = 0; layer < grid.layers; ++layer)
                report.json[kind.measure.name].push_back(grid.values(layer, kind.measure));
        describe_sides(*pair, report);
        std::vector<double> shown;
        shown.reserve(grid.cells.size());
        for (const std::optional<HeadMeasures>& cell : grid.cells)
            shown.push_back(cell.value()[settings_.measure]);
        report.text += head_table(measure_, shown, grid.heads);
        if (controls_ > 0)
            describe_controls(scene, report);
        note_causality(report, pair->sides[original_side], settings_.options);
        if (!grid.has_loops())
            report.notes.emplace_back("No head has a loop, so every H1 distance is 0. Longer texts have more.");
        if (pair->alignment.groups.empty())
            report.notes.emplace_back(
                "There is no L1 distance: the sizes differ, and no tokens tell how they line up.");
        if (!figure_path_.empty())
            figure_.write_after(report, figure_path_, [this, scene] { return ui::makeFigure(view_, scene); });
        return report;
    }

private:
    void complete_settings() {
        figure_.check(figure_path_);
        if (layer_ && figure_path_.empty())
            throw InputError("--layer and --head choose what a figure shows, so they need --figure.");
        if (head_ && !layer_)
            throw InputError("--head needs --layer.");
        controls_ = given_controls_.value_or(inputs_are_files_ ? 0 : usual_controls);
        if (controls_ == 0 && (view_ == "controls" || attack_.is_any_given()))
            throw InputError("--view controls, --recipe and --synonyms need controls.");
        if (controls_ > 0 && inputs_are_files_)
            throw InputError("Controls have to be run through the model, so --controls does not go with --npy.");
        if (inputs_are_files_)
            model_.refuse_use("--npy");
        settings_.controls = controls_;
        settings_.options = space_.topology();
        settings_.options.order = metric_.order;
        settings_.options.ground = metric_.ground_or(Ground::l2);
        settings_.measure = kind_of({measure_}).measure;
        if (layer_)
            settings_.choice = {*layer_, head_};
    }

    void describe_controls(const ui::TopologyScene& scene, Report& report) const {
        auto& json = report.json;
        json["controls"] = json["control_matches"] = nlohmann::ordered_json::array();
        report.text += scene.controls().empty() ? "" : "Controls:\n";
        for (const Control& control : scene.controls()) {
            json["controls"].push_back(control.text);
            json["control_matches"].push_back(match_names.at(static_cast<std::size_t>(control.match)));
            report.text += "  " + control.text + '\n';
        }
        for (const auto& [measure, attack] : scene.grid->distances()) {
            const Excess excess = scene.controls().empty() ? Excess{} : excess_over(attack, scene.controls(), measure);
            json[fmt::format("control_{}", measure.name)] = by_layer(excess.control, scene.grid->layers);
            json[measure == Measure::wasserstein ? "excess" : fmt::format("excess_{}", measure.name)] =
                by_layer(excess.excess, scene.grid->layers);
            if (measure == scene.distance() && !scene.controls().empty())
                report.text += head_table(fmt::format("log2 of {} over the controls'", measure.name), excess.excess,
                                          scene.grid->heads);
        }
        report.add_notes(notes_on_controls(*scene.findings.controls, controls_, !scene.pair->labels.empty()));
    }

    Sides<std::string> inputs_;
    bool inputs_are_files_ = false;
    std::optional<std::size_t> given_controls_;
    std::size_t controls_ = 0;
    AttackOptions attack_;
    std::string figure_path_;
    std::string view_ = "overview";
    std::string measure_ = "wasserstein";
    std::optional<std::size_t> layer_;
    std::optional<std::size_t> head_;
    ui::TopologySettings settings_;
    ModelOptions model_ = ModelOptions::for_attention();
    SpaceOptions space_;
    MetricOptions metric_;
    FigureOptions figure_;
};

} // namespace

std::unique_ptr<Command> compare_command() {
    return std::make_unique<Compare>();
}

} // namespace faultline::cli
