#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace faultline {

/// Something failed through no fault of the input: a full disk, a dropped connection.
class Error : public std::runtime_error {
public:
    template <typename... Args>
    explicit Error(fmt::format_string<Args...> format, Args&&... args)
        : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// The text, file or option that the user gave cannot be used. The message names the cause.
class InputError : public Error {
public:
    using Error::Error;
};

/// Thrown out of a long function whose task was asked to stop.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("Cancelled.") {}
};

} // namespace faultline
