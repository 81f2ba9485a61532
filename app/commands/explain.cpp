#include "app/commands/commands.h"
#include "app/commands/figure_output.h"
#include "app/commands/pair_output.h"
#include "app/commands/shared_options.h"
#include "core/base/error.h"
#include "ui/workspace/scenes/topology_scene_builder.h"

#include <cmath>

namespace faultline::cli {
namespace {

class Explain final : public Command {
public:
    Explain() : Command("explain", "Find the heads, tokens and words that carry a change of prediction") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            Option{"ORIGINAL", &texts_[original_side], "The first text"}.required(),
            Option{"PERTURBED", &texts_[perturbed_side], "The second text"}.required(),
            {"--no-tokens", &skips_tokens_, "Patch only the heads, which is much faster for a long text"},
            {"--figure", &figure_path_, "Draw a view to this .svg, .pdf or .png file"},
            Option{"--view", &view_, "What the figure shows"}.one_of(pair_figure_names(true))};
        model_.declare(options);
        figure_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        figure_.check(figure_path_);
        if (skips_tokens_ && view_ == "cause-by-token")
            throw InputError("--view cause-by-token does not go with --no-tokens.");
        const auto model = model_.load(context);
        const Encoder& encoder = Encoder::of(*model);
        const auto pair =
            std::make_shared<const AttentionPair>(attend_to_pair(encoder, texts_, model_.max_tokens, context.task));
        const auto causes =
            std::make_shared<const Explanation>(explain(encoder, *pair, {.tokens = !skips_tokens_}, context.task));

        Report report{{{"model", pair->source}}};
        describe_sides(*pair, report);
        describe(*causes, *pair, report);
        report.add_note(causes->note());
        if (!figure_path_.empty()) {
            const ui::Parts& needs = ui::FigureTable::of<ui::TopologyScene>().figure(view_).needs;
            const ui::TopologyScene scene =
                ui::TopologySceneBuilder(context.task).assemble({}, pair, needs, true, {nullptr, causes, causes});
            figure_.write_after(report, figure_path_, [this, scene] { return ui::makeFigure(view_, scene); });
        }
        return report;
    }

private:
    static void describe(const Explanation& causes, const AttentionPair& pair, Report& report) {
        const std::string margin = causes.describe_margin(pair.labels).english();
        report.json.update({{"margin", margin},
                            {"margin_original", causes.margins[original_side]},
                            {"margin_perturbed", causes.margins[perturbed_side]},
                            {"flips", causes.flips},
                            {"restored", by_layer(causes.by_head, pair.layers())},
                            {"restored_by_token", by_layer(causes.by_token, pair.layers())},
                            {"substitutions", nlohmann::ordered_json::array()}});
        for (const Substitution& each : causes.substitutions)
            report.json["substitutions"].push_back(
                {{"from", each.words[0]}, {"to", each.words[1]}, {"effect", each.effect}, {"restored", each.restored}});
        report.text +=
            fmt::format("The margin, {}, goes from {:.3f} to {:.3f}.\n", margin, causes.margins[0], causes.margins[1]);
        if (!causes.has_change())
            return;
        report.text += head_table("The share of it that a patched head restores", causes.by_head, pair.heads());
        const std::vector<Token>& tokens = pair.sides[perturbed_side].encoding.tokens;
        report.text += causes.by_token.empty() ? "" : "The token that restores most after each layer:\n";
        for (std::size_t layer = 0; layer * tokens.size() < causes.by_token.size(); ++layer) {
            const auto shares = std::span(causes.by_token).subspan(layer * tokens.size(), tokens.size());
            const auto best = std::ranges::max_element(
                shares, {}, [](double share) { return std::isnan(share) ? -HUGE_VAL : share; });
            report.text += fmt::format("{:3} {:8.5f}  {}\n", layer, *best,
                                       tokens[static_cast<std::size_t>(best - shares.begin())].text);
        }
        report.text += "Each substitution's share of the change, made alone and undone alone:\n";
        for (const Substitution& each : causes.substitutions)
            report.text += fmt::format("    {:8.5f} {:8.5f}  {} -> {}\n", each.effect, each.restored, each.words[0],
                                       each.words[1]);
    }

    Sides<std::string> texts_;
    bool skips_tokens_ = false;
    std::string figure_path_;
    std::string view_ = "cause";
    ModelOptions model_ = ModelOptions::for_attention();
    FigureOptions figure_;
};

} // namespace

std::unique_ptr<Command> explain_command() {
    return std::make_unique<Explain>();
}

} // namespace faultline::cli
