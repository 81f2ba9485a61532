#include "app/commands/journal_options.h"

#include "app/commands/data_options.h"
#include "core/attack/log_marks.h"
#include "core/io/digest.h"
#include "core/models/loading/model_digest.h"

namespace faultline::cli {

void JournalOptions::declare(std::vector<Option>& options) {
    options.emplace_back("--resume", &path,
                         "With --data: a journal of finished rows, from which the same command goes on");
    options.emplace_back("--shard", &shard, "With --resume: do only part I/N of the rows");
    options.emplace_back("--merge", &merges, "Report on the rows in the journals, and fail if one is missing");
    options.emplace_back("--from", &others, "The journals of the shards");
}

void JournalOptions::check(const std::string& data_path, std::initializer_list<Path> files,
                           bool asks_for_results) const {
    if (data_path.empty() && (is_wanted() || merges || !shard.empty()))
        throw InputError("--resume, --shard, --merge and --from need --data.");
    if (merges && !shard.empty())
        throw InputError("Give either --shard or --merge.");
    if (!shard.empty() && path.empty())
        throw InputError("--shard needs --resume, which names the file that its rows go to.");
    if (merges && !is_wanted())
        throw InputError("--merge needs --from, which names the shards' journals.");
    if (!shard.empty() && asks_for_results)
        throw InputError("A shard writes only its journal. Give limits, checks and other files with --merge.");
    for (const Path& file : files) {
        if (!path.empty() && !file.empty() &&
            weakly_canonical(absolute(file)) == weakly_canonical(absolute(Path(path))))
            throw InputError("{} cannot also be the journal.", file.string());
        for (const std::string& other : others)
            refuse_overwriting(file, {other});
    }
}

std::vector<std::pair<std::string, Json>> JournalOptions::recorded(const Json::json_pointer& key) const {
    std::vector<std::string> files = others;
    files.insert(files.begin(), path);
    std::vector<std::pair<std::string, Json>> values;
    for (const std::string& file : files)
        if (const Json work = RowJournal::work_of(file); work.contains(key))
            values.emplace_back(file, work.at(key));
    return values;
}

Json JournalOptions::earlier(const Json::json_pointer& key) const {
    const auto values = recorded(key);
    return values.empty() ? Json() : values.front().second;
}

Precision JournalOptions::precision(Precision wanted, const ModelInfo& model, const Json::json_pointer& key) const {
    const Precision resolved = model.precision_for(wanted);
    std::optional<Precision> coarsest;
    for (const auto& [file, name] : recorded(key)) {
        auto earlier = interpret_json(file, [&name = name] {
            return named_value<Precision>({{"precision", name}}, "precision", precision_names);
        });
        // The first journals say only "auto".
        earlier = earlier == Precision::screening ? model.precision_for(earlier) : earlier;
        if (wanted != Precision::screening && earlier != resolved)
            throw InputError(
                "{} is the journal of other work: its precision is {}. Give the same options, or another file.", file,
                name_of(earlier, precision_names));
        coarsest = std::max(coarsest.value_or(earlier), earlier);
    }
    return coarsest && std::ranges::count(model.precisions, *coarsest) > 0 ? *coarsest : resolved;
}

RowJournal JournalOptions::open(Json work, JournalRequest request, const ModelOptions& model, const LabelledData& data,
                                const Context& context) const {
    if (!is_wanted())
        return {};
    const auto digest_of = [&](const std::function<std::string(const std::string&)>& form) {
        Digest rows;
        for (const LabelledRow& row : data.rows)
            rows.add(Json{row.line, form(row.text), row.label}.dump());
        return rows.add(data.label_heading).finish();
    };
    // The first journals are of texts that lost their outer spaces and carriage returns as they were read.
    const Json known = earlier(Json::json_pointer("/rows"));
    const bool is_of_trimmed = known.is_string() && known == digest_of([](const std::string& text) {
                                                        return replaced(trim(text), "\r\n", "\n");
                                                    });
    work.update({{"model", model_digest(find_model_folder(model.name), context.task)},
                 {"use", model.use.use()},
                 {"max_tokens", model.max_tokens},
                 {"rows", is_of_trimmed ? known : Json(digest_of(std::identity{}))},
                 {"seed", context.seed},
                 {"release", FAULTLINE_VERSION}});
    request.path = path;
    request.others.assign(others.begin(), others.end());
    request.merges = merges;
    if (!shard.empty())
        request.shard = Shard::parse(shard);
    return {std::move(request), work};
}

Report JournalOptions::report_shard(const RowJournal& journal) const {
    return {{{"shard", shard}, {"journal", path}, {"new_rows", journal.computed()}},
            fmt::format("Shard {} is done: {} new rows.\nWhen all are, give --merge --from and their journals in place "
                        "of --shard.\n",
                        shard, journal.computed())};
}

void note_resumed(Report& report, const RowJournal& journal) {
    if (journal.restored() > 0)
        report.notes.push_back(fmt::format("Rows that were done before: {}.", journal.restored()));
}

} // namespace faultline::cli
