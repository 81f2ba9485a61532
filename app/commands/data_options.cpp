#include "app/commands/data_options.h"

#include "core/base/error.h"

#include <fmt/format.h>

namespace faultline::cli {

void declare_columns(std::vector<Option>& options, ColumnChoice& columns) {
    options.emplace_back("--text-column", &columns.text, "Its name, or its number from 1");
    options.emplace_back("--second-text-column", &columns.second_text, "The same for the second sentence of pairs");
    options.emplace_back("--label-column", &columns.label, "Its name, its number from 1, or none");
    options.emplace_back("--plain-lines", &columns.plain_lines, "Take each line as one text with no label");
    options.emplace_back("--header", &columns.has_header, "The first row holds headings, even if it does not look so");
    options.emplace_back("--skip-blank", &columns.skips_blanks, "Leave out rows that lack their text or their label");
}

void DataOptions::declare(std::vector<Option>& options) {
    declare_columns(options, columns);
    options.emplace_back("--labels", &class_names,
                         "The data's names for the model's classes, in order, separated by commas");
}

void refuse_overwriting(const Path& output, std::initializer_list<Path> inputs) {
    for (const Path& input : inputs)
        if (std::error_code missing; std::filesystem::equivalent(output, input, missing))
            throw InputError("{} is an input of this command. Write to another file.", output.string());
}

void note_missing_labels(Report& report, const LabelledData& data) {
    if (!data.has_labels)
        report.notes.push_back(
            fmt::format("{} has no labels, so the model's own predictions count as right.", data.source.string()));
}

} // namespace faultline::cli
