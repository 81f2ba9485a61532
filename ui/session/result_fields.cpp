#include "core/audit/scan.h"
#include "core/study/study_folder.h"
#include "core/typos/survey_comparison.h"
#include "ui/plots/attack_figures.h"
#include "ui/session/json_fields.h"
#include "ui/session/stored_results.h"

#include <cstring>

namespace faultline::ui {

void fields(JsonFields& field, TypoRules& rules);
void fields(JsonFields& field, FlipRule& rule);

void fields(JsonFields& field, Span& span) {
    field("begin", span.begin);
    field("end", span.end, span.begin, SIZE_MAX);
}

void fields(JsonFields& field, Prediction& prediction) {
    field("probabilities", prediction.probabilities);
    field("decision", prediction.decision);
    field("top", prediction.top);
    field("dropped_tokens", prediction.dropped_tokens);
}

void fields(JsonFields& field, ModelInfo& info) {
    field("name", info.name);
    field("labels", info.labels);
    field("multi_label", info.multi_label);
}

void fields(JsonFields& field, StoredAnswer& answer) {
    field("prediction", answer.prediction);
    field("labels", answer.labels);
}

void fields(JsonFields& field, TypoSurvey& survey) {
    field("text", survey.text);
    field("word", survey.word);
    field("rules", survey.set.rules);
    field("model", survey.source);
    field("labels", survey.labels);
    field("watched", survey.watched);
    field("flips", survey.flips);
    field("leans", survey.leans);
    field("predictions", survey.predictions);
    field("tokens", survey.tokens);
    field.require(survey.word.end <= survey.text.size(), "word");
    if (field.isReading())
        survey.set = make_typos(survey.word.of(survey.text), survey.set.rules);
    for (const std::size_t size :
         {survey.flips.size(), survey.leans.size(), survey.predictions.size(), survey.tokens.size()})
        field.require(size == survey.set.typos.size(), "flips");
}

void fields(JsonFields& field, TypoDistances& distances) {
    field("encoder", distances.encoder);
    field("distances", distances.distances);
    field("auc", distances.auc);
}

void fields(JsonFields& field, FoundTypo& typo) {
    field("text", typo.text);
    field("lean", typo.lean);
    field("prediction", typo.prediction);
}

void fields(JsonFields& field, WordScan& word) {
    field("index", word.index);
    field("span", word.span);
    field("typos", word.typos);
    field("tried", word.tried);
    field("flips", word.flips);
    field("worst", word.worst);
}

void fields(JsonFields& field, TextScan& text) {
    field("line", text.row.line);
    field("text", text.row.text);
    field("label", text.row.label);
    field("original", text.original);
    field("already_wrong", text.already_wrong);
    field("words", text.words);
}

void fields(JsonFields& field, Audit& audit) {
    field("model", audit.model);
    field("rules", audit.options.survey.rules);
    field("flip", audit.options.survey.rule);
    field("whole_words", audit.options.whole_words);
    field("of_one_text", audit.of_one_text);
    field("texts", audit.texts);
}

void fields(JsonFields& field, Candidate& candidate) {
    static constexpr std::array<std::string_view, 5> statuses{"tried", "other-part-of-speech", "dissimilar", "vetoed",
                                                              "over-budget"};
    field("word", candidate.word);
    field("status", candidate.status, statuses);
    field("similarity", candidate.similarity);
    field("prediction", candidate.prediction);
}

void fields(JsonFields& field, AttackStep& step) {
    field("word", step.word);
    field("candidates", step.candidates);
    field("taken", step.taken);
    field("by_user", step.by_user);
}

void fields(JsonFields& field, WordImportance& importance) {
    field("word", importance.word);
    field("score", importance.score);
}

void fields(JsonFields& field, AttackRun& run) {
    Attack& attack = run.attack;
    Outcome outcome = attack.outcome.value_or(Outcome::failed);
    field("result", outcome, outcome_names);
    if (field.isReading())
        attack.outcome = outcome;
    field("text", attack.text);
    field("words", attack.words);
    field("truth", attack.truth);
    field("original", attack.original);
    field("importance", attack.importance);
    field("steps", attack.steps);
    field("queries", attack.queries);
    field("out_of_budget", attack.out_of_budget);
    field("model", run.model);
    field("synonyms", run.synonyms);
    field("constraints", run.constraints);
}

void fields(JsonFields& field, Token& token) {
    field("id", token.id);
    field("text", token.text);
    field("span", token.span);
    field("special", token.special);
}

void fields(JsonFields& field, Encoding& encoding) {
    field("tokens", encoding.tokens);
    field("dropped", encoding.dropped);
}

void fields(JsonFields& field, AttentionMaps& maps) {
    field("layers", maps.layers, 1, 1024);
    field("heads", maps.heads, 1, 1024);
    field("size", maps.size, 1, max_points);
    bool isDouble = maps.values.index() == 1;
    field("float64", isDouble);
    if (field.isReading() && isDouble)
        maps.values.emplace<1>();
    const auto convert = [&](auto& values) {
        const std::size_t bytes = maps.layers * maps.heads * maps.size * maps.size * sizeof(values[0]);
        std::string text;
        if (!field.isReading())
            text = QByteArray::fromRawData(reinterpret_cast<const char*>(values.data()), static_cast<qsizetype>(bytes))
                       .toBase64()
                       .toStdString();
        field("base64", text);
        if (!field.isReading())
            return;
        const QByteArray raw = QByteArray::fromBase64(QByteArray::fromStdString(text));
        field.require(static_cast<std::size_t>(raw.size()) == bytes, "base64");
        values.resize(bytes / sizeof(values[0]));
        std::memcpy(values.data(), raw.constData(), bytes);
    };
    std::visit(convert, maps.values);
}

void fields(JsonFields& field, AttentionSample& sample) {
    field("text", sample.text);
    field("encoding", sample.encoding);
    field("attention", sample.maps);
    field("prediction", sample.prediction);
    field("has_tokens", sample.has_tokens);
    field.require(sample.encoding.tokens.size() == sample.maps.size, "encoding");
}

void fields(JsonFields& field, TokenGroup& group) {
    field("tokens", group.tokens);
    field("changed", group.changed);
}

void fields(JsonFields& field, AttentionPair& pair) {
    field("model", pair.source);
    field("sides", pair.sides);
    field("groups", pair.alignment.groups);
    field("changed", pair.alignment.changed);
    field("token_limit", pair.token_limit);
    field("labels", pair.labels);
}

void fields(JsonFields& field, PackedStudy& study) {
    field("manifest", study.manifest);
    field("inputs", study.inputs);
    field("rows", study.rows);
}

void fields(JsonFields& field, StoredResults& results) {
    field("answer", results.answer);
    field("typos", results.survey);
    field("other_model_typos", results.otherSurvey);
    field("typo_distances", results.distances);
    field("paper_typos", results.paperSurveys);
    field("sentence_audit", results.sentenceAudit);
    field("other_audit", results.otherAudit);
    field("attack", results.attack);
    field("pair", results.pair);
    field("study", results.study);
}

} // namespace faultline::ui
