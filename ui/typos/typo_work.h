#pragma once

#include "ui/plots/typo_scene.h"
#include "ui/session/stored_results.h"
#include "ui/shell/absence.h"
#include "ui/shell/jobs.h"

namespace faultline::ui {

/// The jobs behind the Typos page.
class TypoWork {
public:
    using Model = std::shared_ptr<const Classifier>;

    /// `model` is null unless it can classify the sentence, and `encoder` until there is one.
    void follow(const Session& session, std::optional<Span> word, const Model& model, const Model& encoder);
    [[nodiscard]] std::vector<Job*> jobs() {
        return {&survey_, &run_, &forces_, &search_, &otherModel_, &other_, &distances_, &paperSurveys_, &study_};
    }

    void store(StoredResults& results) const;
    /// `modelled` is empty unless the session's model is missing.
    void offer(const StoredResults& modelled, const StoredResults& all);

    [[nodiscard]] std::shared_ptr<const TypoSurvey> survey() const { return survey_.value(); }
    [[nodiscard]] TypoScene scene(const TypoSettings& settings) const;
    [[nodiscard]] std::optional<Absence> surveyStop() const { return firstStop({&survey_}); }
    /// Of the jobs that the view needs.
    [[nodiscard]] Absence absence(const TypoSettings& settings) const;

    /// The user's choice, or else a built-in model that is not the session's own.
    [[nodiscard]] static std::string otherModelName(const Session& session);

private:
    using SurveyPointer = std::shared_ptr<const TypoSurvey>;
    using Surveys = std::vector<SurveyPointer>;
    using SurveyKey = std::tuple<Model, std::string, Span, SurveyOptions>;

    void followViews(const Session& session, const Model& encoder);
    void followStudy(const Session& session, const Model& model);

    Computed<SurveyKey, TypoSurvey> survey_;
    Computed<std::tuple<SurveyPointer, ExperimentOptions>, TypoRun> run_;
    Computed<std::tuple<SurveyPointer, EdgeType>, std::vector<Point2>> forces_;
    Computed<std::tuple<SurveyPointer, double, std::uint64_t>, SearchTrace> search_;
    Computed<std::string, Classifier> otherModel_;
    Computed<SurveyKey, TypoSurvey> other_;
    Computed<std::tuple<SurveyPointer, Model, std::size_t, TopologyOptions>, TypoDistances> distances_;
    Computed<std::tuple<Model, SurveyOptions>, Surveys> paperSurveys_;
    Computed<std::tuple<Surveys, ExperimentOptions, bool>, TypoStudy> study_;
};

} // namespace faultline::ui
