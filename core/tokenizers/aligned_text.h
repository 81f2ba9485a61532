#pragma once

#include "core/text/pattern.h"

#include <span>

namespace faultline {

/// Text on its way through a tokenizer: each code point has the span of the raw text that it stands for.
using AlignedText = std::vector<CodePoint>;

/// One code point of a changed text, as `tokenizers` describes it, since that decides the offsets.
struct Change {
    char32_t value = 0;
    /// 0 if it replaces the next old code point, 1 if it is inserted, and -n if n more are removed after that one.
    int growth = 0;
};

/// An inserted code point gets the span of the old one before it.
[[nodiscard]] AlignedText changed(std::span<const CodePoint> old, std::span<const Change> changes);

/// Puts `prefix` before a text that is not empty, with the span of its first code point.
void prepend(AlignedText& text, std::string_view prefix);

/// An aligned text as UTF-8.
struct Spelling {
    explicit Spelling(std::span<const CodePoint> points);

    std::string bytes;
    std::vector<std::size_t> point_of; ///< For each byte, and then for the end.

    /// The code points that a range of bytes touches.
    [[nodiscard]] Span points_of(Span range) const { return {point_of[range.begin], point_of[range.end - 1] + 1}; }
};

/// The ranges of code points that match.
[[nodiscard]] std::vector<Span> find_matches(std::span<const CodePoint> text, const Pattern& pattern);

/// What `\w` matches in the reference's regular expressions.
[[nodiscard]] bool is_word_character(const CodePoint& point);

/// Whether Unicode had that code point in that version. The reference's tables are older than ICU's.
[[nodiscard]] bool known_by(char32_t code_point, int major_version);

} // namespace faultline
