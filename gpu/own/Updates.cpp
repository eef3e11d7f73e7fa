#include "gpu/kernels/Updates.h"
#include "gpu/own/Passes.h"

namespace netloom::gpu::own {
namespace {

void addStretches(std::vector<kernels::Stretch>& stretches, const op::Range& range, std::size_t part)
{
    // Eight elements a thread: even a small network then keeps many teams busy.
    constexpr Index longest = 8 * kernels::Team::size;
    for (Index done = 0; done < range.count; done += longest)
        stretches.push_back({.offset = range.offset + done,
                             .count = std::int32_t(std::min(longest, range.count - done)),
                             .part = std::int32_t(part)});
}

kernels::Decay decayOf(double kept)
{
    return {.kept = float(kept), .fresh = float(1 - kept), .logKept = float(std::log(kept))};
}

kernels::Treatment treatmentOf(const op::Update::Learned& part, const op::Update::Rule& rule)
{
    const op::Optimizer& optimizer = rule.optimizer;
    return {.learns = 1,
            .kind = optimizer.kind,
            .nesterov = optimizer.nesterov,
            .momentum = float(optimizer.momentum),
            .mean = decayOf(optimizer.meanDecay),
            .square = decayOf(optimizer.squareDecay),
            .epsilon = float(optimizer.epsilon),
            .learningRate = rule.learningRate,
            .weightDecay = rule.weightDecay,
            .l1 = float(part.l1),
            .l2 = float(part.l2),
            .rateMultiplier = float(part.rateMultiplier)};
}

} // namespace

Passes passesOf(const op::SumSquares& sum, Device& device, const KernelRequest&)
{
    std::vector<kernels::Stretch> stretches;
    for (const op::Range& range : sum.gradients)
        addStretches(stretches, range, 0);
    for (const op::Range& range : sum.statistics)
        addStretches(stretches, range, 1);
    const Summer summer = Summer::ofRows(std::ssize(stretches));
    const auto forward = [&device, summer, table = device.constant(stretches)](Call call) {
        const kernels::SquaresTerm term{.values = call.inputs[0], .stretches = table};
        device.launch(1, kernels::GrandTotals{.partials = summer.launch<kernels::RowSums>(device, term, call),
                                              .first = call.output,
                                              .second = call.output + sizeof(double)});
    };
    return {.needs = {.forwardScratchBytes = summer.scratchBytes()}, .forward = forward};
}

Passes passesOf(const op::Update& update, Device& device, const KernelRequest&)
{
    std::vector<kernels::Stretch> stretches;
    std::vector<kernels::Treatment> treatments;
    for (const op::Update::Learned& part : update.learned) {
        addStretches(stretches, part.range, treatments.size());
        treatments.push_back(treatmentOf(part, update.rules[part.rule]));
    }
    for (const op::Update::Blended& part : update.blended) {
        addStretches(stretches, part.range, treatments.size());
        treatments.push_back({.keep = float(part.keep)});
    }
    return {.forward = [&, count = std::ssize(stretches), stretchTable = device.constant(stretches),
                        treatmentTable = device.constant(treatments)](Call call) {
        using enum op::Update::Input;
        device.launch(count, kernels::UpdateWeights{.weights = call.inputs[Weights],
                                                    .gradients = call.inputs[Gradients],
                                                    .firstState = atPort(call.inputs, FirstState),
                                                    .secondState = atPort(call.inputs, SecondState),
                                                    .stretches = stretchTable,
                                                    .treatments = treatmentTable,
                                                    .step = call.step,
                                                    .controls = call.controls,
                                                    .gradientScale = update.gradientScale,
                                                    .gradientLimit = float(update.gradientLimit)});
    }};
}

} // namespace netloom::gpu::own
