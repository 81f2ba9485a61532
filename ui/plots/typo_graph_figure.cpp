#include "ui/plots/typo_graph_figure.h"

#include "ui/common/text.h"
#include "ui/plots/ring_layout.h"

#include <algorithm>
#include <cmath>

namespace faultline::ui {
namespace {

constexpr double vertexRadius = 0.108;
constexpr int smallestText = 7;

QPen mistakePen(const Palette& palette, double radius) {
    return {palette.text, std::max(1.0, radius / 3.6), Qt::SolidLine, Qt::RoundCap};
}

QFont sizedFont(double pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = Canvas::font(TextRole::label);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

} // namespace

/// The layout, placed on a canvas.
struct TypoGraphFigure::Stage {
    Canvas& canvas;
    QRectF area;
    RingLayout layout;
    double scale = 1;
    QPointF origin{};

    [[nodiscard]] QPointF map(QPointF point) const { return origin + point * scale; }

    /// An edge of the word itself starts where the other end changes the word.
    [[nodiscard]] QLineF edge(std::size_t from, std::size_t to) const {
        const std::size_t low = std::min(from, to);
        const std::size_t high = std::max(from, to);
        return {map(low == 0 ? layout.anchors[high] : layout.positions[low]), map(layout.positions[high])};
    }
};

TypoGraphFigure::TypoGraphFigure(std::shared_ptr<const TypoRun> run, std::size_t sweep, bool showTruth)
    : run_(std::move(run)), survey_(*run_->survey), sweep_(std::min(sweep, run_->trial.trace.sweeps())),
      showTruth_(showTruth), isSeed_(run_->graph.size()) {
    for (const Seed& seed : run_->trial.seeds)
        isSeed_[seed.vertex] = true;
}

QStringList TypoGraphFigure::edgeTypeNames() {
    return {tr("Insertions"), tr("Deletions"), tr("Substitutions"), tr("Swaps"), tr("All")};
}

QString TypoGraphFigure::title() const {
    return tr("Which typos of “%1” flip the prediction, as label propagation sees it")
        .arg(Text::printable(survey_.word.of(survey_.text)));
}

QString TypoGraphFigure::caption() const {
    const Accuracy& accuracy = run_->trial.accuracy[sweep_];
    return tr("“%1” · %2 · edges: %3 · %4 of %5 vertices labeled (seed %6) · sweep %7 of %8 · accuracy %9")
        .arg(Text::printable(excerpt(survey_.text, 60)), Text::shortModelName(survey_.source),
             edgeTypeNames()[static_cast<int>(run_->options.edges)].toLower(),
             QString::number(run_->trial.seeds.size()), QString::number(run_->graph.size()),
             QString::number(run_->options.seed), QString::number(sweep_), QString::number(run_->trial.trace.sweeps()),
             Text::percent(accuracy.all));
}

std::vector<LegendEntry> TypoGraphFigure::legend(const Palette& palette) const {
    std::vector<LegendEntry> entries{
        {tr("Inferred to keep"), {Marker::circle, palette.original}},
        {tr("Inferred to flip (fainter is less sure)"), {Marker::circle, palette.perturbed}},
        {tr("Undecided"), {Marker::circle, palette.surface, QPen(palette.muted, 1)}},
        {tr("Seed"), {Marker::square, palette.border, QPen(palette.text, 1.3)}}};
    if (showTruth_) {
        entries.push_back({tr("Really flips"), {Marker::wedge, palette.perturbed}});
        entries.push_back({tr("Mistake"), {Marker::cross, Qt::transparent, mistakePen(palette, 5)}});
    }
    return entries;
}

QSizeF TypoGraphFigure::naturalSize() const {
    const QRectF bounds = RingLayout(survey_.set, 1.8).bounds;
    const double scale = std::min(62.0, std::max(1500 / bounds.width(), 30.0));
    return {std::max(bounds.width() * scale + 24, 700.0), bounds.height() * scale + 100};
}

MarkerStyle TypoGraphFigure::vertexStyle(const Palette& palette, std::size_t vertex, double radius) const {
    const double lean = 2 * value(vertex) - 1;
    const QColor color = lean > 0 ? palette.perturbed : palette.original;
    if (isSeed_[vertex])
        return {Marker::square, color,
                QPen(palette.text, std::max(0.8, radius / 4.5), Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin)};
    if (verdict_of(value(vertex)) == Verdict::undecided)
        return {Marker::circle, palette.surface, QPen(palette.muted, std::max(0.7, radius / 7))};
    // Even the slightest lean must show which way it goes.
    return {Marker::circle, mixed(palette.surface, color, 0.35 + 0.65 * std::abs(lean))};
}

void TypoGraphFigure::paintBody(Canvas& canvas, const QRectF& area) const {
    // A file always has the whole graph.
    const Viewport viewport = canvas.isScreen ? canvas.viewport : Viewport{};
    Stage stage{canvas, area, RingLayout(survey_.set, area.width() / area.height())};
    const QRectF& bounds = stage.layout.bounds;
    stage.scale = viewport.zoom * std::min(area.width() / bounds.width(), area.height() / bounds.height());
    const QPointF middle = (QPointF(0.5, 0.5) - viewport.corner) * viewport.zoom;
    stage.origin =
        area.topLeft() + QPointF(middle.x() * area.width(), middle.y() * area.height()) - bounds.center() * stage.scale;
    canvas.zoomAreas = {area};

    canvas.painter.save();
    if (canvas.isScreen)
        canvas.painter.setClipRect(area.adjusted(-spacing::medium, -2, spacing::medium, 2));
    paintEdges(stage);
    paintWord(stage);
    for (std::size_t vertex = 1; vertex < run_->graph.size(); ++vertex)
        paintVertex(stage, vertex);
    paintRingCaptions(stage);
    canvas.painter.restore();
}

void TypoGraphFigure::paintEdges(const Stage& stage) const {
    const std::vector<int>& ringOf = stage.layout.ringOf;
    QList<QLineF> inner;
    QList<QLineF> outer;
    for (std::size_t from = 0; from < run_->graph.size(); ++from)
        for (const Vertex to : run_->graph.neighbours[from])
            if (from < to)
                (ringOf[from] >= 0 && ringOf[from] == ringOf[to] ? inner : outer) << stage.edge(from, to);

    // Lines no wider than a device pixel take Qt's fast path. Denser bundles are drawn fainter.
    QPainter& painter = stage.canvas.painter;
    const auto perRing = [&](const QList<QLineF>& lines) {
        return static_cast<double>(lines.size()) / static_cast<double>(stage.layout.rings.size());
    };
    for (const QList<QLineF>* lines : {&inner, &outer}) {
        const double alpha = std::clamp(0.42 * std::sqrt(stage.scale / std::max(perRing(*lines), 1.0)), 0.05, 0.8);
        painter.setPen(
            QPen(translucent(stage.canvas.palette.muted, lines == &inner ? 0.8 * alpha : 0.62 * alpha), 0.5));
        painter.drawLines(*lines);
    }
    const std::optional<Target>& hovered = stage.canvas.hovered;
    if (!hovered || hovered->index >= run_->graph.size())
        return;
    painter.setPen(QPen(translucent(stage.canvas.palette.text, 0.7), 1));
    for (const Vertex neighbour : run_->graph.neighbours[hovered->index])
        painter.drawLine(stage.edge(hovered->index, neighbour));
}

void TypoGraphFigure::paintWord(const Stage& stage) const {
    Canvas& canvas = stage.canvas;
    const Palette& palette = canvas.palette;
    const QRectF plate(stage.map(stage.layout.word.topLeft()), stage.map(stage.layout.word.bottomRight()));
    canvas.painter.setPen(QPen(palette.border, 1));
    canvas.painter.setBrush(palette.window);
    canvas.painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2);
    const QFont font = sizedFont(0.5 * stage.scale, QFont::DemiBold);
    for (std::size_t place = 0; place < survey_.set.letters.size(); ++place)
        canvas.textAt(stage.map({static_cast<double>(place) * stage.layout.pitch, -0.03}), Qt::AlignHCenter,
                      Text::printable(survey_.set.letters[place]), font, palette.text);
    paintVertex(stage, 0);
}

void TypoGraphFigure::paintVertex(const Stage& stage, std::size_t vertex) const {
    Canvas& canvas = stage.canvas;
    const Palette& palette = canvas.palette;
    const Typo& typo = survey_.set.typos[vertex];
    const bool onRing = typo.kind == EditKind::insertion || typo.kind == EditKind::substitution;
    const double radius = vertexRadius * stage.scale * (onRing ? 1 : 1.25);
    const QPointF centre = stage.map(stage.layout.positions[vertex]);
    if (!stage.area.intersects(squareAround(centre, 3 * radius)))
        return;
    const QPointF outward = stage.layout.outward[vertex];
    if (showTruth_ && survey_.flips[vertex]) {
        const QPointF along(-outward.y(), outward.x());
        const QPointF base = centre + outward * 2.35 * radius;
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(palette.perturbed);
        canvas.painter.drawPolygon(
            QPolygonF{centre + outward * 1.25 * radius, base + along * 0.62 * radius, base - along * 0.62 * radius});
    }
    canvas.marker(centre, radius, vertexStyle(palette, vertex, radius));
    if (showTruth_ && verdict_of(value(vertex)) != Verdict::undecided &&
        !is_correct(value(vertex), survey_.flips[vertex])) {
        // A halo keeps it visible on a strong colour.
        const QPen pen = mistakePen(palette, radius);
        const QPen halo(translucent(palette.surface, 0.75), 1.9 * pen.widthF(), Qt::SolidLine, Qt::RoundCap);
        for (const QPen& stroke : {halo, pen})
            canvas.marker(centre, 0.66 * radius, {Marker::cross, Qt::transparent, stroke});
    }
    const Target target{Target::Kind::vertex, vertex};
    if (canvas.hovered == target)
        canvas.marker(centre, radius + 3, {Marker::circle, Qt::transparent, QPen(palette.text, 1.5)});
    canvas.hits.push_back({squareAround(centre, std::max(1.2 * radius, 4.0)).intersected(stage.area), target,
                           [this](const Target& hit) { return describe(hit.index); }});

    const double textSize = 0.175 * stage.scale;
    if (textSize < smallestText || vertex == 0)
        return;
    if (onRing)
        canvas.textAt(centre - outward * 0.245 * stage.scale - QPointF(0, 0.1 * textSize), Qt::AlignHCenter,
                      QChar::fromLatin1(survey_.set.alphabet[typo.typed]), sizedFont(textSize), palette.text);
    else if (!stage.layout.staggered)
        canvas.textAt(centre + QPointF(0, radius + 0.75 * textSize), Qt::AlignHCenter, Text::printable(typo.text),
                      sizedFont(textSize), palette.text);
}

void TypoGraphFigure::paintRingCaptions(const Stage& stage) const {
    const bool inside = stage.layout.staggered;
    const QFont font = sizedFont(inside ? 0.3 * stage.scale : std::max(0.21 * stage.scale, 10.0));
    if (font.pixelSize() < smallestText)
        return;
    const std::vector<std::string>& letters = survey_.set.letters;
    for (const RingLayout::Ring& ring : stage.layout.rings) {
        const bool inserts = ring.kind == EditKind::insertion;
        const auto flips =
            std::ranges::count_if(ring.members, [&](std::size_t vertex) { return survey_.flips[vertex]; });
        const QString tally = showTruth_ ? QString("%1/%2").arg(flips).arg(ring.members.size()) : QString();
        const QString action = inserts ? tr("insert") : tr("replace %1").arg(Text::printable(letters[ring.place]));
        QString text = showTruth_ ? tr("%1: %2 flip").arg(action, tally) : action;
        if (inside || QFontMetricsF(font).horizontalAdvance(text) > 0.95 * stage.layout.pitch * stage.scale)
            text = showTruth_ || inside ? tally : action;
        const double offset = inside ? (inserts ? 0 : 0.4) : (inserts ? -1.52 : 1.52);
        stage.canvas.textAt(stage.map(ring.centre + QPointF(0, offset)), Qt::AlignHCenter, text, font,
                            inside ? stage.canvas.palette.text : stage.canvas.palette.muted);
    }
}

QString TypoGraphFigure::describeEdit(std::size_t vertex) const {
    const Typo& typo = survey_.set.typos[vertex];
    const auto letter = [&](std::size_t place) { return Text::printable(survey_.set.letters[place]); };
    const QString typed = QChar::fromLatin1(survey_.set.alphabet[typo.typed]);
    switch (typo.kind) {
    case EditKind::insertion:
        return tr("%1 inserted before %2").arg(typed, letter(typo.place));
    case EditKind::deletion:
        return tr("%1 deleted").arg(letter(typo.place));
    case EditKind::substitution:
        return tr("%1 in place of %2").arg(typed, letter(typo.place));
    case EditKind::swap:
        return tr("%1 and %2 swapped").arg(letter(typo.place), letter(typo.place + 1));
    case EditKind::none:
        break;
    }
    return tr("the word itself");
}

QString TypoGraphFigure::describe(std::size_t vertex) const {
    const QStringList verdicts{tr("keeps the prediction"), tr("undecided"), tr("flips the prediction")};
    const Verdict verdict = verdict_of(value(vertex));
    QStringList lines{Text::printable(survey_.set.typos[vertex].text) + " (" + describeEdit(vertex) + ")"};
    if (isSeed_[vertex])
        lines << tr("Seed: %1").arg(verdicts[static_cast<int>(verdict)]);
    else
        lines << tr("Inferred: %1 (%2)").arg(verdicts[static_cast<int>(verdict)], Text::fixed(value(vertex), 3));
    if (showTruth_ && !isSeed_[vertex])
        lines << tr("Really: %1").arg(survey_.flips[vertex] ? verdicts.last() : verdicts.first());
    if ((showTruth_ || isSeed_[vertex]) && !survey_.predictions.empty())
        lines << tr("Model: %1").arg(Text::prediction(survey_.predictions[vertex], survey_.labels));
    lines << tr("%n neighbour(s)", nullptr, static_cast<int>(run_->graph.neighbours[vertex].size()));
    return lines.join(u'\n');
}

} // namespace faultline::ui
