#include "core/io/json_rows.h"

#include "core/base/limits.h"
#include "core/io/json_file.h"
#include "core/io/text_file.h"
#include "core/text/unicode.h"

namespace faultline {
namespace {

constexpr std::size_t most_keys = 1000;

std::string cell_of(const Json& value) {
    if (value.is_string())
        return std::string(trim(value.get_ref<const std::string&>()));
    if (value.is_boolean())
        return value.get<bool>() ? "1" : "0";
    return value.is_null() ? "" : value.dump();
}

class RowCollector {
public:
    explicit RowCollector(const Path& path) : path_(path) {}

    /// Gives a column to each new key at that depth, in the text's order, which a parsed object has lost. The
    /// library's ordered objects take quadratic time.
    void learn_keys(std::string_view valid_json, int wanted_depth) {
        const auto note = [&](int depth, Json::parse_event_t event, const Json& key) {
            if (event == Json::parse_event_t::key && depth == wanted_depth)
                columns_.try_emplace(key.get<std::string>(), columns_.size());
            if (columns_.size() > most_keys)
                throw InputError("{} has more than the limit of {} different keys.", path_.string(), most_keys);
            return false;
        };
        const Json nothing = Json::parse(valid_json, note);
    }

    [[nodiscard]] bool knows_keys(const Json& object) const {
        for (auto entry = object.begin(); object.is_object() && entry != object.end(); ++entry)
            if (!columns_.contains(entry.key()))
                return false;
        return true;
    }

    void add(const Json& object, std::size_t line) {
        if (!object.is_object())
            throw InputError("{}: item {} is not an object.", path_.string(), line);
        TableRow& row = rows_.emplace_back(TableRow{line, std::vector<std::string>(columns_.size())});
        for (auto entry = object.begin(); entry != object.end(); ++entry)
            row.cells[columns_.at(entry.key())] = cell_of(entry.value());
    }

    void require_room_for(std::size_t rows) const { check_value_limit(rows * columns_.size(), path_); }

    Table finish() {
        if (columns_.empty())
            throw InputError("{} has no rows.", path_.string());
        std::vector<std::string> keys(columns_.size());
        for (const auto& [key, column] : columns_)
            keys[column] = key;
        Table table = table_headed(keys);
        for (TableRow& row : rows_) {
            row.cells.resize(keys.size());
            table.rows.push_back(std::move(row));
        }
        return table;
    }

private:
    const Path& path_;
    std::map<std::string, std::size_t> columns_;
    std::vector<TableRow> rows_;
};

} // namespace

Table parse_json_rows(std::string_view text, const Path& path) {
    RowCollector rows(path);
    std::size_t number = 0;
    if (trim(text).starts_with('[')) {
        const Json objects = parse_json(text, path);
        rows.learn_keys(text, 2);
        rows.require_room_for(objects.size());
        for (const Json& object : objects)
            rows.add(object, ++number);
        return rows.finish();
    }
    const std::vector<std::string_view> lines = split_lines(text);
    const auto count = static_cast<std::size_t>(
        std::ranges::count_if(lines, [](std::string_view line) { return !trim(line).empty(); }));
    for (const std::string_view line : lines) {
        if (++number; trim(line).empty())
            continue;
        const Json object = parse_json(line, fmt::format("{}, line {},", path.string(), number));
        if (!rows.knows_keys(object))
            rows.learn_keys(line, 1);
        rows.require_room_for(count);
        rows.add(object, number);
    }
    return rows.finish();
}

} // namespace faultline
