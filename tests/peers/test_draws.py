"""What is drawn at random cannot equal PyTorch's, so its distribution is compared."""

import math

import exported
import pytest
import torch
from cases import prepared
from generator import random_weights
from oracle import Value
from program import BACKENDS, Files, catalogue, fields

WINDOW = {"filters": 48, "kernel": 3, "groups": 2}
RECURRENT = {"units": 48, "layers": 2, "bidirectional": "concat"}
# Wide layers: each type, the axes that it takes, and its attributes.
LEARNERS = [
    ("Dense", "C", {"units": 200}),
    ("Embedding", "T", {"vocabulary": 90, "width": 40}),
    *((f"{stem}{rank}D", axes, WINDOW) for stem in ("Conv", "ConvTranspose") for rank, axes in [(1, "TC"), (2, "HWC"), (3, "DHWC")]),
    ("DepthwiseConv2D", "HWC", {"kernel": 3, "multiplier": 4}),
    ("SeparableConv2D", "HWC", {"kernel": 3, "multiplier": 2, "filters": 100}),
    *((kind, "TC", {}) for kind in ("Scale", "BatchNorm", "LayerNorm", "RMSNorm")),
    ("GroupNorm", "TC", {"groups": 2}),
    ("InstanceNorm", "TC", {"affine": True}),
    ("PReLU", "TC", {"channels": True}),
    *((kind, "TC", RECURRENT) for kind in ("RNN", "LSTM", "GRU")),
    ("Attention", "TC", {"heads": 2}),
    ("Attention", "TC", {"heads": 2, "inputs": ["x", "memory"]}),
    ("TransformerEncoder", "TC", {"heads": 2, "feedforward": 100}),
    ("PositionalEncoding", "TC", {"kind": "learned", "length": 50}),
]
NOISY = [
    ("Dropout", {"rate": 0.3}),
    ("Dropout", {"rate": 0.3, "channels": True}),
    ("GaussianNoise", {"deviation": 0.7}),
    *((kind, {"units": 4, "layers": 3, "bidirectional": "sum", "dropout": 0.4}) for kind in ("RNN", "LSTM", "GRU")),
    ("Attention", {"heads": 2, "dropout": 0.4}),
    *(("TransformerEncoder", {"heads": 2, "feedforward": 6, "dropout": 0.2, "norm_first": first}) for first in (False, True)),
]
# The chance that one sound comparison fails. The seeds are fixed, so it is taken only once.
FALSE_ALARM = 1e-7


def around(layer, sizes, copies):
    """A model that does not learn, whose loss is on the layer's mean over positions, and data of equal samples."""
    is_index = layer["type"] == "Embedding"
    source = {"name": "x", "type": "Input", "shape": list(sizes.values()), "axes": "".join(sizes)}
    layers = [
        source | ({"dtype": "index"} if is_index else {}),
        *([{"name": "memory", "type": "Slice", "inputs": ["x"], "stop": 40}] if "inputs" in layer else []),
        {"name": "subject", "inputs": ["x"]} | layer,
        {"name": "pool", "type": "GlobalAvgPool", "inputs": ["subject"]},
        {"name": "out", "type": "Dense", "inputs": ["pool"], "units": 2},
        {"name": "loss", "type": "MSELoss", "inputs": ["out"]},
    ]
    training = {"epochs": 1, "batch_size": copies, "optimizer": {"type": "sgd", "learning_rate": 1e-30}}
    sample = torch.randint(2, source["shape"]) if is_index else torch.randn(source["shape"]).float().double()
    data = {"x": Value([sample] * copies, source["axes"]), "label": Value([torch.ones(2)] * copies, "C")}
    return {"netloom": 1, "layers": layers, "data": {"validation_fraction": 0}, "training": training}, data


def are_alike(first, second):
    """The two-sample test of Kolmogorov and Smirnov."""
    first, second = (one.flatten().float().sort().values for one in (first, second))
    shares = [torch.searchsorted(one, torch.cat([first, second]), right=True) / len(one) for one in (first, second)]
    return (shares[0] - shares[1]).abs().max() <= math.sqrt(math.log(2 / FALSE_ALARM) / 2 * (1 / len(first) + 1 / len(second)))


def test_every_type_with_parameters_is_listed():
    assert {kind for kind, schema in catalogue()["layers"].items() if "init" in schema} == {kind for kind, _, _ in LEARNERS}


@pytest.mark.parametrize("kind, axes, attributes", LEARNERS)
def test_starting_weights(tmp_path, kind, axes, attributes):
    for scheme in catalogue()["layers"][kind]["init"]["choices"]:
        torch.manual_seed(0)
        model, data = around({"type": kind, "init": scheme} | attributes, {role: 64 if role == "C" else 3 for role in axes}, 2)
        # Frozen, so that its weights come back as they were drawn.
        model["layers"][-4]["frozen"] = True
        files = Files(tmp_path, model, data=data)
        theirs = [prepared(model, data).weights() for _ in range(4)]
        for found in (files.train("cpu")[0], files.export()["Model"]().state_dict()):
            for name in (name for name in found if name.startswith("subject.")):
                ours, expected = found[name].double(), torch.stack([one[name] for one in theirs]).double()
                assert are_alike(ours, expected), (scheme, name)
                # Five standard errors of a normal sample's deviation. It tells scales apart more finely.
                size = [one.square().mean().sqrt().item() for one in (ours, expected)]
                assert size[0] == pytest.approx(size[1], rel=5 * math.sqrt(1.25 / 2 / ours.numel())), (scheme, name)
                if scheme == "orthogonal" and ours.dim() > 1:
                    assert torch.linalg.svdvals(ours.flatten(1)).tolist() == pytest.approx([1] * min(ours.flatten(1).shape), abs=1e-5)


@pytest.mark.parametrize("kind, attributes", NOISY)
def test_noise_in_training(tmp_path, kind, attributes):
    torch.manual_seed(0)
    draws = 1500
    model, data = around({"type": kind} | attributes, {"T": 3, "C": 4}, draws)
    model["training"]["batch_size"] = 1
    weights = random_weights(prepared(model, data))
    network, one = prepared(model, data, weights), {name: value.select(slice(1)) for name, value in data.items()}
    files = Files(tmp_path, model, weights, data)
    module, arguments = exported.loaded(files.export(), weights), fields(model, one)

    network.training = True
    with torch.no_grad():
        expected = torch.stack([network.loss([one]) for _ in range(draws)])
        found = {"exported": torch.stack([module.compute_loss(**arguments) for _ in range(draws)])}
    found |= {backend: torch.tensor([step["loss"] for step in files.train(backend)[1]]) for backend in BACKENDS}
    assert expected.std() > 0
    # Rounded, so that equal outcomes count as equal in floats and doubles.
    assert [name for name, losses in found.items() if not are_alike(losses.round(decimals=3), expected.round(decimals=3))] == []
