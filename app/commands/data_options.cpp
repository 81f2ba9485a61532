#include "app/commands/data_options.h"

#include "core/base/error.h"

#include <fmt/format.h>

namespace faultline::cli {

void declare_format(std::vector<Option>& options, FileFormat& format) {
    options.emplace_back("--encoding", &format.encoding,
                         "The file's encoding, such as utf-8 or shift_jis; by default it is recognised");
    options.emplace_back("--separator", &format.separator,
                         "The character between columns, or tab; by default it is recognised");
    options.emplace_back("--sheet", &format.sheet, "A workbook's sheet, by its name or its number from 1");
}

void declare_columns(std::vector<Option>& options, ColumnChoice& columns) {
    options.emplace_back("--text-column", &columns.text, "Its name, or its number from 1");
    options.emplace_back("--second-text-column", &columns.second_text, "The same for the second sentence of pairs");
    options.emplace_back("--label-column", &columns.label, "Its name, its number from 1, or none");
    options.emplace_back("--plain-lines", &columns.plain_lines, "Take each line as one text with no label");
    options.emplace_back("--header", &columns.has_header, "The first row holds headings, even if it does not look so");
    options.emplace_back("--skip-blank", &columns.skips_blanks, "Leave out rows that lack their text or their label");
    options.emplace_back("--label-map", &columns.label_map,
                         "The class of each of the file's labels, as in 1=negative,2=negative,5=positive");
    options.push_back(
        Option{"--skip-label", &columns.skipped_labels, "Leave out the rows with this label; repeat it for more"}
            .with_commas_kept());
    declare_format(options, columns.format);
}

void DataOptions::declare(std::vector<Option>& options) {
    declare_columns(options, columns);
    options.emplace_back("--labels", &class_names,
                         "The data's names for the model's classes, in order, separated by commas");
}

void DataOptions::require_data(const std::string& data_path) const {
    if (data_path.empty() &&
        (columns.format != FileFormat{} || !columns.label_map.empty() || !columns.skipped_labels.empty()))
        throw InputError("--encoding, --separator, --sheet, --label-map and --skip-label need --data.");
}

void refuse_overwriting(const Path& output, std::initializer_list<Path> inputs) {
    std::error_code missing;
    // A folder of texts has one folder for each label, and a folder of parts holds them itself.
    const Path parent = std::filesystem::canonical(output, missing).parent_path();
    for (const Path& input : inputs)
        if (std::filesystem::equivalent(output, input, missing) ||
            std::filesystem::equivalent(parent.parent_path(), input, missing) ||
            (is_columnar(output) && std::filesystem::equivalent(parent, input, missing)))
            throw InputError("{} is an input of this command. Write to another file.", output.string());
}

void note_missing_labels(Report& report, const LabelledData& data) {
    if (!data.has_labels)
        report.notes.push_back(
            fmt::format("{} has no labels, so the model's own predictions count as right.", data.source.string()));
}

} // namespace faultline::cli
