#include "core/io/data_table.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/json_rows.h"
#include "core/io/numbers.h"
#include "core/io/text_file.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <set>

namespace faultline {
namespace {

namespace fs = std::filesystem;

std::vector<Path> visible_entries(const Path& folder, fs::file_type type) {
    std::vector<Path> paths;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        const std::string name = entry.path().filename().string();
        std::error_code broken_link;
        if (!name.starts_with('.') && name != "Thumbs.db" && name != "desktop.ini" && name != "__MACOSX" &&
            entry.status(broken_link).type() == type)
            paths.push_back(entry.path());
    }
    if (error)
        throw InputError("Cannot read {}: {}.", folder.string(), error.message());
    std::ranges::sort(paths);
    return paths;
}

Table read_class_folders(const Path& root) {
    Table table = table_headed({"text", "label", "file"});
    std::size_t bytes = 0;
    for (const Path& folder : visible_entries(root, fs::file_type::directory)) {
        const std::string label = folder.filename().string();
        if (label == "unsup") // IMDb keeps its unlabelled reviews there.
            continue;
        if (!visible_entries(folder, fs::file_type::directory).empty())
            throw InputError("{} holds folders of its own. Give a folder with one folder for each class, such as {}.",
                             folder.string(), folder.string());
        for (const Path& file : visible_entries(folder, fs::file_type::regular)) {
            const std::string text(trim(read_text_file(file)));
            if (text.empty())
                throw InputError("{} is empty.", file.string());
            if ((bytes += text.size()) > max_file_bytes)
                throw InputError("{} is larger than the limit of {} MiB.", root.string(), max_file_bytes >> 20U);
            table.rows.push_back({table.rows.size(), {text, label, file.filename().string()}});
        }
    }
    if (table.rows.size() == 1)
        throw InputError("{} is a folder, but has no folders of texts in it, such as pos and neg.", root.string());
    return table;
}

bool looks_like_json(std::string_view text) {
    text = trim(text);
    if (text.starts_with('['))
        text = trim(text.substr(1));
    return text.starts_with('{') && trim(text.substr(1)).starts_with('"');
}

constexpr std::string_view fasttext_prefix = "__label__";

bool is_usual_label(std::string_view word) {
    static const std::set<std::string, std::less<>> names{"pos",     "neg", "positive", "negative",
                                                          "neutral", "ham", "spam"};
    return word.starts_with(fasttext_prefix) || (word.size() <= 3 && parse_number(word)) ||
           names.contains(to_lower(word));
}

Table nonblank_lines(std::string_view text) {
    Table table = table_headed({"text"});
    std::size_t number = 0;
    for (const std::string_view line : split_lines(text))
        if (++number; !trim(line).empty())
            table.rows.push_back({number, {std::string(trim(line))}});
    return table;
}

/// Empty unless every line has a label at that end, set off by a space.
std::optional<Table> labelled_lines_from(const Table& lines, std::size_t first_row, bool label_first) {
    Table table = table_headed({"text", "label"});
    for (const TableRow& row : std::span(lines.rows).subspan(first_row)) {
        const std::string_view line = row.cells.front();
        const std::size_t space = label_first ? line.find_first_of(" \t") : line.find_last_of(" \t");
        if (space == std::string_view::npos)
            return std::nullopt;
        std::string_view label = label_first ? line.substr(0, space) : line.substr(space + 1);
        const std::string_view text = trim(label_first ? line.substr(space) : line.substr(0, space));
        if (!is_usual_label(label) || text.starts_with(fasttext_prefix))
            return std::nullopt;
        if (label.starts_with(fasttext_prefix))
            label.remove_prefix(fasttext_prefix.size());
        table.rows.push_back({row.line, {std::string(text), std::string(label)}});
    }
    return table;
}

/// A title or a header may stand above them.
std::optional<Table> labelled_lines(const Table& lines, bool label_first) {
    constexpr std::size_t fewest_under_a_title = 3;
    std::optional<Table> table = labelled_lines_from(lines, 1, label_first);
    if (!table && lines.rows.size() >= 2 + fewest_under_a_title && tabular_share(lines.rows[1].cells.front()) == 0)
        table = labelled_lines_from(lines, 2, label_first);
    return table;
}

bool has_column_of_labels(const Table& table) {
    for (std::size_t column = 0; column < table.width(); ++column) {
        const auto is_label = [&](const TableRow& row) {
            return is_usual_label(row.cells[column]) && !row.cells[column].starts_with(fasttext_prefix);
        };
        if (std::ranges::all_of(table.rows, is_label))
            return true;
    }
    return false;
}

bool is_one_quoted_cell(const TableRow& line) {
    const std::string& text = line.cells.front();
    if (!text.starts_with('"'))
        return false;
    const Table parsed = parse_single_column(text);
    return parsed.rows.size() == 1 && parsed.rows.front().cells.front() != text;
}

Table parse_text_rows(std::string_view text, const Path& path) {
    const Table lines = nonblank_lines(text);
    if (const std::optional<Table> labelled = labelled_lines(lines, true)) {
        // "1 ; text" starts with a label too, and so may the texts of a table with no header.
        try {
            if (Table table = parse_table(text, path); has_column_of_labels(table) || find_label_column(table))
                return table;
        } catch (const InputError&) {
            return *labelled;
        }
        return *labelled;
    }
    // Prose has commas too, but not the same number in most lines.
    const std::string& first = lines.rows[1].cells.front();
    const double share = tabular_share(text);
    const std::string name = to_lower(path.filename().string());
    const bool named_as_table = name.find(".csv") != std::string::npos || name.find(".tsv") != std::string::npos;
    const Table column = parse_single_column(first);
    if (!column.rows.empty() && find_text_column(column) &&
        (share < 0.5 || std::ranges::any_of(lines.rows, is_one_quoted_cell)))
        return parse_single_column(text);
    const auto starts_with_header = [&] {
        try {
            const Table header = tabular_share(first) > 0 ? parse_table(first, path) : column;
            return !header.rows.empty() && (find_text_column(header) || find_label_column(header));
        } catch (const InputError&) {
            return false; // Prose that opens with a quote.
        }
    };
    if (share > 0 && (share >= 0.7 || named_as_table || first.find('\t') != std::string::npos || starts_with_header()))
        return parse_table(text, path);
    return labelled_lines(lines, false).value_or(lines);
}

} // namespace

Table read_data_table(const Path& path, bool plain_lines) {
    if (std::error_code ignored; fs::is_directory(path, ignored))
        return read_class_folders(path);
    const std::string text = read_text_file(path);
    if (trim(text).empty())
        throw InputError("{} is empty.", path.string());
    if (plain_lines)
        return nonblank_lines(text);
    const bool named_as_json = path.filename().string().find(".json") != std::string::npos;
    return named_as_json || looks_like_json(text) ? parse_json_rows(text, path) : parse_text_rows(text, path);
}

std::optional<std::size_t> find_text_column(const Table& table) {
    return table.find_column({"text", "sentence", "review", "content", "comment", "tweet"});
}

std::optional<std::size_t> find_label_column(const Table& table) {
    return table.find_column({"label", "labels", "class", "sentiment", "target", "gold_label"});
}

std::optional<std::pair<std::size_t, std::size_t>> find_pair_columns(const Table& table) {
    for (const auto& [first, second] :
         {std::pair("premise", "hypothesis"), std::pair("sentence1", "sentence2"), std::pair("question1", "question2"),
          std::pair("text_a", "text_b"), std::pair("text", "text_pair")}) {
        const auto one = table.find_column({first});
        const auto other = table.find_column({second});
        if (one && other)
            return std::pair(*one, *other);
    }
    return std::nullopt;
}

} // namespace faultline
