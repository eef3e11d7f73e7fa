#include "gpu/kernels/Elements.h"
#include "gpu/own/Passes.h"

namespace netloom::gpu::own {
namespace {

enum Port { X, Weight, Bias };

/// For an op that adds something to x. The padding's gradient is zero already.
void passGradientOn(Device& device, const KernelRequest& request, Call call)
{
    if (call.inputGradients[X])
        device.copy(call.inputGradients[X], call.outputGradient, request.output.bytes());
}

} // namespace

Passes passesOf(const op::Activation& activation, Device& device, const KernelRequest& request)
{
    const auto run = [&](kernels::In x, kernels::In dy, kernels::Out result) {
        device.launch(request.output.elements(),
                      kernels::Activate{.activation = activation, .x = x, .dy = dy, .result = result});
    };
    return {.needs = readsInputs,
            .forward = [=](Call call) { run(call.inputs[X], {}, call.output); },
            .backward = [=](Call call) { run(call.inputs[X], call.outputGradient, call.inputGradients[X]); }};
}

Passes passesOf(const op::Map& map, Device& device, const KernelRequest& request)
{
    const auto run = [&](Call call, kernels::In dy, kernels::Out result) {
        device.launch(request.output.elements(), kernels::MapValues{.map = map,
                                                                    .x = call.inputs[X],
                                                                    .dy = dy,
                                                                    .result = result,
                                                                    .mask = maskOf(request.output, call),
                                                                    .channels = request.output.channels()});
    };
    return {.needs = readsInputs,
            .forward = [=](Call call) { run(call, {}, call.output); },
            .backward = [=](Call call) { run(call, call.outputGradient, call.inputGradients[X]); }};
}

Passes passesOf(const op::OneHot&, Device& device, const KernelRequest& request)
{
    return {.forward = [&](Call call) {
        device.launch(
            request.output.elements(),
            kernels::MarkClasses{.labels = call.inputs[X], .y = call.output, .classes = request.output.channels()});
    }};
}

Passes passesOf(const op::Prelu&, Device& device, const KernelRequest& request)
{
    const Index elements = request.output.elements();
    const Index slopes = request.inputs[Weight].elements();
    const Summer summer = Summer::ofColumns(elements, slopes);
    const auto bend = [=, &device](Call call, kernels::In from, kernels::Out to) {
        if (to)
            device.launch(
                elements,
                kernels::Bend{
                    .x = call.inputs[X], .from = from, .slopes = call.inputs[Weight], .to = to, .slopeCount = slopes});
    };
    const auto backward = [=, &device](Call call) {
        bend(call, call.outputGradient, call.inputGradients[X]);
        summer.giveColumns(device,
                           kernels::FactorTerm{.x = call.inputs[X], .dy = call.outputGradient, .negativeOnly = true},
                           call.inputGradients[Weight], {}, call);
    };
    return {.needs = {.backwardScratchBytes = summer.scratchBytes(), .backwardReadsOutput = false},
            .forward = [=](Call call) { bend(call, call.inputs[X], call.output); },
            .backward = backward};
}

Passes passesOf(const op::Scale&, Device& device, const KernelRequest& request)
{
    const Index elements = request.output.elements();
    const Index channels = request.output.channels();
    const Summer summer = Summer::ofColumns(elements, channels);
    const auto forward = [=, &device](Call call) {
        device.launch(elements, kernels::Affine{.from = call.inputs[X],
                                                .to = call.output,
                                                .factors = call.inputs[Weight],
                                                .biases = atPort(call.inputs, Bias),
                                                .channels = channels});
    };
    const auto backward = [=, &device](Call call) {
        if (call.inputGradients[X])
            device.launch(elements, kernels::Affine{.from = call.outputGradient,
                                                    .to = call.inputGradients[X],
                                                    .factors = call.inputs[Weight],
                                                    .channels = channels});
        summer.giveColumns(device, kernels::FactorTerm{.x = call.inputs[X], .dy = call.outputGradient},
                           call.inputGradients[Weight], atPort(call.inputGradients, Bias), call);
    };
    return {.needs = {.backwardScratchBytes = summer.scratchBytes(), .backwardReadsOutput = false},
            .forward = forward,
            .backward = backward};
}

Passes passesOf(const op::Standardise& standardise, Device& device, const KernelRequest& request)
{
    const Index channels = request.output.channels();
    std::vector<float> means;
    std::vector<float> inverses;
    for (Index channel = 0; channel < channels; ++channel) {
        means.push_back(float(standardise.mean[channel % standardise.mean.size()]));
        inverses.push_back(float(1 / standardise.deviation[channel % standardise.deviation.size()]));
    }
    const kernels::In centres = device.constant(means);
    const auto run = [&, channels, factors = device.constant(inverses)](kernels::In from, kernels::Out to,
                                                                        kernels::In less) {
        device.launch(
            request.output.elements(),
            kernels::Affine{.from = from, .to = to, .centres = less, .factors = factors, .channels = channels});
    };
    return {.needs = readsNothing,
            .forward = [=](Call call) { run(call.inputs[X], call.output, centres); },
            .backward = [=](Call call) { run(call.outputGradient, call.inputGradients[X], {}); }};
}

Passes passesOf(const op::Dropout& dropout, Device& device, const KernelRequest& request)
{
    const auto drop = [&](Call call, kernels::In from, kernels::Out to) {
        const Operand& output = request.output;
        device.launch(output.elements(),
                      kernels::Drop{.from = from,
                                    .to = to,
                                    .chance = chanceOf(dropout.rate, dropout.stream, request, call),
                                    .perSample = output.shape.elements(),
                                    .period = dropout.channels ? output.channels() : output.shape.elements()});
    };
    return {.needs = readsNothing,
            .forward = [=](Call call) { drop(call, call.inputs[X], call.output); },
            .backward = [=](Call call) { drop(call, call.outputGradient, call.inputGradients[X]); }};
}

Passes passesOf(const op::Noise& noise, Device& device, const KernelRequest& request)
{
    const auto forward = [&](Call call) {
        device.launch(request.output.elements(),
                      kernels::AddNoise{.x = call.inputs[X],
                                        .y = call.output,
                                        .chance = chanceOf(noise.deviation, noise.stream, request, call),
                                        .perSample = request.output.shape.elements()});
    };
    return {.needs = readsNothing, .forward = forward, .backward = [&](Call call) {
                passGradientOn(device, request, call);
            }};
}

Passes passesOf(const op::Positions&, Device& device, const KernelRequest& request)
{
    const Operand& output = request.output;
    const auto forward = [&](Call call) {
        device.launch(output.shape.elements(), kernels::AddPositions{.x = call.inputs[X],
                                                                     .table = atPort(call.inputs, Weight),
                                                                     .y = call.output,
                                                                     .mask = maskOf(output, call),
                                                                     .samples = output.samples,
                                                                     .width = output.channels()});
    };
    const auto backward = [&](Call call) {
        passGradientOn(device, request, call);
        if (std::byte* ofTable = atPort(call.inputGradients, Weight))
            device.launch(request.inputs[Weight].elements(), kernels::PositionGradients{.dy = call.outputGradient,
                                                                                        .dTable = ofTable,
                                                                                        .mask = maskOf(output, call),
                                                                                        .samples = output.samples,
                                                                                        .width = output.channels()});
    };
    return {.needs = readsNothing, .forward = forward, .backward = backward};
}

Passes passesOf(const op::Softmax& softmax, Device& device, const KernelRequest& request)
{
    const Operand& output = request.output;
    const auto forward = [&](Call call) {
        device.launch(
            output.rows(),
            kernels::Softmax{.x = call.inputs[X], .y = call.output, .channels = output.channels(), .log = softmax.log});
    };
    const auto backward = [&](Call call) {
        device.launch(output.rows(), kernels::SoftmaxGradient{.y = call.output,
                                                              .dy = call.outputGradient,
                                                              .dx = call.inputGradients[X],
                                                              .channels = output.channels(),
                                                              .log = softmax.log});
    };
    return {.needs = {.backwardReadsInputs = false}, .forward = forward, .backward = backward};
}

} // namespace netloom::gpu::own
