#pragma once

#include "core/base/sides.h"
#include "core/text/unicode.h"

namespace faultline {

/// Where one text's words stand for the other's. A side is empty for an insertion or a deletion.
using Edit = Sides<Span>;

/// The fewest changes of whole words and signs that turn the original into the perturbed text, in order. A word that
/// is only pulled apart, as in "g o o d", is one change. White space alone is none.
[[nodiscard]] std::vector<Edit> edits_between(const Sides<std::string>& texts);

struct Replacement {
    Span place;
    std::string text;
};

/// Whether one character put in, left out or changed, or two neighbours swapped, turn one word into the other.
[[nodiscard]] bool is_one_slip_apart(std::string_view one, std::string_view other);

/// The places do not overlap, and may come in any order.
[[nodiscard]] std::string with_replacements(std::string text, std::vector<Replacement> replacements);

/// What the edit puts in place of what on `side`, with the space that an inserted or a deleted word needs.
[[nodiscard]] Replacement replacement_on(std::size_t side, const Sides<std::string>& texts, const Edit& edit);

} // namespace faultline
