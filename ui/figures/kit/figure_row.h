#pragma once

#include "ui/figures/kit/figure.h"

namespace faultline::ui {

/// Whole figures side by side, or in more rows where that is too narrow, under one caption.
class FigureRow final : public Figure {
public:
    /// Parts of one result, which the last one's caption describes. A column of a paper has room for the first two.
    FigureRow(QString title, std::vector<FigurePointer> figures);
    /// Lettered panels. Their axes and colour bars of the same title get the same range.
    [[nodiscard]] static FigurePointer panelsOf(std::vector<FigurePointer> figures);

    [[nodiscard]] QString title() const override { return title_; }
    [[nodiscard]] QString caption() const override { return joined(&Figure::caption); }
    [[nodiscard]] QString description() const override { return joined(&Figure::description); }
    /// Each figure's table in turn, under its title, with an empty line between.
    [[nodiscard]] std::string csv() const override;
    [[nodiscard]] Panels panels() const override { return {figures_.size(), leastWidth() - 2 * spacing::large}; }
    [[nodiscard]] double leastWidth() const override;
    [[nodiscard]] QSizeF naturalSize() const override;
    [[nodiscard]] FigurePointer withDimensions(const std::set<int>& dimensions) const override;
    void paintBody(Canvas& canvas, const QRectF& area) const override;

private:
    [[nodiscard]] double bodyHeightFor(double width) const override;
    [[nodiscard]] double leastBodyHeightFor(double width) const override;
    [[nodiscard]] QString joined(QString (Figure::*text)() const) const;
    [[nodiscard]] QString heading(std::size_t index, bool withTitle) const;
    /// Places the figures from the top left corner, with the heights that suit the width.
    [[nodiscard]] std::vector<QRectF> places(double width) const;
    void paintPanels(Canvas& canvas, const QRectF& area) const;

    QString title_;
    std::vector<FigurePointer> figures_;
    bool arePanels_ = false;
};

} // namespace faultline::ui
