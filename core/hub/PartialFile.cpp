#include "hub/PartialFile.h"

#include "base/Files.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <utility>

namespace fs = std::filesystem;

namespace netloom::hub {

PartialFile::PartialFile(fs::path target) : m_target(std::move(target)), m_path(m_target.string() + ".part")
{
    std::error_code failure;
    if (fs::create_directories(m_target.parent_path(), failure); failure)
        throw writeError(m_target.parent_path(), failure.value());
}

PartialFile::~PartialFile()
{
    if (m_file < 0)
        return;
    if (m_size == 0)
        unlink(m_path.c_str());
    close(m_file);
}

bool PartialFile::tryToHold()
{
    const int file = open(m_path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (file < 0)
        throw writeError(m_path, errno);
    // Where a file system has no locks, the checks of the finished file still hold.
    const bool isTaken = flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // The last holder may have renamed or removed it since it was opened.
    struct stat held{};
    struct stat named{};
    if (isTaken || fstat(file, &held) != 0 || stat(m_path.c_str(), &named) != 0 || held.st_ino != named.st_ino) {
        close(file);
        return false;
    }
    m_file = file;
    m_size = held.st_size;
    return true;
}

void PartialFile::append(std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = write(m_file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            const int cause = errno;
            // The disk is most likely full, and needs the room more.
            clear();
            throw writeError(m_target, cause);
        }
        m_size += std::max<ssize_t>(written, 0);
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
}

void PartialFile::clear()
{
    if (ftruncate(m_file, 0) != 0)
        throw writeError(m_path, errno);
    m_size = 0;
}

void PartialFile::finish()
{
    if (fsync(m_file) != 0 || rename(m_path.c_str(), m_target.c_str()) != 0)
        throw writeError(m_target, errno);
    close(std::exchange(m_file, -1));
}

} // namespace netloom::hub
