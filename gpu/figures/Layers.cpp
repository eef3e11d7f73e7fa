#include "gpu/figures/Trial.h"

namespace netloom::gpu::figures {
namespace {

/// A layer with no parameters.
struct Layer {
    Layer(Trial& trial, const Axes& outputs)
        : x(trial.tensor("x", trial.axes("x"))), y(trial.tensor("y", outputs)), dx(trial.tensor("dx", x.sizes)),
          dy(trial.tensor("dy", outputs)), forward(trial.blend("y")), backward(trial.blend("dx"))
    {
    }

    Results results(Trial& trial) const { return {{"y", trial.download(y)}, {"dx", trial.download(dx)}}; }

    Operand x;
    Operand y;
    Operand dx;
    Operand dy;
    Blend forward;
    Blend backward;
};

} // namespace

Results activate(Trial& trial)
{
    const Layer layer(trial, trial.axes("x"));
    const auto& [x, y, dx, dy, forward, backward] = layer;
    cudnnActivationDescriptor_t activation = trial.activation("mode");
    NL_CUDNN(trial, cudnnActivationForward, activation, &forward.alpha, x.descriptor, x.data, &forward.beta,
             y.descriptor, y.data);
    NL_CUDNN(trial, cudnnActivationBackward, activation, &backward.alpha, y.descriptor, y.data, dy.descriptor, dy.data,
             x.descriptor, x.data, &backward.beta, dx.descriptor, dx.data);
    return layer.results(trial);
}

Results pool(Trial& trial)
{
    const Axes window = trial.axes("window");
    const Layer layer(trial, trial.outputSizes(trial.axes("x")[1], window));
    const auto& [x, y, dx, dy, forward, backward] = layer;
    const auto mode = trial.choice<cudnnPoolingMode_t>(
        "mode", {{"MAX", CUDNN_POOLING_MAX},
                 {"MAX_DETERMINISTIC", CUDNN_POOLING_MAX_DETERMINISTIC},
                 {"AVERAGE_COUNT_INCLUDE_PADDING", CUDNN_POOLING_AVERAGE_COUNT_INCLUDE_PADDING},
                 {"AVERAGE_COUNT_EXCLUDE_PADDING", CUDNN_POOLING_AVERAGE_COUNT_EXCLUDE_PADDING}});
    cudnnPoolingDescriptor_t pooling = NL_DESCRIPTOR(trial, Pooling);
    NL_CALL(trial, cudnnSetPoolingNdDescriptor, pooling, mode, CUDNN_NOT_PROPAGATE_NAN, int(window.size()),
            window.data(), trial.axes("pad").data(), trial.axes("stride").data());
    NL_CUDNN(trial, cudnnPoolingForward, pooling, &forward.alpha, x.descriptor, x.data, &forward.beta, y.descriptor,
             y.data);
    NL_CUDNN(trial, cudnnPoolingBackward, pooling, &backward.alpha, y.descriptor, y.data, dy.descriptor, dy.data,
             x.descriptor, x.data, &backward.beta, dx.descriptor, dx.data);
    return layer.results(trial);
}

Results softmax(Trial& trial)
{
    const Layer layer(trial, trial.axes("x"));
    const auto& [x, y, dx, dy, forward, backward] = layer;
    const auto algorithm = trial.choice<cudnnSoftmaxAlgorithm_t>(
        "algorithm", {{"ACCURATE", CUDNN_SOFTMAX_ACCURATE}, {"LOG", CUDNN_SOFTMAX_LOG}});
    const auto mode = trial.choice<cudnnSoftmaxMode_t>(
        "mode", {{"CHANNEL", CUDNN_SOFTMAX_MODE_CHANNEL}, {"INSTANCE", CUDNN_SOFTMAX_MODE_INSTANCE}});
    NL_CUDNN(trial, cudnnSoftmaxForward, algorithm, mode, &forward.alpha, x.descriptor, x.data, &forward.beta,
             y.descriptor, y.data);
    NL_CUDNN(trial, cudnnSoftmaxBackward, algorithm, mode, &backward.alpha, y.descriptor, y.data, dy.descriptor,
             dy.data, &backward.beta, dx.descriptor, dx.data);
    return layer.results(trial);
}

Results normaliseResponses(Trial& trial)
{
    constexpr auto mode = CUDNN_LRN_CROSS_CHANNEL_DIM1;
    const Layer layer(trial, trial.axes("x"));
    const auto& [x, y, dx, dy, forward, backward] = layer;
    cudnnLRNDescriptor_t norm = NL_DESCRIPTOR(trial, LRN);
    NL_CALL(trial, cudnnSetLRNDescriptor, norm, unsigned(trial.whole("n")), trial.number("lrnAlpha"),
            trial.number("lrnBeta"), trial.number("lrnK"));
    NL_CUDNN(trial, cudnnLRNCrossChannelForward, norm, mode, &forward.alpha, x.descriptor, x.data, &forward.beta,
             y.descriptor, y.data);
    NL_CUDNN(trial, cudnnLRNCrossChannelBackward, norm, mode, &backward.alpha, y.descriptor, y.data, dy.descriptor,
             dy.data, x.descriptor, x.data, &backward.beta, dx.descriptor, dx.data);
    return layer.results(trial);
}

} // namespace netloom::gpu::figures
