#include "cpu/Kernels.h"
#include "cpu/VectorMath.h"
#include "cpu/products/Matrix.h"

#include <cmath>

namespace netloom::cpu {
namespace {

enum Part { Queries, Keys, Values };

/// One head of one sample at a time. The backward pass works the shares out again: keeping them all would take memory
/// in proportion to the square of the length.
class Attention final : public CpuKernel {
public:
    Attention(const op::Attention& attention, const KernelRequest& request)
        : m_op(attention), m_training(request.training), m_inputs(request.inputs), m_output(request.output),
          m_width(m_output.channels() / attention.heads), m_scale(1 / std::sqrt(float(m_width))),
          m_workers(int(std::min<Index>(omp_get_max_threads(), m_output.samples * attention.heads))),
          m_tableBytes(aligned(m_output.shape.size('T') * m_inputs.back().shape.size('T') * sizeof(float)))
    {
        m_needs = {.forwardScratchBytes = m_workers * m_tableBytes,
                   .backwardScratchBytes = m_tableBytes * 2 * m_workers,
                   .backwardReadsOutput = false};
    }

private:
    struct Head {
        const KernelCall& call;
        Index sample = 0;
        Index index = 0;
        int worker = 0;
    };

    template <class Action>
    void forEachHead(const KernelCall& call, const Action& action) const
    {
        forEachTask(m_output.samples * m_op.heads, m_workers, [&](Index task, int worker) {
            action(Head{.call = call, .sample = task / m_op.heads, .index = task % m_op.heads, .worker = worker});
        });
    }

    /// A head's real rows. It has no start where the address is null.
    Matrix rowsOf(const Head& head, const Operand& operand, std::byte* address, Index firstChannel = 0) const
    {
        const Index offset = head.sample * operand.shape.elements() + firstChannel + head.index * m_width;
        return {.start = address ? floats(address) + offset : nullptr,
                .rows = operand.lengths(head.call.lengths).steps(head.sample),
                .columns = m_width,
                .pitch = operand.channels()};
    }

    Matrix partOf(const Head& head, const std::vector<std::byte*>& addresses, Part part) const
    {
        return m_inputs.size() == 1 ? rowsOf(head, m_inputs[0], addresses[0], part * m_output.channels())
                                    : rowsOf(head, m_inputs[part], addresses[part]);
    }

    /// Scratch with a row for each query and a column for each key.
    Matrix table(const Head& head, int which) const
    {
        return {.start = floats(head.call.scratch + (which * m_workers + head.worker) * m_tableBytes),
                .rows = partOf(head, head.call.inputs, Queries).rows,
                .columns = partOf(head, head.call.inputs, Keys).rows};
    }

    Matrix sharesOf(const Head& head) const
    {
        const Matrix shares = table(head, 0);
        multiply(floatKernels(), partOf(head, head.call.inputs, Queries),
                 partOf(head, head.call.inputs, Keys).flipped(), shares);
        const auto softmax = [shares, causal = m_op.causal, scale = m_scale](Index begin, Index end) {
            for (Index query = begin; query < end; ++query) {
                float* row = shares.row(query);
                const Index seen = causal ? std::min(shares.columns, query + 1) : shares.columns;
                float largest = row[0];
#pragma omp simd reduction(max : largest)
                for (Index key = 0; key < seen; ++key)
                    largest = row[key] > largest ? row[key] : largest;
                const float inverse = 1 / vectorSum<float>(seen, [=](Index key) {
                                          return row[key] = exponential((row[key] - largest) * scale);
                                      });
                vectorLoop(seen, [=](Index key) { row[key] *= inverse; });
                std::fill(row + seen, row + shares.columns, 0.0F);
            }
        };
        vectorised(softmax, 0, shares.rows);
        return shares;
    }

    void drop(const Head& head, const Matrix& matrix) const
    {
        const double share = m_training ? head.call.controls[m_op.dropout] : 0;
        const auto overQueries = [matrix, draws = head.call.step->draws(m_op.stream, head.sample).under(head.index),
                                  rate = float(share),
                                  scale = share < 1 ? float(1 / (1 - share)) : 0](Index begin, Index end) {
            for (Index query = begin; query < end; ++query)
                vectorLoop(matrix.columns, [=, row = matrix.row(query), own = draws.under(query)](Index key) {
                    row[key] *= own.uniform(std::uint32_t(key)) < rate ? 0 : scale;
                });
        };
        if (share > 0)
            vectorised(overQueries, 0, matrix.rows);
    }

    void runForward(const KernelCall& call) override
    {
        forEachHead(call, [&](const Head& head) {
            const Matrix shares = sharesOf(head);
            drop(head, shares);
            multiply(floatKernels(), shares, partOf(head, call.inputs, Values), rowsOf(head, m_output, call.output));
        });
        clearPadding(m_output, call, call.output);
    }

    void differentiate(const Head& head) const
    {
        const KernelCall& call = head.call;
        const Matrix incoming = rowsOf(head, m_output, call.outputGradient);
        const Matrix shares = sharesOf(head);
        const Matrix scores = table(head, 1);
        multiply(floatKernels(), incoming, partOf(head, call.inputs, Values).flipped(), scores);
        drop(head, scores);
        const auto throughSoftmax = [shares, scores, scale = m_scale](Index begin, Index end) {
            for (Index query = begin; query < end; ++query) {
                const float* share = shares.row(query);
                float* score = scores.row(query);
                const auto mean = vectorSum<float>(shares.columns, [=](Index key) { return share[key] * score[key]; });
                vectorLoop(shares.columns, [=](Index key) { score[key] = scale * share[key] * (score[key] - mean); });
            }
        };
        vectorised(throughSoftmax, 0, shares.rows);
        drop(head, shares);

        const auto give = [&](Part part, const Matrix& left, const Matrix& right) {
            if (const Matrix result = partOf(head, call.inputGradients, part); result.start)
                multiply(floatKernels(), left, right, result);
        };
        give(Queries, scores, partOf(head, call.inputs, Keys));
        give(Keys, scores.flipped(), partOf(head, call.inputs, Queries));
        give(Values, shares.flipped(), incoming);
    }

    void runBackward(const KernelCall& call) override
    {
        forEachHead(call, [this](const Head& head) { differentiate(head); });
        for (std::size_t port = 0; port < m_inputs.size(); ++port)
            clearPadding(m_inputs[port], call, call.inputGradients[port]);
    }

    op::Attention m_op;
    bool m_training;
    std::vector<Operand> m_inputs;
    Operand m_output;
    Index m_width;
    float m_scale;
    int m_workers;
    std::size_t m_tableBytes;
};

class Positions final : public CpuKernel {
public:
    explicit Positions(const KernelRequest& request)
        : m_value(request.output), m_sampleSize(m_value.shape.elements()), m_width(m_value.channels()),
          m_tableSize(request.inputs.back().shape.elements())
    {
        for (Index entry = 0; request.inputs.size() == 1 && entry < m_sampleSize; ++entry)
            m_sinusoids.push_back(float(op::sinusoid(entry / m_width, entry % m_width, m_width)));
    }

private:
    Index realSize(const KernelCall& call, Index sample) const
    {
        return m_value.lengths(call.lengths).steps(sample) * m_width;
    }

    void runForward(const KernelCall& call) override
    {
        const float* table = m_sinusoids.empty() ? floats(call.inputs[1]) : m_sinusoids.data();
        parallelFor(m_value.samples, m_sampleSize, [&](Index begin, Index end) {
            for (Index sample = begin; sample < end; ++sample)
                vectorLoop(realSize(call, sample),
                           [table, x = floats(call.inputs[0]) + sample * m_sampleSize,
                            y = floats(call.output) + sample * m_sampleSize](Index at) { y[at] = x[at] + table[at]; });
        });
        clearPadding(m_value, call, call.output);
    }

    void runBackward(const KernelCall& call) override
    {
        if (float* result = floats(call.inputGradients[0]))
            std::copy_n(floats(call.outputGradient), m_value.elements(), result);
        clearPadding(m_value, call, call.inputGradients[0]);
        float* table = floats(call.inputGradients, 1);
        if (!table)
            return;
        std::fill_n(table, m_tableSize, 0.0F);
        for (Index sample = 0; sample < m_value.samples; ++sample)
            vectorLoop(realSize(call, sample), [table, gradient = floats(call.outputGradient) + sample * m_sampleSize](
                                                   Index at) { table[at] += gradient[at]; });
    }

    Operand m_value;
    Index m_sampleSize;
    Index m_width;
    Index m_tableSize;
    std::vector<float> m_sinusoids;
};

} // namespace

KernelPointer makeKernel(const op::Attention& attention, const KernelRequest& request)
{
    return std::make_unique<Attention>(attention, request);
}

KernelPointer makeKernel(const op::Positions&, const KernelRequest& request)
{
    return std::make_unique<Positions>(request);
}

} // namespace netloom::cpu
