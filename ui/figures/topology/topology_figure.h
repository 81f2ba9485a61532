#pragma once

#include "ui/figures/kit/cell_grid.h"
#include "ui/figures/kit/figure.h"
#include "ui/figures/topology/topology_scene.h"

namespace faultline::ui {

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
    /// For `withDimensions`, in a figure that shows those up to `highest`.
    template <typename Kind>
    [[nodiscard]] FigurePointer narrowedTo(const std::set<int>& dimensions, int highest = 2) const {
        TopologyScene narrowed = scene_;
        narrowed.dimensions = dimensions;
        return narrowed.shownDimensions(highest).empty() ? nullptr : std::make_shared<Kind>(std::move(narrowed));
    }
    /// "<what>: layer 3, head 1".
    [[nodiscard]] QString titleForHead(const QString& what) const;
    /// CSV files name the sides alike in every language.
    [[nodiscard]] static std::string sideKey(std::size_t side) {
        return side == original_side ? "original" : "perturbed";
    }
    [[nodiscard]] static std::vector<LegendEntry> sideLines(const Palette& palette);
    [[nodiscard]] LegendEntry controlBand(const Palette& palette) const;
    /// Starts the caption of a figure that `hasControls` to compare with, or that has none.
    [[nodiscard]] static QString controlRemark(bool hasControls);
    /// Only on the screen, as every mark of a selection.
    void outlineChosenHead(const Canvas& canvas, const CellGrid& grid) const;
    /// Every measure of every finished head.
    [[nodiscard]] std::string headsCsv() const;
    [[nodiscard]] Hit barHit(const QRectF& area, const BarChoice& bar) const;

private:
    TopologyScene scene_;
};

} // namespace faultline::ui
