#pragma once

#include <memory>
#include <stop_token>
#include <string>

#include <zlib.h>

namespace netloom {

/// Reads a file from its start, and unpacks it if it is gzipped. Throws Errors.
class InputFile {
public:
    InputFile(std::string path, std::stop_token stop);

    /// Gives fewer bytes only at the end of the file. Memory grows only with what really arrives, so a header that lies
    /// about a size costs nothing.
    std::string read(std::size_t count);
    /// Nothing may have been read before.
    std::string readWhole();

private:
    std::string m_path;
    std::stop_token m_stop;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> m_file;
};

} // namespace netloom
