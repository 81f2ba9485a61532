#include "core/io/labelled_data.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/csv.h"
#include "core/io/data_table.h"
#include "core/io/numbers.h"
#include "core/text/sentence_pair.h"
#include "core/text/unicode.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <map>

namespace faultline {
namespace {

using Column = std::optional<std::size_t>;

std::string first_row(const Table& table) {
    return excerpt(fmt::format("{}", fmt::join(table.rows.front().cells, ", ")), 120);
}

Column named_column(const Table& table, const std::string& name, const Path& path) {
    if (parse_index(name))
        return std::nullopt;
    const Column column = table.find_column({to_lower(name)});
    if (!column)
        throw InputError("{} has no column \"{}\". Its first row is: {}", path.string(), excerpt(name),
                         first_row(table));
    return column;
}

Column numbered_column(const Table& table, const std::string& choice, const Path& path) {
    const Column position = parse_index(choice);
    if (!position)
        return std::nullopt;
    const auto found = std::ranges::find(table.column_numbers, *position);
    if (found == table.column_numbers.end())
        throw InputError("{} has nothing in column {}.", path.string(), choice);
    return static_cast<std::size_t>(found - table.column_numbers.begin());
}

std::size_t total_length(const Table& table, std::size_t column) {
    std::size_t length = 0;
    for (const TableRow& row : table.rows)
        length += row.cells[column].size();
    return length;
}

/// A header under names that we do not know still shows: its label is not like the labels below it.
bool starts_with_header(const Table& table, std::size_t label) {
    const std::string& first = table.rows.front().cells[label];
    const std::span rest = std::span(table.rows).subspan(1);
    if (rest.empty() || first.empty() || parse_number(first) ||
        std::ranges::any_of(rest, [&](const TableRow& row) { return row.cells[label] == first; }))
        return false;
    constexpr std::size_t rows_that_repeat_every_label = 20;
    return parse_number(rest.front().cells[label]) || rest.size() >= rows_that_repeat_every_label;
}

/// With no labels to go by, a column of numbers under a word tells.
bool has_heading_over_numbers(const Table& table) {
    for (std::size_t column = 0; column < table.width() && table.rows.size() > 1; ++column) {
        const auto is_number = [&](const TableRow& row) { return parse_number(row.cells[column]).has_value(); };
        if (!is_number(table.rows.front()) && std::all_of(table.rows.begin() + 1, table.rows.end(), is_number))
            return true;
    }
    return false;
}

void require_unique_heading(const Table& table, Column column, const Path& path) {
    const std::vector<std::string>& headings = table.rows.front().cells;
    if (column && std::ranges::count(headings, to_lower(headings[*column]), to_lower) > 1)
        throw InputError("{} has several columns \"{}\". Choose one by its number.", path.string(),
                         excerpt(headings[*column]));
}

Column find_label(std::string_view label, std::span<const std::string> names) {
    const std::string lower = to_lower(label);
    const Column number = parse_index(label);
    std::vector<std::size_t> started;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string name = to_lower(names[index]);
        if (name == lower || (number && parse_index(name) == number))
            return index;
        if (name.starts_with(lower))
            started.push_back(index);
    }
    if (number) {
        const bool names_are_numbers = std::ranges::any_of(names, [](auto& name) { return !!parse_index(name); });
        return *number < names.size() && !names_are_numbers ? number : std::nullopt;
    }
    return started.size() == 1 ? Column(started.front()) : std::nullopt;
}

} // namespace

DataColumns choose_columns(const Table& table, const ColumnChoice& choice, const Path& path) {
    Column text = choice.text.empty() ? find_text_column(table) : named_column(table, choice.text, path);
    Column second;
    if (!choice.second_text.empty()) {
        second = named_column(table, choice.second_text, path);
    } else if (const auto pair = find_pair_columns(table);
               pair && choice.text.empty() && text.value_or(pair->first) == pair->first) {
        text = pair->first;
        second = pair->second;
    }
    const bool unlabelled = choice.label == ColumnChoice::none;
    Column label =
        choice.label.empty() || unlabelled ? find_label_column(table) : named_column(table, choice.label, path);
    const bool has_known_header = choice.has_header || text || label || second || find_text_column(table) ||
                                  find_label_column(table) || find_pair_columns(table);
    require_unique_heading(table, text, path);
    require_unique_heading(table, label, path);
    text = text ? text : numbered_column(table, choice.text, path);
    second = second ? second : numbered_column(table, choice.second_text, path);
    label = unlabelled ? std::nullopt : label ? label : numbered_column(table, choice.label, path);
    if (table.width() == 1 && !label)
        return {0, second, std::nullopt, has_known_header};
    if (text && !label && (unlabelled || table.width() == (second ? 2 : 1)))
        return {*text, second, std::nullopt, has_known_header || has_heading_over_numbers(table)};
    if (unlabelled)
        throw InputError(
            "{} has {} columns. Choose the text's with --text-column, or take whole lines with --plain-lines.",
            path.string(), table.width());
    if (text && !label && table.width() != 2)
        throw InputError("It is not clear which column of {} holds the label. Choose it with --label-column, or say "
                         "none. Its first row is: {}",
                         path.string(), first_row(table));
    if (!text && table.width() != 2)
        throw InputError("{} has {} columns, and it is not clear which hold the text and the label. Head them "
                         "\"text\" and \"label\", or choose them with --text-column and --label-column.",
                         path.string(), table.width());
    if (!text && !label)
        text = total_length(table, 0) >= total_length(table, 1) ? 0 : 1;
    const std::size_t text_column = text ? *text : 1 - *label;
    const std::size_t label_column = label ? *label : 1 - text_column;
    if (text_column == label_column)
        throw InputError("The text and the label cannot both be column {} of {}.", text_column + 1, path.string());
    return {text_column, second, label_column,
            has_known_header || starts_with_header(table, label_column) ||
                (table.width() > 2 && has_heading_over_numbers(table))};
}

LabelledData read_texts(const Path& path, const ColumnChoice& choice) {
    return texts_of(read_data_table(path, choice.plain_lines), choice, path);
}

LabelledData texts_of(const Table& table, const ColumnChoice& choice, const Path& path) {
    const DataColumns columns = choose_columns(table, choice, path);
    const bool guarded = columns.has_header && table.find_column({typo_source_column});
    LabelledData data{path, {}, columns.label.has_value()};
    // Plain lines come under a header of the reader's own, which is on no line of the file.
    const bool has_two_headers =
        choice.has_header && table.width() == 1 && table.rows.size() > 1 && table.rows.front().line == 0;
    for (const TableRow& row : std::span(table.rows).subspan(has_two_headers ? 2 : columns.has_header ? 1 : 0)) {
        if (columns.has_header && row.cells == table.rows.front().cells)
            continue; // Files that were joined keep their headers.
        const auto is_blank = [&](std::optional<std::size_t> column) { return column && row.cells[*column].empty(); };
        if (choice.skips_blanks && (is_blank(columns.text) || is_blank(columns.second_text) || is_blank(columns.label)))
            continue;
        const auto cell = [&](std::size_t column, const char* what) {
            if (row.cells[column].empty())
                throw InputError("{}, line {}: the {} is empty. --skip-blank leaves such rows out, as does the box for "
                                 "it in the window.",
                                 path.string(), row.line, what);
            return guarded ? unguarded(row.cells[column]) : row.cells[column];
        };
        std::string text = cell(columns.text, "text");
        if (columns.second_text)
            text = join_pair(text, cell(*columns.second_text, "second text"));
        if (text.size() > max_text_bytes)
            throw InputError("{}, line {}: the text is longer than the limit of {} MiB.", path.string(), row.line,
                             max_text_bytes >> 20U);
        data.rows.push_back({row.line, std::move(text), columns.label ? cell(*columns.label, "label") : ""});
    }
    if (data.rows.empty())
        throw InputError("{} has a header but no rows.", path.string());
    return data;
}

LabelledData read_labelled_data(const Path& path, const ColumnChoice& columns) {
    LabelledData data = read_texts(path, columns);
    if (!data.has_labels)
        throw InputError("{} has texts but no labels. Add a column of labels, or start each line with its label.",
                         path.string());
    return data;
}

std::vector<std::size_t> label_indices(const LabelledData& data, std::span<const std::string> names) {
    std::map<std::string_view, std::size_t> known;
    std::vector<std::size_t> indices;
    for (const LabelledRow& row : data.rows) {
        if (!known.contains(row.label)) {
            const Column index = find_label(row.label, names);
            if (!index)
                throw InputError("{}, line {}: the label \"{}\" is none of the model's {} classes ({}). --labels gives "
                                 "the data's own names for them, and --plain-lines reads texts that have none.",
                                 data.source.string(), row.line, excerpt(row.label), names.size(),
                                 excerpt(fmt::format("{}", fmt::join(names, ", ")), 200));
            known[row.label] = *index;
        }
        indices.push_back(known[row.label]);
    }
    return indices;
}

std::map<std::string, std::size_t> label_counts(const LabelledData& data) {
    std::map<std::string, std::size_t> counts;
    for (const LabelledRow& row : data.rows)
        if (data.has_labels)
            ++counts[row.label];
    return counts;
}

std::vector<std::string> distinct_labels(const LabelledData& data) {
    std::map<std::pair<std::size_t, std::string>, std::string> ordered;
    for (const LabelledRow& row : data.rows) {
        if (const Column number = parse_index(row.label))
            ordered.try_emplace({*number, ""}, std::to_string(*number));
        else
            ordered.try_emplace({SIZE_MAX, to_lower(row.label)}, row.label);
    }
    std::vector<std::string> labels;
    labels.reserve(ordered.size());
    for (const auto& [key, label] : ordered)
        labels.push_back(label);
    return labels;
}

} // namespace faultline
