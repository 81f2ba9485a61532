#pragma once

#include "core/io/labelled_data.h"
#include "core/models/classifier.h"
#include "core/typos/typo_set.h"

namespace faultline {

// For a model that Faultline cannot load: it writes the texts, the user has them classified, and it reads the answers.

/// Each text, and then each typo of each of its words in its place: all that a scan of every word asks. No text twice.
[[nodiscard]] std::vector<std::string> typo_variants(const LabelledData& data, const TypoRules& rules,
                                                     const Task& task = {});

/// With the columns `id` and `text`. Throws Error.
void write_variants(const Path& path, std::span<const std::string> variants);

/// A model that answers from a table with a row for each variant. A row is found by `id`, or else by `text`. It has
/// either a `prediction`, or a probability in a column `p_LABEL` for each label. Throws InputError, naming the line.
[[nodiscard]] std::shared_ptr<const Classifier> read_predictions(const Path& path,
                                                                 std::span<const std::string> variants);

} // namespace faultline
