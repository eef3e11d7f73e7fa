#include "exchange/ForeignFile.h"

#include "base/Files.h"
#include "data/Limits.h"

#include <zip.h>

#include <algorithm>
#include <memory>

namespace fs = std::filesystem;

namespace netloom {
namespace {

/// Protobuf's own limit.
constexpr std::size_t mostBytes = (std::size_t(2) << 30) - 1;

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Archive archiveOf(const std::string& bytes)
{
    zip_source_t* source =
        bytes.starts_with("PK") ? zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr) : nullptr;
    Archive archive(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (source && !archive)
        zip_source_free(source);
    return archive;
}

} // namespace

ForeignFile::ForeignFile(fs::path path) : m_path(std::move(path)), m_bytes(readFile(m_path, mostBytes))
{
    if (const std::string_view mark = "\xEF\xBB\xBF"; m_bytes.starts_with(mark))
        m_bytes.erase(0, mark.size());
}

bool ForeignFile::isHdf5() const
{
    return m_bytes.starts_with("\x89HDF\r\n\x1A\n");
}

std::vector<std::string> ForeignFile::members() const
{
    const Archive archive = archiveOf(m_bytes);
    std::vector<std::string> names;
    for (zip_int64_t index = 0; archive && index < zip_get_num_entries(archive.get(), 0); ++index)
        if (const char* name = zip_get_name(archive.get(), index, 0))
            names.emplace_back(name);
    return names;
}

std::optional<std::string> ForeignFile::member(const std::string& name) const
{
    const Archive archive = archiveOf(m_bytes);
    if (!archive || zip_name_locate(archive.get(), name.c_str(), 0) < 0)
        return std::nullopt;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen(archive.get(), name.c_str(), 0),
                                                                  zip_fclose);
    // Piece by piece, since the size that it declares may be false.
    std::string bytes;
    std::string piece(std::size_t(1) << 20, '\0');
    zip_int64_t count = -1;
    while (file && bytes.size() <= mostBytes && (count = zip_fread(file.get(), piece.data(), piece.size())) > 0)
        checkUnpackedBytes(m_path.string(), std::ssize(bytes.append(piece, 0, count)));
    if (count != 0)
        throw Error(NL_TR("Import", "{member} in {file} is damaged, or too large.")
                        .with("member", name)
                        .with("file", m_path.string()));
    return bytes;
}

fs::path ForeignFile::neighbour(const std::string& name) const
{
    std::error_code unknown;
    const fs::path folder = fs::weakly_canonical(fs::absolute(m_path).parent_path(), unknown);
    fs::path place = fs::weakly_canonical(folder / name, unknown);
    if (unknown || name.find('\0') != std::string::npos || std::ranges::mismatch(folder, place).in1 != folder.end())
        throw Error(NL_TR("Import", "{file} names {name}, which lies outside its folder and so is not read.")
                        .with("file", m_path.string())
                        .with("name", name));
    return place;
}

} // namespace netloom
