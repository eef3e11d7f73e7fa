#include "cpu/Cells.h"
#include "cpu/ChannelLoops.h"
#include "cpu/Kernels.h"
#include "cpu/products/Matrix.h"

#include <numeric>

namespace netloom::cpu {
namespace {

using enum op::Recurrent::Part;

/// The real steps of a batch as rows: step by step, and within a step the longest sample first. A sample's rank is
/// then its place in every step that it has, so each step's product is one dense band and padding costs nothing.
class Packing {
public:
    explicit Packing(const Operand& input) : m_input(input), m_order(input.samples), m_starts(input.shape.size('T') + 1)
    {
    }

    void arrange(const KernelCall& call)
    {
        m_lengths = m_input.lengths(call.lengths);
        std::iota(m_order.begin(), m_order.end(), 0);
        std::ranges::sort(m_order, {}, [this](Index sample) { return std::pair(-m_lengths.steps(sample), sample); });
        Index active = m_input.samples;
        for (Index step = 0; step < m_lengths.padded; ++step) {
            while (active > 0 && length(active - 1) <= step)
                --active;
            m_starts[step + 1] = m_starts[step] + active;
        }
    }

    Index rows() const { return m_starts.back(); }
    Index sample(Index rank) const { return m_order[rank]; }
    Index length(Index rank) const { return m_lengths.steps(m_order[rank]); }
    bool has(Index step, Index rank) const { return step >= 0 && step < length(rank); }
    Index active(Index step) const { return m_starts[step + 1] - m_starts[step]; }
    Index row(Index step, Index rank) const { return m_starts[step] + rank; }
    /// The same step's row in the padded batch.
    Index paddedRow(Index step, Index rank) const { return m_order[rank] * m_lengths.padded + step; }

    /// Calls `action(packed row, padded row)`.
    template <class Action>
    void forEachRow(const Action& action) const
    {
        parallelFor(m_input.samples, m_input.shape.elements(), [&](Index begin, Index end) {
            for (Index rank = begin; rank < end; ++rank)
                for (Index step = 0; step < length(rank); ++step)
                    action(row(step, rank), paddedRow(step, rank));
        });
    }

private:
    Operand m_input;
    Lengths m_lengths;
    std::vector<Index> m_order;
    std::vector<Index> m_starts;
};

/// Hands out parts of a block of memory. With no block, it only measures.
class Carver {
public:
    explicit Carver(std::byte* block = nullptr) : m_block(block) {}

    std::size_t bytes() const { return m_bytes; }
    Matrix take(Index rows, Index columns)
    {
        const Matrix matrix{.start = m_block ? floats(m_block + m_bytes) : nullptr, .rows = rows, .columns = columns};
        m_bytes += aligned(rows * columns * sizeof(float));
        return matrix;
    }

private:
    std::byte* m_block;
    std::size_t m_bytes = 0;
};

/// The products with the input cover all steps at once. The walks through time then run side by side, a direction and
/// a share of the samples to each thread, so that no thread waits for another between steps.
class Recurrent final : public CpuKernel {
public:
    Recurrent(const op::Recurrent& recurrent, const KernelRequest& request)
        : m_op(recurrent), m_kernels(kernelsFor(request.tuning.bf16)), m_input(request.inputs[0]),
          m_output(request.output), m_packing(m_input), m_units(m_output.channels() / recurrent.directions()),
          m_gateWidth(m_units * recurrent.gates()), m_zeros(m_units), m_biasLoops(m_input.rows(), m_gateWidth)
    {
        constexpr Index fewestInShare = 4;
        m_shares = std::clamp<Index>(m_input.samples / fewestInShare, 1,
                                     std::max(omp_get_max_threads() / recurrent.directions(), 1));
        Carver saved;
        Carver forward;
        Carver backward;
        layOut(saved, forward, false);
        m_needs.savedBytes = saved.bytes();
        layOut(saved, backward, true);
        m_needs.forwardScratchBytes = forward.bytes();
        m_needs.backwardScratchBytes = backward.bytes();
        m_needs.backwardReadsInputs = true;
    }

private:
    struct Direction {
        /// By packed row.
        Matrix gates;
        Matrix memory;
        Matrix hiddenBefore;
        /// By rank in the forward pass. In the backward pass, its gradient by packed row.
        Matrix fromState;
        /// By rank: the latest state in the forward pass, and gradients in the backward pass.
        Matrix hidden;
        Matrix ofMemory;
        /// For the products of each step.
        Packed stateWeight;
    };

    /// One direction over the ranks from `first` up to `end`.
    struct Walk {
        const KernelCall& call;
        int direction = 0;
        Index first = 0;
        Index end = 0;

        Index stride() const { return direction == 0 ? 1 : -1; }
    };

    bool isGru() const { return m_op.cell == op::Recurrent::Cell::Gru; }

    void layOut(Carver& saved, Carver& scratch, bool backward)
    {
        const Index rows = m_input.rows();
        m_packed = saved.take(rows, m_input.channels());
        for (Direction& own : std::span(m_directions).first(m_op.directions())) {
            own.gates = saved.take(rows, m_gateWidth);
            own.memory = saved.take(m_op.gates() > 1 ? rows : 0, m_op.gates() > 1 ? m_units : 0);
            own.hiddenBefore = saved.take(rows, m_units);
            own.fromState =
                backward && !isGru() ? own.gates : scratch.take(backward ? rows : m_input.samples, m_gateWidth);
            own.hidden = scratch.take(m_input.samples, m_units);
            own.ofMemory = scratch.take(m_input.samples, m_units);
            own.stateWeight = {.kernels = &m_kernels,
                               .words = wordsFor(m_kernels, backward ? m_gateWidth : m_units),
                               .columns = backward ? m_units : m_gateWidth};
            own.stateWeight.start = scratch.take(1, own.stateWeight.floats()).start;
        }
    }

    void begin(const KernelCall& call, bool backward)
    {
        Carver saved(call.saved);
        Carver scratch(call.scratch);
        layOut(saved, scratch, backward);
        m_packing.arrange(call);
        forEachIndex(m_op.directions(), m_gateWidth * m_units, [&](Index direction) {
            const Direction& own = m_directions[direction];
            for (const Matrix& state : {own.hidden, own.ofMemory})
                std::fill_n(state.start, state.rows * state.columns, 0.0F);
            const Matrix weight = parameter(call.inputs, int(direction), StateWeight);
            own.stateWeight.fill(backward ? weight : weight.flipped(), 0, own.stateWeight.words);
        });
    }

    Matrix real(const Matrix& byRow) const { return byRow.band(0, m_packing.rows()); }

    Matrix parameter(const std::vector<std::byte*>& addresses, int direction, op::Recurrent::Part part) const
    {
        return {.start = floats(addresses[op::Recurrent::port(direction, part)]),
                .rows = m_gateWidth,
                .columns = part == InputWeight ? m_input.channels() : m_units};
    }

    /// Calls `action(walk, step, end)` for each step in turn, with the end of the ranks that have it.
    template <class Action>
    void forEachStep(const KernelCall& call, bool backward, const Action& action) const
    {
        forEachShare(m_op.directions() * m_shares, [&](Index task) {
            const Index share = task / m_op.directions();
            const Walk walk{.call = call,
                            .direction = int(task % m_op.directions()),
                            .first = m_input.samples * share / m_shares,
                            .end = m_input.samples * (share + 1) / m_shares};
            const Index steps = m_packing.length(walk.first);
            for (Index turn = 0; turn < steps; ++turn) {
                const Index step = (walk.direction == 1) == backward ? turn : steps - 1 - turn;
                action(walk, step, std::min(walk.end, m_packing.active(step)));
            }
        });
    }

    CellRow cellRow(const Walk& walk, Index step, Index rank) const
    {
        const Direction& own = m_directions[walk.direction];
        const Index row = m_packing.row(step, rank);
        const Index before = step - walk.stride();
        return {.units = m_units,
                .gates = own.gates.row(row),
                .memory = own.memory.row(row),
                .memoryBefore =
                    m_packing.has(before, rank) ? own.memory.row(m_packing.row(before, rank)) : m_zeros.data(),
                .hiddenBefore = own.hiddenBefore.row(row)};
    }

    /// Null for a step that is not given out.
    float* outputRow(const Walk& walk, std::byte* address, Index step, Index rank) const
    {
        if (m_op.last && m_packing.has(step + walk.stride(), rank))
            return nullptr;
        const Index row = m_op.last ? m_packing.sample(rank) : m_packing.paddedRow(step, rank);
        return floats(address) + (row * m_op.directions() + walk.direction) * m_units;
    }

    void advance(const Walk& walk, Index step, Index end) const
    {
        const Direction& own = m_directions[walk.direction];
        const auto given = [&](op::Recurrent::Part part) { return parameter(walk.call.inputs, walk.direction, part); };
        const Index count = end - walk.first;
        const Matrix before = own.hiddenBefore.band(m_packing.row(step, walk.first), count);
        std::copy_n(own.hidden.row(walk.first), count * m_units, before.start);
        multiply(before, own.stateWeight, own.fromState.band(walk.first, count));
        const auto overRanks = [&](Index begin, Index last) {
            for (Index rank = begin; rank < last; ++rank) {
                advanceCell(m_op.cell, cellRow(walk, step, rank),
                            {.fromState = own.fromState.row(rank),
                             .inputBias = given(InputBias).start,
                             .stateBias = given(StateBias).start},
                            own.hidden.row(rank));
                if (float* output = outputRow(walk, walk.call.output, step, rank))
                    std::copy_n(own.hidden.row(rank), m_units, output);
            }
        };
        vectorised(overRanks, walk.first, end);
    }

    void retreat(const Walk& walk, Index step, Index end) const
    {
        const Direction& own = m_directions[walk.direction];
        const auto overRanks = [&](Index begin, Index last) {
            for (Index rank = begin; rank < last; ++rank) {
                float* hidden = own.hidden.row(rank);
                if (const float* incoming = outputRow(walk, walk.call.outputGradient, step, rank))
                    vectorLoop(m_units, [=](Index unit) { hidden[unit] += incoming[unit]; });
                retreatCell(m_op.cell, cellRow(walk, step, rank),
                            {.hidden = hidden,
                             .memory = own.ofMemory.row(rank),
                             .fromState = own.fromState.row(m_packing.row(step, rank))});
            }
        };
        vectorised(overRanks, walk.first, end);
        const Index count = end - walk.first;
        multiply(own.fromState.band(m_packing.row(step, walk.first), count), own.stateWeight,
                 own.hidden.band(walk.first, count), {.adds = true});
    }

    void runForward(const KernelCall& call) override
    {
        begin(call, false);
        m_packing.forEachRow([&](Index packed, Index padded) {
            std::copy_n(floats(call.inputs[0]) + padded * m_packed.columns, m_packed.columns, m_packed.row(packed));
        });
        for (int direction = 0; direction < m_op.directions(); ++direction)
            multiply(m_kernels, real(m_packed), parameter(call.inputs, direction, InputWeight).flipped(),
                     real(m_directions[direction].gates));
        forEachStep(call, false, [this](const Walk& walk, Index step, Index end) { advance(walk, step, end); });
        clearPadding(m_output, call, call.output);
    }

    void giveParameterGradients(const KernelCall& call, int direction)
    {
        const Direction& own = m_directions[direction];
        const auto wanted = [&](op::Recurrent::Part part) { return parameter(call.inputGradients, direction, part); };
        if (wanted(InputWeight).start)
            multiply(m_kernels, real(own.gates).flipped(), real(m_packed), wanted(InputWeight));
        if (wanted(StateWeight).start)
            multiply(m_kernels, real(own.fromState).flipped(), real(own.hiddenBefore), wanted(StateWeight));
        // All packed rows are taken as the steps of one sample.
        const auto rows = std::int32_t(m_packing.rows());
        m_biasLoops.keepTo({.ofSample = &rows});
        maskAndSum(m_biasLoops, m_gateWidth, own.gates.start, nullptr, wanted(InputBias).start);
        if (!isGru() && wanted(InputBias).start && wanted(StateBias).start)
            std::copy_n(wanted(InputBias).start, m_gateWidth, wanted(StateBias).start);
        else
            maskAndSum(m_biasLoops, m_gateWidth, own.fromState.start, nullptr, wanted(StateBias).start);
        m_biasLoops.keepTo({});
    }

    void runBackward(const KernelCall& call) override
    {
        begin(call, true);
        forEachStep(call, true, [this](const Walk& walk, Index step, Index end) { retreat(walk, step, end); });
        for (int direction = 0; direction < m_op.directions(); ++direction)
            giveParameterGradients(call, direction);
        if (!call.inputGradients[0])
            return;
        // The packed input has served, so its room takes its gradient.
        for (int direction = 0; direction < m_op.directions(); ++direction)
            multiply(m_kernels, real(m_directions[direction].gates), parameter(call.inputs, direction, InputWeight),
                     real(m_packed), {.adds = direction > 0});
        m_packing.forEachRow([&](Index packed, Index padded) {
            std::copy_n(m_packed.row(packed), m_packed.columns,
                        floats(call.inputGradients[0]) + padded * m_packed.columns);
        });
        clearPadding(m_input, call, call.inputGradients[0]);
    }

    op::Recurrent m_op;
    const ProductKernels& m_kernels;
    Operand m_input;
    Operand m_output;
    Packing m_packing;
    Index m_units;
    Index m_gateWidth;
    Index m_shares = 1;
    std::vector<float> m_zeros;
    ChannelLoops m_biasLoops;
    Matrix m_packed;
    std::array<Direction, 2> m_directions;
};

} // namespace

KernelPointer makeKernel(const op::Recurrent& recurrent, const KernelRequest& request)
{
    return std::make_unique<Recurrent>(recurrent, request);
}

} // namespace netloom::cpu
