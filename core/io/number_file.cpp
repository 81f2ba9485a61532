#include "core/io/number_file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/numbers.h"
#include "core/io/text_file.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace faultline {
namespace {

/// Stops soon after `max_columns`.
std::vector<std::string> split_cells(std::string_view line) {
    // Beside semicolons or tabs a comma is a decimal mark. So it is in "0,5 1,5", but not in "0.5, 1.5".
    const std::string_view inner = trim(line);
    const bool has_other_separator = inner.find_first_of(";\t|") != std::string_view::npos;
    const bool spaces_separate = inner.find(' ') != std::string_view::npos &&
                                 line.find(", ") == std::string_view::npos &&
                                 line.find(" ,") == std::string_view::npos && line.find('.') == std::string_view::npos;
    const bool comma_separates = !has_other_separator && !spaces_separate;
    std::vector<std::string> cells(1);
    bool quoted = false;
    bool after_space = false;
    for (const char letter : line) {
        if (cells.size() > max_columns + 1)
            return cells;
        if (letter == '"') {
            quoted = !quoted;
        } else if (std::string_view(" []()").find(letter) != std::string_view::npos) {
            after_space = !cells.back().empty();
        } else if (letter == ',' ? comma_separates && !quoted : letter == '\t' || letter == ';' || letter == '|') {
            cells.emplace_back();
            after_space = false;
        } else {
            if (std::exchange(after_space, false))
                cells.emplace_back();
            cells.back() += letter == ',' ? '.' : letter;
        }
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

/// A spreadsheet's error, such as #N/A, is a bad cell and not a comment.
std::string_view without_comment(std::string_view line) {
    const std::size_t mark = std::min(line.find('#'), line.size());
    for (const std::string_view error : {"#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"})
        if (line.substr(mark).starts_with(error))
            return line;
    return line.substr(0, mark);
}

std::optional<double> parse_cell(const std::string& cell) {
    constexpr std::string_view minus_sign = "−";
    if (cell.starts_with(minus_sign))
        return parse_number("-" + cell.substr(minus_sign.size()));
    return parse_number(cell == "∞" || cell == "null" ? "inf" : cell);
}

/// A title may mention a number, but a row with a bad cell must not pass for one.
bool is_heading(const std::vector<std::string>& cells) {
    const auto is_numeric = [](const std::string& cell) {
        return parse_cell(cell) || cell.find_first_of("0123456789") == 0;
    };
    return !is_numeric(cells.front()) && 2 * std::ranges::count_if(cells, is_numeric) < std::ssize(cells);
}

NumberFile parse_text(std::string_view text, const Path& path) {
    std::vector<double> values;
    std::size_t width = 0;
    std::size_t line_number = 0;
    std::vector<std::string> header;
    for (const std::string_view line : split_lines(text)) {
        ++line_number;
        const std::vector<std::string> cells = split_cells(without_comment(line));
        if (cells.empty())
            continue;
        if (cells.size() > max_columns)
            refuse_wide_row(line_number, path);
        check_value_limit(values.size() + cells.size(), path);
        if (values.empty() && is_heading(cells)) {
            header = split_cells(to_lower(line));
            continue;
        }
        for (const std::string& cell : cells) {
            const std::optional<double> value = parse_cell(cell);
            if (cell.empty())
                throw InputError("{}, line {}: a cell is empty.", path.string(), line_number);
            if (!value)
                throw InputError("{}, line {}: \"{}\" is not a number.", path.string(), line_number, excerpt(cell));
            values.push_back(*value);
        }
        if (width != 0 && cells.size() != width)
            throw InputError("{}, line {}: found {} numbers where the lines above have {}.", path.string(), line_number,
                             cells.size(), width);
        width = cells.size();
    }
    // A diagram's header above no rows is an empty diagram; other words are some other kind of file.
    if (values.empty() && !header.empty() && std::ranges::count(header, "birth") == 0)
        throw InputError("{} holds no rows of numbers.", path.string());
    std::vector<std::size_t> shape{width == 0 ? 0 : values.size() / width, width};
    return {{std::move(shape), std::move(values)}, std::move(header)};
}

} // namespace

NumberFile read_numbers(const Path& path) {
    std::string bytes = read_file(path);
    if (is_npy(bytes) || path.extension() == ".npy")
        return {parse_npy(bytes, path)};
    return parse_text(decode_text_file(std::move(bytes), path), path);
}

std::vector<double> as_doubles(NumberArray array) {
    if (const auto* singles = std::get_if<std::vector<float>>(&array.values))
        return {singles->begin(), singles->end()};
    return std::get<std::vector<double>>(std::move(array.values));
}

} // namespace faultline
