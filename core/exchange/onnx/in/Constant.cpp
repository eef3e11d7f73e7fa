#include "exchange/onnx/in/Constant.h"

#include <algorithm>
#include <cmath>

namespace netloom::onnx::in {
namespace {

Tensor allocated(const Sizes& sizes, bool isInteger)
{
    require(std::ranges::all_of(sizes, [](std::int64_t size) { return size >= 0 && size <= mostComputed; }));
    require(product(sizes) <= (isInteger ? mostComputed / 16 : mostComputed));
    return {isInteger ? DataType::Int64 : DataType::Float32, sizes};
}

} // namespace

double Constant::at(std::int64_t index) const
{
    require(index >= 0 && index < count());
    return numbers->get(index);
}

Sizes Constant::integers() const
{
    require(count() <= mostComputed / 16);
    Sizes values(count());
    for (std::int64_t index = 0; index < count(); ++index)
        values[index] = wholeOf(at(index));
    return values;
}

std::optional<double> Constant::uniform() const
{
    for (std::int64_t index = 1; index < count(); ++index)
        if (at(index) != at(0))
            return std::nullopt;
    return count() > 0 ? std::optional(at(0)) : std::nullopt;
}

Constant Constant::reshaped(Sizes others) const
{
    require(std::ranges::all_of(others, [](std::int64_t size) { return size >= 0 && size <= mostElements; }));
    require(product(others) == count());
    return {numbers, std::move(others), name, table};
}

Constant Constant::permuted(const Sizes& order) const
{
    const Sizes others = orderedBy(sizes, order);
    Tensor shaped = *numbers;
    shaped.resize(sizes);
    return {std::make_shared<Tensor>(shaped.permuted(std::vector<std::size_t>(order.begin(), order.end()))), others,
            name, table};
}

Constant Constant::taken(std::size_t axis, const Sizes& indices) const
{
    Sizes others = sizes;
    others.at(axis) = std::ssize(indices);
    Tensor result = allocated(others, isInteger());
    if (result.elements() == 0)
        return constantOf(std::move(result));
    const std::size_t run = product(std::span(sizes).subspan(axis + 1)) * byteSize(numbers->type());
    auto next = result.bytes().begin();
    for (std::int64_t outer = 0; next != result.bytes().end(); ++outer)
        for (const std::int64_t index : indices) {
            require(index >= 0 && index < sizes[axis]);
            next = std::ranges::copy(numbers->bytes().subspan((outer * sizes[axis] + index) * run, run), next).out;
        }
    return constantOf(std::move(result));
}

Constant Constant::broadcast(const Sizes& others) const
{
    require(broadcastSizes(sizes, others) == others);
    if (product(others) == count())
        return reshaped(others);
    return generated(others, isInteger(), [&](std::int64_t index) { return at(broadcastPlace(index, others, sizes)); });
}

Constant constantOf(Tensor tensor)
{
    Sizes sizes = tensor.sizes();
    return {std::make_shared<Tensor>(std::move(tensor)), std::move(sizes)};
}

Constant integerList(const Sizes& values)
{
    return generated({std::ssize(values)}, true, [&](std::int64_t index) { return double(values[index]); });
}

Constant generated(const Sizes& sizes, bool isInteger, const std::function<double(std::int64_t)>& valueAt)
{
    Tensor result = allocated(sizes, isInteger);
    std::int64_t index = 0;
    if (isInteger)
        std::ranges::generate(result.values<std::int64_t>(), [&] { return wholeOf(valueAt(index++)); });
    else
        std::ranges::generate(result.values<float>(), [&] { return float(valueAt(index++)); });
    return constantOf(std::move(result));
}

Constant filled(const Sizes& sizes, double value)
{
    Tensor result = allocated(sizes, false);
    std::ranges::fill(result.values<float>(), float(value));
    return constantOf(std::move(result));
}

Constant joinedAlong(const std::vector<Constant>& parts, std::size_t axis)
{
    Sizes sizes = parts.at(0).sizes;
    sizes.at(axis) = 0;
    for (const Constant& part : parts) {
        Sizes rest = part.sizes;
        rest.at(axis) = sizes[axis];
        require(rest == sizes && part.isInteger() == parts[0].isInteger());
        sizes[axis] += part.sizes[axis];
    }
    Tensor result = allocated(sizes, parts[0].isInteger());
    const std::int64_t rows = product(std::span(sizes).first(axis));
    auto next = result.bytes().begin();
    for (std::int64_t row = 0; next != result.bytes().end(); ++row)
        for (const Constant& part : parts) {
            const std::size_t run = part.numbers->bytes().size() / rows;
            next = std::ranges::copy(part.numbers->bytes().subspan(row * run, run), next).out;
        }
    return constantOf(std::move(result));
}

std::int64_t wholeOf(double number)
{
    return std::isnan(number) ? 0 : std::int64_t(std::clamp(number, -double(endless), double(endless)));
}

std::size_t axisOf(std::int64_t axis, std::size_t rank)
{
    require(axis >= -std::int64_t(rank) && axis < std::int64_t(rank));
    return axis < 0 ? axis + rank : axis;
}

Sizes broadcastSizes(Sizes first, Sizes second)
{
    if (first.size() < second.size())
        std::swap(first, second);
    second.insert(second.begin(), first.size() - second.size(), 1);
    for (std::size_t axis = 0; axis < first.size(); ++axis) {
        require(first[axis] == second[axis] || first[axis] == 1 || second[axis] == 1);
        if (first[axis] == 1)
            first[axis] = second[axis];
    }
    return first;
}

std::int64_t broadcastPlace(std::int64_t index, const Sizes& sizes, const Sizes& smaller)
{
    std::int64_t place = 0;
    std::int64_t stride = 1;
    for (std::size_t back = 1; back <= smaller.size(); ++back) {
        const std::int64_t size = smaller[smaller.size() - back];
        place += size == 1 ? 0 : index % size * stride;
        stride *= size;
        index /= sizes[sizes.size() - back];
    }
    return place;
}

Sizes progression(std::int64_t count, std::int64_t start, std::int64_t step)
{
    require(count >= 0 && count <= mostComputed / 16);
    Sizes values(count);
    for (std::int64_t index = 0; index < count; ++index)
        values[index] = start + index * step;
    return values;
}

Sizes orderedBy(const Sizes& sizes, const Sizes& order)
{
    require(std::ranges::is_permutation(order, progression(std::ssize(sizes))));
    Sizes result;
    for (const std::int64_t axis : order)
        result.push_back(sizes[axis]);
    return result;
}

} // namespace netloom::onnx::in
