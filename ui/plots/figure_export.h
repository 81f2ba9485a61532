#pragma once

#include "core/io/files.h"
#include "ui/plots/figure.h"

namespace faultline::ui {

[[nodiscard]] QByteArray figureAsSvg(const Figure& figure);

/// Throws InputError unless the name ends in .svg or .png.
void requireFigureFormat(const Path& path);

/// Writes the figure at its natural size, on white whatever the theme, atomically. A PNG has 288 pixels to the inch.
void saveFigure(const Figure& figure, const Path& path, const Viewport& viewport = {});

} // namespace faultline::ui
