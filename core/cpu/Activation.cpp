#include "cpu/Kernels.h"
#include "cpu/Loops.h"
#include "cpu/OneDnn.h"
#include "ops/Functions.h"

namespace netloom::cpu {
namespace {

/// A function of straight pieces, or nearly so, as plain vector loops.
template <class Value, class Slope>
class Piecewise final : public CpuKernel {
public:
    Piecewise(const KernelRequest& request, Value value, Slope slope)
        : m_count(request.output.elements()), m_value(value), m_slope(slope)
    {
        m_needs.backwardReadsInputs = true;
    }

private:
    void runForward(const KernelCall& call) override
    {
        const float* x = floats(call.inputs[0]);
        float* y = floats(call.output);
        forEachElement(m_count, [=, value = m_value](Index index) { y[index] = value(x[index]); }, {x, y});
    }

    void runBackward(const KernelCall& call) override
    {
        const float* x = floats(call.inputs[0]);
        const float* gradient = floats(call.outputGradient);
        float* result = floats(call.inputGradients[0]);
        forEachElement(
            m_count,
            [=, slope = m_slope](Index index) { result[index] = op::chained<float>(gradient[index], slope(x[index])); },
            {x, gradient, result});
    }

    Index m_count;
    Value m_value;
    Slope m_slope;
};

template <class Value, class Slope>
KernelPointer piecewise(const KernelRequest& request, Value value, Slope slope)
{
    return std::make_unique<Piecewise<Value, Slope>>(request, value, slope);
}

/// A function that needs an exponential, for which oneDNN has vector code.
class Curved final : public CpuKernel {
public:
    Curved(const KernelRequest& request, dnnl::algorithm algorithm, double alpha = 1, double scale = 1)
        : m_count(request.output.elements()), m_scale(float(scale))
    {
        const Layout flat = channelsLast({m_count});
        m_forward = Primitive(describeEltwise(algorithm, flat, float(alpha)), {DNNL_ARG_SRC, DNNL_ARG_DST});
        if (request.wantsBackward())
            m_backward = Primitive(describeEltwiseBackward(algorithm, flat, float(alpha)),
                                   {DNNL_ARG_SRC, DNNL_ARG_DIFF_DST, DNNL_ARG_DIFF_SRC});
        m_usesOneDnn = true;
        m_needs = {.forwardScratchBytes = m_forward.scratchBytes(),
                   .backwardScratchBytes = m_backward.scratchBytes(),
                   .backwardReadsOutput = false};
    }

private:
    void rescale(std::byte* address) const
    {
        if (m_scale != 1)
            forEachElement(m_count,
                           [values = floats(address), scale = m_scale](Index index) { values[index] *= scale; });
    }

    void runForward(const KernelCall& call) override
    {
        m_forward.run({call.inputs[0], call.output}, call.scratch);
        rescale(call.output);
    }

    void runBackward(const KernelCall& call) override
    {
        m_backward.run({call.inputs[0], call.outputGradient, call.inputGradients[0]}, call.scratch);
        rescale(call.inputGradients[0]);
    }

    Index m_count;
    float m_scale;
    Primitive m_forward;
    Primitive m_backward;
};

template <op::Map::Kind Kind>
class Map final : public CpuKernel {
public:
    Map(double number, const KernelRequest& request) : m_number(number), m_output(request.output)
    {
        m_needs.backwardReadsInputs = true;
    }

private:
    void runForward(const KernelCall& call) override
    {
        const float* x = floats(call.inputs[0]);
        float* y = floats(call.output);
        forEachElement(m_output.elements(),
                       [=, number = m_number](Index index) { y[index] = op::mapped({Kind, number}, x[index]); });
        clearPadding(m_output, call, call.output);
    }

    void runBackward(const KernelCall& call) override
    {
        const float* x = floats(call.inputs[0]);
        const float* gradient = floats(call.outputGradient);
        float* result = floats(call.inputGradients[0]);
        forEachElement(m_output.elements(), [=, number = m_number](Index index) {
            result[index] = op::chained(gradient[index], op::slopeOf({Kind, number}, x[index]));
        });
        clearPadding(m_output, call, call.inputGradients[0]);
    }

    double m_number;
    Operand m_output;
};

float clamped(float value, float most)
{
    return value > most ? most : atLeast(value, 0);
}

float hardSigmoid(float x)
{
    return clamped(x / 6 + 0.5F, 1);
}

float hardSigmoidSlope(float x)
{
    return (x > -3) & (x < 3) ? 1.0F / 6 : 0;
}

} // namespace

KernelPointer makeKernel(const op::Map& map, const KernelRequest& request)
{
    using enum op::Map::Kind;
    switch (map.kind) {
    case Fill:
        return std::make_unique<Map<Fill>>(map.number, request);
    case Shift:
        return std::make_unique<Map<Shift>>(map.number, request);
    case Times:
        return std::make_unique<Map<Times>>(map.number, request);
    case Power:
        return std::make_unique<Map<Power>>(map.number, request);
    case Exp:
        return std::make_unique<Map<Exp>>(map.number, request);
    case Log:
        return std::make_unique<Map<Log>>(map.number, request);
    case Abs:
        break;
    }
    return std::make_unique<Map<Abs>>(map.number, request);
}

KernelPointer makeKernel(const op::Activation& activation, const KernelRequest& request)
{
    using enum op::Function;
    using Algorithm = dnnl::algorithm;
    const auto leak = float(activation.slope);
    switch (activation.function) {
    case Relu:
        return piecewise(request, [](float x) { return atLeast(x, 0); }, [](float x) { return x > 0 ? 1.0F : 0; });
    case Relu6:
        return piecewise(
            request, [](float x) { return clamped(x, 6); }, [](float x) { return (x > 0) & (x < 6) ? 1.0F : 0; });
    case LeakyRelu:
        return piecewise(
            request, [=](float x) { return x * (x > 0 ? 1 : leak); }, [=](float x) { return x > 0 ? 1 : leak; });
    case HardSigmoid:
        return piecewise(request, [](float x) { return hardSigmoid(x); }, [](float x) { return hardSigmoidSlope(x); });
    case HardSwish:
        return piecewise(
            request, [](float x) { return x * hardSigmoid(x); },
            [](float x) { return hardSigmoid(x) + x * hardSigmoidSlope(x); });
    case Elu:
        return std::make_unique<Curved>(request, Algorithm::eltwise_elu);
    case Selu:
        return std::make_unique<Curved>(request, Algorithm::eltwise_elu, op::seluDepth, op::seluScale);
    case Gelu:
        return std::make_unique<Curved>(request, Algorithm::eltwise_gelu_erf);
    case Silu:
        return std::make_unique<Curved>(request, Algorithm::eltwise_swish);
    case Mish:
        return std::make_unique<Curved>(request, Algorithm::eltwise_mish);
    case Softplus:
        return std::make_unique<Curved>(request, Algorithm::eltwise_soft_relu);
    case Sigmoid:
        return std::make_unique<Curved>(request, Algorithm::eltwise_logistic);
    case Tanh:
        break;
    }
    return std::make_unique<Curved>(request, Algorithm::eltwise_tanh);
}

} // namespace netloom::cpu
