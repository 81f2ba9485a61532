#include "core/api/typos.h"

#include "core/api/bridge.h"
#include "core/text/words.h"
#include "core/typos/survey.h"

#include <cmath>

namespace faultline::api {

TypoResult propagate_typos(const Model& model, const std::string& text, const std::string& word,
                           const TypoOptions& options, const std::stop_token& stop) {
    if (!(options.labeled >= 0 && options.labeled <= 1))
        throw InputError("The share of seeds must be from 0 to 1.");
    return with_public_errors([&] {
        require_text(text);
        const std::size_t index = locate_word(text, word, options.occurrence);
        const TypoSurvey survey = survey_typos(classifier_of(model), text, find_words(text)[index], {}, {stop});
        constexpr std::array edge_types{EdgeType::insertions, EdgeType::deletions, EdgeType::substitutions,
                                        EdgeType::swaps, EdgeType::all};
        const EdgeType edges = edge_types.at(static_cast<std::size_t>(options.edges));
        const TypoGraph graph = build_graph(survey.set, edges);
        const Trial trial =
            run_trial(graph, survey, {.edges = edges, .labeled_share = options.labeled, .seed = options.seed});

        const Accuracy& accuracy = trial.accuracy.back();
        TypoResult result{{},
                          graph.edge_count,
                          accuracy.all,
                          accuracy.unlabeled.value_or(std::nan("")),
                          majority_baseline(survey.flips)};
        for (std::size_t vertex = 0; vertex < graph.size(); ++vertex)
            result.vertices.push_back({survey.set.typos[vertex].text, published(survey.predictions[vertex]),
                                       survey.flips[vertex], false, trial.trace.frames.back()[vertex]});
        for (const Seed& seed : trial.seeds)
            result.vertices[seed.vertex].is_seed = true;
        return result;
    });
}

} // namespace faultline::api
