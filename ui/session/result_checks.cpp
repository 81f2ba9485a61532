#include "ui/session/result_checks.h"

#include "core/audit/scan.h"
#include "core/io/json_file.h"
#include "core/text/words.h"
#include "core/typos/survey_comparison.h"
#include "ui/plots/attack_figures.h"

namespace faultline::ui {
namespace {

void require(bool holds, const char* key) {
    if (!holds)
        throw BadJsonValue("\"{}\" is out of range", key);
}

/// With room for the rounding of a table of predictions, or of float16.
bool isShare(double value) {
    return value >= -1e-3 && value <= 1.001;
}

void check(const Prediction& prediction, std::span<const std::string> labels) {
    require(prediction.probabilities.size() == labels.size() && std::ranges::all_of(prediction.probabilities, isShare),
            "probabilities");
    require(prediction.top < labels.size(), "top");
    for (const std::size_t label : prediction.decision)
        require(label < labels.size(), "decision");
}

void check(const TypoSurvey& survey) {
    require(std::ranges::count(find_words(survey.text), survey.word) == 1, "word");
    require(survey.watched < survey.labels.size(), "watched");
    for (const double lean : survey.leans)
        require(std::abs(lean) <= 100, "leans");
    for (const Prediction& prediction : survey.predictions)
        check(prediction, survey.labels);
}

void checkTypos(const StoredResults& results) {
    if (results.paperSurveys) {
        for (const auto& survey : *results.paperSurveys) {
            require(survey != nullptr, "paper_typos");
            check(*survey);
        }
    }
    // The page takes them all for surveys of the session's word.
    const Session& session = results.session;
    const std::vector<Span> words = find_words(session.sentence);
    const std::optional<std::size_t> word = chosenWord(session, words);
    for (const auto& survey : {results.survey, results.otherSurvey}) {
        if (!survey)
            continue;
        require(survey->text == session.sentence && word && survey->word == words[*word], "word");
        require(survey->set.rules == session.typos.rules, "rules");
        check(*survey);
    }
    if (const auto& moved = results.distances) {
        require(word && moved->distances.size() ==
                            make_typos(words[*word].of(session.sentence), session.typos.rules).typos.size(),
                "distances");
        for (const double distance : moved->distances)
            require(distance >= 0 && distance < 1e9, "distances");
    }
}

void check(const Audit& audit) {
    require(!audit.of_one_text || audit.texts.size() == 1, "texts");
    for (const TextScan& text : audit.texts) {
        check(text.original, audit.model.labels);
        const std::vector<Span> spans = find_words(text.row.text);
        for (const WordScan& word : text.words) {
            require(word.index < spans.size() && word.span == spans[word.index], "span");
            require(word.tried > 0 && word.tried <= word.typos && word.typos < 1'000'000, "tried");
            require(word.flips <= word.tried, "flips");
            for (const FoundTypo& typo : word.worst) {
                require(std::abs(typo.lean) <= 100, "lean");
                check(typo.prediction, audit.model.labels);
            }
        }
    }
}

void check(const AttackRun& run, const std::string& sentence) {
    const Attack& attack = run.attack;
    require(attack.text == sentence && attack.words == find_words(sentence), "words");
    require(attack.truth < run.model.labels.size(), "truth");
    check(attack.original, run.model.labels);
    for (const WordImportance& each : attack.importance)
        require(each.word < attack.words.size() && isShare(each.score), "importance");
    require(attack.steps.size() <= attack.importance.size(), "steps");
    for (const AttackStep& step : attack.steps) {
        require(step.word < attack.words.size(), "word");
        require(!step.taken || (*step.taken < step.candidates.size() &&
                                step.candidates[*step.taken].status == Candidate::Status::tried),
                "taken");
        for (const Candidate& candidate : step.candidates)
            if (candidate.status == Candidate::Status::tried)
                check(candidate.prediction, run.model.labels);
    }
}

void check(const AttentionPair& pair) {
    for (const std::size_t side : {original_side, perturbed_side}) {
        const AttentionSample& sample = pair.sides[side];
        require(sample.maps.size > 0 && sample.maps.layers == pair.layers() && sample.maps.heads == pair.heads(),
                "attention");
        require(std::visit(
                    [](const auto& values) {
                        return !values.empty() &&
                               std::ranges::all_of(values, [](double value) { return value >= 0 && isShare(value); });
                    },
                    sample.maps.values),
                "base64");
        for (const Token& token : sample.encoding.tokens)
            require(token.span.end <= sample.text.size(), "span");
        if (sample.prediction)
            check(*sample.prediction, pair.labels);
        require(pair.alignment.changed[side].size() == sample.maps.size, "changed");
        require(pair.alignment.groups.size() <= sample.maps.size, "groups");
        for (const TokenGroup& group : pair.alignment.groups)
            require(!group.tokens[side].empty() && std::ranges::max(group.tokens[side]) < sample.maps.size, "groups");
    }
}

} // namespace

void checkStoredResults(const StoredResults& results) {
    const std::string& sentence = results.session.sentence;
    if (results.answer)
        check(results.answer->prediction, results.answer->labels);
    checkTypos(results);
    for (const auto& audit : {results.sentenceAudit, results.otherAudit})
        if (audit)
            check(*audit);
    if (const auto& audit = results.sentenceAudit)
        require(audit->of_one_text && audit->texts.front().row.text == sentence, "sentence_audit");
    if (results.attack)
        check(*results.attack, sentence);
    if (results.pair)
        check(*results.pair);
}

} // namespace faultline::ui
