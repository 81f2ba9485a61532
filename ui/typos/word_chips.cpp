#include "ui/typos/word_chips.h"

#include "ui/common/text.h"
#include "ui/shell/workspace.h"

namespace faultline::ui {
namespace {

constexpr int chipHeight = 30;
constexpr int chipPadding = 32;

} // namespace

WordChips::WordChips(Workspace& workspace) : workspace_(workspace) {
    setObjectName("words");
    setAccessibleName(tr("The word to misspell"));
    setFlow(QListView::LeftToRight);
    setWrapping(true);
    setResizeMode(QListView::Adjust);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setFixedHeight(chipHeight);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            workspace_.edit([&](Session& session) { session.typos.word = static_cast<std::size_t>(row); });
    });
    connect(&workspace_, &Workspace::changed, this, &WordChips::refresh);
    refresh();
}

void WordChips::refresh() {
    const QSignalBlocker blocker(this);
    const std::string& sentence = workspace_.session().sentence;
    if (sentence != sentence_) {
        sentence_ = sentence;
        clear();
        for (const Span word : workspace_.words()) {
            auto* item = new QListWidgetItem(Text::printable(excerpt(word.of(sentence), 30)), this);
            item->setTextAlignment(Qt::AlignCenter);
            item->setSizeHint({fontMetrics().horizontalAdvance(item->text()) + chipPadding, chipHeight});
        }
        fitHeight();
    }
    const std::optional<std::size_t> word = workspace_.word();
    if (word && (currentRow() != static_cast<int>(*word) || selectedItems().isEmpty()))
        setCurrentRow(static_cast<int>(*word), QItemSelectionModel::ClearAndSelect);
}

void WordChips::fitHeight() {
    int needed = 0;
    for (int row = 0; row < count() && needed < width(); ++row)
        needed += item(row)->sizeHint().width();
    setFixedHeight(needed + chipPadding < width() ? chipHeight : 2 * chipHeight);
}

void WordChips::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

} // namespace faultline::ui
