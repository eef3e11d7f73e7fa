#include "gpu/GpuBackend.h"
#include "gpu/Probe.h"
#include "gpu/figures/Figures.h"
#include "gpu/loader/Load.h"

namespace netloom::gpu {
namespace {

Place toolkit()
{
#ifdef NETLOOM_BUNDLED
    return {};
#else
    return toolkitOfThisBuild();
#endif
}

GpuPlugin& loaded()
{
    static GpuPlugin plugin(loadNvidia(placesOfThisMachine(toolkit()), Wanted::Everything));
    return plugin;
}

/// Looks for NVIDIA's libraries only when they are needed, so that a run on a machine with no driver never does.
class LazyPlugin final : public Plugin {
public:
    Probe probe() noexcept override { return loaded().probe(); }
    Probe probeBriefly(int localRank) noexcept override
    {
        return driverIsInstalled() ? loaded().probeBriefly(localRank) : probeWithoutDriver();
    }
    Opened open(int localRank) noexcept override { return loaded().open(localRank); }
    std::vector<std::string> figureNames() noexcept override { return figures::names(); }
    FigureResult checkFigure(const std::string& name) noexcept override { return loaded().checkFigure(name); }
};

} // namespace
} // namespace netloom::gpu

extern "C" [[gnu::visibility("default")]] netloom::Plugin* netloomPlugin(const char* hostBuildId)
{
    static netloom::gpu::LazyPlugin plugin;
    return netloom::buildId() == hostBuildId ? &plugin : nullptr;
}
