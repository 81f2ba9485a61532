#pragma once

#include "ui/plots/figure.h"

namespace faultline {
struct Audit;
}

namespace faultline::ui {

/// Of one text, each word's flip rate. Of a data file, how the rows' rates are spread.
[[nodiscard]] FigurePointer auditFigure(std::shared_ptr<const Audit> audit);

} // namespace faultline::ui
