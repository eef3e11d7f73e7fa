#pragma once

#include "backend/Plugin.h"
#include "gpu/Nvidia.h"

namespace netloom::gpu {

/// The back end `cuda`, on whatever the table leads to.
class GpuPlugin final : public Plugin {
public:
    explicit GpuPlugin(Nvidia nvidia) : m_nvidia(std::move(nvidia)) {}

    Probe probe() noexcept override;
    Probe probeBriefly(int localRank) noexcept override;
    /// This must outlive the back end.
    Opened open(int localRank) noexcept override;
    std::vector<std::string> figureNames() noexcept override;
    FigureResult checkFigure(const std::string& name) noexcept override;

private:
    int gpuOf(int localRank) const;

    Nvidia m_nvidia;
};

} // namespace netloom::gpu
