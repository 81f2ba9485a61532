#include "core/audit/scan.h"
#include "core/causes/controls.h"
#include "core/causes/explanation.h"
#include "core/io/json_keys.h"
#include "core/study/settings_json.h"
#include "core/study/study_folder.h"
#include "core/typos/survey_comparison.h"
#include "core/typos/typo_kernel.h"
#include "ui/workspace/files/session_json.h"

#include <QByteArray>

#include <cstring>

namespace faultline {
namespace {

constexpr std::array<std::string_view, 7> statusNames{"tried",       "other-part-of-speech", "dissimilar",   "vetoed",
                                                      "over-budget", "not-fluent",           "other-meaning"};

std::string toBase64(std::span<const std::byte> bytes) {
    return QByteArray::fromRawData(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes))
        .toBase64()
        .toStdString();
}

QByteArray bytesUnder(const Json& json, const char* key) {
    std::string text;
    read_key(json, key, text);
    return QByteArray::fromBase64(QByteArray::fromStdString(text));
}

} // namespace

/// A file has only the English.
void to_json(Json& json, const Message& message) {
    json = message.english();
}

void from_json(const Json& json, Message& message) {
    message = Message::verbatim(json.get<std::string>());
}

void to_json(Json& json, const ModelInfo& info) {
    json = {{"name", info.name},
            {"labels", info.labels},
            {"multi_label", info.multi_label},
            {"token_limit", info.token_limit},
            {"cuts_start", info.cuts_start}};
    if (!info.use.is_plain())
        json.update({{"use", info.use}, {"regression", info.is_regression}});
}

void from_json(const Json& json, ModelInfo& info) {
    read_key(json, "name", info.name);
    read_key(json, "labels", info.labels);
    read_key(json, "multi_label", info.multi_label);
    read_key(json, "token_limit", info.token_limit);
    read_key(json, "cuts_start", info.cuts_start);
    read_key(json, "use", info.use);
    read_key(json, "regression", info.is_regression);
}

void to_json(Json& json, const TypoSurvey& survey) {
    json = {{"text", survey.text},    {"word", survey.word},           {"rules", survey.set.rules},
            {"model", survey.source}, {"labels", survey.labels},       {"watched", survey.watched},
            {"flips", survey.flips},  {"leans", survey.flip_log_odds}, {"predictions", survey.predictions},
            {"tokens", survey.tokens}};
    json["vectors"] = toBase64(std::as_bytes(std::span(survey.kernel->vectors().values)));
}

void from_json(const Json& json, TypoSurvey& survey) {
    read_key(json, "text", survey.text);
    read_key(json, "word", survey.word);
    read_key(json, "rules", survey.set.rules);
    read_key(json, "model", survey.source);
    read_key(json, "labels", survey.labels);
    read_key(json, "watched", survey.watched);
    read_key(json, "flips", survey.flips);
    read_key(json, "leans", survey.flip_log_odds);
    read_key(json, "predictions", survey.predictions);
    read_key(json, "tokens", survey.tokens);
    require_in_range(survey.word.end <= survey.text.size(), "word");
    survey.set = make_typos(survey.word.of(survey.text), survey.set.rules);
    for (const std::size_t size :
         {survey.flips.size(), survey.flip_log_odds.size(), survey.predictions.size(), survey.tokens.size()})
        require_in_range(size == survey.set.typos.size(), "flips");
    const QByteArray vectors = bytesUnder(json, "vectors");
    constexpr std::size_t widest = 1U << 16U; // A product of two such vectors still fits an int.
    const auto size = static_cast<std::size_t>(vectors.size());
    require_in_range(size % survey.flips.size() == 0 && size / survey.flips.size() <= widest, "vectors");
    survey.kernel =
        std::make_shared<const TypoKernel>(survey.set, survey.tokens, TypoVectors{{vectors.begin(), vectors.end()}});
}

void to_json(Json& json, const std::shared_ptr<const TypoSurvey>& survey) {
    json = or_null(survey);
}

void from_json(const Json& json, std::shared_ptr<const TypoSurvey>& survey) {
    read_value(json, survey);
}

void to_json(Json& json, const TypoDistances& distances) {
    json = {{"encoder", distances.encoder}, {"distances", distances.distances}, {"auc", distances.auc}};
}

void from_json(const Json& json, TypoDistances& distances) {
    read_key(json, "encoder", distances.encoder);
    read_key(json, "distances", distances.distances);
    read_key(json, "auc", distances.auc);
}

void to_json(Json& json, const Audit& audit) {
    json = {{"model", audit.model},
            {"rules", audit.options.survey.rules},
            {"flip", audit.options.survey.rule},
            {"whole_words", audit.options.whole_words},
            {"of_one_text", audit.of_one_text},
            {"texts", audit.texts},
            {"left_out_lines", audit.left_out_lines},
            {"notes", audit.notes}};
    if (audit.options.is_guided)
        json.update({{"guided", true}, {"checked_rows", audit.check.rows}, {"missed_rows", audit.check.missed}});
    if (audit.label_doubt)
        json["label_doubt"] = *audit.label_doubt;
    if (audit.options.precision != Precision::exact)
        json["precision"] = name_of(audit.options.precision, precision_names);
}

void from_json(const Json& json, Audit& audit) {
    read_key(json, "model", audit.model);
    read_key(json, "rules", audit.options.survey.rules);
    read_key(json, "flip", audit.options.survey.rule);
    read_key(json, "whole_words", audit.options.whole_words);
    read_key(json, "of_one_text", audit.of_one_text);
    read_key(json, "texts", audit.texts);
    read_key(json, "left_out_lines", audit.left_out_lines);
    read_key(json, "notes", audit.notes);
    read_key(json, "label_doubt", audit.label_doubt);
    read_key(json, "guided", audit.options.is_guided);
    read_key(json, "checked_rows", audit.check.rows);
    read_key(json, "missed_rows", audit.check.missed, 0, audit.check.rows);
    read_name(json, "precision", audit.options.precision, precision_names);
    require_in_range(!audit.texts.empty(), "texts");
}

void to_json(Json& json, const Candidate& candidate) {
    json = {{"word", candidate.word},
            {"status", name_of(candidate.status, statusNames)},
            {"similarity", candidate.similarity},
            {"prediction", candidate.prediction}};
    if (candidate.judgement)
        json["judgement"] = *candidate.judgement;
}

void from_json(const Json& json, Candidate& candidate) {
    read_key(json, "word", candidate.word);
    read_name(json, "status", candidate.status, statusNames);
    read_key(json, "similarity", candidate.similarity);
    read_key(json, "prediction", candidate.prediction);
    read_key(json, "judgement", candidate.judgement);
}

void to_json(Json& json, const AttackStep& step) {
    json = {{"word", step.word},
            {"candidates", step.candidates},
            {"taken", or_null(step.taken)},
            {"by_user", step.by_user}};
}

void from_json(const Json& json, AttackStep& step) {
    read_key(json, "word", step.word);
    read_key(json, "candidates", step.candidates);
    read_key(json, "taken", step.taken);
    read_key(json, "by_user", step.by_user);
}

void to_json(Json& json, const WordImportance& importance) {
    json = {{"word", importance.word}, {"score", importance.score}};
}

void from_json(const Json& json, WordImportance& importance) {
    read_key(json, "word", importance.word);
    read_key(json, "score", importance.score);
}

void to_json(Json& json, const AttackRun& run) {
    json = {{"text", run.attack.text},
            {"words", run.attack.words},
            {"truth", run.attack.truth},
            {"original", run.attack.original},
            {"importance", run.attack.importance},
            {"steps", run.attack.steps},
            {"queries", run.attack.queries},
            {"out_of_budget", run.attack.out_of_budget},
            {"model", run.model},
            {"synonyms", run.synonyms},
            {"constraints", run.constraints},
            {"recipe", run.recipe},
            {"mends_articles", run.attack.mends_articles},
            {"judgement", or_null(run.attack.judgement)},
            {"disguises", disguises_to_json(run.attack.disguises)}};
    json["result"] = name_of(run.attack.outcome.value_or(Outcome::failed), outcome_names);
}

void from_json(const Json& json, AttackRun& run) {
    read_name(json, "result", run.attack.outcome.emplace(Outcome::failed), outcome_names);
    read_key(json, "text", run.attack.text);
    read_key(json, "words", run.attack.words);
    read_key(json, "truth", run.attack.truth);
    read_key(json, "original", run.attack.original);
    read_key(json, "importance", run.attack.importance);
    read_key(json, "steps", run.attack.steps);
    read_key(json, "queries", run.attack.queries);
    read_key(json, "out_of_budget", run.attack.out_of_budget);
    read_key(json, "model", run.model);
    read_key(json, "synonyms", run.synonyms);
    read_key(json, "constraints", run.constraints);
    run.recipe = stored_recipe(json);
    read_key(json, "mends_articles", run.attack.mends_articles);
    read_key(json, "judgement", run.attack.judgement);
    run.attack.disguises = disguises_from_json(value_or(json, "disguises", Json()));
}

void to_json(Json& json, const Token& token) {
    json = {{"id", token.id}, {"text", token.text}, {"span", token.span}, {"special", token.special}};
}

void from_json(const Json& json, Token& token) {
    read_key(json, "id", token.id);
    read_key(json, "text", token.text);
    read_key(json, "span", token.span);
    read_key(json, "special", token.special);
}

void to_json(Json& json, const Encoding& encoding) {
    json = {{"tokens", encoding.tokens}, {"dropped", encoding.dropped}, {"cuts_start", encoding.cuts_start}};
}

void from_json(const Json& json, Encoding& encoding) {
    read_key(json, "tokens", encoding.tokens);
    read_key(json, "dropped", encoding.dropped);
    read_key(json, "cuts_start", encoding.cuts_start);
}

void to_json(Json& json, const AttentionMaps& maps) {
    json = {{"layers", maps.layers}, {"heads", maps.heads}, {"size", maps.size}};
    json["float64"] = maps.values.index() == 1;
    json["base64"] =
        std::visit([](const auto& values) { return toBase64(std::as_bytes(std::span(values))); }, maps.values);
}

void from_json(const Json& json, AttentionMaps& maps) {
    read_key(json, "layers", maps.layers, 1, 1024);
    read_key(json, "heads", maps.heads, 1, 1024);
    read_key(json, "size", maps.size, 1, max_points);
    if (value_or(json, "float64", false))
        maps.values.emplace<1>();
    const QByteArray raw = bytesUnder(json, "base64");
    const auto decode = [&](auto& values) {
        const std::size_t count = maps.layers * maps.heads * maps.size * maps.size;
        require_in_range(static_cast<std::size_t>(raw.size()) == count * sizeof(values[0]), "base64");
        values.resize(count);
        std::memcpy(values.data(), raw.constData(), count * sizeof(values[0]));
    };
    std::visit(decode, maps.values);
}

void to_json(Json& json, const AttentionSample& sample) {
    json = {{"text", sample.text},
            {"encoding", sample.encoding},
            {"attention", sample.maps},
            {"prediction", or_null(sample.prediction)},
            {"has_tokens", sample.has_tokens},
            {"padding", sample.padding}};
}

void from_json(const Json& json, AttentionSample& sample) {
    read_key(json, "text", sample.text);
    read_key(json, "encoding", sample.encoding);
    read_key(json, "attention", sample.maps);
    read_key(json, "prediction", sample.prediction);
    read_key(json, "has_tokens", sample.has_tokens);
    read_key(json, "padding", sample.padding);
    require_in_range(sample.encoding.tokens.size() == sample.maps.size, "encoding");
}

void to_json(Json& json, const TokenGroup& group) {
    json = {{"tokens", group.tokens}, {"changed", group.changed}};
}

void from_json(const Json& json, TokenGroup& group) {
    read_key(json, "tokens", group.tokens);
    read_key(json, "changed", group.changed);
}

void to_json(Json& json, const AttentionPair& pair) {
    json = {{"model", pair.source},
            {"sides", pair.sides},
            {"groups", pair.alignment.groups},
            {"changed", pair.alignment.changed},
            {"token_limit", pair.token_limit},
            {"labels", pair.labels}};
}

void from_json(const Json& json, AttentionPair& pair) {
    read_key(json, "model", pair.source);
    read_key(json, "sides", pair.sides);
    read_key(json, "groups", pair.alignment.groups);
    read_key(json, "changed", pair.alignment.changed);
    read_key(json, "token_limit", pair.token_limit);
    read_key(json, "labels", pair.labels);
}

void to_json(Json& json, const PackedStudy& study) {
    json = {{"manifest", study.manifest}, {"inputs", study.inputs}, {"rows", study.rows}};
}

void from_json(const Json& json, PackedStudy& study) {
    read_key(json, "manifest", study.manifest);
    read_key(json, "inputs", study.inputs);
    read_key(json, "rows", study.rows);
}

namespace ui {

void to_json(Json& json, const StoredAnswer& answer) {
    json = {{"prediction", answer.prediction}, {"labels", answer.labels}};
}

void from_json(const Json& json, StoredAnswer& answer) {
    read_key(json, "prediction", answer.prediction);
    read_key(json, "labels", answer.labels);
}

void to_json(Json& json, const StoredResults& results) {
    json = {{"answer", or_null(results.answer)},
            {"typos", or_null(results.survey)},
            {"other_model_typos", or_null(results.otherSurvey)},
            {"typo_distances", or_null(results.distances)},
            {"paper_typos", or_null(results.paperSurveys)},
            {"sentence_audit", or_null(results.sentenceAudit)},
            {"other_audit", or_null(results.otherAudit)},
            {"attack", or_null(results.attack)},
            {"pair", or_null(results.pair)},
            {"controls", or_null(results.controls)},
            {"causes", or_null(results.causes)},
            {"token_causes", or_null(results.tokenCauses)},
            {"study", or_null(results.study)},
            {"model_digests", results.modelDigests}};
}

void from_json(const Json& json, StoredResults& results) {
    read_key(json, "answer", results.answer);
    read_key(json, "typos", results.survey);
    read_key(json, "other_model_typos", results.otherSurvey);
    read_key(json, "typo_distances", results.distances);
    read_key(json, "paper_typos", results.paperSurveys);
    read_key(json, "sentence_audit", results.sentenceAudit);
    read_key(json, "other_audit", results.otherAudit);
    read_key(json, "attack", results.attack);
    read_key(json, "pair", results.pair);
    read_key(json, "controls", results.controls);
    read_key(json, "causes", results.causes);
    read_key(json, "token_causes", results.tokenCauses);
    read_key(json, "study", results.study);
    read_key(json, "model_digests", results.modelDigests);
}

} // namespace ui
} // namespace faultline
