#pragma once

#include "core/base/task.h"
#include "core/io/journal.h"
#include "core/io/json_file.h"
#include "core/io/shard.h"

#include <map>

namespace faultline {

struct JournalRequest {
    Path path{};                ///< Gets each finished row. Empty for none.
    std::vector<Path> others{}; ///< Journals of the same work, which are only read.
    std::optional<Shard> shard{};
    bool merges = false;        ///< A row that no journal has is an error.
    bool only_restores = false; ///< A row that no journal has is passed over.
    /// Gives the parts of a journal's `work` that must agree, in the form that they have today. By default all do.
    std::function<Json(Json)> identity{};
};

/// What is done with a row. Each may be called from several threads.
struct RowSteps {
    /// `advance` takes the share of the row that is done.
    std::function<void(std::size_t row, const std::function<void(double)>& advance)> compute;
    std::function<Json(std::size_t row)> save;
    std::function<void(std::size_t row, const Json& saved)> restore;
};

/// Works through rows so that a run can be killed and go on, or be split among machines.
class RowJournal {
public:
    /// It keeps nothing.
    RowJournal() = default;
    /// `work` holds all that the results depend on. Throws InputError, naming the key, for a journal of other work.
    RowJournal(JournalRequest request, const Json& work);

    /// What a journal says of its work. Null if the file is missing or no journal.
    [[nodiscard]] static Json work_of(const Path& path);

    /// Restores those of `rows` that a journal has under `part`, and computes the shard's others side by side.
    void run(const std::string& part, std::span<const std::size_t> rows, const RowSteps& steps, const Task& task,
             const Message& stage);
    /// The same for rows 0 to `count - 1`, which are the part that shards divide.
    void run_all(std::size_t count, const RowSteps& steps, const Task& task, const Message& stage);

    [[nodiscard]] const JournalRequest& request() const { return request_; }
    /// These count the rows of `run_all`.
    [[nodiscard]] std::size_t restored() const { return restored_; }
    [[nodiscard]] std::size_t computed() const { return computed_; }

private:
    /// Returns whether it has its header.
    bool read(const Path& path, const Json& header);

    JournalRequest request_;
    std::optional<Journal> file_;
    std::string
        unwritten_header_; // It waits for the first row, so that a mistyped command leaves no claim on the file.
    std::once_flag header_written_;
    std::map<std::pair<std::string, std::size_t>, Json> known_;
    std::size_t restored_ = 0;
    std::size_t computed_ = 0;
};

} // namespace faultline
