#include "data/Dataset.h"

#include "data/Coding.h"

#include <numeric>

namespace netloom {
namespace {

void scalePixels(const std::uint8_t* __restrict from, std::int64_t count, float* __restrict to)
{
    // Blocks of a fixed length, which the compiler vectorises even at -O2.
    constexpr std::int64_t block = 16;
    for (; count >= block; count -= block, from += block, to += block)
        for (std::int64_t index = 0; index < block; ++index)
            to[index] = float(from[index]) / brightestPixel;
    for (std::int64_t index = 0; index < count; ++index)
        to[index] = float(from[index]) / brightestPixel;
}

} // namespace

/// One feed of the whole source.
struct Dataset::Prepared {
    Feed feed;
    /// One sample, as in the binding.
    Sizes sizes;
    /// As `codedValues` gives them. Null for a feed that is not read.
    std::shared_ptr<const Tensor> values;
    /// Each sample's first row. Empty where a sample is a row.
    std::vector<std::int64_t> starts;
    SampleLengths lengths;
    bool stepwise = false;

    /// Gives the tensor the sizes of a batch whose longest sample has `steps`.
    void size(Tensor& tensor, std::int64_t samples, std::int64_t steps) const
    {
        if (tensor.type() != feed.type())
            tensor = Tensor(feed.type(), {0});
        const auto sizeOf = [&](std::size_t axis) {
            return stepwise && feed.shape.axes[axis] == 'T' ? steps : sizes[axis];
        };
        bool fits = tensor.sizes().size() == sizes.size() + 1 && tensor.sizes().front() == samples;
        for (std::size_t axis = 0; fits && axis < sizes.size(); ++axis)
            fits = tensor.sizes()[axis + 1] == sizeOf(axis);
        if (fits)
            return;
        Sizes wanted{samples};
        for (std::size_t axis = 0; axis < sizes.size(); ++axis)
            wanted.push_back(sizeOf(axis));
        tensor.resize(std::move(wanted));
    }

    void copy(std::int64_t sample, const StepLayout& layout, Tensor& tensor, std::int64_t place) const
    {
        const std::int64_t from = (starts.empty() ? sample : starts[sample]) * layout.width();
        const std::int64_t to = place * layout.steps * layout.width();
        const std::int64_t length = stepwise ? lengths[sample] : 1;
        if (values->type() == DataType::UInt8) {
            padSteps(values->values<std::uint8_t>().data() + from, length, layout, &tensor.values<float>()[to],
                     scalePixels);
            return;
        }
        withScalar(tensor.type(), [&]<class Scalar>(Scalar) {
            padSteps(values->values<Scalar>().data() + from, length, layout, &tensor.values<Scalar>()[to], copyRun);
        });
    }
};

Dataset::Dataset(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
                 const Preprocessing& preprocessing)
    : m_rows(source.summary.samples)
{
    std::iota(m_rows.begin(), m_rows.end(), 0);
    const Binding binding = requireBinding(source.summary, feeds, options, &preprocessing);
    for (std::size_t index = 0; index < feeds.size(); ++index) {
        const BoundFeed& bound = binding.feeds[index];
        Prepared feed{.feed = feeds[index], .sizes = bound.sizes, .lengths = bound.lengths, .stepwise = bound.stepwise};
        if (!binding.preprocessing.feeds[index].fields.empty())
            feed.values = codedValues(source, feeds, binding, index);
        if (bound.stepwise || source.summary.isSequenceTable())
            feed.starts = startsOf(bound.stepwise ? bound.lengths : source.summary.lengths);
        m_feeds.push_back(std::make_shared<const Prepared>(std::move(feed)));
    }
}

std::int64_t Dataset::paddedSteps(std::size_t feed) const
{
    const Prepared& prepared = *m_feeds[feed];
    return prepared.values ? Shape{prepared.sizes, prepared.feed.shape.axes}.size('T') : 0;
}

void Dataset::fill(Batch& batch, std::span<const std::int64_t> samples, const std::vector<bool>& skipped) const
{
    batch.samples = std::ssize(samples);
    batch.tensors.resize(m_feeds.size());
    batch.lengths.resize(m_feeds.size());
    for (std::size_t index = 0; index < m_feeds.size(); ++index) {
        const Prepared& prepared = *m_feeds[index];
        Tensor& tensor = batch.tensors[index];
        batch.lengths[index].clear();
        if (!prepared.values) {
            tensor = Tensor(prepared.feed.type(), {0});
            continue;
        }
        std::int64_t longest = 1;
        for (std::size_t place = 0; place < samples.size() && !prepared.lengths.empty(); ++place) {
            const std::int32_t length = prepared.lengths[m_rows[samples[place]]];
            longest = std::max<std::int64_t>(longest, length);
            if (prepared.feed.shape.varies())
                batch.lengths[index].push_back(length);
        }
        if (index < skipped.size() && skipped[index]) {
            if (tensor.elements() > 0)
                tensor = {};
            continue;
        }
        prepared.size(tensor, batch.samples, longest);
        StepLayout layout{.inner = product(prepared.sizes)};
        if (prepared.stepwise) {
            layout = StepLayout::around(prepared.sizes, prepared.feed.shape.axes.find('T'));
            layout.steps = longest;
        }
        for (std::int64_t place = 0; place < batch.samples; ++place)
            prepared.copy(m_rows[samples[place]], layout, tensor, place);
    }
}

void Dataset::fillRange(Batch& batch, std::int64_t start, std::int64_t most) const
{
    std::vector<std::int64_t> samples(std::min(most, size() - start));
    std::iota(samples.begin(), samples.end(), start);
    fill(batch, samples);
}

Dataset Dataset::subset(std::span<const std::int64_t> samples) const
{
    Dataset part = *this;
    part.m_rows.clear();
    for (const std::int64_t sample : samples)
        part.m_rows.push_back(m_rows[sample]);
    return part;
}

Binding requireBinding(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                       const Preprocessing* fitted)
{
    Binding binding = bindFields(source, feeds, options, fitted);
    if (!binding.mismatches.empty())
        throw binding.mismatches.front().error();
    return binding;
}

} // namespace netloom
