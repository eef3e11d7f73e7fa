#include "devices/SelfTest.h"

#include "devices/OpCases.h"
#include "reference/ReferenceBackend.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

/// About a hundred roundings of a float32.
constexpr double tolerance = 1e-5;

double largestError(const KernelValues& found, const KernelValues& wanted)
{
    double error = relativeError(found.output, wanted.output);
    for (const auto list : {&KernelValues::inputs, &KernelValues::inputGradients})
        for (std::size_t port = 0; port < (wanted.*list).size(); ++port)
            error = std::max(error, relativeError((found.*list)[port], (wanted.*list)[port]));
    return error;
}

/// Turns the request into that of the next rung. False if the back end has none.
bool stepDown(Backend& backend, KernelRequest& request)
{
    if (backend.prepare(request).fused)
        request.mayFuse = false;
    else
        ++request.algorithm;
    const Prepared next = backend.prepare(request);
    return next.kernel || next.refused;
}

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

std::vector<SelfTestResult> selfTest(Backend& backend, const Tuning& tuning)
{
    const std::unique_ptr<Backend> reference = makeReferenceBackend();
    std::vector<SelfTestResult> results;
    for (auto [name, request] : opCases()) {
        const KernelRequest exact = inDoubles(request);
        KernelValues wanted = sampleValues(exact);
        SelfTestResult& result = results.emplace_back(SelfTestResult{.name = name});
        Failure failure = runKernel(*reference, exact, wanted);
        request.tuning = tuning;
        for (bool hasRung = !failure; hasRung; hasRung = !failure && stepDown(backend, request)) {
            KernelValues found = sampleValues(request);
            failure = runKernel(backend, request, found);
            result.error = std::max(result.error, failure ? 0 : largestError(found, wanted));
        }
        if (failure)
            result.reason = failure->reason;
        result.passed = !failure && result.error <= tolerance;
    }
    return results;
}

} // namespace netloom
