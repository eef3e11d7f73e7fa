#include "data/InputFile.h"

#include "base/Files.h"
#include "base/Text.h"
#include "data/ByteSource.h"
#include "data/Limits.h"
#include "data/Parallel.h"
#include "data/Source.h"

#include <sys/mman.h>

namespace netloom {
namespace {

constexpr std::size_t pieceBytes = 8 << 20;

/// Most of the time goes into touching memory for the first time and copying, which threads can share.
std::string readInPieces(const std::string& path, const std::stop_token& stop)
{
    constexpr std::size_t hugePage = 2 << 20;
    const FileBytes file(path);
    const auto size = std::size_t(file.size());
    // Its numbers need room too.
    if (const std::int64_t memory = memoryLimit(); file.size() > memory / 4 * 3)
        throw Error(NL_TR("Data", "{file} takes {size}, but a table must fit in memory, of which there is {memory}. "
                                  "Arrays in NumPy or HDF5 files may be of any size.")
                        .with("file", path)
                        .with("size", byteCount(double(size)))
                        .with("memory", byteCount(double(memory))));
    const auto pieces = std::int64_t((size + pieceBytes - 1) / pieceBytes);
    std::string bytes;
    bytes.reserve(size);
    void* start = bytes.data();
    if (std::size_t room = size; std::align(hugePage, hugePage, start, room)) {
        madvise(start, room, MADV_HUGEPAGE);
        parallelFor(std::int64_t(room / pieceBytes), [&](std::int64_t piece) {
            madvise(static_cast<char*>(start) + piece * pieceBytes, pieceBytes, MADV_POPULATE_WRITE);
        });
    }
    bytes.resize(size);
    parallelFor(pieces, [&](std::int64_t piece) {
        throwIfStopped(stop);
        const std::span rest = std::as_writable_bytes(std::span(bytes)).subspan(piece * pieceBytes);
        file.read(piece * std::int64_t(pieceBytes), rest.first(std::min(pieceBytes, rest.size())));
    });
    return bytes;
}

} // namespace

InputFile::InputFile(std::string path, std::stop_token stop)
    : m_path(std::move(path)), m_stop(std::move(stop)), m_file(gzopen(m_path.c_str(), "rbe"), gzclose)
{
    if (!m_file)
        throw readError(m_path, errno);
}

std::string InputFile::readWhole()
{
    return gzdirect(m_file.get()) != 0 ? readInPieces(m_path, m_stop) : read(SIZE_MAX);
}

std::string InputFile::read(std::size_t count)
{
    constexpr std::size_t chunkBytes = 1 << 20;
    std::string bytes;
    std::error_code failure;
    if (const std::uintmax_t size = std::filesystem::file_size(m_path, failure); !failure)
        bytes.reserve(std::min<std::size_t>({count, size + chunkBytes, std::size_t(1) << 30}));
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
