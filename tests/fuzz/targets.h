#pragma once

#include <span>
#include <string_view>

namespace faultline::fuzz {

/// Gives any bytes to one parser, and uses what comes out as the program would. It returns whether they were accepted.
/// A refusal is an InputError, which it catches: any other exception, and any broken promise, is a finding.
struct Target {
    std::string_view name;
    bool (*accepts)(std::string_view bytes);
};

/// The session's need a QApplication, and `testing::prepareUi`.
[[nodiscard]] std::span<const Target> targets();

} // namespace faultline::fuzz
