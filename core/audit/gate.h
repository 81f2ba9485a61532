#pragma once

#include "core/audit/scan.h"

namespace faultline {

/// What an audit must show.
struct GateLimits {
    std::optional<double> most_flips{};
    bool holds_random_rate = false; ///< Otherwise `most_flips` holds the worst case.
    std::optional<double> least_accuracy{};
    /// The rows stand for a larger file, so the whole 95% interval must be within a limit.
    bool is_of_sample = false;
};

/// They are in order of weight: of several checks, the last here decides.
enum class GateVerdict { passed, inconclusive, failed };
inline constexpr std::array<std::string_view, 3> verdict_names{"passed", "inconclusive", "failed"};

struct GateCheck {
    GateVerdict verdict = GateVerdict::passed;
    Message reason{};
    /// Where a sample's interval reaches across the limit: about how many such rows would keep it on one side.
    std::optional<std::size_t> rows_to_decide{};
};

/// Says why the rates of an audit of a data file show nothing about the model, if that is so.
[[nodiscard]] std::optional<Message> doubt_about(const Audit& audit, const GateLimits& limits = {});

/// Gives a check for each limit. A rate that rests on only some of the typos, or on reduced precision, never passes
/// by itself: the search goes on in float32, and `audit` gets what it finds.
[[nodiscard]] std::vector<GateCheck> run_gate(const Classifier& model, Audit& audit, const GateLimits& limits,
                                              const Task& task = {}, RowJournal* journal = nullptr);

} // namespace faultline
