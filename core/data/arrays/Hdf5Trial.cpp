#include "data/arrays/Hdf5Trial.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <vector>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

namespace netloom::hdf5 {
namespace {

/// Of processor time, for the list of objects and then for each. A slow disk does not count.
constexpr int patienceSeconds = 60;

void renewPatience()
{
    const itimerval timer{.it_value = {.tv_sec = patienceSeconds}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

/// `spare` is how many values may still be read from the file.
void readStart(hid_t dataset, std::int64_t& spare)
{
    constexpr std::int64_t mostEach = 1 << 20;
    const Handle creation = H5Dget_create_plist(dataset);
    if (H5Pget_external_count(creation) != 0 || H5Pget_layout(creation) == H5D_VIRTUAL)
        return;
    const Handle type = H5Dget_type(dataset);
    const Handle space = H5Dget_space(dataset);
    std::array<hsize_t, H5S_MAX_RANK> counts{};
    const int rank = H5Sget_simple_extent_dims(space, counts.data(), nullptr);
    const H5T_class_t kind = H5Tget_class(type);
    if (rank < 0 || spare <= 0 || (kind != H5T_INTEGER && kind != H5T_FLOAT && kind != H5T_ENUM && kind != H5T_STRING))
        return;
    // Of a large array only one chunk, since its first values may be spread over all of them.
    if (std::array<hsize_t, H5S_MAX_RANK> chunk{};
        H5Sget_simple_extent_npoints(space) > mostEach && H5Pget_chunk(creation, H5S_MAX_RANK, chunk.data()) == rank)
        for (int axis = 0; axis < rank; ++axis)
            counts[axis] = std::min(counts[axis], chunk[axis]);
    const TextReader texts(dataset, type, {});
    const std::size_t width = kind == H5T_STRING ? texts.width() : sizeof(float);
    const hsize_t most = std::max<hsize_t>(mostEach * sizeof(float) / std::max<std::size_t>(width, 1), 1);
    hsize_t values = 1;
    for (int axis = rank; axis-- > 0 && values > 0;)
        values *= counts[axis] = std::min(counts[axis], most / values);
    if (values == 0 || width > mostEach)
        return;
    spare -= std::int64_t(values);
    if (constexpr std::array<hsize_t, H5S_MAX_RANK> origin{}; rank > 0)
        H5Sselect_hyperslab(space, H5S_SELECT_SET, origin.data(), nullptr, counts.data(), nullptr);
    const Handle memory = H5Screate_simple(rank, counts.data(), nullptr);
    std::vector<std::byte> bytes(values * width);
    H5Dread(dataset, kind == H5T_STRING ? texts.memoryType() : H5T_NATIVE_FLOAT, memory, space, H5P_DEFAULT,
            bytes.data());
}

/// False if its objects cannot be listed, after which the library's memory is not to be trusted.
bool goThrough(hid_t file)
{
    std::vector<std::string> paths{"/"};
    const auto collect = [](hid_t, const char* path, const H5L_info_t* link, void* list) {
        renewPatience();
        if (link->type == H5L_TYPE_HARD)
            static_cast<std::vector<std::string>*>(list)->emplace_back(path);
        return herr_t(0);
    };
    if (H5Lvisit(file, H5_INDEX_NAME, H5_ITER_INC, collect, &paths) < 0)
        return false;
    std::int64_t spare = 1 << 22;
    for (const std::string& path : paths) {
        renewPatience();
        const Handle object = H5Oopen(file, path.c_str(), H5P_DEFAULT);
        // Looking for an attribute that is not there decodes all that are.
        H5Aexists(object, "netloom");
        if (H5Iget_type(object) == H5I_DATASET)
            readStart(object, spare);
    }
    return true;
}

[[noreturn]] void runTrial(const std::function<hid_t()>& open, int answer) noexcept
{
    // It dies quietly, whatever the program has arranged for itself.
    const rlimit noCoreFile{};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    dup2(::open("/dev/null", O_WRONLY), STDERR_FILENO);
    sigset_t none{};
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (const int number : {SIGPROF, SIGSEGV, SIGBUS, SIGFPE, SIGABRT})
        std::signal(number, SIG_DFL);
    // Ctrl-C reaches it too, and says nothing about the file.
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, SIG_IGN);
    renewPatience();
    const hid_t file = open();
    _exit((file < 0 || goThrough(file)) && write(answer, "y", 1) == 1 ? 0 : 1);
}

} // namespace

bool survivesTrial(const std::function<hid_t()>& open)
{
#ifndef H5_HAVE_PREADWRITE
    // The child would move the position in a file that this process has open.
    return true;
#endif
    // Not the exit status, which a program that links Netloom may have given up.
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return true;
    const pid_t child = fork();
    if (child == 0)
        runTrial(open, ends[1]);
    close(ends[1]);
    char answer = 0;
    while (read(ends[0], &answer, 1) < 0 && errno == EINTR) {
    }
    close(ends[0]);
    while (child > 0 && waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
    return child < 0 || answer == 'y';
}

} // namespace netloom::hdf5
