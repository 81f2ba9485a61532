#pragma once

#include "core/base/error.h"
#include "core/io/files.h"

#include <nlohmann/json.hpp>

namespace faultline {

using Json = nlohmann::json;

/// Parses a JSON object that came from `path`. Throws InputError if it is anything else, or nested over 64 deep.
[[nodiscard]] Json parse_json_object(std::string_view text, const Path& path);

[[nodiscard]] Json read_json_object(const Path& path);

/// The library's message without its leading error code.
[[nodiscard]] std::string json_problem(const Json::exception& error);

/// Runs `interpret`, and turns a missing key or a wrong type into an InputError that names the file.
template <typename Interpret>
auto interpret_json(const Path& path, const Interpret& interpret) {
    try {
        return interpret();
    } catch (const Json::exception& error) {
        throw InputError("{} is not as expected: {}.", path.string(), json_problem(error));
    }
}

/// `object[key]`, or `fallback` where that is missing or null.
template <typename T>
T value_or(const Json& object, const char* key, T fallback) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? fallback : found->get<T>();
}

} // namespace faultline
