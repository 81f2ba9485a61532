#include "app/commands/commands.h"
#include "app/commands/figure_output.h"
#include "core/base/error.h"
#include "core/study/study_folder.h"
#include "ui/figures/files/animation_export.h"
#include "ui/workspace/shown_pages.h"

namespace faultline::cli {
namespace {

class Export final : public Command {
public:
    Export() : Command("export", "Draw a session's figures to files, with no display") {}

    std::vector<Option> options() override {
        std::vector<Option> options{
            Option{"SESSION", &path_, "A session or a lesson"}.required(),
            Option{"--out", &out_, "The folder for the files"}.required().to_write_into(),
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
        without_display([&] { write_pages(file, context, report); });
        if (report.json["files"].empty())
            throw InputError("{} has no figure that can be drawn. {}", path_,
                             report.notes.empty() ? "" : report.notes.back());
        return report;
    }

private:
    static Path listed(const Path& path, Report& report) {
        report.json["files"].push_back(path.string());
        report.text += path.string() + '\n';
        return path;
    }

    void write_pages(const ui::SessionFile& file, const Context& context, Report& report) const {
        std::vector<ui::HandoutPage> handout;
        bool lacks_model = false;
        bool had_stale_results = false;
        std::vector<ui::ShownPage> pages;
        std::vector<ui::FigurePointer> figures;
        const ui::ExportOptions options = figure_.chosen();
        ui::forEachShownPage(file, context.task, [&](const ui::ShownPage& page) {
            pages.push_back(page);
            std::ranges::copy(page.handout.figures, std::back_inserter(figures));
        });
        ui::requireRestylingFits(figures, options);
        for (const ui::ShownPage& page : pages) {
            handout.push_back(page.handout);
            const std::string prefix = file.lesson.empty() ? "" : fmt::format("{:02}-", handout.size());
            for (const ui::NamedFigure& each : page.figures)
                write_figure(each.figure, prefix + std::string(each.fileName), context, report);
            if (!page.problem.isEmpty())
                report.notes.push_back(
                    fmt::format("There is no figure {}{}: {}", prefix, page.missingFigure, page.problem.toStdString()));
            if (page.lacksFiles)
                report.notes.emplace_back("Some files cannot be read here, so their results are the stored ones.");
            report.add_notes(page.notes);
            lacks_model = page.lacksModel;
            had_stale_results = page.hadStaleResults;
        }
        if (lacks_model)
            report.notes.push_back(fmt::format("{} cannot be loaded here, so these are the stored results.",
                                               file.results.session.model.name));
        if (had_stale_results)
            report.notes.emplace_back("The model has changed since the session was saved, so the stored results are "
                                      "stale. These are new ones.");
        if (with_handout_)
            ui::saveHandout(handout, listed(Path(out_) / "handout.pdf", report));
    }

    void write_figure(const ui::FigurePointer& figure, const std::string& name, const Context& context,
                      Report& report) const {
        ui::saveFigure(*figure, listed(Path(out_) / (name + "." + format_), report), figure_.chosen());
        if (with_numbers_)
            write_file(listed(Path(out_) / (name + ".csv"), report), figure->csv());
        if (with_animations_ && figure->frameCount() > 1)
            for (ui::AnimationWriter writer(figure, listed(Path(out_) / (name + ".gif"), report), figure_.chosen());
                 writer.written() < writer.total(); context.task.check())
                writer.writeNext();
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
