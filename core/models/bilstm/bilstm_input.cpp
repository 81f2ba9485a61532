#include "core/models/bilstm/bilstm_input.h"

#include "core/models/bilstm/composed_text.h"
#include "core/text/letter_runs.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace faultline {
namespace {

using Word = std::vector<CodePoint>;
using Sequence = std::vector<std::int64_t>;

std::u32string spelling(const Word& word) {
    std::u32string letters;
    for (const CodePoint& point : word)
        letters += point.value;
    return letters;
}

bool is_clitic(std::u32string_view letters) {
    constexpr std::array<std::u32string_view, 7> clitics{U"n't", U"'s", U"'re", U"'ve", U"'ll", U"'d", U"'m"};
    return std::ranges::find(clitics, letters) != clitics.end();
}

/// Adds a run of letters, or of punctuation, splitting a clitic off it or joining it to its apostrophe.
void append_run(std::vector<Word>& words, Word run) {
    const std::u32string letters = spelling(run);
    if (!words.empty() && words.back().back().span.end == run.front().span.begin &&
        is_clitic(spelling(words.back()) + letters)) {
        words.back().insert(words.back().end(), run.begin(), run.end());
        return;
    }
    for (const std::size_t size : {3U, 2U}) {
        if (letters.size() > size && is_clitic(letters.substr(letters.size() - size))) {
            const auto split = run.end() - static_cast<std::ptrdiff_t>(size);
            words.emplace_back(run.begin(), split);
            words.emplace_back(split, run.end());
            return;
        }
    }
    words.push_back(std::move(run));
}

PackedSequences pack(const std::vector<Sequence>& sequences) {
    std::vector<std::size_t> order(sequences.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return sequences[index].size(); });
    PackedSequences packed;
    packed.ranks.resize(order.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank)
        packed.ranks[order[rank]] = static_cast<std::int64_t>(rank);
    for (std::size_t step = 0; step < sequences[order.front()].size(); ++step) {
        std::size_t rank = 0;
        for (; rank < order.size() && step < sequences[order[rank]].size(); ++rank)
            packed.items.push_back(sequences[order[rank]][step]);
        packed.step_sizes.push_back(static_cast<std::int64_t>(rank));
    }
    return packed;
}

std::vector<Word> treebank_words(std::string_view text) {
    const std::vector<Span> spans = find_letter_runs(text);
    auto next_span = spans.begin();
    std::vector<Word> words;
    Word run;
    const auto end_run = [&] {
        if (!run.empty())
            append_run(words, std::exchange(run, {}));
    };
    for (CodePoint point : code_points(text)) {
        const bool in_word = next_span != spans.end() && point.span.begin >= next_span->begin;
        point.value =
            point.value == U'\u2019' ? U'\'' : static_cast<char32_t>(u_tolower(static_cast<UChar32>(point.value)));
        // Outside words only a repeated mark stays together, as in "..." and "--".
        if (in_word ? point.span.begin == next_span->begin : !run.empty() && run.back().value != point.value)
            end_run();
        if (!is_space(point.value))
            run.push_back(point);
        if (in_word && point.span.end == next_span->end) {
            end_run();
            ++next_span;
        }
    }
    end_run();
    return words;
}

/// A model that was trained on decomposed text knows an accented letter only by its parts.
void append_known_form(Word& word, const CodePoint& point, std::u32string_view alphabet) {
    const auto is_known = [&](char32_t letter) { return character_id(letter, alphabet) != 0; };
    if (point.value >= 0x80 && !is_known(point.value)) {
        if (const std::u32string parts = decomposed(point.value); std::ranges::all_of(parts, is_known)) {
            for (const char32_t part : parts)
                word.push_back({part, point.span});
            return;
        }
    }
    word.push_back(point);
}

} // namespace

std::vector<Word> bilstm_words(std::string_view text, std::u32string_view alphabet) {
    const ComposedText composed(text);
    std::vector<Word> words = treebank_words(composed.text());
    for (Word& word : words) {
        Word known;
        known.reserve(word.size());
        for (const CodePoint& point : word)
            append_known_form(known, {point.value, composed.source_of(point.span)}, alphabet);
        word = std::move(known);
    }
    return words;
}

TokenId character_id(char32_t character, std::u32string_view alphabet) {
    const std::size_t place = alphabet.find(character);
    return place == std::u32string_view::npos ? 0 : static_cast<TokenId>(place + 1);
}

std::vector<TokenId> bilstm_ids(std::string_view text, std::u32string_view alphabet) {
    std::vector<TokenId> ids;
    for (const Word& word : bilstm_words(text, alphabet)) {
        for (const CodePoint& point : word)
            ids.push_back(character_id(point.value, alphabet));
        ids.push_back(end_of_word);
    }
    return ids.empty() ? std::vector{0, end_of_word} : ids;
}

std::u32string learn_alphabet(std::span<const std::string> texts, std::size_t size) {
    std::map<char32_t, std::size_t> counts;
    for (const std::string& text : texts)
        for (const Word& word : bilstm_words(text))
            for (const CodePoint& point : word)
                ++counts[point.value];
    std::u32string alphabet;
    for (const auto& [letter, count] : counts)
        alphabet += letter;
    std::ranges::stable_sort(alphabet, std::greater{}, [&](char32_t letter) { return counts[letter]; });
    return alphabet.substr(0, size);
}

BilstmBatch pack_bilstm_batch(std::span<const std::vector<TokenId>> sentences) {
    std::map<Sequence, std::int64_t> word_numbers;
    std::vector<Sequence> words;
    std::vector<Sequence> numbered(sentences.size());
    Sequence word;
    for (std::size_t index = 0; index < sentences.size(); ++index) {
        for (const TokenId id : sentences[index]) {
            if (id != end_of_word) {
                word.push_back(id);
                continue;
            }
            const auto [entry, is_new] = word_numbers.try_emplace(word, std::ssize(words));
            if (is_new)
                words.push_back(word);
            numbered[index].push_back(entry->second);
            word.clear();
        }
    }
    BilstmBatch batch{pack(words), pack(numbered)};
    for (std::int64_t& item : batch.sentences.items)
        item = batch.words.ranks[static_cast<std::size_t>(item)];
    return batch;
}

} // namespace faultline
