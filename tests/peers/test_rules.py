"""Each optimiser and schedule, clipping and accumulation, over enough steps for every part of them to show."""

import exported
import pytest
import torch
from cases import DOUBLES_TOLERANCE, TOLERANCE, prepared, trained
from generator import random_weights
from oracle import Value
from program import BACKENDS, Files
from settings import SETTINGS


def network(training, hidden):
    """Smooth, with no gradient that is zero, and with two losses whose counts differ from batch to batch."""
    layers = [
        {"name": "x", "type": "Input", "shape": [None, 3], "axes": "TC"},
        {"name": "hidden", "type": "Dense", "inputs": ["x"], "units": 5, "activation": "tanh", **hidden},
        {"name": "tags", "type": "Dense", "inputs": ["hidden"], "units": 3},
        {"name": "pool", "type": "GlobalAvgPool", "inputs": ["hidden"]},
        {"name": "tag_loss", "type": "CrossEntropyLoss", "inputs": ["tags"], "class_weights": [1, 3, 0.5]},
        {"name": "pool_loss", "type": "MSELoss", "inputs": ["pool"], "target": "summary", "weight": 0.5},
    ]
    usual = {"epochs": 9, "batch_size": 4, "shuffle": False, "optimizer": {"type": "sgd", "learning_rate": 0.2}}
    return {"netloom": 1, "layers": layers, "data": {"validation_fraction": 0}, "training": usual | training}


def random_data(count):
    lengths = torch.randint(1, 6, [count]).tolist()
    return {
        "x": Value([torch.randn(length, 3).float().double() for length in lengths], "TC", True),
        "label": Value([torch.randint(3, [length]) for length in lengths], "T", True),
        "summary": Value(list(torch.randn(count, 5).float().double()), "C"),
    }


@pytest.mark.parametrize("name", SETTINGS)
def test_training_follows_pytorch(tmp_path, within, name):
    torch.manual_seed(0)
    model = network(SETTINGS[name].get("training", {}), SETTINGS[name].get("layer", {}))
    data, validation = random_data(10), random_data(4) if SETTINGS[name].get("validates") else None
    weights = random_weights(prepared(model, data))
    expected = trained(model, data, weights, validation=validation)
    if name.startswith("plateau"):
        assert expected.steps[-1]["learning_rate"] < max(step["learning_rate"] for step in expected.steps)
    if validation:
        assert expected.steps != trained(model, data, weights).steps

    files = Files(tmp_path, model, weights, data, validation)
    for backend in BACKENDS:
        end, steps = files.train(backend)
        rates = [[step["learning_rate"] for step in one] for one in (steps, expected.steps)]
        assert rates[0] == pytest.approx(rates[1], rel=1e-6, abs=1e-15)
        within(TOLERANCE, expected.errors(end, steps), f"rules, {backend}")
    end = exported.fitted(files.export(), model, weights, data, validation)
    within(DOUBLES_TOLERANCE, expected.errors(end, rounding=0), "rules, exported")
