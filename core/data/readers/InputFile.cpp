#include "data/readers/InputFile.h"

#include "base/Files.h"
#include "data/Source.h"

namespace netloom {

std::string readUpTo(std::size_t count, const std::stop_token& stop,
                     const std::function<std::size_t(char* buffer, unsigned size)>& fill)
{
    constexpr std::size_t chunkBytes = 1 << 18;
    std::string bytes;
    while (bytes.size() < count) {
        throwIfStopped(stop);
        const std::size_t done = bytes.size();
        bytes.resize(done + std::min(chunkBytes, count - done));
        bytes.resize(done + fill(&bytes[done], unsigned(bytes.size() - done)));
        if (bytes.size() == done)
            break;
    }
    return bytes;
}

InputFile::InputFile(std::string path, std::stop_token stop)
    : m_path(std::move(path)), m_stop(std::move(stop)), m_file(gzopen(m_path.c_str(), "rbe"), gzclose)
{
    if (!m_file)
        throw readError(m_path, errno);
}

std::string InputFile::read(std::size_t count)
{
    return readUpTo(count, m_stop, [&](char* buffer, unsigned size) {
        const int got = gzread(m_file.get(), buffer, size);
        int code = Z_OK;
        gzerror(m_file.get(), &code);
        if (code == Z_ERRNO)
            throw readError(m_path, errno);
        if (code != Z_OK)
            throw Error(NL_TR("Data", "{file} cannot be unpacked: it is cut short or damaged.").with("file", m_path));
        return std::size_t(got);
    });
}

} // namespace netloom
