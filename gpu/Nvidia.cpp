#include "gpu/Nvidia.h"

#include <dlfcn.h>

#include <vector>

namespace netloom::gpu {
namespace {

class Loader {
public:
    /// Takes the first of the names that loads, and otherwise reports on the first.
    Loader(const std::vector<std::string>& names, Nvidia::Library& library) : m_library(library)
    {
        std::string failure;
        for (const std::string& name : names) {
            for (const std::string& path : {name, NETLOOM_CUDA_LIBRARY_DIR "/" + name}) {
                m_handle = dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL);
                if (m_handle)
                    return;
                if (failure.empty())
                    failure = dlerror();
            }
        }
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
        else if (m_library.path.empty() && dladdr(address, &found) != 0)
            m_library.path = found.dli_fname;
        entry = reinterpret_cast<Function*>(address);
    }

private:
    Nvidia::Library& m_library;
    void* m_handle = nullptr;
};

std::string versioned(const char* stem, int major)
{
    return std::string("lib") + stem + ".so." + std::to_string(major);
}

} // namespace

Nvidia loadNvidia()
{
    Nvidia nvidia;
#define NL_FIND(name) loader.find(nvidia.name, #name);
    {
        Loader loader({versioned("cudart", CUDART_VERSION / 1000)}, nvidia.runtime);
        NL_RUNTIME_CALLS(NL_FIND)
    }
    {
        Loader loader({versioned("cuda", 1)}, nvidia.driver);
        NL_DRIVER_CALLS(NL_FIND)
    }
    {
        // Another version is of no use, but the probe can then say which one is installed.
        Loader loader({versioned("cudnn", CUDNN_MAJOR), versioned("cudnn", 8), versioned("cudnn", 7), "libcudnn.so"},
                      nvidia.cudnn);
        NL_CUDNN_DESCRIPTOR_CALLS(NL_FIND)
        NL_CUDNN_HANDLE_CALLS(NL_FIND)
    }
    // cuBLAS takes up to a quarter of a second to load, which a machine with no GPU should not pay.
    nvidia.cublas.failure = nvidia.driver.failure;
    if (nvidia.cublas.failure.empty()) {
        Loader loader({versioned("cublas", CUBLAS_VER_MAJOR)}, nvidia.cublas);
        NL_CUBLAS_CALLS(NL_FIND)
    }
#undef NL_FIND
    return nvidia;
}

} // namespace netloom::gpu
