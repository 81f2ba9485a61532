#include "core/base/time_left.h"

namespace faultline {

std::optional<double> TimeLeft::update(const Progress& progress, Clock::time_point now) {
    if (progress.total != first_.total || progress.done <= first_.done) {
        first_ = progress;
        first_seen_ = now;
        return std::nullopt;
    }
    if (progress.done >= progress.total)
        return std::nullopt;
    const double seconds = std::chrono::duration<double>(now - first_seen_).count();
    return seconds / static_cast<double>(progress.done - first_.done) *
           static_cast<double>(progress.total - progress.done);
}

} // namespace faultline
