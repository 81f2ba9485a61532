#pragma once

#include "core/report/report_table.h"

#include <fmt/ranges.h>

#include <map>

namespace faultline {

inline constexpr const char* no_value = "–";

/// With those replacements, a space for each other tab or line break, and the rest as `with_controls_shown` has it.
[[nodiscard]] std::string escaped(std::string_view text, const std::map<char, std::string_view>& replacements);

[[nodiscard]] bool is_text(const Cell& cell);

/// How one format writes a cell.
struct CellStyle {
    std::string (*escape)(std::string_view);
    std::string_view bold;  ///< A format string.
    std::string_view power; ///< One for a mantissa and an exponent.
    std::string_view dash;

    [[nodiscard]] std::string write(const Cell& cell) const;

    [[nodiscard]] std::string join(const auto& cells, std::string_view separator) const {
        std::vector<std::string> written;
        written.reserve(cells.size());
        for (const auto& cell : cells)
            written.push_back(write(cell));
        return fmt::format("{}", fmt::join(written, separator));
    }
};

} // namespace faultline
