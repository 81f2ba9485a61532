#include "core/attack/english/thesaurus_builder.h"

#include "core/attack/english/inflection.h"
#include "core/attack/english/tagger.h"
#include "core/attack/english/tone.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace faultline {
namespace {

constexpr std::size_t most_synonyms = 50;
constexpr double least_closeness = 0.008;

using Weighted = std::map<std::size_t, double>;

void raise(Weighted& weights, std::size_t key, double weight) {
    weights[key] = std::max(weights[key], weight);
}

bool is_plain_word(std::string_view word) {
    return word.size() >= 3 &&
           std::ranges::all_of(word, [](char letter) { return (letter >= 'a' && letter <= 'z') || letter == '-'; });
}

/// WordNet marks only some of these, and the attack may run in front of a class.
bool is_profane(std::string_view word) {
    const std::array parts{"shit",  "fuck", "cunt", "bitch",    "crappy",  "nigg",  "piss",
                           "whore", "slut", "fagg", "retarded", "bastard", "goddam"};
    return std::ranges::any_of(parts, [&](const char* part) { return word.find(part) != std::string_view::npos; });
}

class Builder {
public:
    explicit Builder(const WordNet& net) : net_(net), synset_counts_(net.synsets.size()) {
        for (const auto& [key, senses] : net.senses)
            add_lemma(key, senses);
        for (std::size_t synset = 0; synset < net.synsets.size(); ++synset)
            for (const std::size_t adjective : targets(synset, "\\"))
                if (net.synsets[synset].part == PartOfSpeech::adverb)
                    adverbs_of_[adjective].push_back(synset);
    }

    Builder& find_synonyms() {
        std::vector<std::set<std::size_t>> opposites(lemmas_.size());
        Neighbourhoods neighbours(lemmas_.size());
        for (std::size_t lemma = 0; lemma < lemmas_.size(); ++lemma) {
            opposites[lemma] = opposites_of(lemma);
            neighbours[lemma] = neighbours_of(lemma);
            neighbours[lemma].erase(lemma);
        }
        const std::vector<double> tones = spread_tones(lemmas_, neighbours);
        for (std::size_t lemma = 0; lemma < lemmas_.size(); ++lemma) {
            std::vector<std::pair<double, std::uint32_t>> ranked;
            for (const auto& [other, closeness] : neighbours[lemma])
                if (closeness >= least_closeness && !tones_clash(tones[lemma], tones[other]) &&
                    !opposites[lemma].contains(other) && !opposites[other].contains(lemma))
                    ranked.emplace_back(-closeness, other);
            std::ranges::sort(ranked);
            for (std::size_t rank = 0; rank < std::min(ranked.size(), most_synonyms); ++rank)
                lemmas_[lemma].synonyms.push_back(ranked[rank].second);
        }
        return *this;
    }

    Builder& find_antonyms() {
        for (std::size_t lemma = 0; lemma < lemmas_.size(); ++lemma) {
            list_antonyms(lemma);
            drop_made_up_forms(net_, lemmas_[lemma].part, lemmas_[lemma].forms);
        }
        return *this;
    }

    Thesaurus take() {
        Thesaurus thesaurus(std::move(lemmas_));
        thesaurus.transitions = learn_transitions(thesaurus, net_.examples);
        return thesaurus;
    }

private:
    void list_antonyms(std::size_t lemma) {
        std::set<std::size_t> found;
        for (const auto& [sense, share] : senses_[lemma])
            for (const std::size_t synset : targets(sense, "!"))
                std::ranges::copy(members(synset), std::inserter(found, found.end()));
        lemmas_[lemma].antonyms.assign(found.begin(), found.end());
    }

    void add_lemma(const WordNet::Key& key, const std::vector<WordNet::Sense>& senses) {
        const std::string& word = key.second;
        const bool is_inflected = key.first != PartOfSpeech::adverb &&
                                  (word == "better" || word == "best" || word == "worse" || word == "worst");
        if (!(is_plain_word(word) || key == WordNet::Key(PartOfSpeech::verb, "go")) || is_inflected)
            return;
        Weighted shares;
        std::size_t frequency = 0;
        double total = 0;
        for (std::size_t rank = 0; rank < senses.size(); ++rank) {
            const WordNet::Sense& sense = senses[rank];
            // The root keeps a sense that the tagged texts happen to lack from vanishing.
            const double weight = std::sqrt(static_cast<double>(sense.count)) + 1 / static_cast<double>(rank + 1);
            total += weight;
            if (std::ranges::count(net_.synsets[sense.synset].words, word) == 0)
                continue; // It is a name in this sense.
            frequency += sense.count;
            synset_counts_[sense.synset] += sense.count;
            shares[sense.synset] = weight;
        }
        if (shares.empty())
            return;
        for (auto& [synset, share] : shares)
            share /= total;
        numbers_[key] = lemmas_.size();
        lemmas_.push_back({key.first, frequency, inflect(net_, key.first, word)});
        is_offered_.push_back(!is_stop_word(word) && !is_profane(word) &&
                              std::ranges::none_of(shares, [&](const auto& sense) {
                                  return sense.second > 0.2 && is_offensive(sense.first);
                              }));
        // A word that no gloss uses is one that few readers know.
        const double known =
            std::min(1.0, 0.25 + 0.2 * std::log2(1.0 + static_cast<double>(frequency + net_.uses_of(word))));
        familiarity_.push_back(known * std::sqrt(share_as_part(key)));
        senses_.push_back(std::move(shares));
    }

    /// How often the word is this part of speech: "rubber" is seldom an adjective.
    [[nodiscard]] double share_as_part(const WordNet::Key& key) const {
        double own = 0;
        double all = 0;
        for (const PartOfSpeech part :
             {PartOfSpeech::noun, PartOfSpeech::verb, PartOfSpeech::adjective, PartOfSpeech::adverb}) {
            const auto found = net_.senses.find({part, key.second});
            for (const WordNet::Sense& sense :
                 found == net_.senses.end() ? std::span<const WordNet::Sense>{} : found->second) {
                all += static_cast<double>(sense.count) + 0.5;
                own += part == key.first ? static_cast<double>(sense.count) + 0.5 : 0;
            }
        }
        return own / all;
    }

    /// A meaning that is seldom used and has few words is a narrow one, as "corky" is a narrow way to be bad.
    [[nodiscard]] double breadth(std::size_t synset) const {
        const std::size_t size = synset_counts_[synset] + net_.synsets[synset].words.size();
        return std::min(1.0, 0.1 + 0.2 * std::log2(static_cast<double>(size)));
    }

    [[nodiscard]] std::vector<std::size_t> targets(std::size_t synset, std::string_view symbol) const {
        std::vector<std::size_t> found;
        for (const WordNet::Pointer& pointer : net_.synsets[synset].pointers)
            if (pointer.symbol == symbol)
                found.push_back(pointer.synset);
        return found;
    }

    [[nodiscard]] bool is_offensive(std::size_t synset) const {
        for (const std::size_t usage : targets(synset, ";u"))
            for (const std::string& name : net_.synsets[usage].words)
                if (name == "obscenity" || name == "ethnic_slur" || name == "disparagement")
                    return true;
        const std::array marks{"offensive term", "offensive name", "offensive slang", "derogatory",
                               "obscene term",   "vulgar slang",   "slang for",       "slang term"};
        return std::ranges::any_of(
            marks, [&](const char* mark) { return net_.synsets[synset].gloss.find(mark) != std::string::npos; });
    }

    /// The synset itself and those near it, each with how much of the meaning it keeps.
    [[nodiscard]] Weighted related(std::size_t synset) const {
        Weighted weights{{synset, 1}};
        const auto add = [&](std::size_t from, std::string_view symbol, double weight) {
            for (const std::size_t to : targets(from, symbol))
                if (net_.synsets[to].part == net_.synsets[synset].part)
                    raise(weights, to, weight * breadth(to));
        };
        add(synset, "&", net_.synsets[synset].is_satellite ? 0.6 : 0.45); // Similar adjectives.
        add(synset, "^", 0.3);                                            // See also.
        add(synset, "$", 0.5);                                            // Verbs of one group.
        add(synset, "@", 0.25);                                           // More general.
        add(synset, "~", 0.4 / std::sqrt(4.0 + static_cast<double>(targets(synset, "~").size()))); // More specific.
        if (net_.synsets[synset].is_satellite)
            for (const std::size_t head : targets(synset, "&"))
                add(head, "&", 0.6 / std::sqrt(4.0 + static_cast<double>(targets(head, "&").size())));
        if (net_.synsets[synset].part == PartOfSpeech::adverb)
            for (const std::size_t adjective : adjectives_of(synset))
                for (const auto& [similar, weight] : related(adjective))
                    for (const std::size_t adverb : adverbs_of(similar))
                        raise(weights, adverb, 0.8 * weight);
        return weights;
    }

    [[nodiscard]] std::vector<std::size_t> adjectives_of(std::size_t adverb) const {
        std::vector<std::size_t> found = targets(adverb, "\\");
        std::erase_if(found, [&](std::size_t synset) { return net_.synsets[synset].part != PartOfSpeech::adjective; });
        return found;
    }

    [[nodiscard]] std::vector<std::size_t> adverbs_of(std::size_t adjective) const {
        const auto found = adverbs_of_.find(adjective);
        return found == adverbs_of_.end() ? std::vector<std::size_t>{} : found->second;
    }

    [[nodiscard]] std::vector<std::size_t> members(std::size_t synset) const {
        std::vector<std::size_t> found;
        for (const std::string& word : net_.synsets[synset].words)
            if (const auto lemma = numbers_.find({net_.synsets[synset].part, word}); lemma != numbers_.end())
                found.push_back(lemma->second);
        return found;
    }

    /// Closeness is how likely the word means a sense, times how near another sense is, times how likely a reader
    /// takes the other word in that one.
    [[nodiscard]] Weighted neighbours_of(std::size_t lemma) const {
        Weighted closeness;
        for (const auto& [sense, share] : senses_[lemma])
            for (const auto& [synset, nearness] : related(sense))
                for (const std::size_t other : members(synset))
                    if (is_offered_[other] && senses_[other].contains(synset) && !is_offensive(synset))
                        closeness[other] +=
                            share * nearness * std::sqrt(senses_[other].at(synset)) * familiarity_[other];
        return closeness;
    }

    /// The antonyms of a synset, and for adjectives and their adverbs the whole cluster around each.
    [[nodiscard]] std::vector<std::size_t> opposite_synsets(std::size_t synset) const {
        std::vector<std::size_t> found;
        for (const std::size_t head : net_.synsets[synset].is_satellite ? targets(synset, "&") : std::vector{synset}) {
            for (const std::size_t antonym : targets(head, "!")) {
                found.push_back(antonym);
                std::ranges::copy(targets(antonym, "&"), std::back_inserter(found));
            }
        }
        if (net_.synsets[synset].part == PartOfSpeech::adverb)
            for (const std::size_t adjective : adjectives_of(synset))
                for (const std::size_t opposite : opposite_synsets(adjective))
                    std::ranges::copy(adverbs_of(opposite), std::back_inserter(found));
        return found;
    }

    [[nodiscard]] std::set<std::size_t> opposites_of(std::size_t lemma) const {
        std::set<std::size_t> opposites;
        for (const auto& [sense, share] : senses_[lemma])
            for (const std::size_t synset : opposite_synsets(sense))
                std::ranges::copy(members(synset), std::inserter(opposites, opposites.end()));
        return opposites;
    }

    const WordNet& net_;
    std::vector<std::size_t> synset_counts_;
    std::map<WordNet::Key, std::size_t> numbers_;
    std::map<std::size_t, std::vector<std::size_t>> adverbs_of_;
    std::vector<Lemma> lemmas_;
    // These have an entry for each lemma.
    std::vector<Weighted> senses_;
    std::vector<double> familiarity_;
    std::vector<bool> is_offered_;
};

} // namespace

Thesaurus build_thesaurus(const WordNet& net) {
    return Builder(net).find_synonyms().take();
}

Thesaurus build_antonyms(const WordNet& net) {
    return Builder(net).find_antonyms().take();
}

} // namespace faultline
