#include "base/Random.h"
#include "data/generated/Generators.h"

#include <cmath>

namespace netloom::generated {

Source curve(const std::string& location)
{
    constexpr std::int64_t samples = 1000;
    const Draws draws = Draws(0).under("curve");
    Tensor inputs(DataType::Float64, {samples});
    Tensor targets = inputs;
    for (std::uint32_t sample = 0; sample < samples; ++sample) {
        const double x = 10 * draws.uniform(sample);
        inputs.set(sample, x);
        targets.set(sample, 20 + 2 * x + 8 * std::sin(1.5 * x) + draws.normal(sample));
    }
    Source source{.summary = {.location = location, .isTable = true, .samples = samples}};
    source.add({.name = "x"}, std::move(inputs));
    source.add({.name = "y"}, std::move(targets));
    return source;
}

} // namespace netloom::generated
