// Finds the typo of a word that hurts a model most, and the attention head that it changes most.

#include <faultline/topology.h>
#include <faultline/typos.h>

#include <algorithm>
#include <iostream>

namespace api = faultline::api;

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "Usage: worst_typo MODEL TEXT WORD\n";
        return 2;
    }
    try {
        const api::Model model(argv[1]);
        const std::string text = argv[2];
        const api::TypoResult typos = api::propagate_typos(model, text, argv[3]);
        std::cout << std::ranges::count(typos.vertices, true, &api::Typo::flips) << " of " << typos.vertices.size() - 1
                  << " typos flip the prediction\n";

        const api::Typo& word = typos.vertices.front();
        const api::Typo worst = std::ranges::min(typos.vertices, {}, [&](const api::Typo& typo) {
            return typo.prediction.probabilities[word.prediction.label];
        });
        const std::string misspelt = std::string(text).replace(text.find(word.word), word.word.size(), worst.word);
        std::cout << "The worst: " << misspelt << '\n';

        if (model.has_attention()) {
            const api::HeadChange head =
                std::ranges::max(api::compare(model, text, misspelt), {}, &api::HeadChange::l1);
            std::cout << "It moves head " << head.head << " of layer " << head.layer << " most\n";
        }
    } catch (const api::Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
