#pragma once

#include "ui/plots/canvas.h"

#include <QCoreApplication>

#include <memory>

namespace faultline::ui {

struct LegendEntry {
    QString text;
    MarkerStyle marker{};
    QPen line = Qt::NoPen;
};

/// A figure's equal parts, which go into more rows as it gets narrower.
struct Panels {
    std::size_t count = 1;
    double leastWidth = 0;
    double height = 0; ///< What a row should have in a file.

    [[nodiscard]] std::size_t columns(double width) const;
    [[nodiscard]] std::size_t rows(double width) const { return (count + columns(width) - 1) / columns(width); }
    [[nodiscard]] QRectF place(const QRectF& area, std::size_t index) const;
};

/// An immutable picture of results: a title, a legend, a body, and a caption with the settings that made it.
/// The screen and every file are drawn by the same `paint`.
class Figure {
    Q_DECLARE_TR_FUNCTIONS(Figure)

public:
    virtual ~Figure() = default;

    void paint(Canvas& canvas, const QRectF& area) const;

    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual QString caption() const { return {}; }
    /// For a file's metadata.
    [[nodiscard]] virtual QString description() const { return caption(); }
    [[nodiscard]] virtual std::vector<LegendEntry> legend(const Palette& /*palette*/) const { return {}; }
    /// What the reader is looking at, in plain words.
    [[nodiscard]] virtual QString explanation() const { return {}; }
    /// The numbers that it shows.
    [[nodiscard]] virtual std::string csv() const { return {}; }
    [[nodiscard]] virtual Panels panels() const { return {}; }
    /// In pixels at 96 to the inch, for a file.
    [[nodiscard]] virtual QSizeF naturalSize() const { return {640, 440}; }
    virtual void paintBody(Canvas& canvas, const QRectF& area) const = 0;
};

using FigurePointer = std::shared_ptr<const Figure>;

/// Takes a strip off one side of `area`, and returns the strip.
QRectF cutTop(QRectF& area, double height);
QRectF cutBottom(QRectF& area, double height);
QRectF cutLeft(QRectF& area, double width);
QRectF cutRight(QRectF& area, double width);

/// The `index`-th of `count` equal parts, with gaps between them.
[[nodiscard]] QRectF columnOf(const QRectF& area, std::size_t index, std::size_t count, double gap = spacing::wide);
[[nodiscard]] QRectF rowOf(const QRectF& area, std::size_t index, std::size_t count, double gap = spacing::medium);

/// Cuts a heading off the top of a panel, and draws it.
void paintPanelTitle(const Canvas& canvas, QRectF& area, const QString& title, double indent = 0);

/// Whole figures side by side, under one caption.
class FigureRow final : public Figure {
public:
    FigureRow(QString title, std::vector<FigurePointer> figures);

    [[nodiscard]] QString title() const override { return title_; }
    [[nodiscard]] QString caption() const override { return figures_.back()->caption(); }
    [[nodiscard]] QString description() const override { return figures_.back()->description(); }
    [[nodiscard]] QSizeF naturalSize() const override;
    void paintBody(Canvas& canvas, const QRectF& area) const override;

private:
    QString title_;
    std::vector<FigurePointer> figures_;
};

} // namespace faultline::ui
