#pragma once

#include "core/typos/survey.h"

#include <memory>

namespace faultline {

/// One draw of seeds on one word's graph, and how their labels spread.
struct TypoRun {
    std::shared_ptr<const TypoSurvey> survey;
    ExperimentOptions options;
    TypoGraph graph;
    Trial trial;
    std::optional<Accuracy> rival; ///< How `options.rival()` ends on the same seeds, unless that would take long.
    std::vector<bool> is_seed;

    TypoRun(std::shared_ptr<const TypoSurvey> labelled, ExperimentOptions experiment);
};

} // namespace faultline
