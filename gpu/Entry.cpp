#include "gpu/GpuBackend.h"

extern "C" [[gnu::visibility("default")]] netloom::Plugin* netloomPlugin(const char* hostBuildId)
{
    if (netloom::buildId() != hostBuildId)
        return nullptr;
    static netloom::gpu::GpuPlugin plugin(netloom::gpu::loadNvidia());
    return &plugin;
}
