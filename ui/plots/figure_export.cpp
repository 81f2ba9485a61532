#include "ui/plots/figure_export.h"

#include "core/base/error.h"
#include "core/text/unicode.h"

#include <QBuffer>
#include <QImage>
#include <QSvgGenerator>

namespace faultline::ui {
namespace {

constexpr int dotsPerInch = 96;

void paintOn(QPaintDevice& device, double scale, const Figure& figure, const Viewport& viewport) {
    QPainter painter(&device);
    painter.scale(scale, scale);
    const QRectF area({}, figure.naturalSize().toSize());
    painter.fillRect(area, Palette::light().surface);
    Canvas canvas{painter, Palette::light(), false, viewport};
    figure.paint(canvas, area);
}

QByteArray asSvg(const Figure& figure, const Viewport& viewport) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(dotsPerInch);
    generator.setSize(figure.naturalSize().toSize());
    generator.setViewBox(QRect({}, generator.size()));
    // Some versions of Qt escape these two and some do not, so they are filled in afterwards.
    generator.setTitle("T");
    generator.setDescription("D");
    paintOn(generator, 1, figure, viewport);
    QByteArray svg = buffer.data();
    svg.replace("<title>T</title>", "<title>" + figure.title().toHtmlEscaped().toUtf8() + "</title>");
    svg.replace("<desc>D</desc>", "<desc>" + figure.description().toHtmlEscaped().toUtf8() + "</desc>");
    return svg.replace(R"(font-family="Inter")", R"(font-family="Inter, Helvetica, Arial, sans-serif")");
}

QByteArray asPng(const Figure& figure, const Viewport& viewport) {
    constexpr int scale = 3;
    constexpr double inchesPerMetre = 39.3701;
    QImage image(figure.naturalSize().toSize() * scale, QImage::Format_RGB32);
    paintOn(image, scale, figure, viewport);
    image.setDotsPerMeterX(qRound(scale * dotsPerInch * inchesPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    image.setText("Title", figure.title());
    image.setText("Description", figure.description());
    QBuffer buffer;
    if (!image.save(&buffer, "PNG"))
        throw Error("Qt could not encode the figure as PNG.");
    return buffer.data();
}

} // namespace

QByteArray figureAsSvg(const Figure& figure) {
    return asSvg(figure, {});
}

void requireFigureFormat(const Path& path) {
    const std::string extension = to_lower(path.extension().string());
    if (extension != ".svg" && extension != ".png")
        throw InputError("Cannot tell the format of {}: a figure's name must end in .svg or .png.", path.string());
}

void saveFigure(const Figure& figure, const Path& path, const Viewport& viewport) {
    requireFigureFormat(path);
    const QByteArray bytes =
        to_lower(path.extension().string()) == ".svg" ? asSvg(figure, viewport) : asPng(figure, viewport);
    write_file(path, {bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

} // namespace faultline::ui
