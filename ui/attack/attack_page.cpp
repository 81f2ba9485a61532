#include "ui/attack/attack_page.h"

#include "ui/attack/attack_panel.h"
#include "ui/attack/attack_work.h"
#include "ui/common/sentence_edit.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/transport_bar.h"
#include "ui/common/widgets.h"
#include "ui/plots/figure_view.h"
#include "ui/shell/workspace.h"

#include <QGridLayout>

namespace faultline::ui {

AttackPage::AttackPage(Workspace& workspace)
    : workspace_(workspace), texts_{new SentenceEdit("original", tr("The sentence above")),
                                    new SentenceEdit("attacked", tr("The attacked sentence"))},
      answers_{new ElidedLabel("heading", "originalAnswer"), new ElidedLabel("heading", "perturbedAnswer")},
      verdict_(new ElidedLabel("muted", "verdict")), importance_(new FigureView("word-importance")),
      search_(new FigureView("attack-search")),
      transport_(new TransportBar("attackSteps", tr("Step of the search"), 10, true)),
      panel_(asControls(new AttackPanel(workspace))) {
    QHBoxLayout* figures = makeRow();
    figures->addWidget(importance_, 2);
    figures->addWidget(makeStage(search_, transport_), 4);
    QVBoxLayout* stage = makeColumn();
    stage->addWidget(makePairCard());
    stage->addLayout(figures, 1);
    QHBoxLayout* body = makeRow(this);
    body->addLayout(stage, 1);
    body->addWidget(panel_);

    connect(transport_, &TransportBar::frameRequested, this, &AttackPage::showSteps);
    for (const FigureView* view : {importance_, search_}) {
        connect(view, &FigureView::picked, this, &AttackPage::pick);
        connect(view, &FigureView::arrowPressed, this, [this](int columns, int rows) {
            showSteps(static_cast<std::size_t>(std::max(0, static_cast<int>(steps_) + columns + rows)));
        });
    }
    connect(panel_, &AttackPanel::inspectRequested, this, &AttackPage::inspect);
    connect(&workspace_, &Workspace::changed, this, &AttackPage::refresh);
    refresh();
}

QWidget* AttackPage::makePairCard() {
    QFrame* card = makeCard();
    QGridLayout* grid = makePairGrid(card, texts_, answers_);
    for (SentenceEdit* text : texts_) {
        text->setReadOnly(true);
        text->setMostLines(3);
    }
    grid->addWidget(verdict_, 2, 0, 1, 3);
    grid->setColumnMinimumWidth(2, 130);
    return card;
}

void AttackPage::refresh() {
    if (workspace_.session().page != Page::attack)
        return;
    run_ = workspace_.attack().run();
    steps_ = run_ ? std::min(workspace_.session().attack.steps.value_or(SIZE_MAX), run_->attack.steps.size()) : 0;
    showPair();
    panel_->showRun(run_, steps_);
    if (run_ && !run_->attack.importance.empty()) {
        importance_->showFigure(importanceFigure(run_, steps_));
        search_->showFigure(searchFigure(run_, steps_));
        return transport_->showFrame(steps_, run_->attack.steps.size(),
                                     tr("Word %1 of %2").arg(steps_).arg(run_->attack.steps.size()));
    }
    Absence absence = workspace_.predictionAbsence();
    if (run_)
        absence = {Absence::Kind::empty, verdict()};
    else if (absence.kind == Absence::Kind::working)
        absence = workspace_.attack().absence();
    showAbsence(*search_, absence);
    importance_->showMessage({});
    transport_->showNothing();
}

void AttackPage::showPair() {
    const Sides<MarkedText> texts =
        run_ ? run_->attack.texts_after(steps_) : Sides<MarkedText>{{{workspace_.session().sentence}, {}}};
    for (const std::size_t side : {original_side, perturbed_side}) {
        std::vector<SentenceEdit::Mark> marks;
        for (const Span span : texts[side].changed) {
            marks.push_back({span, currentPalette().side(side)});
            // The shown step's word is filled too, which scrolls a long text to it.
            const Span current = run_->attack.words[run_->attack.steps[steps_ - 1].word];
            if (texts[original_side].changed[static_cast<std::size_t>(std::ranges::find(texts[side].changed, span) -
                                                                      texts[side].changed.begin())] == current)
                marks.push_back({span, translucent(currentPalette().side(side), 0.5), true});
        }
        texts_[side]->setSentence(texts[side].text);
        texts_[side]->setMarks(marks);
        answers_[side]->setText(
            run_ ? Text::prediction(run_->attack.prediction_after(side == original_side ? 0 : steps_),
                                    run_->model.labels)
                 : QString());
    }
    verdict_->setText(run_ ? verdict() : QString());
}

QString AttackPage::verdict() const {
    const Attack& attack = run_->attack;
    const QString queries = tr("%n quer(ies)", nullptr, static_cast<int>(attack.queries));
    const auto changed = static_cast<int>(attack.texts_after(attack.steps.size())[0].changed.size());
    if (!attack.outcome)
        return tr("Searching: %1 so far.").arg(queries);
    if (steps_ < attack.steps.size())
        return tr("The search is shown up to word %1 of %2.").arg(steps_).arg(attack.steps.size());
    if (attack.outcome == Outcome::skipped)
        return tr("The model gives this text no label, so there is nothing to attack.");
    if (attack.outcome == Outcome::successful)
        return tr("The attack succeeded: %1 of %n word(s) changed, %2.", nullptr, static_cast<int>(attack.words.size()))
            .arg(changed)
            .arg(queries);
    if (attack.out_of_budget)
        return tr("The attack failed: it spent its %1. Allow more.").arg(queries);
    if (attack.importance.empty())
        return tr("No word of this text has a synonym. The attack needs English nouns, verbs, adjectives or adverbs.");
    return tr("The attack failed: the model held through %1. Try fewer constraints, or a longer text.").arg(queries);
}

void AttackPage::showSteps(std::size_t steps) {
    // At the end it goes on following the search.
    const bool isLast = !run_ || steps >= run_->attack.steps.size();
    workspace_.edit([&](Session& session) { session.attack.steps = isLast ? std::nullopt : std::optional(steps); });
}

void AttackPage::pick(const Target& target) {
    if (target.kind == Target::Kind::other)
        return;
    showSteps(target.row + 1);
    if (target.kind == Target::Kind::candidate)
        panel_->selectCandidate(target.index);
}

void AttackPage::inspect() {
    const std::string text = run_->attack.texts_after(steps_)[perturbed_side].text;
    workspace_.edit([&](Session& session) { session.inspect({text, true}); });
}

} // namespace faultline::ui
