#pragma once

#include "core/io/files.h"

#include <span>
#include <string>
#include <vector>

namespace faultline {

struct LabelledRow {
    std::size_t line = 0;
    std::string text;
    std::string label; ///< As the file spells it.
};

struct LabelledData {
    Path source;
    std::vector<LabelledRow> rows;
};

/// Header names, or positions from 1. An empty one is worked out from the file.
struct ColumnChoice {
    std::string text;
    std::string label;
};

/// Reads a table of texts and labels, with or without a header. Throws InputError if the columns cannot be told,
/// or a row lacks its text or its label.
[[nodiscard]] LabelledData read_labelled_data(const Path& path, const ColumnChoice& columns = {});

/// Each row's class as an index into `names`. A label is a name (in any case), a start of exactly one name, or an
/// index. Throws InputError, naming the line, for any other.
[[nodiscard]] std::vector<std::size_t> label_indices(const LabelledData& data, std::span<const std::string> names);

/// The distinct labels: in order of value if all are whole numbers, else in alphabetical order.
[[nodiscard]] std::vector<std::string> distinct_labels(const LabelledData& data);

} // namespace faultline
