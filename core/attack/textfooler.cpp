#include "core/attack/textfooler.h"

#include "core/attack/english/tagger.h"
#include "core/models/text_variants.h"
#include "core/text/words.h"

#include <algorithm>

namespace faultline {
namespace {

constexpr std::size_t window_words = 15;

std::string in_case_of(std::string_view word, const std::string& replacement) {
    if (replacement.empty() || word == to_lower(word))
        return replacement;
    if (characters(word).size() > 1 && word == to_upper(word))
        return to_upper(replacement);
    const Span first = characters(replacement).front();
    return replace_span(replacement, first, to_upper(first.of(replacement)));
}

bool may_swap(PartOfSpeech from, PartOfSpeech to) {
    const auto is_noun_or_verb = [](PartOfSpeech part) {
        return part == PartOfSpeech::noun || part == PartOfSpeech::verb;
    };
    return from == to || (is_noun_or_verb(from) && is_noun_or_verb(to));
}

class Search {
public:
    Search(const Classifier& model, const AttackTools& tools, const AttackTarget& target, const Task& task)
        : model_(model), tools_(tools), target_(target), task_(task), attack_{target.text, find_words(target.text)},
          text_(target.text), words_(attack_.words), tags_(tag_words(Thesaurus::builtin(), text_)),
          synonyms_(words_.size()) {}

    Attack run(const std::function<void(const Attack&)>& on_step) {
        attack_.original = model_.predict_one(text_, {target_.max_tokens}, task_);
        attack_.queries = 1;
        attack_.truth = target_.truth.value_or(attack_.original.top);
        if (attack_.is_fooled(attack_.original))
            return finish(Outcome::skipped);
        rank_words();
        for (const WordImportance& next : attack_.importance) {
            if (attack_.out_of_budget)
                break;
            if (on_step)
                on_step(attack_);
            task_.report("Trying synonyms", attack_.steps.size(), attack_.importance.size());
            attack_.steps.push_back(search_at(next.word));
            if (attack_.is_fooled(current()))
                return finish(Outcome::successful);
        }
        return finish(Outcome::failed);
    }

private:
    Attack finish(Outcome outcome) {
        attack_.outcome = outcome;
        attack_.out_of_budget = attack_.out_of_budget && outcome == Outcome::failed;
        return std::move(attack_);
    }

    [[nodiscard]] const Prediction& current() const { return attack_.prediction_after(attack_.steps.size()); }

    /// As many of the first texts as the budget allows.
    std::vector<Prediction> query(std::size_t count, const std::function<std::string(std::size_t)>& variant,
                                  const Task& task) {
        const std::size_t budget = tools_.settings.query_budget;
        if (budget > 0 && attack_.queries + count > budget) {
            count = budget - attack_.queries;
            attack_.out_of_budget = true;
        }
        attack_.queries += count;
        return predict_variants(model_, count, variant, {target_.max_tokens}, task);
    }

    /// A word with no synonyms can never change, so no query is spent on ranking it.
    void rank_words() {
        const std::vector<bool> seen = searchable_words(model_, text_, words_, target_.max_tokens);
        std::vector<std::size_t> ranked;
        for (std::size_t word = 0; word < words_.size(); ++word) {
            task_.check();
            const Span span = words_[word];
            const std::string lower = to_lower(span.of(text_));
            const bool is_markup = span.begin > 0 && text_[span.begin - 1] == '<';
            if (!seen[word] || is_markup || is_stop_word(lower))
                continue;
            const std::optional<Tag> tag = tools_.settings.part_of_speech ? std::optional(tags_[word]) : std::nullopt;
            synonyms_[word] = tools_.synonyms->synonyms(lower, tag, tools_.settings.candidates);
            std::erase_if(synonyms_[word],
                          [&](const std::string& other) { return other == lower || find_words(other).empty(); });
            if (!synonyms_[word].empty())
                ranked.push_back(word);
        }
        const auto deletion = [&](std::size_t index) { return without_word(text_, words_[ranked[index]]); };
        const std::vector<Prediction> predictions = query(ranked.size(), deletion, task_);
        for (std::size_t index = 0; index < predictions.size(); ++index)
            attack_.importance.push_back({ranked[index], attack_.score(predictions[index])});
        std::ranges::stable_sort(attack_.importance, std::greater{}, &WordImportance::score);
    }

    /// The 15 words around `word` in the current text, with `replacement` in its place, and where that ends in them.
    [[nodiscard]] std::pair<std::string, std::size_t> window(std::size_t word, std::string_view replacement) const {
        const std::size_t count = std::min(window_words, words_.size());
        const std::size_t first = std::min(word - std::min(word, window_words / 2), words_.size() - count);
        const Span whole{words_[first].begin, words_[first + count - 1].end};
        const Span inside{words_[word].begin - whole.begin, words_[word].end - whole.begin};
        return {replace_span(whole.of(text_), inside, replacement), inside.begin + replacement.size()};
    }

    [[nodiscard]] bool keeps_part_of_speech(std::size_t word, const std::string& replacement) const {
        const auto [text, end] = window(word, replacement);
        const std::size_t last = find_words(std::string_view(text).substr(0, end)).size() - 1;
        return may_swap(part_of_speech(tags_[word]), part_of_speech(tag_words(Thesaurus::builtin(), text).at(last)));
    }

    void measure_similarity(std::size_t word, const std::vector<Candidate*>& candidates) const {
        if (!tools_.similarity_encoder)
            return;
        std::vector<std::string> windows(candidates.size());
        std::ranges::transform(candidates, windows.begin(),
                               [&](const Candidate* each) { return window(word, each->word).first; });
        const std::vector<double> cosines =
            tools_.similarities(window(word, words_[word].of(text_)).first, std::move(windows), task_);
        for (std::size_t index = 0; index < candidates.size(); ++index)
            candidates[index]->similarity = cosines[index];
    }

    static std::vector<Candidate*> allowed(AttackStep& step) {
        std::vector<Candidate*> found;
        for (Candidate& candidate : step.candidates)
            if (candidate.status == Candidate::Status::tried)
                found.push_back(&candidate);
        return found;
    }

    [[nodiscard]] AttackStep constrained_candidates(std::size_t word) const {
        AttackStep step{word};
        for (const std::string& synonym : synonyms_[word]) {
            Candidate& candidate = step.candidates.emplace_back(Candidate{in_case_of(words_[word].of(text_), synonym)});
            if (target_.steering.vetoed.contains({word, candidate.word}))
                candidate.status = Candidate::Status::vetoed;
            else if (tools_.settings.part_of_speech && !keeps_part_of_speech(word, candidate.word))
                candidate.status = Candidate::Status::other_part_of_speech;
        }
        if (const std::optional<double>& threshold = tools_.settings.threshold;
            threshold && words_.size() >= window_words) {
            measure_similarity(word, allowed(step));
            for (Candidate* candidate : allowed(step))
                if (candidate->similarity < *threshold)
                    candidate->status = Candidate::Status::dissimilar;
        }
        return step;
    }

    /// Null if none does better than the current text.
    [[nodiscard]] const Candidate* best_of(AttackStep& step) const {
        const std::vector<Candidate*> tried = allowed(step);
        std::vector<Candidate*> fooling;
        std::ranges::copy_if(tried, std::back_inserter(fooling),
                             [&](const Candidate* each) { return attack_.is_fooled(each->prediction); });
        if (!fooling.empty()) {
            if (std::isnan(fooling.front()->similarity))
                measure_similarity(step.word, fooling);
            // With no encoder, the source's own order says which is the most similar.
            return tools_.similarity_encoder ? std::ranges::max(fooling, {}, &Candidate::similarity) : fooling.front();
        }
        const auto score = [&](const Candidate* each) { return attack_.score(each->prediction); };
        const auto best = std::ranges::max_element(tried, {}, score);
        return best != tried.end() && score(*best) > attack_.score(current()) ? *best : nullptr;
    }

    AttackStep search_at(std::size_t word) {
        AttackStep step = constrained_candidates(word);
        const std::vector<Candidate*> asked = allowed(step);
        const auto variant = [&](std::size_t index) { return replace_span(text_, words_[word], asked[index]->word); };
        const std::vector<Prediction> predictions = query(asked.size(), variant, task_.quiet());
        const auto wish = target_.steering.chosen.find(word);
        const Candidate* wished = nullptr;
        for (std::size_t index = 0; index < asked.size(); ++index) {
            if (index >= predictions.size()) {
                asked[index]->status = Candidate::Status::over_budget;
                continue;
            }
            asked[index]->prediction = predictions[index];
            if (wish != target_.steering.chosen.end() && wish->second == asked[index]->word)
                wished = asked[index];
        }
        const Candidate* best = best_of(step);
        step.by_user = wished != nullptr;
        if (const Candidate* taken = step.by_user ? wished : best) {
            step.taken = static_cast<std::size_t>(taken - step.candidates.data());
            substitute(word, taken->word);
        }
        return step;
    }

    void substitute(std::size_t word, const std::string& replacement) {
        const Span old = words_[word];
        text_ = replace_span(text_, old, replacement);
        words_[word].end = old.begin + replacement.size();
        for (Span& later : std::span(words_).subspan(word + 1))
            later = {later.begin + replacement.size() - old.size(), later.end + replacement.size() - old.size()};
    }

    const Classifier& model_;
    const AttackTools& tools_;
    const AttackTarget& target_;
    const Task& task_;
    Attack attack_;
    std::string text_;        // With the substitutions so far.
    std::vector<Span> words_; // The original's words, or what stands for them, in `text_`.
    std::vector<Tag> tags_;
    std::vector<std::vector<std::string>> synonyms_;
};

} // namespace

bool Attack::is_fooled(const Prediction& prediction) const {
    return std::ranges::count(prediction.decision, truth) == 0;
}

Sides<MarkedText> Attack::texts_after(std::size_t step_count) const {
    std::map<std::size_t, std::string_view> substitutions;
    for (const AttackStep& step : std::span(steps).first(step_count))
        if (step.taken)
            substitutions[step.word] = step.candidates[*step.taken].word;
    MarkedText before{text};
    MarkedText after;
    std::size_t copied = 0;
    for (const auto& [word, replacement] : substitutions) {
        before.changed.push_back(words[word]);
        after.text.append(text, copied, words[word].begin - copied).append(replacement);
        after.changed.push_back({after.text.size() - replacement.size(), after.text.size()});
        copied = words[word].end;
    }
    after.text.append(text, copied);
    return {before, after};
}

const Prediction& Attack::prediction_after(std::size_t step_count) const {
    while (step_count-- > 0)
        if (const AttackStep& step = steps[step_count]; step.taken)
            return step.candidates[*step.taken].prediction;
    return original;
}

AttackRecord Attack::record() const {
    const Prediction& last = prediction_after(steps.size());
    return {outcome.value_or(Outcome::failed),
            texts_after(steps.size()),
            {score(original), score(last)},
            {original.top, last.top},
            truth,
            queries};
}

Attack text_fooler(const Classifier& model, const AttackTools& tools, const AttackTarget& target, const Task& task,
                   const std::function<void(const Attack&)>& on_step) {
    require_text(target.text);
    return Search(model, tools, target, task).run(on_step);
}

} // namespace faultline
