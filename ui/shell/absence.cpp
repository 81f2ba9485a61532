#include "ui/shell/absence.h"

#include "ui/plots/figure_view.h"
#include "ui/shell/jobs.h"

namespace faultline::ui {

std::optional<Absence> firstStop(std::initializer_list<const Job*> jobs) {
    for (const Job* job : jobs) {
        if (job->state() == Job::State::failed)
            return Absence{Absence::Kind::failed, job->error()};
        if (job->state() == Job::State::cancelled)
            return Absence{Absence::Kind::cancelled, Job::tr("Cancelled. Resume below, or change something.")};
    }
    return std::nullopt;
}

void showAbsence(FigureView& view, const Absence& absence) {
    if (absence.kind == Absence::Kind::working)
        view.showWorking();
    else
        view.showMessage(absence.message, absence.kind == Absence::Kind::failed);
}

} // namespace faultline::ui
