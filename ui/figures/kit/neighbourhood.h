#pragma once

#include <cstddef>
#include <vector>

namespace faultline::ui {

/// Up to `count` indices of `isFocus`, in their order: those that are true, and then the nearest to them.
[[nodiscard]] std::vector<std::size_t> neighbourhood(const std::vector<bool>& isFocus, std::size_t count);

} // namespace faultline::ui
