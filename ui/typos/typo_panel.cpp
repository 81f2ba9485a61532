#include "ui/typos/typo_panel.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/shell/workspace.h"

#include <QHeaderView>
#include <QProgressBar>
#include <QSlider>
#include <QTreeWidget>

namespace faultline::ui {
namespace {

constexpr int meterSteps = 1000;

QHBoxLayout* labelledRow(const QString& title, QWidget* widget) {
    QHBoxLayout* row = makeRow();
    QLabel* label = makeLabel(title);
    label->setMinimumWidth(54);
    row->addWidget(label);
    row->addWidget(widget, 1);
    return row;
}

} // namespace

TypoPanel::TypoPanel(Workspace& workspace)
    : workspace_(workspace),
      edges_(makeComboBox("edges", tr("The edit that joins two typos"), TypoGraphFigure::edgeTypeNames())),
      share_(new QSlider(Qt::Horizontal)), shareText_(makeLabel({}, "", "shareText")),
      truth_(makeCheckBox("truth", tr("True labels"), tr("Show which typos really flip, and where propagation errs"))),
      counts_(new ElidedLabel("heading", "counts")), mistakes_(new ElidedLabel("muted", "mistakes")),
      worstNote_(makeLabel({}, "muted", "worstNote")), worst_(new QTreeWidget),
      inspect_(makeButton("inspect", tr("Inspect Topology"), "primary")) {
    setProperty("role", "card");
    setFixedWidth(280);
    QVBoxLayout* column = makeColumn(this, spacing::large);
    addControls(column);
    column->addSpacing(spacing::small);
    column->addWidget(counts_);
    meters_ = {addMeter(column, "accuracyAll", tr("Accuracy, all vertices"), tr("Counts the seeds, as the paper does")),
               addMeter(column, "accuracyUnlabeled", tr("Accuracy, unlabeled"),
                        tr("Only the vertices whose label was inferred")),
               addMeter(column, "baseline", tr("Majority baseline"), tr("Always guessing the more common label"))};
    meters_.back().bar->setProperty("role", "baseline");
    column->addWidget(mistakes_);
    column->addSpacing(spacing::small);
    column->addWidget(makeLabel(tr("Worst typos"), "heading"));
    worstNote_->setWordWrap(true);
    column->addWidget(worstNote_);

    worst_->setObjectName("worst");
    worst_->setAccessibleName(tr("Worst typos"));
    worst_->setColumnCount(2);
    worst_->setHeaderHidden(true);
    worst_->setRootIsDecorated(false);
    worst_->setMinimumHeight(40);
    worst_->header()->setStretchLastSection(false);
    worst_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    worst_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    column->addWidget(worst_, 1);
    column->addWidget(inspect_);

    const auto choose = [this](const QTreeWidgetItem* item) {
        emit typoChosen(item->data(0, Qt::UserRole).toULongLong());
    };
    connect(worst_, &QTreeWidget::itemClicked, this, choose);
    connect(worst_, &QTreeWidget::itemActivated, this, choose);
    connect(inspect_, &QPushButton::clicked, this, [this] {
        if (const auto survey = workspace_.survey())
            emit typoChosen(survey->worst_first().front());
    });
}

void TypoPanel::addControls(QBoxLayout* column) {
    share_->setObjectName("share");
    share_->setAccessibleName(tr("Labeled share"));
    share_->setRange(0, 100);
    shareText_->setFixedWidth(38);
    shareText_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QPushButton* redraw = makeButton("redraw", tr("New Seeds"));
    redraw->setToolTip(tr("Draw another random set of labeled vertices"));
    QHBoxLayout* shareRow = labelledRow(tr("Labeled"), share_);
    shareRow->addWidget(shareText_);
    QHBoxLayout* lastRow = makeRow();
    lastRow->addWidget(truth_, 1);
    lastRow->addWidget(redraw);
    column->addLayout(labelledRow(tr("Edges"), edges_));
    column->addLayout(shareRow);
    column->addLayout(lastRow);

    connect(edges_, &QComboBox::activated, this, [this](int index) {
        workspace_.edit([&](Session& session) { session.typos.experiment.edges = static_cast<EdgeType>(index); });
    });
    connect(share_, &QSlider::valueChanged, this, [this](int percent) {
        workspace_.edit([&](Session& session) { session.typos.experiment.labeled_share = percent / 100.0; });
    });
    connect(truth_, &QCheckBox::clicked, this,
            [this](bool shown) { workspace_.edit([&](Session& session) { session.typos.showTruth = shown; }); });
    connect(redraw, &QPushButton::clicked, this,
            [this] { workspace_.edit([](Session& session) { ++session.typos.experiment.seed; }); });
    connect(&workspace_, &Workspace::changed, this, &TypoPanel::showControls);
    showControls();
}

TypoPanel::Meter TypoPanel::addMeter(QBoxLayout* column, const char* name, const QString& title,
                                     const QString& meaning) {
    const Meter meter{makeLabel({}, "heading", name), new QProgressBar};
    meter.value->setAlignment(Qt::AlignRight);
    meter.bar->setRange(0, meterSteps);
    meter.bar->setTextVisible(false);
    meter.bar->setAccessibleName(title);
    auto* block = new QWidget;
    block->setToolTip(meaning);
    QVBoxLayout* rows = makeColumn(block);
    rows->setSpacing(spacing::small);
    rows->addLayout(labelledRow(title, meter.value));
    rows->addWidget(meter.bar);
    column->addWidget(block);
    return meter;
}

void TypoPanel::showControls() {
    const TypoSettings& settings = workspace_.session().typos;
    const QSignalBlocker blocker(share_);
    edges_->setCurrentIndex(static_cast<int>(settings.experiment.edges));
    share_->setValue(qRound(100 * settings.experiment.labeled_share));
    shareText_->setText(Text::percent(settings.experiment.labeled_share, 0));
    truth_->setChecked(settings.showTruth);
}

void TypoPanel::showRun(const TypoRun* run, std::size_t sweep) {
    const bool showTruth = workspace_.session().typos.showTruth;
    std::array<std::optional<double>, 3> shares;
    counts_->setText({});
    mistakes_->setText({});
    worstNote_->setText({});
    if (run != nullptr) {
        const Accuracy& accuracy = run->trial.accuracy[sweep];
        const auto flips = static_cast<int>(run->survey->flip_count());
        shares = {accuracy.all, accuracy.unlabeled, majority_baseline(run->survey->flips)};
        counts_->setText(tr("%1 vertices, %2 edges").arg(run->graph.size()).arg(run->graph.edge_count) +
                         (showTruth ? tr(", %n flip(s)", nullptr, flips) : QString()));
        mistakes_->setText(
            tr("%n seed(s), ", nullptr, static_cast<int>(run->trial.seeds.size())) +
            tr("%n mistake(s), %1 undecided", nullptr, static_cast<int>(accuracy.wrong)).arg(accuracy.undecided));
        if (!showTruth)
            worstNote_->setText(tr("Hidden, like the true labels."));
        else if (flips == 0)
            worstNote_->setText(
                tr("None flips the prediction; these come closest. Try the word that carries the sentiment."));
    }
    for (std::size_t index = 0; index < meters_.size(); ++index) {
        const std::optional<double>& share = shares[index];
        meters_[index].value->setText(share ? Text::percent(*share) : "–");
        meters_[index].bar->setValue(qRound(meterSteps * share.value_or(0)));
    }
    worstNote_->setVisible(!worstNote_->text().isEmpty());
    inspect_->setEnabled(run != nullptr);
    showWorst(run != nullptr && showTruth ? run->survey : nullptr);
}

void TypoPanel::showWorst(const std::shared_ptr<const TypoSurvey>& survey) {
    constexpr std::size_t fewestListed = 10;
    constexpr std::size_t mostListed = 200;
    if (survey == listed_)
        return;
    listed_ = survey;
    worst_->clear();
    if (!survey)
        return;
    std::vector<Vertex> vertices = survey->worst_first();
    const std::size_t flips = survey->flip_count();
    vertices.resize(std::min({vertices.size(), flips > 0 ? flips : fewestListed, mostListed}));
    for (const Vertex vertex : vertices) {
        auto* item = new QTreeWidgetItem(worst_, {Text::printable(survey->set.typos[vertex].text),
                                                  Text::prediction(survey->predictions[vertex], survey->labels)});
        item->setData(0, Qt::UserRole, vertex);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace faultline::ui
