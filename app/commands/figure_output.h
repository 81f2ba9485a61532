#pragma once

#include "ui/plots/topology_figures.h"

namespace faultline::cli {

/// Throws InputError for a name that is not empty and is no figure's. Call it before the work.
void check_figure_path(const std::string& path);

/// Starts Qt with no display, for as long as `draw` takes.
void without_display(const std::function<void()>& draw);

/// Makes and writes one figure in that way.
void write_figure(const Path& path, const std::function<ui::FigurePointer()>& make);

} // namespace faultline::cli
