#pragma once

#include "ui/plots/figure_view.h"
#include "ui/shell/workspace.h"

namespace faultline::ui {

inline void showAbsence(FigureView& view, const Absence& absence) {
    if (absence.kind == Absence::Kind::working)
        view.showWorking();
    else
        view.showMessage(absence.message, absence.kind == Absence::Kind::failed);
}

} // namespace faultline::ui
