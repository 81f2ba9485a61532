#pragma once

#include "core/text/edits.h"

#include <optional>

namespace faultline {

/// Whether the word is "a" or "an", in any letter case.
[[nodiscard]] bool is_indefinite_article(std::string_view word);

/// What the "a" or "an" right before `word` must become once `replacement` stands there. It is empty if there is no
/// such article, or if it already fits.
[[nodiscard]] std::optional<Replacement> article_for(std::string_view text, Span word, std::string_view replacement);

} // namespace faultline
