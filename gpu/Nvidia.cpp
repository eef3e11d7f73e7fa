#include "gpu/Nvidia.h"

#include <dlfcn.h>

namespace netloom::gpu {
namespace {

class Loader {
public:
    Loader(const std::string& name, Nvidia::Library& library) : m_library(library)
    {
        m_handle = dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL);
        if (m_handle)
            return;
        const std::string failure = dlerror();
        m_handle = dlopen((NETLOOM_CUDA_LIBRARY_DIR "/" + name).c_str(), RTLD_NOW | RTLD_LOCAL);
        if (!m_handle)
            library.failure = failure;
    }

    template <class Function>
    void find(Function*& entry, const char* name)
    {
        if (!m_library.failure.empty())
            return;
        void* address = dlsym(m_handle, name);
        Dl_info found{};
        if (!address)
            m_library.failure = std::string("it lacks ") + name;
        else if (dladdr(address, &found) != 0)
            m_library.path = found.dli_fname;
        entry = reinterpret_cast<Function*>(address);
    }

private:
    Nvidia::Library& m_library;
    void* m_handle = nullptr;
};

} // namespace

Nvidia loadNvidia()
{
    Nvidia nvidia;
    Loader runtime("libcudart.so." + std::to_string(CUDART_VERSION / 1000), nvidia.runtime);
    runtime.find(nvidia.cudaRuntimeGetVersion, "cudaRuntimeGetVersion");
    runtime.find(nvidia.cudaDriverGetVersion, "cudaDriverGetVersion");
    runtime.find(nvidia.cudaGetDeviceCount, "cudaGetDeviceCount");
    runtime.find(nvidia.cudaDeviceGetAttribute, "cudaDeviceGetAttribute");
    runtime.find(nvidia.cudaGetErrorString, "cudaGetErrorString");

    Loader cudnn("libcudnn.so." + std::to_string(CUDNN_MAJOR), nvidia.cudnn);
    cudnn.find(nvidia.cudnnGetVersion, "cudnnGetVersion");
    cudnn.find(nvidia.cudnnCreate, "cudnnCreate");
    cudnn.find(nvidia.cudnnDestroy, "cudnnDestroy");
    cudnn.find(nvidia.cudnnGetErrorString, "cudnnGetErrorString");
    return nvidia;
}

} // namespace netloom::gpu
