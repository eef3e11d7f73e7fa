#pragma once

#include <filesystem>

namespace netloom {

/// The right to write a folder, which one holder has at a time. It ends with this object or its process.
class FolderLock {
public:
    static constexpr const char* fileName = ".lock";

    /// Makes the folder if need be. Throws an Error if another holds it.
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    /// Asking never gets in a holder's way.
    static bool isHeld(const std::filesystem::path& folder);
    /// Throws the Error that taking it would.
    static void requireFree(const std::filesystem::path& folder);

private:
    int m_file = -1;
};

} // namespace netloom
