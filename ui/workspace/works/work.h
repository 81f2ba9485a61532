#pragma once

#include "ui/figures/figure_table.h"
#include "ui/workspace/jobs/result_status.h"
#include "ui/workspace/works/result.h"

namespace faultline::ui {

using ModelPointer = std::shared_ptr<const Classifier>;

/// The results of one subject, and the jobs that compute them.
class Work {
public:
    virtual ~Work() = default;

    /// Drops each result whose inputs have changed, and starts the jobs that are wanted.
    virtual void follow(const WorkContext& context) = 0;
    /// Drops from `after` the choices that point into results which its change from `before` makes obsolete.
    virtual void dropObsoleteChoices(const Session& /*before*/, Session& /*after*/) const {}
    /// Fills in the choices that the user has left to a result, once that is there.
    virtual void completeChoices(Session& /*session*/) const {}
    /// Puts in what a session's file should keep. By default that is every StoredResult among the jobs.
    virtual void store(const WorkContext& context, StoredResults& results) const;
    /// Drops from a file's results those of a model that has other contents now. Returns whether there were such.
    virtual bool dropStaleResults(StoredResults& /*opened*/) const { return false; }
    /// Whether a cancelled job stays so until the user resumes it, and not only until the next change.
    [[nodiscard]] virtual bool waitsToBeResumed() const { return false; }

    /// Each comes after those that it depends on.
    [[nodiscard]] const std::vector<Job*>& jobs() const { return jobs_; }
    /// The first that is running, or null.
    [[nodiscard]] const Job* busyJob() const;

protected:
    void addJobs(const std::vector<Job*>& jobs) { jobs_.insert(jobs_.end(), jobs.begin(), jobs.end()); }

private:
    std::vector<Job*> jobs_;
};

struct NamedFigure {
    std::string_view fileName;
    FigurePointer figure; ///< Null while the scene lacks a part that it needs.
};

/// The Work behind a page. It says what the page shows, to the window and to `export` alike.
class PageWork : public Work {
public:
    /// Gives the figures of the current view, from left to right.
    [[nodiscard]] virtual std::vector<NamedFigure> figures() const = 0;
    /// Why something of the current view is missing, if it is.
    [[nodiscard]] virtual ResultStatus status() const { return {}; }
    /// The file name of the figure whose place shows the status. It is empty if the view lacks nothing.
    [[nodiscard]] virtual std::string_view missingFigure() const;
    /// The texts that the figures are of, for a handout.
    [[nodiscard]] virtual std::vector<std::string> texts(const Session& /*session*/) const { return {}; }
    /// What a reader should know before relying on the page.
    [[nodiscard]] virtual std::vector<Message> notes() const { return {}; }
    /// Whether the user had done anything on this page when the session was saved.
    [[nodiscard]] virtual bool wasUsed(const StoredResults& saved) const = 0;

protected:
    template <typename Scene>
    [[nodiscard]] static std::vector<NamedFigure> figuresOf(const Scene& scene,
                                                            const std::vector<std::string_view>& names) {
        std::vector<NamedFigure> made;
        made.reserve(names.size());
        for (const std::string_view name : names)
            made.push_back({FigureTable::of<Scene>().figure(name).fileName, makeFigure(name, scene)});
        return made;
    }
};

/// All of a workspace's Works. Each may use those that were added before it.
class WorkList {
public:
    void add(std::unique_ptr<Work> work) { works_.push_back(std::move(work)); }
    [[nodiscard]] const std::vector<std::unique_ptr<Work>>& all() const { return works_; }

    template <typename Kind>
    [[nodiscard]] Kind& get() const {
        for (const std::unique_ptr<Work>& work : works_)
            if (auto* found = dynamic_cast<Kind*>(work.get()))
                return *found;
        throw std::logic_error("A Work must come after those that it uses.");
    }

    [[nodiscard]] std::vector<Job*> jobs() const;
    /// The first job that is running, or null.
    [[nodiscard]] const Job* busyJob() const;

private:
    std::vector<std::unique_ptr<Work>> works_;
};

} // namespace faultline::ui
