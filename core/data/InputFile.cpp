#include "data/InputFile.h"

#include "base/Files.h"
#include "data/Limits.h"
#include "data/Source.h"

#include <sys/mman.h>

namespace netloom {
namespace {

/// Touching small pages for the first time takes longer than reading the file into them.
void reserveLarge(std::string& bytes, std::size_t size)
{
    constexpr std::size_t hugePage = 2 << 20;
    bytes.reserve(size);
    void* start = bytes.data();
    if (std::align(hugePage, hugePage, start, size))
        madvise(start, size / hugePage * hugePage, MADV_HUGEPAGE);
}

} // namespace

InputFile::InputFile(std::string path, std::stop_token stop)
    : m_path(std::move(path)), m_stop(std::move(stop)), m_file(gzopen(m_path.c_str(), "rbe"), gzclose)
{
    if (!m_file)
        throw readError(m_path, errno);
}

std::string InputFile::read(std::size_t count)
{
    constexpr std::size_t chunkBytes = 1 << 20;
    std::string bytes;
    std::error_code failure;
    if (const std::uintmax_t size = std::filesystem::file_size(m_path, failure); !failure)
        reserveLarge(bytes, std::min<std::size_t>(count, size + chunkBytes));
    while (bytes.size() < count) {
        throwIfStopped(m_stop);
        const std::size_t done = bytes.size();
        bytes.resize(done + std::min(chunkBytes, count - done));
        const int got = gzread(m_file.get(), &bytes[done], unsigned(bytes.size() - done));
        int code = Z_OK;
        gzerror(m_file.get(), &code);
        if (code == Z_ERRNO)
            throw readError(m_path, errno);
        if (code != Z_OK)
            throw Error(NL_TR("Data", "{file} cannot be unpacked: it is cut short or damaged.").with("file", m_path));
        bytes.resize(done + got);
        if (got == 0)
            break;
        checkUnpackedBytes(m_path, std::ssize(bytes));
    }
    return bytes;
}

} // namespace netloom
