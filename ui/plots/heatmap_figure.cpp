#include "ui/common/text.h"
#include "ui/plots/color_scale.h"
#include "ui/plots/topology_figures.h"

#include <algorithm>
#include <cmath>

namespace faultline::ui {
namespace {

class HeatmapFigure final : public TopologyFigure {
    Q_DECLARE_TR_FUNCTIONS(HeatmapFigure)

public:
    explicit HeatmapFigure(const TopologyScene& shown)
        : TopologyFigure(shown), grid_(shown.grid ? *shown.grid : HeadGrid(shown.pair->layers(), shown.pair->heads())) {
        for (const auto& cell : grid_.cells)
            values_.push_back(cell ? (*cell)[shown.settings.measure] : std::nan(""));
    }

    [[nodiscard]] QString title() const override { return tr("How far each head moved"); }
    [[nodiscard]] QSizeF naturalSize() const override { return {440, 480}; }

    [[nodiscard]] QString caption() const override {
        QString remark;
        if (grid_.is_complete() && std::ranges::all_of(values_, [](double value) { return std::isnan(value); }))
            remark = tr("No tokens line up, so there is no L1 distance. ");
        else if (grid_.is_complete() && std::ranges::all_of(values_, [](double value) { return value == 0; }))
            remark = grid_.has_loops() ? tr("Nothing moved. ") : tr("All 0: no head has a loop in so short a text. ");
        else if (kind() == ColorScale::Kind::logarithmic && std::ranges::count(values_, 0) > 0)
            remark = tr("A dot marks 0. ");
        return remark + TopologyFigure::caption();
    }

    void paintBody(Canvas& canvas, const QRectF& area) const override {
        const double line = Canvas::lineHeight(TextRole::small);
        QRectF cells = area;
        cutLeft(cells, line + Canvas::textWidth(QString::number(grid_.layers - 1), TextRole::small) + spacing::medium);
        cutTop(cells, 2 * line);
        cutRight(cells, canvas.isScreen ? meanWidth + spacing::small : 0);
        const double tallest =
            2.4 * cells.width() / static_cast<double>(grid_.heads) * static_cast<double>(grid_.layers);
        cells.setHeight(std::min(cells.height(), tallest + ColorScale::barHeight()));
        const ColorScale scale(kind(), values_);
        scale.paintBelow(canvas, cells, scene().measureTitle());
        paintCells(canvas, cells, scale);
        paintLabels(canvas, cells, area);
        canvas.hits.push_back(
            {cells, {Target::Kind::head}, [this](const Target& t) { return describe(t); }, grid_.layers, grid_.heads});
        if (canvas.isScreen)
            paintMeanButtons(canvas, cells);
        if (const std::optional<Target>& hovered = canvas.hovered)
            outline(canvas, cells,
                    {hovered->row, hovered->kind == Target::Kind::head ? std::optional(hovered->column) : std::nullopt},
                    1);
        if (const std::optional<HeadChoice>& choice = scene().settings.choice)
            outline(canvas, cells, *choice, 2);
    }

private:
    static constexpr double meanWidth = 30;

    [[nodiscard]] ColorScale::Kind kind() const {
        if (scene().settings.measure == Measure::persistence_change)
            return ColorScale::Kind::diverging;
        return scene().settings.logScale ? ColorScale::Kind::logarithmic : ColorScale::Kind::linear;
    }

    [[nodiscard]] QRectF cellOf(const QRectF& cells, std::size_t layer, std::size_t head) const {
        return columnOf(rowOf(cells, layer, grid_.layers, 1), head, grid_.heads, 1);
    }

    void paintCells(const Canvas& canvas, const QRectF& cells, const ColorScale& scale) const {
        for (std::size_t index = 0; index < values_.size(); ++index) {
            const QRectF cell = cellOf(cells, index / grid_.heads, index % grid_.heads);
            const QColor color = scale.color(values_[index], canvas.palette);
            canvas.painter.fillRect(cell, color.isValid() ? color : canvas.palette.grid);
            const QString text = Text::number(values_[index]);
            if (!color.isValid() && values_[index] == 0)
                canvas.marker(cell.center(), 1.5, {Marker::circle, canvas.palette.muted});
            else if (color.isValid() && cell.width() > Canvas::textWidth("−0.000000", TextRole::small))
                canvas.text(cell, Qt::AlignHCenter, text, TextRole::small,
                            qGray(color.rgb()) > 130 ? Qt::black : Qt::white);
        }
    }

    void paintLabels(const Canvas& canvas, const QRectF& cells, const QRectF& area) const {
        const double line = Canvas::lineHeight(TextRole::small);
        const QFont font = Canvas::font(TextRole::small);
        const QSizeF size = cellOf(cells, 0, 0).size().expandedTo({1, 1});
        const auto stride = [](double needed, double available) {
            return static_cast<std::size_t>(std::ceil(needed / available));
        };
        for (std::size_t head = 0; head < grid_.heads; head += stride(15, size.width()))
            canvas.textAt({cellOf(cells, 0, head).center().x(), cells.top() - line / 2 - 1}, Qt::AlignHCenter,
                          QString::number(head), font, canvas.palette.muted);
        for (std::size_t layer = 0; layer < grid_.layers; layer += stride(11, size.height()))
            canvas.textAt({cells.left() - 6, cellOf(cells, layer, 0).center().y()}, Qt::AlignRight,
                          QString::number(layer), font, canvas.palette.muted);
        canvas.textAt({cells.center().x(), area.top() + line / 2}, Qt::AlignHCenter, tr("Head"), font,
                      canvas.palette.text);
        canvas.textAt({area.left() + line / 2, cells.center().y()}, Qt::AlignHCenter, tr("Layer"), font,
                      canvas.palette.text, -90);
    }

    /// Only a way to choose, so files go without.
    void paintMeanButtons(Canvas& canvas, const QRectF& cells) const {
        const QRectF column(cells.right() + spacing::small, cells.top(), meanWidth, cells.height());
        canvas.textAt({column.center().x(), cells.top() - Canvas::lineHeight(TextRole::small) / 2 - 1},
                      Qt::AlignHCenter, tr("mean"), Canvas::font(TextRole::small), canvas.palette.muted);
        for (std::size_t layer = 0; layer < grid_.layers; ++layer) {
            const std::optional<HeadChoice>& choice = scene().settings.choice;
            const QPointF centre = rowOf(column, layer, grid_.layers, 1).center();
            canvas.marker(centre, 5, {Marker::circle, canvas.palette.surface, QPen(canvas.palette.muted, 1)});
            if (choice == HeadChoice{layer})
                canvas.marker(centre, 3, {Marker::circle, canvas.palette.text});
        }
        const auto describeMean = [](const Target& target) {
            return tr("Show the mean attention of layer %1").arg(target.row);
        };
        canvas.hits.push_back({column, {Target::Kind::layerMean}, describeMean, grid_.layers});
    }

    void outline(const Canvas& canvas, const QRectF& cells, const HeadChoice& choice, double width) const {
        if (choice.layer >= grid_.layers || choice.head.value_or(0) >= grid_.heads)
            return;
        const QRectF box =
            choice.head ? cellOf(cells, choice.layer, *choice.head) : rowOf(cells, choice.layer, grid_.layers, 1);
        // Two tones, so that it shows on every colour of the scale.
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.painter.setPen(QPen(canvas.palette.surface, width + 2.5));
        canvas.painter.drawRect(box);
        canvas.painter.setPen(QPen(canvas.palette.text, width));
        canvas.painter.drawRect(box);
    }

    [[nodiscard]] QString describe(const Target& target) const {
        QStringList lines{tr("Layer %1, head %2").arg(target.row).arg(target.column)};
        const std::optional<HeadMeasures>& cell = grid_.at(target.row, target.column);
        if (!cell)
            return lines.first();
        const QStringList names = TopologyScene::measureNames();
        for (int measure = 0; measure < names.size(); ++measure)
            lines << names[measure] + ": " + Text::number((*cell)[static_cast<Measure>(measure)]);
        lines << tr("Loops: %1 original, %2 perturbed").arg(cell->loops[0]).arg(cell->loops[1]);
        return lines.join(u'\n');
    }

    HeadGrid grid_;
    std::vector<double> values_;
};

} // namespace

FigurePointer heatmapFigure(const TopologyScene& scene) {
    return std::make_shared<HeatmapFigure>(scene);
}

} // namespace faultline::ui
