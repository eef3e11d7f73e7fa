#include "training/StartCache.h"

#include "base/Text.h"
#include "training/SharedOutputs.h"
#include "training/StepBatches.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace netloom {

namespace {

/// The floats of one step, or where T does not vary, of one sample.
std::int64_t rowWidth(const Dataset::Derived& derived)
{
    return derived.feed.shape.elements();
}

std::int64_t rowsOf(const SampleLengths& lengths, std::int64_t sample)
{
    return lengths.empty() ? 1 : lengths[sample];
}

/// A temporary file that fails costs the cache, not the run.
void onDisk(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        throw NoRoomForCache(error.message());
    }
}

} // namespace

StartCache::StartCache(FrozenStart start, const OpGraph& graph, const TrainingData& data, const Room& room)
    : m_start(std::move(start)), m_unneededToFill(m_start.making(graph).feedsBehindOutputs())
{
    m_unneededToFill.flip();
    const OpGraph taking = m_start.taking(graph);
    for (const GraphFeed& entry : taking.feeds)
        m_unneededAfter.push_back(!entry.isRead);
    m_parts.push_back(layOut(taking, data.training));
    if (data.validation)
        m_parts.push_back(layOut(taking, *data.validation));

    if (m_bytes > room.mostBytes)
        throw NoRoomForCache(NL_TR("Training", "Their results would take {size}, and training.cache_mb allows {limit}.")
                                 .with("size", byteCount(double(m_bytes)))
                                 .with("limit", byteCount(double(room.mostBytes))));
    if (m_bytes > room.memoryBytes) {
        onDisk([&] { m_file = std::make_shared<FileBytes>(); });
        // Checkpoints may need the same disk.
        if (m_bytes > m_file->room() / 2)
            throw NoRoomForCache(NL_TR("Training",
                                       "Their results would take {size}, which is more than half of what is "
                                       "free for temporary files. The variable TMPDIR can name another folder.")
                                     .with("size", byteCount(double(m_bytes))));
        return;
    }
    for (Part& part : m_parts)
        for (std::size_t value = 0; value < part.feeds.size(); ++value)
            part.held.push_back(
                std::make_shared<Tensor>(DataType::Float32, Sizes{part.rows[value], rowWidth(part.feeds[value])}));
}

StartCache::Part StartCache::layOut(const OpGraph& taking, const Dataset& data)
{
    const std::span feeds = std::span(taking.feeds).last(m_start.values().size());
    const auto sourceSamples = std::size_t(std::ranges::max(data.sourceSamples()) + 1);
    Part part{.sorted = data.subset(data.byLength(data.size())),
              .original = &data,
              .rows = std::vector<std::int64_t>(feeds.size()),
              .offsets = std::vector(feeds.size(), std::vector<std::int64_t>(sourceSamples))};
    for (const GraphFeed& entry : feeds)
        part.feeds.push_back({.feed = entry.feed,
                              .starts = std::vector<std::int64_t>(sourceSamples),
                              .lengths = SampleLengths(entry.feed.shape.varies() ? sourceSamples : 0)});

    Sizes lengths(taking.lengths.size());
    for (std::int64_t sample = 0; sample < data.size(); ++sample) {
        for (std::size_t rule = 0; rule < lengths.size(); ++rule)
            if (taking.lengths[rule].feed != none)
                lengths[rule] = data.stepsOf(taking.lengths[rule].feed, sample);
        deriveLengths(taking.lengths, lengths);

        const std::int64_t number = data.sourceSamples()[sample];
        for (std::size_t value = 0; value < feeds.size(); ++value) {
            Dataset::Derived& derived = part.feeds[value];
            if (derived.feed.shape.varies())
                derived.lengths[number] = std::int32_t(lengths[taking.values[feeds[value].value].length]);
            const std::int64_t rows = rowsOf(derived.lengths, number);
            derived.starts[number] = std::exchange(part.rows[value], part.rows[value] + rows);
            m_bytes += rows * rowWidth(derived) * std::int64_t(sizeof(float));
        }
    }
    return part;
}

double StartCache::progress() const
{
    double filled = 0;
    double all = 0;
    for (const Part& part : m_parts) {
        filled += double(part.filled);
        all += double(part.sorted.size());
    }
    return filled / all;
}

void StartCache::fillBatch(Engine& engine, std::int64_t batchSize)
{
    Part& part = m_parts.front().extended ? m_parts.back() : m_parts.front();
    std::vector<std::int64_t> samples(std::min(batchSize, part.sorted.size() - part.filled));
    std::iota(samples.begin(), samples.end(), part.filled);
    std::span<const std::int64_t> own = samples;
    if (engine.ranks())
        m_batch.share = takeShare(own, *engine.ranks());
    part.sorted.fill(m_batch, own, m_unneededToFill);
    for (std::size_t feed = 0; feed < m_unneededToFill.size(); ++feed)
        if (m_unneededToFill[feed])
            m_batch.lengths[feed].clear();

    // Shuffling gives any sample to any rank, so each keeps all results.
    const OpGraph& graph = engine.graph();
    for (const std::vector<Engine::Output>& outputs : gatherOutputs(engine.ranks(), m_batch, engine.predict(m_batch))) {
        for (std::size_t value = 0; value < outputs.size(); ++value)
            store(part, value, inMemoryOrder(outputs[value].values, graph.values[graph.outputs[value].value].shape));
        part.filled += outputs.front().values.sizes().front();
    }
    if (part.filled == part.sorted.size())
        finish(part);
}

void StartCache::store(Part& part, std::size_t value, const Tensor& samples)
{
    const Dataset::Derived& derived = part.feeds[value];
    const std::size_t rowBytes = rowWidth(derived) * sizeof(float);
    const std::int64_t count = samples.sizes().front();
    const std::size_t paddedBytes = samples.bytes().size() / count;
    for (std::int64_t place = 0; place < count; ++place) {
        const std::int64_t number = part.sorted.sourceSamples()[part.filled + place];
        const std::span real = samples.bytes().subspan(place * paddedBytes, rowsOf(derived.lengths, number) * rowBytes);
        if (m_file) {
            part.offsets[value][number] = m_file->size();
            onDisk([&] { m_file->append(real); });
        } else {
            std::ranges::copy(real, part.held[value]->bytes().data() + derived.starts[number] * rowBytes);
        }
    }
}

void StartCache::finish(Part& part)
{
    for (std::size_t value = 0; value < part.feeds.size(); ++value) {
        Dataset::Derived& derived = part.feeds[value];
        if (!m_file) {
            derived.coded.values = part.held[value];
            continue;
        }
        derived.coded.read = [file = m_file, offsets = std::move(part.offsets[value]), lengths = derived.lengths,
                              width = rowWidth(derived)](std::int64_t number) {
            Tensor rows(DataType::Float32, {rowsOf(lengths, number), width});
            file->read(offsets[number], rows.bytes());
            return rows;
        };
    }
    part.extended = part.original->extended(std::move(part.feeds), m_unneededAfter);
    m_batch = {};
}

} // namespace netloom
