"""Layer names that Python or PyTorch would trip over."""

import exported
import torch
from cases import DOUBLES_TOLERANCE, prepared, trained
from generator import random_weights
from oracle import Value
from program import Files

AWKWARD = ["self", "a", "a.b", "a_b", "a.weight", "class", "F", "0", "__x", "größe", '"""); x = (\\', "x_length_2"]
# What the exported file itself defines or calls.
OURS = ["fit", "masked", "trimmed", "Sharing", "loss_terms", "make_schedules", "return_lengths", "sum", "len", "max"]


def test_any_name_keeps_its_weights_and_its_place(tmp_path, within):
    names = sorted({*dir(torch.nn.Module()), *torch.nn.Module.__annotations__, *AWKWARD, *OURS})
    kinds = {name: {"type": "Dense", "units": 2, "activation": "tanh"} for name in names}
    kinds["a.b"] = {"type": "TransformerEncoder", "heads": 1, "feedforward": 2, "dropout": 0, "l2": 0.1}
    kinds["type"] = {"type": "BatchNorm", "frozen": True}
    layers = [
        {"name": "x", "type": "Input", "shape": [None, 2], "axes": "TC"},
        *({"name": name, "inputs": ["x"], **kind} for name, kind in kinds.items()),
        {"name": "lambda", "type": "Concat", "inputs": names},
        {"name": "out", "type": "Dense", "inputs": ["lambda"], "units": 1},
        {"name": "loss", "type": "MSELoss", "inputs": ["out"]},
    ]
    training = {"epochs": 2, "batch_size": 1, "accumulate": 2, "optimizer": {"type": "sgd"}, "schedule": {"type": "cosine"}}
    model = {"netloom": 1, "layers": layers, "training": training}
    torch.manual_seed(0)
    data = {name: Value([torch.randn(length, size) for length in (2, 3)], "TC", True) for name, size in [("x", 2), ("label", 1)]}
    weights = random_weights(prepared(model, data))

    end = exported.fitted(Files(tmp_path, model).export(), model, weights, data)
    within(DOUBLES_TOLERANCE, trained(model, data, weights).errors(end, rounding=0), "steps, exported")
