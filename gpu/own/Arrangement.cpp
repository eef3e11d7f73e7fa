#include "gpu/kernels/Arrangement.h"
#include "gpu/kernels/Resample.h"
#include "gpu/own/Passes.h"

namespace netloom::gpu::own {
namespace {

using kernels::Walk;

/// Adds an axis outside the others. One that only carries the last one on is joined with it, which saves a division.
void extend(Walk& walk, Index size, Index stride)
{
    if (size == 1)
        return;
    if (walk.rank > 0 && stride == walk.sizes[walk.rank - 1] * walk.strides[walk.rank - 1]) {
        walk.sizes[walk.rank - 1] *= size;
        return;
    }
    walk.sizes[walk.rank] = size;
    walk.strides[walk.rank++] = stride;
}

Walk inAxisOrder(const Operand& operand)
{
    Walk walk;
    for (std::size_t axis = operand.shape.rank(); axis-- > 0;)
        extend(walk, operand.shape.sizes[axis], operand.stride(operand.shape.axes[axis]));
    extend(walk, operand.samples, operand.shape.elements());
    return walk;
}

/// How an input of a merge covers its region of the output.
struct Cover {
    Index elements = 0;
    /// From the region's elements to the input's, and to the output's.
    Walk source;
    Walk target;
    kernels::MergeGradient gradient;

    /// Along `joined`, if that is a role, the region is as long as the input.
    Cover(const Operand& input, const Operand& output, char joined = 0)
    {
        const auto add = [&](Index own, Index size, Index ownStride, Index stride) {
            extend(source, size, own == size ? ownStride : 0);
            extend(target, size, stride);
            extend(own == size ? gradient.first : gradient.copies, size, stride);
            gradient.copyCount *= size / own;
        };
        for (std::size_t axis = allRoles.size(); axis-- > 0;) {
            const char role = allRoles[axis];
            add(input.shape.size(role), (role == joined ? input : output).shape.size(role), input.stride(role),
                output.stride(role));
        }
        add(input.samples, output.samples, input.shape.elements(), output.shape.elements());
        elements = input.elements() * gradient.copyCount;
    }

    /// `merge` is `gradient`, filled in.
    void launch(Device& device, const kernels::MergeGradient& merge) const
    {
        if (!merge.dx)
            return;
        if (merge.copyCount == 1)
            device.launch(elements, kernels::PassGradient{merge});
        else
            device.launch(elements / merge.copyCount, kernels::CollectGradient{merge});
    }

    kernels::MergeGradient gradientFor(std::size_t port, Call call, Index start = 0) const
    {
        kernels::MergeGradient merge = gradient;
        merge.dy = kernels::In(call.outputGradient) + start;
        merge.dx = call.inputGradients[port];
        return merge;
    }
};

std::vector<Cover> coversOf(const KernelRequest& request, char joined = 0)
{
    std::vector<Cover> covers;
    covers.reserve(request.inputs.size());
    for (const Operand& input : request.inputs)
        covers.emplace_back(input, request.output, joined);
    return covers;
}

Walk straight(Index elements)
{
    Walk walk;
    extend(walk, elements, 1);
    return walk;
}

} // namespace

Passes passesOf(const op::Reorder&, Device& device, const KernelRequest& request)
{
    const Index elements = request.output.elements();
    const Walk input = inAxisOrder(request.inputs[0]);
    const Walk output = inAxisOrder(request.output);
    const auto forward = [=, &device](Call call) {
        device.launch(elements,
                      kernels::Rearrange{.from = call.inputs[0], .to = call.output, .source = input, .target = output});
    };
    const auto backward = [=, &device](Call call) {
        device.launch(elements, kernels::Rearrange{.from = call.outputGradient,
                                                   .to = call.inputGradients[0],
                                                   .source = output,
                                                   .target = input});
    };
    return {.needs = readsNothing, .forward = forward, .backward = backward};
}

Passes passesOf(const op::Resample& resample, Device& device, const KernelRequest& request)
{
    const Operand& input = request.inputs[0];
    const Operand& output = request.output;
    const auto linesIn = [&](Call call) {
        return kernels::Lines{.resample = resample,
                              .inputSize = input.shape.size(resample.role),
                              .outputSize = output.shape.size(resample.role),
                              .inner = output.stride(resample.role),
                              .inputMask = maskOf(input, call),
                              .outputMask = maskOf(output, call)};
    };
    const auto forward = [&, linesIn](Call call) {
        if (input.type == DataType::Int32)
            device.launch(output.elements(),
                          kernels::ResampleIndices{.lines = linesIn(call), .x = call.inputs[0], .y = call.output});
        else
            device.launch(output.elements(),
                          kernels::ResampleValues{.lines = linesIn(call), .x = call.inputs[0], .y = call.output});
    };
    const auto backward = [&, linesIn](Call call) {
        device.launch(
            input.elements(),
            kernels::ResampleGradient{.lines = linesIn(call), .dy = call.outputGradient, .dx = call.inputGradients[0]});
    };
    return {.needs = readsNothing, .forward = forward, .backward = backward};
}

Passes passesOf(const op::Gather&, Device& device, const KernelRequest& request)
{
    const auto picksIn = [&](Call call) {
        return kernels::Picks{.indices = call.inputs[1],
                              .given = maskOf(request.inputs[0], call),
                              .picked = maskOf(request.output, call),
                              .width = request.output.channels()};
    };
    const auto forward = [&, picksIn](Call call) {
        device.launch(request.output.elements(),
                      kernels::PickSteps{.picks = picksIn(call), .x = call.inputs[0], .y = call.output});
    };
    const auto backward = [&, picksIn](Call call) {
        device.launch(
            request.inputs[0].elements(),
            kernels::PickGradient{.picks = picksIn(call), .dy = call.outputGradient, .dx = call.inputGradients[0]});
    };
    return {.needs = readsInputs, .forward = forward, .backward = backward};
}

Passes passesOf(const op::Add& add, Device& device, const KernelRequest& request)
{
    const Index elements = request.output.elements();
    const std::vector<Cover> covers = coversOf(request);
    const auto factorOf = [&](std::size_t port) { return add.factors.empty() ? 1 : float(add.factors[port]); };
    const auto forward = [=, &device](Call call) {
        const auto merged = [&](std::size_t port) {
            return port < covers.size() ? kernels::Merged{.values = call.inputs[port],
                                                          .walk = covers[port].source,
                                                          .factor = factorOf(port)}
                                        : kernels::Merged();
        };
        device.launch(elements, kernels::AddPair{.first = merged(0), .second = merged(1), .y = call.output});
        for (std::size_t port = 2; port < covers.size(); ++port)
            device.launch(elements, kernels::AddPair{.first = {.values = call.output, .walk = straight(elements)},
                                                     .second = merged(port),
                                                     .y = call.output});
    };
    const auto backward = [=, &device](Call call) {
        for (std::size_t port = 0; port < covers.size(); ++port) {
            kernels::MergeGradient merge = covers[port].gradientFor(port, call);
            merge.factor = factorOf(port);
            covers[port].launch(device, merge);
        }
    };
    return {.needs = readsNothing, .forward = forward, .backward = backward};
}

Passes passesOf(const op::Combine& combine, Device& device, const KernelRequest& request)
{
    const std::vector<Cover> covers = coversOf(request);
    const auto forward = [&, covers](Call call) {
        device.launch(request.output.elements(),
                      kernels::CombinePair{.first = {.values = call.inputs[0], .walk = covers[0].source},
                                           .second = {.values = call.inputs[1], .walk = covers[1].source},
                                           .y = call.output,
                                           .kind = combine.kind,
                                           .mask = maskOf(request.output, call),
                                           .channels = request.output.channels()});
    };
    const auto backward = [&, covers](Call call) {
        for (const std::size_t port : {0, 1}) {
            kernels::MergeGradient merge = covers[port].gradientFor(port, call);
            merge.other = {.values = call.inputs[1 - port], .walk = covers[1 - port].source};
            merge.x = call.inputs[port];
            merge.kind = combine.kind;
            merge.isLeft = port == 0;
            merge.mask = maskOf(request.output, call);
            merge.channels = request.output.channels();
            covers[port].launch(device, merge);
        }
    };
    return {.needs = readsInputs, .forward = forward, .backward = backward};
}

Passes passesOf(const op::Concat& concat, Device& device, const KernelRequest& request)
{
    const std::vector<Cover> covers = coversOf(request, concat.role);
    std::vector<Index> starts{0};
    for (const Operand& input : request.inputs)
        starts.push_back(starts.back() + input.shape.size(concat.role) * request.output.stride(concat.role));
    const auto forward = [=, &device](Call call) {
        for (std::size_t port = 0; port < covers.size(); ++port)
            device.launch(covers[port].elements, kernels::Rearrange{.from = call.inputs[port],
                                                                    .to = call.output + starts[port] * sizeof(float),
                                                                    .source = covers[port].source,
                                                                    .target = covers[port].target});
    };
    const auto backward = [=, &device](Call call) {
        for (std::size_t port = 0; port < covers.size(); ++port)
            covers[port].launch(device, covers[port].gradientFor(port, call, starts[port]));
    };
    return {.needs = readsNothing, .forward = forward, .backward = backward};
}

Passes passesOf(const op::Accumulate&, Device& device, const KernelRequest& request)
{
    const Index elements = request.inputs[0].elements();
    return {.forward = [=, &device](Call call) {
        device.launch(elements, kernels::AddPair{.first = {.values = call.inputs[0], .walk = straight(elements)},
                                                 .second = {.values = call.inputs[1], .walk = straight(elements)},
                                                 .y = call.inputs[0]});
    }};
}

} // namespace netloom::gpu::own
