#pragma once

#include "core/report/report_table.h"
#include "core/typos/survey.h"

#include <memory>

namespace faultline {

struct TypoCase {
    std::string text;
    std::string word;
};

/// The typo paper's four sentences.
[[nodiscard]] std::vector<TypoCase> paper_cases();

struct TypoStudyOptions {
    ExperimentOptions experiment{}; ///< Its edges, share and toggled seeds are not used.
    bool counts_seeds = false;
    std::size_t trials = 100;

    /// One sweep, with the seeds counted, as the authors' code has it.
    static TypoStudyOptions paper() { return {{.max_sweeps = 1}, true}; }

    bool operator==(const TypoStudyOptions&) const = default;
};

struct GraphStatistics {
    std::size_t edges = 0;
    std::size_t components = 0;
    std::size_t isolated = 0;
};

/// One word's accuracy at each tenth of labeled share, for each edge type.
struct WordCurves {
    static constexpr std::size_t steps = 10;
    using Curve = std::array<Estimate, steps + 1>;

    std::shared_ptr<const TypoSurvey> survey;
    std::array<GraphStatistics, edge_type_names.size()> graphs{};
    std::array<Curve, edge_type_names.size()> accuracy{};
    /// Informed inference uses no edges. Where it is chosen it has this curve, and the others are the paper's rule's.
    std::optional<Curve> informed{};
};

/// The typo paper's Figure 1 and its tables.
struct TypoStudy {
    TypoStudyOptions options;
    std::vector<WordCurves> words{};

    [[nodiscard]] ReportTable accuracy_table() const;
    [[nodiscard]] ReportTable flips_table() const;
    [[nodiscard]] ReportTable graphs_table() const;
};

[[nodiscard]] TypoStudy study_typos(const std::vector<std::shared_ptr<const TypoSurvey>>& surveys,
                                    const TypoStudyOptions& options, const Task& task = {});

} // namespace faultline
