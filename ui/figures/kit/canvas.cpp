#include "ui/figures/kit/canvas.h"

#include <QGuiApplication>
#include <QHash>

#include <QRegularExpression>
#include <array>
#include <cmath>

namespace faultline::ui {
namespace {

/// Shaping text takes a third of a repaint, and the same few strings are measured again and again.
double widthOf(const QString& text, const QFont& font) {
    constexpr qsizetype mostRemembered = 20'000;
    thread_local QHash<std::pair<QString, int>, double> widths;
    thread_local QString family;
    if (family != FigureFont::family() || widths.size() > mostRemembered) {
        family = FigureFont::family();
        widths.clear();
    }
    const std::pair key(text, 1000 * font.pixelSize() + font.weight());
    if (!widths.contains(key))
        widths[key] = QFontMetricsF(font).horizontalAdvance(text);
    return widths[key];
}

} // namespace

std::vector<double> Canvas::pooled(const QString& title, std::vector<double> values) const {
    if (scales == nullptr)
        return values;
    std::vector<double>& pool = scales->values[{title, scales->uses[title]++}];
    if (scales->collecting)
        pool.insert(pool.end(), values.begin(), values.end());
    return scales->collecting || pool.empty() ? values : pool;
}

QString Canvas::axisTitle(Qt::Orientation orientation, const QString& own) const {
    if (own.isEmpty())
        return own;
    (orientation == Qt::Horizontal ? seen.xLabel : seen.yLabel) = own;
    const QString& chosen = orientation == Qt::Horizontal ? restyling.xLabel : restyling.yLabel;
    return chosen.isEmpty() ? own : chosen;
}

QFont Canvas::font(TextRole role) {
    constexpr std::array sizes{14, 12, 12, 11};
    QFont font = QGuiApplication::font();
    if (!FigureFont::family().isEmpty())
        font.setFamilies({FigureFont::family()});
    font.setPixelSize(sizes.at(static_cast<std::size_t>(role)));
    font.setWeight(role == TextRole::title || role == TextRole::panelTitle ? QFont::DemiBold : QFont::Normal);
    // Without hinting a text is as wide in a file as on the screen.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

double Canvas::textWidth(const QString& text, TextRole role) {
    return widthOf(text, font(role));
}

QString Canvas::shortened(const QString& text, const QFont& font, double width) {
    return widthOf(text, font) <= width ? text : QFontMetricsF(font).elidedText(text, Qt::ElideRight, width);
}

QStringList Canvas::wrapped(const QString& text, TextRole role, double width, int mostLines) {
    static const QRegularExpression breaks(R"((?<= )(?! )|(?<=[\p{Han}，。：；])(?=\p{Han}))");
    QStringList lines;
    for (const QString& word : text.split(breaks, Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || (lines.size() < mostLines && textWidth((lines.last() + word).trimmed(), role) > width))
            lines << word;
        else
            lines.last() += word;
    }
    for (QString& line : lines)
        line = line.trimmed();
    return lines;
}

double Canvas::lineHeight(TextRole role) {
    return std::ceil(font(role).pixelSize() * 1.35);
}

void Canvas::text(const QRectF& area, Qt::Alignment alignment, const QString& text, TextRole role,
                  const QColor& color) const {
    double x = area.center().x();
    if (!alignment.testFlag(Qt::AlignHCenter))
        x = alignment.testFlag(Qt::AlignRight) ? area.right() : area.left();
    const QFont chosen = font(role);
    textAt({x, area.center().y()}, alignment, shortened(text, chosen, area.width() + 1), chosen, color);
}

void Canvas::textAt(QPointF anchor, Qt::Alignment alignment, const QString& text, const QFont& font,
                    const QColor& color, double angle) const {
    constexpr double capitalHeight = 0.72;
    QPointF offset(0, capitalHeight * font.pixelSize() / 2);
    if (alignment.testAnyFlags(Qt::AlignHCenter | Qt::AlignRight))
        offset.rx() = -widthOf(text, font) / (alignment.testFlag(Qt::AlignRight) ? 1 : 2);
    painter.setFont(font);
    painter.setPen(color);
    if (angle == 0)
        return painter.drawText(anchor + offset, text);
    const QTransform upright = painter.transform();
    painter.translate(anchor);
    painter.rotate(angle);
    painter.drawText(offset, text);
    painter.setTransform(upright);
}

void Canvas::message(const QRectF& area, const QString& text) const {
    painter.setFont(font(TextRole::label));
    painter.setPen(palette.muted);
    painter.drawText(area.adjusted(spacing::medium, 0, -spacing::medium, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void Canvas::marker(QPointF centre, double radius, const MarkerStyle& style) const {
    const auto corners = [&](std::initializer_list<QPointF> offsets) {
        QPolygonF polygon;
        for (const QPointF offset : offsets)
            polygon << centre + offset * radius;
        return polygon;
    };
    painter.setPen(style.outline);
    painter.setBrush(style.fill.alpha() == 0 ? QBrush() : QBrush(style.fill));
    switch (style.shape) {
    case Marker::circle:
        return painter.drawEllipse(centre, radius, radius);
    case Marker::square:
        return painter.drawRect(squareAround(centre, 0.84 * radius));
    case Marker::triangle:
        return painter.drawPolygon(corners({{0, -1.25}, {1.15, 0.8}, {-1.15, 0.8}}));
    case Marker::diamond:
        return painter.drawPolygon(corners({{0, -1.3}, {1.3, 0}, {0, 1.3}, {-1.3, 0}}));
    case Marker::wedge:
        return painter.drawPolygon(corners({{0, 0.9}, {0.8, -0.7}, {-0.8, -0.7}}));
    case Marker::cross:
        return painter.drawLines(corners({{-0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}, {0.7, -0.7}}));
    case Marker::none:
        return;
    }
}

MarkerStyle sideMarker(const Palette& palette, std::size_t side) {
    if (side == 0)
        return {Marker::circle, translucent(palette.original, 0.7)};
    return {Marker::triangle, Qt::transparent, QPen(palette.perturbed, 1.3, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)};
}

QPen sidePen(const Palette& palette, std::size_t side) {
    QPen pen(palette.side(side), 1.8, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (side != 0)
        pen.setDashPattern({3, 1.6});
    return pen;
}

QRectF squareAround(QPointF centre, double radius) {
    return {centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)};
}

} // namespace faultline::ui
