#pragma once

#include "core/base/task.h"
#include "core/typos/propagation.h"

namespace faultline {

struct ExperimentOptions {
    EdgeType edges = EdgeType::all;
    double labeled_share = 0.2;
    std::size_t max_sweeps = 100;
    std::uint64_t seed = 0;

    bool operator==(const ExperimentOptions&) const = default;
};

/// One draw of seeds, and how their labels spread.
struct Trial {
    std::vector<Seed> seeds;
    PropagationTrace trace;
    std::vector<Accuracy> accuracy; ///< For each frame of the trace.
};

/// Labels the nearest whole number of vertices to the share. With one seed and `number`, a larger share keeps the
/// vertices of a smaller one, and every edge type gets the same ones.
[[nodiscard]] Trial run_trial(const TypoGraph& graph, const std::vector<bool>& flips, const ExperimentOptions& options,
                              std::size_t number = 0);

struct MeanAccuracy {
    double all = 0;
    std::optional<double> unlabeled{};
};

/// The mean final accuracy of trials 0 to `trials - 1`, whatever the thread count.
[[nodiscard]] MeanAccuracy mean_accuracy(const TypoGraph& graph, const std::vector<bool>& flips,
                                         const ExperimentOptions& options, std::size_t trials, const Task& task = {});

} // namespace faultline
