#include "engine/Staging.h"

#include "backend/Memory.h"
#include "base/Random.h"
#include "ops/Lengths.h"

#include <atomic>
#include <bit>
#include <cstring>

namespace netloom {
namespace {

/// Eight sizes from one power of two to the next, which pads by an eighth at most.
std::int64_t roundedUp(std::int64_t length)
{
    const auto grain = std::max<std::int64_t>(std::int64_t(std::bit_floor(std::uint64_t(length))) / 8, 1);
    return (length + grain - 1) / grain * grain;
}

/// The elements between neighbours along `role` in a feed's tensor, in which a varying T has `steps`.
std::int64_t strideOf(const Shape& shape, char role, std::int64_t steps)
{
    std::int64_t stride = 1;
    for (std::size_t axis = shape.has(role) ? shape.axes.find(role) + 1 : 0; axis < shape.rank(); ++axis)
        stride *= shape.sizes[axis] == varyingSize ? steps : shape.sizes[axis];
    return stride;
}

Error outOfRange(const OpGraph& graph, const IndexLimit& limit, std::int32_t index)
{
    const Message message =
        limit.isVocabulary
            ? NL_TR("Engine", "{layer} got the index {index}, but its vocabulary goes from 0 to {last}.")
            : NL_TR("Engine", "{layer} got the class number {index}, but the classes go from 0 to {last}.");
    return Error(
        message.withName("layer", graph.layerPaths[limit.layer]).with("index", index).with("last", limit.limit - 1));
}

} // namespace

void StagedBatch::stage(const OpGraph& graph, const Batch& batch, const std::vector<bool>& needed, DataType precision)
{
    m_graph = &graph;
    m_batch = &batch;
    static std::atomic<std::uint64_t> lastSerial;
    m_serial = ++lastSerial;
    if (batch.samples < 1 || batch.tensors.size() != graph.feeds.size())
        throw std::invalid_argument("A batch needs samples, and one tensor for each feed");
    for (int feed = 0; feed < std::ssize(graph.feeds); ++feed) {
        const Feed& wanted = graph.feeds[feed].feed;
        const Tensor& tensor = batch.tensors[feed];
        const bool fits = tensor.type() == wanted.type() &&
                          tensor.elements() == batch.samples * wanted.shape.elements() * givenSteps(feed);
        if (tensor.elements() == 0 ? needed[feed] && batch.numbers.empty() : !fits)
            throw std::invalid_argument("A batch's tensor does not fit the feed of " + wanted.layer);
    }
    findLengths();
    m_bytes.assign(graph.feeds.size(), {});
    m_copies.resize(graph.feeds.size());
    for (int feed = 0; feed < std::ssize(graph.feeds); ++feed) {
        if (!needed[feed] || batch.tensors[feed].elements() == 0)
            continue;
        checkTargetLengths(feed);
        checkIndices(feed);
        pad(feed, precision);
    }
}

std::int64_t StagedBatch::givenSteps(int feed) const
{
    const Shape& shape = m_graph->feeds[feed].feed.shape;
    return shape.varies() ? m_batch->tensors[feed].elements() / (samples() * shape.elements()) : 1;
}

std::span<const std::int32_t> StagedBatch::lengths(LengthId length) const
{
    return lengthTable().subspan(length * samples(), samples());
}

void StagedBatch::findLengths()
{
    const std::vector<LengthRule>& rules = m_graph->lengths;
    m_padded.assign(rules.size(), 0);
    m_ofOneSample.resize(rules.size());
    m_table.resize(rules.size() * samples());
    for (std::int64_t sample = 0; sample < samples() && !rules.empty(); ++sample) {
        for (std::size_t rule = 0; rule < rules.size(); ++rule) {
            const int feed = rules[rule].feed;
            if (feed == none)
                continue;
            const std::int64_t room = givenSteps(feed);
            const std::span given = m_batch->lengthsOf(feed);
            const bool isKept = room == 0 && (!m_batch->numbers.empty() || !m_graph->feeds[feed].isRead);
            if (!given.empty() &&
                (std::ssize(given) != samples() || given[sample] < 1 || (given[sample] > room && !isKept)))
                throw std::invalid_argument("A batch's lengths do not fit its tensor for " +
                                            m_graph->feeds[feed].feed.layer);
            m_ofOneSample[rule] = given.empty() ? room : given[sample];
            m_padded[rule] = std::max(m_padded[rule], roundedUp(m_ofOneSample[rule]));
        }
        deriveLengths(m_graph->lengths, m_ofOneSample);
        checkLengths(*m_graph, m_ofOneSample);
        for (std::size_t rule = 0; rule < rules.size(); ++rule)
            m_table[rule * samples() + sample] = std::int32_t(m_ofOneSample[rule]);
    }
    deriveLengths(m_graph->lengths, m_padded);
}

void StagedBatch::checkTargetLengths(int feed) const
{
    const GraphFeed& target = m_graph->feeds[feed];
    if (!target.feed.isTarget() || !target.feed.shape.varies())
        return;
    const std::span given = m_batch->lengthsOf(feed);
    const std::span wanted = lengths(m_graph->values[target.value].length);
    for (std::size_t sample = 0; sample < wanted.size(); ++sample) {
        const std::int64_t room = givenSteps(feed);
        const std::int64_t steps = std::min<std::int64_t>(sample < given.size() ? given[sample] : wanted[sample], room);
        if (steps != wanted[sample])
            throw Error(NL_TR_N("Engine", "{layer} gets a prediction of %n step(s), but its target has {steps}.")
                            .counted(wanted[sample])
                            .withName("layer", target.feed.layer)
                            .with("steps", steps));
    }
}

/// Calls `visit(line, start, count)` for each unbroken run of real elements in the feed's own tensor.
template <class Visit>
void StagedBatch::forEachRun(int feed, Visit visit) const
{
    const Shape& shape = m_graph->feeds[feed].feed.shape;
    if (!shape.varies()) {
        visit(0, 0, m_batch->tensors[feed].elements());
        return;
    }
    const std::span real = lengths(m_graph->values[m_graph->feeds[feed].value].length);
    const std::int64_t perStep = strideOf(shape, 'T', 1);
    const std::int64_t linesPerSample = shape.elements() / perStep;
    const std::int64_t perLine = givenSteps(feed) * perStep;
    for (std::int64_t line = 0; line < samples() * linesPerSample; ++line)
        visit(line, line * perLine, real[line / linesPerSample] * perStep);
}

/// Kernels use an index as an address, so a wrong one must never reach them.
void StagedBatch::checkIndices(int feed) const
{
    const Shape& shape = m_graph->feeds[feed].feed.shape;
    const std::int64_t stride = strideOf(shape, 'C', givenSteps(feed));
    for (const IndexLimit& limit : m_graph->feeds[feed].limits) {
        const std::span indices = m_batch->tensors[feed].values<std::int32_t>();
        forEachRun(feed, [&](std::int64_t, std::int64_t start, std::int64_t count) {
            for (std::int64_t at = start; at < start + count; ++at)
                if ((indices[at] < 0 || indices[at] >= limit.limit) && limit.covers(at / stride % shape.size('C')))
                    throw outOfRange(*m_graph, limit, indices[at]);
        });
    }
}

void StagedBatch::pad(int feed, DataType precision)
{
    const Shape& shape = m_graph->feeds[feed].feed.shape;
    const Tensor& tensor = m_batch->tensors[feed];
    const bool widen = tensor.type() == DataType::Float32 && precision == DataType::Float64;
    m_bytes[feed] = tensor.bytes();
    if (!shape.varies() && !widen)
        return;

    const std::int64_t steps = shape.varies() ? m_padded[m_graph->values[m_graph->feeds[feed].value].length] : 1;
    const std::int64_t perLine = steps * strideOf(shape, 'T', 1);
    const std::size_t size = byteSize(widen ? precision : tensor.type());
    std::vector<std::byte>& copy = m_copies[feed];
    copy.assign(samples() * shape.elements() * steps * size, std::byte(0));
    forEachRun(feed, [&](std::int64_t line, std::int64_t start, std::int64_t count) {
        std::byte* target = copy.data() + line * perLine * size;
        if (widen)
            std::ranges::copy(tensor.values<float>().subspan(start, count), reinterpret_cast<double*>(target));
        else
            std::memcpy(target, tensor.bytes().data() + start * size, count * size);
    });
    m_bytes[feed] = copy;
}

std::int64_t StagedBatch::realElements(ValueId value) const
{
    const ValueInfo& info = m_graph->values[value];
    std::int64_t steps = info.length == none ? samples() : 0;
    if (info.length != none)
        for (const std::int32_t length : lengths(info.length))
            steps += length;
    return steps * info.shape.elements();
}

double StagedBatch::summedWeights(int feed, const std::vector<double>& weights) const
{
    const Tensor& target = m_batch->tensors[feed];
    const std::int64_t stride = strideOf(m_graph->feeds[feed].feed.shape, 'C', givenSteps(feed));
    double sum = 0;
    forEachRun(feed, [&](std::int64_t, std::int64_t start, std::int64_t count) {
        for (std::int64_t at = start; at < start + count; ++at)
            sum += target.type() == DataType::Int32
                       ? weights[target.values<std::int32_t>()[at]]
                       : target.values<float>()[at] * weights[at / stride % weights.size()];
    });
    return sum;
}

Sizes paddedLengthsFor(const OpGraph& graph, std::int64_t longest)
{
    return lengthsFrom(graph, roundedUp(longest));
}

Batch randomBatch(const OpGraph& graph, std::int64_t samples, std::uint64_t seed, std::int64_t longest,
                  std::optional<std::int64_t> shortest)
{
    const Sizes steps = lengthsFrom(graph, longest);
    checkLengths(graph, steps);
    std::vector<std::int32_t> lengths(samples, std::int32_t(longest));
    for (std::int64_t sample = 1; sample < samples && shortest; ++sample)
        lengths[sample] -= std::int32_t(Draws(seed).under("lengths").bits(sample) % (longest - *shortest + 1));

    Batch batch{.samples = samples};
    for (const auto& [feed, value, limits, isRead] : graph.feeds) {
        const bool varies = feed.shape.varies();
        Sizes sizes = (varies ? feed.shape.with('T', steps[graph.values[value].length]) : feed.shape).sizes;
        sizes.insert(sizes.begin(), samples);
        requireRoom(hostMemory(), std::min(product(sizes), mostElements) * byteSize(feed.type()));
        batch.lengths.push_back(varies && !feed.isTarget() ? lengths : std::vector<std::int32_t>());
        Tensor& tensor = batch.tensors.emplace_back(feed.type(), sizes);
        const Draws draws = Draws(seed).under(feed.layer);
        const std::int64_t limit = limits.empty() ? (feed.picksFrom == none ? 1 : longest)
                                                  : std::ranges::min(limits, {}, &IndexLimit::limit).limit;
        for (std::int64_t index = 0; index < tensor.elements(); ++index)
            tensor.set(index, feed.type() == DataType::Int32          ? double(draws.bits(index) % limit)
                              : feed.kind == Feed::Kind::BinaryTarget ? double(draws.bits(index) % 2)
                                                                      : draws.normal(index));
    }
    return batch;
}

} // namespace netloom
