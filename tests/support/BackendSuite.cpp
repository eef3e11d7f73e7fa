#include "support/BackendSuite.h"

#include "checkup/LayerSamples.h"
#include "devices/OpCases.h"
#include "devices/SelfTest.h"
#include "reference/ReferenceBackend.h"
#include "support/Networks.h"
#include "support/Support.h"

#include <cmath>

namespace netloom::test {

EngineOptions exact()
{
    return {.backends = {makeReferenceBackend()}, .precision = DataType::Float64};
}

Tensor allGradients(Engine& engine)
{
    std::vector<double> numbers;
    for (const auto& [name, gradient] : engine.gradients())
        for (std::int64_t index = 0; index < gradient.elements(); ++index)
            numbers.push_back(gradient.get(index));
    Tensor all(DataType::Float64, {std::ssize(numbers)});
    std::ranges::copy(numbers, all.values<double>().begin());
    return all;
}

void expectSelfTestPasses(Backend& backend, const Tuning& tuning)
{
    const std::vector<SelfTestResult> results = selfTest(backend, tuning);
    EXPECT_EQ(results.size(), opCases().size());
    for (const SelfTestResult& result : results)
        EXPECT_TRUE(result.passed) << result.name << ": error " << result.error << " " << result.reason.english();
}

void expectEveryLayerRunsOn(const std::shared_ptr<Backend>& backend)
{
    for (const Model& sample : layerSamples()) {
        SCOPED_TRACE(sampleName(sample));
        Engine fast(graphOf(sample), {.backends = {backend}, .onStepDown = [](const StepDown& step) {
                                          ADD_FAILURE() << step.reason.english();
                                      }});
        Engine plain(graphOf(sample), exact());
        const Batch batch = batchFor(plain.graph());
        const double loss = plain.compute(batch).loss;
        EXPECT_NEAR(fast.compute(batch).loss, loss, 1e-5 * std::abs(loss));
        EXPECT_LT(relativeError(allGradients(fast), allGradients(plain)), 1e-4);
        fast.commit();
        plain.commit();
        fast.load(plain.weights());
        EXPECT_LT(relativeError(fast.predict(batch)[0].values, plain.predict(batch)[0].values), 1e-5);
    }
}

} // namespace netloom::test
