#pragma once

#include "ui/session/stored_results.h"
#include "ui/shell/absence.h"
#include "ui/shell/jobs.h"
#include "ui/shell/session.h"

namespace faultline {
class StudyFolder;
struct StudyResults;
} // namespace faultline

namespace faultline::ui {

/// The jobs behind the Study page. Once begun, they go on while other pages are shown.
class StudyWork {
public:
    void follow(const Session& session);
    [[nodiscard]] std::vector<Job*> jobs() { return {&folder_, &results_}; }

    void store(StoredResults& results) const;
    /// A study takes too long to repeat, so a stored one is used even if its models are there.
    void offer(const StoredResults& results) { stored_ = takesStored_ ? results.study : nullptr; }

    [[nodiscard]] std::shared_ptr<const StudyResults> results() const { return results_.value(); }
    [[nodiscard]] bool isStored() const { return folder().filename().string().starts_with("stored-"); }
    /// Empty until it is known.
    [[nodiscard]] Path folder() const;
    [[nodiscard]] Absence absence() const;
    /// Null unless the study is running.
    [[nodiscard]] const Progress* progress() const;
    /// Looks at the files afresh, and goes on from what is finished.
    void restart(bool takesStored);

private:
    bool wasShown_ = false;
    bool takesStored_ = true;
    std::shared_ptr<const StudyFolder> followed_;
    std::shared_ptr<const StudyFolder> finished_;
    std::shared_ptr<const PackedStudy> stored_;
    Computed<std::tuple<std::variant<StudyRequest, Path>, std::shared_ptr<const PackedStudy>>, StudyFolder> folder_;
    Computed<std::tuple<std::shared_ptr<const StudyFolder>, std::optional<Selection>, bool>, StudyResults> results_;
};

} // namespace faultline::ui
