#include "core/io/number_file.h"

#include "core/base/error.h"
#include "core/io/numbers.h"
#include "core/io/text_file.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace faultline {
namespace {

std::vector<std::string> split_cells(std::string_view line) {
    // Beside semicolons or tabs a comma is a decimal mark. So it is in "0,5 1,5", but not in "0.5, 1.5".
    const bool has_other_separator = line.find_first_of(";\t|") != std::string_view::npos;
    const bool spaces_separate = line.find(' ') != std::string_view::npos &&
                                 line.find(", ") == std::string_view::npos &&
                                 line.find(" ,") == std::string_view::npos && line.find('.') == std::string_view::npos;
    const bool comma_separates = !has_other_separator && !spaces_separate;
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"')
            quoted = !quoted;
        else if (letter == ',' && (quoted || !comma_separates))
            cells.back() += '.';
        else if (std::string_view(" \t;|,[]()").find(letter) != std::string_view::npos)
            cells.emplace_back();
        else
            cells.back() += letter;
    }
    std::erase(cells, "");
    return cells;
}

std::optional<double> parse_cell(const std::string& cell) {
    return parse_number(cell == "∞" || cell == "null" ? "inf" : cell);
}

bool is_heading(const std::vector<std::string>& cells) {
    return !parse_cell(cells.front()) && cells.front().find_first_of("0123456789") != 0;
}

NumberArray parse_text(std::string_view text, const Path& path) {
    std::vector<double> values;
    std::size_t width = 0;
    std::size_t line_number = 0;
    for (const std::string_view line : split_lines(text)) {
        ++line_number;
        const std::vector<std::string> cells = split_cells(trim(line.substr(0, line.find('#'))));
        if (cells.empty() || (values.empty() && is_heading(cells)))
            continue;
        for (const std::string& cell : cells) {
            const std::optional<double> value = parse_cell(cell);
            if (!value)
                throw InputError("{}, line {}: \"{}\" is not a number.", path.string(), line_number, excerpt(cell));
            values.push_back(*value);
        }
        if (width != 0 && cells.size() != width)
            throw InputError("{}, line {}: found {} numbers where the lines above have {}.", path.string(), line_number,
                             cells.size(), width);
        width = cells.size();
    }
    // A header above no rows is an empty table; pages of prose are some other file.
    constexpr std::size_t most_heading_lines = 3;
    const auto is_prose = [](std::string_view line) { return !trim(line.substr(0, line.find('#'))).empty(); };
    if (values.empty() &&
        static_cast<std::size_t>(std::ranges::count_if(split_lines(text), is_prose)) > most_heading_lines)
        throw InputError("{} holds no rows of numbers.", path.string());
    std::vector<std::size_t> shape{width == 0 ? 0 : values.size() / width, width};
    return {std::move(shape), std::move(values)};
}

} // namespace

NumberArray read_numbers(const Path& path) {
    std::string bytes = read_file(path);
    if (is_npy(bytes) || path.extension() == ".npy")
        return parse_npy(bytes, path);
    return parse_text(decode_text_file(std::move(bytes), path), path);
}

std::vector<double> as_doubles(NumberArray array) {
    if (const auto* singles = std::get_if<std::vector<float>>(&array.values))
        return {singles->begin(), singles->end()};
    return std::get<std::vector<double>>(std::move(array.values));
}

} // namespace faultline
