#include "data/ZipFile.h"

#include "base/Message.h"
#include "data/Limits.h"

#include <zip.h>

#include <algorithm>
#include <mutex>

namespace netloom {

struct ZipFile::Archive {
    std::string path;
    std::unique_ptr<zip_t, void (*)(zip_t*)> handle{nullptr, zip_discard};
    /// The members share one file position.
    std::mutex mutex;
};

class ZipFile::Member : public ByteSource {
public:
    Member(std::shared_ptr<Archive> archive, const zip_stat_t& entry) : m_archive(std::move(archive)), m_entry(entry) {}
    Member(const Member&) = delete;
    Member& operator=(const Member&) = delete;
    ~Member() override
    {
        const std::lock_guard lock(m_archive->mutex);
        m_file.reset();
    }

    std::int64_t size() const override { return std::int64_t(m_entry.size); }
    bool isSequential() const override { return m_entry.comp_method != ZIP_CM_STORE; }

    void read(std::int64_t offset, std::span<std::byte> bytes) const override
    {
        if (bytes.empty())
            return;
        const std::lock_guard lock(m_archive->mutex);
        moveTo(offset);
        take(bytes);
        // The checksum is tested by a read past the end.
        if (std::byte spare{}; m_position == size() && zip_fread(m_file.get(), &spare, 1) != 0)
            throw failure(zip_file_strerror(m_file.get()));
    }

private:
    Error failure(const char* cause) const
    {
        Error error(NL_TR("Data", "{file}: {member} cannot be unpacked: {cause}.")
                        .with("file", m_archive->path)
                        .with("member", m_entry.name)
                        .with("cause", cause));
        m_file.reset();
        return error;
    }

    void moveTo(std::int64_t offset) const
    {
        if (!m_file || (offset < m_position && isSequential())) {
            m_file.reset(zip_fopen_index(m_archive->handle.get(), m_entry.index, 0));
            m_position = 0;
            if (!m_file)
                throw failure(zip_strerror(m_archive->handle.get()));
        }
        if (offset != m_position && !isSequential()) {
            if (zip_fseek(m_file.get(), offset, SEEK_SET) != 0)
                throw failure(zip_file_strerror(m_file.get()));
            m_position = offset;
        }
        for (constexpr std::int64_t skipBytes = 1 << 16; m_position < offset;) {
            std::vector<std::byte> skipped(std::min(skipBytes, offset - m_position));
            take(skipped);
        }
    }

    void take(std::span<std::byte> bytes) const
    {
        while (!bytes.empty()) {
            const zip_int64_t got = zip_fread(m_file.get(), bytes.data(), bytes.size());
            if (got <= 0)
                throw failure(got < 0 ? zip_file_strerror(m_file.get()) : "Premature end of file");
            bytes = bytes.subspan(got);
            m_position += got;
        }
    }

    std::shared_ptr<Archive> m_archive;
    zip_stat_t m_entry;
    mutable std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file{nullptr, zip_fclose};
    mutable std::int64_t m_position = 0;
};

ZipFile::ZipFile(const std::string& path) : m_archive(std::make_shared<Archive>())
{
    m_archive->path = path;
    m_archive->handle.reset(zip_open(path.c_str(), ZIP_RDONLY, nullptr));
    if (!m_archive->handle)
        throw Error(NL_TR("Data", "{file} is not a whole NPZ or xlsx file: it is cut short, damaged or of another "
                                  "format.")
                        .with("file", path));
    const std::int64_t most = mostUnpackedBytes(path);
    std::int64_t total = 0;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive->handle.get(), 0) && total <= most; ++index)
        if (zip_stat_t entry; zip_stat_index(m_archive->handle.get(), index, 0, &entry) == 0)
            total += std::int64_t(std::min<zip_uint64_t>(entry.size, most + 1));
    checkUnpackedBytes(path, total);
}

std::vector<std::string> ZipFile::names() const
{
    std::vector<std::string> names;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive->handle.get(), 0); ++index)
        if (const char* name = zip_get_name(m_archive->handle.get(), index, 0))
            names.emplace_back(name);
    return names;
}

std::shared_ptr<const ByteSource> ZipFile::member(const std::string& name) const
{
    zip_stat_t entry;
    if (zip_stat(m_archive->handle.get(), name.c_str(), 0, &entry) != 0)
        return nullptr;
    return std::make_shared<const Member>(m_archive, entry);
}

} // namespace netloom
