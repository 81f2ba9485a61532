#pragma once

#include "ui/session/stored_results.h"
#include "ui/shell/absence.h"
#include "ui/shell/jobs.h"
#include "ui/shell/session.h"

namespace faultline {
struct Audit;
}

namespace faultline::ui {

/// The jobs behind the Audit page and the tints of the word chips.
class AuditWork {
public:
    using Model = std::shared_ptr<const Classifier>;

    /// `model` is null unless it can classify. `forChips` says that the Typos page is ready for the sentence's scan.
    void follow(const Session& session, const Model& model, bool forChips);
    [[nodiscard]] std::vector<Job*> jobs() { return {&rows_, &outsideModel_, &sentence_, &other_}; }

    void store(StoredResults& results) const;
    /// `modelled` is empty unless the session's model is missing.
    void offer(const StoredResults& modelled, const StoredResults& all);

    /// Under the session's model. Unfinished while it runs.
    [[nodiscard]] std::shared_ptr<const Audit> ofSentence() const { return sentence_.value(); }
    /// What the Audit page shows: finished, or null.
    [[nodiscard]] std::shared_ptr<const Audit> shown(const AuditSettings& settings) const;
    /// The texts that it is of; null until they are read.
    [[nodiscard]] std::shared_ptr<const LabelledData> rows() const { return rows_.value(); }
    [[nodiscard]] Absence absence(const AuditSettings& settings) const;

private:
    using Rows = std::shared_ptr<const LabelledData>;

    Computed<std::tuple<std::optional<DataChoice>, std::size_t, std::string>, LabelledData> rows_;
    Computed<std::tuple<Path, Rows, TypoRules, std::vector<std::string>>, Classifier> outsideModel_;
    Computed<std::tuple<Model, std::string, SurveyOptions>, Audit> sentence_;
    Computed<std::tuple<Model, Rows, SurveyOptions, AuditSettings>, Audit>
        other_; // Of a file, or under imported predictions.
};

} // namespace faultline::ui
