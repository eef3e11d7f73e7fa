"""Drives the program that NETLOOM names, as a user's script would."""

import json
import os
import runpy
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file

PROGRAM = Path(os.environ["NETLOOM"]).resolve()
# The same program beside a plug-in that leads to the GPU simulator. It is built only where CUDA and cuDNN are.
SIMULATED = PROGRAM.parent.parent / "tests" / "simulated" / "bin" / "netloom"
BACKENDS = ["cpu", "reference"] + ["simulator"] * SIMULATED.exists()


def netloom(*arguments, backend=None):
    """The JSON values that a command prints, one a line."""
    program, backend = (SIMULATED, "cuda") if backend == "simulator" else (PROGRAM, backend)
    choice = ["--backend", backend] if backend else []
    done = subprocess.run([program, *map(str, arguments), *choice, "--json"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr + done.stdout[-2000:]
    return [json.loads(line) for line in done.stdout.splitlines()]


@cache
def catalogue():
    return json.loads(subprocess.check_output(PROGRAM.parent.parent / "tests" / "print-catalogue"))


def stacked(value, spare=0, filling=None):
    """One tensor, with junk or `filling` after each sample's end, and `spare` steps of it after the longest."""
    if not value.varies:
        return torch.stack(value.samples)
    time, junk = value.axes.index("T"), -100 if value.is_index else torch.nan
    shape = [size or max(value.lengths) + spare for size in value.shape]
    batch = torch.full([len(value.samples), *shape], junk if filling is None else filling, dtype=value.samples[0].dtype)
    for row, sample in zip(batch, value.samples):
        row.narrow(time, 0, sample.shape[time]).copy_(sample)
    return batch


def as_predicted(outputs):
    """What `predict` should write for these Values."""
    lengths = {f"{name}_length": torch.tensor(value.lengths) for name, value in outputs.items() if value.varies}
    return {name: stacked(value, filling=0) for name, value in outputs.items()} | lengths


def cut_to_longest(tensors, outputs):
    """`predict` keeps as much padding as its data has. What lies beyond the longest sample must be zeros too."""
    cut = dict(tensors)
    for name, value in outputs.items():
        if value.varies:
            longest = int(tensors[f"{name}_length"].max())
            cut[name], rest = tensors[name].tensor_split([longest], 1 + value.axes.index("T"))
            assert not rest.any()
    return cut


def fields(model, data, spare=2):
    """Tensors by name, with `NAME_length` for each Input whose length varies."""
    inputs = [layer["name"] for layer in model["layers"] if layer["type"] == "Input"]
    lengths = {f"{name}_length": torch.tensor(data[name].lengths) for name in inputs if data[name].varies}
    return {name: stacked(value, spare) for name, value in data.items()} | lengths


class Files:
    """A model with its weights and data, in a new folder under `parent`."""

    def __init__(self, parent, model, weights=None, data=None, validation=None, spare=2):
        self.folder = Path(tempfile.mkdtemp(dir=parent))
        self.file, self.data = self.folder / "model.netloom", self.folder / "train.npz"
        sources = model.get("data", {})
        for split, values in [("train", data), ("validation", validation)]:
            if values:
                tensors = fields(model, values, spare).items()
                np.savez(self.folder / split, **{name: (x.float() if x.is_floating_point() else x).numpy() for name, x in tensors})
                sources = sources | {split: f"{split}.npz"}
        if weights:
            save_file(weights, self.folder / "start.safetensors")
        self.file.write_text(json.dumps(model | {"data": sources} | ({"weights": "start.safetensors"} if weights else {}), indent=1))

    def predict(self, backend, threads=1):
        out = self.folder / f"{backend}.npz"
        netloom("predict", self.file, "--data", self.data, "--out", out, "--threads", threads, backend=backend)
        return {name: torch.from_numpy(array) for name, array in np.load(out).items()}

    def loss(self):
        return netloom("evaluate", self.file, "--data", self.data)[0]["loss"]

    def train(self, backend, threads=1):
        """The last weights, and the step events."""
        run = self.folder / backend
        events = netloom("train", self.file, "--out", run, "--threads", threads, backend=backend)
        assert [event for event in events if event["event"] == "fallback"] == []
        return load_file(run / "weights.safetensors"), [event for event in events if event["event"] == "step"]

    def export(self):
        """The names that the exported file defines."""
        netloom("export", self.file, "--format", "pytorch", "--out", self.folder / "model.py")
        return runpy.run_path(self.folder / "model.py")
