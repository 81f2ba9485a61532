#pragma once

#include "ui/plots/attack_figures.h"
#include "ui/session/stored_results.h"
#include "ui/shell/absence.h"
#include "ui/shell/jobs.h"

namespace faultline::ui {

/// The jobs behind the Attack page.
class AttackWork {
public:
    /// `model` is null unless it can classify the session's sentence.
    void follow(const Session& session, const std::shared_ptr<const Classifier>& model);
    [[nodiscard]] std::vector<Job*> jobs() { return {&tools_, &run_}; }

    void store(StoredResults& results) const { run_.storeIn(results.attack); }
    /// `modelled` is empty unless the session's model is missing.
    void offer(const StoredResults& modelled, const StoredResults& all) {
        run_.substitute(tools_.state() == Job::State::failed ? all.attack : modelled.attack);
    }

    /// Unfinished while the search runs.
    [[nodiscard]] std::shared_ptr<const AttackRun> run() const { return run_.value(); }
    [[nodiscard]] Absence absence() const { return firstStop({&tools_, &run_}).value_or(Absence{}); }

private:
    using Model = std::shared_ptr<const Classifier>;

    std::pair<Model, std::string> subject_;
    Model remembering_; // Of the subject, so that a veto costs only the queries that are new.
    Computed<AttackSettings, AttackTools> tools_;
    Computed<std::tuple<Model, std::shared_ptr<const AttackTools>, std::string, Steering>, AttackRun> run_;
};

} // namespace faultline::ui
