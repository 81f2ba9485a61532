#pragma once

#include "core/base/task.h"

#include <chrono>
#include <mutex>

namespace faultline::cli {

/// Shows progress and time left on standard error: one changing line on a terminal, a line now and then in a log.
/// Quick work prints nothing.
class ProgressPrinter {
public:
    ProgressPrinter() = default;
    ~ProgressPrinter();
    ProgressPrinter(const ProgressPrinter&) = delete;
    ProgressPrinter& operator=(const ProgressPrinter&) = delete;

    void show(const Progress& progress);

private:
    using Clock = std::chrono::steady_clock;

    std::mutex mutex_;
    Progress first_; // The first report with the current total, from which the rate is measured.
    Clock::time_point first_seen_ = Clock::now();
    Clock::time_point last_printed_ = Clock::now();
    bool line_is_open_ = false;
};

} // namespace faultline::cli
