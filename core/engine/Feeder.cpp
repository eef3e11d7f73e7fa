#include "engine/Feeder.h"

#include <numeric>
#include <utility>

namespace netloom {
namespace {

/// Below this, joining a second stream costs more than the upload.
constexpr std::size_t leastBytesAhead = 64 << 10;

/// Into how many lines T cuts a sample, each of which is padded on its own.
std::int64_t linesOf(const Shape& shape)
{
    return shape.varies() ? product(std::span(shape.sizes).first(shape.axes.find('T'))) : 1;
}

} // namespace

Feeder::Feeder(const OpGraph& graph, const Placement& placement)
    : m_graph(graph), m_placement(placement), m_isKept(graph.feeds.size()), m_found(graph.feeds.size())
{
}

/// Not those that staging has to look at: indices, the lengths of targets, and the shares that make a divisor.
std::vector<bool> Feeder::keepableFeeds() const
{
    std::vector<bool> keepable;
    keepable.reserve(m_graph.feeds.size());
    for (const GraphFeed& entry : m_graph.feeds)
        keepable.push_back(entry.isRead && entry.feed.type() == DataType::Float32 &&
                           !(entry.feed.isTarget() && entry.feed.shape.varies()));
    for (const Head& head : m_graph.heads)
        if (head.targetFeed != none && !m_graph.loss(head).classWeights.empty())
            keepable[head.targetFeed] = false;
    return keepable;
}

/// Calls `visit(batch, first)` for the whole source, in order.
void Feeder::forEachRun(const std::vector<bool>& skipped,
                        const std::function<void(const Batch&, std::int64_t)>& visit) const
{
    Batch batch;
    std::vector<std::int64_t> numbers;
    for (std::int64_t first = 0; first < m_source.samples; first += m_source.batchSize) {
        numbers.resize(std::min(m_source.batchSize, m_source.samples - first));
        std::iota(numbers.begin(), numbers.end(), first);
        m_source.fill(batch, numbers, skipped);
        visit(batch, first);
    }
}

void Feeder::copyIn(int feed, const Kept& kept, const Batch& batch, std::int64_t first) const
{
    const std::int64_t lines = linesOf(m_graph.feeds[feed].feed.shape);
    const std::span values = batch.tensors[feed].values<float>();
    const std::int64_t paddedLine = std::ssize(values) / batch.samples / lines;
    std::vector<float> packed;
    packed.reserve(values.size());
    for (std::int64_t line = 0; line < batch.samples * lines; ++line) {
        const std::span real = values.subspan(line * paddedLine, kept.samples[first + line / lines].lineElements);
        packed.insert(packed.end(), real.begin(), real.end());
    }
    checkTransfer(
        m_placement.spaces()[m_keptSpace]->upload(kept.values.data() + kept.samples[first].offset * sizeof(float),
                                                  packed.data(), packed.size() * sizeof(float)),
        m_keptSpace);
}

void Feeder::keep(SampleSource source, const Plan* plan)
{
    dropKept();
    m_source = std::move(source);
    m_keptSpace = deviceSpace();
    const std::vector<bool> keepable = keepableFeeds();
    if (m_keptSpace == hostSpace && plan && m_source.find)
        for (const Plan::Upload& upload : plan->uploads)
            m_isKept[upload.feed] = upload.mayBeScattered && keepable[upload.feed] &&
                                    !m_graph.feeds[upload.feed].feed.shape.varies() && m_source.find(upload.feed, 0);
    if (!accelerator() || !m_source.isWorthCopying)
        return;
    MemorySpace& memory = *m_placement.spaces()[m_keptSpace];
    std::vector<int> feeds;
    for (int feed = 0; feed < std::ssize(keepable); ++feed)
        if (keepable[feed])
            feeds.push_back(feed);

    std::vector<Kept> kept(keepable.size());
    std::vector<std::int64_t> elements(keepable.size());
    forEachRun(std::vector(keepable.size(), true), [&](const Batch& batch, std::int64_t) {
        for (const int feed : feeds) {
            const Shape& shape = m_graph.feeds[feed].feed.shape;
            for (std::int64_t sample = 0; sample < batch.samples; ++sample) {
                const std::int64_t size = shape.elements() * (shape.varies() ? batch.lengthsOf(feed)[sample] : 1);
                kept[feed].samples.push_back({.offset = elements[feed], .lineElements = size / linesOf(shape)});
                elements[feed] += size;
            }
        }
    });
    if (feeds.empty() || std::reduce(elements.begin(), elements.end()) * sizeof(float) > memory.freeBytes() / 2)
        return;
    for (const int feed : feeds) {
        Failure failure = kept[feed].values.allocate(memory, elements[feed] * sizeof(float));
        if (!failure)
            failure = kept[feed].list.allocate(memory, m_source.batchSize * sizeof(Gather::Sample));
        if (failure && failure->kind == Trouble::Kind::OutOfMemory)
            return;
        checkTransfer(std::move(failure), m_keptSpace);
    }
    std::vector<bool> others = keepable;
    others.flip();
    forEachRun(others, [&](const Batch& batch, std::int64_t first) {
        for (const int feed : feeds)
            copyIn(feed, kept[feed], batch, first);
    });
    checkTransfer(memory.synchronise(), m_keptSpace);
    m_kept = std::move(kept);
    m_isKept = keepable;
}

bool Feeder::isIncomplete(const Batch& batch) const
{
    for (std::size_t feed = 0; feed < batch.tensors.size() && !batch.numbers.empty(); ++feed)
        if (batch.tensors[feed].elements() == 0 && !m_isKept[feed] && m_graph.feeds[feed].isRead)
            return true;
    return false;
}

bool Feeder::serves(const Plan& plan, const StagedBatch& batch) const
{
    return std::ranges::none_of(plan.uploads, [&](const Plan::Upload& upload) {
        const bool needsGathered = upload.isBorrowed && !upload.mayBeScattered && batch.bytes(upload.feed).empty();
        return m_isKept[upload.feed] && (upload.place.space != m_keptSpace || needsGathered);
    });
}

void Feeder::dropKept()
{
    m_kept.clear();
    m_isKept.assign(m_isKept.size(), false);
}

void Feeder::followFeeds()
{
    m_kept.clear();
    m_source = {};
    m_isKept.assign(m_graph.feeds.size(), false);
    m_found.resize(m_graph.feeds.size());
}

void Feeder::deliver(const StagedBatch& batch, const Plan::Upload& upload, std::byte* address)
{
    const SpaceIndex space = upload.place.space;
    MemorySpace& memory = *m_placement.spaces()[space];
    const std::span bytes = batch.bytes(upload.feed);
    const auto sent = std::ranges::find(m_sentFeeds, upload.feed);
    if (batch.serial() == m_sentSerial && sent != m_sentFeeds.end() && m_sender == accelerator() &&
        space == deviceSpace()) {
        checkTransfer(m_sender->receive(sent - m_sentFeeds.begin(), address), space);
        return;
    }
    if (!bytes.empty()) {
        checkTransfer(memory.upload(address, bytes.data(), bytes.size()), space);
        return;
    }
    if (space == hostSpace) {
        const std::int64_t size = m_graph.feeds[upload.feed].feed.shape.elements();
        const float* const* samples = samplesOf(batch, upload.feed);
        for (std::int64_t sample = 0; sample < batch.samples(); ++sample)
            std::copy_n(samples[sample], size, reinterpret_cast<float*>(address) + sample * size);
        return;
    }
    const Kept& kept = m_kept[upload.feed];
    m_list.clear();
    for (const std::int64_t number : batch.numbers())
        m_list.push_back(kept.samples[number]);
    checkTransfer(memory.upload(kept.list.data(), m_list.data(), std::span(m_list).size_bytes()), space);
    const GraphFeed& feed = m_graph.feeds[upload.feed];
    const std::int64_t lines = linesOf(feed.feed.shape);
    const std::int64_t steps = feed.feed.shape.varies() ? batch.paddedLengths()[m_graph.values[feed.value].length] : 1;
    checkTransfer(accelerator()->gather({.to = address,
                                         .from = kept.values.data(),
                                         .list = kept.list.data(),
                                         .samples = batch.samples(),
                                         .lines = lines,
                                         .lineElements = feed.feed.shape.elements() * steps / lines}),
                  space);
}

const float* const* Feeder::samplesOf(const StagedBatch& batch, int feed)
{
    m_found[feed].clear();
    for (const std::int64_t number : batch.numbers())
        m_found[feed].push_back(m_source.find(feed, number));
    return m_found[feed].data();
}

void Feeder::sendAhead(const StagedBatch& batch, const Plan& plan)
{
    m_sentSerial = 0;
    m_sentFeeds.clear();
    m_sentPieces.clear();
    for (const Plan::Upload& upload : plan.uploads) {
        if (const int feed = upload.feed;
            m_sendsAhead && upload.place.space == deviceSpace() && batch.bytes(feed).size() >= leastBytesAhead) {
            m_sentFeeds.push_back(feed);
            m_sentPieces.push_back(batch.bytes(feed));
        }
    }
    if (m_sentFeeds.empty())
        return;
    m_sender = accelerator();
    Failure failure = m_sender->sendAhead(m_sentPieces);
    // With no room for it, the batch simply goes up when its turn comes.
    m_sendsAhead = !failure || failure->kind != Trouble::Kind::OutOfMemory;
    if (!m_sendsAhead)
        return;
    checkTransfer(std::move(failure), deviceSpace());
    m_sentSerial = batch.serial();
}

bool Feeder::release()
{
    const bool held = m_sender || !m_kept.empty();
    if (m_sender)
        std::exchange(m_sender, nullptr)->releaseAhead();
    m_sendsAhead = false;
    m_sentSerial = 0;
    dropKept();
    return held;
}

} // namespace netloom
