#pragma once

#include "core/io/table.h"

namespace faultline {

/// JSON Lines, or a JSON array of objects, as a table headed by the keys in the order in which they first appear.
/// Throws InputError.
[[nodiscard]] Table parse_json_rows(std::string_view text, const Path& path);

} // namespace faultline
