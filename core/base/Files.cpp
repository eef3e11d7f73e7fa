#include "base/Files.h"

#include "base/Text.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdio>
#include <memory>

#include <sys/stat.h>
#include <unistd.h>

namespace fs = std::filesystem;

namespace netloom {
namespace {

constexpr const char* draftPrefix = ".netloom-";

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

bool writeAll(std::FILE* file, std::string_view bytes)
{
    return (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1) && std::fflush(file) == 0;
}

} // namespace

std::string readFile(const fs::path& path, std::size_t mostBytes)
{
    const File file(std::fopen(path.c_str(), "rbe"));
    if (!file)
        throw readError(path, errno);
    const auto requireRoom = [&](std::size_t size) {
        if (size > mostBytes)
            throw Error(NL_TR("Files", "{file} is larger than the limit of {limit}.")
                            .with("file", path.string())
                            .with("limit", byteCount(double(mostBytes))));
    };
    std::string bytes;
    if (struct stat status{}; fstat(fileno(file.get()), &status) == 0 && S_ISREG(status.st_mode)) {
        requireRoom(status.st_size);
        bytes.reserve(status.st_size);
    }
    std::array<char, 1 << 16> chunk{};
    for (std::size_t count = chunk.size(); count == chunk.size();) {
        count = std::fread(chunk.data(), 1, chunk.size(), file.get());
        bytes.append(chunk.data(), count);
        requireRoom(bytes.size());
    }
    if (std::ferror(file.get()))
        throw readError(path, errno);
    return bytes;
}

void writeFile(const fs::path& path, std::string_view bytes)
{
    struct stat existing{};
    const bool exists = stat(path.c_str(), &existing) == 0;
    if (exists && !S_ISREG(existing.st_mode)) {
        // A pipe or a device, such as /dev/stdout, must be written to and never replaced.
        const File stream(std::fopen(path.c_str(), "we"));
        if (!stream || !writeAll(stream.get(), bytes))
            throw writeError(path, errno);
        return;
    }
    if (exists && access(path.c_str(), W_OK) != 0)
        throw writeError(path, errno);

    std::error_code failure;
    const fs::path target = fs::weakly_canonical(fs::absolute(path, failure), failure);
    if (!failure)
        fs::create_directories(target.parent_path(), failure);
    if (failure)
        throw writeError(path, failure.value());

    static std::atomic<unsigned> drafts;
    const fs::path draft =
        target.parent_path() / (draftPrefix + std::to_string(getpid()) + "-" + std::to_string(drafts++) + ".tmp");
    const File file(std::fopen(draft.c_str(), "wbxe"));
    if (!file)
        throw writeError(path, errno);
    if (exists)
        fchmod(fileno(file.get()), existing.st_mode & ALLPERMS);
    if (!writeAll(file.get(), bytes) || fsync(fileno(file.get())) != 0 ||
        std::rename(draft.c_str(), target.c_str()) != 0) {
        const int code = errno;
        fs::remove(draft, failure);
        throw writeError(path, code);
    }
}

std::vector<fs::path> filesIn(const fs::path& folder)
{
    std::vector<fs::path> files;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure); entry != fs::directory_iterator(); entry.increment(failure))
        files.push_back(entry->path());
    std::ranges::sort(files);
    return files;
}

std::filesystem::path userCacheFolder()
{
    const char* cache = std::getenv("XDG_CACHE_HOME");
    const char* home = std::getenv("HOME");
    return cache && *cache ? std::filesystem::path(cache)
           : home          ? std::filesystem::path(home) / ".cache"
                           : std::filesystem::temp_directory_path();
}

bool isDraft(const fs::path& path)
{
    return path.filename().string().starts_with(draftPrefix) && path.extension() == ".tmp";
}

Error readError(const fs::path& path, int code)
{
    if (code == ENOENT)
        return Error(NL_TR("Files", "The file {file} does not exist.").with("file", path.string()));
    return Error(NL_TR("Files", "Cannot read {file}: {cause}.")
                     .with("file", path.string())
                     .with("cause", std::generic_category().message(code)));
}

Error writeError(const fs::path& path, int code)
{
    return Error(NL_TR("Files", "Cannot write {file}: {cause}.")
                     .with("file", path.string())
                     .with("cause", std::generic_category().message(code)));
}

} // namespace netloom
