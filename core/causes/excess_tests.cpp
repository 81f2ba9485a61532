#include "core/causes/excess_tests.h"

#include "core/causes/controls.h"
#include "core/stats/mean.h"

#include <algorithm>
#include <cmath>

namespace faultline {
namespace {

/// A measure's columns are its heads, its layers, the overall mean, and the early and the late contrast.
struct Columns {
    std::size_t layers;
    std::size_t heads;

    [[nodiscard]] std::size_t overall() const { return layers * (heads + 1); }
    [[nodiscard]] std::size_t count() const { return overall() + 3; }

    [[nodiscard]] Row layer_means(std::span<const double> values) const {
        Row means;
        for (std::size_t layer = 0; layer < layers; ++layer)
            means.push_back(mean_of(values.subspan(layer * heads, heads)));
        return means;
    }

    void append(Row& row, std::vector<double> excess) const {
        std::ranges::replace_if(
            excess, [](double value) { return std::isnan(value); }, 0.0);
        const Row means = layer_means(excess);
        const std::span all(means);
        const std::size_t third = layers < 3 ? layers : layers / 3; // With too few layers, both contrasts are 0.
        const double middle = mean_of(layers < 3 ? all : all.subspan(third, layers - 2 * third));
        row.insert(row.end(), excess.begin(), excess.end());
        row.insert(row.end(), means.begin(), means.end());
        row.insert(row.end(), {mean_of(all), mean_of(all.first(third)) - middle, mean_of(all.last(third)) - middle});
    }
};

MatchedSet excess_rows(const MatchedTexts& texts, const Columns& columns) {
    MatchedSet set(texts.size());
    for (const MeasureKind& kind : study_measures()) {
        std::vector<std::span<const double>> distances;
        for (const HeadDistances* text : texts)
            distances.emplace_back(text->at(kind.measure));
        std::vector<std::vector<double>> excess = excess_of_each(distances);
        for (std::size_t text = 0; text < texts.size(); ++text)
            columns.append(set[text], std::move(excess[text]));
    }
    return set;
}

double share_beaten(const MatchedSet& set, std::size_t column) {
    double wins = 0;
    for (const Row& control : std::span(set).subspan(1))
        wins += set.front()[column] > control[column] ? 1 : set.front()[column] == control[column] ? 0.5 : 0;
    return wins / static_cast<double>(set.size() - 1);
}

/// For each layer the attack's mean distance, then for each the controls', and then the two chances.
Row descriptive_row(const MatchedTexts& texts, const MatchedSet& set, const Columns& columns, std::size_t measure) {
    const Measure name = study_measures()[measure].measure;
    Row row = columns.layer_means(texts.front()->at(name));
    row.resize(2 * columns.layers);
    for (const HeadDistances* control : std::span(texts).subspan(1)) {
        const Row means = columns.layer_means(control->at(name));
        for (std::size_t layer = 0; layer < columns.layers; ++layer)
            row[columns.layers + layer] += means[layer] / static_cast<double>(texts.size() - 1);
    }
    const auto beaten_by = [&](std::size_t index) {
        return share_beaten(set, index * columns.count() + columns.overall());
    };
    row.insert(row.end(),
               {beaten_by(measure), beaten_by(measure) - beaten_by(index_of(Measure::l1, study_measures()))});
    return row;
}

std::vector<Estimate> means_over_pairs(std::span<const Row> rows, std::uint64_t seed, const Task& task) {
    std::vector<Estimate> means = bootstrap_columns(rows, seed, task);
    if (rows.size() < fewest_pairs)
        std::ranges::transform(means, means.begin(), &Estimate::without_interval);
    return means;
}

} // namespace

std::size_t MeasureExcess::significant_heads() const {
    return static_cast<std::size_t>(std::ranges::count_if(heads, &Effect::is_significant));
}

std::size_t MeasureExcess::significant_layers() const {
    return static_cast<std::size_t>(std::ranges::count_if(layers, &Effect::is_significant));
}

bool MeasureExcess::finds_anything() const {
    return significant_heads() + significant_layers() > 0 || overall.is_significant() || early.is_significant() ||
           late.is_significant();
}

std::map<Measure, MeasureExcess> test_excess(std::span<const MatchedTexts> pairs, std::size_t layers, std::size_t heads,
                                             std::uint64_t seed, const Task& task, std::size_t permutations) {
    const Columns columns{layers, heads};
    std::vector<MatchedSet> sets;
    std::vector<Row> attacks;
    for (const MatchedTexts& texts : pairs)
        attacks.push_back(sets.emplace_back(excess_rows(texts, columns)).front());
    const std::vector<double> p =
        pairs.size() < fewest_pairs ? std::vector<double>{} : family_wise_p_values(sets, seed, task, permutations);
    const std::vector<Estimate> means = means_over_pairs(attacks, seed, task);

    std::map<Measure, MeasureExcess> results;
    for (std::size_t measure = 0; measure < study_measures().size(); ++measure) {
        const auto effect = [&](std::size_t column) {
            const std::size_t at = measure * columns.count() + column;
            return pairs.empty() ? Effect{} : Effect{means[at], p.empty() ? Effect{}.p : p[at]};
        };
        MeasureExcess& result = results[study_measures()[measure].measure];
        for (std::size_t column = 0; column < columns.overall(); ++column)
            (column < layers * heads ? result.heads : result.layers).push_back(effect(column));
        result.overall = effect(columns.overall());
        if (layers >= 3) {
            result.early = effect(columns.overall() + 1);
            result.late = effect(columns.overall() + 2);
        }
        std::vector<Row> rows;
        for (std::size_t pair = 0; pair < pairs.size(); ++pair)
            if (Row row = descriptive_row(pairs[pair], sets[pair], columns, measure); std::isfinite(mean_of(row)))
                rows.push_back(std::move(row));
        std::vector<Estimate> described = means_over_pairs(rows, seed, task);
        described.resize(2 * layers + 2);
        for (std::size_t column = 0; column < 2 * layers; ++column)
            (column < layers ? result.attack_means : result.control_means).push_back(described[column]);
        result.beats_control = described[2 * layers];
        result.gain_over_l1 = described[2 * layers + 1];
    }
    return results;
}

} // namespace faultline
