#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>

#include <zlib.h>

namespace netloom {

/// Takes up to `count` bytes from `fill`, which gives how many it wrote and 0 at the end. Memory grows only with what
/// really arrives, so a header that lies about a size costs nothing.
std::string readUpTo(std::size_t count, const std::stop_token& stop,
                     const std::function<std::size_t(char* buffer, unsigned size)>& fill);

/// Reads a file from its start, and unpacks it if it is gzipped. Throws Errors.
class InputFile {
public:
    InputFile(std::string path, std::stop_token stop);

    /// Gives fewer bytes only at the end of the file.
    std::string read(std::size_t count);

private:
    std::string m_path;
    std::stop_token m_stop;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> m_file;
};

} // namespace netloom
