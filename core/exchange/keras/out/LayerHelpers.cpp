#include "exchange/keras/out/HelperTexts.h"

#include <array>

namespace netloom::keras::out {
namespace {

constexpr auto helpers = std::to_array<std::string_view>({
    R"(def weight_penalty(l1, l2):
    return keras.regularizers.L1L2(l1, l2) if l1 or l2 else None
)",
    R"(class Scale(layers.Layer):
    """A learned factor and bias for each channel."""

    def __init__(self, use_bias=True, initializer="ones", l1=0.0, l2=0.0, **kwargs):
        super().__init__(**kwargs)
        self.use_bias, self.initializer, self.penalty = use_bias, initializer, weight_penalty(l1, l2)

    def build(self, input_shape):
        self.factor = self.add_weight(input_shape[-1:], self.initializer, regularizer=self.penalty, name="factor")
        self.bias = self.add_weight(input_shape[-1:], "zeros", name="bias") if self.use_bias else 0.0

    def call(self, x):
        return x * self.factor + self.bias

    def compute_output_shape(self, input_shape):
        return input_shape
)",
    R"(class GatherSteps(layers.Layer):
    """Picks the steps of each sample that its indices number."""

    def call(self, x, indices):
        return ops.take_along_axis(x, ops.expand_dims(indices, -1), axis=1)

    def compute_output_shape(self, x_shape, indices_shape):
        return (*indices_shape, x_shape[-1])
)",
    R"(class SignedLeakyReLU(layers.Layer):
    """Takes a slope below zero, which Keras's own layer refuses."""

    def __init__(self, slope, **kwargs):
        super().__init__(**kwargs)
        self.slope = slope

    def call(self, x):
        return ops.where(x > 0, x, x * self.slope)

    def compute_output_shape(self, input_shape):
        return input_shape
)",
    R"(class LocalResponseNormalization(layers.Layer):
    """Divides by (k + alpha * the mean square of `size` neighbouring channels) ** beta."""

    def __init__(self, size, alpha, beta, k, **kwargs):
        super().__init__(**kwargs)
        self.size, self.alpha, self.beta, self.k = size, alpha, beta, k

    def call(self, x):
        squares = ops.pad(x * x, [(0, 0)] * (len(x.shape) - 1) + [(self.size // 2, (self.size - 1) // 2)])
        mean = sum(squares[..., first : first + x.shape[-1]] for first in range(self.size)) / self.size
        return x / (self.k + self.alpha * mean) ** self.beta

    def compute_output_shape(self, input_shape):
        return input_shape
)",
    R"(class GroupedConvTranspose(layers.Layer):
    """A transposed convolution with groups, or with both strides and dilation."""

    def __init__(
        self, filters, kernel_size, strides, dilation_rate, groups=1, use_bias=True,
        initializer="glorot_uniform", l1=0.0, l2=0.0, **kwargs,
    ):
        super().__init__(**kwargs)
        self.filters, self.groups, self.use_bias = filters, groups, use_bias
        self.kernel_size, self.strides, self.dilation_rate = tuple(kernel_size), tuple(strides), tuple(dilation_rate)
        self.initializer, self.penalty = initializer, weight_penalty(l1, l2)

    def build(self, input_shape):
        shape = (*self.kernel_size, self.filters // self.groups, input_shape[-1])
        self.kernel = self.add_weight(shape, self.initializer, regularizer=self.penalty, name="kernel")
        self.bias = self.add_weight((self.filters,), "zeros", name="bias") if self.use_bias else 0.0

    def call(self, x):
        groups = zip(ops.split(x, self.groups, axis=-1), ops.split(self.kernel, self.groups, axis=-1))
        parts = [ops.conv_transpose(*group, self.strides, dilation_rate=self.dilation_rate) for group in groups]
        return ops.concatenate(parts, axis=-1) + self.bias

    def compute_output_shape(self, input_shape):
        axes = zip(input_shape[1:-1], self.kernel_size, self.strides, self.dilation_rate)
        sizes = [size and (size - 1) * stride + max(gap * (taps - 1) + 1, stride) for size, taps, stride, gap in axes]
        return (input_shape[0], *sizes, self.filters)
)",
    R"(class PaddedAveragePooling(layers.Layer):
    """Pads each spatial axis by a pair of `padding`. Only the `counted` part of that goes into the divisor."""

    def __init__(self, pool_size, strides, padding, counted=None, **kwargs):
        super().__init__(**kwargs)
        self.pool_size, self.strides, self.padding = tuple(pool_size), tuple(strides), padding
        self.counted = counted or [(0, 0)] * len(padding)

    def pooled(self, x, padding):
        return ops.average_pool(ops.pad(x, [(0, 0), *padding, (0, 0)]), self.pool_size, self.strides)

    def call(self, x):
        ones = ops.ones_like(ops.pad(x[:1, ..., :1], [(0, 0), *self.counted, (0, 0)]))
        rest = [(whole[0] - part[0], whole[1] - part[1]) for whole, part in zip(self.padding, self.counted)]
        return self.pooled(x, self.padding) / self.pooled(ones, rest)

    def compute_output_shape(self, input_shape):
        axes = zip(input_shape[1:-1], self.padding, self.pool_size, self.strides)
        sizes = [size and (size + sum(cells) - taps) // stride + 1 for size, cells, taps, stride in axes]
        return (input_shape[0], *sizes, input_shape[-1])
)",
    R"(class AdaptiveAveragePooling(layers.Layer):
    """Averages over equal shares, rounded outwards. `sizes` has an entry for each axis: None leaves it alone."""

    def __init__(self, sizes, **kwargs):
        super().__init__(**kwargs)
        self.sizes = sizes

    def call(self, x):
        for axis, count in enumerate(self.sizes, 1):
            if count:
                size = ops.shape(x)[axis]
                cells, shares = ops.arange(size)[:, None] * count, ops.arange(count) * size
                inside = ops.cast(ops.logical_and(cells + count > shares, cells < shares + size), x.dtype)
                x = ops.moveaxis(ops.matmul(ops.moveaxis(x, axis, -1), inside / ops.sum(inside, axis=0)), -1, axis)
        return x

    def compute_output_shape(self, input_shape):
        return (input_shape[0], *(count or size for count, size in zip(self.sizes, input_shape[1:])))
)",
    R"(class Upsample(layers.Layer):
    """Enlarges each axis by its factor. If `linear`, it interpolates between the centres of cells."""

    def __init__(self, factors, linear=False, **kwargs):
        super().__init__(**kwargs)
        self.factors, self.linear = factors, linear

    def interpolated(self, x, axis, factor):
        size = ops.shape(x)[axis]
        # Places are counted in halves of a new cell, so that they stay whole numbers.
        places = ops.maximum(2 * ops.arange(size * factor) + 1 - factor, 0)
        cells, share = places // (2 * factor), ops.cast(places % (2 * factor), x.dtype) / (2 * factor)
        left, right = ops.take(x, cells, axis=axis), ops.take(x, ops.minimum(cells + 1, size - 1), axis=axis)
        return left + (right - left) * ops.reshape(share, [-1] + [1] * (len(x.shape) - axis - 1))

    def call(self, x):
        for axis, factor in enumerate(self.factors, 1):
            if factor > 1:
                x = self.interpolated(x, axis, factor) if self.linear else ops.repeat(x, factor, axis=axis)
        return x

    def compute_output_shape(self, input_shape):
        return (input_shape[0], *(size and size * factor for size, factor in zip(input_shape[1:], self.factors)))
)",
    R"(def take_beyond_ends(x, places, axis, mode):
    """Places outside x are mirrored into it if `mode` is "reflect", and otherwise get its edge."""
    last = ops.shape(x)[axis] - 1
    inside = last - ops.abs(last - ops.abs(places)) if mode == "reflect" else ops.minimum(ops.maximum(places, 0), last)
    return ops.take(x, inside, axis=axis)
)",
    R"(class Pad(layers.Layer):
    """Pads each axis by a pair of `padding`. The modes are "zeros", "reflect", "edge" and "lowest"."""

    def __init__(self, padding, mode="zeros", **kwargs):
        super().__init__(**kwargs)
        self.padding, self.mode = padding, mode

    def call(self, x):
        if self.mode in ("zeros", "lowest"):
            return ops.pad(x, [(0, 0), *self.padding], constant_values=0 if self.mode == "zeros" else -math.inf)
        for axis, (before, after) in enumerate(self.padding, 1):
            if before or after:
                x = take_beyond_ends(x, ops.arange(ops.shape(x)[axis] + before + after) - before, axis, self.mode)
        return x

    def compute_output_shape(self, input_shape):
        return (input_shape[0], *(size and size + sum(cells) for size, cells in zip(input_shape[1:], self.padding)))
)",
    R"(class MatchLength(layers.Layer):
    """Pads or crops a sequence to the length of a second one: at both ends, unless `before` is given."""

    def __init__(self, before=None, mode="zeros", **kwargs):
        super().__init__(**kwargs)
        self.before, self.mode = before, mode

    def call(self, inputs):
        old, new = (ops.shape(x)[1] for x in inputs)
        centred = ops.maximum(new - old, 0) // 2 - ops.maximum(old - new, 0) // 2
        places = ops.arange(new) - (centred if self.before is None else self.before)
        x = take_beyond_ends(inputs[0], places, 1, self.mode)
        if self.mode == "zeros":
            return ops.where(ops.logical_and(places >= 0, places < old)[:, None], x, ops.zeros_like(x))
        return x

    def compute_output_shape(self, input_shape):
        return (input_shape[0][0], input_shape[1][1], input_shape[0][2])
)",
    R"(class Slice(layers.Layer):
    """Takes start:stop:step along one axis."""

    def __init__(self, axis, start=None, stop=None, step=None, **kwargs):
        super().__init__(**kwargs)
        self.axis, self.places = axis, slice(start, stop, step)

    def call(self, x):
        return x[(slice(None),) * self.axis + (self.places,)]

    def compute_output_shape(self, input_shape):
        size = input_shape[self.axis]
        return (*input_shape[: self.axis], size and len(range(size)[self.places]), *input_shape[self.axis + 1 :])
)",
    R"(class Tile(layers.Layer):
    """Lays `count` copies end to end along one axis."""

    def __init__(self, axis, count, **kwargs):
        super().__init__(**kwargs)
        self.axis, self.count = axis, count

    def call(self, x):
        return ops.tile(x, [self.count if axis == self.axis else 1 for axis in range(len(x.shape))])

    def compute_output_shape(self, input_shape):
        size = input_shape[self.axis]
        return (*input_shape[: self.axis], size and size * self.count, *input_shape[self.axis + 1 :])
)",
    R"(class ChannelShuffle(layers.Layer):
    """Interleaves groups of channels."""

    def __init__(self, groups, **kwargs):
        super().__init__(**kwargs)
        self.groups = groups

    def call(self, x):
        return ops.take(x, np.arange(x.shape[-1]).reshape(self.groups, -1).T.flatten(), axis=-1)

    def compute_output_shape(self, input_shape):
        return input_shape
)",
    R"(class BroadcastConcatenate(layers.Layer):
    """Joins along `axis`, and repeats other axes of size 1 to fit."""

    def __init__(self, axis, **kwargs):
        super().__init__(**kwargs)
        self.axis = axis

    def call(self, inputs):
        zeros = sum(ops.zeros_like(ops.take(x, [0], axis=self.axis)) for x in inputs)
        return ops.concatenate([x + zeros for x in inputs], axis=self.axis)

    def compute_output_shape(self, input_shape):
        axes = enumerate(zip(*input_shape))
        return tuple(None if None in sizes else sum(sizes) if axis == self.axis else max(sizes) for axis, sizes in axes)
)",
    R"(class SinusoidalPositions(layers.Layer):
    """Adds sin(t / 10000 ** (2i / channels)) to channel 2i, and the cosine to the next."""

    def call(self, x):
        channels = np.arange(x.shape[-1])
        rates = ops.convert_to_tensor(10000.0 ** ((channels % 2 - channels) / len(channels)), "float32")
        angles = ops.cast(ops.arange(ops.shape(x)[1]), "float32")[:, None] * rates
        return x + ops.cast(ops.where(channels % 2 == 0, ops.sin(angles), ops.cos(angles)), x.dtype)

    def compute_output_shape(self, input_shape):
        return input_shape
)",
    R"(class LearnedPositions(layers.Layer):
    """Adds a learned row to each of up to `length` steps."""

    def __init__(self, length, initializer="random_normal", l1=0.0, l2=0.0, **kwargs):
        super().__init__(**kwargs)
        self.length, self.initializer, self.penalty = length, initializer, weight_penalty(l1, l2)

    def build(self, input_shape):
        shape = (self.length, input_shape[-1])
        self.rows = self.add_weight(shape, self.initializer, regularizer=self.penalty, name="rows")

    def call(self, x):
        return x + self.rows[: ops.shape(x)[1]]

    def compute_output_shape(self, input_shape):
        return input_shape
)",
    R"(class TransformerEncoder(layers.Layer):
    """Self-attention and a feed-forward network, each with a shortcut and a norm."""

    def __init__(
        self, heads, feedforward, dropout=0.1, activation="relu", slope=0.01, norm_first=False, causal=False,
        epsilon=1e-5, initializer="glorot_uniform", l1=0.0, l2=0.0, **kwargs,
    ):
        super().__init__(**kwargs)
        self.heads, self.feedforward, self.rate, self.epsilon = heads, feedforward, dropout, epsilon
        self.activation, self.slope, self.norm_first, self.causal = activation, slope, norm_first, causal
        self.initializer, self.penalty = initializer, weight_penalty(l1, l2)

    def build(self, input_shape):
        width = input_shape[-1]
        kernels = {"kernel_initializer": self.initializer, "kernel_regularizer": self.penalty}
        self.attention = layers.MultiHeadAttention(self.heads, width // self.heads, dropout=self.rate, **kernels)
        self.widen = layers.Dense(self.feedforward, **kernels)
        self.narrow = layers.Dense(width, **kernels)
        self.norm1 = layers.LayerNormalization(epsilon=self.epsilon, gamma_regularizer=self.penalty)
        self.norm2 = layers.LayerNormalization(epsilon=self.epsilon, gamma_regularizer=self.penalty)
        self.dropout = layers.Dropout(self.rate)
        self.attention.build(input_shape, input_shape)
        self.narrow.build((*input_shape[:-1], self.feedforward))
        for layer in (self.widen, self.norm1, self.norm2):
            layer.build(input_shape)

    def attend(self, x, training):
        return self.dropout(self.attention(x, x, use_causal_mask=self.causal, training=training), training=training)

    def feed_forward(self, x, training):
        options = {"negative_slope": self.slope} if self.activation == "leaky_relu" else {}
        x = keras.activations.get(self.activation)(self.widen(x), **options)
        return self.dropout(self.narrow(self.dropout(x, training=training)), training=training)

    def call(self, x, training=None):
        for part, norm in ((self.attend, self.norm1), (self.feed_forward, self.norm2)):
            x = x + part(norm(x), training) if self.norm_first else norm(x + part(x, training))
        return x

    def compute_output_shape(self, input_shape):
        return input_shape
)",
});

} // namespace

std::span<const std::string_view> layerHelpers()
{
    return helpers;
}

} // namespace netloom::keras::out
