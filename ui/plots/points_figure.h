#pragma once

#include "ui/plots/figure.h"
#include "ui/shell/session.h"

namespace faultline::ui {

/// The points joined up to the chosen distance, beside their barcode.
[[nodiscard]] FigurePointer pointsFigure(const PointSettings& settings);

} // namespace faultline::ui
