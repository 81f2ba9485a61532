#pragma once

#include "core/base/time_left.h"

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
    TimeLeft time_left_;
    Clock::time_point last_printed_ = Clock::now();
    bool line_is_open_ = false;
};

} // namespace faultline::cli
