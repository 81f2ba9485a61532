#include "ui/common/text.h"
#include "ui/figures/kit/curves.h"
#include "ui/figures/kit/violin.h"
#include "ui/figures/topology/topology_figure.h"

#include <algorithm>

namespace faultline::ui {
namespace {

class ViolinFigure final : public TopologyFigure {
    Q_DECLARE_TR_FUNCTIONS(ViolinFigure)

public:
    explicit ViolinFigure(const TopologyScene& shown)
        : TopologyFigure(shown), logarithmic_(shown.settings.logScale && !kind_of(shown.settings.measure).is_signed) {
        for (std::size_t layer = 0; layer < shown.grid->layers; ++layer)
            spreads_.push_back(spread_of(shown.grid->values(layer, shown.settings.measure), logarithmic_));
        if (shown.settings.measure == shown.distance())
            findControlBands();
    }

    [[nodiscard]] QString title() const override { return tr("How far the heads of each layer moved"); }
    [[nodiscard]] QSizeF naturalSize() const override { return {760, 440}; }
    [[nodiscard]] QString explanation() const override {
        return tr(
            "Each dot is one head, and each column one layer. The higher a dot, the more that head changed between the "
            "two sentences. The shape is wide where many heads lie, and the box holds the middle half of them.");
    }
    [[nodiscard]] std::string csv() const override { return headsCsv(); }

    [[nodiscard]] QString caption() const override {
        int leftOut = 0;
        for (const Spread& spread : spreads_)
            leftOut += static_cast<int>(spread.left_out);
        const bool explains = logarithmic_ && leftOut > 0;
        return (explains ? tr("%n head(s) at 0 left out. ", nullptr, leftOut) : QString()) +
               controlRemark(!bands_.empty()) + TopologyFigure::caption();
    }

    [[nodiscard]] std::vector<LegendEntry> legend(const Palette& palette) const override {
        std::vector<LegendEntry> entries = violinLegend(palette);
        entries.push_back({tr("One head"), {Marker::circle, translucent(palette.text, 0.55)}});
        if (!bands_.empty())
            entries.push_back({tr("Range of the controls' medians"), controlBand(palette).marker});
        return entries;
    }

    void paintBody(Canvas& canvas, const QRectF& area) const override {
        std::vector<double> all;
        for (const Spread& spread : spreads_)
            std::ranges::copy(spread.values, std::back_inserter(all));
        if (std::ranges::all_of(all, [&](double value) { return value == 0 && !logarithmic_; }))
            return paintEmptyChart(canvas, area, tr("No head moved by this measure. Try another, or a longer text."));
        for (const std::vector<double>& medians : bands_)
            std::ranges::copy(medians, std::back_inserter(all));
        Axis values = Axis::around(std::ranges::min(all), std::ranges::max(all), scene().measureTitle());
        values.isLog10 = logarithmic_;
        const Plot plot = paintChart(canvas, area, layerAxis(spreads_.size(), tr("Layer"), area.width() - 50), values);
        for (std::size_t layer = 0; layer < spreads_.size(); ++layer) {
            const QRectF column = columnOf(plot.area, layer, spreads_.size(), 0);
            if (const std::optional<HeadChoice>& choice = scene().settings.choice;
                canvas.isScreen && choice && choice->layer == layer)
                canvas.painter.fillRect(column, translucent(canvas.palette.muted, 0.08));
            if (!bands_.empty() && !bands_[layer].empty()) {
                const auto [low, high] = std::ranges::minmax(bands_[layer]);
                canvas.painter.fillRect(QRectF(QPointF(column.left() + 2, plot.map({0, high}).y() - 1),
                                               QPointF(column.right() - 2, plot.map({0, low}).y() + 1)),
                                        controlBandColor(canvas.palette));
            }
            paintViolin(canvas, plot, column, spreads_[layer]);
            paintHeads(canvas, plot, column, layer);
        }
    }

private:
    void findControlBands() {
        const std::size_t heads = scene().grid->heads;
        for (const Control& control : scene().controls()) {
            bands_.resize(spreads_.size());
            for (std::size_t layer = 0; layer < bands_.size(); ++layer) {
                const auto values = std::span(control.distances.at(scene().distance())).subspan(layer * heads, heads);
                if (const std::optional<Box> box = spread_of({values.begin(), values.end()}, logarithmic_).box)
                    bands_[layer].push_back(box->median);
            }
        }
    }

    void paintHeads(Canvas& canvas, const Plot& plot, const QRectF& column, std::size_t layer) const {
        for (std::size_t head = 0; head < scene().grid->heads; ++head) {
            const std::optional<HeadMeasures>& cell = scene().grid->at(layer, head);
            const double value = cell ? (*cell)[scene().settings.measure] : std::nan("");
            const double shown = logarithmic_ ? std::log10(value) : value;
            if (!std::isfinite(shown))
                continue;
            // The heads' marks go to either side of the box in turn.
            const double offset = (head % 2 == 0 ? -1 : 1) * violinHalfWidth(column) * (head % 4 < 2 ? 0.4 : 0.6);
            const QPointF centre(column.center().x() + offset, plot.map({0, shown}).y());
            canvas.marker(centre, 2.2, {Marker::circle, translucent(canvas.palette.text, 0.55)});
            if (canvas.isScreen && scene().settings.choice == HeadChoice{layer, head})
                canvas.marker(centre, 5.5, {Marker::circle, Qt::transparent, QPen(canvas.palette.text, 1.5)});
            canvas.hits.push_back(
                {squareAround(centre, 6),
                 {.kind = Target::Kind::head, .row = layer, .column = head},
                 [value](const Target& target) {
                     return tr("Layer %1, head %2: %3").arg(target.row).arg(target.column).arg(Text::number(value));
                 }});
        }
    }

    bool logarithmic_;
    std::vector<Spread> spreads_;
    std::vector<std::vector<double>> bands_; // For each layer, each control's median head.
};

} // namespace

FigurePointer violinFigure(const TopologyScene& scene) {
    return scene.grid ? std::make_shared<ViolinFigure>(scene) : nullptr;
}

} // namespace faultline::ui
