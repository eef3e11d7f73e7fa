#include "gpu/loader/Places.h"

#include "base/Files.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <ranges>
#include <sstream>

namespace netloom::gpu {
namespace {

namespace fs = std::filesystem;

std::string setting(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

/// CUDA 13's wheels share one folder, and CUDA 12's have one each.
void addWheels(const fs::path& packages, Place& place)
{
    for (const char* wheel : {"cudnn", "cu13", "cuda_runtime", "cublas", "cuda_nvrtc", "nccl"})
        place.push_back(packages / "nvidia" / wheel / "lib");
}

Place environmentAt(const fs::path& prefix)
{
    Place place;
    if (!prefix.is_absolute())
        return place;
    for (const fs::path& python : filesIn(prefix / "lib", "python3"))
        addWheels(python / "site-packages", place);
    place.push_back(prefix / "lib");
    return place;
}

/// Those that `./run` has installed for this user, the newest release first.
Place downloadedWheels()
{
    Place place;
    // The cache would then be the temporary folder, where anybody can leave a library.
    if (setting("XDG_CACHE_HOME").empty() && setting("HOME").empty())
        return place;
    const fs::path cache = userCacheFolder() / "netloom";
    if (const std::vector<fs::path> folders = filesIn(cache, "cuda-"); cache.is_absolute())
        for (const fs::path& folder : folders | std::views::reverse)
            addWheels(folder, place);
    return place;
}

/// Reading the loader's cache tells where a library is without loading it. Its paths are plain C strings.
Place systemFolders()
{
    // Tests put a made-up machine here.
    const std::string root = setting("NETLOOM_SYSTEM_ROOT");
    Place place;
    std::ifstream cache(root + "/etc/ld.so.cache", std::ios::binary);
    for (std::string text; std::getline(cache, text, '\0');)
        if (text.starts_with('/') &&
            (text.find("/libcud") != std::string::npos || text.find("/libcublas") != std::string::npos))
            if (const fs::path folder = fs::path(text).parent_path(); std::ranges::count(place, folder) == 0)
                place.push_back(folder);
    if (const fs::path home = setting("CUDA_HOME"); home.is_absolute())
        place.insert(place.end(), {home / "lib64", home / "lib"});
    for (const char* folder : {"/usr/local/cuda/lib64", "/usr/lib/x86_64-linux-gnu", "/usr/lib64", "/usr/lib"})
        place.emplace_back(root + folder);
    return place;
}

/// Python's module path, with colons. Only it knows where a shim, a user's folder or a .pth file leads.
std::string askPython()
{
    constexpr int patienceMs = 5000;
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return "";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    std::array<std::string, 3> words{"python3", "-c", "import sys; print('', *sys.path, '', sep=':')"};
    const std::array<char*, 4> arguments{words[0].data(), words[1].data(), words[2].data(), nullptr};
    pid_t python = 0;
    const bool started = posix_spawnp(&python, arguments[0], &actions, nullptr, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);

    std::string answer;
    std::array<char, 4096> buffer{};
    for (pollfd ready{.fd = ends[0], .events = POLLIN}; started && !answer.ends_with(":\n") &&
                                                        answer.size() < 16 * buffer.size() &&
                                                        poll(&ready, 1, patienceMs) > 0;) {
        const ssize_t count = read(ends[0], buffer.data(), buffer.size());
        if (count <= 0)
            break;
        answer.append(buffer.data(), std::size_t(count));
    }
    close(ends[0]);
    if (started) {
        kill(python, SIGKILL);
        waitpid(python, nullptr, 0);
    }
    return answer;
}

Place pythonOnPath()
{
    Place place;
    for (const fs::path& packages : foldersIn(askPython()))
        addWheels(packages, place);
    return place;
}

} // namespace

Place Places::first(const std::function<bool(const Place&)>& serves)
{
    for (std::size_t index = 0; index < m_finders.size(); ++index) {
        if (index == m_found.size())
            m_found.push_back(m_finders[index]());
        if (serves(m_found[index]))
            return m_found[index];
    }
    return {};
}

Places placesOfThisMachine(const Place& toolkit)
{
    return Places({[] { return foldersIn(setting("LD_LIBRARY_PATH")); }, [toolkit] { return toolkit; },
                   [] { return environmentAt(setting("VIRTUAL_ENV")); },
                   [] { return environmentAt(setting("CONDA_PREFIX")); }, systemFolders, downloadedWheels,
                   pythonOnPath});
}

Place foldersIn(std::string_view list)
{
    Place place;
    std::istringstream stream{std::string(list)};
    // A relative one would load whatever the working directory holds.
    for (std::string folder; std::getline(stream, folder, ':');)
        if (folder.starts_with('/'))
            place.emplace_back(folder);
    return place;
}

std::optional<fs::path> findIn(const Place& place, const std::string& name)
{
    for (const fs::path& folder : place)
        if (std::error_code unknown; fs::exists(folder / name, unknown))
            return folder / name;
    return std::nullopt;
}

std::vector<fs::path> filesIn(const fs::path& folder, std::string_view prefix)
{
    std::vector<fs::path> files;
    std::error_code unreadable;
    for (fs::directory_iterator entry(folder, unreadable), end; entry != end; entry.increment(unreadable))
        if (entry->path().filename().string().starts_with(prefix))
            files.push_back(entry->path());
    std::ranges::sort(files);
    return files;
}

} // namespace netloom::gpu
