"""Small random Keras models, over the layers that the importer can express exactly."""

import os
import random

os.environ["KERAS_BACKEND"] = "torch"

import keras
import numpy as np
from keras import layers, ops

ACTIVATIONS = "linear relu relu6 leaky_relu elu selu gelu silu mish hard_silu hard_sigmoid softplus sigmoid tanh softmax".split()


def randomise(model, seed=0):
    """Biases, factors and statistics start where they do nothing, which would hide a mix-up."""
    draw = np.random.default_rng(seed)
    for weight in model.weights:
        if weight.name in ("gamma", "scale", "moving_variance", "variance"):
            weight.assign(draw.uniform(0.5, 1.5, weight.shape))
        elif weight.name in ("bias", "beta", "alpha", "moving_mean", "mean"):
            weight.assign(draw.normal(0, 0.2, weight.shape))
    for layer in model._flatten_layers():
        if isinstance(layer, layers.Normalization):
            layer.finalize_state()
    return model


class Maker:
    """Each method takes a tensor and gives another. `first` says that the channels come first."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.first = self.chance(0.25)
        self.format = {"data_format": "channels_first" if self.first else "channels_last"}
        self.channel_axis = 1 if self.first else -1

    def chance(self, share=0.5):
        return self.random.random() < share

    def pick(self, *choices):
        return self.random.choice(choices)

    def space(self, x):
        return x.shape[2:] if self.first else x.shape[1:-1]

    def typed(self, pattern, x):
        return getattr(layers, pattern.format(len(self.space(x))))

    def finish(self):
        return {"activation": self.pick(*ACTIVATIONS), "use_bias": self.chance(0.8)}

    def window(self, x):
        """Keras refuses a stride together with a dilation."""
        step = self.pick(1, 2) if min(self.space(x)) >= 5 else 1
        kernel = [self.random.randint(1, min(3, size)) for size in self.space(x)]
        return {"kernel_size": kernel, self.pick("strides", "dilation_rate"): step, "padding": self.pick("same", "valid")} | self.format

    def convolution(self, x):
        settings = self.window(x) | self.finish()
        if len(self.space(x)) == 1 and not self.first and self.chance(0.3):
            settings["padding"] = "causal"
        groups = self.pick(1, 2) if x.shape[self.channel_axis] % 2 == 0 else 1
        return self.typed("Conv{}D", x)(self.pick(2, 4), groups=groups, **settings)(x)

    def transposed(self, x):
        stride = self.pick(1, 2, 3) if np.prod(self.space(x)) < 60 else 1
        extra = self.random.randrange(stride) if stride > 1 and self.chance(0.4) else None
        settings = {"padding": self.pick("same", "valid"), "output_padding": extra} | self.format | self.finish()
        return self.typed("Conv{}DTranspose", x)(3, self.pick(2, 3, 4) if min(self.space(x)) > 1 else 3, stride, **settings)(x)

    def depthwise(self, x):
        if len(self.space(x)) == 3:
            return self.convolution(x)
        settings = self.window(x) | self.finish() | {"depth_multiplier": self.pick(1, 2)}
        return (self.typed("DepthwiseConv{}D", x)(**settings) if self.chance() else self.typed("SeparableConv{}D", x)(3, **settings))(x)

    def pooling(self, x):
        size = min(self.pick(2, 3), *self.space(x))
        kind = self.typed(self.pick("MaxPooling{}D", "AveragePooling{}D"), x)
        return kind(size, self.pick(None, 1, 2), self.pick("same", "valid"), **self.format)(x)

    def border(self, x):
        pads = min(self.space(x)) < 4 or self.chance()
        pairs = tuple((self.pick(0, 1), self.pick(0, 1, 2)) for _ in self.space(x))
        if len(pairs) == 1:
            return x if self.first else (layers.ZeroPadding1D if pads else layers.Cropping1D)(pairs[0])(x)
        return self.typed("ZeroPadding{}D" if pads else "Cropping{}D", x)(pairs, **self.format)(x)

    def upsampling(self, x):
        if len(self.space(x)) != 2 or np.prod(self.space(x)) > 60:
            return layers.UpSampling1D(2)(x) if len(x.shape) == 3 else x
        return layers.UpSampling2D((2, self.pick(1, 3)), interpolation=self.pick("nearest", "bilinear"), **self.format)(x)

    def gate(self, x):
        kind = self.typed(self.pick("GlobalAveragePooling{}D", "GlobalMaxPooling{}D"), x)
        return layers.Multiply()([x, kind(keepdims=True, **self.format)(x)])

    def recurrent(self, x, sequences=True):
        settings = {"use_bias": self.chance(0.8), "dropout": self.pick(0, 0.2)}
        kind = self.pick("SimpleRNN", "LSTM", "GRU")
        if self.chance(0.2):
            return layers.RNN(getattr(layers, kind + "Cell")(3, **settings), return_sequences=sequences)(x)
        layer = getattr(layers, kind)(3, return_sequences=sequences, **settings)
        return (layers.Bidirectional(layer, self.pick("concat", "sum", "ave", "mul")) if self.chance() else layer)(x)

    def attention(self, x):
        if self.chance(0.2):
            return layers.Attention()([x, layers.Activation("tanh")(x)])
        heads, width = self.pick((1, x.shape[-1]), (2, 2), (2, 3))
        layer = layers.MultiHeadAttention(heads, width, use_bias=self.chance(0.8), output_shape=self.pick(None, None, 4))
        return layer(x, x, use_causal_mask=self.chance()) if self.chance() else layer(query=x, value=layers.Dense(5)(x))

    def dense(self, x):
        layer = layers.Dense(self.pick(3, 4), **self.finish())
        return (layers.TimeDistributed(layer) if len(x.shape) > 2 and self.chance(0.3) else layer)(x)

    def norm(self, x):
        affine = {"center": self.chance(0.7), "scale": self.chance(0.7)}
        kinds = [
            lambda: layers.BatchNormalization(self.channel_axis, trainable=self.chance(), **affine),
            lambda: layers.LayerNormalization(self.pick(-1, 1, list(range(1, len(x.shape)))), epsilon=0.1, **affine),
            lambda: layers.GroupNormalization(self.pick(1, -1) if len(x.shape) > 2 else 1, self.channel_axis, 0.1, **affine),
            lambda: layers.RMSNormalization(epsilon=0.1),
            lambda: layers.Normalization(self.pick(-1, 1, None)),
            lambda: layers.Rescaling(0.7, self.pick(0, -0.3)),
        ]
        return self.pick(*kinds)()(x)

    def activation(self, x):
        kinds = [
            lambda: layers.Activation(self.pick(*ACTIVATIONS, "log_softmax")),
            lambda: layers.ReLU(**self.pick({}, {"max_value": 6}, {"max_value": 0.4}, {"negative_slope": 0.1})),
            lambda: layers.LeakyReLU(),
            lambda: layers.ELU(),
            lambda: layers.PReLU(shared_axes=self.pick(None, list(range(1, len(x.shape) - 1)), list(range(1, len(x.shape))))),
            lambda: layers.Softmax(self.pick(-1, 1)),
            lambda: self.pick(layers.Dropout, layers.GaussianNoise)(0.3),
        ]
        return self.pick(*kinds)()(x)

    def merge(self, x):
        other = layers.Dense(x.shape[-1], "tanh")(x)
        if self.chance(0.3):
            return layers.Concatenate(self.pick(-1, 1))([x, other])
        return self.pick(layers.Add, layers.Subtract, layers.Multiply, layers.Average, layers.Maximum, layers.Minimum)()([other, x])

    def operation(self, x):
        kinds = [
            lambda: x + ops.tanh(x),
            lambda: 1 - x * 0.5,
            lambda: (x - 0.2) / 3,
            lambda: -ops.relu(x) * np.linspace(1, 2, x.shape[-1], dtype="float32"),
            lambda: ops.concatenate([x, ops.sigmoid(x)], -1)[..., 1::2],
            lambda: ops.squeeze(ops.expand_dims(x, 1), 1),
            lambda: x[..., None][..., 0],
        ]
        return self.pick(*kinds)()

    def reordering(self, x):
        order = self.random.sample(range(1, len(x.shape)), len(x.shape) - 1)
        sizes = [x.shape[axis] for axis in order]
        kinds = [layers.Permute(order), layers.Reshape([-1, *sizes[1:]]), lambda x: ops.transpose(x, [0, *order]), lambda x: ops.reshape(x, [-1, *sizes])]
        return self.pick(*kinds)(x)

    def shared(self, x):
        """A layer or a nested model, called twice."""
        body = [layers.Dense(3), layers.BatchNormalization(trainable=self.chance()), layers.Dense(x.shape[-1], "tanh")]
        port = keras.Input(x.shape[1:])
        kinds = [lambda: body[2], lambda: keras.Sequential(body), lambda: keras.Model(port, body[2](body[1](body[0](port))))]
        layer = self.pick(*kinds)()
        return layer(layer(x))

    def end(self, x):
        if len(x.shape) == 2:
            return layers.RepeatVector(2)(x)
        kinds = [layers.Flatten(**self.format), self.typed("GlobalAveragePooling{}D", x)(**self.format)]
        kinds += [lambda x: ops.mean(x, list(range(1, len(x.shape) - 1))), lambda x: x[:, -1]]
        kinds += [lambda x: self.recurrent(x, False)] * 2 * (len(x.shape) == 3)
        return layers.Dense(3, self.pick(None, "softmax"))(self.pick(*kinds)(x))

    def model(self):
        rank = self.pick(0, 1, 1, 1, 2, 2, 2, 3)
        space = [self.random.randint(4, 7) for _ in range(rank)]
        if rank == 1 and self.chance(0.3):
            port = keras.Input(space)
            x = layers.Embedding(9, 4, embeddings_initializer="he_normal")(port)
        else:
            x = port = keras.Input([3, *space] if self.first else [*space, 3])
        kinds = [self.dense, self.norm, self.norm, self.activation, self.merge, self.operation, self.shared]
        kinds += [self.convolution, self.transposed, self.depthwise, self.pooling, self.border, self.upsampling, self.gate, self.reordering] * (rank > 0)
        kinds += [self.recurrent, self.attention] * 2 * (rank == 1)
        for _ in range(6):
            x = self.pick(*kinds)(x)
        return keras.Model(port, [layers.Activation("tanh")(x), self.end(x)])


def random_model(seed):
    keras.utils.set_random_seed(seed)
    return randomise(Maker(seed).model(), seed)
