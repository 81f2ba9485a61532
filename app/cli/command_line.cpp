#include "app/cli/command_line.h"

#include "app/cli/common_options.h"
#include "app/cli/interruption.h"
#include "app/cli/progress_printer.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/io/numbers.h"
#include "core/text/unicode.h"

#include <CLI/CLI.hpp>

#include <iostream>
#include <mutex>
#include <set>

namespace faultline::cli {
namespace {

/// CLI11 would let "nan" through a range, wrap a negative count around, and read "010" as eight.
CLI::Validator number_check(const Option& option, bool whole) {
    const auto check = [range = option.range, whole](std::string& text) -> std::string {
        if (whole && (text.empty() || text.find_first_not_of("0123456789") != std::string::npos || text.size() > 19))
            return fmt::format("\"{}\" is not a whole number from 0 up", text);
        const std::optional<double> value = parse_number(text);
        if (!value)
            return fmt::format("\"{}\" is not a number", text);
        if (range && !(*value >= range->least && *value <= range->most))
            return fmt::format("{} is not between {} and {}", text, range->least, range->most);
        if (whole)
            text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
        return {};
    };
    return {check, ""};
}

template <typename Value>
CLI::Option* declare(CLI::App& app, const Option& option, Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        return app.add_flag(option.name, value, option.help);
    } else {
        CLI::Option* declared = app.add_option(option.name, value, option.help);
        if constexpr (std::is_same_v<Value, std::vector<std::string>>)
            return declared->delimiter(option.splits_at_commas ? ',' : '\0')->allow_extra_args(false);
        else if constexpr (std::is_same_v<Value, std::string>)
            return declared->default_str(value);
        else if constexpr (std::is_arithmetic_v<Value>)
            return declared->default_str(fmt::to_string(value))
                ->transform(number_check(option, std::is_integral_v<Value>));
        else
            return declared->transform(number_check(option, std::is_integral_v<typename Value::value_type>));
    }
}

void declare_all(CLI::App& app, const std::vector<Option>& options) {
    for (const Option& option : options) {
        CLI::Option* declared = std::visit([&](auto* value) { return declare(app, option, *value); }, option.target);
        declared->required(option.is_required);
        if (option.choices.empty())
            continue;
        const CLI::Validator listed = CLI::IsMember(option.choices);
        const auto check = [listed, removed = option.removed_choices](std::string& text) {
            return std::ranges::count(removed, text) > 0 ? "" : listed(text);
        };
        declared->check(CLI::Validator(check, listed.get_description()));
    }
}

void check_outputs(Command& command) {
    for (const Option& option : command.options())
        if (option.check_output != nullptr && !std::get<std::string*>(option.target)->empty())
            option.check_output(*std::get<std::string*>(option.target));
}

int complain(std::string_view message, int status) {
    std::cerr << "faultline: " << with_controls_shown(message) << '\n';
    return status;
}

/// Prints each note once.
class NotePrinter {
public:
    void show(const std::string& note) {
        const std::lock_guard lock(mutex_);
        if (shown_.insert(note).second)
            std::cerr << "Note: " << with_controls_shown(note) << '\n';
    }

private:
    std::mutex mutex_;
    std::set<std::string> shown_;
};

int run(Command& command, const CommonOptions& common) {
    set_thread_budget(static_cast<int>(common.threads));
    const Interruption interruption;
    try {
        check_outputs(command);
        NotePrinter notes;
        Report report;
        {
            ProgressPrinter printer;
            const Task task{interruption.token(), [&](const Progress& progress) { printer.show(progress); },
                            [&](const Message& note) { notes.show(note.english()); }};
            report = command.run({task, common.seed});
        }
        for (const std::string& note : report.notes)
            notes.show(note);
        if (common.json)
            std::cout << with_controls_shown(report.json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace))
                      << '\n';
        else
            std::cout << with_controls_shown(report.text);
        const bool is_printed = static_cast<bool>(std::cout.flush());
        if (report.draw)
            report.draw();
        return is_printed ? report.status : complain("Cannot write to standard output.", failed);
    } catch (const InputError& error) {
        return complain(error.what(), bad_input);
    } catch (const Cancelled&) {
        complain("Interrupted.", failed);
        Interruption::pass_on();
        return failed;
    } catch (const std::bad_alloc&) {
        return complain("Out of memory.", failed);
    } catch (const std::exception& error) {
        return complain(error.what(), failed);
    }
}

} // namespace

int run_command_line(int argc, char** argv, const std::vector<std::unique_ptr<Command>>& commands) {
    CLI::App app("Faultline shows where a text classifier breaks and what happens inside it.\n"
                 "With no subcommand it opens the window.",
                 "faultline");
    app.set_version_flag("--version", "Faultline " FAULTLINE_VERSION);
    app.require_subcommand(1);
    CommonOptions common;

    for (const auto& command : commands) {
        CLI::App* subcommand = app.add_subcommand(command->name(), command->summary());
        declare_all(*subcommand, command->options());
        declare_all(*subcommand, common.options());
    }
    const auto named = std::ranges::find(commands, std::string_view(argv[1]), &Command::name);
    if (named == commands.end() && argv[1][0] != '-')
        return complain(fmt::format("\"{}\" is not a subcommand. \"faultline --help\" lists them.", argv[1]),
                        bad_input);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return app.exit(error);
        return complain(fmt::format("{}\nAdd --help to see the options.", error.what()), bad_input);
    }
    return named == commands.end() ? complain("The subcommand must come first.", bad_input) : run(**named, common);
}

} // namespace faultline::cli
