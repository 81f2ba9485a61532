#include "ui/study/study_work.h"

#include "core/io/digest.h"
#include "core/study/study_results.h"
#include "core/study/study_run.h"
#include "ui/common/preferences.h"

#include <mutex>

namespace faultline::ui {
namespace {

/// A study's folder is named after its settings, so the same study always resumes and no other collides with it.
StudyFolder folderFor(const std::tuple<std::variant<StudyRequest, Path>, std::shared_ptr<const PackedStudy>>& key,
                      const Task& task) {
    const auto& [source, stored] = key;
    const Path home = Path(dataHome().toStdString()) / "studies";
    const Path* path = std::get_if<Path>(&source);
    if (path != nullptr && (!stored || StudyFolder::holds_study(*path)))
        return StudyFolder::open(*path);
    if (stored)
        return StudyFolder::unpack(
            home / ("stored-" + Digest().add(stored->manifest).add(stored->rows).finish().substr(0, 16)), *stored);
    const StudyPlan plan = plan_study(std::get<StudyRequest>(source), Download::never, task);
    return StudyFolder::prepare(home / plan.manifest.fingerprint().substr(0, 16), plan);
}

} // namespace

void StudyWork::follow(const Session& session) {
    wasShown_ = wasShown_ || session.page == Page::study;
    folder_.follow(std::tuple(session.study.source, stored_), wasShown_, folderFor);
    // A folder remembers what is chosen while it is open, but not the strikes of a session that merely opens it.
    const bool wasOpen = std::exchange(followed_, folder_.value()) == folder_.value();
    const bool remembers = (wasOpen || session.study.keepsStrikes) && !isStored();
    results_.follow(
        keyIf(folder_.value() != nullptr, folder_.value(), session.study.selection, session.study.keepsStrikes), true,
        [remembers](const auto& key, const Task& task) {
            // A job that was told to stop may still hold the journal.
            static std::mutex oneAtATime;
            const std::lock_guard lock(oneAtATime);
            task.check();
            const auto& [opened, chosen, keepsStrikes] = key;
            const Selection stored = StudyFolder::open(opened->path()).manifest().selection;
            Selection selection = chosen.value_or(stored);
            if (keepsStrikes)
                selection.struck = stored.struck;
            StudyFolder folder = *opened;
            if (remembers)
                folder.select(selection);
            else
                folder.select_for_now(selection);
            run_study(folder, {}, task);
            return analyse_study(folder, task);
        });
    if (results_.value())
        finished_ = folder_.value();
}

void StudyWork::restart(bool takesStored) {
    takesStored_ = takesStored;
    folder_.forget();
}

void StudyWork::store(StoredResults& results) const {
    if (finished_ && finished_ == folder_.value())
        results.study = std::make_shared<const PackedStudy>(folder_.value()->pack());
}

Path StudyWork::folder() const {
    return folder_.value() ? folder_.value()->path() : Path();
}

Absence StudyWork::absence() const {
    Absence absence = firstStop({&folder_, &results_}).value_or(Absence{});
    if (absence.kind == Absence::Kind::cancelled)
        absence.message =
            Job::tr("Stopped. Every finished row is kept, and Resume goes on from there, also after a restart.");
    return absence;
}

const Progress* StudyWork::progress() const {
    for (const Job* job : std::initializer_list<const Job*>{&folder_, &results_})
        if (job->state() == Job::State::running)
            return &job->progress();
    return nullptr;
}

} // namespace faultline::ui
