#pragma once

#include "core/typos/typo_graph.h"

#include <optional>
#include <span>

namespace faultline {

struct Seed {
    Vertex vertex = 0;
    double value = 0; ///< 1 for a typo that flips the prediction, 0 for one that does not.
};

struct PropagationOptions {
    std::size_t max_sweeps = 100;
    double tolerance = 1e-7;
    std::uint64_t order_seed = 0;
};

struct PropagationTrace {
    std::vector<std::vector<double>> frames; ///< Each vertex's probability at the start, and after each sweep.
    bool converged = false;

    [[nodiscard]] std::size_t sweeps() const { return frames.size() - 1; }
};

/// Sweeps until no probability moves by more than `options.tolerance`, or `options.max_sweeps` is reached. A sweep
/// sets each vertex, in place and in random order, to the mean of its neighbours. Seeds never change. A vertex that no
/// seed can reach stays at 0.5. Each sweep costs O(edges).
[[nodiscard]] PropagationTrace propagate(const TypoGraph& graph, std::span<const Seed> seeds,
                                         const PropagationOptions& options);

enum class Verdict { keeps, undecided, flips };

/// Undecided within 1e-5 of one half, which is wider than what is left of an exact tie at convergence.
[[nodiscard]] Verdict verdict_of(double probability);

[[nodiscard]] bool is_correct(double probability, bool flips);

struct Accuracy {
    double all = 0;                    ///< Counting the seeds, as the paper does.
    std::optional<double> unlabeled{}; ///< Empty when every vertex is a seed.
    std::size_t undecided = 0;
    std::size_t wrong = 0; ///< Decided, and wrongly.
};

/// An undecided vertex is not correct.
[[nodiscard]] Accuracy score(std::span<const double> probabilities, const std::vector<bool>& flips,
                             std::size_t seed_count);

/// The accuracy of always guessing the more common label.
[[nodiscard]] double majority_baseline(const std::vector<bool>& flips);

} // namespace faultline
