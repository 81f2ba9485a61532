#include "core/io/row_journal.h"

#include "core/base/parallel.h"
#include "core/io/digest.h"
#include "core/text/unicode.h"

#include <atomic>
#include <fstream>
#include <numeric>
#include <utility>

namespace faultline {
namespace {

constexpr std::string_view format_name = "faultline-journal";
constexpr const char* main_part = "rows";

/// A row whose sum is right is as we wrote it, so its contents need no other check.
std::string sum_of(const std::string& part, std::size_t row, const Json& result) {
    return Digest().add(fmt::format("{} {} ", part, row)).add(result.dump()).finish().substr(0, 16);
}

void require_same_work(const Path& path, const Json& theirs, const Json& ours,
                       const std::function<Json(Json)>& identity) {
    require_format(theirs, path, format_name, 1);
    const auto work_in = [&](const Json& header) {
        Json work = header.at("work");
        work.erase("release"); // It is there for people. A change that makes old rows unusable needs a new version.
        return identity ? identity(std::move(work)) : work;
    };
    const Json differences = Json::diff(work_in(theirs), work_in(ours));
    if (!differences.empty())
        throw InputError("{} is the journal of other work: its \"{}\" differs. Give the same options, or another file.",
                         path.string(), excerpt(differences[0].at("path").get<std::string>().erase(0, 1)));
}

} // namespace

RowJournal::RowJournal(JournalRequest request, const Json& work) : request_(std::move(request)) {
    const Json header{{"format", format_name}, {"version", 1}, {"work", work}};
    for (const Path& other : request_.others)
        read(other, header);
    if (request_.path.empty())
        return;
    file_.emplace(request_.path);
    if (!read(request_.path, header))
        unwritten_header_ = header.dump();
}

Json RowJournal::work_of(const Path& path) {
    std::string line;
    std::ifstream file(path, std::ios::binary);
    std::getline(file, line);
    const Json header = Json::parse(line, nullptr, false);
    return header.contains("work") ? header.at("work") : Json();
}

bool RowJournal::read(const Path& path, const Json& header) {
    bool has_header = false;
    Journal::read(path, [&](const std::string& line, std::size_t number) {
        const Json entry = line.starts_with("{\"") ? parse_json(line, path) : Json();
        if (number == 1 && !entry.contains("work"))
            throw InputError("{} is not a journal, so it is left as it is.", path.string());
        interpret_json(path, [&] {
            if (!std::exchange(has_header, true))
                return require_same_work(path, entry, header, request_.identity);
            const std::pair<std::string, std::size_t> key{entry.at("part"), entry.at("row")};
            if (entry.at("sum") != sum_of(key.first, key.second, entry.at("result")))
                throw InputError("{}, line {} is damaged. Delete that line, and its row is done again.", path.string(),
                                 number);
            known_.try_emplace(key, entry.at("result"));
        });
    });
    // A kill can leave part of the header, but anything else without a line's end is somebody's file.
    if (const InputFile file(path);
        !has_header && (file.size() > header.dump().size() || !header.dump().starts_with(file.read(0, file.size()))))
        throw InputError("{} is not a journal, so it is left as it is.", path.string());
    return has_header;
}

void RowJournal::run(const std::string& part, std::span<const std::size_t> rows, const RowSteps& steps,
                     const Task& task, const Message& stage) {
    std::vector<std::size_t> open;
    for (const std::size_t row : rows) {
        if (const auto known = known_.extract({part, row})) {
            interpret_json(request_.path, [&] { steps.restore(row, known.mapped()); });
            restored_ += part == main_part ? 1 : 0;
        } else if (!request_.only_restores && request_.shard.value_or(Shard{}).owns(row)) {
            open.push_back(row);
        }
    }
    if (part == main_part) {
        computed_ = open.size();
        if (request_.merges && !open.empty())
            throw InputError("{} of {} rows are in no journal, the first being row {}. Finish their shards first.",
                             open.size(), rows.size(), open.front() + 1);
    }
    constexpr std::size_t ticks_a_row = 1000;
    std::atomic<std::size_t> ticks = 0;
    task.report(stage, 0, open.size() * ticks_a_row);
    const auto do_row = [&](std::size_t index) {
        std::size_t own = 0;
        const auto advance = [&](double share) {
            const auto reached = std::clamp(static_cast<std::size_t>(share * ticks_a_row), own, ticks_a_row);
            task.report(stage, ticks += reached - std::exchange(own, reached), open.size() * ticks_a_row);
        };
        const std::size_t row = open[index];
        steps.compute(row, advance);
        if (file_) {
            if (!unwritten_header_.empty())
                std::call_once(header_written_, [&] { file_->append(unwritten_header_); });
            const Json result = steps.save(row);
            file_->append(
                Json{{"part", part}, {"row", row}, {"result", result}, {"sum", sum_of(part, row, result)}}.dump());
        }
        advance(1);
    };
    parallel_for(open.size(), do_row, task);
}

void RowJournal::run_all(std::size_t count, const RowSteps& steps, const Task& task, const Message& stage) {
    std::vector<std::size_t> rows(count);
    std::iota(rows.begin(), rows.end(), std::size_t{0});
    run(main_part, rows, steps, task, stage);
}

} // namespace faultline
