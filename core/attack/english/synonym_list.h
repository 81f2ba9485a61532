#pragma once

#include "core/attack/english/thesaurus.h"
#include "core/attack/english/wordnet.h"

namespace faultline {

/// A thesaurus of just the words in a list, inflected as WordNet has them. A line such as "[adjective]" names the part
/// of speech of those below it, and each of those is like "boring: dull tedious". A line that starts with # is a
/// comment. Throws InputError, naming the line.
[[nodiscard]] Thesaurus read_synonym_list(const Path& path, const WordNet& net);

} // namespace faultline
