#include "gpu/Probe.h"

namespace netloom::gpu {
namespace {

class GpuPlugin final : public Plugin {
public:
    Probe probe() noexcept override
    {
        Probe found = probeMachine(m_nvidia);
        if (found.reason.empty())
            found.reason = NL_TR("Gpu", "The GPU and cuDNN work, but this version of Netloom has no GPU kernels.");
        return found;
    }

    std::unique_ptr<Backend> open() noexcept override { return nullptr; }

private:
    Nvidia m_nvidia = loadNvidia();
};

} // namespace
} // namespace netloom::gpu

extern "C" [[gnu::visibility("default")]] netloom::Plugin* netloomPlugin(const char* hostBuildId)
{
    if (netloom::buildId() != hostBuildId)
        return nullptr;
    static netloom::gpu::GpuPlugin plugin;
    return &plugin;
}
