#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace faultline {

struct RowSplit {
    std::vector<std::size_t> training;
    std::vector<std::size_t> held_out;
};

/// Holds out `share` (at least one, at most 2,000) of the whole texts: those that are not part of another row.
/// Rows that repeat a held-out text, or are phrases of held-out texts alone, are in neither part. SST-2 lists each
/// sentence's phrases as rows, so a plain random split would test on what was trained on.
/// Throws InputError if there are fewer than two whole texts.
[[nodiscard]] RowSplit split_held_out(std::span<const std::string> texts, double share, std::uint64_t seed);

} // namespace faultline
