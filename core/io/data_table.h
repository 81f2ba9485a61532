#pragma once

#include "core/io/table.h"

namespace faultline {

/// A data set in any of the shapes that people keep, as a table of at least one row: separated values, JSON Lines or a
/// JSON array of objects, plain lines with or without a label at one end, or a folder with a folder for each class.
/// All but separated values get a header. Throws InputError.
[[nodiscard]] Table read_data_table(const Path& path, bool plain_lines = false);

// The columns whose first cells are usual names.
[[nodiscard]] std::optional<std::size_t> find_text_column(const Table& table);
[[nodiscard]] std::optional<std::size_t> find_label_column(const Table& table);
[[nodiscard]] std::optional<std::pair<std::size_t, std::size_t>> find_pair_columns(const Table& table);

} // namespace faultline
