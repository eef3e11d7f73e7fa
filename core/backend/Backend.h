#pragma once

#include "backend/Accelerator.h"
#include "base/Random.h"
#include "base/Tensor.h"
#include "ops/Ops.h"

namespace netloom {

/// How much of each sample of one operand is real. T comes first in memory, so that part is a prefix.
struct Lengths {
    /// Null where T does not vary.
    const std::int32_t* ofSample = nullptr;
    /// The size of the T axis, padding included.
    std::int64_t padded = 1;
    std::int64_t positionsPerStep = 1;

    constexpr std::int64_t steps(std::int64_t sample) const { return ofSample ? ofSample[sample] : padded; }
    constexpr std::int64_t positions(std::int64_t sample) const { return steps(sample) * positionsPerStep; }
    /// Whether a position, counted through the whole batch, is not padding.
    constexpr bool isReal(std::int64_t row) const
    {
        const std::int64_t perSample = padded * positionsPerStep;
        return !ofSample || row % perSample < positions(row / perSample);
    }
    constexpr std::int64_t realRows(std::int64_t samples) const
    {
        std::int64_t rows = 0;
        for (std::int64_t sample = 0; sample < samples; ++sample)
            rows += positions(sample);
        return rows;
    }
};

/// A kernel's input or output, with every size definite.
struct Operand {
    Shape shape;
    DataType type = DataType::Float32;
    /// 1 for parameters and sums.
    std::int64_t samples = 1;
    /// Laid out in the order of its axes, not channels-last. Only Reorder meets such an input.
    bool declaredOrder = false;
    /// Where T varies: its row in the step's table of lengths. Otherwise -1.
    int lengthRow = -1;

    bool varies() const { return lengthRow >= 0; }
    Lengths lengths(const std::int32_t* table) const;

    std::int64_t elements() const { return samples * shape.elements(); }
    std::size_t bytes() const { return elements() * byteSize(type); }
    std::int64_t channels() const { return shape.size('C'); }
    /// The places in one sample that each hold all channels.
    std::int64_t positions() const { return shape.elements() / channels(); }
    std::int64_t rows() const { return samples * positions(); }
    /// How far apart neighbours along `role` lie in memory.
    std::int64_t stride(char role) const;
};

/// What a back end may trade for speed.
struct Tuning {
    /// Products may round their factors to 10 bits.
    bool tf32 = false;
    /// Products may round their factors to bfloat16. They still add up in float32.
    bool bf16 = false;
    /// The same step must give the same bits.
    bool deterministic = false;
    /// The scratch memory that a library's algorithm may ask for. If none is so modest, the most modest is taken.
    std::size_t workspaceBytes = std::size_t(256) << 20;
    /// A step may be recorded once, and replayed.
    bool records = true;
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
    /// Whether one op may run as a fusion of its own parts, such as a convolution and its bias.
    bool mayFuse = true;
    Tuning tuning;

    bool wantsBackward() const;
};

/// What varies by step. It lies in the kernel's own memory space, with the controls and the lengths after it.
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

/// Lets a batch norm see the other ranks' samples.
class RankSums {
public:
    /// Replaces doubles in the kernel's memory space by their sums over all ranks. If that fails, the step is redone.
    virtual void sum(std::byte* doubles, std::int64_t count) noexcept = 0;

protected:
    ~RankSums() = default;
};

/// The addresses for one run of a kernel.
struct KernelCall {
    std::vector<std::byte*> inputs;
    /// If set, it stands in for the first input: where each of its samples lies.
    const float* const* samples = nullptr;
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
    /// One row for each varying length, with one entry a sample.
    const std::int32_t* lengths = nullptr;
    /// The same table, for libraries that want it on the host.
    const std::int32_t* hostLengths = nullptr;
    /// For an op that spans ranks.
    RankSums* ranks = nullptr;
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
        /// It reads `hostLengths`, so a recording of it would serve only one batch.
        bool readsHostValues = false;
        /// It follows `samples`, so a batch need not be gathered for it.
        bool takesScatteredSamples = false;
    };

    virtual ~Kernel() = default;

    /// For a layer's badge: "oneDNN".
    virtual std::string label() const = 0;
    /// For a bug report, where a library has several.
    virtual std::string algorithms() const { return {}; }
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
    Trouble trouble;
    /// What was given or turned down is a fusion, so the next rung is the same algorithm without `mayFuse`.
    bool fused = false;
};

class Backend {
public:
    virtual ~Backend() = default;

    /// What events and `--backend` call it.
    virtual std::string name() const = 0;
    /// The badge of a layer that needs no kernel.
    virtual std::string label() const = 0;
    virtual MemorySpace& memory() = 0;
    /// Null for a back end that works on the host.
    virtual Accelerator* accelerator() { return nullptr; }
    /// Why it cannot honour `Tuning::bf16`, which it then ignores. Empty if it can.
    virtual Message bfloat16Obstacle() const;
    /// Every back end must take Accumulate, SumSquares and Update.
    virtual Prepared prepare(const KernelRequest& request) = 0;
};

} // namespace netloom
