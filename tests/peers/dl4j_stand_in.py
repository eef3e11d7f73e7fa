"""Runs exported DL4J code with PyTorch, as DL4J's source says that its layers work. It is not DL4J.

Chained builder calls are almost Python, so they are evaluated with names that record what is called on them.
"""

import math
import re
from functools import reduce
from types import SimpleNamespace

import torch
from torch.nn import functional as F


class Recorded:
    """`A.b(1).c()` as its path `A.b.c`, and the arguments of each call by name."""

    def __init__(self, path, calls=()):
        self.path, self.history = path, calls
        self.kind, self.given = path.split(".")[0], dict(calls)

    def __getattr__(self, name):
        return Recorded(f"{self.path}.{name}", self.history)

    def __call__(self, *arguments):
        return Recorded(self.path, (*self.history, (self.last, arguments)))

    @property
    def last(self):
        return self.path.split(".")[-1]

    @property
    def arguments(self):
        return self.history[0][1]

    def one(self, name, usual=None):
        return self.given.get(name, [usual])[0]

    @property
    def is_channels_last(self):
        formats = [x.last for _, arguments in self.history for x in arguments if isinstance(x, Recorded) and "Format" in x.path]
        return any(name.endswith("C") for name in formats)


class Names(dict):
    def __missing__(self, name):
        return {"true": True, "false": False, "EPOCHS": 1, "stepsPerEpoch": 1}.get(name, Recorded(name))


def as_python(java):
    java = re.sub(r"new int\[\] \{(.*?)\}", r"[\1]", java)
    return re.sub(r"\bnew |\(double\) |(?<=\d)[fL]\b", "", " ".join(java.split()))


def configuration(java):
    body = re.search(r"return (new NeuralNetConfiguration.*?);\n", java, re.S)[1]
    return eval(as_python(body), {}, Names(Math=SimpleNamespace(max=max)))


class Variable(torch.Tensor):
    def mean(self, keep, *dimensions):
        return torch.mean(self, dimensions, keep)

    def get(self, *ranges):
        return self[ranges]


MATH = SimpleNamespace(erf=torch.erf, sqrt=torch.sqrt, square=torch.square, clipByValue=torch.clamp)
SAME_DIFF = {
    "sd": SimpleNamespace(
        math=lambda: MATH,
        nn=lambda: SimpleNamespace(softmax=torch.softmax, logSoftmax=torch.log_softmax),
        constant=lambda x: x,
        squeeze=torch.squeeze,
        expandDims=torch.unsqueeze,
        tile=lambda x, *counts: x.repeat(counts),
        gather=lambda x, places, axis: x.index_select(axis, torch.tensor(places)),
    ),
    "SDIndex": SimpleNamespace(all=lambda: slice(None), interval=lambda start, step, stop: slice(start, stop, step)),
    "Nd4j": SimpleNamespace(createFromArray=lambda *numbers: torch.tensor(numbers)),
    "Math": math,
    "true": True,
}


def activated(function, x):
    if function is None or function.last == "IDENTITY":
        return x
    if function.kind == "ActivationLReLU":
        return F.leaky_relu(x, *function.arguments)
    return x.softmax(1) if function.last == "SOFTMAX" else getattr(F, function.last.lower().replace("swish", "silu"))(x)


def flat_ends(ends):
    return [cells for pair in reversed(ends) for cells in pair]


class Window:
    def __init__(self, layer, x):
        self.kernel = layer.given.get("kernelSize") or layer.arguments
        self.rank = len(self.kernel)
        assert self.rank == x.dim() - 2
        self.stride, self.dilation = (layer.given.get(key, [1] * self.rank) for key in ("stride", "dilation"))
        self.reach = [gap * (taps - 1) + 1 for gap, taps in zip(self.dilation, self.kernel)]
        self.is_same = "convolutionMode" in layer.given and layer.one("convolutionMode").last == "Same"
        self.ends = [(cells, cells) for cells in layer.given.get("padding", [0] * self.rank)]
        if self.is_same:
            totals = [max((-(-n // s) - 1) * s + r - n, 0) for n, s, r in zip(x.shape[2:], self.stride, self.reach)]
            self.ends = [(total // 2, total - total // 2) for total in totals]

    def padded(self, x, value=0):
        return F.pad(x, flat_ends(self.ends), value=value)


def convolved(layer, x, weights):
    window = Window(layer, x)
    if layer.kind.startswith("Deconvolution"):
        weight = weights["weight"].reshape(layer.one("nIn"), layer.one("nOut"), *window.kernel)
        y = getattr(F, f"conv_transpose{window.rank}d")(x, weight, None, window.stride, dilation=window.dilation)
        spare = [reach - stride for reach, stride in zip(window.reach, window.stride)]
        ends = [(max(cells, 0) // 2, cells - max(cells, 0) // 2) for cells in spare] if window.is_same else window.ends
        return F.pad(y, [-cells for cells in flat_ends(ends)])
    groups = layer.one("nIn") if layer.kind.startswith(("Depthwise", "Separable")) else 1
    filters = groups * layer.one("depthMultiplier", 1) if layer.kind.startswith(("Depthwise", "Separable")) else layer.one("nOut")
    weight = weights.get("depthwise.weight", weights.get("weight")).reshape(filters, layer.one("nIn") // groups, *window.kernel)
    y = getattr(F, f"conv{window.rank}d")(window.padded(x), weight, None, window.stride, 0, window.dilation, groups)
    return F.conv2d(y, weights["pointwise.weight"]) if layer.kind.startswith("Separable") else y


def pooled(layer, x):
    window = Window(layer, x)
    if layer.arguments[0].last == "MAX":
        return getattr(F, f"max_pool{window.rank}d")(window.padded(x, -math.inf), window.kernel, window.stride)
    means = [getattr(F, f"avg_pool{window.rank}d")(window.padded(y), window.kernel, window.stride) for y in (x, torch.ones_like(x))]
    return means[0] if layer.one("avgPoolIncludePadInDivisor") else means[0] / means[1]


def recurred(layer, x, weights):
    options = {} if layer.kind == "LSTM" else {"nonlinearity": layer.one("activation").last.lower()}
    cell = (torch.nn.LSTM if layer.kind == "LSTM" else torch.nn.RNN)(layer.one("nIn"), layer.one("nOut"), **options)
    cell.load_state_dict({name: weights[name[:-3] + weights["ending"]] for name in cell.state_dict()})
    return cell(x.permute(2, 0, 1))[0].permute(1, 2, 0)


def channels_first(layer, x, weights):
    """A layer's result before its bias and its activation."""
    kind, by_channel = layer.kind, [-1] + [1] * (x.dim() - 2)
    if kind.startswith("Embedding"):
        return weights["weight"][x.long()].squeeze(1) if kind == "EmbeddingLayer" else weights["weight"][x.long()].mT
    assert layer.one("nIn", x.shape[1]) == x.shape[1]
    if kind in ("DenseLayer", "OutputLayer", "RnnOutputLayer"):
        assert x.dim() == 2 + (kind == "RnnOutputLayer")
        return F.linear(x.movedim(1, -1), weights["weight"]).movedim(-1, 1)
    if kind == "ElementWiseMultiplicationLayer":
        return x * weights["weight"]
    if "onvolution" in kind:
        return convolved(layer, x, weights)
    if kind.startswith("Subsampling"):
        return pooled(layer, x)
    if kind == "BatchNormalization":
        assert x.dim() in (2, 4)
        return F.batch_norm(x, weights["running_mean"], weights["running_var"], weights["weight"], eps=layer.one("eps"))
    if kind == "LocalResponseNormalization":
        size = int(layer.one("n"))
        return F.local_response_norm(x, size, layer.one("alpha") * size, layer.one("beta"), layer.one("k"))
    if kind.startswith(("ZeroPadding", "Cropping")):
        assert len(layer.arguments) == 2 * (x.dim() - 2)
        ends = flat_ends(list(zip(layer.arguments[::2], layer.arguments[1::2])))
        return F.pad(x, [-cells if kind.startswith("Cropping") else cells for cells in ends])
    if kind.startswith("Upsampling"):
        return F.interpolate(x, scale_factor=layer.one("size"))
    if kind in ("LSTM", "SimpleRnn"):
        return recurred(layer, x, weights)
    if kind == "RepeatVector":
        return x.reshape(len(x), *by_channel, 1).repeat(1, 1, layer.arguments[0])
    assert x.dim() == {"LossLayer": 2, "RnnLossLayer": 3, "CnnLossLayer": 4, "Cnn3DLossLayer": 5}[kind]
    return x


def time_axis(layer):
    return time_axis(layer.arguments[0]) if layer.kind == "LastTimeStep" else 1 if layer.is_channels_last else 2


def merged(operation, parts):
    assert len({part.dim() for part in parts}) == 1 and (operation != "Subtract" or len(parts) == 2)
    functions = {"Add": torch.add, "Average": torch.add, "Subtract": torch.sub, "Product": torch.mul, "Max": torch.maximum}
    return reduce(functions[operation], parts) / (len(parts) if operation == "Average" else 1)


def applied(java, layer, x, weights):
    kind, arguments = layer.kind, layer.arguments
    if body := re.search(rf"class {kind} extends SameDiffLambdaLayer.*?x\) \{{\n(.*?);\n +\}}", java, re.S):
        names = SAME_DIFF | {"x": x.as_subclass(Variable)}
        exec(as_python(body[1]).replace("return ", "x = "), names)
        return names["x"].as_subclass(torch.Tensor)
    if kind == "FrozenLayerWithBackprop":
        return applied(java, arguments[0], x, weights)
    if kind == "TimeDistributed":
        axis = time_axis(layer)
        return torch.stack([applied(java, arguments[0], step, weights) for step in x.unbind(axis)], axis)
    if kind == "LastTimeStep":
        return applied(java, arguments[0], x, weights).select(time_axis(layer), -1)
    if kind == "Bidirectional":
        (mode, inner), axis = arguments, time_axis(arguments[1])
        back = applied(java, inner, x.flip(axis), weights | {"ending": weights["ending"] + "_reverse"})
        both = [applied(java, inner, x, weights), back.flip(axis) if back.dim() == 3 else back]
        if mode.last == "CONCAT":
            return torch.cat(both, 3 - axis if back.dim() == 3 else 1)
        return merged({"ADD": "Add", "AVERAGE": "Average", "MUL": "Product"}[mode.last], both)
    if kind == "GlobalPoolingLayer":
        return (torch.amax if arguments[0].last == "MAX" else torch.mean)(x, layer.given.get("poolingDimensions", [*range(2, x.dim())]))
    if kind == "PReLULayer":
        sizes = [1 if axis in layer.given.get("sharedAxes", []) else size for axis, size in enumerate(layer.given["inputShape"], 1)]
        return torch.where(x < 0, x * weights["weight"].reshape(sizes), x)
    if kind == "ActivationLayer":
        assert arguments[0].last != "SOFTMAX" or x.dim() == 2
        return activated(arguments[0], x)
    if kind == "DropoutLayer":
        return x
    if kind == "ReshapeVertex":
        return x.reshape(arguments)
    if kind == "SubsetVertex":
        return x[:, arguments[0] : arguments[1] + 1]
    moves = layer.is_channels_last
    y = channels_first(layer, x.movedim(-1, 1) if moves and not kind.startswith("Embedding") else x, weights)
    if (bias := weights.get("pointwise.bias", weights.get("bias"))) is not None and "nOut" in layer.given:
        assert layer.one("hasBias", True)
        y = y + bias.reshape([-1] + [1] * (y.dim() - 2))
    assert layer.one("nOut", y.shape[1]) == y.shape[1]
    y = y if kind in ("LSTM", "SimpleRnn") else activated(layer.one("activation"), y)
    return y.movedim(1, -1) if moves else y


def weights_of(vertex, layers, weights):
    """A vertex is a whole layer, or one of its groups or of its stacked levels."""
    name, part, number = (vertex, "", None) if vertex in layers else re.fullmatch(r"(.*)_(\D*)(\d*)", vertex).groups()
    own = {key[len(name) + 1 :]: x for key, x in weights.items() if key.startswith(name + ".")}
    if part == "group":
        own = {key: x.chunk(layers[name]["groups"])[int(number) - 1] for key, x in own.items()}
    return own | {"ending": f"_l{int(number or layers.get(name, {}).get('layers', 1)) - 1}"}


def outputs(java, layers, weights, inputs):
    graph = configuration(java)
    values = {name: inputs[name] for name in graph.given["addInputs"]}
    for method, arguments in graph.history:
        if method in ("addLayer", "addVertex"):
            name, layer, *sources = arguments
            assert name not in values and len(set(sources)) == len(sources)
            parts = [values[source] for source in sources]
            if layer.kind == "MergeVertex":
                values[name] = torch.cat(parts, 1)
            elif layer.kind == "ElementWiseVertex":
                values[name] = merged(layer.arguments[0].last, parts)
            else:
                values[name] = applied(java, layer, *parts, weights_of(name, layers, weights))
    return [values[name] for name in graph.given["setOutputs"]]
