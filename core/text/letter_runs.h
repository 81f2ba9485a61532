#pragma once

#include "core/text/unicode.h"

namespace faultline {

/// The runs of letters and digits, which an apostrophe or a hyphen between two of them does not break. A trained
/// BiLSTM depends on them, so they must stay as they are. Throws InputError for invalid UTF-8.
[[nodiscard]] std::vector<Span> find_letter_runs(std::string_view text);

} // namespace faultline
