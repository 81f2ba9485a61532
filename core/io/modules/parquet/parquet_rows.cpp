#include "core/io/modules/parquet/arrow_cells.h"
#include "core/io/modules/parquet/columnar_file.h"

#include <arrow/io/file.h>
#include <arrow/type_traits.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/schema.h>

#include <algorithm>

namespace faultline {
namespace {

using parquet::arrow::SchemaField;

class ParquetFile {
public:
    explicit ParquetFile(ColumnarFile& file) : file_(file) {
        // By default Arrow reads whole columns ahead.
        parquet::ReaderProperties pages(file.pool());
        pages.enable_buffered_stream();
        pages.set_page_checksum_verification(true);
        parquet::ArrowReaderProperties arrays(/*use_threads=*/false);
        arrays.set_pre_buffer(false);
        file.attempt([&] {
            ARROW_ASSIGN_OR_RAISE(const auto input, arrow::io::ReadableFile::Open(file.path().string(), file.pool()));
            parquet::arrow::FileReaderBuilder builder;
            ARROW_RETURN_NOT_OK(builder.Open(input, pages));
            return builder.memory_pool(file.pool())->properties(arrays)->Build().Value(&reader_);
        });
        metadata_ = reader_->parquet_reader()->metadata();
        add_columns(reader_->manifest().schema_fields, "");
    }

    void read() {
        if (!file_.start(metadata_->key_value_metadata()))
            return;
        for (int group = 0; group < metadata_->num_row_groups() && read_group(group);)
            ++group;
    }

private:
    /// What may hold images or sound is not even unpacked.
    void add_columns(const std::vector<SchemaField>& fields, const std::string& prefix) {
        for (const SchemaField& field : fields) {
            const arrow::DataType& type = *field.field->type();
            if (type.id() == arrow::Type::STRUCT) {
                add_columns(field.children, prefix + field.field->name() + '.');
                continue;
            }
            const bool is_read =
                field.is_leaf() ? prefix.empty() || !arrow::is_binary(type.id()) : is_short_list(field);
            if (is_read)
                leaves_.push_back((field.is_leaf() ? field : field.children.front()).column_index);
            file_.add_column(prefix + field.field->name(), type, is_read);
        }
    }

    [[nodiscard]] bool is_short_list(const SchemaField& field) const {
        if (!arrow::is_list(field.field->type()->id()) || field.children.size() != 1)
            return false;
        const SchemaField& item = field.children.front();
        if (!item.is_leaf() || arrow::is_binary(item.field->type()->id()))
            return false;
        double values = 0;
        file_.attempt([&] {
            for (int group = 0; group < metadata_->num_row_groups(); ++group)
                values += static_cast<double>(metadata_->RowGroup(group)->ColumnChunk(item.column_index)->num_values());
            return arrow::Status::OK();
        });
        return values / most_list_items <= static_cast<double>(metadata_->num_rows());
    }

    /// Returns false if the sink stopped it.
    bool read_group(int group) {
        std::int64_t rows_left = 0;
        std::unique_ptr<arrow::RecordBatchReader> batches;
        file_.attempt([&] {
            const auto metadata = metadata_->RowGroup(group);
            rows_left = metadata->num_rows();
            reader_->set_batch_size(batch_rows(*metadata));
            return reader_->GetRecordBatchReader({group}, leaves_).Value(&batches);
        });
        while (rows_left != 0) {
            std::shared_ptr<arrow::RecordBatch> batch;
            file_.attempt([&] { return batches->ReadNext(&batch); });
            if (batch == nullptr || batch->num_rows() == 0 || batch->num_rows() > rows_left)
                file_.refuse("It has another number of rows than it states");
            file_.attempt([&] { return batch->Validate(); });
            rows_left -= batch->num_rows();
            if (!file_.take(*batch))
                return false;
        }
        return true;
    }

    /// As many rows as come to about a megabyte.
    [[nodiscard]] static std::int64_t batch_rows(const parquet::RowGroupMetaData& group) {
        const std::int64_t stored = group.total_byte_size() / std::max<std::int64_t>(group.num_rows(), 1);
        const std::int64_t row_bytes = std::max(stored, std::int64_t{8} * group.num_columns() + 1);
        return std::clamp<std::int64_t>((1 << 20) / row_bytes, 1, 256);
    }

    ColumnarFile& file_;
    std::unique_ptr<parquet::arrow::FileReader> reader_;
    std::shared_ptr<parquet::FileMetaData> metadata_;
    std::vector<int> leaves_; // The columns that are read, as Parquet numbers them.
};

} // namespace

void read_parquet(ColumnarFile& file) {
    ParquetFile(file).read();
}

} // namespace faultline
