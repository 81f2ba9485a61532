#pragma once

#include <cstddef>

// Limits that several readers share. Each lies far above real data, and is checked before memory is spent.
namespace faultline {

inline constexpr std::size_t max_text_bytes = std::size_t{1} << 20U;
/// A scan or an attack reads the whole text once for each of its words.
inline constexpr std::size_t max_searched_words = 10'000;
inline constexpr std::size_t max_lines = 20'000'000;
/// A spreadsheet's own limit.
inline constexpr std::size_t max_columns = 16'384;
/// The cells of a table, or the values of a JSON file.
inline constexpr std::size_t max_values = 100'000'000;
inline constexpr std::size_t max_bars = 1'000'000;

} // namespace faultline
