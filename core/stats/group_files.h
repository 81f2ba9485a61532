#pragma once

#include "core/io/files.h"
#include "core/stats/group_tests.h"

#include <nlohmann/json_fwd.hpp>

namespace faultline {

struct NamedGroups {
    std::vector<std::string> names; ///< In order of appearance.
    Groups values;
};

/// Reads a table with the columns `group` and `value`, of 2 to 200 groups. Throws InputError, naming the line.
[[nodiscard]] NamedGroups read_groups(const Path& path);

/// The keys `kruskal`, `anova`, `dunn` and `tukey`.
[[nodiscard]] nlohmann::ordered_json tests_to_json(const GroupTest& ranks, const GroupTest& means);

} // namespace faultline
