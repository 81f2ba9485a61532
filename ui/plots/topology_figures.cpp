#include "ui/plots/topology_figures.h"

#include "core/io/csv.h"
#include "ui/common/text.h"
#include "ui/plots/figure_row.h"

#include <fmt/ranges.h>

namespace faultline::ui {

FigurePointer makeTopologyFigure(FigureKind kind, const TopologyScene& scene) {
    const auto when = [&](bool ready, FigurePointer (*make)(const TopologyScene&)) {
        return scene.pair && ready ? make(scene) : nullptr;
    };
    const bool hasDetail = scene.detail != nullptr;
    switch (kind) {
    case FigureKind::heatmap:
        return when(true, heatmapFigure);
    case FigureKind::diagram:
        return when(hasDetail, diagramFigure);
    case FigureKind::survival:
        return when(hasDetail, survivalFigure);
    case FigureKind::barcode:
        return when(hasDetail, barcodeFigure);
    case FigureKind::density:
        return when(hasDetail && scene.densities, densityFigure);
    case FigureKind::contours:
        return when(hasDetail && scene.densities, contourFigure);
    case FigureKind::tokens:
        return when(hasDetail && scene.story, tokenGraphFigure);
    case FigureKind::attention:
        return when(hasDetail, attentionFigure);
    case FigureKind::layers:
        return when(scene.layers != nullptr, layerPanelsFigure);
    case FigureKind::violins:
        return when(scene.grid != nullptr, violinFigure);
    case FigureKind::overview:
        break;
    }
    return when(hasDetail, [](const TopologyScene& ready) -> FigurePointer {
        const auto quoted = [&](std::size_t side) {
            return Text::printable(excerpt(ready.pair->sides[side].text, 60));
        };
        const QString title = ready.pair->sides[0].text.empty()
                                  ? Text::modelName(ready.pair->source)
                                  : TopologyFigure::tr("“%1” against “%2”").arg(quoted(0), quoted(1));
        return std::make_shared<FigureRow>(
            title, std::vector{heatmapFigure(ready), diagramFigure(ready), survivalFigure(ready)});
    });
}

void completeScene(TopologyScene& scene, FigureKind kind, const Task& task) {
    const TopologyOptions& options = scene.settings.options;
    const HeadChoice choice = scene.settings.choice.value_or(scene.grid->most_changed());
    if (kind != FigureKind::heatmap && kind != FigureKind::violins)
        scene.settings.choice = choice;
    scene.detail =
        std::make_shared<const HeadDetail>(inspect_head(*scene.pair, choice, options, scene.settings.extras(), task));
    if (kind == FigureKind::density || kind == FigureKind::contours)
        scene.densities = std::make_shared<const HeadDensities>(densities_of(*scene.detail));
    if (kind == FigureKind::tokens)
        scene.story = std::make_shared<const FiltrationStory>(tell_filtration(*scene.detail, loopsTraced, task));
    if (kind == FigureKind::layers)
        scene.layers = std::make_shared<const std::vector<LayerPanel>>(early_middle_late(*scene.pair, options, task));
}

QString TopologyFigure::description() const {
    const auto text = [&](std::size_t side) {
        return Text::sideName(side) + ": " + Text::printable(scene_.pair->sides[side].text);
    };
    return QStringList{caption(), text(original_side), text(perturbed_side)}.join(u'\n');
}

std::string TopologyFigure::csv() const {
    std::string text = "side,dimension,birth,death\n";
    for (const std::size_t side : {original_side, perturbed_side})
        for (const int dimension : {0, 1, 2})
            for (const Bar& bar : detail().sides[side].diagram[dimension])
                text +=
                    csv_row({sideKey(side), std::to_string(dimension), csv_number(bar.birth), csv_number(bar.death)});
    return text;
}

std::string TopologyFigure::headsCsv() const {
    std::string text = fmt::format("layer,head,{}\n", fmt::join(measure_names, ","));
    for (std::size_t index = 0; scene_.grid && index < scene_.grid->cells.size(); ++index) {
        const std::optional<HeadMeasures>& cell = scene_.grid->cells[index];
        if (!cell)
            continue;
        std::vector row{std::to_string(index / scene_.grid->heads), std::to_string(index % scene_.grid->heads)};
        for (std::size_t measure = 0; measure < measure_names.size(); ++measure)
            row.push_back(csv_number((*cell)[static_cast<Measure>(measure)]));
        text += csv_row(row);
    }
    return text;
}

QString TopologyFigure::titleForHead(const QString& what) const {
    return tr("%1: %2").arg(what, TopologyScene::headName(detail().choice));
}

std::vector<LegendEntry> TopologyFigure::sideLines(const Palette& palette) {
    return {{Text::sideName(0), {}, sidePen(palette, 0)}, {Text::sideName(1), {}, sidePen(palette, 1)}};
}

Hit TopologyFigure::barHit(const QRectF& area, const BarChoice& bar) const {
    return {area, {Target::Kind::bar, bar.index, bar.side, bar.dimension}, [this](const Target& target) {
                return scene_.describeBar({target.side, target.dimension, target.index});
            }};
}

} // namespace faultline::ui
