#include "base/Tensor.h"

#include <algorithm>
#include <cmath>

namespace netloom {

std::size_t byteSize(DataType type)
{
    return withScalar(type, [](auto zero) { return sizeof zero; });
}

Tensor::Tensor(DataType type, Sizes sizes) : m_type(type)
{
    resize(std::move(sizes));
}

double Tensor::get(std::int64_t index) const
{
    return withScalar(m_type, [&]<class Scalar>(Scalar) { return double(values<Scalar>()[index]); });
}

void Tensor::set(std::int64_t index, double value)
{
    withScalar(m_type, [&]<class Scalar>(Scalar) { values<Scalar>()[index] = Scalar(value); });
}

void Tensor::resize(Sizes sizes)
{
    const std::int64_t count = product(sizes);
    if (count < 0 || count > mostElements)
        throw std::bad_alloc();
    m_bytes.resize(count * byteSize(m_type));
    m_sizes = std::move(sizes);
}

Tensor Tensor::converted(DataType type) const
{
    if (type == m_type)
        return *this;
    Tensor result(type, m_sizes);
    withScalar(m_type, [&]<class From>(From) {
        withScalar(type, [&]<class To>(To) {
            To* next = result.values<To>().data();
            for (const From value : values<From>())
                *next++ = To(value);
        });
    });
    return result;
}

Tensor Tensor::permuted(std::span<const std::size_t> order) const
{
    Sizes sizes;
    Sizes strides;
    for (const std::size_t axis : order) {
        sizes.push_back(m_sizes[axis]);
        strides.push_back(product(std::span(m_sizes).subspan(axis + 1)));
    }
    Tensor result(m_type, sizes);
    withScalar(m_type, [&]<class Scalar>(Scalar) {
        const Scalar* source = values<Scalar>().data();
        Sizes place(sizes.size());
        std::int64_t offset = 0;
        for (Scalar& value : result.values<Scalar>()) {
            value = source[offset];
            for (std::size_t axis = sizes.size(); axis-- > 0;) {
                offset += strides[axis];
                if (++place[axis] < sizes[axis])
                    break;
                offset -= strides[axis] * sizes[axis];
                place[axis] = 0;
            }
        }
    });
    return result;
}

Tensor inMemoryOrder(const Tensor& values, const Shape& shape)
{
    std::vector<std::size_t> order{0};
    for (const char role : allRoles)
        if (shape.has(role))
            order.push_back(1 + shape.axes.find(role));
    const Tensor floats = values.converted(DataType::Float32);
    return std::ranges::is_sorted(order) ? floats : floats.permuted(order);
}

bool allFinite(std::span<const float> numbers)
{
    return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

} // namespace netloom
