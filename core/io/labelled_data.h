#pragma once

#include "core/io/table.h"

#include <map>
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
    bool has_labels = true;
};

/// Header names, or positions from 1. An empty one is worked out from the file.
struct ColumnChoice {
    static constexpr std::string_view none = "none"; ///< As `label`, for texts with no labels.

    std::string text{};
    std::string label{};
    std::string second_text{}; ///< Of sentence pairs.
    bool plain_lines = false;  ///< One text a line, even if the lines look like a table's.
    bool has_header = false;   ///< Even if the first row does not look like one.
    bool skips_blanks = false; ///< A row that lacks its text or its label is left out, and is no error.

    bool operator==(const ColumnChoice&) const = default;
};

/// Indices into a table's rows.
struct DataColumns {
    std::size_t text = 0;
    std::optional<std::size_t> second_text{};
    std::optional<std::size_t> label{};
    bool has_header = false;
};

/// Marks the training data that an audit writes, whose cells are guarded against spreadsheets.
inline constexpr std::string_view typo_source_column = "typo_of";

/// Throws InputError, naming `path`, if the columns cannot be told.
[[nodiscard]] DataColumns choose_columns(const Table& table, const ColumnChoice& choice, const Path& path);

/// Reads whatever `read_data_table` reads, with or without labels. Throws InputError if the columns cannot be told,
/// or a row lacks its text or its label.
[[nodiscard]] LabelledData read_texts(const Path& path, const ColumnChoice& choice = {});
[[nodiscard]] LabelledData texts_of(const Table& table, const ColumnChoice& choice, const Path& path);

/// The same, but texts with no labels are an InputError too.
[[nodiscard]] LabelledData read_labelled_data(const Path& path, const ColumnChoice& columns = {});

/// Each row's class as an index into `names`. A label is a name (in any case), a start of exactly one name, or an
/// index. Throws InputError, naming the line, for any other.
[[nodiscard]] std::vector<std::size_t> label_indices(const LabelledData& data, std::span<const std::string> names);

/// How many rows have each label, as the file spells it. Empty for data with no labels.
[[nodiscard]] std::map<std::string, std::size_t> label_counts(const LabelledData& data);

/// The distinct labels: in order of value if all are whole numbers, else in alphabetical order.
[[nodiscard]] std::vector<std::string> distinct_labels(const LabelledData& data);

} // namespace faultline
