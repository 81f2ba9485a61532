#include "ui/shell/main_window.h"

#include "ui/attack/attack_page.h"
#include "ui/audit/audit_page.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/models/model_manager.h"
#include "ui/shell/activity_bar.h"
#include "ui/shell/header_bar.h"
#include "ui/study/study_page.h"
#include "ui/topology/topology_page.h"
#include "ui/typos/typos_page.h"

#include <QButtonGroup>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QShortcut>
#include <QStackedWidget>
#include <QToolButton>

namespace faultline::ui {

MainWindow::MainWindow(Session session)
    : workspace_(std::move(session)), navigation_(new QButtonGroup(this)), pages_(new QStackedWidget),
      hint_(new ElidedLabel("muted", "hint")), activity_(new ActivityBar) {
    setWindowTitle("Faultline");
    auto* header = new HeaderBar(workspace_);
    pages_->addWidget(new TyposPage(workspace_));
    pages_->addWidget(new AuditPage(workspace_));
    pages_->addWidget(new AttackPage(workspace_));
    pages_->addWidget(new TopologyPage(workspace_));
    pages_->addWidget(new StudyPage(workspace_));

    QHBoxLayout* footer = makeRow();
    footer->addWidget(hint_, 1);
    footer->addWidget(activity_);
    QVBoxLayout* content = makeColumn();
    content->setContentsMargins(0, spacing::small, spacing::large, spacing::small);
    content->addWidget(header);
    content->addWidget(pages_, 1);
    content->addLayout(footer);
    setCentralWidget(new QWidget);
    QHBoxLayout* row = makeRow(centralWidget());
    row->setSpacing(0);
    row->addWidget(makeNavigation());
    row->addLayout(content, 1);
    makeMenus();

    connect(header, &HeaderBar::modelManagerRequested, this, &MainWindow::manageModels);
    connect(activity_, &ActivityBar::cancelRequested, &workspace_, &Workspace::cancel);
    connect(activity_, &ActivityBar::resumeRequested, &workspace_, &Workspace::resume);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, &workspace_, &Workspace::cancel);
    connect(&workspace_, &Workspace::changed, this, &MainWindow::refresh);
    connect(&workspace_, &Workspace::progressed, this, &MainWindow::showActivity);
    resize(1280, 720);
    header->setFocus();
    refresh();
}

MainWindow::~MainWindow() {
    workspace_.cancel();
    delete takeCentralWidget(); // The pages refer to the workspace, which would otherwise go first.
}

QWidget* MainWindow::makeNavigation() {
    auto* rail = new QWidget;
    QVBoxLayout* column = makeColumn(rail);
    column->setContentsMargins(spacing::medium, spacing::small, spacing::medium, 0);
    column->setSpacing(spacing::small);
    const auto addPage = [&](Page page, const char* name, const QString& title) {
        auto* button = new QToolButton;
        button->setObjectName(QString(name) + "Page");
        button->setProperty("role", "page");
        button->setText(title);
        button->setIcon(themedIcon(name));
        button->setIconSize({24, 24});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setFixedWidth(72);
        navigation_->addButton(button, static_cast<int>(page));
        column->addWidget(button);
    };
    addPage(Page::typos, "typos", tr("Typos"));
    addPage(Page::audit, "audit", tr("Audit"));
    addPage(Page::attack, "attack", tr("Attack"));
    addPage(Page::topology, "topology", tr("Topology"));
    addPage(Page::study, "study", tr("Study"));
    column->addStretch();
    connect(navigation_, &QButtonGroup::idClicked, this, [this](int id) { showPage(static_cast<Page>(id)); });
    return rail;
}

void MainWindow::makeMenus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&Models…"), QKeySequence(Qt::CTRL | Qt::Key_M), this, &MainWindow::manageModels);
    file->addAction(tr("Open Model &Folder…"), this, &MainWindow::openModelFolder);
    file->addAction(tr("Open &Attention Files…"), this, &MainWindow::openAttentionFiles)
        ->setObjectName("openAttention");
    file->addSeparator();
    file->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    view->addAction(tr("&Typos"), QKeySequence(Qt::CTRL | Qt::Key_1), this, [this] { showPage(Page::typos); });
    view->addAction(tr("A&udit"), QKeySequence(Qt::CTRL | Qt::Key_2), this, [this] { showPage(Page::audit); });
    view->addAction(tr("&Attack"), QKeySequence(Qt::CTRL | Qt::Key_3), this, [this] { showPage(Page::attack); });
    view->addAction(tr("T&opology"), QKeySequence(Qt::CTRL | Qt::Key_4), this, [this] { showPage(Page::topology); });
    view->addAction(tr("&Study"), QKeySequence(Qt::CTRL | Qt::Key_5), this, [this] { showPage(Page::study); });
    view->addSeparator();
    QAction* dark = view->addAction(tr("&Dark Theme"), QKeySequence(Qt::CTRL | Qt::Key_D));
    dark->setObjectName("darkTheme");
    dark->setCheckable(true);
    dark->setChecked(&currentPalette() == &Palette::dark());
    connect(dark, &QAction::toggled, this, [this](bool isDark) {
        applyTheme(isDark ? Palette::dark() : Palette::light());
        emit workspace_.changed(); // Marked words carry the theme's colours.
    });

    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Faultline"), this, [this] {
        QMessageBox::about(this, tr("About Faultline"),
                           tr("Faultline %1 shows where a text classifier breaks, and what happens inside it.\n\n"
                              "It is free software under the GNU General Public License, version 3.")
                               .arg(FAULTLINE_VERSION));
    });
}

void MainWindow::refresh() {
    const Page page = workspace_.session().page;
    pages_->setCurrentIndex(static_cast<int>(page));
    navigation_->button(static_cast<int>(page))->setChecked(true);
    const QStringList hints{
        tr("Click a typo to make it a seed, or double-click to open it in Topology. Scroll to zoom, and drag to pan."),
        tr("Double-click one of the worst typos to open it in Topology."),
        tr("Click a word or a dot to see its synonyms. Veto one, or use another, and the search goes on from there."),
        tr("Click a cell of the heatmap, or use the arrow keys there. Click a loop in the diagram to light up its "
           "words."),
        tr("Under Pairs, strike out an attack that changed the meaning, or open one in Topology.")};
    hint_->setText(hints[static_cast<int>(page)]);
    showActivity();
}

void MainWindow::showActivity() {
    if (const Job* job = workspace_.busyJob())
        activity_->showWork(job->progress());
    else if (workspace_.wasCancelled())
        activity_->showCancelled();
    else
        activity_->showIdle();
}

void MainWindow::showPage(Page page) {
    workspace_.edit([&](Session& session) { session.page = page; });
}

void MainWindow::useModel(const QString& name) {
    workspace_.useModel(name.toStdString());
}

void MainWindow::manageModels() {
    auto* manager = findChild<ModelManager*>();
    if (manager == nullptr) {
        manager = new ModelManager(this);
        connect(manager, &ModelManager::modelChosen, this, &MainWindow::useModel);
        connect(manager, &ModelManager::folderRequested, this, &MainWindow::openModelFolder);
    }
    manager->show();
    manager->activateWindow();
}

void MainWindow::openModelFolder() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a Model Folder"));
    if (!folder.isEmpty())
        useModel(folder);
}

void MainWindow::openAttentionFiles() {
    const QString filter = tr("NumPy arrays (*.npy);;All files (*)");
    const QString original = QFileDialog::getOpenFileName(this, tr("Open the Original Attention"), {}, filter);
    if (original.isEmpty())
        return;
    const QString perturbed = QFileDialog::getOpenFileName(
        this, tr("Open the Perturbed Attention (Cancel to See the First Alone)"), QFileInfo(original).path(), filter);
    workspace_.edit([](Session& session) { session.attentionFiles.reset(); }); // The same files may have changed.
    workspace_.edit([&](Session& session) {
        session.attentionFiles = {original.toStdString(), (perturbed.isEmpty() ? original : perturbed).toStdString()};
        session.page = Page::topology;
    });
}

} // namespace faultline::ui
