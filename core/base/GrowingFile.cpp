#include "base/GrowingFile.h"

#include "base/Files.h"

#include <algorithm>

#include <fcntl.h>
#include <unistd.h>

namespace netloom {

GrowingFile::GrowingFile(std::filesystem::path path, std::int64_t mostBytes)
    : m_path(std::move(path)), m_file(open(m_path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666))
{
    if (m_file < 0)
        throw writeError(m_path, errno);
    const std::int64_t size = lseek(m_file, 0, SEEK_END);
    m_size = std::min(size, mostBytes);
    if (m_size < size && ftruncate(m_file, m_size) != 0) {
        const int code = errno;
        close(m_file);
        throw writeError(m_path, code);
    }
}

GrowingFile::~GrowingFile()
{
    close(m_file);
}

void GrowingFile::append(std::string_view bytes)
{
    for (std::string_view rest = bytes; !rest.empty();) {
        const ssize_t written = write(m_file, rest.data(), rest.size());
        if (const int code = errno; written < 0 && code != EINTR) {
            [[maybe_unused]] const int alsoFailed = ftruncate(m_file, m_size);
            throw writeError(m_path, code);
        }
        rest.remove_prefix(std::max<ssize_t>(written, 0));
    }
    m_size += std::ssize(bytes);
}

void GrowingFile::secure() const
{
    // Some file systems have no such promise to give.
    if (fdatasync(m_file) != 0 && errno != EINVAL)
        throw writeError(m_path, errno);
}

} // namespace netloom
