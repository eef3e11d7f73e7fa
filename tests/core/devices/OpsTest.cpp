#include "cpu/CpuBackend.h"
#include "devices/OpCases.h"
#include "devices/SelfTest.h"
#include "reference/ReferenceBackend.h"
#include "support/BackendSuite.h"
#include "support/Support.h"
#include "support/TestDevice.h"

#include <cmath>

namespace netloom::test {
namespace {

/// The number whose gradient a kernel's backward pass gives.
double objective(Backend& backend, KernelRequest request, KernelValues values)
{
    request.wantsGradient.assign(request.inputs.size(), false);
    EXPECT_FALSE(runKernel(backend, request, values));
    if (const auto* loss = std::get_if<op::Loss>(&request.ops.front()))
        return loss->weight * values.output.get(0);
    double sum = 0;
    for (std::int64_t index = 0; index < values.output.elements(); ++index)
        sum += values.output.get(index) * values.outputGradient.get(index);
    return sum;
}

} // namespace

TEST(Ops, EveryOpHasACase)
{
    std::set<std::size_t> covered;
    std::set<std::size_t> differentiated;
    for (const OpCase& sample : opCases()) {
        covered.insert(sample.request.ops.front().index());
        if (sample.request.wantsBackward())
            differentiated.insert(sample.request.ops.front().index());
    }
    EXPECT_EQ(covered.size(), std::variant_size_v<op::Any>);
    const std::vector<op::Any> withoutGradient{op::Metric{},     op::TargetWeight{}, op::Accumulate{},
                                               op::SumSquares{}, op::Update{},       op::OneHot{}};
    EXPECT_EQ(differentiated.size() + withoutGradient.size(), covered.size());
}

TEST(Ops, ReferenceGradientsMatchFiniteDifferences)
{
    constexpr double nudge = 1e-6;
    const auto reference = makeReferenceBackend();
    for (const OpCase& sample : opCases()) {
        const KernelRequest request = inDoubles(sample.request);
        KernelValues values = sampleValues(request);
        ASSERT_FALSE(runKernel(*reference, request, values)) << sample.name;
        // A batch norm's last two inputs get statistics, not gradients.
        const std::size_t ports =
            std::holds_alternative<op::BatchNorm>(request.ops.front()) ? 3 : request.inputs.size();
        for (std::size_t port = 0; port < ports; ++port) {
            if (!request.wantsGradient[port])
                continue;
            Tensor& input = values.inputs[port];
            Tensor estimate = input;
            for (std::int64_t index = 0; index < input.elements(); ++index) {
                const double original = input.get(index);
                input.set(index, original + nudge);
                const double above = objective(*reference, request, values);
                input.set(index, original - nudge);
                estimate.set(index, (above - objective(*reference, request, values)) / (2 * nudge));
                input.set(index, original);
            }
            EXPECT_LT(relativeError(values.inputGradients[port], estimate), 1e-6) << sample.name << ", input " << port;
        }
    }
}

TEST(Ops, CpuAgreesWithTheReference)
{
    for (const int threads : {1, 3})
        expectSelfTestPasses(*makeCpuBackend(threads));
}

TEST(Ops, TheSelfTestWorksInAnotherMemorySpace)
{
    TestDevice device;
    expectSelfTestPasses(device);
}

TEST(Ops, TheSelfTestReportsARefusal)
{
    TestDevice device;
    device.refusedOps = {"Softmax"};
    for (const SelfTestResult& result : selfTest(device))
        EXPECT_EQ(result.passed, !result.name.starts_with("Softmax")) << result.name;
}

TEST(Ops, ANaNIsNeverWithinTolerance)
{
    Tensor spoilt(DataType::Float32, {3});
    spoilt.set(0, NAN);
    EXPECT_TRUE(std::isinf(relativeError(spoilt, Tensor(DataType::Float32, {3}))));
}

} // namespace netloom::test
