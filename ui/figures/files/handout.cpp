#include "ui/figures/files/handout.h"

#include "core/base/error.h"
#include "ui/figures/kit/figure_row.h"

#include <QBuffer>
#include <QPdfWriter>

namespace faultline::ui {
namespace {

/// Cuts as much off the top of `area` as the text needs, up to a third.
void paintParagraph(const Canvas& canvas, QRectF& area, const QString& text, int pixels, const QColor& color) {
    QFont font = Canvas::font(TextRole::small);
    font.setPixelSize(pixels);
    canvas.painter.setFont(font);
    canvas.painter.setPen(color);
    const double needed = canvas.painter.boundingRect(area, Qt::TextWordWrap, text).height();
    canvas.painter.drawText(cutTop(area, std::min(needed, area.height() / 3)), Qt::TextWordWrap, text);
    cutTop(area, spacing::small);
}

void paintPage(QPainter& painter, QRectF area, const HandoutPage& page, std::size_t number) {
    Canvas canvas{painter, Palette::light(), false, {}};
    QRectF words = area.adjusted(spacing::large, 0, -spacing::large, 0);
    paintParagraph(canvas, words, QString::number(number) + ". " + page.caption, 20, canvas.palette.text);
    for (const QString& sentence : page.sentences)
        paintParagraph(canvas, words, u'“' + sentence + u'”', 14, canvas.palette.muted);
    area.setTop(words.top() + spacing::medium);
    if (page.figures.size() == 1)
        page.figures.front()->paint(canvas, area);
    else if (!page.figures.empty())
        FigureRow({}, page.figures).paint(canvas, area);
}

} // namespace

void paintHandout(const std::vector<HandoutPage>& pages, QPagedPaintDevice& paper) {
    constexpr double pageWidth = 1100; // The unit is a figure's own.
    QPainter painter;
    if (!painter.begin(&paper))
        throw Error("The handout could not be printed.");
    const double scale = paper.width() / pageWidth;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        if (index > 0)
            paper.newPage();
        painter.setTransform(QTransform::fromScale(scale, scale));
        paintPage(painter, {0, 0, pageWidth, paper.height() / scale}, pages[index], index + 1);
    }
}

void saveHandout(const std::vector<HandoutPage>& pages, const Path& path) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Landscape, {12, 15, 12, 15}, QPageLayout::Millimeter});
    writer.setCreator("Faultline " FAULTLINE_VERSION);
    paintHandout(pages, writer);
    write_file(path, {buffer.data().constData(), static_cast<std::size_t>(buffer.size())});
}

} // namespace faultline::ui
