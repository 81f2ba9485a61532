#include "ui/pages/study/study_form.h"

#include "core/attack/judge.h"
#include "core/attack/removed_attacks.h"
#include "core/models/hub/hub_cache.h"
#include "ui/common/palette.h"
#include "ui/common/text.h"
#include "ui/dialogs/data/data_dialog.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace faultline::ui {
namespace {

enum SourceItem { current, example, file, folder, study };

} // namespace

StudyForm::StudyForm(Workspace& workspace)
    : workspace_(workspace), draft_(example_study()),
      source_(makeComboBox("studySource", tr("The texts to attack, or a log of attacks"),
                           {{},
                            tr("The example reviews"),
                            tr("A data file or an attack log…"),
                            tr("Folders of texts…"),
                            tr("A saved study…")})),
      models_(new QListWidget),
      sample_(makeSpinBox("sample", tr("Texts to attack, in a balanced sample"), 0, 1'000'000, tr("All"))),
      count_(makeSpinBox("pairCount", tr("Successful attacks to measure, for each model"), 0, 1'000'000, tr("All"))),
      order_(makeComboBox("pairOrder", tr("Which successful attacks to measure"),
                          {tr("Largest change"), tr("At random")})),
      seed_(makeSpinBox("studySeed", tr("Seed of the sample and the bootstrap"), 0, INT_MAX)),
      controls_(makeSpinBox("studyControls", tr("Harmless edits to compare each successful attack with"), 0,
                            static_cast<int>(most_controls), tr("None"))),
      placebo_(makeCheckBox("placebo", tr("Placebo"),
                            tr("One more control stands in for each attack, so nothing should be found"))),
      onlyValid_(makeCheckBox("onlyValidPairs", tr("Valid successes only"),
                              tr("It needs a judge, which is chosen on the Attack page"))),
      note_(makeLabel(tr("The recipe and the judge are those of the Attack page; the token limit and the distance "
                         "those of Topology."),
                      "muted")) {
    setProperty("role", "card");
    setFixedWidth(280);
    source_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    source_->view()->setMinimumWidth(240);
    models_->setObjectName("studyModels");
    models_->setAccessibleName(tr("Models"));
    models_->ensurePolished(); // Otherwise its rows are placed without the style sheet's padding.
    models_->setMinimumHeight(60);
    models_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    note_->setWordWrap(true);
    listModel(std::string(builtin_encoder), true);
    for (const CatalogueEntry& entry : model_catalogue(HubSettings::from_environment().cache))
        if (entry.state == CatalogueEntry::State::ready && entry.name != minilm)
            listModel(entry.name, false);

    QPushButton* addFolder = makeButton("addStudyModel", tr("Add a Folder…"), "small");
    QPushButton* start = makeButton("runStudy", tr("Run Study"), "primary");
    QFormLayout* form = makeForm();
    form->addRow(tr("Data"), source_);
    form->addRow(tr("Sample"), sample_);
    form->addRow(tr("Pairs"), count_);
    form->addRow(tr("Chosen by"), order_);
    form->addRow(tr("Seed"), seed_);
    QHBoxLayout* controls = makeRow();
    controls->addWidget(controls_, 1);
    controls->addWidget(placebo_);
    form->addRow(tr("Controls"), controls);
    form->addRow(onlyValid_);
    QHBoxLayout* heading = makeRow();
    heading->addWidget(makeLabel(tr("Models"), "heading"), 1);
    heading->addWidget(addFolder);
    QVBoxLayout* column = makeColumn(this, spacing::large);
    column->addLayout(form);
    column->addSpacing(spacing::small);
    column->addLayout(heading);
    column->addWidget(models_, 1);
    column->addWidget(note_);
    column->addWidget(start);
    showStudy(draft_, {});

    const auto tell = [this] {
        placebo_->setEnabled(controls_->value() > 0);
        if (!isFilling_)
            emit edited();
    };
    for (const QSpinBox* box : {sample_, count_, seed_, controls_})
        connect(box, &QSpinBox::valueChanged, this, tell);
    for (const QCheckBox* box : {placebo_, onlyValid_})
        connect(box, &QCheckBox::clicked, this, tell);
    connect(order_, &QComboBox::activated, this, tell);
    connect(models_, &QListWidget::itemChanged, this, tell);
    connect(source_, &QComboBox::activated, this, &StudyForm::chooseSource);
    connect(addFolder, &QPushButton::clicked, this, &StudyForm::addModelFolder);
    connect(start, &QPushButton::clicked, this, &StudyForm::run);
    connect(&workspace_, &Workspace::changed, this, [this] {
        onlyValid_->setEnabled(!workspace_.session().attack.settings.judge.empty());
        if (const auto model = workspace_.sentence().model(); model && model->info().has_attention())
            listModel(workspace_.session().model, false);
    });
}

void StudyForm::addFooter(QWidget* widget) {
    layout()->addWidget(widget);
}

void StudyForm::showStudy(const StudyRequest& request, const Selection& selection) {
    const QScopedValueRollback filling(isFilling_, true);
    draft_ = request;
    for (int row = 0; row < models_->count(); ++row)
        models_->item(row)->setCheckState(Qt::Unchecked);
    for (const ModelChoice& model : request.models)
        listModel(model, true);
    showValue(sample_, request.sample);
    showValue(seed_, request.seed);
    showSelection(selection);
    showSource();
    shown_ = this->request();
}

void StudyForm::showSelection(const Selection& selection) {
    showValue(count_, selection.count);
    showValue(controls_, selection.controls);
    placebo_->setChecked(selection.placebo);
    placebo_->setEnabled(selection.controls > 0);
    onlyValid_->setChecked(selection.least_meaning.has_value());
    onlyValid_->setEnabled(!workspace_.session().attack.settings.judge.empty());
    order_->setCurrentIndex(static_cast<int>(selection.order));
}

bool StudyForm::differsFrom(const Selection& shown) const {
    const Session& session = workspace_.session();
    const Selection chosen = selection();
    const auto* asked = std::get_if<StudyRequest>(&session.study.source);
    return request() != shown_ || chosen.count != shown.count || chosen.order != shown.order ||
           chosen.controls != shown.controls || chosen.placebo != shown.placebo ||
           onlyValid_->isChecked() != shown.least_meaning.has_value() ||
           (asked != nullptr &&
            (asked->attack != session.attack.settings || asked->topology != session.topology.options ||
             asked->max_tokens != session.topology.maxTokens));
}

void StudyForm::showSource() {
    const bool isExample = draft_.source == example_study().source;
    source_->setItemText(current,
                         isExample ? tr("Example reviews") : Text::printable(draft_.source.filename().string()));
    source_->setCurrentIndex(current);
    hideItem(source_, example, isExample);
    sample_->setEnabled(!draft_.is_log);
}

void StudyForm::useData(const DataChoice& choice) {
    draft_.source = choice.path;
    draft_.is_log = choice.isLog;
    draft_.columns = choice.columns;
    draft_.class_names = choice.classNames;
    showSource();
    emit edited();
}

void StudyForm::chooseSource(int index) {
    showSource();
    if (index == example)
        useData({example_study().source});
    else if (index == file || index == folder)
        DataDialog::ask(this, index == folder, [this](const DataChoice& choice) { useData(choice); });
    else if (index == study)
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Open a Study's Folder")); !path.isEmpty())
            workspace_.startStudy(Path(path.toStdString()), std::nullopt);
}

void StudyForm::listModel(const ModelChoice& model, bool checked) {
    const QVariant full = modelData(model);
    QListWidgetItem* item = nullptr;
    for (int row = 0; row < models_->count(); ++row)
        item = models_->item(row)->data(Qt::UserRole) == full ? models_->item(row) : item;
    if (item == nullptr) {
        item = new QListWidgetItem(Text::modelTitle(model, true), models_);
        item->setData(Qt::UserRole, full);
        item->setToolTip(Text::plainToolTip(Text::printable(model.title())));
        item->setCheckState(Qt::Unchecked);
    }
    if (checked)
        item->setCheckState(Qt::Checked);
}

void StudyForm::addModelFolder() {
    if (const QString path = QFileDialog::getExistingDirectory(this, tr("Open a Model Folder")); !path.isEmpty())
        listModel(path.toStdString(), true);
}

StudyRequest StudyForm::request() const {
    StudyRequest request = draft_;
    request.models.clear();
    for (int row = 0; row < models_->count(); ++row)
        if (models_->item(row)->checkState() == Qt::Checked)
            request.models.push_back(modelOf(models_->item(row)->data(Qt::UserRole)));
    request.sample = static_cast<std::size_t>(sample_->value());
    request.seed = static_cast<std::uint64_t>(seed_->value());
    return request;
}

Selection StudyForm::selection() const {
    return {.count = static_cast<std::size_t>(count_->value()),
            .order = static_cast<Selection::Order>(order_->currentIndex()),
            .least_meaning =
                onlyValid_->isEnabled() && onlyValid_->isChecked() ? std::optional(least_valid_meaning) : std::nullopt,
            .controls = static_cast<std::size_t>(controls_->value()),
            .placebo = controls_->value() > 0 && placebo_->isChecked()};
}

void StudyForm::run() {
    const Session& session = workspace_.session();
    StudyRequest asked = shown_ = request();
    asked.attack = with_successors(session.attack.settings);
    asked.max_tokens = session.topology.maxTokens;
    asked.topology = session.topology.options;
    workspace_.startStudy(asked, selection());
}

} // namespace faultline::ui
