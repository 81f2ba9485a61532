#pragma once

#include <stop_token>
#include <thread>

namespace faultline::cli {

/// Turns the first SIGINT or SIGTERM into a stop request, so that work can be saved. A second one ends the process.
class Interruption {
public:
    Interruption();

    [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

    /// Ends the process by the signal that it caught, which tells a calling shell to stop its loop too.
    static void pass_on();

private:
    std::stop_source source_;
    std::jthread watcher_;
};

} // namespace faultline::cli
