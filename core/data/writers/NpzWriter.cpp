#include "data/writers/NpzWriter.h"

#include <zip.h>

#include <algorithm>
#include <bit>
#include <ctime>

namespace netloom {
namespace {

static_assert(std::endian::native == std::endian::little, "Tensors are written as they lie in memory");

/// Zip keeps local times, and none before 1980.
constexpr std::time_t fixedTime = 946'728'000;

std::string npyHeader(const std::string& type, const Sizes& sizes)
{
    constexpr std::size_t alignment = 64;
    const std::string magic("\x93NUMPY\1\0", 8);
    std::string text = "{'descr': '" + type + "', 'fortran_order': False, 'shape': (";
    for (const std::int64_t size : sizes)
        text += std::to_string(size) + ", ";
    text += "), }";
    text.append(alignment - 1 - (magic.size() + 2 + text.size()) % alignment, ' ');
    text += '\n';
    return magic + char(text.size()) + char(text.size() >> 8) + text;
}

std::string typeText(DataType type)
{
    const char* kind = type == DataType::UInt8                              ? "|u"
                       : type == DataType::Int32 || type == DataType::Int64 ? "<i"
                                                                            : "<f";
    return kind + std::to_string(byteSize(type));
}

/// Zip in memory fails only for want of it.
void require(bool worked)
{
    if (!worked)
        throw std::bad_alloc();
}

} // namespace

void NpzWriter::add(const std::string& name, const Tensor& values)
{
    std::string bytes = npyHeader(typeText(values.type()), values.sizes());
    bytes.append(reinterpret_cast<const char*>(values.bytes().data()), values.bytes().size());
    m_members.emplace_back(name, std::move(bytes));
}

void NpzWriter::add(const std::string& name, const std::vector<std::string>& texts)
{
    std::size_t width = 1;
    bool ascii = true;
    for (const std::string& text : texts) {
        width = std::max(width, text.size());
        ascii = ascii && std::ranges::none_of(text, [](char byte) { return (byte & 0x80) != 0; });
    }
    const std::size_t unit = ascii ? 4 : 1;
    std::string bytes = npyHeader((ascii ? "<U" : "|S") + std::to_string(width), {std::ssize(texts)});
    for (const std::string& text : texts) {
        const std::size_t start = bytes.size();
        bytes.resize(start + width * unit);
        for (std::size_t at = 0; at < text.size(); ++at)
            bytes[start + at * unit] = text[at];
    }
    m_members.emplace_back(name, std::move(bytes));
}

bool NpzWriter::has(const std::string& name) const
{
    return std::ranges::any_of(m_members, [&](const auto& member) { return member.first == name; });
}

std::string NpzWriter::bytes(std::string_view comment) const
{
    const std::unique_ptr<zip_source_t, void (*)(zip_source_t*)> buffer(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(zip_open_from_source(buffer.get(), ZIP_TRUNCATE, nullptr),
                                                     zip_discard);
    require(archive != nullptr);
    // The archive now owns the buffer too, and would free it on closing.
    zip_source_keep(buffer.get());
    for (const auto& [name, content] : m_members) {
        zip_source_t* source = zip_source_buffer(archive.get(), content.data(), content.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), (name + ".npy").c_str(), source, ZIP_FL_ENC_UTF_8);
        require(index >= 0);
        zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0);
        zip_file_set_mtime(archive.get(), index, fixedTime, 0);
    }
    zip_set_archive_comment(archive.get(), comment.data(), zip_uint16_t(comment.size()));
    require(zip_close(archive.get()) == 0);
    [[maybe_unused]] const zip_t* freed = archive.release();

    zip_stat_t status;
    require(zip_source_stat(buffer.get(), &status) == 0 && zip_source_open(buffer.get()) == 0);
    std::string file(status.size, '\0');
    require(zip_source_read(buffer.get(), file.data(), file.size()) == std::ssize(file));
    return file;
}

} // namespace netloom
