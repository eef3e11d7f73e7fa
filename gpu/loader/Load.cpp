#include "gpu/loader/Load.h"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <fstream>

namespace netloom::gpu {
namespace {

namespace fs = std::filesystem;

/// Every call of the table has the same signature in both, and our kernels go straight to the driver. So a plug-in that
/// was built with one runs on the libraries of the other.
constexpr int oldestCuda = 12;
constexpr int newestCuda = 13;
constexpr int builtCuda = CUDART_VERSION / 1000;
constexpr const char* driverName = "libcuda.so.1";

void* open(const fs::path& path)
{
    return dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
}

std::string pathOf(void* library)
{
    link_map* loaded = nullptr;
    return dlinfo(library, RTLD_DI_LINKMAP, static_cast<void*>(&loaded)) == 0 ? loaded->l_name : "";
}

std::string versioned(const std::string& stem, int major)
{
    return "lib" + stem + ".so." + std::to_string(major);
}

class Loader {
public:
    Loader(const fs::path& path, Nvidia::Library& library) : m_library(library), m_handle(open(path))
    {
        if (m_handle)
            library.path = pathOf(m_handle);
        else
            library.failure = dlerror();
    }

    template <class Function>
    void find(Function*& entry, const char* name)
    {
        if (!m_library.failure.empty())
            return;
        entry = reinterpret_cast<Function*>(dlsym(m_handle, name));
        if (!entry)
            m_library.failure = std::string("it lacks ") + name;
    }

    template <class Function>
    Function* optional(const char* name) const
    {
        return m_handle ? reinterpret_cast<Function*>(dlsym(m_handle, name)) : nullptr;
    }

private:
    Nvidia::Library& m_library;
    void* m_handle;
};

#define NL_FIND(name) loader.find(nvidia.name, #name);

/// Gives the newest CUDA whose libraries the driver serves.
int loadDriver(Nvidia& nvidia)
{
    Loader loader(driverName, nvidia.driver);
    NL_DRIVER_CALLS(NL_FIND)
    int version = 0;
    if (const auto ask = loader.optional<decltype(cuDriverGetVersion)>("cuDriverGetVersion"))
        ask(&version);
    return version == 0 ? newestCuda : std::min(version / 1000, newestCuda);
}

bool hasRuntime(const Place& place, int cuda)
{
    return findIn(place, versioned("cudart", cuda)).has_value();
}

/// Once a cuDNN is loaded no other can be, so its CUDA is judged beforehand by the runtimes that lie with it.
bool suitsDriver(const Place& place, int servedCuda)
{
    for (int cuda = oldestCuda; cuda <= servedCuda; ++cuda)
        if (hasRuntime(place, cuda))
            return true;
    return std::ranges::all_of(place, [](const fs::path& folder) { return filesIn(folder, "libcudart.so.").empty(); });
}

struct Found {
    Place place;
    fs::path path;
};

std::optional<Found> locate(Places& places, const std::string& name,
                            const std::function<bool(const Place&)>& suits = {})
{
    const Place place = places.first([&](const Place& each) { return findIn(each, name) && (!suits || suits(each)); });
    if (const std::optional<fs::path> path = findIn(place, name))
        return Found{place, *path};
    return std::nullopt;
}

/// ".19.0" for cuDNN 9.19.0, from the header that comes with it: asking the library would load it for good.
std::string releaseSuffix(const fs::path& cudnn)
{
    std::string suffix;
    std::ifstream header(cudnn.parent_path() / "../include/cudnn_version.h");
    for (std::string before, word; header >> word; before = word)
        if (before == "#define" && (word == "CUDNN_MINOR" || word == "CUDNN_PATCHLEVEL") && header >> word)
            suffix += "." + word;
    return suffix;
}

/// cuDNN asks for each part by its full version first. A wheel has no such names, so the same release on the loader's
/// path would supply the parts whatever is loaded. That one is then taken whole.
Found yieldToTwin(Found cudnn)
{
    const std::string release = releaseSuffix(cudnn.path);
    if (void* twin = release.empty() ? nullptr : open(versioned("cudnn_graph", CUDNN_MAJOR) + release))
        cudnn.path = findIn({fs::path(pathOf(twin)).parent_path()}, cudnn.path.filename()).value_or(cudnn.path);
    return cudnn;
}

std::optional<Found> chooseCudnn(Places& places, int servedCuda)
{
    const auto suits = [&](const Place& place) { return suitsDriver(place, servedCuda); };
    std::optional<Found> found = locate(places, versioned("cudnn", CUDNN_MAJOR), suits);
    if (found)
        return yieldToTwin(*found);
    // These are of no use, but the probe can then say what is wrong with the one that is installed.
    for (const int major : {CUDNN_MAJOR, CUDNN_MAJOR + 1, 8, 7})
        if (!found)
            found = locate(places, versioned("cudnn", major));
    return found;
}

/// cuDNN opens its parts by name, and would take them from any other cuDNN on the loader's path unless they are loaded
/// already. Gives the loader's complaint if one of those that we call is missing, since cuDNN may end the process then.
std::string loadCudnnParts(const fs::path& folder, bool withEngines)
{
    // Each of these needs those before it.
    for (const char* part : {"cudnn_graph", "cudnn_ops", "cudnn_cnn", "cudnn_adv"})
        if (!open(folder / versioned(part, CUDNN_MAJOR)))
            return dlerror();
    // The others vary by version and some need the driver, so a failure is no fault.
    if (withEngines)
        for (const fs::path& part : filesIn(folder, "libcudnn_"))
            if (part.string().ends_with(".so." + std::to_string(CUDNN_MAJOR)))
                open(part);
    return {};
}

/// A loaded part of cuDNN from any other folder.
std::optional<fs::path> strayCudnnPart(const fs::path& folder)
{
    std::vector<fs::path> loaded;
    const auto add = [](dl_phdr_info* library, std::size_t, void* list) {
        static_cast<std::vector<fs::path>*>(list)->emplace_back(library->dlpi_name);
        return 0;
    };
    dl_iterate_phdr(add, &loaded);
    for (const fs::path& path : loaded) {
        const fs::path name = path.filename();
        if (std::error_code absent;
            name.string().starts_with("libcudnn") && !fs::equivalent(path, folder / name, absent))
            return path;
    }
    return std::nullopt;
}

/// Gives the CUDA that it was built for, if it tells.
std::optional<int> loadCudnn(const fs::path& path, bool withEngines, Nvidia& nvidia)
{
    const fs::path folder = path.parent_path();
    const bool isWanted = path.filename() == versioned("cudnn", CUDNN_MAJOR);
    if (isWanted) {
        nvidia.cudnn.failure = loadCudnnParts(folder, withEngines);
        if (!nvidia.cudnn.failure.empty())
            return std::nullopt;
    }
    Loader loader(path, nvidia.cudnn);
    NL_CUDNN_DESCRIPTOR_CALLS(NL_FIND)
    NL_CUDNN_HANDLE_CALLS(NL_FIND)
    const auto ask = loader.optional<decltype(cudnnGetCudartVersion)>("cudnnGetCudartVersion");
    if (!isWanted || !ask)
        return std::nullopt;

    const int cuda = int(ask() / 1000);
    if (const std::optional<fs::path> stray = strayCudnnPart(folder))
        nvidia.cudnn.failure = "it would be mixed with " + stray->string() + ", a part of another cuDNN";
    if (cuda >= oldestCuda && cuda <= newestCuda)
        return cuda;
    nvidia.cudnn.failure = "it is built for CUDA " + std::to_string(cuda) + ", not for 12 or 13";
    return std::nullopt;
}

/// For want of a cuDNN to go by.
int likeliestCuda(Places& places, int servedCuda)
{
    for (const int cuda : {std::min(builtCuda, servedCuda), servedCuda, oldestCuda, newestCuda})
        if (cuda >= oldestCuda && locate(places, versioned("cudart", cuda)))
            return cuda;
    return builtCuda;
}

/// Finds the libraries of one CUDA, those that lie with the cuDNN first.
struct Companions {
    Places& places;
    Place withCudnn;
    int cuda = 0;

    std::optional<fs::path> find(const std::string& stem) const { return findFile(versioned(stem, cuda)); }

    std::optional<fs::path> findFile(const std::string& name) const
    {
        if (std::optional<fs::path> near = findIn(withCudnn, name))
            return near;
        const std::optional<Found> found = locate(places, name);
        return found ? std::optional(found->path) : std::nullopt;
    }
};

std::string notFound(const std::string& stem, int major)
{
    return versioned(stem, major) + " was not found";
}

void loadRuntime(const Companions& companions, Nvidia& nvidia)
{
    if (const std::optional<fs::path> path = companions.find("cudart")) {
        Loader loader(*path, nvidia.runtime);
        NL_RUNTIME_CALLS(NL_FIND)
    } else {
        nvidia.runtime.failure = notFound("cudart", companions.cuda);
    }
}

void loadCublas(const Companions& companions, Nvidia& nvidia)
{
    if (const std::optional<fs::path> path = companions.find("cublas")) {
        // Its other half, which LD_LIBRARY_PATH would otherwise supply.
        open(path->parent_path() / versioned("cublasLt", companions.cuda));
        Loader loader(*path, nvidia.cublas);
        NL_CUBLAS_CALLS(NL_FIND)
    } else {
        nvidia.cublas.failure = notFound("cublas", companions.cuda);
    }
}

/// Some of cuDNN's engines compile their kernels with NVRTC, which does not find its own built-ins.
void loadNvrtc(const Companions& companions)
{
    if (const std::optional<fs::path> path = companions.find("nvrtc")) {
        for (const fs::path& builtins : filesIn(path->parent_path(), versioned("nvrtc-builtins", companions.cuda)))
            open(builtins);
        open(*path);
    }
}

#undef NL_FIND

Nccl loadNccl(const Companions& companions)
{
    const std::string name = versioned("nccl", 2);
    Nvidia::Library library;
    Loader loader(companions.findFile(name).value_or(name), library);
    Nccl nccl;
    loader.find(nccl.ncclGetUniqueId, "ncclGetUniqueId");
    loader.find(nccl.ncclCommInitRank, "ncclCommInitRank");
    loader.find(nccl.ncclAllReduce, "ncclAllReduce");
    loader.find(nccl.ncclCommAbort, "ncclCommAbort");
    loader.find(nccl.ncclGetErrorString, "ncclGetErrorString");
    nccl.failure = library.failure;
    return nccl;
}

} // namespace

bool driverIsInstalled()
{
    return open(driverName) != nullptr;
}

Nvidia loadNvidia(Places places, Wanted wanted)
{
    Nvidia nvidia;
    const int servedCuda = loadDriver(nvidia);
    const bool hasDriver = nvidia.driver.failure.empty();

    const std::optional<Found> cudnn = chooseCudnn(places, servedCuda);
    const std::optional<int> cuda = cudnn ? loadCudnn(cudnn->path, hasDriver, nvidia) : std::nullopt;
    if (!cudnn)
        nvidia.cudnn.failure = notFound("cudnn", CUDNN_MAJOR);

    const Companions companions{.places = places,
                                .withCudnn = cudnn ? cudnn->place : Place(),
                                .cuda = cuda ? *cuda : likeliestCuda(places, servedCuda)};
    loadRuntime(companions, nvidia);
    if (hasDriver || wanted == Wanted::Everything)
        loadCublas(companions, nvidia);
    else
        nvidia.cublas.failure = nvidia.driver.failure;
    if (hasDriver)
        loadNvrtc(companions);
    nvidia.loadNccl = [places, withCudnn = companions.withCudnn]() mutable {
        return loadNccl({.places = places, .withCudnn = withCudnn});
    };
    return nvidia;
}

} // namespace netloom::gpu
