#include "core/typos/experiment.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/random.h"

#include <cmath>

namespace faultline {

Trial run_trial(const TypoGraph& graph, const std::vector<bool>& flips, const ExperimentOptions& options,
                std::size_t number) {
    if (!(options.labeled_share >= 0 && options.labeled_share <= 1))
        throw InputError("The labeled share must be from 0 to 1.");
    Random random(options.seed, number);
    std::vector<std::size_t> chosen = random.permutation(graph.size());
    chosen.resize(static_cast<std::size_t>(std::lround(options.labeled_share * static_cast<double>(graph.size()))));

    Trial trial;
    for (const std::size_t vertex : chosen)
        trial.seeds.push_back({static_cast<Vertex>(vertex), flips[vertex] ? 1.0 : 0.0});
    trial.trace = propagate(graph, trial.seeds, {.max_sweeps = options.max_sweeps, .order_seed = random.next()});
    for (const std::vector<double>& frame : trial.trace.frames)
        trial.accuracy.push_back(score(frame, flips, trial.seeds.size()));
    return trial;
}

MeanAccuracy mean_accuracy(const TypoGraph& graph, const std::vector<bool>& flips, const ExperimentOptions& options,
                           std::size_t trials, const Task& task) {
    std::vector<Accuracy> results(trials);
    const auto run = [&](std::size_t number) {
        results[number] = run_trial(graph, flips, options, number).accuracy.back();
    };
    parallel_for(trials, run, task, "Propagating");
    MeanAccuracy mean;
    for (const Accuracy& result : results) {
        mean.all += result.all;
        if (result.unlabeled)
            mean.unlabeled = mean.unlabeled.value_or(0) + *result.unlabeled;
    }
    mean.all /= static_cast<double>(trials);
    if (mean.unlabeled)
        *mean.unlabeled /= static_cast<double>(trials);
    return mean;
}

} // namespace faultline
