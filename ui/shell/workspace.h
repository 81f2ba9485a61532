#pragma once

#include "ui/plots/topology_scene.h"
#include "ui/plots/typo_scene.h"
#include "ui/session/history.h"
#include "ui/session/stored_results.h"
#include "ui/shell/absence.h"
#include "ui/shell/jobs.h"
#include "ui/shell/session.h"

namespace faultline::ui {

class AttackWork;
class AuditWork;
class StudyWork;
class TypoWork;

/// The session, and what follows from it. A change to the session starts the jobs that the visible page needs, and
/// at once drops every result that no longer belongs to it.
class Workspace final : public QObject {
    Q_OBJECT

public:
    explicit Workspace(Session session = {});
    ~Workspace() override;

    [[nodiscard]] const Session& session() const { return session_; }
    void edit(const std::function<void(Session&)>& change);
    /// For a change that alters nothing on the screen, and so is no step to undo.
    void amend(const std::function<void(Session&)>& change) { change(session_); }
    /// Loads the model afresh, even if it is the current one, whose folder may have changed.
    void useModel(const std::string& name);
    /// Looks at the study's files afresh, even if it is the current one.
    void startStudy(const std::variant<StudyRequest, Path>& source, const std::optional<Selection>& selection);

    void showAttentionFiles(const Sides<Path>& files);

    /// Takes their session. The results stand in for whatever cannot be computed here.
    void open(const StoredResults& results);
    /// As one step to undo.
    void replace(Session session);
    [[nodiscard]] StoredResults results() const;
    /// Because the model is missing.
    [[nodiscard]] bool showsStoredResults() const;
    /// For that or any other reason.
    [[nodiscard]] bool usesStandIns() const;
    void undo();
    void redo();
    [[nodiscard]] const History& history() const { return history_; }

    [[nodiscard]] const std::vector<Span>& words() const { return words_; }
    [[nodiscard]] std::optional<std::size_t> word() const { return chosenWord(session_, words_); }
    /// The user's second sentence, or else the worst typo once it is known.
    [[nodiscard]] std::optional<std::string> perturbedText() const;

    // Each is null while it is not there; the matching Absence says why.
    [[nodiscard]] std::shared_ptr<const Classifier> model() const { return model_.value(); }
    [[nodiscard]] std::shared_ptr<const StoredAnswer> answer() const { return answer_.value(); }
    [[nodiscard]] std::shared_ptr<const TypoSurvey> survey() const;
    /// The model itself if it has attention, and else the built-in encoder.
    [[nodiscard]] std::shared_ptr<const Classifier> encoder() const;
    [[nodiscard]] TypoScene typoScene() const;
    [[nodiscard]] TopologyScene scene() const;
    [[nodiscard]] const AuditWork& audit() const { return *audit_; }
    [[nodiscard]] const AttackWork& attack() const { return *attack_; }
    [[nodiscard]] const StudyWork& study() const { return *study_; }

    [[nodiscard]] Absence modelAbsence() const;
    [[nodiscard]] Absence predictionAbsence() const;
    [[nodiscard]] Absence typoAbsence() const;
    [[nodiscard]] Absence topologyAbsence() const;

    /// The most upstream job that is running, or null.
    [[nodiscard]] const Job* busyJob() const;
    [[nodiscard]] bool wasCancelled() const;
    void cancel();
    /// Starts again whatever was cancelled or has failed.
    void resume();

signals:
    void changed();
    void progressed();

private:
    using Model = std::shared_ptr<const Classifier>;
    using PairPointer = std::shared_ptr<const AttentionPair>;
    using DetailPointer = std::shared_ptr<const HeadDetail>;

    struct PairInputs {
        Model encoder; // Null for files.
        Sides<std::string> texts;
        std::size_t maxTokens;

        bool operator==(const PairInputs&) const = default;
    };

    void take(Session session);
    void refresh();
    void offerStored();
    [[nodiscard]] Absence wordAbsence() const;
    void followModels();
    void followPair();
    void followHead();
    [[nodiscard]] std::optional<HeadChoice> headChoice() const;

    Session session_;
    History history_;
    StoredResults stored_;
    std::vector<Span> words_;
    std::unique_ptr<TypoWork> typos_;
    std::unique_ptr<AuditWork> audit_;
    std::unique_ptr<AttackWork> attack_;
    std::unique_ptr<StudyWork> study_;
    Computed<std::string, Classifier> model_;
    Computed<std::string, Classifier> spareEncoder_;
    Computed<std::tuple<Model, std::string>, StoredAnswer> answer_;
    Computed<PairInputs, AttentionPair> pair_;
    Computed<std::tuple<PairPointer, TopologyOptions>, HeadGrid> grid_;
    Computed<std::tuple<PairPointer, TopologyOptions, HeadChoice, HeadExtras>, HeadDetail> detail_;
    Computed<DetailPointer, HeadDensities> densities_;
    Computed<DetailPointer, FiltrationStory> story_;
    Computed<std::tuple<DetailPointer, BarChoice>, Cycle> cycle_;
    Computed<std::tuple<PairPointer, TopologyOptions>, std::vector<LayerPanel>> layers_;
    std::vector<Job*> jobs_; // Upstream first.
};

} // namespace faultline::ui
