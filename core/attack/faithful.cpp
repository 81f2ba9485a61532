#include "core/attack/english/thesaurus.h"
#include "core/attack/judge.h"
#include "core/attack/meaning_rules.h"
#include "core/attack/recipe_parts.h"
#include "core/models/encoder/language_model.h"
#include "core/text/pattern.h"
#include "core/text/words.h"

#include <algorithm>

namespace faultline {
namespace {

// These were tuned on SST-2 dev.
constexpr double least_entailment = 0.9;
constexpr double most_fluency_loss = 3; // In nats, against the word that was there.
// A shorter text with a rare word in it is seldom nearly as likely as the original.
constexpr std::size_t least_words_around_a_rare_one = 12;
// The masked model must have a word among so many of its guesses. The looser the thesaurus's link, the fewer.
constexpr std::ptrdiff_t guesses_for_usual_sense = 2000;
constexpr std::ptrdiff_t guesses_for_synonym = 200;
constexpr std::ptrdiff_t guesses_for_second_hop = 40;
// For the strict recipe, a word's place among those guesses times its place among the old word's neighbours.
constexpr std::ptrdiff_t most_places_multiplied = 28;
constexpr double least_gain = 0.1; // In log odds. A smaller one is not worth a word.
constexpr std::size_t most_candidates = 15;
constexpr std::size_t most_checks = 6; // Of entailment, at one word.
constexpr std::size_t second_hops = 10;
// Each change is one more chance of a wrong sense.
constexpr std::size_t most_strict_changes = 3;
constexpr std::size_t most_loose_changes = 6;
constexpr std::size_t context_words = 25; // On each side.

enum class Strictness { strict, loose };

/// How many tokens score higher.
std::ptrdiff_t place_of(TokenId token, const std::vector<float>& scores) {
    return std::ranges::count_if(scores,
                                 [own = scores.at(static_cast<std::size_t>(token))](float each) { return each > own; });
}

/// A word's place in the text as it stands, as a masked model is shown it.
class Gap {
public:
    Gap(const AttackSearch& search, std::size_t word) : search_(search), model_(*search.tools().masked_model) {
        const std::span<const Span> words = search.words();
        const std::string_view text = search.text();
        const std::size_t begin = word > context_words ? words[word - context_words].begin : 0;
        const std::size_t end = word + context_words + 1 < words.size() ? words[word + context_words].end : text.size();
        whole_ = Span{begin, end}.of(text);
        before_ = Span{begin, words[word].begin}.of(text);
        after_ = Span{words[word].end, end}.of(text);
        if (before_.ends_with(' ')) {
            before_.pop_back();
            space_ = " ";
        }
        plain_ = model_.fill_gap(before_, after_, search.task());
        const std::optional<TokenId> own = token_of(words[word].of(text));
        least_fluent_ = std::max(own ? plain_[static_cast<std::size_t>(*own)] : rare, rare) - most_fluency_loss;
    }

    [[nodiscard]] std::optional<TokenId> token_of(std::string_view word) const {
        return model_.single_token(space_ + std::string(word));
    }
    [[nodiscard]] double likelihood(TokenId word) const { return plain_[static_cast<std::size_t>(word)]; }
    [[nodiscard]] bool is_fluent(std::optional<TokenId> word) const {
        return word && likelihood(*word) >= least_fluent_;
    }

    /// A word of several tokens counts as a rare one, so it fits only where the old word was hard to guess too.
    [[nodiscard]] bool fits(std::string_view word) const {
        const std::optional<TokenId> id = token_of(word);
        if (id)
            return is_fluent(id);
        return least_fluent_ <= rare && search_.words().size() >= least_words_around_a_rare_one &&
               agrees_with_article(word);
    }

    /// With the unchanged text before it, the model favours words that are like the one that was there.
    [[nodiscard]] std::vector<float> knowing_the_word() const {
        return model_.fill_gap(whole_ + (before_.empty() ? "\n" : "\n" + before_), after_, search_.task());
    }

private:
    /// A word of several tokens has no probability of its own, and is given this one.
    static constexpr double rare = -9;

    [[nodiscard]] bool agrees_with_article(std::string_view word) const {
        static const Pattern vowel_sound("^(?!eu|one|uni[qftv]|us[aeu]|ut[io])([aeiou]|hon[eo]|hour)");
        const std::string lead = ' ' + to_lower(before_);
        return !lead.ends_with(vowel_sound.matches(to_lower(word)).empty() ? " an" : " a");
    }

    const AttackSearch& search_;
    const LanguageModel& model_;
    std::string whole_, before_, space_, after_;
    std::vector<float> plain_;
    double least_fluent_ = 0;
};

/// The thesaurus says which words may share a sense, in the word's own inflection. Each comes with its number of
/// guesses.
std::map<std::string, std::ptrdiff_t> related_words(const std::string& word, Tag tag) {
    std::map<std::string, std::ptrdiff_t> related;
    const std::vector<std::string> direct = Thesaurus::builtin().synonyms(word, tag);
    for (const std::string& synonym : std::span(direct).first(std::min(direct.size(), second_hops))) {
        const std::vector<std::string> further = Thesaurus::builtin().synonyms(synonym, tag);
        for (const std::string& each : std::span(further).first(std::min(further.size(), second_hops)))
            related[each] = guesses_for_second_hop;
    }
    for (const std::string& synonym : direct)
        related[synonym] = guesses_for_synonym;
    for (const std::string& synonym : Thesaurus::common().synonyms(word, tag))
        related[synonym] = guesses_for_usual_sense;
    std::erase_if(related, [&](const auto& entry) {
        return entry.first == word || is_negation_or_number(entry.first) ||
               Thesaurus::common().are_antonyms(word, entry.first);
    });
    return related;
}

/// Keeps the words whose embeddings are among the nearest to the word's own, and allows the farther ones fewer guesses.
void keep_neighbours(const AttackSearch& search, std::size_t word, std::map<std::string, std::ptrdiff_t>& related) {
    const LanguageModel& model = *search.tools().masked_model;
    const std::string_view written = search.words()[word].of(search.text());
    const std::optional<TokenId> own = model.single_token(" " + std::string(written));
    const std::vector<float> likeness = own ? model.likeness_to(*own) : std::vector<float>{};
    for (auto& [other, guesses] : related) {
        const std::optional<TokenId> id = model.single_token(" " + in_case_of(written, other));
        guesses = own && id ? most_places_multiplied / std::max<std::ptrdiff_t>(1, place_of(*id, likeness)) : 0;
    }
    std::erase_if(related, [](const auto& entry) { return entry.second == 0; });
}

template <Strictness strictness>
std::vector<std::string> candidates(const AttackSearch& search, std::size_t word) {
    const std::string_view written = search.words()[word].of(search.text());
    const std::string lower = to_lower(written);
    if (is_stop_word(lower) || is_negation_or_number(lower) ||
        part_of_speech(search.tag(word)) == PartOfSpeech::other || search.tag(word) == Tag::name)
        return {};
    std::map<std::string, std::ptrdiff_t> related = related_words(lower, search.tag(word));
    if (strictness == Strictness::strict && !related.empty())
        keep_neighbours(search, word, related);
    if (related.empty())
        return {};
    const Gap gap(search, word);
    std::vector<float> informed;
    std::vector<std::pair<double, std::string>> ranked;
    for (const auto& [other, guesses] : related) {
        const std::string candidate = in_case_of(written, other);
        if (const std::optional<TokenId> id = gap.token_of(candidate); gap.is_fluent(id)) {
            if (informed.empty())
                informed = gap.knowing_the_word();
            if (const std::ptrdiff_t place = place_of(*id, informed); place < guesses)
                ranked.emplace_back(static_cast<double>(place) / static_cast<double>(guesses), candidate);
        }
    }
    std::ranges::sort(ranked);
    ranked.resize(std::min({ranked.size(), most_candidates, search.tools().settings.candidates}));
    std::vector<std::string> best(ranked.size());
    std::ranges::transform(ranked, best.begin(), [](const auto& each) { return each.second; });
    return best;
}

/// WordNet offers every sense of a word, so its synonyms need the stricter checks. A list has only the usual sense.
bool takes_wordnet_alone(const AttackSettings& settings) {
    return settings.synonyms == wide_synonyms || settings.synonyms == common_synonyms;
}

std::vector<std::string> faithful_candidates(const AttackSearch& search, std::size_t word) {
    if (takes_wordnet_alone(search.tools().settings))
        return candidates<Strictness::strict>(search, word);
    if (is_negation_or_number(to_lower(search.words()[word].of(search.text()))))
        return {};
    std::vector<std::string> listed = synonym_candidates(search, word);
    if (listed.empty())
        return {};
    const Gap gap(search, word);
    std::vector<float> informed;
    std::erase_if(listed, [&](const std::string& each) {
        const std::optional<TokenId> id = gap.token_of(each);
        if (const bool fits = gap.fits(each); !fits || !id)
            return !fits;
        if (informed.empty())
            informed = gap.knowing_the_word();
        return place_of(*id, informed) >= guesses_for_synonym;
    });
    return listed;
}

/// The candidates were fluent in the original, but words near them may have changed since.
void keep_fluent(const AttackSearch& search, AttackStep& step) {
    if (search.text() == search.attack().text)
        return;
    const Gap gap(search, step.word);
    for (Candidate* candidate : allowed_candidates(step))
        if (!gap.fits(candidate->word))
            candidate->status = Candidate::Status::not_fluent;
}

/// Entailment costs more than a query, so only the candidates that would be taken are checked, the best first.
const Candidate* best_that_keeps_the_meaning(const AttackSearch& search, AttackStep& step) {
    const Attack& attack = search.attack();
    std::vector<Candidate*> tried = allowed_candidates(step);
    std::erase_if(tried, [&](const Candidate* each) {
        return !attack.is_fooled(each->prediction) &&
               log_odds(attack.score(each->prediction)) < log_odds(attack.score(search.prediction())) + least_gain;
    });
    std::ranges::stable_sort(tried, std::greater{},
                             [&](const Candidate* each) { return attack.score(each->prediction); });
    for (Candidate* each : std::span(tried).first(std::min(tried.size(), most_checks))) {
        const Sides<std::string> texts{attack.text, replace_span(search.text(), search.words()[step.word], each->word)};
        each->similarity = search.tools().entailment->meaning(texts, search.task(), least_entailment);
        if (each->similarity >= least_entailment && !breaks_a_rule(texts))
            return each;
        each->status = Candidate::Status::other_meaning;
    }
    return nullptr;
}

template <std::size_t most_changes>
Outcome search_words(AttackSearch& search) {
    // A long text may have as large a share of its words changed as a sentence.
    const std::size_t limit = std::max(most_changes, most_changes * search.words().size() / 36);
    std::size_t changes = 0;
    for (const WordImportance& next : search.attack().importance) {
        if (search.attack().out_of_budget || changes == limit)
            break;
        search.take_step(next.word, best_that_keeps_the_meaning);
        changes += search.attack().steps.back().taken ? 1 : 0;
        if (search.attack().is_fooled(search.prediction()))
            return Outcome::successful;
    }
    return Outcome::failed;
}

} // namespace

/// It succeeds far more often than the faithful recipe, but many of its words are in the wrong sense.
AttackRecipe fluent_recipe() {
    return {.name = "fluent",
            .title = "Fluent",
            .candidates = candidates<Strictness::loose>,
            .rank = rank_by_deletion,
            .constraints = {keep_fluent},
            .search = search_words<most_loose_changes>,
            .describe_constraints =
                [](const AttackSettings& settings) {
                    return std::vector{Message("fluent"), Message("entailment both ways under {}", settings.nli_model)};
                },
            .describe_candidates =
                [](const AttackTools& tools) { return Message("WordNet 3.0 and {}", tools.settings.masked_model); },
            .takes_helpers = true};
}

AttackRecipe faithful_recipe() {
    AttackRecipe recipe = fluent_recipe();
    recipe.name = "faithful";
    recipe.title = "Faithful";
    recipe.candidates = faithful_candidates;
    recipe.takes_list = true;
    recipe.describe_candidates = [](const AttackTools& tools) {
        return takes_wordnet_alone(tools.settings)
                   ? fluent_recipe().describe_candidates(tools)
                   : Message("{} and {}", tools.synonyms->description(), tools.settings.masked_model);
    };
    recipe.search = search_words<most_strict_changes>;
    recipe.describe_constraints = [](const AttackSettings& settings) {
        if (!takes_wordnet_alone(settings))
            return fluent_recipe().describe_constraints(settings);
        return std::vector{Message("a near neighbour of the word"), Message("fluent"),
                           Message("entailment both ways under {}", settings.nli_model)};
    };
    return recipe;
}

} // namespace faultline
