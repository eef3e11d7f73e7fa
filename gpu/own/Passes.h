#pragma once

#include "gpu/Recipe.h"
#include "gpu/kernels/Step.h"
#include "gpu/kernels/Sums.h"

/// The host's side of our own kernels: what each op needs, and what it launches.
namespace netloom::gpu::own {

using Call = const KernelCall&;

/// They may refer to the op, the device and the request that they were made from.
struct Passes {
    Kernel::Needs needs;
    std::function<void(Call)> forward;
    std::function<void(Call)> backward;
    std::string label = "CUDA";
};

inline constexpr Kernel::Needs readsInputs{.backwardReadsOutput = false};
inline constexpr Kernel::Needs readsNothing{.backwardReadsInputs = false, .backwardReadsOutput = false};

inline kernels::Mask maskOf(const Operand& operand, Call call)
{
    const Lengths lengths = operand.lengths(call.lengths);
    return {.lengths = lengths.ofSample, .padded = lengths.padded, .positionsPerStep = lengths.positionsPerStep};
}

inline kernels::Chance chanceOf(op::Control control, std::uint64_t stream, const KernelRequest& request, Call call)
{
    return {.step = call.step, .control = request.training ? call.controls + control : nullptr, .stream = stream};
}

/// Null for an optional input that is absent.
inline std::byte* atPort(const std::vector<std::byte*>& addresses, std::size_t port)
{
    return port < addresses.size() ? addresses[port] : nullptr;
}

/// The first launch of a long sum. Its partial sums lie at the start of the scratch memory.
class Summer {
public:
    /// For ColumnSums: enough partial sums to fill a GPU, with a few terms each.
    static Summer ofColumns(Index elements, Index columns)
    {
        constexpr Index fewestTerms = 16;
        constexpr Index mostThreads = 1 << 17;
        return {std::min(elements / columns / fewestTerms, mostThreads / columns), columns, elements};
    }
    /// For RowSums.
    static Summer ofRows(Index rows) { return {rows, 1, rows}; }

    std::size_t scratchBytes() const { return m_count * m_columns * sizeof(kernels::Sums); }

    template <template <class> class Body, class Term>
    kernels::Partials launch(Device& device, const Term& term, Call call) const
    {
        const kernels::Partials partials{.sums = call.scratch, .count = m_count, .columns = m_columns};
        device.launch(m_count * m_columns, Body<Term>{term, partials, m_terms});
        return partials;
    }

    /// Both launches, for a pair of gradients of which either may be null.
    template <class Term>
    void giveColumns(Device& device, const Term& term, kernels::Out first, kernels::Out second, Call call) const
    {
        if (first || second)
            device.launch(m_columns, kernels::ColumnTotals{.partials = launch<kernels::ColumnSums>(device, term, call),
                                                           .first = first,
                                                           .second = second});
    }

private:
    /// One team adds up the partial sums of a column.
    static constexpr Index mostPartials = 4096;

    Summer(Index count, Index columns, Index terms)
        : m_count(std::clamp<Index>(count, 1, mostPartials)), m_columns(columns), m_terms(terms)
    {
    }

    Index m_count;
    Index m_columns;
    Index m_terms;
};

// Products.cpp
Passes passesOf(const op::Linear& linear, Device& device, const KernelRequest& request);
Passes passesOf(const op::Lookup& lookup, Device& device, const KernelRequest& request);

// Attention.cpp
Passes passesOf(const op::Attention& attention, Device& device, const KernelRequest& request);

// Pooling.cpp
Passes passesOf(const op::Pool& pool, Device& device, const KernelRequest& request);
Passes passesOf(const op::GlobalPool& pool, Device& device, const KernelRequest& request);

// Norms.cpp
Passes passesOf(const op::BatchNorm& norm, Device& device, const KernelRequest& request);
Passes passesOf(const op::LayerNorm& norm, Device& device, const KernelRequest& request);
Passes passesOf(const op::GroupNorm& norm, Device& device, const KernelRequest& request);
Passes passesOf(const op::ResponseNorm& norm, Device& device, const KernelRequest& request);

// Elements.cpp
Passes passesOf(const op::Activation& activation, Device& device, const KernelRequest& request);
Passes passesOf(const op::Map& map, Device& device, const KernelRequest& request);
Passes passesOf(const op::OneHot& oneHot, Device& device, const KernelRequest& request);
Passes passesOf(const op::Prelu& prelu, Device& device, const KernelRequest& request);
Passes passesOf(const op::Scale& scale, Device& device, const KernelRequest& request);
Passes passesOf(const op::Standardise& standardise, Device& device, const KernelRequest& request);
Passes passesOf(const op::Dropout& dropout, Device& device, const KernelRequest& request);
Passes passesOf(const op::Noise& noise, Device& device, const KernelRequest& request);
Passes passesOf(const op::Positions& positions, Device& device, const KernelRequest& request);
Passes passesOf(const op::Softmax& softmax, Device& device, const KernelRequest& request);

// Arrangement.cpp
Passes passesOf(const op::Reorder& reorder, Device& device, const KernelRequest& request);
Passes passesOf(const op::Resample& resample, Device& device, const KernelRequest& request);
Passes passesOf(const op::Gather& gather, Device& device, const KernelRequest& request);
Passes passesOf(const op::Add& add, Device& device, const KernelRequest& request);
Passes passesOf(const op::Combine& combine, Device& device, const KernelRequest& request);
Passes passesOf(const op::Concat& concat, Device& device, const KernelRequest& request);
Passes passesOf(const op::Accumulate& accumulate, Device& device, const KernelRequest& request);

// Losses.cpp
Passes passesOf(const op::Loss& loss, Device& device, const KernelRequest& request);
Passes passesOf(const op::Metric& metric, Device& device, const KernelRequest& request);
Passes passesOf(const op::TargetWeight& weighing, Device& device, const KernelRequest& request);

// Updates.cpp
Passes passesOf(const op::SumSquares& sum, Device& device, const KernelRequest& request);
Passes passesOf(const op::Update& update, Device& device, const KernelRequest& request);

} // namespace netloom::gpu::own
