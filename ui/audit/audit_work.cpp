#include "ui/audit/audit_work.h"

#include "core/audit/outside_model.h"
#include "core/audit/scan.h"
#include "core/base/error.h"
#include "core/io/sampling.h"

namespace faultline::ui {
namespace {

bool isOfSentence(const AuditSettings& settings) {
    return !settings.data && !settings.predictions;
}

} // namespace

void AuditWork::follow(const Session& session, const Model& model, bool forChips) {
    const AuditSettings& settings = session.audit;
    const SurveyOptions options = session.typos.surveyOptions();
    const bool onPage = session.page == Page::audit;
    const bool hasText = !trim(session.sentence).empty();
    sentence_.follow(
        keyIf(model && hasText, model, session.sentence, options), forChips || (onPage && isOfSentence(settings)),
        [](const auto& key, const Task& task, const auto& publish) {
            Throttle throttle;
            return scan_text(*std::get<0>(key), std::get<1>(key), {std::get<2>(key)}, task, [&](const Audit& partial) {
                if (throttle.isDue())
                    publish(std::make_shared<const Audit>(partial));
            });
        });

    rows_.follow(keyIf(settings.data || hasText, settings.data, settings.sample, settings.data ? "" : session.sentence),
                 onPage, [](const auto& key, const Task& /*task*/) {
                     const auto& [choice, sample, sentence] = key;
                     if (choice && choice->isLog)
                         throw InputError("{} is an attack log. Open it on the Study page.", choice->path.string());
                     if (choice)
                         return take_rows(read_texts(choice->path, choice->columns), 0, sample, 0);
                     const LabelledRow row{1, sentence, ""};
                     return LabelledData{"", {row}, false};
                 });
    outsideModel_.follow(keyIf(settings.predictions && rows(), settings.predictions.value_or(Path()), rows(),
                               options.rules, settings.data.value_or(DataChoice{}).classNames),
                         onPage, [](const auto& key, const Task& task) {
                             const auto& [path, texts, rules, names] = key;
                             Model imported = read_predictions(path, typo_variants(*texts, rules, task), names);
                             require_matching_classes(*texts, imported->info(), names);
                             return imported;
                         });
    // A long audit goes on behind the other pages.
    const Model asked = settings.predictions ? outsideModel_.value() : model;
    other_.follow(keyIf(asked && rows() && !isOfSentence(settings), asked, rows(), options, settings),
                  onPage || other_.state() == Job::State::running, [](const auto& key, const Task& task) {
                      const auto& [classifier, texts, survey, chosen] = key;
                      const ScanOptions scan{survey, chosen.predictions ? 0 : chosen.wholeWords};
                      return chosen.data ? scan_data(*classifier, *texts, chosen.data->classNames, scan, task)
                                         : scan_text(*classifier, texts->rows.front().text, scan, task);
                  });
}

void AuditWork::store(StoredResults& results) const {
    sentence_.storeIn(results.sentenceAudit);
    other_.storeIn(results.otherAudit);
}

void AuditWork::offer(const StoredResults& modelled, const StoredResults& all) {
    sentence_.substitute(modelled.sentenceAudit);
    other_.substitute(firstStop({&rows_, &outsideModel_}) ? all.otherAudit : modelled.otherAudit);
}

std::shared_ptr<const Audit> AuditWork::shown(const AuditSettings& settings) const {
    if (!isOfSentence(settings))
        return other_.value();
    return sentence_.state() == Job::State::running ? nullptr : sentence_.value();
}

Absence AuditWork::absence(const AuditSettings& settings) const {
    return (isOfSentence(settings) ? firstStop({&sentence_}) : firstStop({&rows_, &outsideModel_, &other_}))
        .value_or(Absence{});
}

} // namespace faultline::ui
