#pragma once

#include "backend/Backend.h"

#include <algorithm>
#include <array>

namespace netloom {

/// A window over one to three axes, filled out to three so that one set of loops serves every rank.
class Geometry {
public:
    Geometry(const Window& window, const Shape& input, const Shape& output)
    {
        std::size_t axis = m_window.size() - window.size();
        for (const WindowAxis& slide : window) {
            m_window[axis] = slide;
            m_input[axis] = input.size(slide.role);
            m_output[axis++] = output.size(slide.role);
        }
    }

    /// For a window along one axis: the same over a sample that ends sooner.
    [[nodiscard]] Geometry endingAt(std::int64_t length) const
    {
        Geometry shorter = *this;
        shorter.m_input.back() = length;
        return shorter;
    }

    std::int64_t taps() const { return m_window[0].kernel * m_window[1].kernel * m_window[2].kernel; }

    /// Calls `visit(tap, inputPosition)`, in memory order, for each tap of one window that is not in the padding.
    template <class Visit>
    [[gnu::always_inline]] void forEachTap(std::int64_t outputPosition, Visit&& visit) const
    {
        const Triple start = startOf(outputPosition);
        for (std::int64_t i = 0; i < m_window[0].kernel; ++i) {
            const std::int64_t d = start[0] + i * m_window[0].dilation;
            for (std::int64_t j = 0; d >= 0 && d < m_input[0] && j < m_window[1].kernel; ++j) {
                const std::int64_t h = start[1] + j * m_window[1].dilation;
                for (std::int64_t k = 0; h >= 0 && h < m_input[1] && k < m_window[2].kernel; ++k) {
                    const std::int64_t w = start[2] + k * m_window[2].dilation;
                    if (w >= 0 && w < m_input[2])
                        visit((i * m_window[1].kernel + j) * m_window[2].kernel + k,
                              (d * m_input[1] + h) * m_input[2] + w);
                }
            }
        }
    }

    /// The divisor of an average. What hangs over the padded end never counts.
    std::int64_t cells(std::int64_t outputPosition, bool countPadding) const
    {
        const Triple start = startOf(outputPosition);
        std::int64_t count = 1;
        for (std::size_t axis = 0; axis < start.size(); ++axis) {
            const std::int64_t end = m_input[axis] + (countPadding ? m_window[axis].after : 0);
            count *= std::min(start[axis] + m_window[axis].kernel, end) -
                     (countPadding ? start[axis] : std::max<std::int64_t>(start[axis], 0));
        }
        return count;
    }

private:
    using Triple = std::array<std::int64_t, 3>;

    Triple startOf(std::int64_t outputPosition) const
    {
        Triple start{};
        for (std::size_t axis = start.size(); axis-- > 0; outputPosition /= m_output[axis])
            start[axis] = outputPosition % m_output[axis] * m_window[axis].stride - m_window[axis].before;
        return start;
    }

    std::array<WindowAxis, 3> m_window;
    Triple m_input{1, 1, 1};
    Triple m_output{1, 1, 1};
};

/// A global pool is one window over all positions, taken as one axis. Also gives the input's shape, seen that way.
inline std::pair<op::Pool, Shape> asOneWindow(const op::GlobalPool& pool, const Operand& input)
{
    return {
        {.reduction = pool.reduction, .window = {{.role = 'W', .kernel = input.positions()}}, .countPadding = false},
        {.sizes = {input.positions(), input.channels()}, .axes = "WC"}};
}

} // namespace netloom
