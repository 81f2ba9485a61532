#include "core/report/cell_style.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace faultline {

std::string escaped(std::string_view text, const std::map<char, std::string_view>& replacements) {
    std::string spaced(text);
    std::ranges::replace_if(
        spaced, [&](char letter) { return letter >= '\t' && letter <= '\r' && !replacements.contains(letter); }, ' ');
    std::string result;
    for (const char letter : with_controls_shown(spaced)) {
        if (const auto found = replacements.find(letter); found != replacements.end())
            result += found->second;
        else
            result += letter;
    }
    return result;
}

bool is_text(const Cell& cell) {
    return std::holds_alternative<std::string>(cell) || std::holds_alternative<Message>(cell) ||
           std::holds_alternative<MarkedText>(cell);
}

std::string CellStyle::write(const Cell& cell) const {
    if (const auto* marked = std::get_if<MarkedText>(&cell))
        return marked->rewritten([&](std::string_view part, bool changed) {
            return changed ? fmt::format(fmt::runtime(bold), escape(part)) : escape(part);
        });
    const std::string text = plain_text(cell);
    if (is_text(cell))
        return escape(text);
    if (const std::size_t e = text.find('e'); e != std::string::npos)
        return fmt::format(fmt::runtime(power), text.substr(0, e), std::stoll(text.substr(e + 1)));
    return text == no_value ? std::string(dash) : escape(text);
}

} // namespace faultline
