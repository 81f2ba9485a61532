#include "ui/shell/main_window.h"

#include "ui/attack/attack_page.h"
#include "ui/audit/audit_page.h"
#include "ui/classroom/lesson_bar.h"
#include "ui/classroom/points_page.h"
#include "ui/common/preferences.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/data/data_dialog.h"
#include "ui/models/model_manager.h"
#include "ui/shell/activity_bar.h"
#include "ui/shell/header_bar.h"
#include "ui/shell/main_menu.h"
#include "ui/study/study_form.h"
#include "ui/study/study_page.h"
#include "ui/topology/topology_page.h"
#include "ui/typos/typos_page.h"

#include <QButtonGroup>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QShortcut>
#include <QStackedWidget>
#include <QToolButton>

namespace faultline::ui {

MainWindow::MainWindow(Session session)
    : workspace_(std::move(session)), keeper_(workspace_, this), presenter_(workspace_, this) {
    setAcceptDrops(true);
    resize(1280, 720);
    rebuild();
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, [this] {
        if (presenter_.isPresenting())
            presenter_.setPresenting(false);
        else
            workspace_.cancel();
    });
    connect(&workspace_, &Workspace::changed, this, &MainWindow::refresh);
    connect(&workspace_, &Workspace::progressed, this, &MainWindow::showActivity);
    connect(&presenter_, &Presenter::changed, this, &MainWindow::showMode);
    connect(&keeper_, &SessionKeeper::changed, this, &MainWindow::refresh);
    connect(&keeper_, &SessionKeeper::sessionOpened, &presenter_, &Presenter::close);
    // A lesson's step must never be saved over a session's file.
    connect(&presenter_, &Presenter::stepShown, &keeper_, &SessionKeeper::forgetFile);
    connect(&keeper_, &SessionKeeper::lessonOpened, &presenter_, &Presenter::start);
    connect(&keeper_, &SessionKeeper::noticed, this, [this](const QString& message) {
        notice_ = message;
        refresh();
    });
}

MainWindow::~MainWindow() {
    workspace_.cancel();
    // They refer to the members, which would otherwise go first.
    delete takeCentralWidget();
    delete menuWidget();
}

QStringList MainWindow::pageTitles() {
    return {tr("Typos"), tr("Audit"), tr("Attack"), tr("Topology"), tr("Study"), tr("Points")};
}

void MainWindow::rebuild() {
    delete findChild<ModelManager*>();
    delete takeCentralWidget();
    auto* header = new HeaderBar(workspace_);
    pages_ = new QStackedWidget;
    for (QWidget* page : std::initializer_list<QWidget*>{new TyposPage(workspace_), new AuditPage(workspace_),
                                                         new AttackPage(workspace_), new TopologyPage(workspace_),
                                                         new StudyPage(workspace_), new PointsPage(workspace_)})
        pages_->addWidget(page);
    hint_ = new ElidedLabel("muted", "hint");
    activity_ = new ActivityBar;
    auto* footer = new QWidget;
    makeRow(footer)->addWidget(hint_, 1);
    footer->layout()->addWidget(activity_);
    QVBoxLayout* content = makeColumn();
    content->setContentsMargins(spacing::medium, spacing::small, spacing::large, spacing::small);
    content->addWidget(header);
    content->addWidget(pages_, 1);
    content->addWidget(new LessonBar(presenter_, workspace_));
    content->addWidget(asControls(footer));
    setCentralWidget(new QWidget);
    QHBoxLayout* row = makeRow(centralWidget());
    row->setSpacing(0);
    row->addWidget(asControls(makeNavigation()));
    row->addLayout(content, 1);
    delete menuWidget();
    setMenuBar(new MainMenu(*this));

    connect(header, &HeaderBar::modelManagerRequested, this, &MainWindow::manageModels);
    connect(activity_, &ActivityBar::cancelRequested, &workspace_, &Workspace::cancel);
    connect(activity_, &ActivityBar::resumeRequested, &workspace_, &Workspace::resume);
    header->setFocus();
    presenter_.retranslate();
    refresh();
    emit presenter_.changed();
}

QWidget* MainWindow::makeNavigation() {
    constexpr std::array names{"typos", "audit", "attack", "topology", "study", "points"};
    auto* rail = new QWidget;
    navigation_ = new QButtonGroup(rail);
    QVBoxLayout* column = makeColumn(rail);
    column->setContentsMargins(spacing::medium, spacing::small, 0, 0);
    column->setSpacing(spacing::small);
    for (std::size_t page = 0; page < names.size(); ++page) {
        auto* button = new QToolButton;
        button->setObjectName(QString(names[page]) + "Page");
        button->setProperty("role", "page");
        button->setText(pageTitles()[static_cast<int>(page)]);
        button->setIcon(themedIcon(names[page]));
        button->setIconSize({24, 24});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setFixedWidth(72);
        navigation_->addButton(button, static_cast<int>(page));
        column->addWidget(button);
    }
    column->addStretch();
    connect(navigation_, &QButtonGroup::idClicked, this, [this](int id) { showPage(static_cast<Page>(id)); });
    return rail;
}

void MainWindow::refresh() {
    const auto page = static_cast<int>(workspace_.session().page);
    if (pages_->currentIndex() != page)
        notice_.clear();
    pages_->setCurrentIndex(page);
    navigation_->button(page)->setChecked(true);
    const QStringList hints{
        tr("Click a typo to make it a seed, or double-click to open it in Topology. Scroll to zoom, and drag to pan."),
        tr("Double-click one of the worst typos to open it in Topology."),
        tr("Click a word or a dot to see its synonyms. Veto one, or use another, and the search goes on from there."),
        tr("Click a cell of the heatmap, or use the arrow keys there. Click a loop in the diagram to light up its "
           "words."),
        tr("Under Pairs, strike out an attack that changed the meaning, or open one in Topology."),
        tr("Drag a point, or choose one with the space bar and move it with the arrow keys. Double-click to add or "
           "remove one.")};
    hint_->setText(notice_.isEmpty() ? hints[page] : notice_);
    setRole(hint_, notice_.isEmpty() ? "muted" : "heading");
    setWindowTitle(keeper_.title());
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

void MainWindow::showMode() {
    menuWidget()->setVisible(!presenter_.isPresenting());
    for (QWidget* widget : centralWidget()->findChildren<QWidget*>())
        if (isControls(widget))
            widget->setVisible(!presenter_.isPresenting());
}

void MainWindow::showPage(Page page) {
    workspace_.edit([&](Session& session) { session.page = page; });
}

void MainWindow::restorePlace() {
    restoreGeometry(preferences().value("geometry").toByteArray());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    presenter_.setPresenting(false);
    event->setAccepted(keeper_.mayLeave() && presenter_.close());
    if (event->isAccepted())
        preferences().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls())
        paths << url.toLocalFile();
    // Later, since a dialog must not open while the other program waits for the drop to end.
    QMetaObject::invokeMethod(
        this, [this, paths] { openDropped(paths); }, Qt::QueuedConnection);
}

void MainWindow::openDropped(const QStringList& paths) {
    const QString& first = paths.first();
    if (first.endsWith(".faultline"))
        return keeper_.open(first);
    if (QFileInfo::exists(first + "/config.json"))
        return useModel(first);
    if (first.endsWith(".npy"))
        return workspace_.showAttentionFiles({first.toStdString(), paths.last().toStdString()});
    if (QFileInfo::exists(first + "/manifest.json")) {
        workspace_.startStudy(Path(first.toStdString()), std::nullopt);
        return showPage(Page::study);
    }
    DataDialog::openOn(
        this, first,
        [this](const DataChoice& choice) {
            if (choice.isLog || workspace_.session().page == Page::study) {
                showPage(Page::study);
                return findChild<StudyForm*>()->offerData(choice);
            }
            workspace_.edit([&](Session& session) {
                session.audit = {choice, session.audit.sample, session.audit.wholeWords, std::nullopt};
                session.page = Page::audit;
            });
        },
        workspace_.session().page == Page::study ? nullptr : workspace_.model().get());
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
    workspace_.showAttentionFiles({original.toStdString(), (perturbed.isEmpty() ? original : perturbed).toStdString()});
}

} // namespace faultline::ui
