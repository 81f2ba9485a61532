#include "ui/shell/workspace.h"

#include "core/models/model_loader.h"
#include "core/text/words.h"
#include "ui/attack/attack_work.h"
#include "ui/audit/audit_work.h"
#include "ui/study/study_work.h"
#include "ui/typos/typo_work.h"

#include <algorithm>
#include <mutex>

namespace faultline::ui {
namespace {

template <typename T>
std::optional<std::shared_ptr<T>> ifPresent(const std::shared_ptr<T>& value) {
    return value ? std::optional(value) : std::nullopt;
}

std::shared_ptr<const Classifier> load(const std::string& name, const Task& task) {
    return load_model(name, {}, task);
}

HeadGrid compareAndPublish(const AttentionPair& pair, const TopologyOptions& options, const Task& task,
                           const std::function<void(std::shared_ptr<const HeadGrid>)>& publish) {

    std::mutex mutex;
    HeadGrid partial(pair.layers(), pair.heads());
    Throttle throttle;
    return compare_heads(pair, options, task, [&](std::size_t cell, const HeadMeasures& measures) {
        const std::lock_guard lock(mutex);
        partial.cells[cell] = measures;
        if (throttle.isDue())
            publish(std::make_shared<const HeadGrid>(partial));
    });
}

} // namespace

Workspace::Workspace(Session session)
    : session_(std::move(session)), words_(find_words(session_.sentence)), typos_(std::make_unique<TypoWork>()),
      audit_(std::make_unique<AuditWork>()), attack_(std::make_unique<AttackWork>()),
      study_(std::make_unique<StudyWork>()), jobs_{&model_, &spareEncoder_, &answer_} {
    const std::vector<Job*> topology{&pair_, &grid_, &detail_, &densities_, &story_, &cycle_, &layers_};
    for (const std::vector<Job*>& more : {typos_->jobs(), topology, attack_->jobs(), audit_->jobs(), study_->jobs()})
        jobs_.insert(jobs_.end(), more.begin(), more.end());
    for (const Job* job : jobs_) {
        connect(job, &Job::changed, this, &Workspace::refresh);
        connect(job, &Job::progressed, this, &Workspace::progressed);
    }
    refresh();
}

Workspace::~Workspace() = default;

void Workspace::edit(const std::function<void(Session&)>& change) {
    Session next = session_;
    change(next);
    if (next == session_)
        return;
    dropObsoleteChoices(session_, next);
    history_.record(session_, next);
    take(std::move(next));
}

void Workspace::showAttentionFiles(const Sides<Path>& files) {
    pair_.forget(); // The same files may have changed.
    if (files == session_.attentionFiles && session_.page == Page::topology)
        return refresh();
    edit([&](Session& session) {
        session.attentionFiles = files;
        session.page = Page::topology;
    });
}

void Workspace::useModel(const std::string& name) {
    model_.forget();
    if (name == session_.model)
        return refresh();
    edit([&](Session& session) { session.model = name; });
}

void Workspace::startStudy(const std::variant<StudyRequest, Path>& source, const std::optional<Selection>& selection) {
    study_->restart(false);
    if (source == session_.study.source && selection == session_.study.selection)
        return refresh();
    edit([&](Session& session) {
        session.study.source = source;
        session.study.selection = selection;
        session.study.keepsStrikes = true;
    });
}

void Workspace::refresh() {
    followModels();
    offerStored();
    const Model classifier = model() && model()->info().can_classify() ? model() : nullptr;
    const Model ofSentence = trim(session_.sentence).empty() ? nullptr : classifier;
    const std::optional<std::size_t> index = word();
    answer_.follow(keyIf(ofSentence != nullptr, ofSentence, session_.sentence), true,
                   [](const auto& key, const Task& task) {
                       const auto& [classifies, sentence] = key;
                       return StoredAnswer{classifies->predict_one(sentence, {}, task), classifies->info().labels};
                   });
    typos_->follow(session_, index ? std::optional(words_[*index]) : std::nullopt, ofSentence, encoder());
    // The chosen word's graph comes first.
    const bool surveyed = survey() || typos_->surveyStop();
    audit_->follow(session_, classifier,
                   session_.page == Page::typos && surveyed && scansWords(session_, words_.size()));
    attack_->follow(session_, ofSentence);
    followPair();
    followHead();
    study_->follow(session_);
    emit changed();
}

void Workspace::followModels() {
    model_.follow(session_.model, true, load);
    const bool needsAttention =
        session_.page == Page::topology || (session_.page == Page::typos && session_.typos.view == TypoView::topology);
    spareEncoder_.follow(std::string(builtin_encoder), needsAttention && model() && !model()->info().has_attention(),
                         load);
}

void Workspace::followPair() {
    const bool onPage = session_.page == Page::topology;
    const TopologySettings& settings = session_.topology;

    std::optional<PairInputs> inputs;
    const std::optional<std::string> perturbed = perturbedText();
    if (const auto& files = session_.attentionFiles)
        inputs = {nullptr, {(*files)[0].string(), (*files)[1].string()}, 0};
    else if (encoder() && perturbed && !trim(*perturbed).empty() && !trim(session_.sentence).empty())
        inputs = {encoder(), {session_.sentence, *perturbed}, settings.maxTokens};
    pair_.follow(inputs, onPage, [](const PairInputs& key, const Task& task) {
        return key.encoder ? attend_to_pair(Encoder::of(*key.encoder), key.texts, key.maxTokens, task)
                           : read_attention_pair({key.texts[0], key.texts[1]});
    });

    const auto space = keyIf(pair_.value() != nullptr, pair_.value(), settings.options);
    grid_.follow(space, onPage, [](const auto& key, const Task& task, const auto& publish) {
        return compareAndPublish(*std::get<0>(key), std::get<1>(key), task, publish);
    });
    layers_.follow(space, onPage && settings.view == TopologyView::layers, [](const auto& key, const Task& task) {
        return early_middle_late(*std::get<0>(key), std::get<1>(key), task);
    });
}

void Workspace::followHead() {
    const bool onPage = session_.page == Page::topology;
    const TopologySettings& settings = session_.topology;
    const std::optional<HeadChoice> choice = headChoice();
    detail_.follow(keyIf(pair_.value() && choice, pair_.value(), settings.options, choice.value_or(HeadChoice{}),
                         settings.extras()),
                   onPage, [](const auto& key, const Task& task) {
                       const auto& [pair, options, head, extras] = key;
                       return inspect_head(*pair, head, options, extras, task);
                   });

    const DetailPointer detail = detail_.value();
    densities_.follow(ifPresent(detail), onPage && settings.view == TopologyView::densities,
                      [](const DetailPointer& key, const Task& /*task*/) { return densities_of(*key); });
    story_.follow(ifPresent(detail), onPage && settings.view == TopologyView::tokens,
                  [](const DetailPointer& key, const Task& task) { return tell_filtration(*key, loopsTraced, task); });
    const bool loopChosen = detail && scene().chosenBar() != nullptr && settings.bar && settings.bar->dimension == 1;
    cycle_.follow(keyIf(loopChosen, detail, settings.bar.value_or(BarChoice{})), onPage,
                  [](const auto& key, const Task& task) {
                      const auto& [head, bar] = key;
                      const AttentionSpace& space = head->sides[bar.side];
                      return representative_cycle(space.distances, loops_with_edges(space, task).at(bar.index), task);
                  });
}

std::optional<HeadChoice> Workspace::headChoice() const {
    if (session_.topology.choice || !grid_.value())
        return session_.topology.choice;
    // While a slow heatmap fills in, the first head gives something to look at.
    return grid_.state() == Job::State::done ? grid_.value()->most_changed() : HeadChoice{0, 0};
}

std::optional<std::string> Workspace::perturbedText() const {
    if (session_.perturbed)
        return session_.perturbed->text;
    if (const auto run = attack_->run(); session_.pairFromAttack)
        return run && run->attack.outcome ? std::optional(run->attack.record().texts[perturbed_side].text)
                                          : std::nullopt;
    return survey() ? std::optional(survey()->text_with(survey()->worst_first().front())) : std::nullopt;
}

std::shared_ptr<const Classifier> Workspace::encoder() const {
    return !model() || model()->info().has_attention() ? model() : spareEncoder_.value();
}

TopologyScene Workspace::scene() const {
    TopologyScene scene{session_.topology,  pair_.value(),  grid_.value(),  detail_.value(),
                        densities_.value(), story_.value(), cycle_.value(), layers_.value()};
    scene.settings.choice = headChoice();
    return scene;
}

std::shared_ptr<const TypoSurvey> Workspace::survey() const {
    return typos_->survey();
}

TypoScene Workspace::typoScene() const {
    return typos_->scene(session_.typos);
}

Absence Workspace::modelAbsence() const {
    if (model() && !model()->info().can_classify())
        return {Absence::Kind::empty, tr("This encoder has no classifier head, so it serves Topology only.")};
    return showsStoredResults() && busyJob() != nullptr ? Absence{} : firstStop({&model_}).value_or(Absence{});
}

Absence Workspace::predictionAbsence() const {
    if (Absence upstream = modelAbsence(); upstream.kind != Absence::Kind::working)
        return upstream;
    if (trim(session_.sentence).empty())
        return {Absence::Kind::empty, tr("Type a sentence above to begin.")};
    return firstStop({&answer_}).value_or(Absence{});
}

Absence Workspace::wordAbsence() const {
    if (Absence upstream = predictionAbsence(); upstream.kind != Absence::Kind::working)
        return upstream;
    if (words_.empty())
        return {Absence::Kind::empty, tr("The text has no words to misspell, only punctuation or symbols.")};
    return {};
}

Absence Workspace::typoAbsence() const {
    const Absence upstream = wordAbsence();
    return upstream.kind == Absence::Kind::working ? typos_->absence(session_.typos) : upstream;
}

Absence Workspace::topologyAbsence() const {
    if (!session_.attentionFiles && !pair_.value()) {
        if (const auto stop = firstStop({&model_, &spareEncoder_}))
            return *stop;
        if (trim(session_.sentence).empty())
            return predictionAbsence();
        const Absence typos =
            session_.pairFromAttack ? attack_->absence() : typos_->surveyStop().value_or(wordAbsence());
        if (!perturbedText() && typos.kind == Absence::Kind::cancelled)
            return typos;
        if (session_.perturbed ? trim(session_.perturbed->text).empty() : typos.kind != Absence::Kind::working)
            return {Absence::Kind::empty, tr("Type a second sentence above, to compare with the first.")};
    }
    if (const auto stop = firstStop({&pair_}); stop && !pair_.value())
        return *stop;
    return firstStop({&grid_, &detail_, &densities_, &story_, &layers_, &cycle_}).value_or(Absence{});
}

const Job* Workspace::busyJob() const {
    const auto found = std::ranges::find(jobs_, Job::State::running, &Job::state);
    return found == jobs_.end() ? nullptr : *found;
}

bool Workspace::wasCancelled() const {
    return std::ranges::count(jobs_, Job::State::cancelled, &Job::state) > 0;
}

void Workspace::cancel() {
    for (Job* job : jobs_)
        job->cancel();
    refresh();
}

void Workspace::resume() {
    for (Job* job : jobs_)
        job->allowRetry();
    refresh();
}

} // namespace faultline::ui
