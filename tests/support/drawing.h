#pragma once

#include "tests/support/files.h"
#include "ui/figures/files/figure_export.h"
#include "ui/workspace/session/session.h"

namespace faultline::testing {

/// Gives the test a home and a hub cache of its own. Call it once, before the first figure or workspace.
void prepareDrawing();

[[nodiscard]] ui::Session sessionOn(const std::string& sentence);

/// All that a figure paints into a file, in the figure's own units.
struct Drawing {
    struct Label {
        QString text;
        QPolygonF ink; ///< Around its letters, and turned with them.
        QFont font;

        [[nodiscard]] QPointF centre() const { return ink.boundingRect().center(); }
    };

    struct Mark {
        enum class Shape { ellipse, rectangle, polygon, line, path };

        Shape shape;
        QPolygonF points;
        QColor fill; ///< Invalid if it has none, as is `outline`.
        QColor outline;

        [[nodiscard]] QRectF box() const { return points.boundingRect(); }
    };

    QRectF page;
    std::vector<Label> labels{};
    std::vector<Mark> marks{};

    explicit Drawing(const ui::Figure& figure, const ui::ExportOptions& options = {});

    [[nodiscard]] QStringList texts() const;
    /// Those of that shape whose fill, or else outline, has that colour, however translucent.
    [[nodiscard]] std::vector<Mark> marksOf(Mark::Shape shape, const QColor& color) const;
    /// Each text that overlaps another, leaves the page or is shortened, as a phrase.
    [[nodiscard]] QStringList faults() const;
};

} // namespace faultline::testing
