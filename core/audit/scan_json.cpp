#include "core/audit/scan_json.h"

#include "core/io/json_keys.h"

namespace faultline {

void to_json(Json& json, const TypoRules& rules) {
    json = {{"ends_free", rules.ends_free},
            {"letters", name_of(rules.letters, typo_letters_names)},
            {"alphabet", rules.alphabet}};
}

void from_json(const Json& json, TypoRules& rules) {
    read_key(json, "ends_free", rules.ends_free);
    read_name(json, "letters", rules.letters, typo_letters_names);
    read_key(json, "alphabet", rules.alphabet);
    // Only an alphabet's typos follow this setting, and it was once left empty for the others.
    if (rules.letters != TypoLetters::alphabet && rules.alphabet.empty())
        rules.alphabet = TypoRules{}.alphabet;
}

void to_json(Json& json, const FlipRule& rule) {
    json = {{"label", rule.label}, {"threshold", rule.threshold}};
}

void from_json(const Json& json, FlipRule& rule) {
    read_key(json, "label", rule.label);
    read_key(json, "threshold", rule.threshold, 0.0001, 0.9999);
}

void to_json(Json& json, const Span& span) {
    json = {{"begin", span.begin}, {"end", span.end}};
}

void from_json(const Json& json, Span& span) {
    read_key(json, "begin", span.begin);
    read_key(json, "end", span.end, span.begin, SIZE_MAX);
}

void to_json(Json& json, const Prediction& prediction) {
    json = {{"probabilities", prediction.probabilities},
            {"decision", prediction.decision},
            {"top", prediction.top},
            {"dropped_tokens", prediction.dropped_tokens}};
    if (prediction.score)
        json.update({{"score", *prediction.score}, {"regression", prediction.is_regression}});
}

void from_json(const Json& json, Prediction& prediction) {
    read_key(json, "probabilities", prediction.probabilities);
    read_key(json, "decision", prediction.decision);
    read_key(json, "top", prediction.top);
    read_key(json, "dropped_tokens", prediction.dropped_tokens);
    read_key(json, "score", prediction.score);
    read_key(json, "regression", prediction.is_regression);
}

void to_json(Json& json, const FoundTypo& typo) {
    json = {{"text", typo.text}, {"lean", typo.flip_log_odds}, {"prediction", typo.prediction}};
}

void from_json(const Json& json, FoundTypo& typo) {
    read_key(json, "text", typo.text);
    read_key(json, "lean", typo.flip_log_odds);
    read_key(json, "prediction", typo.prediction);
}

void to_json(Json& json, const WordScan& word) {
    json = {{"index", word.index}, {"span", word.span},   {"typos", word.typos},
            {"tried", word.tried}, {"flips", word.flips}, {"worst", word.worst}};
    if (!word.asked.empty())
        json["asked"] = word.asked;
}

void from_json(const Json& json, WordScan& word) {
    read_key(json, "index", word.index);
    read_key(json, "span", word.span);
    read_key(json, "typos", word.typos);
    read_key(json, "tried", word.tried);
    read_key(json, "flips", word.flips);
    read_key(json, "worst", word.worst);
    read_key(json, "asked", word.asked);
}

void to_json(Json& json, const TextScan& text) {
    json = {{"line", text.row.line},
            {"text", text.row.text},
            {"label", text.row.label},
            {"original", text.original},
            {"already_wrong", text.already_wrong},
            {"words", text.words},
            {"truth", or_null(text.truth)}};
    if (text.searched_on)
        json["searched_on"] = *text.searched_on;
    if (text.repeats > 0)
        json["repeats"] = text.repeats;
    if (text.skipped_words > 0)
        json["skipped_words"] = text.skipped_words;
}

void from_json(const Json& json, TextScan& text) {
    read_key(json, "line", text.row.line);
    read_key(json, "text", text.row.text);
    read_key(json, "label", text.row.label);
    read_key(json, "original", text.original);
    read_key(json, "already_wrong", text.already_wrong);
    read_key(json, "words", text.words);
    read_key(json, "truth", text.truth);
    read_key(json, "searched_on", text.searched_on);
    read_key(json, "repeats", text.repeats);
    read_key(json, "skipped_words", text.skipped_words);
}

} // namespace faultline
