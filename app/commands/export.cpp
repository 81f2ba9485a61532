#include "app/commands/commands.h"
#include "app/commands/figure_output.h"
#include "core/base/error.h"
#include "core/study/study_folder.h"
#include "ui/attack/attack_work.h"
#include "ui/common/text.h"
#include "ui/export/animation_export.h"
#include "ui/export/handout.h"
#include "ui/plots/attack_figures.h"
#include "ui/plots/figure_view.h"
#include "ui/shell/main_window.h"

#include <QEventLoop>

namespace faultline::cli {
namespace {

class Export final : public Command {
public:
    Export() : Command("export", "Draw a session's figures to files, with no display") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            Option{"SESSION", &path_, "A session or a lesson"}.required(),
            Option{"--out", &out_, "The folder for the files"}.required(),
            Option{"--format", &format_, "Of the figures"}.one_of({"svg", "pdf", "png"}),
            {"--csv", &with_numbers_, "Also write each figure's numbers"},
            {"--gif", &with_animations_, "Also write each animation"},
            {"--handout", &with_handout_, "For a lesson, also write handout.pdf, with a captioned page for each step"}};
        figure_.declare(options);
        return options;
    }

    Report run(const Context& context) override {
        if (StudyFolder::holds_study(path_))
            throw InputError("{0} is a study. To draw it again, run: faultline study --merge --out {0} --format pdf",
                             path_);
        const ui::SessionFile file = ui::SessionFile::read(path_);
        if (with_handout_ && file.lesson.empty())
            throw InputError("{} is a session, and --handout needs a lesson.", path_);
        create_folder(out_);
        Report report{{{"files", nlohmann::ordered_json::array()}}};
        if (file.resultsDropped)
            report.notes.emplace_back("The file was changed by another program, so its stored results are not used.");
        // The real window, unseen, so that the files are what it would show.
        without_display([&] {
            ui::MainWindow window(file.lesson.empty() ? file.results.session : file.lesson.front().session);
            if (!file.lesson.empty())
                return write_lesson(window, file.lesson, context, report);
            window.workspace().open(file.results);
            for (const ui::Page page : pages_of(file.results)) {
                window.showPage(page);
                write_page(window, "", context, report);
                if (window.workspace().usesStandIns() && !window.workspace().showsStoredResults())
                    report.notes.emplace_back("Some files cannot be read here, so their results are the stored ones.");
            }
            if (window.workspace().showsStoredResults())
                report.notes.push_back(fmt::format("{} cannot be loaded here, so these are the stored results.",
                                                   file.results.session.model));
        });
        if (report.json["files"].empty())
            throw InputError("{} has no figure that can be drawn. {}", path_,
                             report.notes.empty() ? "" : report.notes.back());
        return report;
    }

private:
    /// The page that was open, and every other that had been used.
    static std::set<ui::Page> pages_of(const ui::StoredResults& results) {
        const ui::Session& session = results.session;
        std::set pages{session.page};
        for (const auto& [page, used] : {std::pair(ui::Page::typos, results.survey != nullptr),
                                         {ui::Page::audit, results.sentenceAudit || session.audit.data},
                                         {ui::Page::attack, results.attack != nullptr},
                                         {ui::Page::topology, results.pair || session.perturbed},
                                         {ui::Page::study, results.study != nullptr},
                                         {ui::Page::points, session.points != ui::PointSettings{}}})
            if (used)
                pages.insert(page);
        return pages;
    }

    static void wait_for(const ui::Workspace& workspace, const Task& task) {
        QEventLoop loop;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
        poll.start(10);
        while (const ui::Job* job = workspace.busyJob()) {
            task.check();
            task.report(job->progress().stage, job->progress().done, job->progress().total);
            loop.exec();
        }
    }

    static Path listed(const Path& path, Report& report) {
        report.json["files"].push_back(path.string());
        report.text += path.string() + '\n';
        return path;
    }

    static QStringList sentences_shown(const ui::Workspace& workspace) {
        const ui::Session& session = workspace.session();
        std::vector<std::string> texts;
        if (const auto pair = workspace.scene().pair; pair && session.page == ui::Page::topology)
            texts = {pair->sides[original_side].text, pair->sides[perturbed_side].text};
        else if (const auto run = workspace.attack().run();
                 run && session.page == ui::Page::attack && !session.attack.steps)
            texts = {session.sentence, run->attack.record().texts[perturbed_side].text};
        else if (session.page <= ui::Page::attack && !(session.page == ui::Page::audit && session.audit.data))
            texts = {session.sentence};
        QStringList shown;
        for (const std::string& text : texts)
            shown << ui::Text::printable(excerpt(text, 300));
        shown.removeAll("");
        return shown;
    }

    void write_lesson(ui::MainWindow& window, const ui::Lesson& lesson, const Context& context, Report& report) const {
        std::vector<ui::HandoutPage> pages;
        for (const auto& step : lesson) {
            window.workspace().replace(step.session);
            auto figures = write_page(window, fmt::format("{:02}-", pages.size() + 1), context, report);
            pages.push_back(
                {ui::Text::printable(step.caption), sentences_shown(window.workspace()), std::move(figures)});
        }
        if (with_handout_)
            ui::saveHandout(pages, listed(Path(out_) / "handout.pdf", report));
    }

    std::vector<ui::FigurePointer> write_page(ui::MainWindow& window, const std::string& prefix, const Context& context,
                                              Report& report) const {
        wait_for(window.workspace(), context.task);
        std::vector<ui::FigurePointer> figures;
        for (const ui::FigureView* view : window.findChildren<ui::FigureView*>()) {
            const ui::FigurePointer& figure = view->figure();
            const std::string name = prefix + view->objectName().toStdString();
            if (view->isVisibleTo(&window) && !figure && !view->message().isEmpty())
                report.notes.push_back(fmt::format("There is no figure {}: {}", name, view->message().toStdString()));
            if (!view->isVisibleTo(&window) || !figure)
                continue;
            figures.push_back(figure);
            ui::saveFigure(*figure, listed(Path(out_) / (name + "." + format_), report), figure_.chosen());
            if (with_numbers_)
                write_file(listed(Path(out_) / (name + ".csv"), report), figure->csv());
            if (with_animations_ && figure->frameCount() > 1)
                for (ui::AnimationWriter writer(figure, listed(Path(out_) / (name + ".gif"), report), figure_.chosen());
                     writer.written() < writer.total(); context.task.check())
                    writer.writeNext();
        }
        return figures;
    }

    std::string path_;
    std::string out_;
    std::string format_ = "svg";
    FigureOptions figure_;
    bool with_handout_ = false;
    bool with_numbers_ = false;
    bool with_animations_ = false;
};

} // namespace

std::unique_ptr<Command> export_command() {
    return std::make_unique<Export>();
}

} // namespace faultline::cli
