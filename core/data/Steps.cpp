#include "data/Steps.h"

namespace netloom {

StepLayout StepLayout::around(const Sizes& sample, std::size_t axis)
{
    return {.outer = product(std::span(sample).first(axis)),
            .steps = sample[axis],
            .inner = product(std::span(sample).subspan(axis + 1))};
}

std::vector<std::int64_t> startsOf(std::span<const std::int32_t> lengths)
{
    std::vector<std::int64_t> starts{0};
    for (const std::int32_t length : lengths)
        starts.push_back(starts.back() + length);
    return starts;
}

Tensor realSteps(const Tensor& padded, const StepLayout& layout, std::span<const std::int32_t> lengths)
{
    Tensor rows(padded.type(), {startsOf(lengths).back(), layout.width()});
    withScalar(padded.type(), [&]<class Scalar>(Scalar) {
        const Scalar* sample = padded.values<Scalar>().data();
        Scalar* next = rows.values<Scalar>().data();
        for (const std::int32_t length : lengths) {
            for (std::int64_t step = 0; step < length; ++step)
                for (std::int64_t part = 0; part < layout.outer; ++part)
                    next = std::copy_n(sample + (part * layout.steps + step) * layout.inner, layout.inner, next);
            sample += layout.steps * layout.width();
        }
    });
    return rows;
}

} // namespace netloom
