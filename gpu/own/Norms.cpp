#include "gpu/kernels/Norms.h"
#include "gpu/own/Passes.h"

namespace netloom::gpu::own {
namespace {

enum Port { X, Weight, Bias, RunningMean, RunningVariance };

struct Division {
    const Operand& input;
    Index rowsPerBlock = 1;
    Index groupWidth = 1;
    double epsilon = 0;

    Index setCount() const { return input.rows() / rowsPerBlock * (input.channels() / groupWidth); }
    Summer summer() const { return Summer::ofColumns(input.elements(), input.channels()); }

    kernels::Sets setsIn(Call call) const
    {
        return {.x = call.inputs[X],
                .weights = atPort(call.inputs, Weight),
                .biases = atPort(call.inputs, Bias),
                .moments = call.saved,
                .mask = maskOf(input, call),
                .channels = input.channels(),
                .rowsPerBlock = rowsPerBlock,
                .groupWidth = groupWidth,
                .epsilon = epsilon};
    }

    Kernel::Needs needs() const
    {
        return {.savedBytes = setCount() * sizeof(kernels::Moments),
                .forwardScratchBytes = summer().scratchBytes(),
                .backwardScratchBytes = summer().scratchBytes(),
                .backwardReadsOutput = false};
    }

    void giveOutput(Device& device, Call call) const
    {
        device.launch(input.elements(), kernels::Normalise{.sets = setsIn(call), .y = call.output});
    }

    void giveInputGradient(Device& device, Call call) const
    {
        if (call.inputGradients[X])
            device.launch(
                input.elements(),
                kernels::NormGradient{.sets = setsIn(call), .dy = call.outputGradient, .dx = call.inputGradients[X]});
    }
};

Passes withinSamples(const Division& division, bool centred, Device& device)
{
    const auto forward = [=, &device](Call call) {
        device.launch(division.setCount(), kernels::MeasureSets{.sets = division.setsIn(call), .centred = centred});
        division.giveOutput(device, call);
    };
    const auto backward = [=, &device](Call call) {
        const kernels::Sets sets = division.setsIn(call);
        division.summer().giveColumns(device, kernels::NormTerm{.sets = sets, .dy = call.outputGradient},
                                      atPort(call.inputGradients, Weight), atPort(call.inputGradients, Bias), call);
        if (call.inputGradients[X])
            device.launch(division.setCount(),
                          kernels::MeasureSetGradients{.sets = sets, .dy = call.outputGradient, .centred = centred});
        division.giveInputGradient(device, call);
    };
    return {.needs = division.needs(), .forward = forward, .backward = backward};
}

} // namespace

Passes passesOf(const op::BatchNorm& norm, Device& device, const KernelRequest& request)
{
    const Operand& input = request.inputs[X];
    const Division division{.input = input, .rowsPerBlock = input.rows(), .epsilon = norm.epsilon};
    const bool measured = request.training && !norm.frozen;
    static_assert(sizeof(kernels::RankTerms) == sizeof(op::BatchNorm::Sums));
    const std::size_t termsOffset = aligned(division.summer().scratchBytes());
    const auto termsIn = [=](Call call) { return norm.spansRanks ? call.scratch + termsOffset : nullptr; };
    const auto sumOverRanks = [=, &device](Call call, bool ofGradients) {
        if (!norm.spansRanks)
            return;
        call.ranks->sum(termsIn(call), division.setCount() * op::BatchNorm::sumsPerChannel);
        device.launch(
            division.setCount(),
            kernels::AdoptRankTerms{.sets = division.setsIn(call), .terms = termsIn(call), .ofGradients = ofGradients});
    };
    const auto forward = [=, &device](Call call) {
        kernels::MeasureChannels measure{
            .sets = division.setsIn(call), .forRanks = termsIn(call), .samples = division.input.samples};
        if (measured) {
            measure.powers =
                division.summer().launch<kernels::ColumnSums>(device, kernels::PowersTerm{measure.sets}, call);
        } else {
            measure.givenMeans = call.inputs[RunningMean];
            measure.givenVariances = call.inputs[RunningVariance];
        }
        device.launch(division.setCount(), measure);
        sumOverRanks(call, false);
        division.giveOutput(device, call);
    };
    const auto backward = [=, &device](Call call) {
        const kernels::NormTerm term{.sets = division.setsIn(call), .dy = call.outputGradient};
        device.launch(division.setCount(),
                      kernels::MeasureChannelGradients{
                          .sets = term.sets,
                          .partials = division.summer().launch<kernels::ColumnSums>(device, term, call),
                          .dWeights = call.inputGradients[Weight],
                          .dBiases = call.inputGradients[Bias],
                          .meanShares = call.inputGradients[RunningMean],
                          .varianceShares = call.inputGradients[RunningVariance],
                          .forRanks = termsIn(call),
                          .samples = division.input.samples,
                          .momentum = float(norm.momentum),
                          .measured = measured});
        sumOverRanks(call, true);
        division.giveInputGradient(device, call);
    };
    Kernel::Needs needs = division.needs();
    if (norm.spansRanks)
        needs.forwardScratchBytes = needs.backwardScratchBytes =
            termsOffset + division.setCount() * sizeof(kernels::RankTerms);
    return {.needs = needs, .forward = forward, .backward = backward};
}

Passes passesOf(const op::LayerNorm& norm, Device& device, const KernelRequest& request)
{
    const Operand& input = request.inputs[X];
    return withinSamples({.input = input, .groupWidth = input.channels(), .epsilon = norm.epsilon}, norm.centred,
                         device);
}

Passes passesOf(const op::GroupNorm& norm, Device& device, const KernelRequest& request)
{
    const Operand& input = request.inputs[X];
    return withinSamples({.input = input,
                          .rowsPerBlock = input.positions(),
                          .groupWidth = input.channels() / norm.groups,
                          .epsilon = norm.epsilon},
                         true, device);
}

Passes passesOf(const op::ResponseNorm& norm, Device& device, const KernelRequest& request)
{
    const Operand& output = request.output;
    const auto responseIn = [&](Call call) {
        return kernels::Response{.x = call.inputs[X],
                                 .bases = call.saved,
                                 .channels = output.channels(),
                                 .size = norm.size,
                                 .alpha = float(norm.alpha),
                                 .beta = float(norm.beta),
                                 .k = float(norm.k)};
    };
    const auto forward = [&, responseIn](Call call) {
        device.launch(output.elements(), kernels::NormaliseResponse{.of = responseIn(call), .y = call.output});
    };
    const auto backward = [&, responseIn](Call call) {
        device.launch(output.elements(), kernels::ResponseGradient{.of = responseIn(call),
                                                                   .y = call.output,
                                                                   .dy = call.outputGradient,
                                                                   .dx = call.inputGradients[X]});
    };
    return {.needs = {.savedBytes = output.bytes()}, .forward = forward, .backward = backward};
}

} // namespace netloom::gpu::own
