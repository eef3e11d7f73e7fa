#include "gpu/GpuBackend.h"

#include "gpu/GpuAccelerator.h"
#include "gpu/Probe.h"
#include "gpu/cudnn/ClassicCudnn.h"
#include "gpu/own/OwnKernels.h"

namespace netloom::gpu {
namespace {

class GpuBackend final : public Backend {
public:
    GpuBackend(const Nvidia& nvidia, int gpu)
        : m_gpu(gpu), m_device(nvidia, gpu), m_accelerator(m_device),
          m_libraries{makeClassicCudnn(m_device), makeOwnKernels(m_device)}
    {
    }

    std::string name() const override { return "cuda"; }
    std::string label() const override { return "CUDA"; }
    MemorySpace& memory() override { return m_device.memory(); }
    Accelerator* accelerator() override { return &m_accelerator; }

    Message bfloat16Obstacle() const override
    {
        constexpr int ampere = 8;
        int major = 0;
        m_device.nvidia().cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, m_gpu);
        return major >= ampere ? Message() : NL_TR("Gpu", "bfloat16 needs a GPU of compute capability 8.0 or later.");
    }

    Prepared prepare(const KernelRequest& request) override
    {
        Prepared prepared;
        if (Failure failure = failureOf([&] { follow(request, prepared); })) {
            prepared.refused = true;
            prepared.trouble = std::move(*failure);
        }
        return prepared;
    }

private:
    void follow(const KernelRequest& request, Prepared& prepared)
    {
        if (std::ranges::any_of(request.inputs, isDouble))
            return;
        int skipped = request.algorithm;
        for (const auto& library : m_libraries) {
            for (const Recipe& recipe : library->recipesFor(request)) {
                if (recipe.fused ? !request.mayFuse : skipped-- > 0)
                    continue;
                prepared.fused = recipe.fused;
                prepared.kernel = recipe.make();
                return;
            }
        }
    }

    static bool isDouble(const Operand& operand) { return operand.type == DataType::Float64; }

    int m_gpu;
    Device m_device;
    GpuAccelerator m_accelerator;
    std::array<std::unique_ptr<Library>, 2> m_libraries;
};

} // namespace

Probe GpuPlugin::probe() noexcept
{
    return probeMachine(m_nvidia);
}

int GpuPlugin::gpuOf(int localRank) const
{
    int gpus = 0;
    if (localRank > 0 && m_nvidia.runtime.failure.empty())
        m_nvidia.cudaGetDeviceCount(&gpus);
    return gpus > 0 ? localRank % gpus : 0;
}

Probe GpuPlugin::probeBriefly(int localRank) noexcept
{
    // The probe starts CUDA, which would take every rank's memory for that from the first GPU.
    if (const int gpu = gpuOf(localRank); gpu > 0)
        m_nvidia.cudaSetDevice(gpu);
    return probe();
}

Opened GpuPlugin::open(int localRank) noexcept
{
    Opened opened;
    opened.failure = failureOf([&] { opened.backend = std::make_unique<GpuBackend>(m_nvidia, gpuOf(localRank)); });
    return opened;
}

} // namespace netloom::gpu
