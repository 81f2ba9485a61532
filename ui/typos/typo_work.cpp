#include "ui/typos/typo_work.h"

#include "core/models/model_loader.h"
#include "core/text/words.h"
#include "core/typos/force_layout.h"
#include "core/typos/survey_comparison.h"
#include "core/typos/typo_study.h"

namespace faultline::ui {
namespace {

constexpr auto surveyOf = [](const auto& key, const Task& task) {
    const auto& [classifier, sentence, span, options] = key;
    return survey_typos(*classifier, sentence, span, options, task);
};

bool showsStudy(const TypoSettings& settings) {
    return settings.view == TypoView::accuracy || settings.view == TypoView::tables;
}

} // namespace

std::string TypoWork::otherModelName(const Session& session) {
    if (!session.typos.otherModel.empty())
        return session.typos.otherModel;
    return std::string(session.model == builtin_bilstm ? builtin_encoder : builtin_bilstm);
}

void TypoWork::follow(const Session& session, std::optional<Span> word, const Model& model, const Model& encoder) {
    const bool onPage = session.page == Page::typos;
    const bool suppliesPair =
        session.page == Page::topology && !session.perturbed && !session.attentionFiles && !session.pairFromAttack;
    survey_.follow(keyIf(model && word, model, session.sentence, word.value_or(Span{}), session.typos.surveyOptions()),
                   onPage || suppliesPair, surveyOf);
    run_.follow(keyIf(survey() != nullptr, survey(), session.typos.experiment), onPage,
                [](const auto& key, const Task& /*task*/) { return std::make_from_tuple<TypoRun>(key); });
    followViews(session, encoder);
    followStudy(session, model);
}

void TypoWork::followViews(const Session& session, const Model& encoder) {
    const TypoSettings& settings = session.typos;
    const SurveyPointer own = survey();
    const auto shows = [&](TypoView view) { return session.page == Page::typos && settings.view == view; };
    forces_.follow(keyIf(own != nullptr, own, settings.experiment.edges),
                   session.page == Page::typos && settings.forceLayout, [](const auto& key, const Task& task) {
                       return force_layout(build_graph(std::get<0>(key)->set, std::get<1>(key)), task);
                   });
    search_.follow(keyIf(own != nullptr, own, settings.experiment.labeled_share, settings.experiment.seed),
                   shows(TypoView::search), [](const auto& key, const Task& task) {
                       const auto& [labelled, budget, seed] = key;
                       return guided_search(labelled->set, oracle_of(*labelled),
                                            {queries_for(labelled->set, budget), seed, true, labelled->tokens}, task);
                   });
    otherModel_.follow(otherModelName(session), shows(TypoView::models),
                       [](const std::string& name, const Task& task) { return load_model(name, {}, task); });
    // The other model has labels of its own, so the rule stays with the first.
    other_.follow(keyIf(own && otherModel_.value(), otherModel_.value(), session.sentence, own ? own->word : Span{},
                        SurveyOptions{0, settings.rules}),
                  shows(TypoView::models), surveyOf);
    distances_.follow(keyIf(own && encoder, own, encoder, session.topology.maxTokens, session.topology.options),
                      shows(TypoView::topology), [](const auto& key, const Task& task) {
                          const auto& [labelled, model, maxTokens, options] = key;
                          return typo_distances(*labelled, Encoder::of(*model), maxTokens, options, task);
                      });
}

void TypoWork::followStudy(const Session& session, const Model& model) {
    const TypoSettings& settings = session.typos;
    const bool wanted = session.page == Page::typos && showsStudy(settings);
    paperSurveys_.follow(
        keyIf(model != nullptr, model, settings.surveyOptions()), wanted && settings.paperSentences,
        [](const auto& key, const Task& task) {
            Surveys surveys;
            for (const TypoCase& each : paper_cases())
                surveys.push_back(std::make_shared<const TypoSurvey>(
                    survey_typos(*std::get<0>(key), each.text, find_words(each.text)[locate_word(each.text, each.word)],
                                 std::get<1>(key), task)));
            return surveys;
        });
    Surveys surveys;
    if (settings.paperSentences && paperSurveys_.value())
        surveys = *paperSurveys_.value();
    else if (!settings.paperSentences && survey())
        surveys = {survey()};
    const ExperimentOptions& chosen = settings.experiment;
    const ExperimentOptions relevant{.max_sweeps = chosen.max_sweeps,
                                     .seed = chosen.seed,
                                     .inference = chosen.inference,
                                     .soft_seeds = chosen.soft_seeds};
    study_.follow(keyIf(!surveys.empty(), surveys, relevant, settings.countsSeeds), wanted,
                  [](const auto& key, const Task& task) {
                      constexpr std::size_t draws = 50;
                      return study_typos(std::get<0>(key), {std::get<1>(key), std::get<2>(key), draws}, task);
                  });
}

void TypoWork::store(StoredResults& results) const {
    survey_.storeIn(results.survey);
    other_.storeIn(results.otherSurvey);
    distances_.storeIn(results.distances);
    paperSurveys_.storeIn(results.paperSurveys);
}

void TypoWork::offer(const StoredResults& modelled, const StoredResults& all) {
    survey_.substitute(modelled.survey);
    other_.substitute(otherModel_.state() == Job::State::failed ? all.otherSurvey : nullptr);
    distances_.substitute(modelled.distances);
    paperSurveys_.substitute(modelled.paperSurveys);
}

TypoScene TypoWork::scene(const TypoSettings& settings) const {
    return {settings,       run_.value(),       forces_.value(), search_.value(),
            other_.value(), distances_.value(), study_.value()};
}

Absence TypoWork::absence(const TypoSettings& settings) const {
    if (showsStudy(settings))
        return firstStop({settings.paperSentences ? static_cast<const Job*>(&paperSurveys_) : &survey_, &study_})
            .value_or(Absence{});
    std::optional<Absence> stop = firstStop({&survey_, &run_, &forces_});
    if (!stop && settings.view == TypoView::search)
        stop = firstStop({&search_});
    if (!stop && settings.view == TypoView::models)
        stop = firstStop({&otherModel_, &other_});
    if (!stop && settings.view == TypoView::topology)
        stop = firstStop({&distances_});
    return stop.value_or(Absence{});
}

} // namespace faultline::ui
