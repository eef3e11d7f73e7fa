#include "engine/Initialise.h"

#include "base/Random.h"

#include <cmath>
#include <numeric>

namespace netloom {
namespace {

/// Makes the rows orthonormal, or the columns where there are fewer of those, by Gram-Schmidt.
void orthonormalise(Tensor& tensor)
{
    const Sizes sizes = tensor.sizes();
    Tensor matrix = tensor.converted(DataType::Float64);
    matrix.resize({sizes[0], tensor.elements() / sizes[0]});
    const bool tall = matrix.sizes()[0] > matrix.sizes()[1];
    const std::vector<std::size_t> order{tall ? 1U : 0U, tall ? 0U : 1U};
    matrix = matrix.permuted(order);

    const std::int64_t length = matrix.sizes()[1];
    const auto row = [&](std::int64_t index) { return matrix.values<double>().subspan(index * length, length); };
    const auto dot = [](auto first, auto second) {
        return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
    };
    for (std::int64_t index = 0; index < matrix.sizes()[0]; ++index) {
        const std::span<double> current = row(index);
        for (std::int64_t earlier = 0; earlier < index; ++earlier) {
            const std::span<double> basis = row(earlier);
            const double overlap = dot(current, basis);
            for (std::int64_t column = 0; column < length; ++column)
                current[column] -= overlap * basis[column];
        }
        const double norm = std::sqrt(dot(current, current));
        for (double& value : current)
            value /= norm;
    }
    tensor = matrix.permuted(order).converted(tensor.type());
    tensor.resize(sizes);
}

} // namespace

Tensor initialValue(const Parameter& parameter, std::uint64_t seed)
{
    using Kind = Initialiser::Kind;
    const auto [kind, scale] = parameter.initialiser;
    const Draws draws = Draws(seed).under("initial").under(parameter.name);
    Tensor tensor(DataType::Float32, parameter.sizes);
    std::uint64_t index = 0;
    for (float& value : tensor.values<float>()) {
        if (kind == Kind::Constant)
            value = float(scale);
        else if (kind == Kind::Uniform)
            value = float(scale) * (2 * draws.uniform(std::uint32_t(index)) - 1);
        else
            value = float(scale * draws.normal(index));
        ++index;
    }
    if (kind == Kind::Orthogonal)
        orthonormalise(tensor);
    return tensor;
}

} // namespace netloom
