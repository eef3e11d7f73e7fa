#pragma once

#include <cstdint>
#include <filesystem>

namespace netloom {

/// A file that is only ever appended to. Throws an Error that names it and the cause.
class GrowingFile {
public:
    /// Makes the file if need be, and drops whatever it has beyond `mostBytes`.
    explicit GrowingFile(std::filesystem::path path, std::int64_t mostBytes = INT64_MAX);
    GrowingFile(const GrowingFile&) = delete;
    GrowingFile& operator=(const GrowingFile&) = delete;
    ~GrowingFile();

    std::int64_t size() const { return m_size; }
    /// Whole or, where the disk is full, not at all.
    void append(std::string_view bytes);
    /// Returns once a power cut could no longer cost what has been appended.
    void secure() const;

private:
    std::filesystem::path m_path;
    int m_file;
    std::int64_t m_size = 0;
};

} // namespace netloom
