#pragma once

#include "ui/common/palette.h"

#include <QIcon>

namespace faultline::ui {

/// Sets the font and the translations. Call it once, after making the application and before drawing anything.
void initializeDrawing();

/// Decides what the three functions below give. `applyTheme` also restyles the widgets.
void selectPalette(const Palette& palette, bool presenting);
[[nodiscard]] QString currentStyleSheet();
/// How much a presentation enlarges figures, their type and their lines.
[[nodiscard]] double figureScale();
[[nodiscard]] bool isPresenting();
[[nodiscard]] const Palette& currentPalette();

/// One of resources/icons, which follows the theme and turns to the accent's text colour when `onAccent`.
[[nodiscard]] QIcon themedIcon(const QString& name, bool onAccent = false);

} // namespace faultline::ui
