#include "ui/widgets/styling.h"

#include "ui/common/preferences.h"

#include <QApplication>
#include <QFont>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleHints>
#include <map>

namespace faultline::ui {
namespace {

bool desktopIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // Read once, before our own palette replaces the desktop's.
    static const bool isDark = QGuiApplication::palette().color(QPalette::Window).lightness() < 128;
    return isDark;
}

/// Fusion, with our own icons in Qt's dialogs and none on their buttons.
class HouseStyle final : public QProxyStyle {
public:
    HouseStyle() : QProxyStyle("Fusion") {}

    [[nodiscard]] QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                                     const QWidget* widget) const override {
        static const std::map<StandardPixmap, const char*> names{{SP_MessageBoxInformation, "information"},
                                                                 {SP_MessageBoxWarning, "warning"},
                                                                 {SP_MessageBoxCritical, "warning"},
                                                                 {SP_MessageBoxQuestion, "help"},
                                                                 {SP_ArrowBack, "back"},
                                                                 {SP_ArrowForward, "forward"},
                                                                 {SP_FileDialogToParent, "up"},
                                                                 {SP_FileDialogNewFolder, "new-folder"},
                                                                 {SP_FileDialogListView, "list"},
                                                                 {SP_FileDialogDetailedView, "details"},
                                                                 {SP_DirIcon, "folder"},
                                                                 {SP_DirLinkIcon, "folder"},
                                                                 {SP_DirHomeIcon, "folder"},
                                                                 {SP_FileIcon, "file"},
                                                                 {SP_FileLinkIcon, "file"},
                                                                 {SP_ComputerIcon, "computer"},
                                                                 {SP_DriveHDIcon, "computer"}};
        const auto found = names.find(which);
        return found != names.end() ? themedIcon(found->second) : QProxyStyle::standardIcon(which, option, widget);
    }

    [[nodiscard]] int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                                QStyleHintReturn* more) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
    }

    [[nodiscard]] int pixelMetric(PixelMetric metric, const QStyleOption* option,
                                  const QWidget* widget) const override {
        return metric == PM_MessageBoxIconSize ? 32 : QProxyStyle::pixelMetric(metric, option, widget);
    }
};

QPalette widgetPalette(const Palette& tokens) {
    QPalette palette(tokens.control, tokens.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, tokens.text);
        palette.setColor(QPalette::Disabled, role, mixed(tokens.muted, tokens.window, 0.4));
    }
    palette.setColor(QPalette::Base, tokens.surface);
    palette.setColor(QPalette::AlternateBase, tokens.window);
    palette.setColor(QPalette::ToolTipBase, tokens.control);
    palette.setColor(QPalette::PlaceholderText, tokens.muted);
    palette.setColor(QPalette::Link, tokens.original);
    palette.setColor(QPalette::Highlight, tokens.accent);
    palette.setColor(QPalette::HighlightedText, tokens.onAccent);
    return palette;
}

} // namespace

void initializeUi() {
    initializeDrawing();
    QApplication::setFont(QGuiApplication::font());
    QApplication::setStyle(new HouseStyle);
    QApplication::setWindowIcon(QIcon(":/icons/faultline.svg"));
}

void applyTheme(const Palette& palette, bool presenting) {
    selectPalette(palette, presenting);
    QApplication::setPalette(widgetPalette(palette));
    qApp->setStyleSheet(currentStyleSheet());
}

void applyChosenTheme(bool presenting) {
    const bool isDark = (desktopIsDark() && chosenTheme() != "light") || chosenTheme() == "dark";
    applyTheme(presenting ? Palette::contrasting(isDark) : isDark ? Palette::dark() : Palette::light(), presenting);
}

} // namespace faultline::ui
