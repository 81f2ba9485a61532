#include "app/commands/figure_output.h"

#include "core/base/error.h"
#include "core/io/numbers.h"
#include "core/io/text_file.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/figures/kit/chart.h"

#include <cmath>

namespace faultline::cli {
namespace {

ui::ColorRange parse_color_range(const std::string& text) {
    const std::vector<std::string_view> ends = split(text, ",");
    const ui::ColorRange range{parse_number(trim(ends.front())).value_or(std::nan("")),
                               parse_number(trim(ends.back())).value_or(std::nan(""))};
    if (ends.size() != 2 || !range.isUsable())
        throw InputError("--color-range takes two numbers, the lower first, as in 0,0.5.");
    return range;
}

} // namespace

void FigureOptions::check(const std::string& path) const {
    if (!path.empty()) {
        ui::requireFigureFormat(path);
        require_writable_file(path);
    }
    check_restyling(!path.empty());
}

void FigureOptions::check_restyling(bool draws) const {
    if (!draws && chosen().restyling != ui::Restyling{})
        throw InputError("No figure is drawn, so there is no title, label, font or range to set.");
    if (const ui::Restyling font{.fontFamily = chosen().restyling.fontFamily}; !font_.empty())
        without_display([&] { ui::requireRestylingFits({}, {.restyling = font}); });
}

void FigureOptions::declare(std::vector<Option>& options) {
    options.emplace_back("--width", &options_.width, "Of a figure, in millimetres; by default its own")
        .within(20, 2000);
    options.emplace_back("--height", &options_.height, "In millimetres; by default what suits the width")
        .within(20, 2000);
    options.emplace_back("--font-size", &options_.fontPoints, "Of a figure's smallest text, in points").within(4, 36);
    options.emplace_back("--dpi", &resolution_, "Pixels to the inch").within(48, 1200);
    options.emplace_back("--title", &title_, "In place of a figure's own");
    options.emplace_back("--x-label", &x_label_, "In place of the title of each axis that runs across");
    options.emplace_back("--y-label", &y_label_, "In place of the title of each axis that runs upward");
    options.emplace_back("--color-label", &color_label_, "In place of the colour bar's title");
    options.emplace_back("--color-range", &color_range_, "LOW,HIGH of the colour bar, so that figures can share it");
    options.emplace_back("--font", &font_, "A font family that is installed");
    options.emplace_back("--dimensions", &dimensions_, "Of homology, to show only these").one_of({"0", "1", "2"});
    options.emplace_back("--all-tokens", &options_.restyling.allTokens,
                         "Even where only the changed tokens' neighbours have room for a label");
    options.emplace_back("--no-title", &no_title_, "Leave out the titles");
    options.emplace_back("--no-caption", &no_caption_, "Leave out the line of settings below each figure");
    options.emplace_back("--transparent", &options_.transparent, "With no background");
}

ui::ExportOptions FigureOptions::chosen() const {
    ui::ExportOptions options = options_;
    options.dotsPerInch = static_cast<int>(resolution_);
    options.title = !no_title_;
    options.caption = !no_caption_;
    if (no_title_ && !title_.empty())
        throw InputError("Give either --title or --no-title.");
    ui::Restyling& restyling = options.restyling;
    restyling.title = ui::Text::printable(title_);
    restyling.xLabel = ui::Text::printable(x_label_);
    restyling.yLabel = ui::Text::printable(y_label_);
    restyling.colorLabel = ui::Text::printable(color_label_);
    restyling.fontFamily = QString::fromStdString(font_);
    if (!color_range_.empty())
        restyling.colorRange = parse_color_range(color_range_);
    for (const std::string& dimension : dimensions_)
        restyling.dimensions.insert(std::stoi(dimension));
    return options;
}

void FigureOptions::write_after(Report& report, const Path& path, std::function<ui::FigurePointer()> make) const {
    report.draw = [path, make = std::move(make), options = chosen()] {
        without_display([&] {
            const ui::FigurePointer figure = make();
            ui::requireRestylingFits({&figure, 1}, options);
            ui::saveFigure(*figure, path, options);
        });
    };
}

void without_display(const std::function<void()>& draw) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // A desktop's theme would open the display after all.
    // Qt's remarks about a desktop that is not there would only confuse.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
        if (type == QtCriticalMsg || type == QtFatalMsg)
            std::fputs(qPrintable(message + u'\n'), stderr);
    });
    std::string name = "faultline";
    std::array arguments{name.data(), static_cast<char*>(nullptr)};
    int count = 1;
    const auto application = ui::makeDrawingApplication(count, arguments.data());
    ui::initializeDrawing();
    draw();
}

} // namespace faultline::cli
