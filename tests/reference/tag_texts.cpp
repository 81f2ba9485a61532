// Prints, for each line of standard input, where its content words lie and their parts of speech, for check_tagger.py.

#include "core/attack/english/tagger.h"
#include "core/text/words.h"

#include <iostream>

int main() {
    using namespace faultline;
    constexpr std::array names{"noun", "verb", "adjective", "adverb", "other"};
    for (std::string line; std::getline(std::cin, line);) {
        const std::vector<Span> words = find_words(line);
        const std::vector<Tag> tags = tag_words(Thesaurus::builtin(), line);
        for (std::size_t word = 0; word < words.size(); ++word)
            if (!is_stop_word(to_lower(words[word].of(line))))
                std::cout << words[word].begin << ':' << words[word].end << ':'
                          << names.at(static_cast<std::size_t>(part_of_speech(tags[word]))) << ' ';
        std::cout << '\n';
    }
}
