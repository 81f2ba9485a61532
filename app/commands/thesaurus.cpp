#include "app/commands/commands.h"
#include "app/commands/data_options.h"
#include "core/attack/english/synonym_list.h"
#include "core/attack/english/thesaurus_builder.h"
#include "core/base/error.h"

#include <fmt/format.h>

namespace faultline::cli {
namespace {

class MakeThesaurus final : public Command {
public:
    MakeThesaurus() : Command("thesaurus", "Generate the attack's thesaurus from WordNet") {}

    std::vector<Option> options() override {
        return {{"--wordnet", &folder_, "The folder of a WordNet 3 database"},
                {"--antonyms", &lists_antonyms_, "List antonyms in place of synonyms, as the judge needs them"},
                {"--list", &list_, "Take the synonyms from this list, and only the inflections from WordNet"},
                Option{"--out", &out_, "The file to write, compressed with gzip"}.required().to_write()};
    }

    Report run(const Context& /*context*/) override {
        if (lists_antonyms_ && !list_.empty())
            throw InputError("Give either --antonyms or --list.");
        refuse_overwriting(out_, {list_});
        const WordNet net = WordNet::read(folder_);
        const Thesaurus thesaurus = !list_.empty()    ? read_synonym_list(list_, net)
                                    : lists_antonyms_ ? build_antonyms(net)
                                                      : build_thesaurus(net);
        thesaurus.write(out_, net.licence);
        return {{{"file", out_}, {"lemmas", thesaurus.size()}},
                fmt::format("Wrote {} lemmas to {}\n", thesaurus.size(), out_)};
    }

private:
    std::string folder_ = "/usr/share/wordnet";
    bool lists_antonyms_ = false;
    std::string list_;
    std::string out_;
};

} // namespace

std::unique_ptr<Command> thesaurus_command() {
    return std::make_unique<MakeThesaurus>();
}

} // namespace faultline::cli
