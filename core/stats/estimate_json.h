#pragma once

#include "core/base/message.h"
#include "core/stats/intervals.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <optional>

namespace faultline {

/// `[low, high]`, or null if there is no interval.
[[nodiscard]] inline nlohmann::ordered_json interval_json(const Estimate& estimate) {
    return std::isnan(estimate.low) ? nlohmann::ordered_json()
                                    : nlohmann::ordered_json::array({estimate.low, estimate.high});
}

/// Why there is no estimate, or null if nothing speaks against one.
[[nodiscard]] inline nlohmann::ordered_json reason_json(const std::optional<Message>& reason) {
    return reason ? nlohmann::ordered_json(reason->english()) : nlohmann::ordered_json();
}

} // namespace faultline
