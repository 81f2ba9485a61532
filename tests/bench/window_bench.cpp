// Times the real window, from an arrow key in the heatmap until the next head's figures are painted.
// Usage: window_bench MODEL TOKEN_LIMIT ORIGINAL PERTURBED

#include "ui/common/theme.h"
#include "ui/plots/figure_view.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <fmt/format.h>

#include <algorithm>

using namespace faultline::ui;

namespace {

void waitUntilPainted(MainWindow& window) {
    QEventLoop loop;
    QObject::connect(&window.workspace(), &Workspace::changed, &loop, &QEventLoop::quit);
    while (window.workspace().busyJob() != nullptr)
        loop.exec();
    QCoreApplication::sendPostedEvents();
}

/// In milliseconds, for a walk over every head.
std::vector<double> timeHeadMoves(MainWindow& window) {
    Workspace& workspace = window.workspace();
    workspace.edit([](Session& session) { session.topology.choice = {0, 0}; });
    waitUntilPainted(window);
    const auto pair = workspace.scene().pair;
    std::vector<double> times;
    for (std::size_t move = 1; move < pair->layers() * pair->heads(); ++move) {
        const Qt::Key along = move / pair->heads() % 2 == 0 ? Qt::Key_Right : Qt::Key_Left;
        QKeyEvent press(QEvent::KeyPress, move % pair->heads() == 0 ? Qt::Key_Down : along, Qt::NoModifier);
        QElapsedTimer timer;
        timer.start();
        QCoreApplication::sendEvent(window.findChild<FigureView*>("heatmap"), &press);
        waitUntilPainted(window);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        if (window.findChild<FigureView*>("diagram") != nullptr &&
            window.findChild<FigureView*>("diagram")->hits().empty())
            qFatal("The diagram was not painted within the time taken.");
    }
    std::ranges::sort(times);
    return times;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc != 5)
        qFatal("Usage: window_bench MODEL TOKEN_LIMIT ORIGINAL PERTURBED");
    initializeUi();
    applyTheme(Palette::light());
    Session session;
    session.model = argv[1];
    session.topology.maxTokens = QString(argv[2]).toUInt();
    session.sentence = argv[3];
    session.perturbed = {argv[4]};
    session.page = Page::topology;
    MainWindow window(session);
    window.show();
    QEventLoop exposure;
    QTimer::singleShot(300, &exposure, &QEventLoop::quit);
    exposure.exec();
    waitUntilPainted(window);
    if (!window.workspace().scene().grid)
        qFatal("%s", qPrintable(window.workspace().topologyAbsence().message));

    const std::array names{"Diagram", "Barcode", "Densities", "Token Graph", "Attention"};
    for (std::size_t view = 0; view < names.size(); ++view) {
        window.workspace().edit([&](Session& changed) { changed.topology.view = static_cast<TopologyView>(view); });
        const std::vector<double> times = timeHeadMoves(window);
        fmt::print("  {}: median {:.0f} ms, 95th percentile {:.0f} ms, slowest {:.0f} ms\n", names[view],
                   times[times.size() / 2], times[times.size() * 95 / 100], times.back());
    }
}
