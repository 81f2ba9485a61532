#pragma once

#include "ui/workspace/scenes/typo_scene_builder.h"
#include "ui/workspace/works/sentence_work.h"

namespace faultline::ui {

/// Which typos there are.
struct TypoSetInputs {
    std::string sentence;
    std::optional<std::size_t> word;
    TypoRules rules;

    static TypoSetInputs of(const Session& session) {
        return {session.sentence, session.typos.word, session.typos.rules};
    }
    bool operator==(const TypoSetInputs&) const = default;
};

struct SurveyInputs {
    ModelChoice model;
    TypoSetInputs typos;
    FlipRule rule;

    static SurveyInputs of(const Session& session) {
        return {session.model, TypoSetInputs::of(session), session.typos.rule};
    }
    bool operator==(const SurveyInputs&) const = default;
};

struct FragileWordInputs {
    AnswerInputs answer;
    SurveyOptions options;

    static FragileWordInputs of(const Session& session) {
        return {AnswerInputs::of(session), session.typos.surveyOptions()};
    }
    bool operator==(const FragileWordInputs&) const = default;
};

struct OtherModelInputs {
    std::string model; ///< The user's choice, or else a built-in model that is not the session's own.

    static OtherModelInputs of(const Session& session);
    bool operator==(const OtherModelInputs&) const = default;
};

/// The other model has labels of its own, so the flip rule stays with the first.
struct OtherSurveyInputs {
    OtherModelInputs model;
    TypoSetInputs typos;

    static OtherSurveyInputs of(const Session& session) {
        return {OtherModelInputs::of(session), TypoSetInputs::of(session)};
    }
    bool operator==(const OtherSurveyInputs&) const = default;
};

struct TypoDistanceInputs {
    SurveyInputs survey;
    std::size_t maxTokens;
    TopologyOptions options;

    static TypoDistanceInputs of(const Session& session) {
        return {SurveyInputs::of(session), session.topology.maxTokens, session.topology.options};
    }
    bool operator==(const TypoDistanceInputs&) const = default;
};

struct PaperSurveyInputs {
    ModelChoice model;
    SurveyOptions options;

    static PaperSurveyInputs of(const Session& session) { return {session.model, session.typos.surveyOptions()}; }
    bool operator==(const PaperSurveyInputs&) const = default;
};

/// Behind the Typos page.
class TypoWork final : public PageWork {
    Q_DECLARE_TR_FUNCTIONS(TypoWork)

public:
    explicit TypoWork(const WorkList& earlier);

    void follow(const WorkContext& context) override;
    bool dropStaleResults(StoredResults& opened) const override;
    void completeChoices(Session& session) const override;
    void dropObsoleteChoices(const Session& before, Session& after) const override;
    [[nodiscard]] std::vector<NamedFigure> figures() const override;
    [[nodiscard]] ResultStatus status() const override;
    [[nodiscard]] std::string_view missingFigure() const override;
    [[nodiscard]] std::vector<std::string> texts(const Session& session) const override { return {session.sentence}; }
    [[nodiscard]] bool wasUsed(const StoredResults& saved) const override { return saved.survey != nullptr; }

    [[nodiscard]] const TypoScene& scene() const { return scene_; }
    /// Null until it is finished. The scene's graph may have the labels alone before that.
    [[nodiscard]] std::shared_ptr<const TypoSurvey> survey() const {
        return survey_.state() == Job::State::running ? nullptr : survey_.value();
    }
    [[nodiscard]] std::shared_ptr<const TypoSurvey> surveySoFar() const { return survey_.value(); }
    [[nodiscard]] std::optional<ResultStatus> surveyFailure() const { return firstFailedOrCancelled({&survey_}); }
    /// Why there is no word to misspell, if there is none.
    [[nodiscard]] ResultStatus wordStatus() const;

private:
    using SurveyPointer = std::shared_ptr<const TypoSurvey>;
    using Surveys = std::vector<SurveyPointer>;

    void followComparisons(const WorkContext& context);
    void followStudy(const WorkContext& context);

    const SentenceWork& sentence_;
    Result<FragileWordInputs, std::optional<std::size_t>, ModelPointer> fragileWord_;
    StoredResult<SurveyInputs, TypoSurvey, ModelPointer, std::optional<Span>> survey_{&StoredResults::survey};
    Result<OtherModelInputs, Classifier> otherModel_;
    ModelDigestJob otherDigest_;
    StoredResult<OtherSurveyInputs, TypoSurvey, ModelPointer, std::optional<Span>> other_{&StoredResults::otherSurvey};
    StoredResult<TypoDistanceInputs, TypoDistances, SurveyPointer, ModelPointer> distances_{&StoredResults::distances};
    StoredResult<PaperSurveyInputs, Surveys, ModelPointer> paperSurveys_{&StoredResults::paperSurveys};
    Computed<std::tuple<Surveys, ExperimentOptions, bool>, TypoStudy> study_;
    TypoSceneBuilder builder_;
    Parts needs_;
    TypoScene scene_;
};

} // namespace faultline::ui
