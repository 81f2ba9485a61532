#include "ui/shell/session.h"

#include "core/text/words.h"

#include <algorithm>

namespace faultline::ui {
namespace {

/// Where the word that the user picked has moved to, if it is still there.
std::optional<std::size_t> followWord(const Session& before, const std::string& sentence) {
    const std::vector<Span> oldWords = find_words(before.sentence);
    if (!before.typos.word || *before.typos.word >= oldWords.size())
        return std::nullopt;
    const std::size_t picked = *before.typos.word;
    const auto distance = [picked](std::size_t index) { return std::max(index, picked) - std::min(index, picked); };
    const std::vector<Span> words = find_words(sentence);
    std::optional<std::size_t> nearest;
    for (std::size_t index = 0; index < words.size(); ++index)
        if (words[index].of(sentence) == oldWords[picked].of(before.sentence) &&
            (!nearest || distance(index) < distance(*nearest)))
            nearest = index;
    return nearest;
}

} // namespace

void Session::inspect(PerturbedText text) {
    perturbed = std::move(text);
    pairFromAttack = false;
    attentionFiles.reset();
    page = Page::topology;
}

std::optional<std::size_t> chosenWord(const Session& session, std::span<const Span> words) {
    if (session.typos.word && *session.typos.word < words.size())
        return session.typos.word;
    constexpr std::size_t surelyRead = 30; // Words that any model's token limit lets through.
    for (const std::size_t shortest : {3U, 2U}) {
        for (std::size_t index = std::min(words.size(), surelyRead); index-- > 0;) {
            const std::size_t letters = characters(words[index].of(session.sentence)).size();
            if (letters >= shortest && letters <= max_word_letters)
                return index;
        }
    }
    return words.empty() ? std::nullopt : std::optional<std::size_t>(0);
}

bool scansWords(const Session& session, std::size_t wordCount) {
    constexpr std::size_t quickWords = 25;
    const bool isQuick =
        (session.model == builtin_bilstm || session.model == builtin_encoder) && wordCount <= quickWords;
    return session.typos.scansWords.value_or(isQuick && session.typos.showTruth);
}

void dropObsoleteChoices(const Session& before, Session& after) {
    const bool sentenceChanged = after.sentence != before.sentence;
    const bool modelChanged = after.model != before.model;
    if (sentenceChanged) {
        after.typos.word = followWord(before, after.sentence);
        if (after.perturbed && after.perturbed->isDerived && after.perturbed == before.perturbed)
            after.perturbed.reset();
    }
    if (sentenceChanged || modelChanged || after.perturbed != before.perturbed)
        after.attentionFiles.reset();

    TypoSettings& typos = after.typos;
    if (modelChanged)
        typos.rule = {};
    const bool typosChanged = sentenceChanged || typos.word != before.typos.word || typos.rules != before.typos.rules;
    const bool surveyChanged = typosChanged || modelChanged || typos.rule != before.typos.rule;
    if (typosChanged)
        typos.selected.reset();
    if (typosChanged || typos.experiment.seed != before.typos.experiment.seed)
        typos.experiment.toggled.clear();
    if (surveyChanged || typos.experiment != before.typos.experiment || typos.view != before.typos.view)
        typos.frame.reset();

    if (sentenceChanged)
        after.attack.steering = {};
    if (sentenceChanged || modelChanged || after.attack.settings != before.attack.settings)
        after.attack.steps.reset();

    TopologySettings& topology = after.topology;
    const bool sourceChanged = modelChanged || after.attentionFiles != before.attentionFiles;
    if (sourceChanged)
        topology.choice.reset();
    const bool pairChanged = sourceChanged || sentenceChanged || (surveyChanged && !after.perturbed) ||
                             after.perturbed != before.perturbed || topology.maxTokens != before.topology.maxTokens;
    // Choosing a bar also fixes the head that it belongs to.
    const bool headChanged = topology.choice != before.topology.choice && topology.bar == before.topology.bar;
    if (pairChanged || headChanged || topology.options != before.topology.options ||
        topology.withH2 != before.topology.withH2) {
        topology.bar.reset();
        topology.step.reset();
    }
    if (topology.bar != before.topology.bar)
        topology.step.reset();
}

} // namespace faultline::ui
