#include "gpu/kernels/Losses.h"
#include "gpu/own/Passes.h"

namespace netloom::gpu::own {
namespace {

/// The target is the last input.
kernels::Guesses guessesOf(const KernelRequest& request, Call call)
{
    const bool isClasses = request.inputs.back().type == DataType::Int32;
    return {.prediction = call.inputs.front(),
            .values = isClasses ? nullptr : call.inputs.back(),
            .classes = isClasses ? call.inputs.back() : nullptr,
            .mask = maskOf(request.inputs.front(), call),
            .channels = request.inputs.front().channels()};
}

/// The sum of the term that `termIn(call)` gives, over the first input's rows or elements, and over a control if given.
template <class TermIn>
Passes summing(Device& device, const KernelRequest& request, TermIn termIn, std::optional<op::Control> divisor = {})
{
    constexpr bool byRows = std::is_invocable_v<std::invoke_result_t<TermIn, Call>, Index, kernels::Team>;
    const Operand& input = request.inputs.front();
    const Summer summer = byRows ? Summer::ofRows(input.rows()) : Summer::ofColumns(input.elements(), 1);
    const auto forward = [=, &device](Call call) {
        kernels::GrandTotals totals{.first = call.output, .divisor = divisor ? call.controls + *divisor : nullptr};
        if constexpr (byRows)
            totals.partials = summer.launch<kernels::RowSums>(device, termIn(call), call);
        else
            totals.partials = summer.launch<kernels::ColumnSums>(device, termIn(call), call);
        device.launch(1, totals);
    };
    return {.needs = {.forwardScratchBytes = summer.scratchBytes(), .backwardReadsOutput = false}, .forward = forward};
}

template <class Gradient, class TermIn>
Passes lossOf(const op::Loss& loss, Device& device, const KernelRequest& request, TermIn termIn)
{
    const Operand& input = request.inputs.front();
    Passes passes = summing(device, request, termIn, loss.divisor);
    passes.backward = [&, termIn](Call call) {
        const kernels::LossGradients gradients{.dPrediction = call.inputGradients[0],
                                               .dTarget = atPort(call.inputGradients, 1),
                                               .divisor = call.controls + loss.divisor,
                                               .weight = loss.weight};
        device.launch(kernels::TeamBody<Gradient> ? input.rows() : input.elements(),
                      Gradient{.loss = termIn(call), .gradients = gradients});
    };
    return passes;
}

} // namespace

Passes passesOf(const op::Loss& loss, Device& device, const KernelRequest& request)
{
    if (loss.kind != op::LossKind::CrossEntropy)
        return lossOf<kernels::ElementLossGradient>(loss, device, request, [&](Call call) {
            return kernels::ElementLoss{
                .guesses = guessesOf(request, call), .kind = loss.kind, .delta = float(loss.delta)};
        });
    const kernels::In weights = device.constant(std::vector<float>(loss.classWeights.begin(), loss.classWeights.end()));
    return lossOf<kernels::CrossEntropyGradient>(loss, device, request, [&, weights](Call call) {
        return kernels::CrossEntropy{
            .guesses = guessesOf(request, call), .classWeights = weights, .smoothing = float(loss.smoothing)};
    });
}

Passes passesOf(const op::Metric& metric, Device& device, const KernelRequest& request)
{
    if (metric.kind == op::Metric::Kind::RightClass)
        return summing(device, request, [&](Call call) { return kernels::RightClass{guessesOf(request, call)}; });
    if (metric.kind == op::Metric::Kind::RightSide)
        return summing(device, request, [&](Call call) { return kernels::RightSide{guessesOf(request, call)}; });
    return summing(device, request, [&](Call call) {
        return kernels::ElementLoss{.guesses = guessesOf(request, call), .kind = op::LossKind::SquaredError};
    });
}

Passes passesOf(const op::TargetWeight& weighing, Device& device, const KernelRequest& request)
{
    return summing(device, request, [&, weights = device.constant(weighing.classWeights)](Call call) {
        return kernels::TargetWeight{.guesses = guessesOf(request, call), .classWeights = weights};
    });
}

} // namespace netloom::gpu::own
