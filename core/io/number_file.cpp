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

NumberArray parse_text(std::string_view text, const Path& path) {
    std::vector<double> values;
    std::size_t width = 0;
    std::size_t line_number = 0;
    std::string last_heading;
    for (const std::string_view line : split_lines(text)) {
        ++line_number;
        const std::vector<std::string> cells = split_cells(trim(line.substr(0, line.find('#'))));
        if (cells.empty())
            continue;
        if (values.empty() && is_heading(cells)) {
            last_heading = cells.front();
            continue;
        }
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
    // A diagram's header above no rows is an empty diagram; other words are some other kind of file.
    if (values.empty() && !last_heading.empty() && !to_lower(last_heading).starts_with("birth"))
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
