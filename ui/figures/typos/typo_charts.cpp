#include "core/study/typo_study.h"
#include "core/typos/survey_comparison.h"
#include "ui/common/text.h"
#include "ui/figures/kit/curves.h"
#include "ui/figures/typos/typo_figure.h"

namespace faultline::ui {
namespace {

std::vector<LegendEntry> legendOf(const std::vector<Curve>& curves, const Palette& palette) {
    std::vector<LegendEntry> entries(curves.size());
    std::ranges::transform(curves, entries.begin(), [&](const Curve& curve) { return curveLegend(curve, palette); });
    return entries;
}

class AccuracyFigure final : public Figure {
    Q_DECLARE_TR_FUNCTIONS(TypoFigure)

public:
    explicit AccuracyFigure(std::shared_ptr<const TypoStudy> study) : study_(std::move(study)) {}

    [[nodiscard]] QString title() const override { return tr("Accuracy against the labeled share"); }
    [[nodiscard]] Panels panels() const override { return {study_->words.size(), 290, 230}; }
    [[nodiscard]] QSizeF naturalSize() const override {
        return {study_->words.size() == 1 ? 640.0 : 760.0, 130 + 280 * static_cast<double>(panels().rows(760))};
    }
    [[nodiscard]] std::vector<LegendEntry> legend(const Palette& palette) const override {
        return legendOf(curvesOf(study_->words.front()), palette);
    }
    [[nodiscard]] QString explanation() const override {
        return tr("The further right, the more typos the model was asked about, and the fewer had to be guessed. Each "
                  "line is one way of joining "
                  "typos. A line is only useful where it lies above the grey one, which is what always guessing the "
                  "commoner label scores.");
    }

    [[nodiscard]] QString caption() const override {
        const TypoStudyOptions& options = study_->options;
        return tr("%1 · %2 · mean of %3 draws (seed %4) with 95% bands · the insertion and deletion graphs are the "
                  "same")
            .arg(Text::shortModelName(study_->words.front().survey->source),
                 study_->words.front().informed ? tr("Informed, beside sweeps over each type of edge")
                                                : TypoFigure::inferenceName(options.experiment),
                 QString::number(options.trials), QString::number(options.experiment.seed));
    }

    [[nodiscard]] std::string csv() const override {
        std::vector<Curve> all;
        for (const WordCurves& word : study_->words)
            for (const Curve& curve : curvesOf(word))
                all.emplace_back(curve).name.prepend(Text::printable(word.survey->set.typos.front().text) + ": ");
        return curvesCsv(all, "labeled_percent", "accuracy_percent");
    }

    void paintBody(Canvas& canvas, const QRectF& area) const override {
        const Axis accuracy{
            0, 102, study_->options.counts_seeds ? tr("Accuracy, all vertices (%)") : tr("Accuracy, unlabeled (%)")};
        for (std::size_t index = 0; index < study_->words.size(); ++index) {
            const TypoSurvey& survey = *study_->words[index].survey;
            QRectF panel = panels().place(area, index);
            const QString word = Text::printable(survey.word.of(survey.text));
            const QString heading = tr("“%1” in “%2”").arg(word, Text::printable(excerpt(survey.text, 60)));
            paintPanelTitle(canvas, panel,
                            Canvas::textWidth(heading, TextRole::panelTitle) <= panel.width() && panel.width() > 200
                                ? heading
                                : word);
            paintCurves(canvas, panel, {-2, 102, tr("Labeled vertices (%)")}, accuracy, curvesOf(study_->words[index]),
                        [](double value) { return Text::percent(value / 100); });
        }
    }

private:
    static std::vector<Curve> curvesOf(const WordCurves& word) {
        constexpr std::array<std::size_t, edge_type_names.size()> styles{2, 3, 1, 5, 0};
        std::vector<Curve> curves;
        const auto add = [&](const QString& name, std::size_t style, const WordCurves::Curve& accuracy) {
            Curve& curve = curves.emplace_back(Curve{name, style});
            for (const Estimate& each : accuracy)
                curve.points.emplace_back(100.0 * static_cast<double>(curve.points.size()) / WordCurves::steps,
                                          Estimate{100 * each.value, 100 * each.low, 100 * each.high});
        };
        for (std::size_t type = 0; type < styles.size(); ++type)
            add(TypoFigure::edgeTypeNames()[static_cast<int>(type)], styles[type], word.accuracy[type]);
        if (word.informed)
            add(tr("Informed"), 4, *word.informed);
        const Estimate majority{100 * majority_baseline(word.survey->flips)};
        curves.push_back({tr("Majority baseline"), baselineStyle, {{0, majority}, {100, majority}}, false});
        return curves;
    }

    std::shared_ptr<const TypoStudy> study_;
};

class RecallFigure final : public TypoFigure {
    Q_DECLARE_TR_FUNCTIONS(TypoFigure)

public:
    using TypoFigure::TypoFigure;

    [[nodiscard]] QString title() const override { return tr("Flips found for the queries spent"); }
    [[nodiscard]] QSizeF naturalSize() const override { return {420, 400}; }
    [[nodiscard]] std::vector<LegendEntry> legend(const Palette& palette) const override {
        return legendOf(curves(), palette);
    }
    [[nodiscard]] std::string csv() const override { return curvesCsv(curves(), "queries", "flips_found"); }
    [[nodiscard]] QString explanation() const override {
        return tr("The line climbs by one each time the search finds a typo that flips. The grey line is what asking "
                  "at random finds on average.");
    }

    [[nodiscard]] QString caption() const override {
        return tr("%1 of %2 flips in %3 queries, where random queries find %4.")
            .arg(scene().search->found[scene().frame()])
            .arg(survey().flip_count())
            .arg(scene().frame())
            .arg(Text::fixed(flips_found_by_chance(survey(), scene().frame()), 1));
    }

    void paintBody(Canvas& canvas, const QRectF& area) const override {
        if (survey().flip_count() == 0)
            return paintEmptyChart(
                canvas, area,
                tr("No typo of this word flips the prediction. Try the word that carries the sentiment."));
        const auto last = static_cast<double>(std::max<std::size_t>(scene().lastFrame(), 1));
        paintCurves(canvas, area, {0, last, tr("Queries")},
                    {0, 1.04 * std::min(last, static_cast<double>(survey().flip_count())), tr("Flips found")}, curves(),
                    Text::number);
    }

private:
    [[nodiscard]] std::vector<Curve> curves() const {
        Curve guided{tr("Guided"), 0, {}, false};
        for (std::size_t queries = 0; queries <= scene().frame(); ++queries)
            guided.points.emplace_back(static_cast<double>(queries),
                                       Estimate{static_cast<double>(scene().search->found[queries])});
        const std::size_t last = scene().lastFrame();
        return {guided,
                {tr("At random"),
                 baselineStyle,
                 {{0, {0}}, {static_cast<double>(last), {flips_found_by_chance(survey(), last)}}},
                 false}};
    }
};

class TransferFigure final : public TypoFigure {
    Q_DECLARE_TR_FUNCTIONS(TypoFigure)

public:
    explicit TransferFigure(const TypoScene& shown)
        : TypoFigure(shown), transfer_(transfer_between(shown.survey(), *shown.other)) {}

    [[nodiscard]] QString title() const override {
        return tr("Do typos transfer between %1 (A) and %2 (B)?")
            .arg(Text::shortModelName(survey().source), Text::shortModelName(scene().other->source));
    }
    [[nodiscard]] QSizeF naturalSize() const override { return {420, 400}; }
    [[nodiscard]] QString explanation() const override {
        return tr("If the two models had nothing in common, a few typos would still fool both by coincidence: that is "
                  "the outline. "
                  "A bar for both that rises well above its outline means that the models share weaknesses.");
    }
    [[nodiscard]] std::vector<LegendEntry> legend(const Palette& palette) const override {
        return {{tr("Found"), {Marker::square, palette.original}},
                {tr("By chance"), {Marker::square, Qt::transparent, QPen(palette.text, 1.2)}}};
    }
    [[nodiscard]] QString caption() const override {
        return tr("Both: %1, against %2 by chance (p = %3, if typos were independent).")
            .arg(QString::number(transfer_.both), Text::fixed(transfer_.both_by_chance(), 1),
                 Text::number(transfer_.p_value()));
    }

    void paintBody(Canvas& canvas, const QRectF& area) const override {
        const std::array found{transfer_.first_only, transfer_.both, transfer_.second_only};
        const double excess = transfer_.excess();
        const double highest = static_cast<double>(std::ranges::max(found)) + std::abs(excess);
        if (highest == 0)
            return paintEmptyChart(
                canvas, area, tr("No typo of this word fools either model. Try the word that carries the sentiment."));
        const Axis groups{-0.6, 2.6, {}, false, {{0, tr("Only A")}, {1, tr("Both")}, {2, tr("Only B")}}};
        const Plot plot = paintChart(canvas, area, groups, {0, std::max(1.1 * highest, 5.0), tr("Typos that fool")});
        for (std::size_t group = 0; group < found.size(); ++group) {
            const auto x = static_cast<double>(group);
            const auto count = static_cast<double>(found[group]);
            const auto bar = [&](double from, double height) {
                return QRectF(plot.map({from, height}), plot.map({from + 0.36, 0}));
            };
            canvas.painter.fillRect(bar(x - 0.38, count), canvas.palette.original);
            canvas.textAt(plot.map({x - 0.2, count}) - QPointF(0, 9), Qt::AlignHCenter, QString::number(found[group]),
                          Canvas::font(TextRole::panelTitle), canvas.palette.text);
            canvas.painter.setPen(QPen(canvas.palette.text, 1.2));
            canvas.painter.setBrush(Qt::NoBrush);
            canvas.painter.drawRect(bar(x + 0.02, count + (group == 1 ? -excess : excess)));
        }
    }

private:
    Transfer transfer_;
};

class SeparationFigure final : public TypoFigure {
    Q_DECLARE_TR_FUNCTIONS(TypoFigure)

public:
    using TypoFigure::TypoFigure;

    [[nodiscard]] QString title() const override {
        const double auc = scene().distances->auc;
        return std::isnan(auc) ? tr("Does topology tell the flips apart?")
                               : tr("Does topology tell the flips apart? AUC %1").arg(Text::fixed(auc, 2));
    }
    [[nodiscard]] QSizeF naturalSize() const override { return {420, 400}; }
    [[nodiscard]] QString explanation() const override {
        return tr("Each mark is one typo, as high as it moves the attention. The AUC is the chance that a typo which "
                  "flips lies higher than one "
                  "which does not: 0.5 means that topology tells nothing, and 1 that it tells them apart perfectly.");
    }
    [[nodiscard]] QString caption() const override {
        return tr("Attention of %1, and flips of %2. The bars are medians.")
            .arg(Text::shortModelName(scene().distances->encoder), Text::shortModelName(survey().source));
    }

    void paintBody(Canvas& canvas, const QRectF& area) const override {
        const std::vector<double>& distances = scene().distances->distances;
        if (std::ranges::max(distances) == 0)
            return paintEmptyChart(canvas, area, tr("No typo moves a loop in so short a text. Try a longer one."));
        const Axis groups{-0.6, 1.6, {}, false, {{0, tr("Keeps it")}, {1, tr("Flips it")}}};
        const Plot plot = paintChart(
            canvas, area, groups, Axis::around(0, std::ranges::max(distances), tr("Mean Wasserstein distance"), 0.03));
        std::array<std::vector<double>, 2> sides;
        for (std::size_t vertex = 1; vertex < distances.size(); ++vertex) {
            const std::size_t side = survey().flips[vertex] ? 1 : 0;
            sides[side].push_back(distances[vertex]);
            const QPointF centre =
                plot.map({static_cast<double>(side) + 0.3 * scatter(sides[side].size()), distances[vertex]});
            canvas.marker(centre, 2.8, sideMarker(canvas.palette, side));
            if (canvas.isScreen && scene().settings.selected == vertex)
                canvas.marker(centre, 6.5, {Marker::circle, Qt::transparent, QPen(canvas.palette.text, 1.8)});
            canvas.hits.push_back(
                {squareAround(centre, 5), {Target::Kind::vertex, vertex}, [this, &distances](const Target& target) {
                     return describeVertex(target.index,
                                           {tr("Wasserstein: %1").arg(Text::number(distances[target.index]))}, true);
                 }});
        }
        canvas.painter.setPen(QPen(canvas.palette.text, 2));
        for (const std::size_t side : {0U, 1U})
            if (const auto x = static_cast<double>(side); !sides[side].empty())
                canvas.painter.drawLine(plot.map({x - 0.38, box_of(sides[side]).median}),
                                        plot.map({x + 0.38, box_of(sides[side]).median}));
    }
};

} // namespace

FigurePointer accuracyFigure(const TypoScene& scene) {
    return scene.study ? std::make_shared<AccuracyFigure>(scene.study) : nullptr;
}

FigurePointer recallFigure(const TypoScene& scene) {
    return scene.run && scene.search ? std::make_shared<RecallFigure>(scene) : nullptr;
}

FigurePointer transferFigure(const TypoScene& scene) {
    return scene.run && scene.other ? std::make_shared<TransferFigure>(scene) : nullptr;
}

FigurePointer separationFigure(const TypoScene& scene) {
    return scene.run && scene.distances ? std::make_shared<SeparationFigure>(scene) : nullptr;
}

} // namespace faultline::ui
