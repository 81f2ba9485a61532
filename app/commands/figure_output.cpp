#include "app/commands/figure_output.h"

#include "ui/common/theme.h"
#include "ui/export/figure_export.h"

#include <QApplication>

namespace faultline::cli {

void check_figure_path(const std::string& path) {
    if (!path.empty())
        ui::requireFigureFormat(path);
}

void write_figure(const Path& path, const std::function<ui::FigurePointer()>& make) {
    without_display([&] { ui::saveFigure(*make(), path); });
}

void without_display(const std::function<void()>& draw) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would open the display after all.
    // Qt's remarks about a desktop that is not there would only confuse.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        if (type == QtCriticalMsg || type == QtFatalMsg)
            std::fputs(qPrintable(message + u'\n'), stderr);
    });
    std::string name = "faultline";
    std::array arguments{name.data(), static_cast<char*>(nullptr)};
    int count = 1;
    const QApplication application(count, arguments.data());
    ui::initializeUi();
    draw();
}

} // namespace faultline::cli
