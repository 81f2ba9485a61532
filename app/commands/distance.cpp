#include "app/commands/commands.h"
#include "app/commands/shared_options.h"
#include "core/topology/topology_files.h"

#include <fmt/format.h>

namespace faultline::cli {
namespace {

class Distance final : public Command {
public:
    Distance() : Command("distance", "Measure the exact distance between two persistence diagrams") {}

    std::vector<Option> options() override {
        std::vector options{Option{"A", &first_, "A file with a birth and a death a line"}.required(),
                            Option{"B", &second_, "Another"}.required(),
                            Option{"--metric", &metric_, "Which distance"}.one_of({"wasserstein", "bottleneck"})};
        metric_options_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        const Bars first = read_bars(first_);
        const Bars second = read_bars(second_);
        const Matching matching = metric_ == "bottleneck"
                                      ? bottleneck(first, second, metric_options_.ground_or(Ground::linf), context.task)
                                      : wasserstein(first, second, metric_options_.order,
                                                    metric_options_.ground_or(Ground::l2), context.task);

        using Json = nlohmann::ordered_json;
        Report report{{{"distance", matching.distance}, {"matching", Json::array()}},
                      fmt::format("{}\n", matching.distance)};
        const auto index = [](std::size_t bar) { return bar == MatchedPair::diagonal ? Json() : Json(bar); };
        for (const MatchedPair& pair : matching.pairs)
            report.json["matching"].push_back({index(pair.left), index(pair.right)});
        if (matching.distance == infinity)
            report.notes.emplace_back(
                "The distance is infinite, because the diagrams differ in their infinite bars' number.");
        return report;
    }

private:
    std::string first_;
    std::string second_;
    std::string metric_ = "wasserstein";
    MetricOptions metric_options_;
};

} // namespace

std::unique_ptr<Command> distance_command() {
    return std::make_unique<Distance>();
}

} // namespace faultline::cli
