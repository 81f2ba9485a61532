#pragma once

#include "ui/plots/topology_figures.h"

namespace faultline::cli {

/// Throws InputError for a name that is not empty and is no figure's. Call it before the work.
void check_figure_path(const std::string& path);

/// Starts Qt with no display, for as long as it takes to make and write the figure.
void write_figure(const Path& path, const std::function<ui::FigurePointer()>& make);

} // namespace faultline::cli
