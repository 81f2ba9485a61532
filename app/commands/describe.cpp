#include "app/cli/descriptions.h"
#include "app/commands/commands.h"
#include "core/io/text_file.h"

namespace faultline::cli {
namespace {

class Describe final : public Command {
public:
    Describe() : Command("describe", "Print the man page, or the completions for a shell") {}

    std::vector<Option> options() override {
        return {Option{"FORMAT", &format_, "What to print"}.required().one_of({"man", "bash", "zsh", "fish"}),
                {"--out", &out_, "Write to this file instead, with gzip if it ends in .gz"}};
    }

    Report run(const Context& /*context*/) override {
        const auto write = format_ == "man"    ? man_page
                           : format_ == "bash" ? bash_completion
                           : format_ == "zsh"  ? zsh_completion
                                               : fish_completion;
        const std::string text = write(all_commands());
        if (!out_.empty())
            (out_.ends_with(".gz") ? write_gzip_file : write_file)(out_, text);
        return {{{"text", text}}, out_.empty() ? text : ""};
    }

private:
    std::string format_;
    std::string out_;
};

} // namespace

std::unique_ptr<Command> describe_command() {
    return std::make_unique<Describe>();
}

} // namespace faultline::cli
