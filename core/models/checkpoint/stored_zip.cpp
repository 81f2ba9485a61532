#include "core/models/checkpoint/stored_zip.h"

#include "core/base/error.h"

#include <algorithm>
#include <cstring>

namespace faultline {
namespace {

constexpr std::uint64_t see_zip64 = 0xFFFFFFFF;
constexpr std::uint64_t max_directory_bytes = 64U << 20U;

std::uint64_t field(std::string_view record, std::size_t offset, std::size_t size) {
    if (offset + size > record.size())
        throw InputError("its zip directory is damaged");
    std::uint64_t value = 0;
    std::memcpy(&value, record.data() + offset, size);
    return value;
}

std::string read_inside(const InputFile& file, FileRange range) {
    if (range.size > max_directory_bytes || range.offset > file.size() || range.size > file.size() - range.offset)
        throw InputError("its zip directory is damaged");
    return file.read(range.offset, range.size);
}

std::string read_directory(const InputFile& file) {
    constexpr std::size_t locator_size = 20;
    const std::uint64_t tail_size = std::min<std::uint64_t>(file.size(), 66'000); // Room for the longest comment.
    const std::string tail = file.read(file.size() - tail_size, tail_size);
    const std::size_t end = tail.rfind("PK\5\6");
    if (end == std::string::npos)
        throw InputError("it is truncated: its zip directory is missing");
    if (end >= locator_size && tail.compare(end - locator_size, 4, "PK\6\7") == 0) {
        const std::string record = read_inside(file, {field(tail, end - locator_size + 8, 8), 56});
        return read_inside(file, {field(record, 48, 8), field(record, 40, 8)});
    }
    return read_inside(file, {field(tail, end + 16, 4), field(tail, end + 12, 4)});
}

/// The size and the place of the local header, which past 4 GiB move into an extra field.
FileRange locate(std::string_view entry, std::string_view extra) {
    std::array<std::uint64_t, 3> values{field(entry, 24, 4), field(entry, 20, 4), field(entry, 42, 4)};
    for (std::size_t at = 0; at + 4 <= extra.size(); at += 4 + field(extra, at + 2, 2)) {
        std::size_t next = at + 4;
        for (std::uint64_t& value : values) {
            if (field(extra, at, 2) == 1 && value == see_zip64) {
                value = field(extra, next, 8);
                next += 8;
            }
        }
    }
    return {values[2], values[0]};
}

} // namespace

std::map<std::string, FileRange> index_stored_zip(const InputFile& file) {
    constexpr std::size_t entry_size = 46;
    constexpr std::size_t local_header_size = 30;
    const std::string directory = read_directory(file);
    std::map<std::string, FileRange> members;
    for (std::string_view entry = directory; entry.starts_with("PK\1\2");) {
        const std::size_t name_size = field(entry, 28, 2);
        const std::size_t extra_size = field(entry, 30, 2);
        const std::size_t size = entry_size + name_size + extra_size + field(entry, 32, 2);
        if (size > entry.size())
            throw InputError("its zip directory is damaged");
        if (field(entry, 10, 2) != 0)
            throw InputError("it is a compressed zip, which torch.save does not write");
        FileRange member = locate(entry, entry.substr(entry_size + name_size, extra_size));
        const std::string header = read_inside(file, {member.offset, local_header_size});
        member.offset += local_header_size + field(header, 26, 2) + field(header, 28, 2);
        if (member.offset > file.size() || member.size > file.size() - member.offset)
            throw InputError("it is truncated");
        members[std::string(entry.substr(entry_size, name_size))] = member;
        entry.remove_prefix(size);
    }
    return members;
}

} // namespace faultline
