#pragma once

#include "ui/common/palette.h"

#include <QIcon>

namespace faultline::ui {

/// Sets the font and the translations. Call it once, after making the application, also to draw with no window.
void initializeUi();

/// Restyles every widget.
void applyTheme(const Palette& palette, bool presenting = false);
/// How much a presentation enlarges figures, their type and their lines.
[[nodiscard]] double figureScale();
[[nodiscard]] const Palette& currentPalette();

/// One of resources/icons, which follows the theme and turns to the accent's text colour when `onAccent`.
[[nodiscard]] QIcon themedIcon(const QString& name, bool onAccent = false);

} // namespace faultline::ui
