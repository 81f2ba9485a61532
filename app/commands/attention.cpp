#include "app/commands/commands.h"
#include "app/commands/shared_options.h"
#include "core/io/npy.h"
#include "core/models/encoder/encoder.h"
#include "core/topology/topology_files.h"

#include <fmt/ranges.h>

namespace faultline::cli {
namespace {

class Attention final : public Command {
public:
    Attention() : Command("attention", "Write an encoder's attention for one text") {}

    std::vector<Option> options() override {
        std::vector options{Option{"TEXT", &text_, "The text"}.required(),
                            Option{"--out", &path_, "The .npy file; the tokens go beside it"}.required().to_write()};
        model_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        const auto model = model_.load(context);
        const AttentionSample sample = Encoder::of(*model).attend(text_, model_.max_tokens, context.task);
        const AttentionMaps& maps = sample.maps;
        const std::array shape{maps.layers, maps.heads, maps.size, maps.size};
        const std::vector<std::string> tokens = sample.encoding.texts();
        write_npy(path_, shape, std::get<std::vector<float>>(maps.values));
        if (std::filesystem::is_regular_file(path_))
            write_file(tokens_path(path_), fmt::format("{}\n", fmt::join(tokens, "\n")));

        Report report{{{"model", model_.name},
                       {"tokens", tokens},
                       {"ids", sample.encoding.ids()},
                       {"shape", shape},
                       {"dropped_tokens", sample.encoding.dropped}},
                      fmt::format("Wrote [{}] to {}\n{}\n", fmt::join(shape, ", "), path_, fmt::join(tokens, " "))};
        if (sample.prediction)
            describe_prediction(report.json, model->info().labels, *sample.prediction);
        note_truncation(report, "The text", sample.encoding);
        return report;
    }

private:
    std::string text_;
    std::string path_;
    ModelOptions model_ = ModelOptions::for_attention();
};

} // namespace

std::unique_ptr<Command> attention_command() {
    return std::make_unique<Attention>();
}

} // namespace faultline::cli
