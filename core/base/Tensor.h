#pragma once

#include "base/Shape.h"

#include <cstddef>
#include <map>

namespace netloom {

enum class DataType { UInt8, Int32, Int64, Float32, Float64 };

std::size_t byteSize(DataType type);

/// Calls `action` with a zero of the C++ type that `type` stands for.
template <class Action>
decltype(auto) withScalar(DataType type, Action&& action)
{
    if (type == DataType::UInt8)
        return action(std::uint8_t{});
    if (type == DataType::Int32)
        return action(std::int32_t{});
    if (type == DataType::Int64)
        return action(std::int64_t{});
    if (type == DataType::Float32)
        return action(float{});
    return action(double{});
}

/// A dense row-major array in host memory.
class Tensor {
public:
    Tensor() = default;
    /// Filled with zeros.
    Tensor(DataType type, Sizes sizes);

    DataType type() const { return m_type; }
    const Sizes& sizes() const { return m_sizes; }
    std::int64_t elements() const { return std::int64_t(m_bytes.size() / byteSize(m_type)); }

    std::span<std::byte> bytes() { return m_bytes; }
    std::span<const std::byte> bytes() const { return m_bytes; }
    /// `Scalar` must be the tensor's own type.
    template <class Scalar>
    std::span<Scalar> values()
    {
        return {reinterpret_cast<Scalar*>(m_bytes.data()), m_bytes.size() / sizeof(Scalar)};
    }
    template <class Scalar>
    std::span<const Scalar> values() const
    {
        return {reinterpret_cast<const Scalar*>(m_bytes.data()), m_bytes.size() / sizeof(Scalar)};
    }

    /// One element of any type, for code that is not in a hurry.
    double get(std::int64_t index) const;
    void set(std::int64_t index, double value);

    /// Keeps the bytes that still fit, and allocates only to grow.
    void resize(Sizes sizes);
    [[nodiscard]] Tensor converted(DataType type) const;
    /// Axis `i` of the result is axis `order[i]` of this tensor.
    [[nodiscard]] Tensor permuted(std::span<const std::size_t> order) const;

    bool operator==(const Tensor&) const = default;

private:
    DataType m_type = DataType::Float32;
    Sizes m_sizes{0};
    std::vector<std::byte> m_bytes;
};

/// A batch of samples of this shape, as floats by sample, T, D, H, W and C.
Tensor inMemoryOrder(const Tensor& values, const Shape& shape);

bool allFinite(std::span<const float> numbers);

/// Tensors by name, with PyTorch's names and layouts.
using Weights = std::map<std::string, Tensor>;

} // namespace netloom
