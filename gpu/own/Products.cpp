#include "gpu/kernels/Elements.h"
#include "gpu/kernels/Lookup.h"
#include "gpu/own/Passes.h"

namespace netloom::gpu::own {
namespace {

enum Port { X, Weight, Bias };

} // namespace

Passes passesOf(const op::Linear&, Device& device, const KernelRequest& request)
{
    const Index rows = request.output.rows();
    const Index units = request.output.channels();
    const Index channels = request.inputs[X].channels();
    const Rounding rounding = roundingOf(request.tuning);
    const Summer summer = Summer::ofColumns(rows * units, units);
    const auto forward = [=, &device](Call call) {
        device.multiply({.left = {.values = call.inputs[X]},
                         .right = {.values = call.inputs[Weight], .transposed = true},
                         .result = call.output,
                         .rows = rows,
                         .columns = units,
                         .depth = channels,
                         .rounding = rounding});
        if (const std::byte* bias = atPort(call.inputs, Bias))
            device.launch(rows * units,
                          kernels::Affine{.from = call.output, .to = call.output, .biases = bias, .channels = units});
    };
    const auto backward = [=, &device](Call call) {
        if (call.inputGradients[X])
            device.multiply({.left = {.values = call.outputGradient},
                             .right = {.values = call.inputs[Weight]},
                             .result = call.inputGradients[X],
                             .rows = rows,
                             .columns = channels,
                             .depth = units,
                             .rounding = rounding});
        if (call.inputGradients[Weight])
            device.multiply({.left = {.values = call.outputGradient, .transposed = true},
                             .right = {.values = call.inputs[X]},
                             .result = call.inputGradients[Weight],
                             .rows = units,
                             .columns = channels,
                             .depth = rows,
                             .rounding = rounding});
        summer.giveColumns(device, kernels::FactorTerm{.dy = call.outputGradient}, {},
                           atPort(call.inputGradients, Bias), call);
    };
    return {.needs = {.backwardScratchBytes = summer.scratchBytes(), .backwardReadsOutput = false},
            .forward = forward,
            .backward = backward,
            .label = "cuBLAS"};
}

Passes passesOf(const op::Lookup&, Device& device, const KernelRequest& request)
{
    const Operand& output = request.output;
    const auto forward = [&](Call call) {
        device.launch(output.elements(), kernels::LookUp{.indices = call.inputs[X],
                                                         .table = call.inputs[Weight],
                                                         .y = call.output,
                                                         .width = output.channels()});
    };
    const auto backward = [&](Call call) {
        device.clear(call.inputGradients[Weight], request.inputs[Weight].bytes());
        if (request.tuning.deterministic)
            device.launch(output.rows(), kernels::GatherRows{.indices = call.inputs[X],
                                                             .dy = call.outputGradient,
                                                             .dTable = call.inputGradients[Weight],
                                                             .width = output.channels(),
                                                             .rows = output.rows()});
        else
            device.launch(output.elements(), kernels::ScatterRows{.indices = call.inputs[X],
                                                                  .dy = call.outputGradient,
                                                                  .dTable = call.inputGradients[Weight],
                                                                  .width = output.channels()});
    };
    return {.needs = readsInputs, .forward = forward, .backward = backward};
}

} // namespace netloom::gpu::own
