#pragma once

#include "tests/support/files.h"

class QProcess;

namespace faultline::testing {

struct ProgramResult {
    int status; ///< -1 if it was killed.
    QString output;
    QString errors;
};

/// The status of a program that was not started, since `obeys_permissions` could not be had.
inline constexpr int cannot_obey_permissions = 77;

/// The operating system's caps on the program; 0 for none.
struct Caps {
    std::size_t memory_bytes = 0;
    std::size_t processor_seconds = 0;
    std::size_t file_bytes = 0;
    bool obeys_permissions = false; ///< Even if the tests run as root.
};

/// Starts the built `faultline` in that folder.
void start_program(QProcess& process, const Path& folder, const QStringList& arguments, const Caps& caps = {});
[[nodiscard]] ProgramResult run_program(const Path& folder, const QStringList& arguments, const Caps& caps = {});

} // namespace faultline::testing
