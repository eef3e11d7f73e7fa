"""Exported Keras code against the oracle. It has no masks, so it gets samples alone or of equal length."""

import os
import re
import runpy
from contextlib import contextmanager
from dataclasses import replace

os.environ.setdefault("KERAS_BACKEND", "torch")

import keras
import numpy as np
import pytest
import torch
from cases import TOLERANCE, case_of, errors, prepared, trained
from generator import random_weights
from oracle import Value
from program import Files, netloom
from safetensors.torch import load_file

pytestmark = pytest.mark.filterwarnings("ignore:__array__ implementation", "ignore:You are using a softmax")


@contextmanager
def in_floats():
    """The oracle works in doubles, and Keras expects PyTorch's usual default."""
    torch.set_default_dtype(torch.float32)
    try:
        yield
    finally:
        torch.set_default_dtype(torch.float64)


def export(source, folder):
    """The names that the file defines, and the notes."""
    report = netloom("export", source, "--format", "keras", "--out", folder / "net.py")[0]
    return runpy.run_path(str(folder / "net.py")), report["notes"]


def exported(parent, model, weights):
    files = Files(parent, model, weights)
    return export(files.file, files.folder)


def loaded(code, **options):
    network = code["build_model"](**options)
    code["load_weights"](network)
    return network


def for_training(code):
    return loaded(code, training=True) if "copy_weights" in code else loaded(code)


def array(value):
    return torch.stack(value.samples).numpy().astype("int32" if value.is_index else "float32")


def bare(items):
    return items[0] if len(items) == 1 else items or None


def inputs_of(network, data):
    return bare([array(data[tensor.name]) for tensor in network.inputs])


def targets_of(code, data):
    """In the order that `fit` documents."""
    return [array(data[name]) for name in re.findall(r"(\w+) \(batch", code["fit"].__doc__)] or None


def as_torch(tensor):
    return torch.from_numpy(np.array(keras.ops.convert_to_numpy(tensor))).double()


def output_errors(network, data, expected):
    """`expected` has a Value for each output, in order."""
    results = keras.tree.flatten(network(inputs_of(network, data)))
    found = dict(zip(expected, map(as_torch, results), strict=True))
    return errors(found, {name: torch.stack(value.samples) for name, value in expected.items()})


def rows(values, chosen):
    return {name: replace(value, samples=[value.samples[row] for row in chosen]) for name, value in values.items()}


def equal_batches(data):
    """Two batches, each of one length."""
    return [[0, 0], [1]] if any(value.varies for value in data.values()) else [[0, 1, 2], [3]]


def test_outputs(tmp_path, within, seed):
    case = case_of(seed)
    code, notes = exported(tmp_path, case.model, case.weights)
    assert any("padded batch" in note for note in notes) == any(value.varies for value in case.data.values())
    with in_floats():
        network = loaded(code)
        for chosen in equal_batches(case.data):
            within(TOLERANCE, output_errors(network, rows(case.data, chosen), rows(case.outputs, chosen)), "outputs, Keras")


# Keras is slow to fit and to save, so only some of the networks do that.
@pytest.mark.parametrize("number", range(0, 120, 5))
def test_fitting_saving_and_the_loss(tmp_path, within, number):
    case = case_of(number)
    data = rows(case.data, equal_batches(case.data)[0])
    # Keras reports penalties as part of the loss.
    model = case.model | {"layers": [layer | dict.fromkeys(layer.keys() & {"l1", "l2"}, 0) for layer in case.model["layers"]]}
    expected = prepared(model, data, case.weights).loss([data]).detach()
    code, _ = exported(tmp_path, model, case.weights)
    with in_floats():
        network = for_training(code)
        x, y = inputs_of(network, data), targets_of(code, data)
        before = [as_torch(weight) for weight in network.trainable_weights]
        frozen = [(weight, as_torch(weight)) for layer in network.layers if layer.name in code.get("FROZEN", []) for weight in layer.weights]
        code["fit"](network, x, y, epochs=2, verbose=0)
        after = [as_torch(weight) for weight in network.trainable_weights]
        assert all(weight.isfinite().all() for weight in after) and not all(map(torch.equal, before, after))
        assert all(torch.equal(as_torch(weight), start) for weight, start in frozen)
        code["load_weights"](network)
        network.save(tmp_path / "saved.keras")
        loss = keras.saving.load_model(tmp_path / "saved.keras").test_on_batch(x, y, return_dict=True)["loss"]
    within(TOLERANCE, errors({"loss": torch.tensor(float(loss))}, {"loss": expected}), "loss, Keras")


def small_model(training, **settings):
    """Its second layer shares the first one's weights, and has another function."""
    layers = [
        {"name": "x", "type": "Input", "shape": [3]},
        {"name": "first", "type": "Dense", "inputs": ["x"], "units": 3, "activation": "tanh", **settings},
        {"name": "again", "type": "Dense", "inputs": ["first"], "units": 3, "share": "first"},
        {"name": "fixed", "type": "Dense", "inputs": ["again"], "units": 3, "frozen": True},
        {"name": "out", "type": "Dense", "inputs": ["fixed"], "units": 2},
        {"name": "loss", "type": "MSELoss", "inputs": ["out"]},
    ]
    return {"netloom": 1, "layers": layers, "training": {"epochs": 4, "batch_size": 2, "shuffle": False} | training}


def random_data(**sizes):
    torch.manual_seed(0)
    return {name: Value(list(torch.randn(4, size).float().double()), "C", False) for name, size in sizes.items()}


SGD = {"type": "sgd", "learning_rate": 0.1}
RULES = {
    "adam": ({"optimizer": {"type": "adam", "learning_rate": 0.05, "weight_decay": 0.1, "beta1": 0.7}}, {}),
    "adamw": ({"optimizer": {"type": "adamw", "learning_rate": 0.05}}, {}),
    "nesterov": ({"optimizer": SGD | {"momentum": 0.8, "nesterov": True, "weight_decay": 0.1}}, {}),
    "rmsprop": ({"optimizer": {"type": "rmsprop", "momentum": 0.5}}, {}),
    "adagrad": ({"optimizer": {"type": "adagrad", "learning_rate": 0.1}}, {}),
    "adadelta": ({"optimizer": {"type": "adadelta", "epsilon": 1e-3}}, {}),
    "penalties": ({"optimizer": SGD | {"weight_decay": 0.1}}, {"l1": 0.05, "l2": 0.3}),
    "multiplier": ({"optimizer": SGD, "schedule": {"type": "cosine", "min_rate": 0.02}}, {"rate_multiplier": 0.5}),
    "own": ({"optimizer": SGD, "clip_value": 0.1}, {"optimizer": {"type": "adagrad"}, "schedule": {"type": "exponential"}}),
    "step": ({"optimizer": SGD, "clip_norm": 0.3, "schedule": {"type": "step", "every": 2, "warmup": 1}}, {}),
    "multistep": ({"optimizer": SGD, "schedule": {"type": "multistep", "milestones": [2, 5], "factor": 0.5, "unit": "step"}}, {}),
    "polynomial": ({"optimizer": SGD, "accumulate": 2, "schedule": {"type": "polynomial", "power": 2, "unit": "step"}}, {}),
    "one_cycle": ({"optimizer": SGD, "schedule": {"type": "one_cycle", "unit": "step", "warmup": 1, "rise": 0.5}}, {}),
    "warm-up": ({"optimizer": SGD, "schedule": {"warmup": 2}}, {}),
}


@pytest.mark.parametrize("rule", RULES)
def test_training_follows_our_rules(tmp_path, within, rule):
    model, data = small_model(RULES[rule][0], **RULES[rule][1]), random_data(x=3, label=2)
    weights = random_weights(prepared(model, data))
    expected = trained(model, data, weights)
    code, notes = exported(tmp_path, model, weights)
    assert notes == []
    with in_floats():
        network = loaded(code)
        code["fit"](network, array(data["x"]), array(data["label"]), verbose=0)
    end = {}
    for name in ("first", "fixed", "out"):
        kernel, bias = map(as_torch, network.get_layer(name).weights)
        end |= {f"{name}.weight": kernel.T, f"{name}.bias": bias}
    # Keras's Adam adds its epsilon before it corrects the bias, and works out that correction in floats.
    within(1e-4 if rule.startswith("adam") else TOLERANCE, expected.errors(end), "rules, Keras")


AWKWARD = ["a", "a.b", "a_b", "a/b", "a-b", "a.weight", "class", "0", "__x", "größe", '"""); x = (\\', "a\nimport os", "None"]
# What the file or Keras itself defines, calls or makes up.
OURS = ["x", "h", "keras", "layers", "layer", "model", "Scale", "FROZEN", "training", "fit", "permute", "in_tc", "dense_1"]


def test_any_name_keeps_its_weights_and_its_place(tmp_path, within):
    names = AWKWARD + OURS
    kinds = {name: {"type": "Dense", "units": 2} for name in names} | {"a.b": {"type": "Scale", "frozen": True}}
    layers = [
        {"name": "in", "type": "Input", "shape": [2, 3], "axes": "CT"},
        *({"name": name, "inputs": ["in"], **kind} for name, kind in kinds.items()),
        {"name": "lambda", "type": "Concat", "inputs": names},
        {"name": "loss", "type": "MSELoss", "inputs": ["lambda"], "target": '"""\nraise SystemExit'},
    ]
    model = {"netloom": 1, "name": '"""\\\nraise SystemExit', "layers": layers}
    torch.manual_seed(0)
    data = {name: Value([torch.randn(size, 3)], "CT", False) for name, size in [("in", 2), (layers[-1]["target"], 2 * len(names))]}
    reference = prepared(model, data)
    weights = random_weights(reference)
    reference.load(weights)
    expected = reference.predict(data)
    code, notes = exported(tmp_path, model, weights)
    with in_floats():
        network = loaded(code)
        within(TOLERANCE, output_errors(network, data, expected), "outputs, Keras")
    assert {*OURS, "a", "a_b", "a-b", "class", "0"} <= {layer.name for layer in network.layers}
    assert any("a/b" in note for note in notes)


def test_a_run_brings_its_weights_and_class_names(tmp_path, within):
    """Its output is a Softmax beside the loss, behind a repeated block."""
    inner = [{"name": "in", "type": "Input"}, {"name": "fc", "type": "Dense", "inputs": ["in"], "units": 2, "activation": "tanh"}]
    layers = [
        {"name": "x", "type": "Input", "shape": [2]},
        {"name": "stage", "type": "Block", "inputs": ["x"], "block": "unit", "repeat": 2},
        {"name": "shares", "type": "Softmax", "inputs": ["stage"]},
        {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["stage"], "class_weights": {"dog": 3}},
    ]
    x, labels = np.random.default_rng(0).normal(size=(8, 2)).astype("float32"), np.array(["cat", "dog"] * 4)
    np.savez(tmp_path / "pets.npz", x=x, label=labels)
    data = {"train": str(tmp_path / "pets.npz"), "validation_fraction": 0}
    training = {"epochs": 2, "early_stopping": {"patience": 3}, "schedule": {"type": "plateau"}}
    model = {"netloom": 1, "layers": layers, "blocks": {"unit": {"layers": inner}}, "outputs": ["shares"], "data": data, "training": training}
    netloom("train", Files(tmp_path, model).file, "--out", tmp_path / "run")
    netloom("predict", tmp_path / "run", "--data", data["train"], "--out", tmp_path / "ours.npz")
    code, _ = export(tmp_path / "run", tmp_path)
    assert code["CLASS_NAMES"] == {"loss": ["cat", "dog"]} and code["PREPROCESSING"]["feeds"]
    assert load_file(tmp_path / "net_weights.safetensors").keys() == load_file(tmp_path / "run" / "weights.safetensors").keys()
    with in_floats():
        network, trainee = loaded(code), loaded(code, training=True)
        ours = torch.from_numpy(np.load(tmp_path / "ours.npz")["shares"])
        within(TOLERANCE, errors({"shares": as_torch(network(x))}, {"shares": ours}), "outputs, Keras")
        code["fit"](trainee, x, (labels == "dog").astype("int32"), verbose=0)
        code["copy_weights"](trainee, network)
        assert torch.allclose(as_torch(network(x)), as_torch(trainee(x)).softmax(1)) and not torch.allclose(as_torch(network(x)), ours.double())


@pytest.mark.parametrize("last, loss", [({"type": "Softmax"}, "CrossEntropyLoss"), ({"type": "Activation", "function": "sigmoid"}, "BinaryCrossEntropyLoss")])
def test_probabilities_train_as_the_output(tmp_path, within, last, loss):
    model, data = small_model({}), random_data(x=3, label=2)
    model["layers"][-1:] = [{"name": "shares", "inputs": ["out"], **last}, {"name": "loss", "type": loss, "inputs": ["out"]}]
    model["outputs"] = ["shares"]
    labels = torch.stack(data["label"].samples)
    data["label"] = Value(list(labels.argmax(1)), "", False) if loss == "CrossEntropyLoss" else Value(list(labels.sigmoid()), "C", False)
    weights = random_weights(prepared(model, data))
    expected = prepared(model, data, weights).loss([data]).detach()
    code, _ = exported(tmp_path, model, weights)
    with in_floats():
        network = loaded(code)
        code["compile_model"](network)
        found = network.test_on_batch(array(data["x"]), array(data["label"]), return_dict=True)["loss"]
    within(TOLERANCE, errors({"loss": torch.tensor(float(found))}, {"loss": expected}), "loss, Keras")
