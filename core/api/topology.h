#pragma once

#include "model.h"

namespace faultline::api {

struct Bar {
    double birth = 0;
    double death = 0; ///< May be infinite.
};

struct Diagram {
    std::vector<Bar> h0{};
    std::vector<Bar> h1{};
};

/// Vietoris-Rips persistence over Z/2. `distances` is a symmetric matrix, row by row, with a zero diagonal.
[[nodiscard]] Diagram persistence(std::span<const double> distances, const std::stop_token& stop = {});

enum class Ground { l2, linf };

/// Exact. `order` is from 1 to 16.
[[nodiscard]] double wasserstein(std::span<const Bar> left, std::span<const Bar> right, double order = 1,
                                 Ground ground = Ground::l2, const std::stop_token& stop = {});
/// Exact.
[[nodiscard]] double bottleneck(std::span<const Bar> left, std::span<const Bar> right, Ground ground = Ground::linf,
                                const std::stop_token& stop = {});

struct CompareOptions {
    std::size_t max_tokens = 128; ///< From 3 to 512.
    bool special_tokens = true;
    std::size_t controls = 5; ///< Harmless edits of the same words to compare with, up to 50.
};

/// How far one head's attention moved.
struct HeadChange {
    std::size_t layer = 0;
    std::size_t head = 0;
    double wasserstein = 0; ///< Between the H1 diagrams, like the bottleneck distance.
    double bottleneck = 0;
    double l1 = 0; ///< Between the aligned maps; NaN if no tokens line up.
    // Any edit moves a head, so these two say how this one compares. They are NaN with no controls.
    double control_wasserstein = 0; ///< The mean distance of the harmless edits.
    double excess = 0;              ///< How many times the distance doubles from those to this edit.
};

/// Every head, layer by layer, as `faultline compare` measures them. The model must have attention.
[[nodiscard]] std::vector<HeadChange> compare(const Model& model, const std::string& original,
                                              const std::string& perturbed, const CompareOptions& options = {},
                                              const std::stop_token& stop = {});

} // namespace faultline::api
