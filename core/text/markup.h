#pragma once

#include "core/text/unicode.h"

namespace faultline {

/// The URLs, e-mail addresses, @mentions, HTML tags and HTML entities of a valid UTF-8 text, in order.
[[nodiscard]] std::vector<Span> find_markup(std::string_view text);

} // namespace faultline
