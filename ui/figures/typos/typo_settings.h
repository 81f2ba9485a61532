#pragma once

#include "core/typos/survey.h"
#include "ui/figures/kit/view.h"

namespace faultline::ui {

/// The tabs of the Typos page that other code singles out.
struct TypoView {
    static constexpr View graph{"graph"};
    static constexpr View map{"letter-map"};
    static constexpr View accuracy{"accuracy"};
    static constexpr View tables{"tables"};
    static constexpr View search{"guided-search"};
    static constexpr View models{"two-models"};
    static constexpr View topology{"topology"};
};

enum class VertexColor { inferred, truth, confidence };

struct TypoSettings {
    std::optional<std::size_t> word; ///< Among the sentence's words; empty until the user picks one.
    bool wordIsAutomatic = false;    ///< The most fragile word is chosen, and chosen anew for each sentence.
    TypoRules rules;
    FlipRule rule;
    ExperimentOptions experiment{.seed = 1};
    View view = TypoView::graph;
    std::optional<std::size_t> frame; ///< The sweep, or the search's query; empty for the last.
    std::optional<Vertex> selected;
    VertexColor color = VertexColor::inferred;
    bool forceLayout = false;
    bool showTruth = true;
    std::optional<bool> scansWords; ///< Empty to scan when that is quick.
    bool paperSentences = false;
    bool countsSeeds = false;
    std::string otherModel; ///< Empty for a built-in one.

    [[nodiscard]] SurveyOptions surveyOptions() const { return {0, rules, rule}; }
    /// Takes it only if one is awaited, and the user has not begun to work on the word that stood in for it.
    void takeFragileWord(std::optional<std::size_t> fragile) {
        if (wordIsAutomatic && !word && !selected && experiment.toggled.empty())
            word = fragile;
    }
    bool operator==(const TypoSettings&) const = default;
};

} // namespace faultline::ui
