#include "data/Limits.h"

#include "base/Message.h"
#include "base/Text.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include <sys/resource.h>
#include <unistd.h>

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr std::int64_t mebibyte = 1 << 20;
constexpr std::int64_t mostExpansion = 200;
/// Small files may expand by any factor: an array of zeros is no attack.
constexpr std::int64_t alwaysUnpacked = 256 * mebibyte;

std::int64_t sizeOf(const std::string& path)
{
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(path, failure);
    return failure ? 0 : std::int64_t(size);
}

std::int64_t limitIn(const fs::path& file)
{
    std::int64_t bytes = 0;
    return std::ifstream(file) >> bytes && bytes > 0 ? bytes : INT64_MAX;
}

std::int64_t controlGroupLimit()
{
    const fs::path root = "/sys/fs/cgroup";
    std::int64_t least = std::min(limitIn(root / "memory.max"), limitIn(root / "memory/memory.limit_in_bytes"));
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);)
        if (constexpr std::string_view unified = "0::/"; line.starts_with(unified))
            for (fs::path group = line.substr(unified.size()); group.has_filename(); group = group.parent_path())
                least = std::min(least, limitIn(root / group / "memory.max"));
    return least;
}

} // namespace

std::int64_t mostUnpackedBytes(const std::string& path)
{
    return std::max(alwaysUnpacked, mostExpansion * sizeOf(path));
}

void checkUnpackedBytes(const std::string& path, std::int64_t bytes)
{
    if (bytes > mostUnpackedBytes(path))
        throw Error(NL_TR("Data", "{file} takes {size}, but would unpack to more than the limit of {limit}, which is "
                                  "{factor} times its size or {least}. If it is sound, store it without compression.")
                        .with("file", path)
                        .with("size", byteCount(double(sizeOf(path))))
                        .with("limit", byteCount(double(mostUnpackedBytes(path))))
                        .with("factor", mostExpansion)
                        .with("least", byteCount(double(alwaysUnpacked))));
}

std::int64_t memoryLimit()
{
    std::int64_t least = std::min<std::int64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE), controlGroupLimit());
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
        if (rlimit limit{}; getrlimit(resource, &limit) == 0 && limit.rlim_cur < rlim_t(least))
            least = std::int64_t(limit.rlim_cur);
    return least;
}

std::int64_t usualArrayBytes()
{
    // The system's file cache serves the rest nearly as fast, and gives way when memory is short.
    return std::min(128 * mebibyte, memoryLimit() / 16);
}

std::int64_t usualImageBytes()
{
    return std::min(2048 * mebibyte, memoryLimit() / 8);
}

} // namespace netloom
