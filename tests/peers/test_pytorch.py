"""Runs the exported code in PyTorch and compares it with the engine. NETLOOM names the program."""

import json
import os
import re
import runpy
import subprocess
from pathlib import Path

import numpy as np
import pytest
import torch
from networks import INFERENCE_ONLY, NETWORKS
from safetensors.torch import load_file, save_file

PROGRAM = Path(os.environ["NETLOOM"]).resolve()
SAMPLES, BATCH, EPOCHS, LENGTH = 13, 5, 2, 4
OPTIMIZERS = {
    "sgd": {"type": "sgd", "learning_rate": 0.02, "momentum": 0.8, "nesterov": True, "weight_decay": 0.01},
    # With the usual epsilon, Adam turns rounding noise in a gradient of zero into a full step.
    "adam": {"type": "adam", "learning_rate": 0.01, "beta1": 0.8, "epsilon": 1e-3},
}


def netloom(*arguments):
    done = subprocess.run([PROGRAM, *map(str, arguments), "--json"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def wired(layers):
    def inputs(place, layer):
        return layer["inputs"] or ([] if layer["type"] == "Input" else [layers[place - 1]["name"]])

    return [{**layer, "inputs": inputs(place, layer)} for place, layer in enumerate(layers)]


class Case:
    """A model file, random data for it, and its exported module."""

    def __init__(self, folder, layers, optimizer):
        self.file, self.data, self.run = folder / "model.netloom", folder / "data.npz", folder / "run"
        layers = wired(layers)
        training = {"epochs": EPOCHS, "batch_size": BATCH, "shuffle": False, "optimizer": optimizer}
        model = {"netloom": 1, "layers": layers, "data": {"validation_fraction": 0}, "training": training}
        self.file.write_text(json.dumps(model))
        self.shapes = {entry["name"]: entry for entry in netloom("check", self.file)["layers"]}
        self.inputs = [layer["name"] for layer in layers if layer["type"] == "Input"]
        self.losses = [layer for layer in layers if layer["type"].endswith("Loss")]
        self.fields = self.random_fields(layers)
        np.savez(self.data, **{name: values.numpy() for name, values in self.fields.items()})

        netloom("export", self.file, "--format", "pytorch", "--out", folder / "model.py")
        torch.manual_seed(0)
        self.module = runpy.run_path(folder / "model.py")["Model"]()

    def sizes(self, name, without=""):
        entry = self.shapes[name]
        return [SAMPLES, *(size or LENGTH for size, role in zip(entry["shape"], entry["axes"]) if role not in without)]

    def random_fields(self, layers):
        torch.manual_seed(1)
        fields = {}
        for layer in layers:
            if layer["type"] == "Input":
                sizes = self.sizes(layer["name"])
                fields[layer["name"]] = torch.randint(2, sizes) if layer.get("dtype") else torch.randn(sizes)
        if "shares" in fields:
            fields["shares"] = fields["shares"].softmax(1)
        for loss in self.losses:
            given, *second = loss["inputs"]
            if not second:
                is_regression = loss["type"] == "MSELoss"
                values = torch.randn(self.sizes(given)) if is_regression else torch.randint(3, self.sizes(given, "C"))
                fields[loss.get("target", "label")] = values
        return fields

    def loss(self, rows=slice(None)):
        by_name = any(isinstance(loss.get("class_weights"), dict) for loss in self.losses)
        options = {"classes": ["0", "1", "2"]} if by_name else {}
        return self.module.compute_loss(*(values[rows] for values in self.fields.values()), **options)

    def train(self, *options):
        netloom("train", self.file, "--data", self.data, "--out", self.run, "--threads", 1, *options)
        return load_file(self.run / "weights.safetensors")


@pytest.mark.parametrize("name", [*NETWORKS, *INFERENCE_ONLY])
def test_exported_code_loads_our_weights_and_gives_our_loss(tmp_path, name):
    case = Case(tmp_path, {**NETWORKS, **INFERENCE_ONLY}[name], OPTIMIZERS["adam"])
    case.module.load_state_dict(case.train(), strict=True)
    case.module.eval()
    assert netloom("evaluate", case.run, "--data", case.data)["loss"] == pytest.approx(case.loss().item(), rel=1e-5)

    outputs = case.module(*(case.fields[name] for name in case.inputs))
    shapes = [list(output.shape) for output in (outputs if len(case.losses) > 1 else [outputs])]
    assert shapes == [case.sizes(loss["inputs"][0]) for loss in case.losses]


@pytest.mark.parametrize("backend, optimizer", [("cpu", "sgd"), ("cpu", "adam"), ("reference", "sgd")])
@pytest.mark.parametrize("name", NETWORKS)
def test_training_gives_pytorchs_weights(tmp_path, name, backend, optimizer):
    case = Case(tmp_path, NETWORKS[name], OPTIMIZERS[optimizer])
    save_file(case.module.state_dict(), tmp_path / "start.safetensors")
    ours = case.train("--weights", tmp_path / "start.safetensors", "--backend", backend)

    rule = case.module.make_optimizer()
    for start in [*range(0, SAMPLES, BATCH)] * EPOCHS:
        rule.zero_grad()
        penalty = case.module.penalty() if hasattr(case.module, "penalty") else 0
        (case.loss(slice(start, start + BATCH)) + penalty).backward()
        rule.step()
    theirs = case.module.state_dict()
    if name == "five-axes":
        # PyTorch has no module for this rank, and its function counts no batches.
        theirs["bn.num_batches_tracked"] += EPOCHS * len(range(0, SAMPLES, BATCH))
    torch.testing.assert_close(ours, dict(theirs), rtol=1e-4, atol=1e-5)


def test_the_networks_use_every_type_that_can_be_exported():
    writers = (Path(__file__).parents[2] / "core/exchange/pytorch/Layers.cpp").read_text()
    exported = set(re.findall(r'^ +\{"([A-Z]\w+)",', writers, re.MULTILINE))
    assert exported == {layer["type"] for layers in NETWORKS.values() for layer in layers}


def test_no_attribute_of_a_module_is_lost_to_a_layer_name(tmp_path):
    names = dir(torch.nn.Module()) + list(torch.nn.Module.__annotations__)
    first, *rest = NETWORKS["teacher"]
    dense = [{"name": name, "type": "Dense", "inputs": [], "units": 4} for name in sorted(set(names))]
    case = Case(tmp_path, [first, *dense, *rest], OPTIMIZERS["sgd"])
    assert {f"{name}.weight" for name in names} <= set(case.module.state_dict())
    assert case.loss().isfinite()


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_numpys_own_files_read_alike_in_every_type_and_order(tmp_path, save):
    case = Case(tmp_path, NETWORKS["max-plain"], OPTIMIZERS["sgd"])
    case.train()
    values, labels = (case.fields["x"].numpy() * 4).round(), case.fields["label"].numpy()

    def score(x, label):
        save(tmp_path / "other.npz", x=x, label=label)
        return netloom("evaluate", case.run, "--data", tmp_path / "other.npz")

    expected = score(values, labels)
    for kind in ["f2", ">f4", "f8", "i1", ">i2", "i8"]:
        assert score(np.asfortranarray(values.astype(kind)), labels.astype(kind)[:, None]) == expected
    assert score(values, labels.astype(str)) == expected
    assert score(values, np.eye(3, dtype=bool)[labels]) == expected
