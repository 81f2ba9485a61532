#include "core/tokenizers/aligned_text.h"

#include <unicode/uchar.h>

#include <algorithm>

namespace faultline {

AlignedText changed(std::span<const CodePoint> old, std::span<const Change> changes) {
    AlignedText text;
    text.reserve(changes.size());
    std::size_t used = 0;
    for (const auto& [value, growth] : changes) {
        if (growth > 0) {
            const std::size_t start = old.front().span.begin;
            text.push_back({value, used == 0 ? Span{start, start} : old[std::min(used, old.size()) - 1].span});
        } else {
            text.push_back({value, old[std::min(used, old.size() - 1)].span});
            used += static_cast<std::size_t>(1 - growth);
        }
    }
    return text;
}

void prepend(AlignedText& text, std::string_view prefix) {
    if (text.empty())
        return;
    AlignedText points = code_points(prefix);
    for (CodePoint& point : points)
        point.span = text.front().span;
    text.insert(text.begin(), points.begin(), points.end());
}

Spelling::Spelling(std::span<const CodePoint> points) {
    point_of.reserve(points.size() + 1);
    for (std::size_t index = 0; index < points.size(); ++index) {
        append_utf8(bytes, points[index].value);
        point_of.resize(bytes.size(), index);
    }
    point_of.push_back(points.size());
}

std::vector<Span> find_matches(std::span<const CodePoint> text, const Pattern& pattern) {
    const Spelling spelling(text);
    std::vector<Span> matches = pattern.matches(spelling.bytes);
    for (Span& match : matches)
        match = spelling.points_of(match);
    return matches;
}

bool is_word_character(const CodePoint& point) {
    const auto value = static_cast<UChar32>(point.value);
    return u_isUAlphabetic(value) != 0 || u_hasBinaryProperty(value, UCHAR_JOIN_CONTROL) != 0 ||
           (U_GET_GC_MASK(value) & (U_GC_M_MASK | U_GC_ND_MASK | U_GC_PC_MASK)) != 0;
}

bool known_by(char32_t code_point, int major_version) {
    UVersionInfo age;
    u_charAge(static_cast<UChar32>(code_point), age);
    return age[0] <= major_version;
}

} // namespace faultline
