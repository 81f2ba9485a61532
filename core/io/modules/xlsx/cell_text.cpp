#include "core/io/modules/xlsx/cell_text.h"

#include "core/base/limits.h"
#include "core/text/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>

namespace faultline {
namespace {

constexpr std::size_t escape_bytes = 7;

/// The UTF-16 unit of the escape that `text` starts with.
std::optional<char32_t> escaped_unit(std::string_view text) {
    if (text.size() < escape_bytes || !text.starts_with("_x") || text[escape_bytes - 1] != '_')
        return std::nullopt;
    unsigned unit = 0;
    const char* const end = text.data() + escape_bytes - 1;
    return std::from_chars(text.data() + 2, end, unit, 16).ptr == end ? std::optional<char32_t>(unit) : std::nullopt;
}

} // namespace

std::string unescaped(std::string_view text) {
    if (text.size() > max_text_bytes) // It may have been cut, and so must stay over the limit.
        return std::string(text);
    std::string result;
    for (std::size_t at = 0; (at = text.find("_x")) != std::string_view::npos;) {
        result += text.substr(0, at);
        text.remove_prefix(at);
        std::optional<char32_t> unit = escaped_unit(text);
        text.remove_prefix(unit ? escape_bytes : 1);
        if (unit >= 0xD800U && unit < 0xE000U) {
            const char32_t low = escaped_unit(text).value_or(0);
            const bool is_pair = unit < 0xDC00U && low >= 0xDC00 && low < 0xE000;
            unit = is_pair ? 0x10000 + ((*unit - 0xD800) << 10U) + (low - 0xDC00) : 0xFFFD;
            text.remove_prefix(is_pair ? escape_bytes : 0);
        }
        append_utf8(result, unit.value_or(U'_'));
    }
    return result += text;
}

bool is_date_format(std::size_t id, std::string_view code) {
    // Those from 27 to 36 and from 50 on are East Asian. 46 is a duration.
    if (code.empty())
        return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || id == 45 || id == 47 || (id >= 50 && id <= 58);
    const std::string lower = to_lower(code);
    for (std::size_t at = 0; at < lower.size(); ++at) {
        const char letter = lower[at];
        if (letter == '"' || letter == '[') {
            const std::size_t end = std::min(lower.find(letter == '[' ? ']' : '"', at + 1), lower.size());
            // "[h]" makes a duration, where "[magenta]" is only a colour.
            if (letter == '[' && lower.find_first_not_of("hms", at + 1) == end)
                return false;
            at = end;
        } else if (letter == '\\' || letter == '_' || letter == '*') {
            ++at;
        } else if (std::string_view("ymdhs").find(letter) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

std::optional<std::string> date_cell(double days, bool counts_from_1904) {
    namespace chrono = std::chrono;
    constexpr double days_to_year_10000 = 2'958'466;
    if (!(days >= 0 && days < days_to_year_10000))
        return std::nullopt;
    const chrono::seconds elapsed(std::llround(days * 86'400));
    const auto whole_days = chrono::floor<chrono::days>(elapsed);
    const chrono::hh_mm_ss clock(elapsed - whole_days);
    std::string time =
        fmt::format("{:02}:{:02}:{:02}", clock.hours().count(), clock.minutes().count(), clock.seconds().count());
    if (whole_days.count() == 0)
        return time;
    // Spreadsheets take 1900 for a leap year, so their count slips by one at day 60.
    const chrono::sys_days origin =
        counts_from_1904 ? chrono::year(1904) / 1 / 1 : chrono::year(1899) / 12 / (days < 60 ? 31 : 30);
    const chrono::year_month_day date(origin + whole_days);
    const std::string day = fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                                        static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
    return elapsed == whole_days ? day : day + " " + time;
}

} // namespace faultline
