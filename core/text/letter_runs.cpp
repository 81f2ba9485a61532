#include "core/text/letter_runs.h"

#include <unicode/uchar.h>

namespace faultline {
namespace {

bool is_alphanumeric(char32_t code_point) {
    return u_isalnum(static_cast<UChar32>(code_point)) != 0;
}

bool is_mark(char32_t code_point) {
    return (U_GET_GC_MASK(static_cast<UChar32>(code_point)) & U_GC_M_MASK) != 0;
}

bool is_joiner(char32_t code_point) {
    return std::u32string_view(U"'\u2019-\u2010\u00AD\u200C\u200D").find(code_point) != std::u32string_view::npos;
}

} // namespace

std::vector<Span> find_letter_runs(std::string_view text) {
    const std::vector<CodePoint> points = code_points(text);
    const auto continues_run = [&](std::size_t at) {
        const char32_t value = points[at].value;
        return is_alphanumeric(value) || is_mark(value) ||
               (is_joiner(value) && at + 1 < points.size() && is_alphanumeric(points[at + 1].value));
    };
    std::vector<Span> runs;
    for (std::size_t at = 0; at < points.size(); ++at) {
        if (!is_alphanumeric(points[at].value))
            continue;
        const std::size_t begin = points[at].span.begin;
        while (at + 1 < points.size() && continues_run(at + 1))
            ++at;
        runs.push_back({begin, points[at].span.end});
    }
    return runs;
}

} // namespace faultline
