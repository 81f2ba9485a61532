#include "ui/pages/attack/attack_settings_form.h"

#include "core/attack/recipe_table.h"
#include "ui/common/text.h"
#include "ui/widgets/widgets.h"
#include "ui/workspace/workspace.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QSpinBox>

namespace faultline::ui {

AttackSettingsForm::AttackSettingsForm(Workspace& workspace)
    : workspace_(workspace), form_(makeForm()), recipe_(makeComboBox("recipe", tr("How to attack"), {})),
      synonyms_(makeComboBox("synonyms", tr("Where synonyms come from"), {})),
      similarity_(makeComboBox("similarity", tr("The encoder that judges whether the meaning holds"), {})),
      partOfSpeech_(makeCheckBox("partOfSpeech", tr("Same part of speech"))),
      maskedModel_(makeComboBox("maskedModel", tr("The masked language model that proposes words"), {})),
      nliModel_(makeComboBox("nliModel", tr("The NLI model that checks each change"), {})),
      edits_(makeSpinBox("edits", tr("The most typos in the text"), 1, 1000)),
      budget_(makeSpinBox("budget", tr("Most queries to the model"), 0, 1'000'000, tr("No limit"))),
      judge_(makeComboBox("judge", tr("An NLI model that scores the result, with a language model for fluency"), {})) {
    listChoices();
    budget_->setSingleStep(50);
    for (QComboBox* box : {recipe_, synonyms_, similarity_, maskedModel_, nliModel_, judge_})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form_->addRow(tr("Recipe"), recipe_);
    form_->addRow(tr("Synonyms"), synonyms_);
    form_->addRow(tr("Similarity"), similarity_);
    form_->addRow(tr("Proposer"), maskedModel_);
    form_->addRow(tr("Checker"), nliModel_);
    form_->addRow(tr("Edits"), edits_);
    form_->addRow(tr("Queries"), budget_);
    form_->addRow(tr("Judge"), judge_);
    form_->addRow(partOfSpeech_);
    makeColumn(this)->addLayout(form_);

    connect(recipe_, &QComboBox::activated, this, [this] {
        change([&](AttackSettings& settings) {
            settings.recipe = recipe_->currentData().toString().toStdString();
            // Each recipe starts from the thesaurus that it was made for, but a user's own file stays.
            if (settings.synonyms == plain_synonyms || settings.synonyms == wide_synonyms)
                settings.synonyms = AttackSettings{}.synonyms;
        });
    });
    connect(synonyms_, &QComboBox::activated, this, &AttackSettingsForm::chooseSynonyms);
    connect(similarity_, &QComboBox::activated, this, [this] {
        change([&](AttackSettings& settings) {
            settings.similarity = similarity_->currentData().toString().toStdString();
        });
    });
    connect(edits_, &QSpinBox::valueChanged, this, [this](int edits) {
        change([&](AttackSettings& settings) { settings.max_edits = static_cast<std::size_t>(edits); });
    });
    connect(budget_, &QSpinBox::valueChanged, this, [this](int queries) {
        change([&](AttackSettings& settings) { settings.query_budget = static_cast<std::size_t>(queries); });
    });
    connect(partOfSpeech_, &QCheckBox::clicked, this,
            [this](bool same) { change([&](AttackSettings& settings) { settings.part_of_speech = same; }); });
    refresh();
}

void AttackSettingsForm::listChoices() {
    for (const AttackRecipe& recipe : recipe_table()) {
        const QString title = Text::printable(recipe.title);
        recipe_->addItem(recipe.takes_helpers ? tr("%1 (downloads 2 models)").arg(title) : title,
                         Text::printable(recipe.name));
    }
    synonyms_->addItem(tr("WordNet, all senses"), Text::printable(wide_synonyms));
    synonyms_->addItem(tr("Plain synonyms"), Text::printable(plain_synonyms));
    synonyms_->addItem(tr("From a file…"));
    similarity_->addItem(Text::modelName(std::string(builtin_encoder)), Text::printable(builtin_encoder));
    similarity_->addItem(tr("MiniLM (a 90 MB download)"), Text::printable(minilm));
    similarity_->addItem(tr("No constraint"), "none");
    judge_->addItem(tr("None"), "");
    judge_->addItem(tr("DeBERTa (a 1.1 GB download)"), "cross-encoder/nli-deberta-v3-base");
    offerModels(maskedModel_, &AttackSettings::masked_model);
    offerModels(nliModel_, &AttackSettings::nli_model);
    offerModels(judge_, &AttackSettings::judge);
}

void AttackSettingsForm::offerModels(QComboBox* box, std::string AttackSettings::*setting) {
    box->addItem(tr("Another model…"));
    connect(box, &QComboBox::activated, this, [this, box, setting](int index) {
        const auto take = [this, setting](const QString& name) {
            change([&](AttackSettings& settings) { settings.*setting = name.trimmed().toStdString(); });
        };
        if (box->itemData(index).isValid())
            return take(box->itemData(index).toString());
        refresh();
        auto* dialog = new QInputDialog(this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tr("Another model…"));
        dialog->setLabelText(tr("A folder, or a name from the Hugging Face hub, which is then downloaded:"));
        connect(dialog, &QInputDialog::textValueSelected, this, [take](const QString& name) {
            if (!name.trimmed().isEmpty())
                take(name);
        });
        dialog->open();
    });
}

void AttackSettingsForm::change(const std::function<void(AttackSettings&)>& edit) {
    workspace_.edit([&](Session& session) { edit(session.attack.settings); });
}

void AttackSettingsForm::chooseSynonyms(int index) {
    QString name = synonyms_->itemData(index).toString();
    if (name.isEmpty())
        name = QFileDialog::getOpenFileName(this, tr("Open Word Vectors or a Table of Neighbours"));
    if (!name.isEmpty())
        change([&](AttackSettings& settings) { settings.synonyms = name.toStdString(); });
    refresh();
}

void AttackSettingsForm::refresh() {
    const AttackSettings& settings = workspace_.session().attack.settings;
    const AttackRecipe& recipe = recipe_named(settings.recipe);
    recipe_->setPlaceholderText(tr("%1 (removed)").arg(Text::printable(recipe.title)));
    recipe_->setCurrentIndex(recipe_->findData(Text::printable(settings.recipe)));
    if (recipe.takes_synonyms())
        selectModel(synonyms_, settings.synonyms == "auto" ? std::string(recipe.usual_synonyms) : settings.synonyms);
    selectModel(similarity_, settings.similarity);
    selectModel(maskedModel_, settings.masked_model);
    selectModel(nliModel_, settings.nli_model);
    selectModel(judge_, settings.judge);
    showValue(edits_, settings.max_edits);
    showValue(budget_, settings.query_budget);
    partOfSpeech_->setChecked(settings.part_of_speech);
    for (QWidget* field : std::initializer_list<QWidget*>{similarity_, partOfSpeech_})
        form_->setRowVisible(field, recipe.takes_similarity);
    form_->setRowVisible(synonyms_, recipe.takes_synonyms());
    form_->setRowVisible(maskedModel_, recipe.takes_helpers);
    form_->setRowVisible(nliModel_, recipe.takes_helpers);
    form_->setRowVisible(edits_, recipe.counts_edits);
}

} // namespace faultline::ui
