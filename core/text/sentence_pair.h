#pragma once

#include <string>
#include <string_view>

namespace faultline {

/// Stands between the two sentences of a pair, such as a premise and a hypothesis, so that a pair is one text.
inline constexpr std::string_view pair_separator = " ⟫⟫ ";

[[nodiscard]] inline std::string join_pair(std::string_view first, std::string_view second) {
    return std::string(first).append(pair_separator).append(second);
}

} // namespace faultline
