#pragma once

#include <stdexcept>

/// Faultline's core for other programs. Code that compiles against these headers keeps compiling with later releases.
/// Texts are UTF-8, layers and heads count from 0, and shares run from 0 to 1. Any thread may call any function.
namespace faultline::api {

/// The message is a sentence for people, and names the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A text, a file or an option cannot be used.
class InputError : public Error {
public:
    using Error::Error;
};

/// A function's stop token was asked to stop.
class Cancelled : public Error {
public:
    using Error::Error;
};

} // namespace faultline::api
