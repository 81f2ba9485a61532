#include "tests/support/random_user.h"

#include "core/base/locations.h"
#include "ui/workspace/works/page_table.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTabBar>
#include <QToolButton>

namespace faultline::testing {
namespace {

constexpr std::array phrases{"this movie was fine",
                             "a dull plot",
                             "What a cumbersome, joyless film!",
                             "the cast is good but the story is slow and the ending never comes, alas",
                             "naïve café 🙂 好",
                             "<b>bold</b> & =SUM(A1) \\end{x} %1",
                             "it rains ⟫⟫ it is wet",
                             "?!",
                             " ",
                             "a"};

bool isControl(const QWidget* widget) {
    const auto* tool = qobject_cast<const QToolButton*>(widget);
    // A button's menu would wait for a pointer, and a box's own field is worked through the box.
    if (!widget->isVisible() || !widget->isEnabled() || (tool != nullptr && tool->menu() != nullptr) ||
        widget->inherits("QScrollBar") || widget->inherits("QHeaderView") ||
        widget->parent()->inherits("QAbstractSpinBox"))
        return false;
    return std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QAbstractSpinBox", "QAbstractSlider",
                                          "QTabBar", "QAbstractItemView", "QLineEdit", "QPlainTextEdit",
                                          "faultline::ui::FigureView"},
                               [&](const char* kind) { return widget->inherits(kind); });
}

QDialog* openDialog(const QWidget& window) {
    const QList<QDialog*> dialogs = window.findChildren<QDialog*>();
    const auto last = std::find_if(dialogs.rbegin(), dialogs.rend(), std::mem_fn(&QDialog::isVisible));
    return last == dialogs.rend() ? nullptr : *last;
}

} // namespace

RandomUser::RandomUser(const Scratch& scratch, std::uint64_t seed) : scratch_(scratch), random_(seed) {
    std::filesystem::copy(fixture("session-1.faultline"), scratch / "stored.faultline");
    std::filesystem::copy(fixture("lesson-1.faultline"), scratch / "taught.faultline");
    std::filesystem::copy(fixture("study-1"), scratch / "study", std::filesystem::copy_options::recursive);
    std::ignore = scratch.copy_of_model("roberta");
    std::ignore = scratch.copy_of_model("bert-bare");
    std::ignore = scratch.write("data.csv", "text,label\na good film,1\na dull plot,0\nnot bad,1\nit drags,0\n");
    std::ignore = scratch.write("log.csv", "original_text,perturbed_text\na [[good]] film,a [[sound]] film\n");
    std::ignore = scratch.write("map.npy", "");
    std::ignore = scratch.write("map.txt", "0.5 0.5\n0.9 0.1\n");
    std::ignore = scratch.write("neighbours.json", R"({"fine": ["okay", "thin"], "dull": ["quiet"]})");
    create_folder(scratch / "reports");
    QObject::connect(&answering_, &QTimer::timeout, [this] { answerDialog(); });
    answering_.start(1);
}

QString RandomUser::did(const QString& kind, const QString& detail) {
    ++tally_[kind];
    return kind + u' ' + detail;
}

void RandomUser::answerDialog() {
    QWidget* modal = QApplication::activeModalWidget();
    if (auto* box = qobject_cast<QMessageBox*>(modal)) {
        did("message");
        anyOf(box->buttons())->click();
    } else if (auto* input = qobject_cast<QInputDialog*>(modal)) {
        input->setTextValue(anyOf(phrases));
        input->accept();
    } else if (auto* files = qobject_cast<QFileDialog*>(modal)) {
        const bool saves = files->acceptMode() == QFileDialog::AcceptSave;
        std::string name = "saved." + files->defaultSuffix().toStdString();
        if (files->fileMode() == QFileDialog::Directory)
            name = anyOf(std::array{"roberta", "bert-bare", "study", "reports"});
        else if (files->nameFilters().join("").contains(".faultline") && !saves)
            name = anyOf(
                std::array{"stored.faultline", "taught.faultline", "saved.faultline", "saved.faultline", "data.csv"});
        else if (!saves)
            name = anyOf(std::array{"data.csv", "data.csv", "log.csv", "map.npy", "map.txt", "neighbours.json"});
        if (below(6) == 0 || (!saves && !std::filesystem::exists(scratch_ / name)))
            return files->reject();
        did(saves ? "save " + files->defaultSuffix() : "open");
        files->setOption(QFileDialog::DontConfirmOverwrite);
        files->findChild<QLineEdit*>("fileNameEdit")->setText((scratch_ / name).c_str());
        QMetaObject::invokeMethod(files, "accept");
    } else if (modal != nullptr && modal->inherits("QPrintDialog")) {
        modal->close(); // The machine that runs the tests may have a real printer.
    }
}

void RandomUser::closeDialogs(ui::MainWindow& window) {
    while (QDialog* dialog = openDialog(window))
        dialog->reject();
}

QString RandomUser::act(ui::MainWindow& window) {
    if (QDialog* dialog = openDialog(window)) {
        if (below(8) > 0)
            return useControl(*dialog);
        dialog->reject();
        return did("close dialog");
    }
    const std::size_t roll = below(100);
    if (window.presenter().isPresenting() || !window.presenter().lesson().empty()) {
        if (roll < 30) {
            QTest::keyClick(&window, anyOf(std::array{Qt::Key_PageDown, Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_B}));
            return did("clicker");
        }
        if (roll < 45)
            return useMenu(window, window.presenter().isPresenting() ? "present" : "endLesson");
    }
    if (roll < 70)
        return useControl(window);
    if (roll < 76) {
        const bool wasBusy = window.workspace().busyJob() != nullptr;
        window.showPage(ui::pageTable()[below(ui::pageTable().size())].page);
        return did(wasBusy ? "page while busy" : "page");
    }
    if (roll < 80) {
        const bool wasBusy = window.workspace().busyJob() != nullptr;
        window.workspace().useModel(anyOf(std::array{"builtin-bilstm", "builtin-encoder"}));
        return did(wasBusy ? "model while busy" : "model");
    }
    if (roll < 84 && window.workspace().busyJob() != nullptr) {
        window.workspace().cancel();
        return did("cancel");
    }
    return useMenu(window, roll < 93 ? anyOf(std::array{"undo", "undo", "redo", "exportFigure"}) : "");
}

QString RandomUser::useMenu(ui::MainWindow& window, const QString& name) {
    QList<QAction*> actions = window.menuWidget()->findChildren<QAction*>();
    actions.removeIf([&](const QAction* action) {
        const QString own = action->objectName();
        // A theme or a language restyles every widget, which is slow, so those come up less often.
        return !action->isEnabled() || own.isEmpty() || own == "quit" || (!name.isEmpty() && own != name) ||
               (own.contains(u'-') && below(4) > 0);
    });
    if (actions.isEmpty())
        return did("nothing");
    QAction* action = anyOf(actions);
    const QString kind = action->objectName();
    action->trigger();
    return did(kind);
}

QString RandomUser::useControl(QWidget& top) {
    QWidgetList controls = top.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) { return widget->window() != &top || !isControl(widget); });
    if (controls.isEmpty())
        return did("nothing");
    QWidget* control = anyOf(controls);
    const QString name = control->objectName();
    if (auto* view = qobject_cast<ui::FigureView*>(control))
        return point(*view);
    if (control->inherits("QLineEdit") || control->inherits("QPlainTextEdit"))
        return type(*control);
    if (auto* button = qobject_cast<QAbstractButton*>(control)) {
        button->click();
    } else if (auto* tabs = qobject_cast<QTabBar*>(control)) {
        QTest::mouseClick(tabs, Qt::LeftButton, {},
                          tabs->tabRect(static_cast<int>(below(static_cast<std::size_t>(tabs->count())))).center());
    } else if (auto* box = qobject_cast<QComboBox*>(control); box != nullptr && box->count() > 0) {
        const auto index = static_cast<int>(below(static_cast<std::size_t>(box->count())));
        box->setCurrentIndex(index);
        emit box->activated(index);
    } else if (auto* list = qobject_cast<QAbstractItemView*>(control)) {
        const QPoint place(static_cast<int>(below(4) == 0 ? 10 : below(240)), static_cast<int>(below(60)));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, place);
        if (below(3) == 0)
            QTest::mouseDClick(list->viewport(), Qt::LeftButton, {}, place);
    } else {
        QTest::keyClick(control, control->inherits("QSlider")
                                     ? anyOf(std::array{Qt::Key_Home, Qt::Key_End, Qt::Key_Left, Qt::Key_Right})
                                     : anyOf(std::array{Qt::Key_Up, Qt::Key_Down}));
    }
    return did("control", name);
}

QString RandomUser::type(QWidget& field) {
    const QString name = field.objectName();
    const std::size_t how = below(4);
    if (how == 0) {
        QTest::keyClick(&field, Qt::Key_Backspace);
    } else if (how == 1) {
        QTest::keyClicks(&field, " ok");
    } else {
        QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
        QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, QString(anyOf(phrases)), Qt::NoModifier);
    }
    return did("type", name);
}

QString RandomUser::point(ui::FigureView& view) {
    const QString name = view.objectName();
    const auto somewhere = [&] {
        if (!view.hits().empty() && below(4) > 0)
            return view.hits()[below(view.hits().size())].area.center().toPoint();
        return QPointF(random_.uniform() * view.width(), random_.uniform() * view.height()).toPoint();
    };
    const QPoint place = somewhere();
    const std::size_t how = below(6);
    QMouseEvent hover(QEvent::MouseMove, place, view.mapToGlobal(place), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&view, &hover);
    if (how == 0) {
        QWheelEvent wheel(place, view.mapToGlobal(place), {}, {0, below(3) == 0 ? -240 : 360}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view, &wheel);
    } else if (how == 1) {
        QTest::keyClick(&view, anyOf(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Space}));
    } else if (how == 2) {
        const QPoint end = somewhere();
        QTest::mousePress(&view, Qt::LeftButton, {}, place);
        QMouseEvent drag(QEvent::MouseMove, end, view.mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&view, &drag);
        QTest::mouseRelease(&view, Qt::LeftButton, {}, end);
    } else {
        QTest::mouseClick(&view, Qt::LeftButton, {}, place);
        if (how == 3)
            QTest::mouseDClick(&view, Qt::LeftButton, {}, place);
    }
    return did("figure", name);
}

} // namespace faultline::testing
