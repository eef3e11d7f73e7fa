#include "gpu/kernels/Pooling.h"
#include "backend/Geometry.h"
#include "gpu/own/Passes.h"

namespace netloom::gpu::own {
namespace {

Passes pooling(const op::Pool& pool, const Shape& input, Device& device, const KernelRequest& request)
{
    kernels::PoolShape fixed{.channels = request.output.channels(), .countPadding = pool.countPadding};
    for (std::size_t axis = fixed.axes.size() - pool.window.size(); const WindowAxis& window : pool.window)
        fixed.axes[axis++] = {.inputSize = input.size(window.role),
                              .outputSize = request.output.shape.size(window.role),
                              .window = window};
    const auto shapeIn = [fixed, &request](Call call) {
        kernels::PoolShape shape = fixed;
        shape.inputMask = maskOf(request.inputs[0], call);
        shape.outputMask = maskOf(request.output, call);
        return shape;
    };
    const bool isMax = pool.reduction == op::Reduction::Max;
    const auto forward = [=, &device, &request](Call call) {
        device.launch(request.output.elements(), kernels::Pool{.shape = shapeIn(call),
                                                               .x = call.inputs[0],
                                                               .y = call.output,
                                                               .winners = isMax ? call.saved : nullptr});
    };
    const auto backward = [=, &device, &request](Call call) {
        device.launch(request.inputs[0].elements(), kernels::PoolGradient{.shape = shapeIn(call),
                                                                          .dy = call.outputGradient,
                                                                          .dx = call.inputGradients[0],
                                                                          .winners = isMax ? call.saved : nullptr});
    };
    Kernel::Needs needs = readsNothing;
    needs.savedBytes = isMax ? request.output.elements() * sizeof(Index) : 0;
    return {.needs = needs, .forward = forward, .backward = backward};
}

} // namespace

Passes passesOf(const op::Pool& pool, Device& device, const KernelRequest& request)
{
    return pooling(pool, request.inputs[0].shape, device, request);
}

Passes passesOf(const op::GlobalPool& pool, Device& device, const KernelRequest& request)
{
    const auto [whole, line] = asOneWindow(pool, request.inputs[0]);
    return pooling(whole, line, device, request);
}

} // namespace netloom::gpu::own
