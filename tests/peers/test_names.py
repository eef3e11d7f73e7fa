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


def test_a_repeated_block_trains_as_its_layers_written_out(tmp_path, within):
    def unit(prefix, source, units):
        return [
            {"name": prefix + "fc", "type": "Dense", "inputs": [source], "units": units, "activation": "tanh", "l2": 0.1},
            {"name": prefix + "add", "type": "Add", "inputs": [prefix + "fc", source]},
        ]

    def model_of(body, last, **more):
        layers = [{"name": "x", "type": "Input", "shape": [3]}, *body, {"name": "loss", "type": "MSELoss", "inputs": [last]}]
        return {"netloom": 1, "layers": layers, "training": {"epochs": 2, "batch_size": 2, "optimizer": {"type": "sgd"}}, **more}

    block = {"layers": [{"name": "in", "type": "Input"}, *unit("", "in", "$units")], "outputs": ["add"], "settings": {"units": 9}}
    use = {"name": "stage", "type": "Block", "inputs": ["x"], "block": "unit", "repeat": 2, "settings": {"units": 3}}
    folded = model_of([use], "stage", blocks={"unit": block})
    flat = model_of(unit("stage.0.", "x", 3) + unit("stage.1.", "stage.0.add", 3), "stage.1.add")
    torch.manual_seed(0)
    data = {name: Value(list(torch.randn(4, 3)), "C", False) for name in ("x", "label")}
    weights = random_weights(prepared(flat, data))

    end = exported.fitted(Files(tmp_path, folded).export(), flat, weights, data)
    within(DOUBLES_TOLERANCE, trained(flat, data, weights).errors(end, rounding=0), "steps, exported")
