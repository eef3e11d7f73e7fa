#pragma once

#include "data/ByteSource.h"
#include "data/Numbers.h"

#include <functional>
#include <stop_token>

namespace netloom {

/// An array of numbers whose samples are read on demand, from any thread. Whatever fails throws an Error.
class ArrayStore {
public:
    /// The samples come first among the sizes.
    ArrayStore(DataType type, Sizes sizes) : m_type(type), m_sizes(std::move(sizes)) {}
    virtual ~ArrayStore() = default;

    DataType type() const { return m_type; }
    const Sizes& sizes() const { return m_sizes; }
    /// A single value with no axes is read as one sample.
    std::int64_t samples() const { return m_sizes.empty() ? 1 : m_sizes.front(); }
    Sizes sampleSizes() const { return {m_sizes.begin() + (m_sizes.empty() ? 0 : 1), m_sizes.end()}; }
    std::int64_t sampleBytes() const { return storedBytes(sampleSizes(), byteSize(m_type)); }
    std::int64_t bytes() const { return storedBytes(m_sizes, byteSize(m_type)); }

    virtual void readInto(std::int64_t first, std::int64_t count, std::byte* to) const = 0;
    /// Whether it is quick only when read in long runs from start to end.
    virtual bool isSequential() const { return false; }
    /// How many samples are best read at once.
    virtual std::int64_t runSamples() const;

    Tensor read(std::int64_t first, std::int64_t count) const;
    Tensor readAll(const std::stop_token& stop) const;
    void forEachRun(const std::stop_token& stop,
                    const std::function<void(std::int64_t first, Tensor& run)>& visit) const;

private:
    DataType m_type;
    Sizes m_sizes;
};

using SharedStore = std::shared_ptr<const ArrayStore>;

/// Where an array's elements lie among some bytes.
struct StoredLayout {
    std::int64_t offset = 0;
    ElementFormat format;
    Sizes sizes;
    /// The first axis varies fastest.
    bool isColumnMajor = false;
};

SharedStore storeInBytes(std::shared_ptr<const ByteSource> bytes, const StoredLayout& layout);
/// It is read in a single run.
SharedStore storeInMemory(std::shared_ptr<const Tensor> values);
/// The parts must agree in type and in the sizes of a sample.
SharedStore storeOfParts(std::vector<SharedStore> parts);
/// The store itself if any one sample is quick to read, and otherwise a copy in a temporary file.
SharedStore withRandomAccess(SharedStore store, const std::stop_token& stop);

} // namespace netloom
