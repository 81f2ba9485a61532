#include "ui/topology/topology_page.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/transport_bar.h"
#include "ui/common/widgets.h"
#include "ui/plots/figure_view.h"
#include "ui/shell/workspace.h"
#include "ui/topology/pair_card.h"
#include "ui/topology/topology_options.h"

#include <QTabBar>

#include <algorithm>

namespace faultline::ui {
namespace {

struct Arrangement {
    FigureKind first;
    std::optional<FigureKind> second{};
    int firstPercent = 100;
};

/// Indexed by TopologyView.
const std::array<Arrangement, 7> arrangements{{{FigureKind::diagram, FigureKind::survival, 60},
                                               {FigureKind::barcode},
                                               {FigureKind::contours, FigureKind::density, 52},
                                               {FigureKind::diagram, FigureKind::tokens, 38},
                                               {FigureKind::attention},
                                               {FigureKind::layers},
                                               {FigureKind::violins}}};

} // namespace

TopologyPage::TopologyPage(Workspace& workspace)
    : workspace_(workspace), pair_(new PairCard(workspace)),
      tabs_(makeTabBar("views", {tr("Diagram"), tr("Barcode"), tr("Densities"), tr("Token Graph"), tr("Attention"),
                                 tr("Layer Panels"), tr("Violins")})),
      transportCard_(makeCard()), transport_(new TransportBar("filtration", tr("Filtration"), 12, false)),
      heatmap_{new FigureView("heatmap")}, first_{new FigureView("first")}, second_{new FigureView("second")} {
    layOut();

    connect(tabs_, &QTabBar::currentChanged, this,
            [this](int index) { change([&](auto& settings) { settings.view = static_cast<TopologyView>(index); }); });
    connect(transport_, &TransportBar::frameRequested, this,
            [this](std::size_t step) { change([&](auto& settings) { settings.step = step; }); });
    for (const Slot* slot : {&heatmap_, &first_, &second_}) {
        slot->view->offerEnlarging();
        connect(slot->view, &FigureView::enlargeToggled, this, [this, slot](bool enlarged) {
            enlarged_ = enlarged ? slot : nullptr;
            refresh();
        });
    }
    connect(heatmap_.view, &FigureView::arrowPressed, this, &TopologyPage::moveHead);
    connect(heatmap_.view, &FigureView::picked, this, &TopologyPage::pick);
    for (const Slot* slot : {&first_, &second_}) {
        connect(slot->view, &FigureView::picked, this, [this, slot](const Target& target) {
            // A bar of the head that is on its way out means nothing in the next.
            if (slot->scene.detail == workspace_.scene().detail)
                pick(target);
        });
        connect(slot->view, &FigureView::arrowPressed, this,
                [this](int columns, int rows) { moveBar(columns + rows); });
    }
    connect(first_.view, &FigureView::backgroundClicked, this,
            [this] { change([](auto& settings) { settings.bar.reset(); }); });
    connect(&workspace_, &Workspace::changed, this, &TopologyPage::refresh);
    refresh();
}

void TopologyPage::layOut() {
    makeRow(transportCard_, spacing::small)->addWidget(transport_);
    heatmap_.view->setMinimumWidth(300);
    figures_ = makeRow();
    figures_->addWidget(first_.view);
    figures_->addWidget(second_.view);
    QVBoxLayout* views = makeColumn();
    views->setSpacing(spacing::small);
    views->addWidget(tabs_);
    views->addLayout(figures_, 1);
    views->addWidget(transportCard_);
    QHBoxLayout* body = makeRow();
    body->addWidget(heatmap_.view, 1);
    body->addLayout(views, 3);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(pair_);
    column->addLayout(body, 1);
    column->addWidget(asControls(new TopologyOptionsBar(workspace_)));
}

void TopologyPage::change(const std::function<void(TopologySettings&)>& edit) {
    workspace_.edit([&](Session& session) { edit(session.topology); });
}

void TopologyPage::refresh() {
    if (workspace_.session().page != Page::topology)
        return;
    const TopologyScene scene = workspace_.scene();
    const Arrangement& arrangement = arrangements.at(static_cast<std::size_t>(scene.settings.view));
    tabs_->setCurrentIndex(static_cast<int>(scene.settings.view));
    figures_->setStretch(0, arrangement.firstPercent);
    figures_->setStretch(1, 100 - arrangement.firstPercent);
    pair_->showScene(scene);
    pair_->setVisible(enlarged_ == nullptr || (enlarged_ == &first_ && scene.settings.bar));
    tabs_->setVisible(enlarged_ == nullptr);
    showIn(heatmap_, FigureKind::heatmap, {scene.settings, scene.pair, scene.grid}); // So that it is painted once.
    showIn(first_, arrangement.first, scene);
    showIn(second_, arrangement.second, scene);
    showTransport(scene);
    if (const Absence absence = workspace_.topologyAbsence();
        absence.kind == Absence::Kind::failed && first_.view->figure())
        pair_->showProblem(absence.message);
}

void TopologyPage::showIn(Slot& slot, std::optional<FigureKind> kind, const TopologyScene& scene) {
    // In a presentation's large type, the widest views need the heatmap's room.
    const TopologyView view = scene.settings.view;
    const bool givesWay =
        &slot == &heatmap_ && figureScale() > 1 &&
        (view == TopologyView::tokens || view == TopologyView::attention || view == TopologyView::layers);
    slot.view->setVisible(kind && (enlarged_ == nullptr ? !givesWay : enlarged_ == &slot));
    if (!kind || (slot.view->figure() && slot.kind == kind && slot.scene == scene))
        return;
    const bool sameSubject = slot.kind == kind && scene.pair && slot.scene.pair == scene.pair;
    const FigurePointer figure = makeTopologyFigure(*kind, scene);
    const Absence absence = workspace_.topologyAbsence();
    // While the next head of the same pair is on its way, the last one stays, under its own title.
    if (!figure && sameSubject && slot.view->figure() && absence.kind == Absence::Kind::working &&
        slot.scene.settings.options == scene.settings.options)
        return;
    if (!sameSubject || (slot.scene.detail != scene.detail && kind != FigureKind::attention))
        slot.view->resetZoom();
    slot.kind = kind;
    slot.scene = scene;
    slot.view->setObjectName(Text::printable(figureKindNames.at(static_cast<std::size_t>(*kind))));
    if (figure)
        slot.view->showFigure(figure);
    else if (&slot == &first_ || absence.kind == Absence::Kind::working)
        showAbsence(*slot.view, absence);
    else
        slot.view->showMessage({}); // Once is enough.
}

void TopologyPage::showTransport(const TopologyScene& scene) {
    transportCard_->setVisible(scene.settings.view == TopologyView::tokens && enlarged_ != &heatmap_);
    if (!scene.story)
        return transport_->showNothing();
    const std::size_t last = scene.story->thresholds.size() - 1;
    transport_->showFrame(scene.step(), last, tr("Event %1 of %2").arg(scene.step()).arg(last));
}

void TopologyPage::chooseBar(const BarChoice& bar) {
    const std::optional<HeadChoice> shown = workspace_.scene().settings.choice;
    change([&](TopologySettings& settings) {
        settings.choice = shown;
        settings.bar = bar;
    });
}

void TopologyPage::pick(const Target& target) {
    if (target.kind == Target::Kind::bar)
        return chooseBar({target.side, target.dimension, target.index});
    change([&](TopologySettings& settings) {
        if (target.kind == Target::Kind::head)
            settings.choice = {target.row, target.column};
        else if (target.kind == Target::Kind::layerMean)
            settings.choice = {target.row};
    });
}

void TopologyPage::moveHead(int columns, int rows) {
    const TopologyScene scene = workspace_.scene();
    if (!scene.pair)
        return;
    // The layer's mean is one more column, after the heads.
    const HeadChoice from = scene.settings.choice.value_or(HeadChoice{0, 0});
    const auto moved = [](std::size_t index, int step, std::size_t last) {
        return static_cast<std::size_t>(std::clamp(static_cast<int>(index) + step, 0, static_cast<int>(last)));
    };
    const std::size_t heads = scene.pair->heads();
    const std::size_t column = moved(from.head.value_or(heads), columns, heads);
    const HeadChoice to{moved(from.layer, rows, scene.pair->layers() - 1),
                        column < heads ? std::optional(column) : std::nullopt};
    change([&](TopologySettings& settings) { settings.choice = to; });
}

void TopologyPage::moveBar(int step) {
    const TopologyScene scene = workspace_.scene();
    if (!scene.detail)
        return;
    std::vector<BarChoice> loops;
    for (const std::size_t side : {original_side, perturbed_side})
        for (std::size_t index = 0; index < scene.detail->measures.loops[side]; ++index)
            loops.push_back({side, 1, index});
    std::ranges::stable_sort(loops, std::greater{}, [&](const BarChoice& loop) {
        return scene.detail->sides[loop.side].diagram.h1[loop.index].persistence();
    });
    const auto current = std::ranges::find_if(loops, [&](const BarChoice& loop) { return scene.settings.bar == loop; });
    const std::ptrdiff_t next = current == loops.end() ? 0 : current - loops.begin() + step;
    if (next >= 0 && next < std::ssize(loops))
        chooseBar(loops[static_cast<std::size_t>(next)]);
}

} // namespace faultline::ui
