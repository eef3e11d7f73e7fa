#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace netloom {

/// A file of another framework, in memory.
class ForeignFile {
public:
    /// Throws an Error.
    explicit ForeignFile(std::filesystem::path path);

    const std::filesystem::path& path() const { return m_path; }
    /// Without a byte order mark.
    const std::string& bytes() const { return m_bytes; }
    bool isHdf5() const;
    /// The names in a zip archive. None for another file, or a damaged one.
    std::vector<std::string> members() const;
    /// Nothing if it has no such member. Throws an Error for one that is damaged or unreasonably large.
    std::optional<std::string> member(const std::string& name) const;
    /// A file that this one names, such as its external data. Throws an Error if that leads out of its folder.
    std::filesystem::path neighbour(const std::string& name) const;

private:
    std::filesystem::path m_path;
    std::string m_bytes;
};

} // namespace netloom
