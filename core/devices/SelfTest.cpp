#include "devices/SelfTest.h"

#include "devices/OpCases.h"
#include "reference/ReferenceBackend.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

/// About a hundred roundings of a float32.
constexpr double tolerance = 1e-5;

} // namespace

double relativeError(const Tensor& found, const Tensor& wanted)
{
    if (found.elements() != wanted.elements())
        return INFINITY;
    double difference = 0;
    double largest = 0;
    for (std::int64_t index = 0; index < wanted.elements(); ++index) {
        const double gap = std::abs(found.get(index) - wanted.get(index));
        difference = std::isnan(gap) ? INFINITY : std::max(difference, gap);
        largest = std::max(largest, std::abs(wanted.get(index)));
    }
    return largest > 0 ? difference / largest : difference;
}

std::vector<SelfTestResult> selfTest(Backend& backend)
{
    const std::unique_ptr<Backend> reference = makeReferenceBackend();
    std::vector<SelfTestResult> results;
    for (const auto& [name, request] : opCases()) {
        const KernelRequest exact = inDoubles(request);
        KernelValues found = sampleValues(request);
        KernelValues wanted = sampleValues(exact);
        SelfTestResult& result = results.emplace_back(SelfTestResult{.name = name});
        Failure failure = runKernel(backend, request, found);
        if (!failure)
            failure = runKernel(*reference, exact, wanted);
        if (failure) {
            result.reason = failure->reason;
            continue;
        }
        result.error = relativeError(found.output, wanted.output);
        for (const auto list : {&KernelValues::inputs, &KernelValues::inputGradients})
            for (std::size_t port = 0; port < (wanted.*list).size(); ++port)
                result.error = std::max(result.error, relativeError((found.*list)[port], (wanted.*list)[port]));
        result.passed = result.error <= tolerance;
    }
    return results;
}

} // namespace netloom
