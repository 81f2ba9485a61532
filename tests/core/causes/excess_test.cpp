#include "core/base/random.h"
#include "core/causes/excess_tests.h"
#include "core/stats/ranking.h"
#include "tests/support/files.h"

#include <deque>

using namespace faultline;
using namespace faultline::testing;

namespace {

constexpr std::size_t layers = 3;
constexpr std::size_t heads = 3;

/// Skewed distances with zeros, which differ between pairs and layers and move together within a text, as real ones do.
std::map<Measure, MeasureExcess> simulate(std::uint64_t seed, std::size_t pairs,
                                          const std::function<double(std::size_t)>& factor) {
    Random random(seed);
    const auto skewed = [&] { return std::exp(2 * random.uniform()); };
    std::deque<HeadDistances> texts;
    std::vector<MatchedTexts> sets(pairs);
    for (MatchedTexts& set : sets) {
        const double of_pair = skewed();
        for (const std::size_t count = 2 + random.below(4); set.size() < count; set.push_back(&texts.back())) {
            const double of_text = std::sqrt(skewed());
            HeadDistances& text = texts.emplace_back();
            for (const MeasureKind& kind : study_measures())
                for (std::size_t cell = 0; cell < layers * heads; ++cell)
                    text[kind.measure].push_back(
                        random.below(20) == 0
                            ? 0
                            : of_pair * of_text * skewed() * static_cast<double>(1 + cell) *
                                  (set.empty() && kind.measure == Measure::wasserstein ? factor(cell) : 1));
        }
    }
    return test_excess(sets, layers, heads, seed, {}, 199);
}

bool findsAnything(const std::map<Measure, MeasureExcess>& results) {
    return std::ranges::any_of(results, [](const auto& entry) { return entry.second.finds_anything(); });
}

} // namespace

class ExcessTest : public QObject {
    Q_OBJECT

private slots:
    void ranksAsSciPyDoes() {
        // scipy.stats.spearmanr([1, 2, 2, 5, 3], [2, 1, 4, 4, 9])
        VERIFY_NEAR(spearman(std::vector<double>{1, 2, 2, 5, 3, 7}, std::vector<double>{2, 1, 4, 4, 9, std::nan("")}),
                    0.6052631578947368, 1e-12);
        QCOMPARE(roc_curve(std::vector{1.0, 3.0}, std::vector{1.0, 2.0}),
                 (std::vector<Point2>{{0, 0}, {0, 0.5}, {0.5, 0.5}, {1, 1}}));
    }

    void permutationsAgreeWithCountingThemAll() {
        Random random(3);
        constexpr std::size_t count = 6;
        std::vector<MatchedSet> sets(count);
        Sides<double> spreads{};
        for (MatchedSet& set : sets) {
            const Row half{random.uniform(), random.uniform() - 0.3};
            set = {half, {-half[0], -half[1]}};
            spreads = {spreads[0] + half[0] * half[0], spreads[1] + half[1] * half[1]};
        }
        const auto statistic = [&](std::size_t signs, std::size_t column) {
            double sum = 0;
            for (std::size_t set = 0; set < count; ++set)
                sum += sets[set][(signs >> set) & 1U][column];
            return std::abs(sum) / std::sqrt(spreads[column]);
        };
        QVERIFY(statistic(0, 0) > statistic(0, 1));
        Sides<double> exact{};
        for (std::size_t signs = 0; signs < 64; ++signs) {
            exact[0] += std::max(statistic(signs, 0), statistic(signs, 1)) >= statistic(0, 0) - 1e-12 ? 1.0 / 64 : 0;
            exact[1] += statistic(signs, 1) >= statistic(0, 1) - 1e-12 ? 1.0 / 64 : 0;
        }
        exact[1] = std::max(exact[0], exact[1]);
        VERIFY_NEAR(largest_difference(family_wise_p_values(sets, 0, {}, 99'999), exact), 0, 0.005);
    }

    void aPlaceboIsFoundInOneRunOfTwenty() {
        constexpr int runs = 400;
        int found = 0;
        int covered = 0;
        for (std::uint64_t run = 0; run < runs; ++run) {
            const auto results = simulate(run, 30, [](std::size_t /*cell*/) { return 1; });
            found += findsAnything(results) ? 1 : 0;
            const Effect& overall = results.at(Measure::l1).overall;
            covered += overall.low <= 0 && 0 <= overall.high ? 1 : 0;
        }
        qInfo("found in %d and covered in %d of %d", found, covered, runs);
        // A test at 5% falls outside these counts about once in a hundred seeds.
        QVERIFY(found >= 9 && found <= 31);
        QVERIFY(covered >= 360);
    }

    void aPlantedHeadIsFoundAndSized() {
        const auto results = simulate(1, 200, [](std::size_t cell) { return cell == 4 ? 2 : 1; });
        const MeasureExcess& planted = results.at(Measure::wasserstein);
        QVERIFY(planted.heads[4].is_significant() && planted.heads[4].low < 1 && planted.heads[4].high > 0.9);
        QCOMPARE(planted.significant_heads(), 1U);
        QCOMPARE(results.at(Measure::l1).significant_heads(), 0U);
    }

    void aPlantedUIsFoundAndBeatsTheBaseline() {
        const MeasureExcess planted =
            simulate(2, 200, [](std::size_t cell) { return cell / heads == 1 ? 1 : 2; }).at(Measure::wasserstein);
        QVERIFY(planted.early.is_significant() && planted.late.is_significant() && planted.late.low > 0.6);
        // The first layer's distances are so small that the floor takes part of their excess.
        QVERIFY(planted.early.low > 0.3 && planted.early.value < planted.late.value);
        QVERIFY(planted.layers[0].is_significant() && !planted.layers[1].is_significant());
        QVERIFY(planted.beats_control.low > 0.6 && planted.gain_over_l1.low > 0);
        VERIFY_NEAR(planted.attack_means[2].value / planted.control_means[2].value, 2, 0.2);
    }

    void fewPairsProveNothing() {
        const auto huge = [](std::size_t /*cell*/) { return 1000; };
        const Effect few = simulate(0, fewest_pairs - 1, huge).at(Measure::wasserstein).overall;
        QVERIFY(few.value > 1 && std::isnan(few.p) && std::isnan(few.low) && std::isnan(few.high));
        QVERIFY(simulate(0, fewest_pairs, huge).at(Measure::wasserstein).overall.low > 1);
        const MeasureExcess none = simulate(0, 0, {}).at(Measure::l1);
        QVERIFY(none.heads.size() == layers * heads && std::isnan(none.overall.value) &&
                !none.overall.is_significant());
    }
};

QTEST_GUILESS_MAIN(ExcessTest)
#include "excess_test.moc"
