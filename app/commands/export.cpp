#include "app/commands/commands.h"
#include "app/commands/figure_output.h"
#include "core/base/error.h"
#include "ui/export/animation_export.h"
#include "ui/plots/figure_view.h"
#include "ui/shell/main_window.h"

#include <QEventLoop>

namespace faultline::cli {
namespace {

class Export final : public Command {
public:
    Export() : Command("export", "Draw a session's figures to files, with no display") {}

    std::vector<Option> options() override {
        return {
            Option{"SESSION", &path_, "A session or a lesson"}.required(),
            Option{"--out", &out_, "The folder for the files"}.required(),
            Option{"--format", &format_, "Of the figures"}.one_of({"svg", "pdf", "png"}),
            Option{"--width", &options_.width, "In millimetres; by default each figure's own"}.within(20, 2000),
            Option{"--height", &options_.height, "In millimetres; by default what suits the width"}.within(20, 2000),
            Option{"--font-size", &options_.fontPoints, "Of the smallest text, in points"}.within(4, 36),
            Option{"--dpi", &resolution_, "Pixels to the inch"}.within(48, 1200),
            {"--no-title", &no_title_, "Leave out the titles"},
            {"--no-caption", &no_caption_, "Leave out the captions"},
            {"--transparent", &options_.transparent, "With no background"},
            {"--csv", &with_numbers_, "Also write each figure's numbers"},
            {"--gif", &with_animations_, "Also write each animation"}};
    }

    Report run(const Context& context) override {
        const ui::SessionFile file = ui::SessionFile::read(path_);
        options_.dotsPerInch = static_cast<int>(resolution_);
        options_.title = !no_title_;
        options_.caption = !no_caption_;
        create_folder(out_);
        Report report{{{"files", nlohmann::ordered_json::array()}}};
        if (file.resultsDropped)
            report.notes.emplace_back("The file was changed by another program, so its stored results are not used.");
        // The real window, unseen, so that the files are what it would show.
        without_display([&] {
            ui::MainWindow window(file.lesson.empty() ? file.results.session : file.lesson.front().session);
            for (std::size_t step = 0; step < file.lesson.size(); ++step) {
                window.workspace().replace(file.lesson[step].session);
                write_page(window, fmt::format("{:02}-", step + 1), context, report);
            }
            if (!file.lesson.empty())
                return;
            window.workspace().open(file.results);
            for (const ui::Page page : pages_of(file.results)) {
                window.showPage(page);
                write_page(window, "", context, report);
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

    void write_page(ui::MainWindow& window, const std::string& prefix, const Context& context, Report& report) const {
        wait_for(window.workspace(), context.task);
        const auto note = [&](const Path& path) {
            report.json["files"].push_back(path.string());
            report.text += path.string() + '\n';
            return path;
        };
        for (const ui::FigureView* view : window.findChildren<ui::FigureView*>()) {
            const ui::FigurePointer& figure = view->figure();
            const std::string name = prefix + view->objectName().toStdString();
            if (view->isVisibleTo(&window) && !figure && !view->message().isEmpty())
                report.notes.push_back(fmt::format("There is no figure {}: {}", name, view->message().toStdString()));
            if (!view->isVisibleTo(&window) || !figure)
                continue;
            ui::saveFigure(*figure, note(Path(out_) / (name + "." + format_)), options_);
            if (with_numbers_)
                write_file(note(Path(out_) / (name + ".csv")), figure->csv());
            if (with_animations_ && figure->frameCount() > 1)
                for (ui::AnimationWriter writer(figure, note(Path(out_) / (name + ".gif")), options_);
                     writer.written() < writer.total(); context.task.check())
                    writer.writeNext();
        }
    }

    std::string path_;
    std::string out_;
    std::string format_ = "svg";
    ui::ExportOptions options_;
    std::size_t resolution_ = 288;
    bool no_title_ = false;
    bool no_caption_ = false;
    bool with_numbers_ = false;
    bool with_animations_ = false;
};

} // namespace

std::unique_ptr<Command> export_command() {
    return std::make_unique<Export>();
}

} // namespace faultline::cli
