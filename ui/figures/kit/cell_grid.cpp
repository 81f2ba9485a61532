#include "ui/figures/kit/cell_grid.h"

#include "ui/figures/kit/figure.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace faultline::ui {
namespace {

double widest(const QStringList& labels) {
    double width = 0;
    for (const QString& label : labels)
        width = std::max(width, Canvas::textWidth(label, TextRole::small));
    return width;
}

} // namespace

CellGrid::Side CellGrid::Side::numbered(const QString& title, std::size_t count) {
    Side side{title, {}};
    for (std::size_t index = 0; index < count; ++index)
        side.labels << QString::number(index);
    return side;
}

CellGrid::CellGrid(const QRectF& area, Side rows, Side columns, double tallest)
    : area_(area), cells_(area), rows_(std::move(rows)), columns_(std::move(columns)) {
    const double line = Canvas::lineHeight(TextRole::small);
    cutLeft(cells_, (rows_.title.isEmpty() ? 0 : line) + widest(rows_.labels) + spacing::medium);
    cutTop(cells_, 2 * line);
    cells_.setHeight(std::min(cells_.height(), tallest * cells_.width() / static_cast<double>(columnCount()) *
                                                   static_cast<double>(rowCount())));
}

QRectF CellGrid::cell(std::size_t row, std::size_t column) const {
    return columnOf(rowOf(cells_, row, rowCount(), 1), column, columnCount(), 1);
}

void CellGrid::paintLabels(const Canvas& canvas) const {
    const double line = Canvas::lineHeight(TextRole::small);
    const QFont font = Canvas::font(TextRole::small);
    const QSizeF size = cell(0, 0).size().expandedTo({1, 1});
    const auto stride = [](double needed, double available) {
        return static_cast<std::size_t>(std::ceil(needed / available));
    };
    // Only neighbours can touch, so one wide letter among narrow ones costs no label. Numbers need a gap.
    double needed = 1;
    for (qsizetype right = 1; right < columns_.labels.size(); ++right)
        needed = std::max(needed, std::midpoint(Canvas::textWidth(columns_.labels[right - 1], TextRole::small),
                                                Canvas::textWidth(columns_.labels[right], TextRole::small)) +
                                      (columns_.labels[right].size() > 1 ? 3 : 0));
    for (std::size_t column = 0; column < columnCount(); column += stride(needed, size.width() + 1))
        canvas.textAt({cell(0, column).center().x(), cells_.top() - line / 2 - 1}, Qt::AlignHCenter,
                      columns_.labels[static_cast<qsizetype>(column)], font, canvas.palette.muted);
    for (std::size_t row = 0; row < rowCount(); row += stride(10, size.height() + 1))
        canvas.textAt({cells_.left() - 6, cell(row, 0).center().y()}, Qt::AlignRight,
                      rows_.labels[static_cast<qsizetype>(row)], font, canvas.palette.muted);
    canvas.textAt({cells_.center().x(), area_.top() + line / 2}, Qt::AlignHCenter,
                  canvas.axisTitle(Qt::Horizontal, columns_.title), font, canvas.palette.text);
    canvas.textAt({area_.left() + line / 2, cells_.center().y()}, Qt::AlignHCenter,
                  canvas.axisTitle(Qt::Vertical, rows_.title), font, canvas.palette.text, -90);
}

void CellGrid::paintCell(const Canvas& canvas, std::size_t row, std::size_t column, const QColor& color,
                         const QString& text, const QString& widestText) const {
    const QRectF box = cell(row, column);
    const QColor fill = color.isValid() ? color : canvas.palette.grid;
    canvas.painter.fillRect(box, fill);
    if (!text.isEmpty() && box.width() > Canvas::textWidth(widestText, TextRole::small) && box.height() > 11)
        canvas.text(box, Qt::AlignHCenter, text, TextRole::small, qGray(fill.rgb()) > 130 ? Qt::black : Qt::white);
}

Hit CellGrid::hit(Target target, std::function<QString(const Target&)> describe) const {
    return {cells_, target, std::move(describe), rowCount(), columnCount()};
}

void paintOutline(const Canvas& canvas, const QRectF& box, double width) {
    canvas.painter.setBrush(Qt::NoBrush);
    canvas.painter.setPen(QPen(canvas.palette.surface, width + 2.5));
    canvas.painter.drawRect(box);
    canvas.painter.setPen(QPen(canvas.palette.text, width));
    canvas.painter.drawRect(box);
}

} // namespace faultline::ui
