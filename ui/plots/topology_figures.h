#pragma once

#include "ui/plots/figure.h"
#include "ui/plots/topology_scene.h"

namespace faultline::ui {

enum class FigureKind {
    overview,
    heatmap,
    diagram,
    survival,
    barcode,
    density,
    contours,
    tokens,
    attention,
    layers,
    violins
};

/// Indexed by FigureKind.
inline constexpr std::array<std::string_view, 11> figureKindNames{"overview",  "heatmap", "diagram",  "survival",
                                                                  "barcode",   "density", "contours", "tokens",
                                                                  "attention", "layers",  "violins"};

/// Null while the scene lacks a part that the figure needs.
[[nodiscard]] FigurePointer makeTopologyFigure(FigureKind kind, const TopologyScene& scene);

/// Computes, on this thread, whatever a scene with a pair and a grid still lacks for that figure.
void completeScene(TopologyScene& scene, FigureKind kind, const Task& task);

/// What the figures of a scene share.
class TopologyFigure : public Figure {
    Q_DECLARE_TR_FUNCTIONS(TopologyFigure)

public:
    explicit TopologyFigure(TopologyScene scene) : scene_(std::move(scene)) {}

    [[nodiscard]] QString caption() const override { return scene_.settingsText(); }

    [[nodiscard]] QString description() const override;
    /// The head's bars.
    [[nodiscard]] std::string csv() const override;

protected:
    [[nodiscard]] const TopologyScene& scene() const { return scene_; }
    [[nodiscard]] const HeadDetail& detail() const { return *scene_.detail; }
    /// "<what>: layer 3, head 1".
    [[nodiscard]] QString titleForHead(const QString& what) const;
    /// For CSV, in every language.
    [[nodiscard]] static std::string sideKey(std::size_t side) {
        return side == original_side ? "original" : "perturbed";
    }
    [[nodiscard]] static std::vector<LegendEntry> sideLines(const Palette& palette);
    /// Every measure of every finished head.
    [[nodiscard]] std::string headsCsv() const;
    [[nodiscard]] Hit barHit(const QRectF& area, const BarChoice& bar) const;

private:
    TopologyScene scene_;
};

// One for each kind; `makeTopologyFigure` checks first that the scene is ready.
FigurePointer heatmapFigure(const TopologyScene& scene);
FigurePointer diagramFigure(const TopologyScene& scene);
FigurePointer survivalFigure(const TopologyScene& scene);
FigurePointer barcodeFigure(const TopologyScene& scene);
FigurePointer densityFigure(const TopologyScene& scene);
FigurePointer contourFigure(const TopologyScene& scene);
FigurePointer tokenGraphFigure(const TopologyScene& scene);
FigurePointer attentionFigure(const TopologyScene& scene);
FigurePointer layerPanelsFigure(const TopologyScene& scene);
FigurePointer violinFigure(const TopologyScene& scene);

} // namespace faultline::ui
