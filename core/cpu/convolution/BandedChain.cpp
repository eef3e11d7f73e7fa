#include "cpu/convolution/BandedChain.h"

#include "cpu/convolution/Winograd.h"

namespace netloom::cpu {
namespace banded {
namespace {

Extent extentOf(const Operand& operand, const Window& window)
{
    return {.height = window.size() > 1 ? operand.shape.size(window.front().role) : 1,
            .width = operand.shape.size(window.back().role),
            .channels = operand.channels()};
}

bool tilesItsInput(const op::Pool& pool, const Window& window)
{
    const auto tiles = [](const WindowAxis& axis, const WindowAxis& convolved) {
        return axis.role == convolved.role && axis.kernel == axis.stride && axis.dilation == 1 && axis.before == 0 &&
               axis.after == 0 && !axis.roundUp;
    };
    return pool.reduction == op::Reduction::Max && std::ranges::equal(pool.window, window, tiles);
}

/// Not with very long rows, or a wide dilation.
bool bandFitsCache(const ConvolutionShape& shape, const Method& method)
{
    constexpr double mostFloats = 1 << 20;
    const auto reach = [](const WindowAxis& axis, Index places) {
        return double(places * axis.stride + axis.reach() - 1);
    };
    const Index rows = std::min(shape.narrow.height, bandPositions / shape.narrow.width + 1);
    const Index channels = std::max(method.pitchOf(shape.wide.channels), shape.narrow.channels);
    return reach(shape.down, rows) * reach(shape.across, shape.narrow.width) * double(channels) <= mostFloats;
}

/// Each band reads all the weights, so they must stay in the cache, or it must have much to do with them.
bool bandPaysForWeights(const ConvolutionShape& shape, const Method& method, Index weights)
{
    constexpr Index cachedWeights = 160'000;
    // Each thread has sums of its own.
    constexpr Index mostSums = 1 << 26;
    const Index leastPositions = rounds(*method.kernels) ? 36 : method.winograd ? 144 : bandPositions;
    return weights <= cachedWeights ||
           (shape.narrow.height * shape.narrow.width >= leastPositions && weights * omp_get_max_threads() <= mostSums);
}

} // namespace

std::optional<Chain> chainOf(const KernelRequest& request)
{
    auto next = request.ops.begin();
    const auto take = [&]<class Op>(const Op&) {
        const Op* found = next == request.ops.end() ? nullptr : std::get_if<Op>(&*next);
        next += found ? 1 : 0;
        return found;
    };
    Chain chain{.planar = take(op::Reorder()) != nullptr};
    const op::Conv* conv = take(op::Conv());
    const op::ConvTranspose* mirrored = conv ? nullptr : take(op::ConvTranspose());
    if ((!conv && !mirrored) || (conv ? conv->groups : mirrored->groups) != 1)
        return std::nullopt;
    const Window& window = conv ? conv->window : mirrored->window;
    const op::Activation* activation = take(op::Activation());
    const op::Pool* pool = take(op::Pool());
    std::string planarAxes = "C";
    for (const WindowAxis& axis : window)
        planarAxes += axis.role;
    const Operand& input = request.inputs[X];
    if (next != request.ops.end() || window.size() > 2 || (activation && activation->function != op::Function::Relu) ||
        (pool && (mirrored || input.varies() || !tilesItsInput(*pool, window))) ||
        (chain.planar && (!input.declaredOrder || input.shape.axes != planarAxes || request.wantsGradient[X])))
        return std::nullopt;

    chain.transposed = mirrored != nullptr;
    chain.relu = activation != nullptr;
    ConvolutionShape& shape = chain.shape;
    shape = {.wide = extentOf(mirrored ? request.output : input, window),
             .narrow = extentOf(mirrored ? input : request.output, window),
             .down = window.size() > 1 ? window.front() : WindowAxis(),
             .across = window.back()};
    if (pool) {
        chain.pooling = {.down = window.size() > 1 ? pool->window.front().kernel : 1,
                         .across = pool->window.back().kernel};
        shape.narrow.height = shape.down.outputSize(shape.wide.height);
        shape.narrow.width = shape.across.outputSize(shape.wide.width);
    }
    return chain;
}

Method methodFor(const Chain& chain, bool bf16)
{
    constexpr Index slice = 64;
    const ConvolutionShape& shape = chain.shape;
    const Index fewest = std::min(shape.wide.channels, shape.narrow.channels);
    const ProductKernels& kernels = kernelsFor(bf16 && fewest >= stripWidth / 2);
    if (chain.planar && !chain.transposed && shape.wide.channels > 3 * slice)
        return {.kernels = &kernels, .slice = slice};
    return {.kernels = &kernels,
            .winograd = !rounds(kernels) && fewest >= stripWidth && shape.down.kernel == winograd::taps &&
                        shape.down.stride == 1 && shape.down.dilation == 1 && shape.across.stride == 1 &&
                        shape.narrow.height >= winograd::taps};
}

} // namespace banded

bool suitsBandedConvolution(const KernelRequest& request)
{
    using namespace banded;
    const std::optional<Chain> chain = chainOf(request);
    if (!chain || &floatKernels() == &portableKernels)
        return false;
    const Method method = methodFor(*chain, request.tuning.bf16);
    const ConvolutionShape& shape = chain->shape;
    return bandFitsCache(shape, method) && bandPaysForWeights(shape, method, request.inputs[Weight].elements());
}

} // namespace netloom::cpu
