#include "ui/figures/topology/diagram_plot.h"

#include <QPixmap>

#include <algorithm>

namespace faultline::ui {

std::optional<Axis> rangeOfBars(const HeadDetail& detail, const std::vector<int>& dimensions) {
    double least = infinity;
    double most = -infinity;
    for (const AttentionSpace& space : detail.sides) {
        for (const int dimension : dimensions) {
            for (const Bar& bar : space.diagram[dimension]) {
                least = std::min(least, bar.birth);
                most = std::max(most, bar.is_finite() ? bar.death : bar.birth);
            }
        }
    }
    return least <= most ? std::optional(Axis::around(least, most, {}, 0.07)) : std::nullopt;
}

void paintDiagonal(const Canvas& canvas, const Plot& plot) {
    const double from = std::max(plot.x.least, plot.y.least);
    const double to = std::min(plot.x.most, plot.y.most);
    canvas.painter.setPen(QPen(canvas.palette.muted, 1));
    if (from < to)
        canvas.painter.drawLine(plot.map({from, from}), plot.map({to, to}));
}

std::vector<std::vector<Point2>> aboveDiagonal(const std::vector<Point2>& line) {
    std::vector<std::vector<Point2>> stretches;
    double heightBefore = -1;
    for (std::size_t index = 0; index < line.size(); ++index) {
        const double height = line[index].y - line[index].x;
        if (height >= 0 && heightBefore < 0)
            stretches.emplace_back();
        if (index > 0 && (height >= 0) != (heightBefore >= 0)) {
            const double crossing = std::lerp(line[index - 1].x, line[index].x, heightBefore / (heightBefore - height));
            stretches.back().push_back({crossing, crossing});
        }
        if (height >= 0)
            stretches.back().push_back(line[index]);
        heightBefore = height;
    }
    return stretches;
}

double markerRadius(std::size_t points) {
    return std::clamp(6.2 - 1.35 * std::log10(static_cast<double>(points) + 1), 1.8, 4.2);
}

void paintMarkers(const Canvas& canvas, std::span<const QPointF> centres, double radius, const MarkerStyle& style) {
    constexpr std::size_t fewestStamped = 300;
    MarkerStyle scaled = style;
    scaled.outline.setWidthF(style.outline.widthF() * std::min(1.0, radius / 3.5));
    if (!canvas.isScreen || centres.size() < fewestStamped) {
        for (const QPointF centre : centres)
            canvas.marker(centre, radius, scaled);
        return;
    }
    const double ratio = canvas.pixelRatio();
    const int reach = qRound(1.5 * radius + 2);
    QPixmap stamp(QSize(2 * reach, 2 * reach) * ratio);
    stamp.setDevicePixelRatio(ratio);
    stamp.fill(Qt::transparent);
    {
        QPainter painter(&stamp);
        painter.setRenderHint(QPainter::Antialiasing);
        Canvas{painter, canvas.palette}.marker(QPointF(reach, reach), radius, scaled);
    }
    for (const QPointF centre : centres)
        canvas.painter.drawPixmap(centre - QPointF(reach, reach), stamp);
}

} // namespace faultline::ui
