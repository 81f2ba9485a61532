#pragma once

#include "model.h"

#include <cstdint>

namespace faultline::api {

enum class Edges { insertions, deletions, substitutions, swaps, all };

struct TypoOptions {
    std::size_t occurrence = 0; ///< Of the word, from 1. With 0 it must occur once.
    Edges edges = Edges::all;
    double labeled = 0.2; ///< The share of the vertices that are seeds.
    std::uint64_t seed = 0;
};

struct Typo {
    std::string word{};
    Prediction prediction{}; ///< For the text with this in the word's place.
    bool flips = false;
    bool is_seed = false;
    double inferred = 0; ///< The probability of a flip that label propagation ends with.
};

struct TypoResult {
    std::vector<Typo> vertices{}; ///< The word itself, and then each typo.
    std::size_t edges = 0;
    double accuracy_all = 0;
    double accuracy_unlabeled = 0; ///< NaN if every vertex is a seed.
    double majority_baseline = 0;
};

/// Asks the model about each typo of `word`, and propagates one draw of seeds, as `faultline typos` does.
[[nodiscard]] TypoResult propagate_typos(const Model& model, const std::string& text, const std::string& word,
                                         const TypoOptions& options = {}, const std::stop_token& stop = {});

} // namespace faultline::api
