"""Small networks that between them use every layer type and attribute."""

FUNCTIONS = "relu relu6 leaky_relu elu selu gelu silu mish hardswish hardsigmoid softplus sigmoid tanh".split()


def layer(name, kind, *inputs, **attributes):
    """Without inputs, it takes the layer before it."""
    return {"name": name, "type": kind, "inputs": list(inputs), **attributes}


def source(name, shape, axes="C", **attributes):
    return layer(name, "Input", shape=shape, axes=axes, **attributes)


def classifier(*layers):
    return [*layers, layer("flat", "Flatten"), layer("logits", "Dense", units=3), layer("loss", "CrossEntropyLoss")]


def pooling(kind, **attributes):
    return classifier(
        source("x", [7, 8, 2], "HWC"), layer("conv", "Conv2D", filters=3, kernel=1), layer("pool", kind, **attributes)
    )


POOL_WINDOWS = {
    "plain": dict(kernel=2),
    "ceil": dict(kernel=3, stride=2, padding=1, rounding="ceil"),
    "same": dict(kernel=[2, 3], stride=[1, 2], padding="same"),
    "wide": dict(kernel=3, stride=2, padding=2),
    "wide-ceil": dict(kernel=[4, 3], stride=[4, 2], padding=[3, 2], rounding="ceil"),
}

NETWORKS = {
    **{f"max-{name}": pooling("MaxPool2D", **window) for name, window in POOL_WINDOWS.items()},
    **{f"average-{name}": pooling("AvgPool2D", **window) for name, window in POOL_WINDOWS.items()},
    **{f"inner-{name}": pooling("AvgPool2D", count_padding=False, **window) for name, window in POOL_WINDOWS.items()},
    "convolutions": classifier(
        source("x", [4, 9, 8], "CHW", mean=[0.1, 0.2, 0.3, 0.4], std=2),
        layer("same", "Conv2D", filters=6, kernel=[2, 3], stride=[1, 2], padding="same", groups=2, init="he"),
        layer("leak", "Activation", function="leaky_relu", slope=0.3),
        layer("dilated", "Conv2D", filters=4, kernel=2, dilation=[3, 1], padding=[2, 1], bias=False, init="orthogonal"),
        layer("bn", "BatchNorm", momentum=0.3, epsilon=0.01),
        layer("last", "Conv2D", filters=2, kernel=3, activation="relu", init="xavier"),
    ),
    "odd-axis-order": classifier(
        source("x", [5, 2, 6], "WCH", mean=1, std=[2, 3]),
        layer("conv", "Conv2D", filters=3, kernel=[3, 2], activation="tanh", init="normal"),
        layer("dense", "Dense", units=4, init="uniform"),
        layer("soft", "Softmax"),
        layer("shape", "Reshape", shape=[2, -1, 4], axes="HCW"),
        layer("logsoft", "Softmax", log=True),
    ),
    "activations": classifier(
        source("x", [5], std=0.1),
        *(layer(f"by_{name}", "Dense", "x", units=4, activation=name) for name in FUNCTIONS),
        layer("all", "Concat", *(f"by_{name}" for name in FUNCTIONS)),
    ),
    "merges": classifier(
        source("image", [3, 4, 5], "CHW"),
        source("side", [2]),
        source("column", [4, 1], "HC"),
        source("turned", [5, 4, 3], "WHC"),
        layer("gate", "Dense", "side", units=3),
        layer("conv", "Conv2D", "image", filters=3, kernel=1),
        layer("sum", "Add", "gate", "turned", "conv", "column"),
        layer("deep", "Concat", "sum", "gate", "column"),
        layer("mix", "Dense", units=3, activation="tanh"),
        layer("tall", "Concat", "mix", "gate", "conv", axis="H"),
    ),
    "global-pools": classifier(
        source("x", [2, 3, 2, 4], "CDHW"),
        layer("dense", "Dense", units=3, bias=False),
        layer("bn", "BatchNorm"),
        layer("act", "Activation", function="tanh"),
        layer("mean", "GlobalAvgPool"),
        layer("most", "GlobalMaxPool", "act"),
        layer("both", "Concat", "mean", "most"),
    ),
    "five-axes": classifier(
        source("x", [2, 2, 3, 2, 2], "TDCHW"), layer("bn", "BatchNorm"), layer("drop", "Dropout", rate=0, channels=True)
    ),
    "sequence": [
        source("x", [None, 3], "TC"),
        layer("dense", "Dense", units=4, bias=False),
        layer("bn", "BatchNorm"),
        layer("drop", "Dropout", rate=0, channels=True),
        layer("summary", "GlobalMaxPool"),
        layer("both", "Concat", "drop", "summary"),
        layer("tags", "Dense", units=3),
        layer("loss", "CrossEntropyLoss", class_weights=[1, 2, 0.5], label_smoothing=0.1),
    ],
    "shared-and-frozen": classifier(
        source("x", [3, 6, 6], "CHW"),
        layer("early", "Conv2D", filters=3, kernel=3, padding=1, share="conv", activation="tanh"),
        layer("conv", "Conv2D", filters=3, kernel=3, stride=2, l2=0.1, l1=0.01, rate_multiplier=0.5),
        layer("still", "BatchNorm", frozen=True),
        layer("again", "BatchNorm", share="still", epsilon=0.5),
        layer("ice", "Dense", units=3, frozen=True),
        layer("mix", "Dense", units=3, activation="tanh"),
        layer("remix", "Dense", units=3, share="mix"),
    ),
    "two-heads": [
        source("x", [2, 3, 4], "CHW"),
        layer("conv", "Conv2D", filters=3, kernel=1),
        layer("pixels", "CrossEntropyLoss", target="mask", weight=0.5, class_weights={"1": 3}),
        layer("copy", "Dense", "conv", units=2),
        layer("error", "MSELoss", target="wanted", weight=2),
    ],
    "second-inputs": [
        source("x", [3, 4, 2], "HWC", mean=[0.5, -0.5]),
        source("answer", [1], dtype="index"),
        layer("copy", "Conv2D", "x", filters=2, kernel=3, padding="same"),
        layer("error", "MSELoss", "copy", "x"),
        layer("pool", "GlobalAvgPool", "copy"),
        layer("loss", "CrossEntropyLoss", "pool", "answer"),
    ],
    "teacher": [
        source("x", [4]),
        layer("teacher", "Dense", units=3, frozen=True),
        layer("shares", "Softmax"),
        layer("student", "Dense", "x", units=3),
        layer("loss", "CrossEntropyLoss", "student", "shares", class_weights=[1, 2, 3]),
    ],
    "given-shares": [
        source("x", [4]),
        source("shares", [3]),
        layer("logits", "Dense", "x", units=3),
        layer("loss", "CrossEntropyLoss", "logits", "shares", class_weights=[1, 2, 3], label_smoothing=0.1),
    ],
    "awkward-names": classifier(
        source("lambda", [3]),
        *(
            layer(name, "Dense", units=3)
            for name in ["self", "a", "a.b", "a_b", "a.weight", "class", "training", "F", "0", "__x", "größe", '"""); x = (\\']
        ),
        layer("type", "BatchNorm", frozen=True),
    ),
}

# Their random draws differ from PyTorch's, so only inference can agree.
INFERENCE_ONLY = {
    "dropout": classifier(
        source("x", [2, 4, 4], "CHW"), layer("planes", "Dropout", channels=True), layer("cells", "Dropout", rate=0.2)
    )
}
