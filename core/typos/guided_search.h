#pragma once

#include "core/typos/survey.h"

#include <functional>

namespace faultline {

struct SearchTrace {
    std::vector<Vertex> queries;
    std::vector<std::size_t> found; ///< Flips after each number of queries, from none on.
    /// If asked for: each vertex's chance of flipping after each number of queries. Exactly 0 or 1 only once queried.
    std::vector<std::vector<double>> beliefs;
};

struct SearchOptions {
    std::size_t queries = 0;
    std::uint64_t seed = 0; ///< Breaks ties, of which the first query is one.
    bool keeps_beliefs = false;
    std::shared_ptr<const TypoKernel> kernel{}; ///< Null for one that knows only the spelling.
};

/// Above 0 exactly if that typo flips: a `FlipJudge::flip_log_odds`, or just 1 or -1.
using Oracle = std::function<double(Vertex)>;

/// Always asks about the typo that is likeliest to flip, by a `TypoPosterior` over the answers so far and no others.
/// The word itself is no typo and is never asked about. Costs O(vertices x queries^2).
[[nodiscard]] SearchTrace guided_search(const TypoSet& set, const Oracle& oracle, const SearchOptions& options,
                                        const Task& task = {});

/// Answers from `truth`, with its log odds if it has any. `truth` must outlive the result.
[[nodiscard]] Oracle oracle_of(const TypoTruth& truth);

/// The nearest whole number to that share of the typos.
[[nodiscard]] std::size_t queries_for(const TypoSet& set, double budget);

/// The mean share of the flips that searches with different tie-breaks find. NaN if nothing flips.
[[nodiscard]] double mean_recall(const TypoSurvey& survey, double budget, std::size_t trials, std::uint64_t seed,
                                 const Task& task = {});

/// How many flips that many queries find on average, if they are drawn at random.
[[nodiscard]] double flips_found_by_chance(const TypoSurvey& survey, std::size_t queries);

} // namespace faultline
