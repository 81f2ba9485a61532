#pragma once

namespace faultline::cli {

/// Parses the arguments, runs the subcommand and prints its report. Returns the exit status.
int run_command_line(int argc, char** argv);

} // namespace faultline::cli
