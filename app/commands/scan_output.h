#pragma once

#include "app/cli/command.h"
#include "core/audit/gate.h"

// Each adds its part of an audit to a report, in both forms.
namespace faultline::cli {

void describe_words(const TextScan& text, Report& report);
/// With a limit on the flip rate, doubts about the rates are left to the verdict.
void describe_rows(const Audit& audit, const GateLimits& limits, Report& report);
void describe_rates(const Audit& audit, Report& report);
void list_worst(const Audit& audit, std::size_t most, Report& report);
/// It also sets the exit status.
void describe_verdict(std::span<const GateCheck> checks, const GateLimits& limits, Report& report);

} // namespace faultline::cli
