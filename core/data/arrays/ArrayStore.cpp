#include "data/arrays/ArrayStore.h"

#include "data/Source.h"

#include <cstring>
#include <numeric>

namespace netloom {
namespace {

constexpr std::int64_t runBytes = 4 << 20;

class RowMajorStore : public ArrayStore {
public:
    RowMajorStore(std::shared_ptr<const ByteSource> bytes, const StoredLayout& layout, DataType type)
        : ArrayStore(type, layout.sizes), m_bytes(std::move(bytes)), m_layout(layout),
          m_storedSampleBytes(storedBytes(sampleSizes(), layout.format.bytes))
    {
    }

    void readInto(std::int64_t first, std::int64_t count, std::byte* to) const override
    {
        const std::int64_t offset = m_layout.offset + first * m_storedSampleBytes;
        if (isNative(m_layout.format, type()))
            m_bytes->read(offset, std::span(to, count * m_storedSampleBytes));
        else
            decodeElements(m_bytes->text(offset, count * m_storedSampleBytes), m_layout.format, type(), to);
    }
    bool isSequential() const override { return m_bytes->isSequential(); }

private:
    std::shared_ptr<const ByteSource> m_bytes;
    StoredLayout m_layout;
    std::int64_t m_storedSampleBytes;
};

class ColumnMajorStore : public ArrayStore {
public:
    ColumnMajorStore(std::shared_ptr<const ByteSource> bytes, const StoredLayout& layout)
        : ArrayStore(dataTypeFor(layout.format), layout.sizes), m_bytes(std::move(bytes)), m_layout(layout)
    {
    }

    void readInto(std::int64_t first, std::int64_t count, std::byte* to) const override
    {
        const auto width = std::int64_t(m_layout.format.bytes);
        const std::int64_t elements = product(sampleSizes());
        std::string stored;
        if (count == samples())
            stored = m_bytes->text(m_layout.offset, elements * count * width);
        for (std::int64_t element = 0; element < elements && count < samples(); ++element)
            stored += m_bytes->text(m_layout.offset + (element * samples() + first) * width, count * width);
        Sizes reversed(sizes().rbegin(), sizes().rend());
        reversed.back() = count;
        std::vector<std::size_t> order(reversed.size());
        std::iota(order.rbegin(), order.rend(), 0);
        std::ranges::copy(decodeElements(stored, m_layout.format, reversed, type()).permuted(order).bytes(), to);
    }
    bool isSequential() const override { return true; }
    /// Each run takes a read for every element of a sample.
    std::int64_t runSamples() const override { return 4 * ArrayStore::runSamples(); }

private:
    std::shared_ptr<const ByteSource> m_bytes;
    StoredLayout m_layout;
};

class MemoryStore : public ArrayStore {
public:
    explicit MemoryStore(std::shared_ptr<const Tensor> values)
        : ArrayStore(values->type(), values->sizes()), m_values(std::move(values))
    {
    }

    void readInto(std::int64_t first, std::int64_t count, std::byte* to) const override
    {
        std::ranges::copy(m_values->bytes().subspan(first * sampleBytes(), count * sampleBytes()), to);
    }
    std::int64_t runSamples() const override { return std::max<std::int64_t>(samples(), 1); }

private:
    std::shared_ptr<const Tensor> m_values;
};

class JoinedStore : public ArrayStore {
public:
    JoinedStore(std::vector<SharedStore> parts, std::vector<std::int64_t> ends, Sizes sizes)
        : ArrayStore(parts.front()->type(), std::move(sizes)), m_parts(std::move(parts)), m_ends(std::move(ends))
    {
    }

    void readInto(std::int64_t first, std::int64_t count, std::byte* to) const override
    {
        for (std::size_t part = std::ranges::upper_bound(m_ends, first) - m_ends.begin(); count > 0; ++part) {
            const std::int64_t taken = std::min(count, m_ends[part] - first);
            if (taken > 0)
                m_parts[part]->readInto(first - (m_ends[part] - m_parts[part]->samples()), taken, to);
            first += taken;
            count -= taken;
            to += taken * sampleBytes();
        }
    }
    bool isSequential() const override { return std::ranges::any_of(m_parts, &ArrayStore::isSequential); }
    std::int64_t runSamples() const override { return m_parts.front()->runSamples(); }

private:
    std::vector<SharedStore> m_parts;
    std::vector<std::int64_t> m_ends;
};

ElementFormat nativeFormat(DataType type)
{
    using enum ElementFormat::Kind;
    const bool isFloat = type == DataType::Float32 || type == DataType::Float64;
    return {.kind = isFloat ? Float : type == DataType::UInt8 ? Unsigned : Signed, .bytes = byteSize(type)};
}

std::shared_ptr<const ByteSource> unpacked(const ByteSource& packed)
{
    auto file = std::make_shared<FileBytes>();
    while (file->size() < packed.size()) {
        const std::string run = packed.text(file->size(), runBytes);
        file->append(std::as_bytes(std::span(run)));
    }
    return file;
}

} // namespace

std::int64_t ArrayStore::runSamples() const
{
    return std::max<std::int64_t>(1, runBytes / std::max<std::int64_t>(1, sampleBytes()));
}

Tensor ArrayStore::read(std::int64_t first, std::int64_t count) const
{
    Sizes sizes = sampleSizes();
    sizes.insert(sizes.begin(), count);
    Tensor run(m_type, std::move(sizes));
    readInto(first, count, run.bytes().data());
    return run;
}

Tensor ArrayStore::readAll(const std::stop_token& stop) const
{
    Tensor values(m_type, m_sizes);
    for (std::int64_t first = 0; first < samples() && values.elements() > 0; first += runSamples()) {
        throwIfStopped(stop);
        readInto(first, std::min(runSamples(), samples() - first), &values.bytes()[first * sampleBytes()]);
    }
    return values;
}

void ArrayStore::forEachRun(const std::stop_token& stop,
                            const std::function<void(std::int64_t first, Tensor& run)>& visit) const
{
    for (std::int64_t first = 0; first < samples(); first += runSamples()) {
        throwIfStopped(stop);
        Tensor run = read(first, std::min(runSamples(), samples() - first));
        visit(first, run);
    }
}

SharedStore storeInBytes(std::shared_ptr<const ByteSource> bytes, const StoredLayout& layout)
{
    if (!layout.isColumnMajor || layout.sizes.size() < 2)
        return std::make_shared<const RowMajorStore>(std::move(bytes), layout, dataTypeFor(layout.format));
    auto store = std::make_shared<const ColumnMajorStore>(bytes, layout);
    // Every run would unpack the whole array.
    if (bytes->isSequential() && store->runSamples() < store->samples())
        return std::make_shared<const ColumnMajorStore>(unpacked(*bytes), layout);
    return store;
}

SharedStore storeInMemory(std::shared_ptr<const Tensor> values)
{
    return std::make_shared<const MemoryStore>(std::move(values));
}

SharedStore storeOfParts(std::vector<SharedStore> parts)
{
    if (parts.size() == 1)
        return parts.front();
    std::vector<std::int64_t> ends;
    ends.reserve(parts.size());
    for (const SharedStore& part : parts)
        ends.push_back((ends.empty() ? 0 : ends.back()) + part->samples());
    Sizes sizes = parts.front()->sampleSizes();
    sizes.insert(sizes.begin(), ends.back());
    return std::make_shared<const JoinedStore>(std::move(parts), std::move(ends), std::move(sizes));
}

SharedStore withRandomAccess(SharedStore store, const std::stop_token& stop)
{
    if (!store->isSequential())
        return store;
    auto file = std::make_shared<FileBytes>();
    store->forEachRun(stop, [&](std::int64_t, const Tensor& run) { file->append(run.bytes()); });
    return std::make_shared<const RowMajorStore>(
        std::move(file), StoredLayout{.format = nativeFormat(store->type()), .sizes = store->sizes()}, store->type());
}

} // namespace netloom
