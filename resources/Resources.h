#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace netloom {

/// A file compiled into the program. Its path is relative to `resources`, as in `data/digits.csv`.
struct Resource {
    std::string_view path;
    std::string_view bytes;
};

std::span<const Resource> resources();

inline std::optional<std::string_view> findResource(std::string_view path)
{
    for (const Resource& resource : resources())
        if (resource.path == path)
            return resource.bytes;
    return std::nullopt;
}

} // namespace netloom
