// Stands in for any of NVIDIA's libraries, on a machine with no GPU. It exports the whole table, and answers with the
// two numbers in the file `facts` beside it: its version, and its CUDA's.
#include "gpu/Nvidia.h"

#include <dlfcn.h>

#include <filesystem>
#include <fstream>

namespace {

std::size_t answer(const std::string& call, void* first, void* second)
{
    Dl_info self{};
    dladdr(reinterpret_cast<void*>(&answer), &self);
    const std::filesystem::path path = self.dli_fname;
    int version = 0;
    int cuda = 0;
    std::ifstream(path.parent_path() / "facts") >> version >> cuda;

    if (call.starts_with("cudnn") && path.filename() == "libcudnn.so.9") {
        // As the real one does, it passes the call to a part that it opens by name.
        const std::string part = "libcudnn_graph.so.9";
        const std::string full = part + "." + std::to_string(version / 100 % 100) + "." + std::to_string(version % 100);
        void* graph = dlopen(full.c_str(), RTLD_NOW);
        if (!graph)
            graph = dlopen(part.c_str(), RTLD_NOW);
        if (!graph)
            std::abort();
        return reinterpret_cast<std::size_t (*)(void*, void*)>(dlsym(graph, call.c_str()))(first, second);
    }
    if (call == "cudnnGetVersion")
        return std::size_t(version);
    if (call == "cudnnGetCudartVersion")
        return std::size_t(cuda);
    if (call == "cudaRuntimeGetVersion" || call == "cuDriverGetVersion")
        *static_cast<int*>(first) = cuda;
    if (call == "cudaDriverGetVersion") {
        void* driver = dlopen("libcuda.so.1", RTLD_NOW);
        return driver
                   ? reinterpret_cast<std::size_t (*)(void*, void*)>(dlsym(driver, "cuDriverGetVersion"))(first, second)
                   : 0;
    }
    if (call == "cudaGetDeviceCount")
        return cudaErrorNoDevice;
    if (call == "cublasGetProperty")
        *static_cast<int*>(second) = int(reinterpret_cast<std::intptr_t>(first)) == MAJOR_VERSION ? cuda / 1000 : 7;
    return 0;
}

} // namespace

#define NL_EXPORT(name)                                                                                                \
    [[gnu::visibility("default")]] std::size_t name##Fake(void* first, void* second) asm(#name);                       \
    std::size_t name##Fake(void* first, void* second)                                                                  \
    {                                                                                                                  \
        return answer(#name, first, second);                                                                           \
    }
NL_NVIDIA_CALLS(NL_EXPORT)
NL_EXPORT(cuDriverGetVersion)
NL_EXPORT(cudnnGetCudartVersion)
