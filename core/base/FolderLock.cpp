#include "base/FolderLock.h"

#include "base/Files.h"

#include <fcntl.h>
#include <unistd.h>

namespace fs = std::filesystem;

namespace netloom {
namespace {

/// These locks belong to an open file and not to a process, so they also keep two threads apart. NFS knows them.
bool control(int file, int command, flock& whole)
{
    whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    return fcntl(file, command, &whole) == 0;
}

Error inUse(const fs::path& folder)
{
    return Error(
        NL_TR("Files", "{folder} is in use: another Netloom is writing it. Stop that one first, or wait for it.")
            .with("folder", folder.string()));
}

} // namespace

FolderLock::FolderLock(const fs::path& folder)
{
    std::error_code failure;
    if (fs::create_directories(folder, failure); failure)
        throw writeError(folder, failure.value());
    m_file = open((folder / fileName).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (m_file < 0)
        throw writeError(folder, errno);
    // A file system that has no locks must not keep anyone from training.
    if (flock whole{}; !control(m_file, F_OFD_SETLK, whole) && (errno == EAGAIN || errno == EACCES)) {
        close(m_file);
        throw inUse(folder);
    }
}

FolderLock::~FolderLock()
{
    close(m_file);
}

bool FolderLock::isHeld(const fs::path& folder)
{
    const int file = open((folder / fileName).c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return false;
    flock whole{};
    const bool held = control(file, F_OFD_GETLK, whole) && whole.l_type != F_UNLCK;
    close(file);
    return held;
}

void FolderLock::requireFree(const fs::path& folder)
{
    if (isHeld(folder))
        throw inUse(folder);
}

} // namespace netloom
