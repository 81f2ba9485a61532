#pragma once

#include "core/topology/attention_pair.h"
#include "core/topology/attention_space.h"

namespace faultline {

enum class Measure { wasserstein, bottleneck, l1, persistence_change };

/// Indexed by Measure.
inline constexpr std::array<std::string_view, 4> measure_names{"wasserstein", "bottleneck", "l1", "persistence_change"};

/// How far one head moved from the original text to the perturbed one.
struct HeadMeasures {
    double wasserstein = 0; ///< Between the H1 diagrams, like the bottleneck distance.
    double bottleneck = 0;
    double l1 = 0;                 ///< Between the aligned attention maps; NaN if no tokens line up.
    double persistence_change = 0; ///< The perturbed text's total H1 persistence, less the original's.
    Sides<std::size_t> loops{};

    [[nodiscard]] double operator[](Measure measure) const;
};

/// A head's measures, or nothing while it is still being worked on.
struct HeadGrid {
    std::size_t layers = 0;
    std::size_t heads = 0;
    std::vector<std::optional<HeadMeasures>> cells{};

    HeadGrid(std::size_t layer_count, std::size_t head_count)
        : layers(layer_count), heads(head_count), cells(layer_count * head_count) {}

    [[nodiscard]] const std::optional<HeadMeasures>& at(std::size_t layer, std::size_t head) const {
        return cells[layer * heads + head];
    }
    [[nodiscard]] bool is_complete() const;
    /// Whether any finished head has a loop, in either text.
    [[nodiscard]] bool has_loops() const;
    /// The finished heads' values in that layer.
    [[nodiscard]] std::vector<double> values(std::size_t layer, Measure measure) const;
    /// The head with the largest Wasserstein distance, the last of equals.
    [[nodiscard]] HeadChoice most_changed() const;
};

/// One text's attention as a space, and that space's diagram.
struct AttentionSpace {
    std::vector<std::size_t> tokens; ///< Each point's token.
    SquareMatrix attention;
    SquareMatrix distances;
    Diagram diagram;
};

/// All about one head, or one layer's mean attention.
struct HeadDetail {
    HeadChoice choice;
    TopologyOptions options;
    Sides<AttentionSpace> sides{};
    Matching wasserstein{};
    Matching bottleneck{};
    std::vector<TokenGroup> groups{}; ///< Of points, not of tokens.
    SquareMatrix difference{};        ///< Perturbed less original, between the groups.
    HeadMeasures measures{};
};

/// The costly parts of a HeadDetail.
struct HeadExtras {
    bool h2 = false;
    bool matchings = true; ///< Without them the two diagram distances are NaN.

    bool operator==(const HeadExtras&) const = default;
};

[[nodiscard]] HeadDetail inspect_head(const AttentionPair& pair, const HeadChoice& choice,
                                      const TopologyOptions& options, HeadExtras extras = {}, const Task& task = {});

/// Measures every head, in parallel. `on_head` is called, from any thread, as each one finishes.
[[nodiscard]] HeadGrid compare_heads(const AttentionPair& pair, const TopologyOptions& options, const Task& task = {},
                                     const std::function<void(std::size_t cell, const HeadMeasures&)>& on_head = {});

} // namespace faultline
