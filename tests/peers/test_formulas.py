"""Random formulas against PyTorch, for which Python itself reads the text. Each sample is worked out alone."""

import json
import random
from functools import cache, reduce
from types import SimpleNamespace

import pytest
import test_keras_export as in_keras
import test_onnx_export as in_onnx
import torch
import torch.nn.functional as F
from cases import DOUBLES_TOLERANCE, PROBING_RATE, TOLERANCE, errors
from exported import arguments, loaded, outputs
from oracle import Value
from program import BACKENDS, Files, as_predicted, cut_to_longest, netloom
from sklearn.metrics import mean_pinball_loss

ROLES = "TDHWC"
ACTIVATIONS = "relu relu6 leaky_relu elu selu gelu silu mish hardswish hardsigmoid softplus sigmoid tanh".split()
SAMPLES = 3


def over(axes):
    return [ROLES.index(role) for role in axes]


def pairwise(function):
    return lambda *values: reduce(function, map(torch.as_tensor, values))


FUNCTIONS = {name: getattr(F, name) for name in ACTIVATIONS} | {name: getattr(torch, name) for name in ("exp", "log", "sqrt", "abs")}
FUNCTIONS |= {
    "min": pairwise(torch.minimum),
    "max": pairwise(torch.maximum),
    "sum": lambda x, axes=ROLES: x.sum(over(axes), keepdim=True),
    "mean": lambda x, axes=ROLES: x.mean(over(axes), keepdim=True),
    "softmax": lambda x: x.softmax(-1),
    "log_softmax": lambda x: x.log_softmax(-1),
}


def spread(sample, axes):
    """With an axis for every role."""
    ordered = sample.permute([axes.index(role) for role in ROLES if role in axes])
    return ordered.reshape([sample.shape[axes.index(role)] if role in axes else 1 for role in ROLES])


def gathered(sample, axes):
    kept = [role for role in ROLES if role in axes]
    return sample.reshape([sample.shape[ROLES.index(role)] for role in kept]).permute([kept.index(role) for role in axes])


def computed(text, *values):
    return eval(text.replace("^", "**"), FUNCTIONS | dict(zip("abc", values)))


def formula(draws, names, axes, depth):
    """Operators get brackets only now and then, so that precedence decides."""

    def part():
        return formula(draws, names, axes, depth - 1)

    def number():
        return draws.choice(["2", "0.5", "1.5", "3", ".25", "1e-1"])

    def positive():
        return f"(abs({part()}) + {draws.choice(['0.5', '1'])})"

    if depth == 0:
        return draws.choice(names)
    forms = [
        lambda: f"{part()} {draws.choice('+-*')} {part()}",
        lambda: f"{part()} {draws.choice('+-*')} {part()}",
        lambda: f"({part()} {draws.choice('+-')} {part()})",
        lambda: draws.choice([f"{number()} {draws.choice('+-*')} {part()}", f"{part()} {draws.choice('+-*/')} {number()}"]),
        lambda: f"{draws.choice([part(), number()])} / {positive()}",
        lambda: f"-{part()}",
        lambda: f"{draws.choice(names)}^{draws.choice(['2', '3', '2^1'])}",
        lambda: f"{draws.choice([positive(), number()])}^{draws.choice(['', '-'])}tanh({part()})",
        lambda: f"{positive()}^{draws.choice(['-1', '1.5', '-.5'])}",
        lambda: f"{draws.choice(['log', 'sqrt'])}{positive()}",
        lambda: f"exp(tanh({part()}))",
        lambda: f"{draws.choice([*ACTIVATIONS, 'softmax', 'log_softmax'])}({part()})",
        lambda: f"{draws.choice(['min', 'max'])}({part()}, {draws.choice([part(), number()])})",
        lambda: f"{draws.choice(['sum', 'mean'])}({part()})",
        lambda: f'{draws.choice(["sum", "mean"])}({part()}, "{"".join(draws.sample(axes, draws.randint(1, len(axes))))}")',
    ]
    return draws.choice(forms)()


def draw(seed, attempt):
    draws = random.Random(f"{seed} {attempt}")
    torch.manual_seed(draws.getrandbits(32))
    whole = draws.choice(["C", "TC", "CT", "CHW", "HWC", "TCHW", "CDHW"])
    sizes = {role: draws.randint(2, 4) for role in whole}
    lengths = [draws.randint(1, 5) for _ in range(SAMPLES)] if "T" in whole and draws.random() < 0.7 else None
    layers, data, weights = [], {}, {}
    for index in range(draws.randint(1, 3)):
        axes = whole if index == 0 else "".join(role for role in whole if role == "C" or draws.random() < 0.6)
        shape = [None if role == "T" and lengths else sizes[role] for role in axes]
        units = sizes["C"] if index == 0 or draws.random() < 0.7 else 1
        data[f"x{index}"] = Value([torch.randn([size or lengths[row] for size in shape]).float().double() for row in range(SAMPLES)], axes, None in shape)
        weights |= {f"d{index}.weight": torch.randn(units, sizes["C"]).float() / 2, f"d{index}.bias": torch.randn(units).float()}
        layers += [in_onnx.source(f"x{index}", shape, axes), in_onnx.layer(f"d{index}", "Dense", f"x{index}", units=units)]
    names = "abc"[: len(data)]
    # The last term gives the result every axis.
    text = formula(draws, names, whole, draws.randint(1, 3)) + " + a"
    loss = formula(draws, "ab", whole, draws.randint(1, 2)) + " + mean(a * b)"
    layers += [in_onnx.layer("f", "Formula", *(f"d{index}" for index in range(len(data))), expression=text), in_onnx.layer("loss", "FormulaLoss", "f", expression=loss)]
    inputs = list(data)
    data["label"] = Value([torch.randn_like(x).float().double() for x in data["x0"].samples], whole, data["x0"].varies)
    training = {"epochs": 1, "batch_size": SAMPLES, "optimizer": {"type": "sgd", "learning_rate": PROBING_RATE}}
    model = {"netloom": 1, "layers": layers, "outputs": ["f"], "data": {"validation_fraction": 0}, "training": training}

    def results(dtype):
        own = {name: x.to(dtype).clone().requires_grad_() for name, x in weights.items()}
        given = {name: [spread(x.to(dtype), value.axes) for x in value.samples] for name, value in data.items()}
        values = [computed(text, *(F.linear(given[name][row], own[f"d{name[1]}.weight"], own[f"d{name[1]}.bias"]) for name in inputs)) for row in range(SAMPLES)]
        mean = torch.cat([computed(loss, value, target).flatten() for value, target in zip(values, given["label"])]).mean()
        gradients = torch.autograd.grad(mean, list(own.values()), materialize_grads=True)
        return SimpleNamespace(
            outputs={"f": Value([gathered(value.detach().double(), whole) for value in values], whole, data["x0"].varies)},
            loss={"loss": mean.detach().double()},
            gradients={name: gradient.double() for name, gradient in zip(own, gradients)},
        )

    case, rough = results(torch.float64), results(torch.float32)
    drift = errors(as_predicted(rough.outputs), as_predicted(case.outputs)) | errors(rough.loss, case.loss) | errors(rough.gradients, case.gradients)
    case.model, case.data, case.weights, case.is_steady = model, data, weights, max(drift.values()) < TOLERANCE / 20
    return case


@cache
def case_of(seed):
    """A formula whose terms cancel, so that PyTorch's own floats are far off, is drawn again."""
    return next(case for case in (draw(seed, attempt) for attempt in range(20)) if case.is_steady)


@pytest.mark.parametrize("backend", BACKENDS)
def test_values_and_gradients(tmp_path, within, seed, backend):
    case = case_of(seed)
    files = Files(tmp_path, case.model, case.weights, case.data)
    within(TOLERANCE, errors(cut_to_longest(files.predict(backend), case.outputs), as_predicted(case.outputs)), "formulas, values")
    end, steps = files.train(backend)
    within(TOLERANCE, errors({"loss": torch.tensor(steps[0]["loss"])}, case.loss), "formulas, values")
    found = {name: (x.double() - end[name].double()) / PROBING_RATE for name, x in case.weights.items()}
    within(TOLERANCE, errors(found, case.gradients), "formulas, gradients")


def test_in_pytorch(tmp_path, within, seed):
    case = case_of(seed)
    module = loaded(Files(tmp_path, case.model, case.weights).export(), case.weights)
    found = outputs(module, case.model, case.data, case.outputs)
    within(DOUBLES_TOLERANCE, errors(cut_to_longest(found, case.outputs), as_predicted(case.outputs)), "formulas, PyTorch")
    loss = module.compute_loss(**arguments(module, case.model, case.data))
    gradients = torch.autograd.grad(loss, list(module.parameters()), materialize_grads=True)
    found = dict(zip(dict(module.named_parameters()), gradients))
    within(DOUBLES_TOLERANCE, errors({"loss": loss}, case.loss) | errors(found, case.gradients), "formulas, PyTorch")


def test_in_onnx(tmp_path, within, seed):
    case = case_of(seed)
    file, _ = in_onnx.exported(Files(tmp_path, case.model, case.weights).file, tmp_path)
    within(TOLERANCE, in_onnx.output_errors(file, case.data, case.outputs), "formulas, ONNX")


@pytest.mark.filterwarnings("ignore:__array__ implementation", "ignore:You are using a softmax")
def test_in_keras(tmp_path, within, seed):
    case = case_of(seed)
    with in_keras.in_floats():
        network = in_keras.loaded(in_keras.exported(tmp_path, case.model, case.weights)[0])
        rows = [{name: value.select(slice(row, row + 1)) for name, value in case.data.items()} for row in range(SAMPLES)]
        found = {row: in_keras.as_torch(network(in_keras.inputs_of(network, data)))[0] for row, data in enumerate(rows)}
    within(TOLERANCE, errors(found, dict(enumerate(case.outputs["f"].samples))), "formulas, Keras")


@pytest.mark.parametrize("backend", BACKENDS)
def test_noise_is_normal_in_training_and_zero_after(tmp_path, backend):
    layers = [in_onnx.source("x", [4000], "C"), in_onnx.layer("d", "Scale", "x"), in_onnx.layer("f", "Formula", "d", expression="0 * a + noise(a)")]
    model = {"netloom": 1, "outputs": ["f"], "data": {"validation_fraction": 0}, "training": {"epochs": 2}}
    data = {"x": Value([torch.zeros(4000)] * 10, "C")}
    weights = {"d.weight": torch.ones(4000).float(), "d.bias": torch.zeros(4000).float()}
    for text, moment in [("a", 0), ("a^2", 1), ("a^4 / 3", 1), ("a * noise(a)", 0)]:
        files = Files(tmp_path, model | {"layers": [*layers, in_onnx.layer("loss", "FormulaLoss", "f", expression=text)]}, weights, data)
        first, second = (step["loss"] for step in files.train(backend)[1])
        assert first != second and abs(first - moment) < 0.06
    assert not files.predict(backend)["f"].any()


def test_the_examples_losses_are_the_published_ones(tmp_path, within):
    def dice(logits, label):
        shares, truth = logits.softmax(1), F.one_hot(label, 3).movedim(-1, 1)
        return (1 - (2 * (shares * truth).sum((2, 3)) + 1) / ((shares + truth).sum((2, 3)) + 1)).mean()

    def focal(logits, label):
        entropy = F.cross_entropy(logits, label, reduction="none")
        return ((1 - (-entropy).exp()) ** 2 * entropy).mean()

    def pinball(value, label):
        return torch.tensor(mean_pinball_loss(label, value, alpha=0.9))

    torch.manual_seed(0)
    for name, peer, shape, axes in [("dice-loss", dice, [3, 4, 5], "CHW"), ("focal-loss", focal, [3], "C"), ("quantile-loss", pinball, [1], "C")]:
        netloom("new", name, "--out", tmp_path / name)
        loss = json.loads((tmp_path / name).read_text())["layers"][-1] | {"inputs": ["d"], "target": "label"}
        x = torch.randn(6, *shape).float().double()
        label = torch.randn(6, 1).float().double() if peer is pinball else torch.randint(3, [6, *shape[1:]])
        data = {"x": Value(list(x), axes), "label": Value(list(label), axes if peer is pinball else axes[1:])}
        weights = {"d.weight": torch.ones(shape[0]).float(), "d.bias": torch.zeros(shape[0]).float()}
        model = {"netloom": 1, "layers": [in_onnx.source("x", shape, axes), in_onnx.layer("d", "Scale", "x"), loss]}
        files = Files(tmp_path, model, weights, data)
        module = loaded(files.export(), weights)
        exported = module.compute_loss(**arguments(module, model, data))
        within(TOLERANCE, errors({"own": torch.tensor(files.loss()), "exported": exported}, dict.fromkeys(["own", "exported"], peer(x, label))), "formulas, values")


@pytest.mark.parametrize("backend", BACKENDS)
def test_gather(tmp_path, within, backend):
    torch.manual_seed(0)
    layers = [
        in_onnx.source("x", [None, 2], "TC"),
        in_onnx.source("at", [None], "T", dtype="index"),
        in_onnx.layer("d", "Dense", "x", units=3),
        in_onnx.layer("f", "Gather", "d", "at"),
        in_onnx.layer("loss", "FormulaLoss", "f", expression="a^2"),
    ]
    training = {"epochs": 1, "optimizer": {"type": "sgd", "learning_rate": PROBING_RATE}}
    model = {"netloom": 1, "layers": layers, "outputs": ["f"], "data": {"validation_fraction": 0}, "training": training}
    data = {
        "x": Value([torch.randn(steps, 2).float().double() for steps in (5, 1, 3)], "TC", True),
        "at": Value([torch.tensor(places) for places in ([4, 0, 0], [0], [1, 2])], "T", True),
    }
    weights = {"d.weight": torch.randn(3, 2).float(), "d.bias": torch.randn(3).float()}
    own = [x.double().requires_grad_() for x in weights.values()]
    picked = [F.linear(x, *own)[at] for x, at in zip(data["x"].samples, data["at"].samples)]
    gradients = dict(zip(weights, torch.autograd.grad(torch.cat(picked).square().mean(), own)))
    expected = {"f": Value([x.detach() for x in picked], "TC", True)}

    files = Files(tmp_path, model, weights, data)
    found = errors(cut_to_longest(files.predict(backend), expected), as_predicted(expected))
    end = files.train(backend)[0]
    found |= errors({name: (x.double() - end[name].double()) / PROBING_RATE for name, x in weights.items()}, gradients)
    within(TOLERANCE, found, "formulas, values")
    within(TOLERANCE, in_onnx.output_errors(in_onnx.exported(files.file, tmp_path)[0], data, expected), "formulas, ONNX")
    found = outputs(loaded(files.export(), weights), model, data, expected)
    within(DOUBLES_TOLERANCE, errors(cut_to_longest(found, expected), as_predicted(expected)), "formulas, PyTorch")
    with in_keras.in_floats():
        network = in_keras.loaded(in_keras.exported(tmp_path, model, weights)[0])
        first = in_keras.as_torch(network(in_keras.inputs_of(network, {name: value.select(slice(1)) for name, value in data.items()})))
    within(TOLERANCE, errors({"f": first[0]}, {"f": expected["f"].samples[0]}), "formulas, Keras")
