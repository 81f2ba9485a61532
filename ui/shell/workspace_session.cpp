// How the workspace's session is replaced as a whole: by a file, a lesson's step, or undo.

#include "core/text/words.h"
#include "ui/attack/attack_work.h"
#include "ui/audit/audit_work.h"
#include "ui/shell/workspace.h"
#include "ui/study/study_work.h"
#include "ui/typos/typo_work.h"

namespace faultline::ui {

void Workspace::open(const StoredResults& results) {
    stored_ = results;
    study_->restart(true);
    replace(results.session);
}

void Workspace::replace(Session session) {
    history_.endStep();
    history_.record(session_, session);
    history_.endStep();
    if (model_.state() == Job::State::failed)
        model_.allowRetry();
    take(std::move(session));
}

void Workspace::undo() {
    take(history_.undo(session_));
}

void Workspace::redo() {
    take(history_.redo(session_));
}

void Workspace::take(Session session) {
    if (session.sentence != session_.sentence)
        words_ = find_words(session.sentence);
    session_ = std::move(session);
    // A study may take hours, so one that was stopped waits to be resumed.
    for (Job* job : jobs_)
        if (job->state() == Job::State::cancelled && std::ranges::count(study_->jobs(), job) == 0)
            job->allowRetry();
    refresh();
}

StoredResults Workspace::results() const {
    // What was stored for a page that has not been opened since stays in the file.
    StoredResults results = stored_.validFor(session_);
    answer_.storeIn(results.answer);
    typos_->store(results);
    audit_->store(results);
    attack_->store(results);
    study_->store(results);
    pair_.storeIn(results.pair);
    return results;
}

bool Workspace::showsStoredResults() const {
    return model_.state() == Job::State::failed && answer() != nullptr;
}

bool Workspace::usesStandIns() const {
    return std::ranges::any_of(jobs_, &Job::usesStandIn);
}

void Workspace::offerStored() {
    const StoredResults valid = stored_.validFor(session_);
    const StoredResults modelled = model_.state() == Job::State::failed ? valid : StoredResults{};
    answer_.substitute(modelled.answer);
    pair_.substitute(pair_.state() == Job::State::failed ? valid.pair : modelled.pair);
    typos_->offer(modelled, valid);
    audit_->offer(modelled, valid);
    attack_->offer(modelled, valid);
    study_->offer(valid);
}

} // namespace faultline::ui
