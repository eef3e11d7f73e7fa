#include "cpu/CpuBackend.h"

#include "cpu/convolution/Convolutions.h"
#include "cpu/products/Instructions.h"

#include <omp.h>
#include <oneapi/dnnl/dnnl.h>

#include <algorithm>
#include <utility>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace netloom {
namespace cpu {
namespace {

template <class Action>
Failure failureOf(Action action)
{
    try {
        action();
        return {};
    } catch (const std::exception& error) {
        return Trouble{.reason = NL_TR("Backends", "oneDNN reported: {cause}.").with("cause", error.what())};
    }
}

/// While it lives, kernels take denormal numbers for zeros, which many processors handle a hundred times faster. The
/// other threads only run kernels and gather batches, so they stay that way.
class FlushedDenormals {
#ifdef __x86_64__
public:
    FlushedDenormals()
    {
        thread_local int flushedThreads = 1;
        if (const int threads = omp_get_max_threads(); std::exchange(flushedThreads, threads) != threads) {
#pragma omp parallel
            _mm_setcsr(_mm_getcsr() | flushing);
        }
        _mm_setcsr(m_before | flushing);
    }
    FlushedDenormals(const FlushedDenormals&) = delete;
    FlushedDenormals& operator=(const FlushedDenormals&) = delete;
    ~FlushedDenormals() { _mm_setcsr(m_before); }

private:
    /// Of results, and of operands.
    static constexpr unsigned flushing = 0x8040;

    unsigned m_before = _mm_getcsr();
#endif
};

template <class Kind>
bool is(const op::Any& op)
{
    return std::holds_alternative<Kind>(op);
}

/// A ReLU after a product or a batch norm, and a shortcut or a ReLU6 after a batch norm.
bool isFusable(const KernelRequest& request)
{
    const std::vector<op::Any>& ops = request.ops;
    const auto* last = std::get_if<op::Activation>(&ops.back());
    const bool endsInRelu6 = is<op::BatchNorm>(ops[0]) && last && last->function == op::Function::Relu6;
    const std::size_t beforeRelu = ops.size() - (fusesRelu(request) || endsInRelu6 ? 1 : 0);
    if (beforeRelu == 1)
        return is<op::Conv>(ops[0]) || is<op::ConvTranspose>(ops[0]) || is<op::Linear>(ops[0]) ||
               is<op::BatchNorm>(ops[0]);
    constexpr std::size_t normInputs = 5;
    const auto likeOutput = [&](const Operand& operand) {
        return operand.shape.ordered(allRoles) == request.output.shape.ordered(allRoles);
    };
    return beforeRelu == 2 && is<op::BatchNorm>(ops[0]) && is<op::Add>(ops[1]) &&
           std::get<op::Add>(ops[1]).factors.empty() && !request.output.varies() &&
           request.inputs.size() == normInputs + 1 && likeOutput(request.inputs.front()) &&
           likeOutput(request.inputs.back());
}

class CpuBackend final : public Backend {
public:
    std::string name() const override { return "cpu"; }
    std::string label() const override { return "CPU"; }
    MemorySpace& memory() override { return hostMemory(); }

    Message bfloat16Obstacle() const override
    {
        return bfloat16Kernels() ? Message() : NL_TR("Backends", "This processor has no bfloat16 instructions.");
    }

    Prepared prepare(const KernelRequest& request) override
    {
        // oneDNN's convolution is the rung below our own.
        const bool hasBanded = suitsBandedConvolution(request);
        const bool isBanded = hasBanded && request.algorithm == 0;
        if (request.algorithm > (hasBanded ? 1 : 0) || (!isBanded && request.ops.size() > 1 && !isFusable(request)))
            return {};
        if (std::ranges::count(request.inputs, DataType::Float64, &Operand::type) > 0)
            return {.trouble = {.reason = NL_TR("Backends", "It computes in float32 only.")}};
        Prepared prepared;
        const auto make = [&](const auto& op) {
            prepared.kernel = isBanded ? makeBandedConvolution(request) : makeKernel(op, request);
        };
        if (Failure failure = failureOf([&] { std::visit(make, request.ops.front()); }))
            return {.refused = true, .trouble = std::move(*failure)};
        return prepared;
    }
};

} // namespace

Failure CpuKernel::forward(const KernelCall& call)
{
    [[maybe_unused]] const FlushedDenormals flushed;
    return failureOf([&] { runForward(call); });
}

Failure CpuKernel::backward(const KernelCall& call)
{
    [[maybe_unused]] const FlushedDenormals flushed;
    return failureOf([&] { runBackward(call); });
}

bool fusesRelu(const KernelRequest& request)
{
    const auto* last = std::get_if<op::Activation>(&request.ops.back());
    return request.ops.size() > 1 && last && last->function == op::Function::Relu;
}

} // namespace cpu

std::unique_ptr<Backend> makeCpuBackend(int threads)
{
    // Far more threads than cores only wait for each other, and OpenMP ends the process if it cannot start them.
    const int usual = defaultThreadCount();
    omp_set_num_threads(threads > 0 ? std::min(threads, std::max(64, 4 * omp_get_num_procs())) : usual);
    return std::make_unique<cpu::CpuBackend>();
}

int defaultThreadCount()
{
    // Taken before any back end changes it, so that OMP_NUM_THREADS and the affinity mask decide.
    static const int count = omp_get_max_threads();
    return count;
}

std::string oneDnnVersion()
{
    const dnnl_version_t& version = *dnnl_version();
    return std::to_string(version.major) + "." + std::to_string(version.minor) + "." + std::to_string(version.patch);
}

} // namespace netloom
