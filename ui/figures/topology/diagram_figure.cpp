#include "ui/common/text.h"
#include "ui/figures/topology/diagram_plot.h"
#include "ui/figures/topology/topology_figure.h"

#include <algorithm>

namespace faultline::ui {
namespace {

/// Cuts a line down to its part inside `area`; false if there is none.
bool clipLine(QLineF& line, const QRectF& area) {
    double enter = 0;
    double leave = 1;
    const std::array<std::array<double, 2>, 4> bounds{{{-line.dx(), line.x1() - area.left()},
                                                       {line.dx(), area.right() - line.x1()},
                                                       {-line.dy(), line.y1() - area.top()},
                                                       {line.dy(), area.bottom() - line.y1()}}};
    for (const auto& [approach, room] : bounds) {
        if (approach == 0 && room < 0)
            return false;
        if (approach < 0)
            enter = std::max(enter, room / approach);
        else if (approach > 0)
            leave = std::min(leave, room / approach);
    }
    line = {line.pointAt(enter), line.pointAt(leave)};
    return enter < leave;
}

/// H0 has a panel of its own: its births are all 0, while the loops crowd into a small corner near 1.
class DiagramFigure final : public TopologyFigure {
    Q_DECLARE_TR_FUNCTIONS(DiagramFigure)

public:
    using TopologyFigure::TopologyFigure;

    [[nodiscard]] QString title() const override { return titleForHead(tr("Persistence diagram")); }
    [[nodiscard]] QSizeF naturalSize() const override { return {600, 480}; }
    [[nodiscard]] QString explanation() const override {
        return tr("Tokens that attend to each other count as near. As the allowed distance grows, tokens join into "
                  "groups (H0), and loops open and fill in (H1). Each mark is one of them: across is when it appears, "
                  "and up is when it ends. A loop far from the diagonal lasts long.");
    }

    [[nodiscard]] std::vector<LegendEntry> legend(const Palette& palette) const override {
        std::vector<LegendEntry> entries;
        for (std::size_t side = 0; (shows(0) || shows(1)) && side < 2; ++side)
            entries.push_back(
                {shows(1)
                     ? tr("%1, %n loop(s)", nullptr, static_cast<int>(bars(side, 1).size())).arg(Text::sideName(side))
                     : Text::sideName(side),
                 sideMarker(palette, side)});
        for (std::size_t side = 0; shows(2) && side < 2; ++side)
            entries.push_back(
                {tr("%1, %n void(s)", nullptr, static_cast<int>(bars(side, 2).size())).arg(Text::sideName(side)),
                 markerOf(palette, side, 2)});
        if (const Matching* shown = matching())
            entries.push_back(
                {(shown == &detail().wasserstein ? tr("Wasserstein matching, %1") : tr("Bottleneck matching, %1"))
                     .arg(Text::number(shown->distance)),
                 {},
                 QPen(palette.muted, 1)});
        return entries;
    }

    [[nodiscard]] FigurePointer withDimensions(const std::set<int>& dimensions) const override {
        return narrowedTo<DiagramFigure>(dimensions);
    }

    void paintBody(Canvas& canvas, const QRectF& area) const override {
        if (higherDimensions().empty())
            return paintComponents(canvas, area);
        // The two panels are as high as the square one needs, and stand in the middle of what is left over.
        const double strip = stripWidth(area.width());
        const double side = std::min(area.width() - strip, area.height() - squareExcess);
        QRectF rest(0, 0, strip + side, side + squareExcess);
        rest.moveCenter(area.center());
        if (shows(0))
            paintComponents(canvas, cutLeft(rest, strip).adjusted(0, 0, -spacing::large, 0));
        paintLoops(canvas, rest);
    }

private:
    /// A square plot with its labels and its heading is about this much higher than wide.
    static constexpr double squareExcess = 4;

    [[nodiscard]] bool shows(int dimension) const {
        return std::ranges::count(scene().shownDimensions(), dimension) > 0;
    }
    [[nodiscard]] std::vector<int> higherDimensions() const {
        std::vector<int> dimensions = scene().shownDimensions();
        std::erase(dimensions, 0);
        return dimensions;
    }
    [[nodiscard]] double stripWidth(double width) const {
        return shows(0) ? std::clamp(0.26 * width, 100.0, 140.0) : 0;
    }
    [[nodiscard]] double bodyHeightFor(double width) const override {
        return std::min(width - stripWidth(width) + squareExcess, 440.0);
    }

    [[nodiscard]] const Bars& bars(std::size_t side, int dimension) const {
        return detail().sides[side].diagram[dimension];
    }

    [[nodiscard]] const Matching* matching() const {
        const MatchingShown shown = scene().settings.matching;
        if (shown == MatchingShown::none || !shows(1))
            return nullptr;
        return shown == MatchingShown::wasserstein ? &detail().wasserstein : &detail().bottleneck;
    }

    [[nodiscard]] std::optional<double> threshold() const {
        if (scene().settings.view != TopologyView::tokens || !scene().story)
            return std::nullopt;
        return scene().story->thresholds[scene().step()];
    }

    static MarkerStyle markerOf(const Palette& palette, std::size_t side, int dimension) {
        MarkerStyle style = sideMarker(palette, side);
        if (dimension == 2)
            style.shape = side == original_side ? Marker::diamond : Marker::square;
        return style;
    }

    void paintPoints(Canvas& canvas, const QRectF& visible, std::size_t side, int dimension,
                     const std::function<QPointF(const Bar&)>& place) const {
        const double radius = markerRadius(bars(0, dimension).size() + bars(1, dimension).size());
        std::vector<QPointF> centres;
        std::vector<std::pair<QPointF, QColor>> ringed;
        for (std::size_t index = 0; index < bars(side, dimension).size(); ++index) {
            const QPointF centre = place(bars(side, dimension)[index]);
            if (!visible.contains(centre))
                continue;
            centres.push_back(centre);
            const BarChoice bar{side, dimension, index};
            canvas.hits.push_back(barHit(squareAround(centre, 7), bar));
            if (canvas.isScreen && scene().settings.bar == bar)
                ringed.emplace_back(centre, canvas.palette.highlight);
            else if (canvas.hovered == canvas.hits.back().target)
                ringed.emplace_back(centre, canvas.palette.text);
        }
        paintMarkers(canvas, centres, radius, markerOf(canvas.palette, side, dimension));
        for (const auto& [centre, color] : ringed)
            canvas.marker(centre, radius + 4.5, {Marker::circle, Qt::transparent, QPen(color, 2.2)});
    }

    void paintComponents(Canvas& canvas, QRectF area) const {
        paintPanelTitle(canvas, area, tr("H0"), Canvas::lineHeight(TextRole::small));
        QRectF strip = cutTop(area, 24).adjusted(0, spacing::medium, 0, spacing::small);
        std::vector<double> deaths = persistences(bars(0, 0));
        std::ranges::copy(persistences(bars(1, 0)), std::back_inserter(deaths));
        if (deaths.empty())
            deaths = {0, 1};
        const Plot plot = paintChart(canvas, area, {-1, 1, tr("Birth"), false, {{0, "0"}}},
                                     Axis::around(std::ranges::min(deaths), std::ranges::max(deaths), tr("Death")));
        strip.setLeft(plot.area.left());
        strip.setRight(plot.area.right());
        canvas.painter.fillRect(strip, canvas.palette.grid);
        canvas.textAt({strip.left() - 7, strip.center().y()}, Qt::AlignRight, "∞", Canvas::font(TextRole::label),
                      canvas.palette.muted);
        if (const std::optional<double> level = threshold()) {
            const double y = std::clamp(plot.map({0, *level}).y(), plot.area.top(), plot.area.bottom());
            canvas.painter.setPen(QPen(canvas.palette.highlight, 1.5));
            canvas.painter.drawLine(QLineF(plot.area.left(), y, plot.area.right(), y));
        }
        // The two sides are set a little apart, or one would hide the other.
        for (const std::size_t side : {original_side, perturbed_side}) {
            paintPoints(canvas, plot.area.united(strip), side, 0, [&](const Bar& bar) {
                const QPointF centre = plot.map({side == original_side ? -0.3 : 0.3, bar.is_finite() ? bar.death : 0});
                return QPointF(centre.x(), bar.is_finite() ? centre.y() : strip.center().y());
            });
        }
    }

    void paintLoops(Canvas& canvas, QRectF area) const {
        paintPanelTitle(canvas, area,
                        !shows(2)  ? tr("H1")
                        : shows(1) ? tr("H1 and H2")
                                   : "H2",
                        Canvas::lineHeight(TextRole::small));
        const std::optional<Axis> whole = rangeOfBars(detail(), higherDimensions());
        if (!whole)
            return paintEmptyChart(canvas, area, TopologyScene::noLoopsText());
        const QRectF view = canvas.viewport.visible();
        const auto at = [&](double share) { return std::lerp(whole->least, whole->most, share); };
        const Axis births{at(view.left()), at(view.right()), tr("Birth")};
        const Axis deaths{at(1 - view.bottom()), at(1 - view.top()), tr("Death")};
        const Plot plot = paintSquareChart(canvas, area, births, deaths);
        paintDiagonal(canvas, plot);
        canvas.zoomAreas = {plot.area};
        if (const std::optional<double> level = threshold())
            paintSweep(canvas, plot, *level);
        if (const Matching* shown = matching())
            paintMatching(canvas, plot, *shown);
        for (const std::size_t side : {original_side, perturbed_side})
            for (const int dimension : higherDimensions())
                paintPoints(canvas, plot.area, side, dimension, [&](const Bar& bar) {
                    return plot.map({bar.birth, bar.death});
                });
    }

    /// The loops that are open at a threshold lie above and to the left of its place on the diagonal.
    static void paintSweep(const Canvas& canvas, const Plot& plot, double level) {
        const QPointF corner = plot.map({level, level});
        if (corner.x() > plot.area.left() && corner.y() > plot.area.top())
            canvas.painter.fillRect(QRectF(plot.area.topLeft(), corner).intersected(plot.area),
                                    translucent(canvas.palette.highlight, 0.12));
        canvas.painter.setPen(QPen(canvas.palette.highlight, 1.5));
        for (QLineF line : {QLineF(corner, {std::min(corner.x(), plot.area.left()), corner.y()}),
                            QLineF(corner, {corner.x(), std::min(corner.y(), plot.area.top())})})
            if (line.length() > 0 && clipLine(line, plot.area))
                canvas.painter.drawLine(line);
    }

    void paintMatching(const Canvas& canvas, const Plot& plot, const Matching& shown) const {
        const double alpha = std::clamp(8 / std::sqrt(static_cast<double>(shown.pairs.size()) + 1), 0.12, 1.0);
        for (const MatchedPair& pair : shown.pairs) {
            const bool hasLeft = pair.left != MatchedPair::diagonal;
            const Bar& from = hasLeft ? bars(0, 1)[pair.left] : bars(1, 1)[pair.right];
            Point2 to{(from.birth + from.death) / 2, (from.birth + from.death) / 2};
            if (hasLeft && pair.right != MatchedPair::diagonal)
                to = {bars(1, 1)[pair.right].birth, bars(1, 1)[pair.right].death};
            const bool decides = &shown == &detail().bottleneck && pair.cost == shown.distance;
            canvas.painter.setPen(decides ? QPen(canvas.palette.text, 2)
                                          : QPen(translucent(canvas.palette.muted, alpha), alpha < 0.5 ? 0.5 : 1));
            if (QLineF line(plot.map({from.birth, from.death}), plot.map(to)); clipLine(line, plot.area))
                canvas.painter.drawLine(line);
        }
    }
};

} // namespace

FigurePointer diagramFigure(const TopologyScene& scene) {
    return scene.detail ? std::make_shared<DiagramFigure>(scene) : nullptr;
}

} // namespace faultline::ui
