#include "data/ByteSource.h"

#include "base/Files.h"

#include <algorithm>
#include <cstring>

#include <fcntl.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace netloom {
namespace {

Error scratchError(const std::string& folder, int code)
{
    return Error(NL_TR("Data", "Data that is too large for memory cannot be unpacked into {folder}: {cause}. The "
                               "variable TMPDIR can name another folder.")
                     .with("folder", folder)
                     .with("cause", std::strerror(code)));
}

} // namespace

std::string ByteSource::text(std::int64_t offset, std::int64_t count) const
{
    std::string bytes(std::max<std::int64_t>(0, std::min(count, size() - offset)), '\0');
    read(offset, std::as_writable_bytes(std::span(bytes)));
    return bytes;
}

FileBytes::FileBytes(std::string path)
    : m_path(std::move(path)), m_descriptor(open(m_path.c_str(), O_RDONLY | O_CLOEXEC))
{
    if (m_descriptor < 0)
        throw readError(m_path, errno);
    m_size = lseek(m_descriptor, 0, SEEK_END);
}

FileBytes::FileBytes()
{
    const char* chosen = std::getenv("TMPDIR");
    m_path = chosen && *chosen ? chosen : "/var/tmp";
    std::string name = m_path + "/netloom-XXXXXX";
    m_descriptor = mkostemp(name.data(), O_CLOEXEC);
    if (m_descriptor < 0)
        throw scratchError(m_path, errno);
    unlink(name.c_str());
}

FileBytes::~FileBytes()
{
    close(m_descriptor);
}

void FileBytes::read(std::int64_t offset, std::span<std::byte> bytes) const
{
    while (!bytes.empty()) {
        const ssize_t got = pread(m_descriptor, bytes.data(), bytes.size(), offset);
        if (got < 0 && errno == EINTR)
            continue;
        if (got < 0)
            throw readError(m_path, errno);
        if (got == 0)
            throw Error(NL_TR("Data", "{file} became shorter while it was in use.").with("file", m_path));
        bytes = bytes.subspan(got);
        offset += got;
    }
}

std::int64_t FileBytes::room() const
{
    struct statvfs disk{};
    return fstatvfs(m_descriptor, &disk) == 0 ? std::int64_t(disk.f_bavail * disk.f_frsize) : INT64_MAX;
}

void FileBytes::append(std::span<const std::byte> bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = write(m_descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            throw scratchError(m_path, errno);
        bytes = bytes.subspan(written);
        m_size += written;
    }
}

} // namespace netloom
