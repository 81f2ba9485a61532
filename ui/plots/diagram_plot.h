#pragma once

#include "core/topology/comparison.h"
#include "ui/plots/chart.h"

namespace faultline::ui {

/// From the earliest birth to the latest finite death of both sides' bars in these dimensions; empty if there are none.
[[nodiscard]] std::optional<Axis> rangeOfBars(const HeadDetail& detail, std::initializer_list<int> dimensions);

/// The part of the line where death equals birth that lies within both axes.
[[nodiscard]] ChartLine diagonalLine(const Palette& palette, const Axis& births, const Axis& deaths);

/// Smaller for more points.
[[nodiscard]] double markerRadius(std::size_t points);

/// Draws many markers of one style. On the screen one is drawn, and then stamped.
void paintMarkers(const Canvas& canvas, std::span<const QPointF> centres, double radius, const MarkerStyle& style);

} // namespace faultline::ui
