#include "cpu/ChannelLoops.h"
#include "cpu/convolution/BandedChain.h"
#include "cpu/convolution/WeightSweep.h"
#include "cpu/convolution/Winograd.h"

#include <numeric>

namespace netloom::cpu {
namespace {

using namespace banded;

/// Adds the values from `first` up to `end` of a batch, unless they would not stay in the cache.
void lookAt(Lookahead& lookahead, const Image& batch, Index first, Index end)
{
    constexpr Index most = 1 << 18;
    const Index size = batch.pooling.of(batch.extent).size();
    if ((!batch.values && !batch.samples) || end - first > most)
        return;
    // The last stretch is fetched first.
    while (end > first && lookahead.count < Lookahead::mostStretches) {
        const Index sample = batch.samples ? (end - 1) / size : 0;
        const Index start = std::max(first, sample * size);
        const auto* from = reinterpret_cast<const char*>(batch.sample(sample).values + (start - sample * size));
        lookahead.stretches[lookahead.count++] = {.next = from, .end = from + (end - start) * sizeof(float)};
        end = start;
    }
}

void setPace(Lookahead& lookahead, Index work)
{
    Index lines = 1;
    for (const Lookahead::Stretch& stretch : std::span(lookahead.stretches).first(lookahead.count))
        lines += (stretch.end - stretch.next) / Lookahead::lineBytes;
    lookahead.pace = std::max<Index>(work / lines, 1);
}

/// Each thread takes band after band of its own samples through all that the chain does to them, so that only the
/// chain's input and output pass through memory.
class BandedConvolution final : public CpuKernel {
public:
    BandedConvolution(const Chain& chain, const KernelRequest& request)
        : m_chain(chain), m_method(methodFor(chain, request.tuning.bf16)), m_samples(request.output.samples),
          m_threads(omp_get_max_threads()), m_forward(chain.shape, m_method, chain.transposed),
          m_loops(request.output.rows(), request.output.channels())
    {
        const Extent& narrow = chain.shape.narrow;
        const Index wanted = std::max(roundedUp(narrow.height * narrow.width, bandPositions) / bandPositions,
                                      roundedUp(m_threads, m_samples) / m_samples);
        m_rowMultiple = std::lcm(m_method.winograd ? winograd::tileRows : 1, chain.pooling ? chain.pooling->down : 1);
        m_bands = roundedUp(narrow.height, bandRows(narrow.height, wanted)) / bandRows(narrow.height, wanted);

        const Index forwardRows = bandRows(m_forward.rows(), m_bands);
        m_unpooledFloats = chain.pooling ? roundedUp(forwardRows * narrow.rowSize(), stripWidth) : 0;
        m_forwardFloats = m_unpooledFloats + m_forward.scratchFloats(forwardRows);
        if (request.wantsGradient[X]) {
            m_data.emplace(chain.shape, m_method, !chain.transposed);
            m_backwardFloats = m_data->scratchFloats(bandRows(m_data->rows(), m_bands));
        }
        if (request.wantsGradient[Weight]) {
            m_weights.emplace(chain.shape, m_method, bandRows(narrow.height, m_bands));
            m_backwardFloats = std::max(m_backwardFloats, m_weights->scratchFloats()) + m_weights->sumFloats();
        }
        const auto bytes = [&](Index shared, Index each) {
            return (shared + sharesOf(m_samples * m_bands) * each) * sizeof(float);
        };
        m_needs = {.savedBytes = chain.pooling && request.wantsBackward() ? request.output.bytes() : 0,
                   .forwardScratchBytes = bytes(m_forward.packedFloats(), m_forwardFloats),
                   .backwardScratchBytes = bytes(m_data ? m_data->packedFloats() : 0, m_backwardFloats),
                   .backwardReadsOutput = chain.relu,
                   .takesScatteredSamples = true};
    }

    std::string algorithms() const override
    {
        return std::string(m_method.winograd ? "Winograd, " : "direct, ") + m_method.kernels->name;
    }

private:
    Index bandRows(Index rows, Index bands) const { return roundedUp(roundedUp(rows, bands) / bands, m_rowMultiple); }
    /// It may be empty.
    Band bandOf(Index rows, Index number) const
    {
        const Index each = bandRows(rows, m_bands);
        return {.first = number * each, .count = std::min(each, rows - number * each)};
    }
    Index sharesOf(Index units) const { return std::min(m_threads, units); }
    Extent pooled() const { return m_chain.pooling.value_or(Pooling()).of(m_chain.output()); }
    /// Null unless they are kept.
    std::int32_t* winners(const KernelCall& call) const
    {
        return m_needs.savedBytes > 0 ? reinterpret_cast<std::int32_t*>(call.saved) : nullptr;
    }
    Image input(const KernelCall& call) const
    {
        return {.values = floats(call.inputs[X]),
                .samples = call.samples,
                .extent = m_chain.input(),
                .planar = m_chain.planar};
    }

    /// What comes after a unit of `group` samples: of the input, of its gradient, and of the output or its gradient.
    Lookahead lookaheadOf(const KernelCall& call, Index unit, Index group, std::byte* inputGradient,
                          std::byte* output) const
    {
        Lookahead lookahead;
        const auto add = [&](const Image& batch, Index lead) {
            const Index share = group * batch.extent.size() / m_bands;
            // Planar rows and a second sample lie far from a band's own.
            const Index first = unit * share + (lead > 0                      ? lead
                                                : m_chain.planar || group > 1 ? m_bands * share
                                                                              : share);
            lookAt(lookahead, batch, first, std::min(first + share, m_samples * batch.extent.size()));
        };
        // Slices need what follows them all along, which leaves no time for the rest.
        if (m_method.slice > 0) {
            if (group == 1)
                add(input(call), (m_method.slice + stripWidth) * m_chain.input().height * m_chain.input().width);
            return lookahead;
        }
        add({.values = floats(inputGradient), .extent = m_chain.input()}, 0);
        add({.values = reinterpret_cast<const float*>(winners(call)), .extent = pooled()}, 0);
        add({.values = floats(output), .extent = pooled()}, 0);
        add(input(call), 0);
        return lookahead;
    }

    void runForward(const KernelCall& call) override
    {
        float* packed = floats(call.scratch);
        m_forward.pack(floats(call.inputs[Weight]), floats(call.inputs, Bias), packed);
        const Index units = m_samples * m_bands;
        const Index shares = sharesOf(units);
        forEachShare(shares, [&](Index share) {
            float* scratch = packed + m_forward.packedFloats() + share * m_forwardFloats;
            for (Index unit = units * share / shares; unit < units * (share + 1) / shares; ++unit)
                forwardUnit(call, unit, scratch);
        });
    }

    void forwardUnit(const KernelCall& call, Index unit, float* scratch) const
    {
        const Index sample = unit / m_bands;
        const Band band = bandOf(m_forward.rows(), unit % m_bands);
        if (band.count <= 0)
            return;
        Lookahead lookahead = lookaheadOf(call, unit, 1, nullptr, call.output);
        setPace(lookahead, band.count * m_forward.workOfRow());

        const Index start = sample * pooled().size();
        float* destination = m_chain.pooling ? scratch : floats(call.output) + start + m_forward.offsetOf(band);
        m_forward.run(input(call).sample(sample), band, floats(call.scratch), m_chain.relu, destination,
                      scratch + m_unpooledFloats, &lookahead);
        if (!m_chain.pooling)
            return;
        const Index place = start + band.first / m_chain.pooling->down * pooled().rowSize();
        poolRows(scratch, {band.count, m_chain.output().width, m_chain.output().channels}, *m_chain.pooling,
                 floats(call.output) + place, winners(call) ? winners(call) + place : nullptr);
    }

    void runBackward(const KernelCall& call) override
    {
        maskAndSum(m_loops, pooled().channels, floats(call.outputGradient),
                   m_chain.relu ? floats(call.output) : nullptr, floats(call.inputGradients, Bias));
        if (m_data)
            m_data->pack(floats(call.inputs[Weight]), nullptr, floats(call.scratch));
        float* own = floats(call.scratch) + (m_data ? m_data->packedFloats() : 0);
        const Index units = roundedUp(m_samples, group()) / group() * m_bands;
        const Index shares = sharesOf(units);
        forEachShare(shares, [&](Index share) {
            const Index first = units * share / shares;
            for (Index unit = first; unit < units * (share + 1) / shares; ++unit)
                backwardUnit(call, unit, unit == first, own + share * m_backwardFloats);
        });
        if (m_weights)
            m_weights->finish(own, shares, m_backwardFloats, floats(call.inputGradients[Weight]));
    }

    Index group() const { return m_weights ? m_weights->samplesAtOnce() : 1; }

    void backwardUnit(const KernelCall& call, Index unit, bool isFirst, float* sums) const
    {
        const Index first = unit / m_bands * group();
        const Index count = std::min(group(), m_samples - first);
        const Band learned = bandOf(m_chain.shape.narrow.height, unit % m_bands);
        const Band passed = m_data ? bandOf(m_data->rows(), unit % m_bands) : Band();
        const Image gradient{.values = floats(call.outputGradient),
                             .extent = m_chain.output(),
                             .winners = winners(call),
                             .pooling = m_chain.pooling.value_or(Pooling())};

        Lookahead lookahead = lookaheadOf(call, unit, group(), call.inputGradients[X], call.outputGradient);
        setPace(lookahead, (m_weights ? learned.count * m_weights->workOfRow() : 0) +
                               (m_data ? count * passed.count * m_data->workOfRow() : 0));

        float* scratch = sums + (m_weights ? m_weights->sumFloats() : 0);
        if (m_weights)
            m_weights->add((m_chain.transposed ? gradient : input(call)).sample(first),
                           (m_chain.transposed ? input(call) : gradient).sample(first), count, learned, isFirst, sums,
                           scratch, &lookahead);
        for (Index sample = first; passed.count > 0 && sample < first + count; ++sample)
            m_data->run(gradient.sample(sample), passed, floats(call.scratch), false,
                        floats(call.inputGradients[X]) + sample * m_chain.input().size() + m_data->offsetOf(passed),
                        scratch, &lookahead);
    }

    Chain m_chain;
    Method m_method;
    Index m_samples;
    Index m_threads;
    Sweep m_forward;
    std::optional<Sweep> m_data;
    std::optional<WeightSweep> m_weights;
    ChannelLoops m_loops;
    /// Of each sample. No band of the narrow image is empty.
    Index m_bands = 1;
    Index m_rowMultiple = 1;
    /// Of each thread's scratch memory.
    Index m_unpooledFloats = 0;
    Index m_forwardFloats = 0;
    Index m_backwardFloats = 0;
};

} // namespace

KernelPointer makeBandedConvolution(const KernelRequest& request)
{
    return std::make_unique<BandedConvolution>(chainOf(request).value(), request);
}

} // namespace netloom::cpu
