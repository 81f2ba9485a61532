#include "core/typos/typo_run.h"

namespace faultline {

TypoRun::TypoRun(std::shared_ptr<const TypoSurvey> labelled, ExperimentOptions experiment)
    : survey(std::move(labelled)), options(std::move(experiment)), graph(build_graph(survey->set, options.edges)),
      trial(run_trial(graph, *survey, options)), rival(run_trial(graph, *survey, options.rival()).accuracy.back()),
      is_seed(graph.size()) {
    for (const Seed& seed : trial.seeds)
        is_seed[seed.vertex] = true;
}

} // namespace faultline
