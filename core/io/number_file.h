#pragma once

#include "core/io/npy.h"

namespace faultline {

struct NumberFile : NumberArray {
    std::vector<std::string> header{}; ///< The cells of the last line of words above the numbers, in lower case.
};

/// Reads a .npy file, or a text of numbers as [rows, columns]. In text, numbers are separated by white space, commas
/// or semicolons; where commas do not separate them, a decimal comma is understood. Comments from # on, and lines of
/// words above the numbers, are skipped. Throws InputError, naming the line.
[[nodiscard]] NumberFile read_numbers(const Path& path);

[[nodiscard]] std::vector<double> as_doubles(NumberArray array);

} // namespace faultline
