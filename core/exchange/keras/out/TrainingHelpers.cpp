#include "exchange/keras/out/HelperTexts.h"

#include <array>

namespace netloom::keras::out {
namespace {

constexpr auto helpers = std::to_array<std::string_view>({
    R"(class CrossEntropy(keras.losses.Loss):
    """Takes logits along `axis`. Its mean divides by the summed class weights of the batch."""

    def __init__(self, class_weights=None, label_smoothing=0.0, axis=-1, sparse=True, **kwargs):
        super().__init__(**kwargs)
        self.class_weights, self.label_smoothing, self.axis, self.sparse = class_weights, label_smoothing, axis, sparse

    def call(self, y_true, y_pred):
        logs = ops.log_softmax(ops.moveaxis(y_pred, self.axis, -1))
        classes = logs.shape[-1]
        if self.sparse:
            numbers = ops.reshape(ops.cast(y_true, "int32"), ops.shape(logs)[:-1])
            shares = ops.one_hot(numbers, classes, dtype=self.dtype)
        else:
            shares = ops.moveaxis(y_true, self.axis, -1)
        weights = ops.convert_to_tensor(self.class_weights or [1.0] * classes, self.dtype)
        smoothed = shares * (1 - self.label_smoothing) + self.label_smoothing / classes
        mean_weight = ops.stop_gradient(ops.mean(ops.sum(shares * weights, axis=-1)))
        return ops.divide_no_nan(-ops.sum(smoothed * weights * logs, axis=-1), mean_weight)

    def get_config(self):
        own = {key: getattr(self, key) for key in ("class_weights", "label_smoothing", "axis", "sparse")}
        return super().get_config() | own
)",
    R"(class AddLoss(layers.Layer):
    """Takes a prediction and a target that the network works out, adds their loss, and gives the prediction."""

    def __init__(self, loss, weight=1.0, **kwargs):
        super().__init__(**kwargs)
        self.compare, self.weight = keras.losses.get(loss), weight

    def call(self, inputs):
        prediction, target = inputs
        self.add_loss(self.weight * self.compare(target, prediction))
        return prediction

    def compute_output_shape(self, input_shape):
        return input_shape[0]

    def get_config(self):
        return {"name": self.name, "loss": keras.losses.serialize(self.compare), "weight": self.weight}
)",
    R"(class AddMean(layers.Layer):
    """Adds the mean of its input to the loss."""

    def __init__(self, weight=1.0, **kwargs):
        super().__init__(**kwargs)
        self.weight = weight

    def call(self, x):
        self.add_loss(self.weight * ops.mean(x))
        return x

    def compute_output_shape(self, input_shape):
        return input_shape
)",
    R"(class CoupledDecay:
    """Lets an optimiser add `coupled_decay` times each weight to its gradient. Keras's own decay bypasses that."""

    def __init__(self, *args, coupled_decay, **kwargs):
        super().__init__(*args, **kwargs)
        self.coupled_decay = coupled_decay

    def update_step(self, gradient, variable, learning_rate):
        super().update_step(ops.add(gradient, ops.multiply(variable, self.coupled_decay)), variable, learning_rate)

    def get_config(self):
        return super().get_config() | {"coupled_decay": self.coupled_decay}
)",
    "class CoupledAdam(CoupledDecay, keras.optimizers.Adam):\n    pass\n",
    "class CoupledSGD(CoupledDecay, keras.optimizers.SGD):\n    pass\n",
    "class CoupledRMSprop(CoupledDecay, keras.optimizers.RMSprop):\n    pass\n",
    "class CoupledAdagrad(CoupledDecay, keras.optimizers.Adagrad):\n    pass\n",
    "class CoupledAdadelta(CoupledDecay, keras.optimizers.Adadelta):\n    pass\n",
    R"(class OneCycle(schedules.LearningRateSchedule):
    """Goes from `first` up to `peak` and down to `last` along two half cosines, and stays there."""

    def __init__(self, first, peak, last, length, rise):
        self.first, self.peak, self.last, self.length, self.rise = first, peak, last, length, rise

    def __call__(self, step):
        def annealed(start, end, done, length):
            share = ops.minimum(done / length, 1.0) if length > 0 else 1.0
            return end + (start - end) * (1 + ops.cos(math.pi * share)) / 2

        step, top = ops.cast(step, "float32"), self.rise * self.length - 1
        falling = annealed(self.peak, self.last, step - top, self.length - 1 - top)
        return ops.where(step <= top, annealed(self.first, self.peak, step, top), falling)

    def get_config(self):
        return {key: getattr(self, key) for key in ("first", "peak", "last", "length", "rise")}
)",
    R"(class Paced(schedules.LearningRateSchedule):
    """Advances `schedule` once in so many `batches`, after `warmup` such units that rise towards `rate`."""

    def __init__(self, schedule, batches=1, warmup=0, rate=0.0):
        self.schedule = schedules.deserialize(schedule) if isinstance(schedule, dict) else schedule
        self.batches, self.warmup, self.rate = batches, warmup, rate

    def __call__(self, step):
        unit = ops.cast(step // self.batches, "float32")
        later = self.schedule(ops.maximum(unit - self.warmup, 0)) if self.schedule else self.rate
        return ops.where(unit < self.warmup, self.rate * (unit + 1) / (self.warmup + 1), later)

    def get_config(self):
        schedule = self.schedule and schedules.serialize(self.schedule)
        return {"schedule": schedule, "batches": self.batches, "warmup": self.warmup, "rate": self.rate}
)",
    R"(def read_safetensors(path):
    data = Path(path).read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    types = {"F16": "<f2", "F32": "<f4", "F64": "<f8", "I32": "<i4", "I64": "<i8"}
    tensors = {}
    for name, about in json.loads(data[8:start]).items():
        if name != "__metadata__":
            first, last = about["data_offsets"]
            numbers = np.frombuffer(data[start + first : start + last], types[about["dtype"]])
            tensors[name] = numbers.reshape(about["shape"])
    return tensors
)",
    R"(def tensors_under(stored, prefix):
    return {name.removeprefix(prefix): tensor for name, tensor in stored.items() if name.startswith(prefix)}
)",
    R"(def plain_weights(stored):
    return [stored[name] for name in ("weight", "bias", "running_mean", "running_var") if name in stored]
)",
    R"(def kernel_weights(stored):
    """The file has a kernel's two axes of channels first. Keras has them last, and swapped."""
    kernel = np.moveaxis(stored["weight"], (0, 1), (-1, -2))
    return [kernel, stored["bias"]] if "bias" in stored else [kernel]
)",
    R"(def separable_weights(stored):
    return kernel_weights(tensors_under(stored, "depthwise.")) + kernel_weights(tensors_under(stored, "pointwise."))
)",
    R"(def recurrent_parts(stored, level):
    """For each direction: the kernels of the input and the state, and a bias for each."""
    ends = [end for end in (f"_l{level}", f"_l{level}_reverse") if "weight_ih" + end in stored]
    return [[stored[name + end].T for name in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")] for end in ends]
)",
    R"(def recurrent_weights(stored, level):
    """Keras keeps the sum of the two biases."""
    parts = recurrent_parts(stored, level)
    return [tensor for kernel, state, first, second in parts for tensor in (kernel, state, first + second)]
)",
    R"(def gru_weights(stored, level):
    """Keras has the update gate before the reset gate, and the two biases in one tensor."""
    tensors = []
    for kernel, state, *biases in recurrent_parts(stored, level):
        for tensor in (kernel, state, np.stack(biases)):
            reset, update, new = np.split(tensor, 3, axis=-1)
            tensors.append(np.concatenate([update, reset, new], axis=-1))
    return tensors
)",
    R"(def attention_weights(stored):
    if "in_proj_weight" in stored:
        kernels = np.split(stored["in_proj_weight"], 3)
    else:
        kernels = [stored[letter + "_proj_weight"] for letter in "qkv"]
    pairs = zip(kernels, np.split(stored["in_proj_bias"], 3))
    tensors = [tensor for kernel, bias in pairs for tensor in (kernel.T, bias)]
    return tensors + kernel_weights(tensors_under(stored, "out_proj."))
)",
    R"(def encoder_weights(stored):
    return [
        *attention_weights(tensors_under(stored, "self_attn.")),
        *kernel_weights(tensors_under(stored, "linear1.")),
        *kernel_weights(tensors_under(stored, "linear2.")),
        *plain_weights(tensors_under(stored, "norm1.")),
        *plain_weights(tensors_under(stored, "norm2.")),
    ]
)",
});

} // namespace

std::span<const std::string_view> trainingHelpers()
{
    return helpers;
}

} // namespace netloom::keras::out
