#include "ui/common/text.h"
#include "ui/figures/topology/diagram_plot.h"
#include "ui/figures/topology/topology_figure.h"

#include <algorithm>

namespace faultline::ui {
namespace {

class BarcodeFigure final : public TopologyFigure {
    Q_DECLARE_TR_FUNCTIONS(BarcodeFigure)

public:
    using TopologyFigure::TopologyFigure;

    [[nodiscard]] QString title() const override { return titleForHead(tr("Barcode")); }
    [[nodiscard]] QSizeF naturalSize() const override { return {760, 480}; }
    [[nodiscard]] QString explanation() const override {
        return tr("Each bar is the life of one group of tokens, or of one loop, as the allowed distance grows from "
                  "left to right. Long bars are structure, and short ones are mostly noise. The original is above, and "
                  "the perturbed sentence below.");
    }
    [[nodiscard]] Panels panels() const override { return {scene().shownDimensions().size(), 190, 240}; }
    [[nodiscard]] FigurePointer withDimensions(const std::set<int>& dimensions) const override {
        return narrowedTo<BarcodeFigure>(dimensions);
    }

    void paintBody(Canvas& canvas, const QRectF& area) const override {
        const QStringList titles{tr("H0: components"), tr("H1: loops"), tr("H2: voids")};
        std::size_t place = 0;
        for (const int dimension : scene().shownDimensions()) {
            QRectF panel = panels().place(area, place++);
            paintPanelTitle(canvas, panel, titles[dimension], Canvas::lineHeight(TextRole::small) + spacing::medium);
            paintDimension(canvas, panel, dimension);
        }
    }

private:
    void paintDimension(Canvas& canvas, QRectF area, int dimension) const {
        std::optional<Axis> range = rangeOfBars(detail(), {dimension});
        if (!range)
            return paintEmptyChart(canvas, area, dimension == 1 ? TopologyScene::noLoopsText() : tr("None here."));
        range->title = tr("Distance");
        if (dimension == 0)
            range->least = 0;
        const QRectF names = cutLeft(area, Canvas::lineHeight(TextRole::small));
        const Plot plot = paintChart(canvas, area, *range, {0, 1, {}, false, {{0.5, {}}}});
        const std::size_t most =
            std::max(detail().sides[0].diagram[dimension].size(), detail().sides[1].diagram[dimension].size());
        for (const std::size_t side : {original_side, perturbed_side}) {
            const QRectF half = rowOf(plot.area, side, 2, 0).adjusted(0, spacing::small, 0, -spacing::small);
            const Bars& bars = detail().sides[side].diagram[dimension];
            const QString counted = QString("%1 (%2)").arg(Text::sideName(side)).arg(bars.size());
            const bool hasRoom = plot.area.height() / 2 > 1.4 * Canvas::textWidth(Text::sideName(1), TextRole::small);
            canvas.textAt({names.center().x(), half.center().y()}, Qt::AlignHCenter,
                          hasRoom ? counted : Text::sideName(side), Canvas::font(TextRole::small),
                          canvas.palette.side(side), -90);
            const double pitch = std::min(half.height() / static_cast<double>(most), 14.0);
            const double top = half.center().y() - pitch * static_cast<double>(bars.size()) / 2;
            for (std::size_t index = 0; index < bars.size(); ++index)
                paintBar(canvas, plot, {side, dimension, index}, top + pitch * (static_cast<double>(index) + 0.5),
                         pitch);
        }
    }

    void paintBar(Canvas& canvas, const Plot& plot, const BarChoice& choice, double y, double pitch) const {
        const Bar& bar = detail().sides[choice.side].diagram[choice.dimension][choice.index];
        const double left = plot.map({bar.birth, 0}).x();
        const double right = bar.is_finite() ? std::max(plot.map({bar.death, 0}).x(), left + 1) : plot.area.right() - 6;
        const double reach = std::max(pitch / 2, 2.0);
        canvas.hits.push_back(barHit({QPointF(left - 3, y - reach), QPointF(right + 3, y + reach)}, choice));
        const bool chosen = canvas.isScreen && scene().settings.bar == choice;
        const bool hovered = canvas.hovered == canvas.hits.back().target;
        const QColor plain = hovered ? canvas.palette.text : canvas.palette.side(choice.side);
        const QColor color = chosen ? canvas.palette.highlight : plain;
        const double thickness = std::max(0.62 * pitch, chosen || hovered ? 3.0 : 0.6);
        canvas.painter.fillRect(QRectF(left, y - thickness / 2, right - left, thickness), color);
        if (!bar.is_finite()) {
            const double half = std::max(0.9 * thickness, 3.5);
            canvas.painter.setPen(Qt::NoPen);
            canvas.painter.setBrush(color);
            canvas.painter.drawPolygon(QPolygonF{{right - 1, y - half}, {right + 7, y}, {right - 1, y + half}});
        }
    }
};

} // namespace

FigurePointer barcodeFigure(const TopologyScene& scene) {
    return scene.detail ? std::make_shared<BarcodeFigure>(scene) : nullptr;
}

} // namespace faultline::ui
