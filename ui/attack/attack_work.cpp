#include "ui/attack/attack_work.h"

#include "core/models/remembering_classifier.h"
#include "ui/shell/session.h"

namespace faultline::ui {

void AttackWork::follow(const Session& session, const std::shared_ptr<const Classifier>& model) {
    const bool onPage = session.page == Page::attack ||
                        (session.page == Page::topology && session.pairFromAttack && !session.perturbed);
    if (std::pair subject(model, session.sentence); subject != subject_) {
        subject_ = std::move(subject);
        remembering_ = model ? remembering(model) : nullptr;
    }
    tools_.follow(session.attack.settings, onPage,
                  [](const AttackSettings& settings, const Task& task) { return AttackTools::load(settings, task); });
    run_.follow(
        keyIf(model && tools_.value(), remembering_, tools_.value(), session.sentence, session.attack.steering), onPage,
        [](const auto& key, const Task& task, const auto& publish) {
            const Classifier& classifier = *std::get<0>(key);
            const AttackTools& tools = *std::get<1>(key);
            const auto described = [&](const Attack& attack) {
                return std::make_shared<const AttackRun>(
                    AttackRun{attack, classifier.info(), tools.describe_synonyms(), tools.describe_constraints()});
            };
            Throttle throttle;
            return described(text_fooler(classifier, tools, {.text = std::get<2>(key), .steering = std::get<3>(key)},
                                         task, [&](const Attack& partial) {
                                             if (throttle.isDue())
                                                 publish(described(partial));
                                         }));
        });
}

} // namespace faultline::ui
