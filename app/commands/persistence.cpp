#include "app/commands/commands.h"
#include "app/commands/shared_options.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/topology/filtration_story.h"
#include "core/topology/topology_files.h"

#include <fmt/ranges.h>

namespace faultline::cli {
namespace {

using Json = nlohmann::ordered_json;

struct Entry {
    HeadChoice choice;
    Diagram diagram{};
    std::vector<Cycle> cycles{};
};

/// Infinity becomes null when it is written.
Json bars_json(const Bars& bars) {
    Json list = Json::array();
    for (const Bar& bar : bars)
        list.push_back({bar.birth, bar.death});
    return list;
}

class Persistence final : public Command {
public:
    Persistence() : Command("persistence", "Compute persistence diagrams of distances or of attention") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            Option{"FILE", &path_, "A distance matrix or attention: .npy, .npz, .pt or text"}.required(),
            {"--attention", &is_attention_, "The file holds attention, [layers, heads, n, n]"},
            {"--layer-mean", &layer_mean_, "One diagram for each layer's mean attention"},
            {"--h2", &with_h2_, "Also compute H2, with GUDHI"},
            {"--cycles", &with_cycles_, "Also give a cycle for each H1 bar"}};
        space_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        Report report;
        const std::vector<Entry> entries =
            is_attention_ ? of_attention(report, context.task) : of_distances(context.task);
        for (const Entry& entry : entries)
            report.json["diagrams"].push_back(to_json(entry));
        report.text = entries.size() == 1 ? list_bars(entries.front()) : summarize(entries);
        return report;
    }

private:
    void complete(Entry& entry, AttentionSpace space, const Task& task) const {
        space.diagram = persistence(space.distances, {space_.topology().engine, with_h2_}, task);
        entry.diagram = space.diagram;
        if (!with_cycles_)
            return;
        for (const Bar& bar : loops_with_edges(space, task)) {
            Cycle& cycle = entry.cycles.emplace_back(representative_cycle(space.distances, bar, task));
            for (std::vector<std::uint16_t>& walk : cycle.walks)
                for (std::uint16_t& point : walk)
                    point = space.tokens.empty() ? point : static_cast<std::uint16_t>(space.tokens[point]);
        }
    }

    [[nodiscard]] std::vector<Entry> of_distances(const Task& task) const {
        if (layer_mean_ || space_.min_max || space_.drop_special_tokens)
            throw InputError("--layer-mean, --min-max and --no-special-tokens need --attention.");
        if (space_.drop_first_token || space_.topology().symmetry != Symmetry::mean)
            throw InputError("--symmetry and --no-first-token need --attention.");
        Entry entry{{0, 0}};
        complete(entry, {{}, {}, read_distance_matrix(path_), {}}, task);
        return {entry};
    }

    [[nodiscard]] std::vector<Entry> of_attention(Report& report, const Task& task) const {
        const AttentionSample sample = read_attention(path_);
        report.add_note(note_on_padding(sample));

        const TopologyOptions topology = space_.topology();
        note_causality(report, sample, topology);
        std::vector<Entry> entries;
        for (std::size_t layer = 0; layer < sample.maps.layers; ++layer)
            for (std::size_t head = 0; head < (layer_mean_ ? 1 : sample.maps.heads); ++head)
                entries.push_back({{layer, layer_mean_ ? std::nullopt : std::optional(head)}});
        const auto compute = [&](std::size_t index) {
            const SquareMatrix attention = chosen_attention(sample, entries[index].choice, topology);
            complete(entries[index],
                     {kept_tokens(sample, topology), {}, attention_distances(attention, topology.symmetry), {}}, task);
        };
        parallel_for(entries.size(), compute, task, Message("Computing diagrams"));
        return entries;
    }

    [[nodiscard]] Json to_json(const Entry& entry) const {
        Json json{{"layer", entry.choice.layer},
                  {"head", entry.choice.head ? Json(*entry.choice.head) : Json()},
                  {"h0", bars_json(entry.diagram.h0)},
                  {"h1", bars_json(entry.diagram.h1)}};
        if (with_h2_)
            json["h2"] = bars_json(entry.diagram.h2);
        if (with_cycles_)
            json["cycles"] = Json::array();
        for (const Cycle& cycle : entry.cycles)
            json["cycles"].push_back(cycle.walks);
        return json;
    }

    [[nodiscard]] std::string list_bars(const Entry& entry) const {
        std::string text;
        for (int dimension = 0; dimension <= (with_h2_ ? 2 : 1); ++dimension) {
            const Bars& bars = entry.diagram[dimension];
            text += fmt::format("H{} bars: {}\n", dimension, bars.size());
            for (std::size_t index = 0; index < bars.size(); ++index) {
                text += fmt::format("  [{}, {})", bars[index].birth, bars[index].death);
                text += dimension == 1 && with_cycles_ ? fmt::format("  {}\n", entry.cycles[index].walks) : "\n";
            }
        }
        return text;
    }

    [[nodiscard]] std::string summarize(const std::vector<Entry>& entries) const {
        std::string text =
            fmt::format("Layer  Head  H0 bars  H1 bars  Total H1 persistence{}\n", with_h2_ ? "  H2 bars" : "");
        for (const auto& [choice, diagram, cycles] : entries)
            text +=
                fmt::format("{:5}  {:>4}  {:7}  {:7}  {:20.6f}{}\n", choice.layer,
                            choice.head ? std::to_string(*choice.head) : "mean", diagram.h0.size(), diagram.h1.size(),
                            total_persistence(diagram.h1), with_h2_ ? fmt::format("  {:7}", diagram.h2.size()) : "");
        return text + "Add --json for the bars themselves.\n";
    }

    std::string path_;
    bool is_attention_ = false;
    bool layer_mean_ = false;
    bool with_h2_ = false;
    bool with_cycles_ = false;
    SpaceOptions space_;
};

} // namespace

std::unique_ptr<Command> persistence_command() {
    return std::make_unique<Persistence>();
}

} // namespace faultline::cli
