#include "devices/SelfTest.h"

#include "reference/ReferenceBackend.h"

#include <algorithm>
#include <cmath>

namespace netloom {
namespace {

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

std::string rungName(Backend& backend, const KernelRequest& request, int number)
{
    std::string name = "rung " + std::to_string(number);
    if (const Prepared prepared = backend.prepare(request); prepared.kernel) {
        name += ": " + prepared.kernel->label() + (prepared.fused ? " fused" : "");
        if (const std::string algorithms = prepared.kernel->algorithms(); !algorithms.empty())
            name += ", " + algorithms;
    }
    return name;
}

/// The reference fuses nothing, so this applies the ReLU. Rounding may put a value near 0 on either side of it, so
/// such values get no gradient, here and in `given`.
Failure runWithRelu(Backend& reference, KernelRequest request, KernelValues& values, KernelValues& given)
{
    constexpr double nearZero = 0.01;
    request.ops.pop_back();
    if (Failure failure = runKernel(reference, request, values))
        return failure;
    for (std::int64_t index = 0; index < values.output.elements(); ++index) {
        if (std::abs(values.output.get(index)) < nearZero)
            given.outputGradient.set(index, 0);
        if (values.output.get(index) < nearZero)
            values.outputGradient.set(index, 0);
    }
    Failure failure = runKernel(reference, request, values);
    for (double& value : values.output.values<double>())
        value = std::max(value, 0.0);
    return failure;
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

SelfTestResult testOp(Backend& backend, const OpCase& opCase, const Tuning& tuning, double tolerance)
{
    const std::unique_ptr<Backend> reference = makeReferenceBackend();
    KernelRequest request = opCase.request;
    const KernelRequest exact = inDoubles(request);
    KernelValues given = sampleValues(request);
    KernelValues wanted = sampleValues(exact);
    SelfTestResult result{.name = opCase.name};
    Failure failure =
        request.ops.size() > 1 ? runWithRelu(*reference, exact, wanted, given) : runKernel(*reference, exact, wanted);
    request.tuning = tuning;
    int rungs = 0;
    for (bool hasRung = !failure; hasRung; hasRung = !failure && stepDown(backend, request)) {
        // After a fault the back end may no longer tell.
        std::string rung = rungName(backend, request, ++rungs);
        KernelValues found = given;
        failure = runKernel(backend, request, found);
        const double error = failure ? 0 : largestError(found, wanted);
        if (failure || error > result.error || rungs == 1)
            result.rung = std::move(rung);
        result.error = std::max(result.error, error);
    }
    if (failure)
        result.reason = failure->reason;
    result.passed = !failure && result.error <= tolerance;
    return result;
}

std::vector<SelfTestResult> selfTest(Backend& backend, const Tuning& tuning)
{
    std::vector<SelfTestResult> results;
    for (const OpCase& opCase : opCases())
        results.push_back(testOp(backend, opCase, tuning));
    return results;
}

} // namespace netloom
