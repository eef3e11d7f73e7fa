#include "simulator/RealCudnn.h"
#include "simulator/Tensors.h"

#include <cmath>

namespace netloom::test::simulator {
namespace {

class Pooling {
public:
    Pooling(cudnnPoolingDescriptor_t descriptor, cudnnTensorDescriptor_t xDesc, const Layout& x, const Layout& y)
        : m_x(x), m_y(y)
    {
        requireDescriptor(descriptor, "the pooling");
        int axes = 0;
        std::array<int, CUDNN_DIM_MAX> sizes{};
        std::array<int, CUDNN_DIM_MAX> padding{};
        std::array<int, CUDNN_DIM_MAX> strides{};
        requireAccepted(realCudnn().cudnnGetPoolingNdDescriptor(descriptor, 3, &m_mode, &m_nans, &axes, sizes.data(),
                                                                padding.data(), strides.data()),
                        "the pooling");
        require(axes == x.rank - 2 && y.rank == x.rank, "the window and the tensors differ in rank");
        require(x.type == y.type, "the tensors differ in type");
        m_window = {.sizes = spatial(sizes.data(), axes, 1),
                    .padding = spatial(padding.data(), axes, 0),
                    .strides = spatial(strides.data(), axes, 1)};
        for (int axis = 0; axis < axes; ++axis) {
            require(padding[axis] >= 0 && padding[axis] < sizes[axis],
                    "the padding is negative, or not smaller than the window");
            m_overlaps = m_overlaps || strides[axis] < sizes[axis];
        }
        std::array<int, 5> queried{};
        requireAccepted(realCudnn().cudnnGetPoolingNdForwardOutputDim(descriptor, xDesc, x.rank, queried.data()),
                        "this window on this input");
        requireQueriedSizes(y, queried);
    }

    bool takesMaximum() const { return m_mode == CUDNN_POOLING_MAX || m_mode == CUDNN_POOLING_MAX_DETERMINISTIC; }

    Values forward(const Values& x) const
    {
        Values y(std::size_t(m_y.count()), takesMaximum() ? -INFINITY : 0);
        eachWindow([&](Index output, std::span<const Index> starts, Index channel) {
            double& result = y[output];
            for (const Index start : starts) {
                const double value = x[start + channel];
                if (!takesMaximum())
                    result += value / divisor(starts);
                else if (value > result || (std::isnan(value) && m_nans == CUDNN_PROPAGATE_NAN))
                    result = value;
            }
        });
        return y;
    }

    /// A maximum's gradient goes to the first input that equals it, so a changed y loses it.
    Values backward(const Values& x, const Values& y, const Values& dy) const
    {
        Values dx(std::size_t(m_x.count()), 0);
        eachWindow([&](Index output, std::span<const Index> starts, Index channel) {
            for (const Index start : starts) {
                if (!takesMaximum()) {
                    dx[start + channel] += dy[output] / divisor(starts);
                } else if (x[start + channel] == y[output]) {
                    dx[start + channel] += dy[output];
                    break;
                }
            }
        });
        if (m_mode == CUDNN_POOLING_MAX && m_overlaps)
            perturb(dx);
        return dx;
    }

private:
    double divisor(std::span<const Index> starts) const
    {
        return double(m_mode == CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING ? m_window.taps() : Index(starts.size()));
    }

    /// Gives each output's place, where the channels of its inputs start, and its channel.
    template <class Visit>
    void eachWindow(Visit visit) const
    {
        const std::vector<Index> sources = m_window.sources(m_x.space(), m_y.space());
        const Index taps = m_window.taps();
        std::vector<Index> starts;
        Index output = 0;
        for (Index sample = 0; sample < m_x.samples(); ++sample) {
            for (Index position = 0; position < m_y.positions(); ++position) {
                starts.clear();
                for (const Index source : std::span(sources).subspan(position * taps, taps)) {
                    if (source >= 0)
                        starts.push_back((sample * m_x.positions() + source) * m_x.channels());
                }
                for (Index channel = 0; channel < m_x.channels(); ++channel)
                    visit(output++, starts, channel);
            }
        }
    }

    Layout m_x;
    Layout m_y;
    Window m_window;
    cudnnPoolingMode_t m_mode = CUDNN_POOLING_MAX;
    cudnnNanPropagation_t m_nans = CUDNN_PROPAGATE_NAN;
    bool m_overlaps = false;
};

Work poolForward(cudnnHandle_t handle, cudnnPoolingDescriptor_t descriptor, const void* alpha,
                 cudnnTensorDescriptor_t xDesc, const void* xData, const void* beta, cudnnTensorDescriptor_t yDesc,
                 void* yData)
{
    const Blend blend = blendOf(alpha, beta);
    const Tensor x("x", xDesc, xData);
    const Tensor y("y", yDesc, yData);
    const Pooling pooling(descriptor, xDesc, x, y);
    return cudnnWork(handle, {y}, {x}, [=] { y.store(pooling.forward(x.load()), blend); });
}

Work poolBackward(cudnnHandle_t handle, cudnnPoolingDescriptor_t descriptor, const void* alpha,
                  cudnnTensorDescriptor_t yDesc, const void* yData, cudnnTensorDescriptor_t dyDesc, const void* dyData,
                  cudnnTensorDescriptor_t xDesc, const void* xData, const void* beta, cudnnTensorDescriptor_t dxDesc,
                  void* dxData)
{
    const Blend blend = blendOf(alpha, beta);
    const Tensor dy("dy", dyDesc, dyData);
    const Tensor dx("dx", dxDesc, dxData);
    const Pooling pooling(descriptor, dxDesc, dx, dy);
    // An average needs neither x nor y, and may be given neither.
    if (!pooling.takesMaximum() && !xData && !yData)
        return cudnnWork(handle, {dx}, {dy}, [=] { dx.store(pooling.backward({}, {}, dy.load()), blend); });
    const Tensor x("x", xDesc, xData);
    const Tensor y("y", yDesc, yData);
    requireSameLayout(x, dx);
    requireSameLayout(y, dy);
    const auto run = [=] { dx.store(pooling.backward(x.load(), y.load(), dy.load()), blend); };
    return cudnnWork(handle, {dx}, pooling.takesMaximum() ? std::vector{x, y, dy} : std::vector{dy}, run);
}

} // namespace

void addPooling(gpu::Nvidia& table)
{
    NL_SERVE(cudnnPoolingForward, poolForward);
    NL_SERVE(cudnnPoolingBackward, poolBackward);
}

} // namespace netloom::test::simulator
