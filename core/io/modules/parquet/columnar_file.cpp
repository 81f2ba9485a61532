#include "core/io/modules/parquet/columnar_file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/modules/parquet/arrow_cells.h"
#include "core/text/unicode.h"

#include <arrow/array/array_nested.h>
#include <arrow/type_traits.h>
#include <arrow/util/key_value_metadata.h>

#include <algorithm>

namespace faultline {
namespace {

/// Some writers make one page of a whole column, so the limit grows with the file. Real texts shrink far less.
std::int64_t memory_for(const Path& path) {
    constexpr std::int64_t least = std::int64_t{256} << 20U;
    constexpr std::int64_t best_compression = 100;
    return least + best_compression * static_cast<std::int64_t>(InputFile(path).size());
}

arrow::Status flatten(const arrow::ArrayVector& columns, arrow::MemoryPool* pool, arrow::ArrayVector& flat) {
    for (const std::shared_ptr<arrow::Array>& column : columns) {
        if (column->type_id() != arrow::Type::STRUCT) {
            flat.push_back(column);
            continue;
        }
        ARROW_ASSIGN_OR_RAISE(const auto fields, static_cast<const arrow::StructArray&>(*column).Flatten(pool));
        ARROW_RETURN_NOT_OK(flatten(fields, pool, flat));
    }
    return arrow::Status::OK();
}

} // namespace

// Arrow's own allocator keeps what is freed.
LimitedPool::LimitedPool(std::int64_t limit) : ProxyMemoryPool(arrow::system_memory_pool()), limit_(limit) {}

arrow::Status LimitedPool::allow(std::int64_t more) {
    if (more <= limit_ - bytes_allocated())
        return arrow::Status::OK();
    has_refused_ = true;
    return arrow::Status::OutOfMemory("Over the limit");
}

arrow::Status LimitedPool::Allocate(std::int64_t size, std::int64_t alignment, std::uint8_t** memory) {
    ARROW_RETURN_NOT_OK(allow(size));
    return ProxyMemoryPool::Allocate(size, alignment, memory);
}

arrow::Status LimitedPool::Reallocate(std::int64_t old_size, std::int64_t size, std::int64_t alignment,
                                      std::uint8_t** memory) {
    ARROW_RETURN_NOT_OK(allow(size - old_size));
    return ProxyMemoryPool::Reallocate(old_size, size, alignment, memory);
}

ColumnarFile::ColumnarFile(Path path, const Start& start, const RowSink& take)
    : path_(std::move(path)), start_(start), take_(take), pool_(memory_for(path_)) {}

void ColumnarFile::add_column(std::string name, const arrow::DataType& type, bool is_read) {
    if (schema_.names.size() == max_columns)
        throw InputError("{} has more than the limit of {} columns.", path_.string(), max_columns);
    if (!is_valid_utf8(name))
        refuse("A column's name is not valid UTF-8");
    if (is_read)
        places_.push_back(schema_.names.size());
    schema_.names.push_back(std::move(name));
    schema_.types.push_back({.holds_lists = arrow::is_nested(type.id())});
}

bool ColumnarFile::start(const std::shared_ptr<const arrow::KeyValueMetadata>& metadata) {
    if (metadata != nullptr)
        schema_.hub_metadata = metadata->Get("huggingface").ValueOr("");
    return start_(schema_);
}

bool ColumnarFile::take(const arrow::RecordBatch& batch) {
    arrow::ArrayVector columns;
    attempt([&] { return flatten(batch.columns(), &pool_, columns); });
    if (columns.size() != places_.size())
        refuse("It has other columns than it states");
    for (std::int64_t row = 0; row < batch.num_rows(); ++row) {
        ++line_;
        std::vector<std::string> cells(schema_.names.size());
        for (std::size_t column = 0; column < places_.size(); ++column) {
            const std::size_t place = places_[column];
            if (const arrow::Status status = write_cell(*columns[column], row, cells[place]); !status.ok())
                refuse(fmt::format("{}, in row {} of column {}", status.message(), line_, place + 1));
        }
        if (!take_(line_, std::move(cells)))
            return false;
    }
    return true;
}

void ColumnarFile::attempt(const std::function<arrow::Status()>& step) const {
    arrow::Status status;
    try {
        status = step();
    } catch (const std::exception& failure) {
        refuse(failure.what());
    }
    if (!status.ok())
        refuse(status.message());
}

void ColumnarFile::refuse(std::string cause) const {
    if (pool_.has_refused())
        throw InputError("{} is damaged, or has cells far over the limit of {} MiB: a piece of it unpacks to more "
                         "than {} MiB.",
                         path_.string(), max_text_bytes >> 20U, pool_.limit() >> 20U);
    // Arrow may quote the damaged bytes.
    std::ranges::replace_if(
        cause, [](char byte) { return byte < ' ' || byte > '~'; }, ' ');
    if (is_arrow(path_))
        throw InputError("Cannot read {} as an Arrow file. It may be damaged or truncated. ({})", path_.string(),
                         excerpt(trim(cause), 200));
    throw InputError("Cannot read {} as a Parquet file. It may be damaged or truncated. ({})", path_.string(),
                     excerpt(trim(cause), 200));
}

} // namespace faultline

extern "C" faultline::ParquetReader faultline_parquet;

void faultline_parquet(const faultline::Path& path, const faultline::ColumnarFile::Start& start,
                       const faultline::RowSink& take) {
    using namespace faultline;
    ColumnarFile file(path, start, take);
    if (is_arrow(path))
        read_arrow(file);
    else
        read_parquet(file);
}
