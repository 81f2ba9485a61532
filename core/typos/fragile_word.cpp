#include "core/typos/fragile_word.h"

#include "core/base/random.h"
#include "core/text/words.h"

#include <algorithm>
#include <cmath>

namespace faultline {

std::optional<std::size_t> guess_most_fragile_word(const Classifier& model, const std::string& text,
                                                   const SurveyOptions& options, const Task& task) {
    constexpr std::size_t most_words = 40; // A long text would keep the user waiting.
    struct Contender {
        std::size_t word;
        TypoSet set;
        double lean = 0; ///< The sum of its typos' chances of a flip.
    };
    const std::vector<Span> words = find_words(text);
    const std::vector<bool> is_read = words_read(model.tokenize(text, options.max_tokens), words);
    std::vector<Contender> contenders;
    for (std::size_t word = 0; word < words.size() && contenders.size() < most_words; ++word)
        if (TypoSet set = typos_if_any(words[word].of(text), options.rules); is_read[word] && set.typos.size() > 1)
            contenders.push_back({word, std::move(set)});
    const FlipJudge judge(model.info(), options.rule, model.predict_one(text, {options.max_tokens}, task));
    Random random(0);
    for (std::size_t draws = 4; contenders.size() > 1; draws *= 3) {
        std::vector<std::string> texts;
        for (const Contender& each : contenders)
            for (std::size_t draw = 0; draw < draws; ++draw)
                texts.push_back(replace_span(text, words[each.word],
                                             each.set.typos[1 + random.below(each.set.typos.size() - 1)].text));
        const std::vector<Prediction> predictions =
            model.predict(texts, {options.max_tokens, Precision::screening}, task);
        for (std::size_t index = 0; index < texts.size(); ++index)
            contenders[index / draws].lean += 1 / (1 + std::exp(-3 * judge.flip_log_odds(predictions[index])));
        std::ranges::stable_sort(contenders, std::greater{}, &Contender::lean);
        contenders.erase(contenders.begin() + (std::ssize(contenders) + 2) / 3, contenders.end());
    }
    return contenders.empty() ? std::nullopt : std::optional(contenders.front().word);
}

} // namespace faultline
