#pragma once

#include "ui/common/palette.h"
#include "ui/figures/kit/restyling.h"

#include <QPainter>

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace faultline::ui {

/// A thing in a figure that can be pointed at.
struct Target {
    enum class Kind { vertex, head, layerMean, bar, word, step, candidate, point, other };

    Kind kind = Kind::other;
    std::size_t index = 0; ///< It says which vertex or bar.
    std::size_t side = 0;
    int dimension = 0;
    std::size_t row = 0; ///< The row and the column are those of a grid of cells.
    std::size_t column = 0;

    bool operator==(const Target&) const = default;
};

/// Where a target was drawn. An area with several rows or columns is a grid of targets.
struct Hit {
    QRectF area;
    Target target;
    std::function<QString(const Target&)> describe;
    std::size_t rows = 1;
    std::size_t columns = 1;
};

/// The part of a zoomable area that is in view, in a unit square whose y runs down.
struct Viewport {
    double zoom = 1;
    QPointF corner;

    [[nodiscard]] QRectF visible() const { return {corner, QSizeF(1 / zoom, 1 / zoom)}; }
};

enum class TextRole { title, panelTitle, label, small };
enum class Marker { none, circle, square, triangle, diamond, cross, wedge };

struct MarkerStyle {
    Marker shape = Marker::none;
    QColor fill = Qt::transparent;
    QPen outline = Qt::NoPen;
};

/// Which of a figure's texts are drawn.
struct Trim {
    bool title = true;
    bool caption = true;
};

/// What the panels of one figure have in common. They are painted twice: first only to fill this in.
struct SharedScales {
    bool collecting = true;
    std::map<QString, int> uses{}; ///< Counting a title's uses keeps H0's axis apart from H1's.
    std::map<std::pair<QString, int>, std::vector<double>> values{};
};

/// What a figure draws on, for the screen and for files alike, and where it leaves what the pointer needs.
struct Canvas {
    QPainter& painter;
    const Palette& palette;
    bool isScreen = false;
    Viewport viewport{};
    std::optional<Target> hovered{};
    Trim trim{};
    SharedScales* scales = nullptr;
    Restyling restyling{};

    mutable FigureParts seen{};
    std::vector<Hit> hits{};
    std::vector<QRectF> zoomAreas{}; ///< They all show the one viewport.
    QRectF dragArea{};               ///< Where points may be dragged.

    /// `values`, and those of the other panels' scales of that title.
    [[nodiscard]] std::vector<double> pooled(const QString& title, std::vector<double> values) const;
    /// The author's title for an axis that has one, or else its `own`.
    [[nodiscard]] QString axisTitle(Qt::Orientation orientation, const QString& own) const;
    /// Device pixels to a unit.
    [[nodiscard]] double pixelRatio() const { return painter.deviceTransform().m11(); }

    [[nodiscard]] static QFont font(TextRole role);
    [[nodiscard]] static double textWidth(const QString& text, TextRole role);
    [[nodiscard]] static QString shortened(const QString& text, const QFont& font, double width);
    [[nodiscard]] static double lineHeight(TextRole role);

    /// Lines break at spaces, and between Chinese characters. The last takes what is left.
    [[nodiscard]] static QStringList wrapped(const QString& text, TextRole role, double width, int mostLines = 1000);

    /// One line, shortened if it is wider than `area`.
    void text(const QRectF& area, Qt::Alignment alignment, const QString& text, TextRole role,
              const QColor& color) const;
    /// One line at a point, which `alignment` says where in the line it is. `angle` turns it about that point.
    void textAt(QPointF anchor, Qt::Alignment alignment, const QString& text, const QFont& font, const QColor& color,
                double angle = 0) const;
    /// Wrapped and centred, to say why an area is empty.
    void message(const QRectF& area, const QString& text) const;
    void marker(QPointF centre, double radius, const MarkerStyle& style) const;
};

/// Original and perturbed differ in shape and in dash too, everywhere.
[[nodiscard]] MarkerStyle sideMarker(const Palette& palette, std::size_t side);
[[nodiscard]] QPen sidePen(const Palette& palette, std::size_t side);

[[nodiscard]] QRectF squareAround(QPointF centre, double radius);

} // namespace faultline::ui
