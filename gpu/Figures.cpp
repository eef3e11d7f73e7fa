#include "gpu/GpuBackend.h"

namespace netloom::gpu {

std::vector<FigureResult> GpuPlugin::checkFigures() noexcept
{
    return {};
}

} // namespace netloom::gpu
