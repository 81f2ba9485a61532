#include "ui/figures/kit/figure.h"

#include <algorithm>
#include <cmath>

namespace faultline::ui {
namespace {

constexpr int anyLines = 1000;
constexpr double lowestPanel = 100;
constexpr QMarginsF margins(spacing::large, spacing::large, spacing::large, spacing::medium);

double heightOf(const QStringList& lines, TextRole role) {
    return Canvas::lineHeight(role) * static_cast<double>(lines.size());
}

double keyWidth(const LegendEntry& entry) {
    return entry.line.style() == Qt::NoPen ? 11 : 22;
}

/// Cuts the legend's lines off `area`, and returns each entry's place.
std::vector<QRectF> placeLegend(QRectF& area, const std::vector<LegendEntry>& entries) {
    std::vector<QRectF> places;
    QRectF line;
    for (const LegendEntry& entry : entries) {
        const double width = keyWidth(entry) + spacing::small + Canvas::textWidth(entry.text, TextRole::small);
        if (line.width() < width)
            line = cutTop(area, Canvas::lineHeight(TextRole::small) + spacing::small);
        places.push_back(cutLeft(line, std::min(width + spacing::large, line.width())));
    }
    return places;
}

void paintLegend(const Canvas& canvas, QRectF& area, const std::vector<LegendEntry>& entries) {
    std::vector<QRectF> places = placeLegend(area, entries);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const LegendEntry& entry = entries[index];
        const QRectF key = cutLeft(places[index], keyWidth(entry));
        canvas.painter.setPen(entry.line);
        if (entry.line.style() != Qt::NoPen)
            canvas.painter.drawLine(QLineF(key.left(), key.center().y(), key.right(), key.center().y()));
        canvas.marker(key.center(), 4.5, entry.marker);
        cutLeft(places[index], spacing::small);
        canvas.text(places[index], Qt::AlignLeft, entry.text, TextRole::small, canvas.palette.text);
    }
}

/// All but the body, in a file of that width inside the margins.
double trimHeight(double head, const QString& caption, double width) {
    return margins.top() + head + spacing::small +
           heightOf(Canvas::wrapped(caption, TextRole::small, width), TextRole::small) + margins.bottom();
}

} // namespace

void Figure::paint(Canvas& canvas, const QRectF& area) const {
    constexpr double buttonsWidth = 74;
    canvas.painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    QRectF rest = area - margins;
    const QStringList lines = Canvas::wrapped(canvas.trim.caption ? caption() : QString(), TextRole::small,
                                              rest.width(), canvas.isScreen ? 4 : anyLines);
    QRectF foot = cutBottom(rest, heightOf(lines, TextRole::small));
    cutBottom(rest, spacing::small);
    const QString heading = canvas.restyling.title.isEmpty() ? title() : canvas.restyling.title;
    paintHeaded(canvas, rest, canvas.trim.title ? heading : QString(), TextRole::title,
                canvas.isScreen ? buttonsWidth : 0);
    for (const QString& line : lines)
        canvas.text(cutTop(foot, Canvas::lineHeight(TextRole::small)), Qt::AlignLeft, line, TextRole::small,
                    canvas.palette.muted);
}

void Figure::paintHeaded(Canvas& canvas, QRectF area, const QString& heading, TextRole role,
                         double cornerKeptFree) const {
    for (const QString& line :
         Canvas::wrapped(heading, role, area.width() - cornerKeptFree, canvas.isScreen ? 3 : anyLines))
        canvas.text(cutTop(area, Canvas::lineHeight(role)).adjusted(0, 0, -cornerKeptFree, 0), Qt::AlignLeft, line,
                    role, canvas.palette.text);
    cutTop(area, spacing::small);
    paintLegend(canvas, area, legend(canvas.palette));
    cutTop(area, spacing::small);
    if (area.width() > 80 && area.height() > 80)
        paintBody(canvas, area);
}

double Figure::headHeight(const QString& heading, TextRole role, double width) const {
    QRectF area(0, 0, width, 0);
    placeLegend(area, legend(Palette::light()));
    return heightOf(Canvas::wrapped(heading, role, width), role) + area.top() + 2 * spacing::small;
}

double Figure::bodyHeightFor(double width) const {
    constexpr double lowest = 170;
    const double ownWidth = naturalSize().shrunkBy(margins).width();
    const double ownHeight =
        std::max(lowest, naturalSize().height() -
                             trimHeight(headHeight(title(), TextRole::title, ownWidth), caption(), ownWidth));
    const Panels parts = panels();
    if (parts.rows(width) != parts.rows(ownWidth))
        return static_cast<double>(parts.rows(width)) * parts.height;
    return std::max(lowest, ownHeight * std::sqrt(width / ownWidth));
}

double Figure::leastBodyHeightFor(double width) const {
    return lowestPanel * static_cast<double>(panels().rows(width)) + 50;
}

double Figure::heightFor(double width, Trim trim, const QString& otherTitle) const {
    const double inner = width - margins.left() - margins.right();
    const QString heading = otherTitle.isEmpty() ? title() : otherTitle;
    const double others = trimHeight(headHeight(trim.title ? heading : QString(), TextRole::title, inner),
                                     trim.caption ? caption() : QString(), inner);
    const double room = std::max(std::floor(width * 110 / 80) - others, leastBodyHeightFor(inner));
    return others + (isNarrow(inner) ? std::min(bodyHeightFor(inner), room) : bodyHeightFor(inner));
}

std::size_t Panels::columns(double width) const {
    if (count > 2 && isNarrow(width))
        return 2;
    const auto most =
        static_cast<std::size_t>(std::clamp(width / std::max(leastWidth, 1.0), 1.0, static_cast<double>(count)));
    const std::size_t fewestRows = (count + most - 1) / most;
    return (count + fewestRows - 1) / fewestRows;
}

QRectF Panels::place(const QRectF& area, std::size_t index) const {
    const double lowest = isNarrow(area.width()) ? 0.8 * lowestPanel : 0.55 * height;
    if (area.height() < lowest * static_cast<double>(rows(area.width())))
        return columnOf(area, index, count); // The area is too low for more rows, as a window often is.
    const std::size_t across = columns(area.width());
    return columnOf(rowOf(area, index / across, rows(area.width())), index % across, across);
}

QRectF cutTop(QRectF& area, double height) {
    area.setTop(area.top() + height);
    return {area.left(), area.top() - height, area.width(), height};
}

QRectF cutBottom(QRectF& area, double height) {
    area.setBottom(area.bottom() - height);
    return {area.left(), area.bottom(), area.width(), height};
}

QRectF cutLeft(QRectF& area, double width) {
    area.setLeft(area.left() + width);
    return {area.left() - width, area.top(), width, area.height()};
}

QRectF cutRight(QRectF& area, double width) {
    area.setRight(area.right() - width);
    return {area.right(), area.top(), width, area.height()};
}

QRectF columnOf(const QRectF& area, std::size_t index, std::size_t count, double gap) {
    const double pitch = (area.width() + gap) / static_cast<double>(count);
    return {area.left() + pitch * static_cast<double>(index), area.top(), pitch - gap, area.height()};
}

QRectF rowOf(const QRectF& area, std::size_t index, std::size_t count, double gap) {
    const double pitch = (area.height() + gap) / static_cast<double>(count);
    return {area.left(), area.top() + pitch * static_cast<double>(index), area.width(), pitch - gap};
}

void paintPanelTitle(const Canvas& canvas, QRectF& area, const QString& title, double indent) {
    if (Canvas::textWidth(title, TextRole::panelTitle) > area.width() - indent)
        indent = 0;
    for (const QString& line : Canvas::wrapped(title, TextRole::panelTitle, area.width(), canvas.isScreen ? 1 : 3))
        canvas.text(cutTop(area, Canvas::lineHeight(TextRole::panelTitle)).adjusted(indent, 0, 0, 0), Qt::AlignLeft,
                    line, TextRole::panelTitle, canvas.palette.text);
}

} // namespace faultline::ui
