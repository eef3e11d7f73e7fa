#include "gpu/kernels/Attention.h"
#include "gpu/own/Passes.h"

namespace netloom::gpu::own {
namespace {

enum Part { Queries, Keys, Values, PartCount };

/// Splits the heads apart, so that each product is one batch of packed matrices.
class Attention {
public:
    Attention(const op::Attention& attention, Device& device, const KernelRequest& request)
        : m_op(attention), m_device(device), m_request(request), m_width(request.output.channels() / attention.heads),
          m_matrices(request.output.samples * attention.heads), m_scale(1 / std::sqrt(float(m_width)))
    {
        const std::size_t shareBytes = m_matrices * steps(Queries) * steps(Keys) * sizeof(float);
        for (const Part part : {Queries, Keys, Values})
            m_heads[part] = m_saved.add(elements(part) * sizeof(float));
        m_shares = m_saved.add(shareBytes);
        m_kept = m_scratch.add(shareBytes);
        m_result = m_scratch.add(elements(Queries) * sizeof(float));
        m_forwardScratchBytes = m_scratch.bytes();
        m_scoreGradients = m_scratch.add(shareBytes);
        m_partGradient = m_scratch.add(std::max(elements(Queries), elements(Keys)) * sizeof(float));
    }

    Kernel::Needs needs() const
    {
        return {.savedBytes = m_saved.bytes(),
                .forwardScratchBytes = m_forwardScratchBytes,
                .backwardScratchBytes = m_scratch.bytes(),
                .backwardReadsInputs = false,
                .backwardReadsOutput = false};
    }

    void forward(Call call) const
    {
        for (const Part part : {Queries, Keys, Values})
            moveHeads(within(call.inputs, part), call.saved + m_heads[part], true, operand(part), call);
        compare(call.saved + m_heads[Queries], call.saved + m_heads[Keys], call.saved + m_shares, m_scale);
        m_device.launch(m_matrices * steps(Queries), kernels::ShareScores{.shape = sharesOf(call),
                                                                          .scores = call.saved + m_shares,
                                                                          .kept = call.scratch + m_kept});
        mix({.values = call.scratch + m_kept}, call.saved + m_heads[Values], call.scratch + m_result, 1);
        moveHeads(call.scratch + m_result, call.output, false, m_request.output, call);
    }

    void backward(Call call) const
    {
        std::byte* ofResult = call.scratch + m_result;
        std::byte* ofScores = call.scratch + m_scoreGradients;
        moveHeads(call.outputGradient, ofResult, true, m_request.output, call);
        compare(ofResult, call.saved + m_heads[Values], ofScores, 1);
        m_device.launch(m_matrices * steps(Queries), kernels::ScoreGradients{.shape = sharesOf(call),
                                                                             .shares = call.saved + m_shares,
                                                                             .gradients = ofScores,
                                                                             .kept = call.scratch + m_kept});
        const auto give = [&](Part part, const Factor& shares, kernels::In rows, float scale) {
            if (!call.inputGradients[portOf(part)])
                return;
            mix(shares, rows, call.scratch + m_partGradient, scale);
            moveHeads(call.scratch + m_partGradient, within(call.inputGradients, part), false, operand(part), call);
        };
        give(Queries, {.values = ofScores}, call.saved + m_heads[Keys], m_scale);
        give(Keys, {.values = ofScores, .transposed = true}, call.saved + m_heads[Queries], m_scale);
        give(Values, {.values = call.scratch + m_kept, .transposed = true}, ofResult, 1);
    }

private:
    bool isPacked() const { return m_request.inputs.size() == 1; }
    std::size_t portOf(Part part) const { return isPacked() ? 0 : part; }
    const Operand& operand(Part part) const { return m_request.inputs[portOf(part)]; }
    Index steps(Part part) const { return operand(part).shape.size('T'); }
    Index elements(Part part) const { return m_matrices * steps(part) * m_width; }

    kernels::Out within(const std::vector<std::byte*>& ports, Part part) const
    {
        return kernels::Out(ports[portOf(part)]) + (isPacked() ? part * m_request.output.channels() : 0);
    }

    kernels::Shares sharesOf(Call call) const
    {
        return {.queries = maskOf(operand(Queries), call),
                .keys = maskOf(operand(Keys), call),
                .heads = m_op.heads,
                .causal = m_op.causal,
                .dropout = chanceOf(m_op.dropout, m_op.stream, m_request, call)};
    }

    void moveHeads(kernels::In from, kernels::Out to, bool splits, const Operand& joined, Call call) const
    {
        m_device.launch(m_matrices * joined.shape.size('T') * m_width,
                        kernels::MoveHeads{.from = from,
                                           .to = to,
                                           .splits = splits,
                                           .mask = maskOf(joined, call),
                                           .heads = m_op.heads,
                                           .width = m_width,
                                           .channels = joined.channels()});
    }

    /// Each query's row times each key's.
    void compare(kernels::In ofQueries, kernels::In ofKeys, kernels::Out result, float scale) const
    {
        m_device.multiply({.left = {.values = ofQueries},
                           .right = {.values = ofKeys, .transposed = true},
                           .result = result,
                           .rows = steps(Queries),
                           .columns = steps(Keys),
                           .depth = m_width,
                           .count = m_matrices,
                           .scale = scale,
                           .rounding = roundingOf(m_request.tuning)});
    }

    /// Sums of the keys' rows for each query, or with the shares transposed, of the queries' rows for each key.
    void mix(const Factor& shares, kernels::In rows, kernels::Out result, float scale) const
    {
        m_device.multiply({.left = shares,
                           .right = {.values = rows},
                           .result = result,
                           .rows = steps(shares.transposed ? Keys : Queries),
                           .columns = m_width,
                           .depth = steps(shares.transposed ? Queries : Keys),
                           .count = m_matrices,
                           .scale = scale,
                           .rounding = roundingOf(m_request.tuning)});
    }

    const op::Attention& m_op;
    Device& m_device;
    const KernelRequest& m_request;
    Index m_width;
    Index m_matrices;
    float m_scale;

    Parts m_saved;
    std::array<std::size_t, PartCount> m_heads{};
    std::size_t m_shares = 0;
    Parts m_scratch;
    std::size_t m_kept = 0;
    std::size_t m_result = 0;
    std::size_t m_forwardScratchBytes = 0;
    std::size_t m_scoreGradients = 0;
    std::size_t m_partGradient = 0;
};

} // namespace

Passes passesOf(const op::Attention& attention, Device& device, const KernelRequest& request)
{
    const Attention passes(attention, device, request);
    return {.needs = passes.needs(),
            .forward = [=](Call call) { passes.forward(call); },
            .backward = [=](Call call) { passes.backward(call); },
            .label = "cuBLAS"};
}

} // namespace netloom::gpu::own
