#pragma once

#include "ui/plots/figure.h"
#include "ui/plots/typo_scene.h"

namespace faultline::ui {

/// The one or two figures of the scene's view. None for the tables, or while the scene lacks a part that they need.
[[nodiscard]] std::vector<FigurePointer> makeTypoFigures(const TypoScene& scene);

[[nodiscard]] FigurePointer accuracyFigure(std::shared_ptr<const TypoStudy> study);

/// What the figures of a scene share.
class TypoFigure : public Figure {
    Q_DECLARE_TR_FUNCTIONS(TypoFigure)

public:
    explicit TypoFigure(TypoScene scene) : scene_(std::move(scene)) {}

    [[nodiscard]] QString caption() const override;
    [[nodiscard]] QString description() const override;
    /// One row for each vertex, with all that the scene knows of it.
    [[nodiscard]] std::string csv() const override;

    /// Indexed by EdgeType.
    [[nodiscard]] static QStringList edgeTypeNames();
    [[nodiscard]] static QString inferenceName(const ExperimentOptions& options);

protected:
    [[nodiscard]] const TypoScene& scene() const { return scene_; }
    [[nodiscard]] const TypoSurvey& survey() const { return scene_.survey(); }
    [[nodiscard]] QString word() const;
    [[nodiscard]] QString watchedLabel() const;
    /// The typo and its edit, then `state`, and then the model's answer if `isKnown`.
    [[nodiscard]] QString describeVertex(std::size_t vertex, const QStringList& state, bool isKnown) const;

private:
    [[nodiscard]] QString describeEdit(std::size_t vertex) const;

    TypoScene scene_;
};

// `makeTypoFigures` checks first that the scene is ready.
FigurePointer typoGraphFigure(const TypoScene& scene);
FigurePointer letterMapFigure(const TypoScene& scene);
FigurePointer recallFigure(const TypoScene& scene);
FigurePointer transferFigure(const TypoScene& scene);
FigurePointer separationFigure(const TypoScene& scene);

} // namespace faultline::ui
