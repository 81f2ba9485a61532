#pragma once

#include "app/cli/command.h"
#include "ui/figures/figure_table.h"
#include "ui/figures/files/figure_export.h"

namespace faultline::cli {

/// The export dialog's settings, for every subcommand that draws.
class FigureOptions {
public:
    void declare(std::vector<Option>& options);
    /// Throws InputError for flags that contradict each other.
    [[nodiscard]] ui::ExportOptions chosen() const;

    // Call one of these before the work. They throw InputError for what can be told to be wrong without a figure.
    /// An empty `path` means that nothing is drawn.
    void check(const std::string& path) const;
    void check_restyling(bool draws) const;

    /// Has one figure made and written, with no display, after the report is printed. So `make` must own what it needs.
    void write_after(Report& report, const Path& path, std::function<ui::FigurePointer()> make) const;

private:
    ui::ExportOptions options_;
    std::size_t resolution_ = static_cast<std::size_t>(options_.dotsPerInch);
    std::string title_, x_label_, y_label_, color_label_, color_range_, font_;
    std::vector<std::string> dimensions_;
    bool no_title_ = false;
    bool no_caption_ = false;
};

/// Starts Qt with no display, for as long as `draw` takes.
void without_display(const std::function<void()>& draw);

} // namespace faultline::cli
