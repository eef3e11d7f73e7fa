#pragma once

#include "base/Tensor.h"

#include <algorithm>

/// Sequences are kept as rows: one a real step, sample after sample. Only files and batches are padded.
namespace netloom {

/// Each sample's real steps.
using SampleLengths = std::vector<std::int32_t>;

/// A padded sample as the three sizes `[outer, steps, inner]`, whatever its axis order.
struct StepLayout {
    std::int64_t outer = 1;
    std::int64_t steps = 1;
    std::int64_t inner = 1;

    static StepLayout around(const Sizes& sample, std::size_t axis);

    /// The values of one step.
    std::int64_t width() const { return outer * inner; }
    bool operator==(const StepLayout&) const = default;
};

/// Each sample's first row, and then the number of rows.
std::vector<std::int64_t> startsOf(std::span<const std::int32_t> lengths);

/// The rows `[steps, width]` of padded samples.
Tensor realSteps(const Tensor& padded, const StepLayout& layout, std::span<const std::int32_t> lengths);

inline constexpr auto copyRun = [](const auto* from, std::int64_t count, auto* to) { std::copy_n(from, count, to); };

/// Lays `length` rows out as one sample, with zeros after them. `convert` moves a run of values, as `copyRun` does.
template <class From, class To, class Convert>
void padSteps(const From* rows, std::int64_t length, const StepLayout& layout, To* sample, const Convert& convert)
{
    // With T first, the rows already lie as the sample does.
    const std::int64_t runs = layout.outer == 1 ? 1 : length;
    const std::int64_t run = layout.outer == 1 ? length * layout.inner : layout.inner;
    for (std::int64_t part = 0; part < layout.outer; ++part, sample += layout.steps * layout.inner) {
        for (std::int64_t step = 0; step < runs; ++step)
            convert(rows + (step * layout.outer + part) * layout.inner, run, sample + step * layout.inner);
        std::fill(sample + length * layout.inner, sample + layout.steps * layout.inner, To());
    }
}

} // namespace netloom
