#include "ui/typos/typos_page.h"

#include "ui/common/transport_bar.h"
#include "ui/common/widgets.h"
#include "ui/plots/figure_view.h"
#include "ui/shell/workspace.h"
#include "ui/typos/typo_panel.h"
#include "ui/typos/word_chips.h"

namespace faultline::ui {

TyposPage::TyposPage(Workspace& workspace)
    : workspace_(workspace), graph_(new FigureView("typo-graph")),
      transport_(new TransportBar("sweeps", tr("Sweep"), 2.5, true)), panel_(new TypoPanel(workspace)) {
    QHBoxLayout* body = makeRow();
    body->addWidget(makeStage(graph_, transport_), 1);
    body->addWidget(panel_);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(new WordChips(workspace));
    column->addLayout(body, 1);

    connect(transport_, &TransportBar::frameRequested, this,
            [this](std::size_t sweep) { workspace_.edit([&](Session& session) { session.typos.sweep = sweep; }); });
    connect(graph_, &FigureView::picked, this, [this](const Target& target) { inspect(target.index); });
    connect(panel_, &TypoPanel::typoChosen, this, &TyposPage::inspect);
    connect(&workspace_, &Workspace::changed, this, &TyposPage::refresh);
    refresh();
}

void TyposPage::refresh() {
    const std::shared_ptr<const TypoRun> run = workspace_.typoRun();
    if (run != shown_)
        transport_->setPlaying(false);
    if (!run) {
        const Absence absence = workspace_.typoAbsence();
        // New seeds on the same graph take a moment, and a blank in between would only flicker.
        if (shown_ && shown_->survey == workspace_.survey() && absence.kind == Absence::Kind::working)
            return;
        shown_.reset();
        showAbsence(*graph_, absence);
        transport_->showNothing();
        return panel_->showRun(nullptr, 0);
    }
    shown_ = run;
    const TypoSettings& settings = workspace_.session().typos;
    const PropagationTrace& trace = run->trial.trace;
    const std::size_t sweep = std::min(settings.sweep.value_or(trace.sweeps()), trace.sweeps());
    QString caption = tr("Sweep %1 of %2").arg(sweep).arg(trace.sweeps());
    if (sweep == 0)
        caption += tr(": seeds only");
    else if (sweep == trace.sweeps())
        caption += trace.converged ? tr(": converged") : tr(": the limit");
    graph_->showFigure(std::make_shared<TypoGraphFigure>(run, sweep, settings.showTruth));
    transport_->showFrame(sweep, trace.sweeps(), caption);
    panel_->showRun(run.get(), sweep);
}

void TyposPage::inspect(std::size_t vertex) {
    if (!shown_)
        return;
    workspace_.edit([&](Session& session) {
        session.inspect({shown_->survey->text_with(static_cast<Vertex>(vertex)), true});
    });
}

} // namespace faultline::ui
