#pragma once

#include "backend/Memory.h"
#include "base/Random.h"
#include "base/Tensor.h"
#include "ops/Ops.h"

namespace netloom {

/// A kernel's input or output, with every size definite.
struct Operand {
    Shape shape;
    DataType type = DataType::Float32;
    /// 1 for parameters and sums.
    std::int64_t samples = 1;
    /// Laid out in the order of its axes, not channels-last. Only Reorder meets such an input.
    bool declaredOrder = false;

    std::int64_t elements() const { return samples * shape.elements(); }
    std::size_t bytes() const { return elements() * byteSize(type); }
    std::int64_t channels() const { return shape.size('C'); }
    /// The places in one sample that each hold all channels.
    std::int64_t positions() const { return shape.elements() / channels(); }
    std::int64_t rows() const { return samples * positions(); }
    /// How far apart neighbours along `role` lie in memory.
    std::int64_t stride(char role) const;
};

struct KernelRequest {
    /// One op, or a chain to fuse in which each op takes the one before as its first input.
    std::vector<op::Any> ops;
    /// The first op's inputs, then the other inputs of each later op.
    std::vector<Operand> inputs;
    Operand output;
    /// Use batch statistics and dropout.
    bool training = false;
    /// For each input. If none is wanted, `backward` is never called.
    std::vector<bool> wantsGradient;
    /// Counts up from 0 each time that this op is refused or fails here.
    int algorithm = 0;

    bool wantsBackward() const;
};

/// What varies by step. It lies in the kernel's own memory space, with the controls after it.
struct StepData {
    std::uint64_t seed = 0;
    /// The updates finished so far.
    std::int64_t step = 0;
    /// Where this process's samples start in the whole batch.
    std::int64_t firstSample = 0;

    /// The draws of one sample in one layer. Index them by channels-last position.
    constexpr Draws draws(std::uint64_t stream, std::int64_t sample) const
    {
        return Draws(seed).under(step).under(stream).under(firstSample + sample);
    }
};

/// The addresses for one run of a kernel.
struct KernelCall {
    std::vector<std::byte*> inputs;
    std::byte* output = nullptr;
    /// `backward` may overwrite it. Null for a loss.
    std::byte* outputGradient = nullptr;
    /// To be written whole, never added to. Null where none is wanted.
    std::vector<std::byte*> inputGradients;
    /// Kept from `forward` to `backward`.
    std::byte* saved = nullptr;
    /// Only good during this call.
    std::byte* scratch = nullptr;
    const StepData* step = nullptr;
    const double* controls = nullptr;
};

/// Forward and backward of an op or chain at fixed sizes. It keeps nothing between steps that affects a result.
class Kernel {
public:
    struct Needs {
        std::size_t savedBytes = 0;
        std::size_t forwardScratchBytes = 0;
        std::size_t backwardScratchBytes = 0;
        /// What `backward` does not read is null then, and its memory is reused sooner.
        bool backwardReadsInputs = true;
        bool backwardReadsOutput = true;
    };

    virtual ~Kernel() = default;

    /// For a layer's badge: "oneDNN".
    virtual std::string label() const = 0;
    virtual Needs needs() const = 0;
    [[nodiscard]] virtual Failure forward(const KernelCall& call) = 0;
    [[nodiscard]] virtual Failure backward(const KernelCall& call) = 0;
};

/// A back end's answer to a request.
struct Prepared {
    std::unique_ptr<Kernel> kernel;
    /// With no kernel: true if it was tried and turned down, which is a step down. False if there is nothing to try,
    /// because this chain is not fused by design, the algorithms have run out, or the op is not built at all.
    bool refused = false;
    Message reason;
};

class Backend {
public:
    virtual ~Backend() = default;

    /// What events and `--backend` call it.
    virtual std::string name() const = 0;
    /// The badge of a layer that needs no kernel.
    virtual std::string label() const = 0;
    virtual MemorySpace& memory() = 0;
    /// Every back end must take Accumulate, SumSquares and Update.
    virtual Prepared prepare(const KernelRequest& request) = 0;
};

} // namespace netloom
