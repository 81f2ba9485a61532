#pragma once

#include "app/commands/shared_options.h"
#include "core/io/labelled_data.h"
#include "core/io/row_journal.h"

namespace faultline::cli {

/// How the rows of a long run are kept, resumed and shared out.
struct JournalOptions {
    std::string path;
    std::string shard;
    bool merges = false;
    std::vector<std::string> others;

    void declare(std::vector<Option>& options);
    [[nodiscard]] bool is_wanted() const { return !path.empty() || !others.empty(); }

    /// Throws InputError if the flags do not go together, or the journal is one of `files`. A shard writes nothing but
    /// its journal, so `asks_for_results` must not hold for one.
    void check(const std::string& data_path, std::initializer_list<Path> files, bool asks_for_results) const;

    /// What the first of the journals that exist says of its work under `key`, or null. Settings that the user leaves
    /// out come from there, so that a command goes on as it began even if a default has changed since.
    [[nodiscard]] Json earlier(const Json::json_pointer& key) const;
    /// The precision to run in and to report. For "auto" that is the coarsest of the journals', which they have under
    /// `key`. Throws InputError if another was named than they have.
    [[nodiscard]] Precision precision(Precision wanted, const ModelInfo& model, const Json::json_pointer& key) const;

    /// `work` has the command's own settings, to which this adds the model and the rows. `request` has what the flags
    /// do not say.
    [[nodiscard]] RowJournal open(Json work, JournalRequest request, const ModelOptions& model,
                                  const LabelledData& data, const Context& context) const;

    [[nodiscard]] Report report_shard(const RowJournal& journal) const;

private:
    /// Each journal that has that key, with its value.
    [[nodiscard]] std::vector<std::pair<std::string, Json>> recorded(const Json::json_pointer& key) const;
};

/// Says how many rows were not done again.
void note_resumed(Report& report, const RowJournal& journal);

} // namespace faultline::cli
