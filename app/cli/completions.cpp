#include "app/cli/common_options.h"
#include "app/cli/descriptions.h"
#include "core/models/loading/model_source.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace faultline::cli {
namespace {

/// Their targets are not to be used.
std::vector<Option> options_of(Command& command) {
    static CommonOptions common;
    std::vector<Option> options = command.options();
    std::ranges::copy(common.options(), std::back_inserter(options));
    options.emplace_back("--help", &common.json, "List the options");
    return options;
}

bool names_model(const Option& option) {
    return option.name.ends_with("-model");
}

bool takes_file(const Option& option) {
    return option.choices.empty() && (std::holds_alternative<std::string*>(option.target) ||
                                      std::holds_alternative<std::vector<std::string>*>(option.target));
}

std::string words_for(const Option& option) {
    return names_model(option) ? fmt::format("{}", fmt::join(builtin_models, " "))
                               : fmt::format("{}", fmt::join(option.choices, " "));
}

/// Puts the text in single quotes, as all three shells read them, with a backslash before each of `special`.
std::string shell_word(std::string_view text, std::string_view special = "") {
    std::string result = "'";
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos)
            result += '\\';
        result += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return result + '\'';
}

} // namespace

std::string bash_completion(Commands commands) {
    std::string names;
    std::string values;
    std::string flags;
    for (const auto& command : commands) {
        names += command->name() + ' ';
        std::string own_flags;
        std::string first_words;
        for (const Option& option : options_of(*command)) {
            if (option.is_positional())
                first_words += words_for(option);
            else
                own_flags += option.name + ' ';
            if (!option.is_positional() && !option.is_flag())
                values += fmt::format("    '{} {}') words='{}'{} ;;\n", command->name(), option.name, words_for(option),
                                      takes_file(option) ? "" : "; compopt +o default 2>/dev/null");
        }
        flags += fmt::format("    '{0} '*) [[ $2 == -* ]] && words='{1}' || {{ [[ $3 != {0} ]] || words='{2}'; }} ;;\n",
                             command->name(), own_flags, first_words);
    }
    return fmt::format(R"(_faultline() {{
    local words=
    case "${{COMP_WORDS[1]}} $3" in
{}{}    esac
    ((COMP_CWORD > 1)) || words='{}--help --version'
    COMPREPLY=($(compgen -W "$words" -- "$2"))
}}
complete -o default -F _faultline faultline
)",
                       values, flags, names);
}

std::string zsh_completion(Commands commands) {
    std::string names;
    std::string cases;
    for (const auto& command : commands) {
        names += fmt::format("    {}\n", shell_word(command->name() + ':' + command->summary()));
        cases += fmt::format("{}) _arguments", command->name());
        for (const Option& option : options_of(*command)) {
            const std::string words = words_for(option);
            const std::string action = names_model(option)  ? fmt::format("{{compadd {}; _files -/}}", words)
                                       : !words.empty()     ? fmt::format("({})", words)
                                       : takes_file(option) ? "_files"
                                                            : " ";
            if (option.is_positional())
                cases += fmt::format(" \\\n    ':{}:{}'", option.name, action);
            else
                cases += fmt::format(" \\\n    '*{}['{}']{}'", option.name, shell_word(option.help, "[]"),
                                     option.is_flag() ? "" : ":value:" + action);
        }
        cases += " ;;\n";
    }
    return fmt::format(R"(#compdef faultline
local -a subcommands=(
{})
if ((CURRENT == 2)); then
    _describe subcommand subcommands
    _files -g '*.faultline'
    return 0
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)",
                       names, cases);
}

std::string fish_completion(Commands commands) {
    std::string script;
    for (const auto& command : commands) {
        script += fmt::format("complete -c faultline -n __fish_use_subcommand -a {} -d {}\n", command->name(),
                              shell_word(command->summary()));
        for (const Option& option : options_of(*command)) {
            const std::string words = words_for(option);
            if (option.is_positional() && words.empty())
                continue;
            script += fmt::format("complete -c faultline -n '__fish_seen_subcommand_from {}'", command->name());
            if (!option.is_positional())
                script += fmt::format(" -l {}{}", option.name.substr(2),
                                      option.is_flag()     ? ""
                                      : takes_file(option) ? " -r"
                                                           : " -x");
            script +=
                fmt::format("{} -d {}\n", words.empty() ? "" : " -a " + shell_word(words), shell_word(option.help));
        }
    }
    return script;
}

} // namespace faultline::cli
