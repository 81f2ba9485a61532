#include "core/io/modules/parquet/columnar_file.h"

#include <arrow/io/file.h>
#include <arrow/ipc/reader.h>
#include <arrow/type.h>

namespace faultline {
namespace {

void add_columns(ColumnarFile& file, const arrow::FieldVector& fields, const std::string& prefix) {
    for (const std::shared_ptr<arrow::Field>& field : fields) {
        if (field->type()->id() == arrow::Type::STRUCT)
            add_columns(file, field->type()->fields(), prefix + field->name() + '.');
        else
            file.add_column(prefix + field->name(), *field->type(), true);
    }
}

} // namespace

void read_arrow(ColumnarFile& file) {
    arrow::ipc::IpcReadOptions options;
    options.memory_pool = file.pool();
    options.use_threads = false;
    const bool is_stream = InputFile(file.path()).head(6) != "ARROW1";
    std::shared_ptr<arrow::ipc::RecordBatchStreamReader> stream;
    std::shared_ptr<arrow::ipc::RecordBatchFileReader> indexed;
    file.attempt([&] {
        if (is_stream) {
            ARROW_ASSIGN_OR_RAISE(const auto input, arrow::io::ReadableFile::Open(file.path().string(), file.pool()));
            return arrow::ipc::RecordBatchStreamReader::Open(input, options).Value(&stream);
        }
        // Unless the file is mapped, a thread of Arrow's reads its index, and may keep the reader beyond our pool.
        ARROW_ASSIGN_OR_RAISE(const auto mapped,
                              arrow::io::MemoryMappedFile::Open(file.path().string(), arrow::io::FileMode::READ));
        return arrow::ipc::RecordBatchFileReader::Open(mapped, options).Value(&indexed);
    });
    const std::shared_ptr<arrow::Schema> schema = is_stream ? stream->schema() : indexed->schema();
    add_columns(file, schema->fields(), "");
    if (!file.start(schema->metadata()))
        return;
    for (int index = 0; is_stream || index < indexed->num_record_batches(); ++index) {
        std::shared_ptr<arrow::RecordBatch> batch;
        file.attempt(
            [&] { return is_stream ? stream->ReadNext(&batch) : indexed->ReadRecordBatch(index).Value(&batch); });
        if (batch == nullptr)
            return;
        // A batch is the file's own bytes, so none of its offsets can be trusted.
        file.attempt([&] { return batch->ValidateFull(); });
        if (!file.take(*batch))
            return;
    }
}

} // namespace faultline
