#include "ui/session/stored_results.h"

namespace faultline::ui {

StoredResults StoredResults::validFor(const Session& now) const {
    const auto keptIf = [](bool valid, const auto& result) { return valid ? result : nullptr; };
    const bool sameModel = now.model == session.model;
    const bool sameText = sameModel && now.sentence == session.sentence;
    const bool sameRules = now.typos.surveyOptions() == session.typos.surveyOptions();
    const bool sameTypos = sameText && sameRules && now.typos.word == session.typos.word;
    const bool sameAttack =
        sameText && now.attack.settings == session.attack.settings && now.attack.steering == session.attack.steering;
    const bool sameLimit = now.topology.maxTokens == session.topology.maxTokens;
    const bool sameSecondText = now.perturbed == session.perturbed && now.pairFromAttack == session.pairFromAttack &&
                                (now.perturbed || now.attentionFiles || (now.pairFromAttack ? sameAttack : sameTypos));
    return {now,
            keptIf(sameText, answer),
            keptIf(sameTypos, survey),
            keptIf(sameTypos && now.typos.otherModel == session.typos.otherModel, otherSurvey),
            keptIf(sameTypos && sameLimit && now.topology.options == session.topology.options, distances),
            keptIf(sameModel && sameRules, paperSurveys),
            keptIf(sameText && sameRules, sentenceAudit),
            keptIf((now.audit.data ? sameModel : sameText) && sameRules && now.audit == session.audit, otherAudit),
            keptIf(sameAttack, attack),
            keptIf(sameText && sameLimit && sameSecondText && now.attentionFiles == session.attentionFiles, pair),
            keptIf(now.study.source == session.study.source, study)};
}

} // namespace faultline::ui
