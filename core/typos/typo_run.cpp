#include "core/typos/typo_run.h"

namespace faultline {

TypoRun::TypoRun(std::shared_ptr<const TypoSurvey> labelled, ExperimentOptions experiment)
    : survey(std::move(labelled)), options(std::move(experiment)), graph(build_graph(survey->set, options.edges)),
      trial(run_trial(graph, *survey, options)), is_seed(graph.size()) {
    for (const Seed& seed : trial.seeds)
        is_seed[seed.vertex] = true;
    // Informed inference costs vertices x seeds^2, which a comparison that was not asked for is not always worth.
    constexpr std::size_t most_steps = 200'000'000;
    const bool is_quick = graph.size() * trial.seeds.size() * trial.seeds.size() <= most_steps;
    if (survey->unanswered == 0 && (is_quick || options.inference == Inference::informed))
        rival = final_accuracy(graph, *survey, options.rival());
}

} // namespace faultline
