#pragma once

#include "core/io/modules/xlsx/zipped_xml.h"

#include <vector>

namespace faultline {

struct Sheet {
    std::string name;
    std::string part; ///< Empty for one that has no cells, such as a chart.
};

/// All that a workbook keeps outside its sheets.
struct Workbook {
    std::vector<Sheet> sheets;
    /// The texts that cells name by number, end to end. Each lies between two neighbouring bounds.
    std::string shared_texts;
    std::vector<std::size_t> shared_bounds{0};
    std::vector<bool> is_date_style;
    bool counts_from_1904 = false;
};

[[nodiscard]] Workbook read_workbook(ZippedXml& file);

/// Whether this is a piece of a cell's text, plain or formatted, and not a guide to its pronunciation.
[[nodiscard]] bool is_cell_text(XmlPlace place);

/// A cell stops growing once it is longer than a text may be.
void append_to_cell(std::string& cell, std::string_view piece);

} // namespace faultline
