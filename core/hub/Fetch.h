#pragma once

#include "hub/HubFile.h"

#include <functional>
#include <stop_token>

namespace netloom::hub {

struct Progress {
    std::int64_t done = 0;
    /// 0 if it is not known.
    std::int64_t bytes = 0;
    /// Another process is fetching the same file.
    bool isWaiting = false;
};

struct FetchOptions {
    /// Throws an Error if a whole download is not a file of the right kind.
    std::function<void(const std::filesystem::path&)> check = [](const std::filesystem::path&) {};
    std::function<void(const Progress&)> onProgress = [](const Progress&) {};
    std::stop_token stop;
};

/// Gives a copy that has the file's checksum, and downloads one only if no cache has that. An Error leaves nothing in
/// the cache but the start of the file, under another name, from which the next call goes on.
std::filesystem::path fetch(const File& file, const FetchOptions& options = {});

/// Asks the hub, unless the size is pinned. 0 if it does not tell. Throws an Error as `fetch` would.
std::int64_t sizeOf(const File& file, const std::stop_token& stop = {});

} // namespace netloom::hub
