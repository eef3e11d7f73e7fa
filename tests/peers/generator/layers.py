"""For each layer type, a function that adds one with random attributes to a Draft."""

import math

from oracle.values import require
from oracle.windows import in_ranks

from .draft import ANY_AXES

FUNCTIONS = "relu relu6 leaky_relu elu selu gelu silu mish hardswish hardsigmoid softplus sigmoid tanh".split()
SPATIAL = ["TC", "TC", "HWC", "DHWC", "THWC", "WC"]
BUILDERS = {}


def builds(*kinds):
    def register(function):
        BUILDERS.update(dict.fromkeys(kinds, function))
        return function

    return register


def function(draft, key):
    name = draft.function or ("leaky_relu" if draft.is_eager else draft.pick("relu", "relu", *FUNCTIONS))
    return {key: name} | (draft.some(slope=draft.pick(0.2, -0.3)) if name == "leaky_relu" else {})


def maybe_function(draft):
    return function(draft, "activation") if draft.function or draft.is_eager or draft.chance(0.6) else {}


def finish(draft):
    return draft.some(0.25, bias=False) | maybe_function(draft)


def sizes_of(value):
    return dict(zip(value.axes, value.shape))


def lengths_of(value):
    return value.lengths if value.varies else None


@builds("Dense")
def dense(draft, kind):
    return draft.add(kind, draft.source()[0], units=draft.channels(), **finish(draft))


@builds("Embedding")
def embedding(draft, kind):
    vocabulary = draft.random.randint(2, 12)
    sizes = draft.pick({"C": 1}, draft.sizes("T"), draft.sizes("T") | {"C": 1}, draft.sizes(draft.shuffled("HW")))
    name = draft.indices(sizes, vocabulary)
    if "T" in sizes and draft.chance(0.3):
        name = draft.add("Slice", name, axis="T", step=2)
    return draft.add(kind, name, vocabulary=vocabulary, width=draft.channels())


def window(draft, kind):
    axes = ["T", "HW", "DHW"][int(kind[-2]) - 1]
    padding = draft.pick("same", draft.by_axis(axes, 0, 2))
    settings = draft.some(0.7, stride=draft.by_axis(axes, 1, 3), padding=padding)
    return *draft.source(axes + "C"), axes, {"kernel": draft.by_axis(axes, 1, 4)} | settings


@builds(*in_ranks("Conv", "ConvTranspose"), "DepthwiseConv2D", "SeparableConv2D")
def convolution(draft, kind):
    name, x, axes, settings = window(draft, kind)
    settings |= finish(draft) | draft.some(0.3, dilation=draft.by_axis(axes, 1, 3))
    if kind.startswith("Conv"):
        settings |= draft.some(0.4, groups=draft.divisor(x.size("C")))
        require(not draft.is_eager or settings["groups"] > 1)
    else:
        settings |= draft.some(multiplier=draft.pick(2, 3))
    if kind != "DepthwiseConv2D":
        groups = settings.get("groups", 1)
        settings["filters"] = groups * math.ceil(draft.channels() / groups)
    if "Transpose" in kind:
        settings |= draft.some(output_padding=draft.by_axis(axes, 0, 2))
    return draft.add(kind, name, **settings)


@builds(*in_ranks("MaxPool", "AvgPool"))
def pool(draft, kind):
    name, _, axes, settings = window(draft, kind)
    kernel = settings["kernel"] if isinstance(settings["kernel"], list) else [settings["kernel"]] * len(axes)
    if settings.get("padding", "same") != "same":
        settings["padding"] = [draft.random.randrange(size) for size in kernel]
    counting = {"count_padding": False} if kind.startswith("Avg") else {}
    return draft.add(kind, name, **settings, **draft.some(rounding="ceil", **counting))


@builds("AdaptiveAvgPool", "Upsample")
def resizing(draft, kind):
    name, x = draft.source(*SPATIAL)
    if kind == "Upsample":
        return draft.add(kind, name, **draft.some(factor=draft.by_axis(x.spatial, 1, 3), mode="linear"))
    return draft.add(kind, name, size=draft.by_axis(x.spatial, 1, 5))


def optional_attributes(draft, kind):
    epsilon = {"epsilon": draft.pick(1e-3, 0.1)}
    return {
        "Scale": {"bias": False},
        "BatchNorm": epsilon | {"momentum": 0.3},
        "LayerNorm": epsilon,
        "RMSNorm": epsilon,
        "GroupNorm": epsilon,
        "InstanceNorm": epsilon | {"affine": True},
        "LRN": {"size": draft.pick(1, 2, 3, 4), "alpha": 0.7, "beta": 0.4, "k": 2},
        "PReLU": {"channels": True},
        "Softmax": {"log": True},
        "Dropout": {"rate": 0.2, "channels": True},
        "GaussianNoise": {"deviation": 0.3},
    }.get(kind, {})


@builds(*"Scale BatchNorm LayerNorm RMSNorm GroupNorm InstanceNorm LRN PReLU Softmax Dropout GaussianNoise".split())
@builds("GlobalAvgPool", "GlobalMaxPool", "ChannelShuffle", "Flatten")
def plain(draft, kind):
    name, x = draft.source(*SPATIAL) if kind.startswith(("Instance", "Global")) else draft.source()
    groups = {"groups": draft.divisor(x.size("C"))} if kind in ("GroupNorm", "ChannelShuffle") else {}
    return draft.add(kind, name, **groups, **draft.some(**optional_attributes(draft, kind)))


@builds("Activation")
def activation(draft, kind):
    return draft.add(kind, draft.source()[0], **function(draft, "function"))


@builds("Reshape")
def reshape(draft, kind):
    name, x = draft.source()
    if x.varies:
        before, after = (math.prod(sizes) for sizes in (x.shape[: x.axes.index("T")], x.shape[x.axes.index("T") + 1 :]))
        sizes = {"T": draft.pick(None, -1), "C": after} if before == 1 else {"C": before, "T": None} | ({"W": after} if after > 1 else {})
        return draft.add(kind, name, shape=list(sizes.values()), axes="".join(sizes))
    axes, shape = draft.order(draft.pick("C", "TC", "HWC", "DHWC")), []
    for _ in axes[1:]:
        shape.append(draft.divisor(math.prod(x.shape) // math.prod(shape)))
    shape.append(draft.pick(-1, math.prod(x.shape) // math.prod(shape)))
    return draft.add(kind, name, shape=draft.random.sample(shape, len(shape)), axes=axes)


@builds("Permute")
def permute(draft, kind):
    name, x = draft.source(*SPATIAL)
    return draft.add(kind, name, axes=draft.shuffled(x.axes))


def along_an_axis(draft):
    if draft.role:
        return *draft.source(*(axes for axes in ANY_AXES if draft.role in axes)), draft.role
    name, x = draft.source()
    return name, x, "T" if x.varies and draft.chance(0.6) else draft.pick(*x.axes)


@builds("Slice")
def take_slice(draft, kind):
    name, x, role = along_an_axis(draft)
    places = draft.some(start=draft.pick(1, 2, -1, -2, -3), stop=draft.pick(1, 3, 5, 50, -1, -2), step=draft.pick(2, 3))
    require(not (role == "T" and x.varies and places.get("start", 0) < 0 <= places.get("stop", -1)))
    return draft.add(kind, name, axis=role, **places)


@builds("Repeat")
def repeat(draft, kind):
    axis = {"axis": draft.role} if draft.role else draft.some(0.7, axis=draft.pick(*"TDHWC"))
    return draft.add(kind, draft.source()[0], count=draft.pick(1, 2, 3), **axis)


@builds("Pad", "Crop")
def pad_or_crop(draft, kind):
    name, x = draft.source(*SPATIAL)
    settings = draft.some(0.7, mode=draft.pick("reflect", "edge")) if kind == "Pad" else {}
    if draft.is_eager or draft.chance(0.5):
        return draft.add(kind, name, **settings, **draft.some(0.8, before=draft.by_axis(x.spatial, 0, 2), after=draft.by_axis(x.spatial, 0, 3)))

    def changed(size):
        return max(1, size + draft.random.randint(0, 3) * (1 if kind == "Pad" else -1))

    sizes, lengths = {role: changed(x.size(role)) for role in x.spatial} | {"C": 2}, None
    if x.spatial == "T" and draft.chance(0.7):
        sizes["T"], lengths = None, [changed(length) for length in x.lengths]
    model = draft.fresh({role: sizes[role] for role in draft.shuffled("".join(sizes))}, lengths)
    return draft.add(kind, name, model, **settings, **draft.some(0.3, before=draft.by_axis(x.spatial, 0, 1)))


def partner(draft, name, along=""):
    """A result that can be merged with `name`."""
    x = draft.results[name]
    if draft.chance(0.4):
        twin = draft.add("Dense", name, units=draft.channels() if along == "C" else x.size("C"), **finish(draft))
        return draft.add("Permute", twin, axes=draft.shuffled(x.axes)) if draft.chance(0.4) else twin
    if draft.chance(0.2):
        return draft.pick(name, name, draft.add("GlobalAvgPool", name))
    sizes = {role: size if draft.chance(0.8) else 1 for role, size in sizes_of(x).items() if draft.chance(0.8)}
    sizes |= draft.sizes(along) if along else {}
    sizes |= {"W": 2} if "W" not in x.axes and draft.chance(0.1) else {}
    require(sizes)
    return draft.fresh({role: sizes[role] for role in draft.shuffled("".join(sizes))}, None if along == "T" else lengths_of(x))


@builds("Add", "Subtract", "Multiply", "Average", "Maximum", "Concat")
def merge(draft, kind):
    name, _, role = along_an_axis(draft)
    settings = {"axis": role} if kind == "Concat" else {}
    inputs = [name, *(partner(draft, name, settings.get("axis", "")) for _ in range(draft.pick(1, 1, 2)))]
    return draft.add(kind, *draft.random.sample(inputs, len(inputs)), **settings)


@builds("RNN", "LSTM", "GRU")
def recurrent(draft, kind):
    mode, extra = draft.pick("concat", "sum", "average", "multiply"), {"activation": "relu"} if kind == "RNN" else {}
    settings = draft.some(0.7, bidirectional=mode) | draft.some(0.4, layers=draft.pick(2, 3), output="last", dropout=0.3, **extra)
    return draft.add(kind, draft.source("TC")[0], units=draft.channels(), **settings)


@builds("Attention", "TransformerEncoder")
def attention(draft, kind):
    name, x = draft.source("TC")
    settings = {"heads": draft.divisor(x.size("C"))} | draft.some(causal=True, dropout=0.2)
    if kind == "TransformerEncoder":
        settings |= draft.some(norm_first=True, epsilon=0.01) | maybe_function(draft)
        return draft.add(kind, name, feedforward=draft.channels(), **settings)
    if draft.chance(0.4):
        return draft.add(kind, name, **settings)
    memory = draft.fresh(draft.sizes(draft.order("TC")) | ({"C": x.size("C")} if draft.chance(0.4) else {}))
    return draft.add(kind, name, memory, **settings)


@builds("PositionalEncoding")
def positions(draft, kind):
    name, x = draft.source("TC")
    learned = {"kind": "learned", "length": max(x.lengths) + draft.pick(0, 3)}
    return draft.add(kind, name, **(learned if draft.is_eager or draft.chance(0.5) else {}))
