#pragma once

#include "core/io/json_file.h"
#include "core/study/study_request.h"
#include "core/topology/topology_json.h"

namespace faultline {

// Settings as study folders store them. Read them inside `interpret_json`.

/// The recipe that an object names. With none it is TextFooler, which once was the only one.
[[nodiscard]] std::string stored_recipe(const Json& json);

void to_json(Json& json, const AttackSettings& settings);
void from_json(const Json& json, AttackSettings& settings);
void to_json(Json& json, const ColumnChoice& columns);
void from_json(const Json& json, ColumnChoice& columns);
void to_json(Json& json, const Selection& selection);
void from_json(const Json& json, Selection& selection);
void to_json(Json& json, const StudyRequest& request);
void from_json(const Json& json, StudyRequest& request);

} // namespace faultline
