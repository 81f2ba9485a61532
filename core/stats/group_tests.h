#pragma once

#include "core/base/square_matrix.h"
#include "core/base/task.h"
#include "core/stats/distributions.h"

namespace faultline {

using Groups = std::vector<std::vector<double>>;

inline constexpr double significance_level = 0.05;

/// A test of whether groups differ, and then of each two of them. Whatever the data leaves undefined is NaN.
struct GroupTest {
    double statistic = std::numeric_limits<double>::quiet_NaN();
    PValue p{};
    SquareMatrix pairwise{}; ///< P-values, with 1 on the diagonal.

    /// How many of the other groups differ significantly from the last.
    [[nodiscard]] std::size_t differing_from_last() const;
    /// Keeps only the statistic.
    void drop_p_values();
};

// Values are finite. An empty group takes no part.

/// Kruskal-Wallis H with the correction for ties, then two-sided Dunn tests with Holm's correction.
[[nodiscard]] GroupTest kruskal_dunn(const Groups& groups);

/// One-way ANOVA's F, then Tukey-Kramer. F is infinite if the groups are constant but not all the same.
[[nodiscard]] GroupTest anova_tukey(const Groups& groups, const Task& task = {});

} // namespace faultline
