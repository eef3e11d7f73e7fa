#include "data/Dataset.h"

#include "data/Parallel.h"
#include "data/arrays/ArrayStore.h"

#include <array>
#include <cmath>
#include <future>
#include <numeric>

namespace netloom {
namespace {

/// Gives just what dividing by 255 does, in a fraction of the time: the first product is exact.
float scaled(std::uint8_t pixel)
{
    constexpr float coarse = 0x0101p-16F;
    constexpr auto fine = float(1 / double(brightestPixel) - coarse);
    return float(pixel) * coarse + float(pixel) * fine;
}

#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
__attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#endif
void scalePixels(const std::uint8_t* __restrict from, std::int64_t count, float* __restrict to)
{
    // Blocks of a fixed length, which the compiler vectorises even at -O2.
    constexpr std::int64_t block = 64;
    for (; count >= block; count -= block, from += block, to += block)
        for (std::int64_t index = 0; index < block; ++index)
            to[index] = scaled(from[index]);
    for (std::int64_t index = 0; index < count; ++index)
        to[index] = scaled(from[index]);
}

} // namespace

/// One feed of the whole source.
struct Dataset::Prepared {
    Feed feed;
    /// One sample, as in the binding.
    Sizes sizes;
    /// Empty for a feed that is not read.
    CodedFeed coded;
    /// Each sample's first row. Empty where a sample is a row.
    std::vector<std::int64_t> starts;
    SampleLengths lengths;
    bool stepwise = false;
    /// The values in one row of a table that windows are cut from. Otherwise 0.
    std::int64_t rowWidth = 0;
    /// It has no values, but still gives its lengths.
    bool isSkipped = false;

    bool isRead() const { return coded.values || coded.read; }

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

    /// Shuffled samples lie where the processor cannot guess.
    void prefetch(std::int64_t sample, const StepLayout& layout) const
    {
        constexpr std::size_t lineBytes = 64;
        constexpr std::size_t mostBytes = 1024;
        if (coded.read || !starts.empty())
            return;
        const std::size_t bytes = layout.width() * byteSize(coded.values->type());
        for (std::size_t done = 0; done < std::min(bytes, mostBytes); done += lineBytes)
            __builtin_prefetch(coded.values->bytes().data() + sample * bytes + done);
    }

    void copy(std::int64_t sample, const StepLayout& layout, Tensor& tensor, std::int64_t place) const
    {
        const std::int64_t length = stepwise ? lengths[sample] : 1;
        const std::int64_t to = place * layout.steps * layout.width();
        const auto copyFrom = [&](const Tensor& values, std::int64_t from) {
            if (values.type() == DataType::UInt8)
                padSteps(&values.values<std::uint8_t>()[from], length, layout, &tensor.values<float>()[to],
                         scalePixels);
            else
                withScalar(tensor.type(), [&]<class Scalar>(Scalar) {
                    padSteps(&values.values<Scalar>()[from], length, layout, &tensor.values<Scalar>()[to], copyRun);
                });
        };
        if (coded.plain && !stepwise)
            coded.plain->readInto(sample, 1, reinterpret_cast<std::byte*>(&tensor.values<float>()[to]));
        else if (coded.read)
            copyFrom(coded.read(sample), 0);
        else
            copyFrom(*coded.values,
                     (starts.empty() ? sample : starts[sample]) * (rowWidth > 0 ? rowWidth : layout.width()));
    }
};

Dataset::Dataset(const Source& source, std::span<const Feed> feeds, const DataOptions& options,
                 const Preprocessing& preprocessing, const std::stop_token& stop)
{
    const Binding binding = requireBinding(source.summary, feeds, options, &preprocessing);
    m_rows = completeSamples(source, binding);
    for (std::size_t index = 0; index < feeds.size(); ++index) {
        const BoundFeed& bound = binding.feeds[index];
        Prepared feed{.feed = feeds[index], .sizes = bound.sizes, .lengths = bound.lengths, .stepwise = bound.stepwise};
        if (!binding.preprocessing.feeds[index].fields.empty())
            feed.coded = codedFeed(source, feeds, binding, index, options, stop);
        if (source.summary.hasWindows() && feed.isRead()) {
            feed.rowWidth = product(bound.sizes) / bound.windowRows;
            for (const std::int64_t start : source.summary.windows.starts)
                feed.starts.push_back(start + bound.windowOffset);
        } else if (bound.stepwise || source.summary.isSequenceTable()) {
            feed.starts = startsOf(bound.stepwise ? bound.lengths : source.summary.lengths);
        }
        m_feeds.push_back(std::make_shared<const Prepared>(std::move(feed)));
    }
}

bool Dataset::streams() const
{
    return std::ranges::any_of(m_feeds, [](const auto& feed) { return feed->coded.read != nullptr; });
}

std::int64_t Dataset::paddedSteps(std::size_t feed) const
{
    const Prepared& prepared = *m_feeds[feed];
    return prepared.isRead() ? Shape{prepared.sizes, prepared.feed.shape.axes}.size('T') : 0;
}

void Dataset::fill(Batch& batch, std::span<const std::int64_t> samples, const std::vector<bool>& skipped) const
{
    gather(batch, samples, skipped, false);
}

void Dataset::fillWithTeam(Batch& batch, std::span<const std::int64_t> samples, const std::vector<bool>& skipped) const
{
    gather(batch, samples, skipped, !streams());
}

void Dataset::gather(Batch& batch, std::span<const std::int64_t> samples, const std::vector<bool>& skipped,
                     bool hasTeam) const
{
    constexpr std::int64_t worthSharing = 1 << 14;
    batch.samples = std::ssize(samples);
    batch.tensors.resize(m_feeds.size());
    batch.lengths.resize(m_feeds.size());
    for (std::size_t index = 0; index < m_feeds.size(); ++index) {
        const Prepared& prepared = *m_feeds[index];
        Tensor& tensor = batch.tensors[index];
        batch.lengths[index].clear();
        if (!prepared.isRead() && !prepared.isSkipped) {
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
        if (prepared.isSkipped || (index < skipped.size() && skipped[index])) {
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
        const auto copy = [&](std::int64_t place) {
            if (const std::int64_t ahead = place + 4; ahead < batch.samples)
                prepared.prefetch(m_rows[samples[ahead]], layout);
            prepared.copy(m_rows[samples[place]], layout, tensor, place);
        };
        if (prepared.coded.isCostly) {
            parallelFor(batch.samples, copy);
        } else if (hasTeam && tensor.elements() >= worthSharing) {
#pragma omp parallel for
            for (std::int64_t place = 0; place < batch.samples; ++place)
                copy(place);
        } else {
            for (std::int64_t place = 0; place < batch.samples; ++place)
                copy(place);
        }
    }
}

const float* Dataset::find(std::size_t feed, std::int64_t sample) const
{
    const Prepared& prepared = *m_feeds[feed];
    const auto& values = prepared.coded.values;
    // Batches that stream are made ahead, which needs them whole.
    if (!values || streams() || values->type() != DataType::Float32 || prepared.stepwise || !prepared.starts.empty())
        return nullptr;
    return &values->values<float>()[m_rows[sample] * product(prepared.sizes)];
}

void Dataset::fillRange(Batch& batch, std::int64_t start, std::int64_t most) const
{
    std::vector<std::int64_t> samples(std::min(most, size() - start));
    std::iota(samples.begin(), samples.end(), start);
    fill(batch, samples);
}

void Dataset::forEachBatch(std::int64_t batchSize, const std::function<bool(const Batch&)>& visit) const
{
    std::array<Batch, 2> batches;
    const auto load = [&](std::int64_t index) {
        return std::async(streams() ? std::launch::async : std::launch::deferred,
                          [&, index] { fillRange(batches[index % 2], index * batchSize, batchSize); });
    };
    std::future<void> next = load(0);
    for (std::int64_t index = 0; next.valid(); ++index) {
        next.get();
        if ((index + 1) * batchSize < size())
            next = load(index + 1);
        if (!visit(batches[index % 2]))
            return;
    }
}

std::int64_t Dataset::stepsOf(std::size_t feed, std::int64_t sample) const
{
    const SampleLengths& lengths = m_feeds[feed]->lengths;
    return lengths.empty() ? 0 : lengths[m_rows[sample]];
}

std::vector<std::int64_t> Dataset::byLength(std::int64_t window) const
{
    std::vector<std::int64_t> order(size());
    std::iota(order.begin(), order.end(), 0);
    const auto varying = std::ranges::find_if(m_feeds, [](const auto& feed) { return feed->feed.shape.varies(); });
    for (std::int64_t start = 0; start < size() && varying != m_feeds.end(); start += window)
        std::ranges::stable_sort(std::span(order).subspan(start, std::min(window, size() - start)), std::greater(),
                                 [&](std::int64_t sample) { return stepsOf(varying - m_feeds.begin(), sample); });
    return order;
}

Dataset Dataset::extended(std::vector<Derived> feeds, const std::vector<bool>& skipped) const
{
    Dataset more = *this;
    for (std::size_t index = 0; index < m_feeds.size(); ++index)
        if (skipped[index])
            more.m_feeds[index] = std::make_shared<const Prepared>(
                Prepared{.feed = m_feeds[index]->feed, .lengths = m_feeds[index]->lengths, .isSkipped = true});
    for (Derived& derived : feeds) {
        const Shape& shape = derived.feed.shape;
        more.m_feeds.push_back(std::make_shared<const Prepared>(
            Prepared{.feed = derived.feed,
                     .sizes = (shape.varies() ? shape.with('T', std::ranges::max(derived.lengths)) : shape).sizes,
                     .coded = std::move(derived.coded),
                     .starts = std::move(derived.starts),
                     .lengths = std::move(derived.lengths),
                     .stepwise = shape.varies()}));
    }
    return more;
}

Dataset Dataset::subset(std::span<const std::int64_t> samples) const
{
    Dataset part = *this;
    part.m_rows.clear();
    for (const std::int64_t sample : samples)
        part.m_rows.push_back(m_rows[sample]);
    return part;
}

std::vector<std::int64_t> spread(std::int64_t samples, std::int64_t most)
{
    std::vector<std::int64_t> chosen(std::min(samples, most));
    for (std::int64_t place = 0; place < std::ssize(chosen); ++place)
        chosen[place] = place * samples / std::ssize(chosen);
    return chosen;
}

Binding requireBinding(const SourceSummary& source, std::span<const Feed> feeds, const DataOptions& options,
                       const Preprocessing* fitted)
{
    Binding binding = bindFields(source, feeds, options, fitted);
    if (!binding.mismatches.empty())
        throw binding.mismatches.front().error();
    return binding;
}

std::vector<std::int64_t> completeSamples(const Source& source, const Binding& binding)
{
    std::vector<std::int64_t> samples(source.summary.samples);
    std::iota(samples.begin(), samples.end(), 0);
    for (std::size_t index = 0; index < binding.feeds.size(); ++index) {
        const BoundFeed& bound = binding.feeds[index];
        if (!bound.needsEveryValue)
            continue;
        const SampleRows rows(source.summary, bound);
        for (const FieldCoding& part : binding.preprocessing.feeds[index].fields) {
            const FieldSummary& field = *source.summary.find(part.field);
            const Tensor& values = *source.valuesOf(part.field);
            const auto lacksValue = [&](std::int64_t sample) {
                for (std::int64_t row = rows.first(sample); row < rows.first(sample) + rows.count(sample); ++row)
                    if (field.isText() ? values.get(row) == missingText : std::isnan(values.get(row)))
                        return true;
                return false;
            };
            if (field.missing > 0 && std::erase_if(samples, lacksValue) > 0 && samples.empty())
                throw Error(NL_TR("Data", "No sample has its whole target. {place}").with("place", field.firstMissing));
        }
    }
    return samples;
}

} // namespace netloom
