#pragma once

#include <filesystem>

namespace netloom::hub {

/// A download under way, beside the file that it is to become. One process at a time holds it. Throws Errors.
class PartialFile {
public:
    explicit PartialFile(std::filesystem::path target);
    PartialFile(const PartialFile&) = delete;
    PartialFile& operator=(const PartialFile&) = delete;
    /// Leaves what has come so far, for the next attempt.
    ~PartialFile();

    /// False while another holds it. All else needs it held.
    bool tryToHold();

    const std::filesystem::path& path() const { return m_path; }
    std::int64_t size() const { return m_size; }
    void append(std::string_view bytes);
    void clear();
    /// Makes it the target, in one step.
    void finish();

private:
    std::filesystem::path m_target;
    std::filesystem::path m_path;
    int m_file = -1;
    std::int64_t m_size = 0;
};

} // namespace netloom::hub
