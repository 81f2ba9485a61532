#include "ui/common/text.h"
#include "ui/figures/kit/figure_row.h"
#include "ui/figures/topology/topology_figure.h"

#include <algorithm>

namespace faultline::ui {
namespace {

/// A short text whole, and of a longer one the words in which it differs from the other.
QString quotation(const std::string& text, const std::string& other) {
    constexpr int longestWhole = 30;
    const QString whole = Text::printable(text);
    if (whole.size() <= longestWhole)
        return whole;
    const QStringList words = whole.split(u' ');
    const QStringList others = Text::printable(other).split(u' ');
    const auto first = std::ranges::mismatch(words, others).in1;
    const auto last =
        std::mismatch(words.rbegin(), std::reverse_iterator(first), others.rbegin(), others.rend()).first.base();
    if (first == last)
        return Text::printable(excerpt(text, longestWhole));
    const std::string differing = QStringList(first, last).join(u' ').toStdString() + (last == words.end() ? "" : "…");
    return (first == words.begin() ? "" : "…") + Text::printable(excerpt(differing, 2 * longestWhole));
}

} // namespace

FigurePointer heatmapFigure(const TopologyScene& scene);
FigurePointer diagramFigure(const TopologyScene& scene);
FigurePointer survivalFigure(const TopologyScene& scene);

FigurePointer overviewFigure(const TopologyScene& scene) {
    if (!scene.detail)
        return nullptr;
    const std::string& original = scene.pair->sides[original_side].text;
    const std::string& perturbed = scene.pair->sides[perturbed_side].text;
    const QString title = original.empty() ? Text::modelName(scene.pair->source)
                                           : TopologyFigure::tr("“%1” against “%2”")
                                                 .arg(quotation(original, perturbed), quotation(perturbed, original));
    return std::make_shared<FigureRow>(title,
                                       std::vector{heatmapFigure(scene), diagramFigure(scene), survivalFigure(scene)});
}

} // namespace faultline::ui
