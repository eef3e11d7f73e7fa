#pragma once

#include "base/Message.h"

#include <filesystem>

namespace netloom {

/// Throws an Error that names the file and the cause.
std::string readFile(const std::filesystem::path& path, std::size_t mostBytes = SIZE_MAX);

/// Replaces the file whole or not at all, and makes missing folders. A link is followed and permissions are kept.
void writeFile(const std::filesystem::path& path, std::string_view bytes);

/// `$XDG_CACHE_HOME`, or else `~/.cache`.
std::filesystem::path userCacheFolder();

/// What a folder holds, by name. Nothing if it cannot be read.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder);

/// Whether it is what `writeFile` leaves behind if its process is killed.
bool isDraft(const std::filesystem::path& path);

/// "Cannot read {file}: …", with the system's words for `code`.
Error readError(const std::filesystem::path& path, int code);
/// "Cannot write {file}: …", with the system's words for `code`.
Error writeError(const std::filesystem::path& path, int code);

} // namespace netloom
