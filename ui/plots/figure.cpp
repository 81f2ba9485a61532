#include "ui/plots/figure.h"

#include <algorithm>

namespace faultline::ui {
namespace {

QStringList wrapped(const QString& text, TextRole role, double width, int mostLines) {
    QStringList lines;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty() ||
            (lines.size() < mostLines && Canvas::textWidth(lines.last() + u' ' + word, role) > width))
            lines << word;
        else
            lines.last() += u' ' + word;
    }
    return lines;
}

void paintLegend(const Canvas& canvas, QRectF& area, const std::vector<LegendEntry>& entries) {
    const double height = Canvas::lineHeight(TextRole::small) + spacing::small;
    QRectF line;
    for (const LegendEntry& entry : entries) {
        const double keyWidth = entry.line.style() == Qt::NoPen ? 11 : 22;
        const double textWidth = Canvas::textWidth(entry.text, TextRole::small);
        if (line.width() < keyWidth + spacing::small + textWidth)
            line = cutTop(area, height);
        const QRectF key = cutLeft(line, keyWidth);
        canvas.painter.setPen(entry.line);
        if (entry.line.style() != Qt::NoPen)
            canvas.painter.drawLine(QLineF(key.left(), key.center().y(), key.right(), key.center().y()));
        canvas.marker(key.center(), 4.5, entry.marker);
        cutLeft(line, spacing::small);
        canvas.text(cutLeft(line, std::min(textWidth + spacing::large, line.width())), Qt::AlignLeft, entry.text,
                    TextRole::small, canvas.palette.text);
    }
}

void paintTitled(const Figure& figure, Canvas& canvas, QRectF area, TextRole role, double cornerKeptFree) {
    const double width = area.width() - cornerKeptFree;
    for (const QString& line : wrapped(figure.title(), role, width, 2))
        canvas.text(cutTop(area, Canvas::lineHeight(role)).adjusted(0, 0, -cornerKeptFree, 0), Qt::AlignLeft, line,
                    role, canvas.palette.text);
    cutTop(area, spacing::small);
    paintLegend(canvas, area, figure.legend(canvas.palette));
    cutTop(area, spacing::small);
    if (area.width() > 80 && area.height() > 80)
        figure.paintBody(canvas, area);
}

} // namespace

void Figure::paint(Canvas& canvas, const QRectF& area) const {
    constexpr double buttonsWidth = 50;
    canvas.painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    QRectF rest = area.adjusted(spacing::large, spacing::large, -spacing::large, -spacing::medium);
    const QStringList lines = wrapped(caption(), TextRole::small, rest.width(), canvas.isScreen ? 4 : 6);
    const double lineHeight = Canvas::lineHeight(TextRole::small);
    QRectF foot = cutBottom(rest, lineHeight * static_cast<double>(lines.size()));
    cutBottom(rest, spacing::small);
    paintTitled(*this, canvas, rest, TextRole::title, canvas.isScreen ? buttonsWidth : 0);
    for (const QString& line : lines)
        canvas.text(cutTop(foot, lineHeight), Qt::AlignLeft, line, TextRole::small, canvas.palette.muted);
}

std::size_t Panels::columns(double width) const {
    const auto most =
        static_cast<std::size_t>(std::clamp(width / std::max(leastWidth, 1.0), 1.0, static_cast<double>(count)));
    const std::size_t fewestRows = (count + most - 1) / most;
    return (count + fewestRows - 1) / fewestRows;
}

QRectF Panels::place(const QRectF& area, std::size_t index) const {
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
    canvas.text(cutTop(area, Canvas::lineHeight(TextRole::panelTitle)).adjusted(indent, 0, 0, 0), Qt::AlignLeft, title,
                TextRole::panelTitle, canvas.palette.text);
}

FigureRow::FigureRow(QString title, std::vector<FigurePointer> figures)
    : title_(std::move(title)), figures_(std::move(figures)) {}

QSizeF FigureRow::naturalSize() const {
    QSizeF size;
    for (const FigurePointer& figure : figures_)
        size = {std::max(size.width(), 0.0) + 0.8 * figure->naturalSize().width(),
                std::max(size.height(), figure->naturalSize().height())};
    return size;
}

void FigureRow::paintBody(Canvas& canvas, const QRectF& area) const {
    constexpr double gap = 2 * spacing::large;
    QRectF rest = area.adjusted(0, spacing::small, gap, 0);
    const double scale = 0.8 * rest.width() / naturalSize().width();
    for (const FigurePointer& figure : figures_)
        paintTitled(*figure, canvas, cutLeft(rest, scale * figure->naturalSize().width()).adjusted(0, 0, -gap, 0),
                    TextRole::panelTitle, 0);
}

} // namespace faultline::ui
