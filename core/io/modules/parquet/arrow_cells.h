#pragma once

#include <arrow/status.h>
#include <arrow/type_fwd.h>

#include <string>

namespace faultline {

/// A longer list holds tokens, an embedding or sound, and no labels.
inline constexpr std::int64_t most_list_items = 100;

/// Writes the cell as `read_columnar_rows` gives it.
[[nodiscard]] arrow::Status write_cell(const arrow::Array& column, std::int64_t row, std::string& cell);

} // namespace faultline
