#include "app/commands/commands.h"
#include "app/commands/data_options.h"
#include "core/attack/attack_tools.h"
#include "core/attack/english/synonym_list.h"
#include "core/attack/english/thesaurus_builder.h"
#include "core/base/error.h"
#include "core/models/encoder/encoder.h"
#include "core/models/loading/model_loader.h"

#include <fmt/format.h>

namespace faultline::cli {
namespace {

class MakeThesaurus final : public Command {
public:
    MakeThesaurus() : Command("thesaurus", "Generate the attack's thesaurus from WordNet") {}

    std::vector<Option> options() override {
        return {{"--wordnet", &folder_, "The folder of a WordNet 3 database"},
                {"--common", &is_common_, "Keep to common words in their usual senses, by MiniLM"},
                {"--list", &list_, "Take the synonyms from this list, and only the inflections from WordNet"},
                Option{"--out", &out_, "The file to write, compressed with gzip"}.required()};
    }

    Report run(const Context& context) override {
        if (is_common_ && !list_.empty())
            throw InputError("Give either --common or --list.");
        refuse_overwriting(out_, {list_});
        const WordNet net = WordNet::read(folder_);
        const auto encoder =
            is_common_ ? load_model(std::string(minilm), {Download::if_missing}, context.task) : nullptr;
        const Thesaurus thesaurus = !list_.empty() ? read_synonym_list(list_, net)
                                    : encoder      ? build_common_thesaurus(net, Encoder::of(*encoder), context.task)
                                                   : build_thesaurus(net);
        thesaurus.write(out_, net.licence);
        return {{{"file", out_}, {"lemmas", thesaurus.size()}},
                fmt::format("Wrote {} lemmas to {}\n", thesaurus.size(), out_)};
    }

private:
    std::string folder_ = "/usr/share/wordnet";
    bool is_common_ = false;
    std::string list_;
    std::string out_;
};

} // namespace

std::unique_ptr<Command> thesaurus_command() {
    return std::make_unique<MakeThesaurus>();
}

} // namespace faultline::cli
