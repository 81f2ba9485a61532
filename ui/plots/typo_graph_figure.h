#pragma once

#include "core/typos/experiment.h"
#include "core/typos/survey.h"
#include "ui/plots/figure.h"

namespace faultline::ui {

/// One draw of seeds on one word's graph.
struct TypoRun {
    std::shared_ptr<const TypoSurvey> survey;
    ExperimentOptions options;
    TypoGraph graph;
    Trial trial;

    TypoRun(std::shared_ptr<const TypoSurvey> labelled, const ExperimentOptions& experiment)
        : survey(std::move(labelled)), options(experiment), graph(build_graph(survey->set, options.edges)),
          trial(run_trial(graph, survey->flips, options)) {}
};

/// The typo graph after one sweep of label propagation.
class TypoGraphFigure final : public Figure {
    Q_DECLARE_TR_FUNCTIONS(TypoGraphFigure)

public:
    TypoGraphFigure(std::shared_ptr<const TypoRun> run, std::size_t sweep, bool showTruth);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString caption() const override;
    [[nodiscard]] std::vector<LegendEntry> legend(const Palette& palette) const override;
    [[nodiscard]] QSizeF naturalSize() const override;
    void paintBody(Canvas& canvas, const QRectF& area) const override;

    /// Indexed by EdgeType.
    [[nodiscard]] static QStringList edgeTypeNames();

private:
    struct Stage;

    [[nodiscard]] double value(std::size_t vertex) const { return run_->trial.trace.frames[sweep_][vertex]; }
    [[nodiscard]] MarkerStyle vertexStyle(const Palette& palette, std::size_t vertex, double radius) const;
    [[nodiscard]] QString describe(std::size_t vertex) const;
    [[nodiscard]] QString describeEdit(std::size_t vertex) const;
    void paintEdges(const Stage& stage) const;
    void paintWord(const Stage& stage) const;
    void paintVertex(const Stage& stage, std::size_t vertex) const;
    void paintRingCaptions(const Stage& stage) const;

    std::shared_ptr<const TypoRun> run_;
    const TypoSurvey& survey_;
    std::size_t sweep_;
    bool showTruth_;
    std::vector<bool> isSeed_;
};

} // namespace faultline::ui
