#pragma once

#include "core/base/task.h"
#include "core/io/output_checks.h"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace faultline::cli {

enum ExitStatus { done = 0, failed = 1, bad_input = 2, threshold_not_met = 3 };

/// A flag or a positional argument. They are plain data so that one file alone pays for compiling CLI11.
struct Option {
    struct Range {
        double least;
        double most;
    };
    using Target = std::variant<bool*, std::string*, std::size_t*, double*, std::optional<std::size_t>*,
                                std::optional<double>*, std::vector<std::string>*>;

    std::string name; ///< "--flag", or "NAME" for a positional argument.
    Target target;    ///< Its value beforehand is the default.
    std::string help;
    bool is_required = false;
    bool splits_at_commas = true; ///< This concerns a list, which may also be given by repeating the flag.
    std::vector<std::string> choices{};
    std::vector<std::string> removed_choices{}; ///< They are not offered, but the command answers them itself.
    std::optional<Range> range{};
    void (*check_output)(const Path&) = nullptr; ///< It is called before the work, if the option is given.

    Option(std::string option_name, Target option_target, std::string option_help)
        : name(std::move(option_name)), target(option_target), help(std::move(option_help)) {}

    [[nodiscard]] bool is_positional() const { return !name.starts_with('-'); }
    [[nodiscard]] bool is_flag() const { return std::holds_alternative<bool*>(target); }

    Option& required() {
        is_required = true;
        return *this;
    }
    Option& with_commas_kept() {
        splits_at_commas = false;
        return *this;
    }
    Option& one_of(std::vector<std::string> values) {
        choices = std::move(values);
        return *this;
    }
    Option& to_write() {
        check_output = require_writable_file;
        return *this;
    }
    Option& to_write_into() {
        check_output = require_writable_folder;
        return *this;
    }
    Option& within(double least, double most) {
        range = {least, most};
        return *this;
    }
};

/// What every subcommand is given.
struct Context {
    Task task;
    std::uint64_t seed = 0;
};

/// A result in both of its forms. Notes go to standard error either way.
struct Report {
    nlohmann::ordered_json json;
    std::string text{};
    std::vector<std::string> notes{};
    ExitStatus status = done;
    /// It runs once the result is printed, so that a figure which fails or takes long costs no numbers.
    std::function<void()> draw{};

    void add_notes(std::span<const Message> messages) {
        for (const Message& message : messages)
            notes.push_back(message.english());
    }
    void add_note(const std::optional<Message>& message) {
        if (message)
            notes.push_back(message->english());
    }
};

class Command {
public:
    Command(std::string name, std::string summary) : name_(std::move(name)), summary_(std::move(summary)) {}
    virtual ~Command() = default;

    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] const std::string& summary() const { return summary_; }

    /// The options point into the command, and are filled in before `run`.
    virtual std::vector<Option> options() = 0;
    virtual Report run(const Context& context) = 0;

private:
    std::string name_;
    std::string summary_;
};

} // namespace faultline::cli
