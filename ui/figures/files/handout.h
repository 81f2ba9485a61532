#pragma once

#include "ui/figures/files/figure_export.h"

class QPagedPaintDevice;

namespace faultline::ui {

struct HandoutPage {
    QString caption;
    QStringList sentences; ///< The figures are of these sentences.
    std::vector<FigurePointer> figures;
};

/// Paints a page for each step, on paper that lies on its side.
void paintHandout(const std::vector<HandoutPage>& pages, QPagedPaintDevice& paper);

/// One PDF, with an A4 page for each step of a lesson. Throws Error.
void saveHandout(const std::vector<HandoutPage>& pages, const Path& path);

} // namespace faultline::ui
