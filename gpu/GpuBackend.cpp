#include "gpu/GpuBackend.h"

#include "gpu/GpuAccelerator.h"
#include "gpu/Probe.h"
#include "gpu/cudnn/ClassicCudnn.h"
#include "gpu/own/OwnKernels.h"

namespace netloom::gpu {
namespace {

class GpuBackend final : public Backend {
public:
    explicit GpuBackend(const Nvidia& nvidia)
        : m_device(nvidia), m_accelerator(m_device), m_libraries{makeClassicCudnn(m_device), makeOwnKernels(m_device)}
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
        m_device.nvidia().cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, 0);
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

    Device m_device;
    GpuAccelerator m_accelerator;
    std::array<std::unique_ptr<Library>, 2> m_libraries;
};

} // namespace

Probe GpuPlugin::probe() noexcept
{
    return probeMachine(m_nvidia);
}

Opened GpuPlugin::open() noexcept
{
    Opened opened;
    opened.failure = failureOf([&] { opened.backend = std::make_unique<GpuBackend>(m_nvidia); });
    return opened;
}

} // namespace netloom::gpu
