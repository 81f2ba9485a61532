#pragma once

#include "app/cli/command.h"

#include <span>

namespace faultline::cli {

using Commands = std::span<const std::unique_ptr<Command>>;

// The command line, described for other programs.
[[nodiscard]] std::string man_page(Commands commands);
[[nodiscard]] std::string bash_completion(Commands commands);
[[nodiscard]] std::string zsh_completion(Commands commands);
[[nodiscard]] std::string fish_completion(Commands commands);

} // namespace faultline::cli
