#pragma once

#include "base/Tensor.h"

#include <exception>
#include <functional>

namespace netloom::onnx::in {

/// The node in hand has no equal among Netloom's layers, or makes no sense. It becomes a placeholder.
struct Unsupported : std::exception {};

inline void require(bool condition)
{
    if (!condition)
        throw Unsupported();
}

/// An array that is known without data. It holds floats, or integers that a double keeps exactly.
struct Constant {
    std::shared_ptr<const Tensor> numbers;
    Sizes sizes;
    /// The initialiser that it comes from.
    std::string name;
    /// The table whose first rows these may be.
    std::shared_ptr<const Tensor> table;

    std::int64_t count() const { return numbers->elements(); }
    std::size_t rank() const { return sizes.size(); }
    bool isInteger() const { return numbers->type() == DataType::Int64; }
    double at(std::int64_t index) const;
    Sizes integers() const;
    /// Its one value, if all are the same.
    std::optional<double> uniform() const;
    [[nodiscard]] Constant reshaped(Sizes others) const;
    [[nodiscard]] Constant permuted(const Sizes& order) const;
    /// The places `indices` along an axis.
    [[nodiscard]] Constant taken(std::size_t axis, const Sizes& indices) const;
    [[nodiscard]] Constant broadcast(const Sizes& others) const;
};

/// Beyond any real size, and exact as a double.
inline constexpr std::int64_t endless = std::int64_t(1) << 52;
/// The most numbers that are worked out for one file, rather than read from it.
inline constexpr std::int64_t mostComputed = std::int64_t(1) << 28;

Constant constantOf(Tensor tensor);
Constant integerList(const Sizes& values);
Constant generated(const Sizes& sizes, bool isInteger, const std::function<double(std::int64_t)>& valueAt);
Constant filled(const Sizes& sizes, double value);
Constant joinedAlong(const std::vector<Constant>& parts, std::size_t axis);

/// Cut towards zero, and held within ±`endless`.
std::int64_t wholeOf(double number);
/// An axis that may count from the end.
std::size_t axisOf(std::int64_t axis, std::size_t rank);
Sizes broadcastSizes(Sizes first, Sizes second);
/// Where an element of an array of `sizes` lies in one of `smaller` that is broadcast to it.
std::int64_t broadcastPlace(std::int64_t index, const Sizes& sizes, const Sizes& smaller);
/// `start`, `start + step` and so on.
Sizes progression(std::int64_t count, std::int64_t start = 0, std::int64_t step = 1);
Sizes orderedBy(const Sizes& sizes, const Sizes& order);

} // namespace netloom::onnx::in
