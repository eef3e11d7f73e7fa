#include "reference/Formulas.h"

#include <cmath>
#include <numeric>

namespace netloom::reference {
namespace {

enum Part { Queries, Keys, Values };

double dot(Numbers first, Numbers second)
{
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

void addScaled(Numbers total, double factor, Numbers part)
{
    for (std::size_t index = 0; index < total.size(); ++index)
        total[index] += factor * part[index];
}

/// What one step of one sample attends to, in one head.
class Query {
public:
    Query(const op::Attention& op, const Call& call, std::int64_t sample, std::int64_t head, std::int64_t step)
        : m_call(call), m_sample(sample), m_head(head), m_step(step), m_width(call.output().channels() / op.heads),
          m_scale(1 / std::sqrt(double(m_width)))
    {
        const std::int64_t keys = call.inputLengths(portOf(Keys)).steps(sample);
        m_shares.resize(op.causal ? std::min(keys, step + 1) : keys);
        for (std::int64_t key = 0; key < std::ssize(m_shares); ++key)
            m_shares[key] = m_scale * dot(row(call.in, Queries, step), row(call.in, Keys, key));
        const double largest = std::ranges::max(m_shares);
        double sum = 0;
        for (double& share : m_shares)
            sum += share = std::exp(share - largest);

        const double rate = call.request.training ? call.controls[op.dropout] : 0;
        const Draws draws = call.step->draws(op.stream, sample).under(head).under(step);
        for (std::size_t key = 0; key < m_shares.size(); ++key) {
            m_shares[key] /= sum;
            m_kept.push_back(draws.uniform(std::uint32_t(key)) < float(rate) ? 0 : 1 / (1 - rate));
        }
    }

    void giveOutput() const
    {
        for (std::int64_t key = 0; key < std::ssize(m_shares); ++key)
            addScaled(result(m_call.out), m_shares[key] * m_kept[key], row(m_call.in, Values, key));
    }

    void giveGradients() const
    {
        const Numbers incoming = result(m_call.outGradient);
        const auto ofShare = [&](std::int64_t key) { return m_kept[key] * dot(incoming, row(m_call.in, Values, key)); };
        double mean = 0;
        for (std::int64_t key = 0; key < std::ssize(m_shares); ++key)
            mean += m_shares[key] * ofShare(key);
        for (std::int64_t key = 0; key < std::ssize(m_shares); ++key) {
            const double ofScore = m_scale * m_shares[key] * (ofShare(key) - mean);
            addScaled(row(m_call.inGradient, Values, key), m_shares[key] * m_kept[key], incoming);
            addScaled(row(m_call.inGradient, Keys, key), ofScore, row(m_call.in, Queries, m_step));
            addScaled(row(m_call.inGradient, Queries, m_step), ofScore, row(m_call.in, Keys, key));
        }
    }

private:
    std::size_t portOf(Part part) const { return m_call.in.size() == 1 ? 0 : part; }

    Numbers headOf(Numbers values, const Operand& operand, std::int64_t step, std::int64_t firstChannel) const
    {
        return values.subspan(
            m_sample * operand.shape.elements() + step * operand.channels() + firstChannel + m_head * m_width, m_width);
    }

    Numbers row(const std::vector<Numbers>& inputs, Part part, std::int64_t step) const
    {
        return headOf(inputs[portOf(part)], m_call.input(portOf(part)), step,
                      inputs.size() == 1 ? part * m_call.output().channels() : 0);
    }

    Numbers result(Numbers values) const { return headOf(values, m_call.output(), m_step, 0); }

    const Call& m_call;
    std::int64_t m_sample;
    std::int64_t m_head;
    std::int64_t m_step;
    std::int64_t m_width;
    double m_scale;
    std::vector<double> m_shares;
    /// The factor that dropout gives each share.
    std::vector<double> m_kept;
};

void forEachQuery(const op::Attention& op, const Call& call, void (Query::*action)() const)
{
    for (std::int64_t sample = 0; sample < call.input().samples; ++sample)
        for (std::int64_t head = 0; head < op.heads; ++head)
            for (std::int64_t step = 0; step < call.inputLengths().steps(sample); ++step)
                (Query(op, call, sample, head, step).*action)();
}

} // namespace

void forward(const op::Attention& attention, const Call& call)
{
    forEachQuery(attention, call, &Query::giveOutput);
}

void backward(const op::Attention& attention, const Call& call)
{
    forEachQuery(attention, call, &Query::giveGradients);
}

} // namespace netloom::reference
