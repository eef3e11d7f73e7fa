"""Puts random layers together."""

import copy
import random

import torch
from oracle.values import require

from . import rules
from .draft import Draft
from .layers import BUILDERS, FUNCTIONS
from .losses import LOSSES, add_loss

KINDS = list(BUILDERS)
# Too many for chance to reach them all, so the seeds take turns over these too.
CHOICES = [
    *((kind, name, None) for kind in ("Activation", "Dense", "TransformerEncoder") for name in FUNCTIONS),
    ("TransformerEncoder", "none", None),
    *((kind, None, role) for kind in ("Slice", "Repeat", "Concat") for role in "TDHWC"),
]
NOISE = {"Dropout": "rate", "GaussianNoise": "deviation"} | dict.fromkeys(["RNN", "LSTM", "GRU", "Attention", "TransformerEncoder"], "dropout")


def add_sharer(draft, name):
    """Another use of a layer's parameters, on its result if that fits or else on its input."""
    layer = draft.layers[name]
    settings = {key: value for key, value in layer.items() if key not in ("name", "type", "inputs")}
    settings |= {"stride": 1} if "stride" in settings and draft.chance(0.5) else {}
    others = {"epsilon": 0.05, "heads": 1, "activation": "tanh", "bidirectional": "sum", "dropout": 0.1}
    settings |= {key: value for key, value in others.items() if key in settings and draft.chance(0.6)}
    for first in [name, layer["inputs"][0]]:
        with draft.attempt():
            require(sorted(draft.results[first].axes) == sorted(draft.results[layer["inputs"][0]].axes))
            require(draft.results[first].is_index == (layer["type"] == "Embedding"))
            require(draft.results[first].size("C") == draft.results[layer["inputs"][0]].size("C"))
            return draft.add(layer["type"], first, *layer["inputs"][1:], **settings, share=name)


def add_layer(draft, kind, **forced):
    for _ in range(30):
        with draft.attempt():
            name = BUILDERS[kind](draft, kind)
            # These two have parameters only with some settings.
            require(name in draft.network.owned or not forced or kind not in ("InstanceNorm", "PositionalEncoding"))
            if name in draft.network.owned:
                if draft.is_eager or draft.chance(0.1):
                    add_sharer(draft, name)
                draft.layers[name] |= rules.layer_settings(draft) | forced
            return name


def random_network(seed, attempt):
    """A model, its data and its layers' shapes. Seeds take turns over the types; the first turn gives a type all its attributes."""
    turn, place = divmod(seed, len(KINDS))
    draft = Draft(random.Random(f"{seed} {attempt}"), is_large=turn > 0 and seed % 5 == 0)
    torch.manual_seed(draft.random.getrandbits(32))

    draft.is_eager = turn == 0
    add_layer(draft, KINDS[place])
    draft.is_eager = False
    if turn % 2 == 1:
        for kind, draft.function, draft.role in CHOICES[place :: len(KINDS)]:
            add_layer(draft, kind)
        draft.function = draft.role = None
    for _ in range(draft.random.randint(2, 6)):
        add_layer(draft, draft.pick(*KINDS), **draft.some(0.1, frozen=True))
    add_layer(draft, KINDS[place], **draft.some(turn == 1, frozen=True))
    for name in list(draft.loose):
        while name in draft.loose:
            with draft.attempt():
                add_loss(draft, name, draft.pick("CrossEntropyLoss", *LOSSES))

    layers = list(draft.layers.values())
    model = {"netloom": 1, "layers": draft.random.sample(layers, len(layers)) if draft.chance(0.3) else layers}
    if draft.chance(0.2):
        model["outputs"] = [name for name, value in draft.results.items() if not value.is_index]
    shapes = {name: (value.shape, value.axes) for name, value in draft.results.items()}
    return model | {"data": {"validation_fraction": 0}, "training": rules.training(draft)}, draft.data, shapes


def random_weights(network):
    """Floats with no zeros or ones among them, behind which a fault could hide."""

    def draw(name, like):
        if name.endswith("running_var") or like.dim() == 1 and name.endswith("weight"):
            return 0.5 + torch.rand_like(like)
        return torch.randn_like(like) * (0.3 if like.dim() == 1 else like[0].numel() ** -0.5)

    return {
        name: draw(name, like).float() if like.is_floating_point() else like + 3 for name, like in network.weights().items()
    }


def without_noise(model):
    """PyTorch cannot repeat our random draws."""
    quiet = copy.deepcopy(model)
    for layer in quiet["layers"]:
        if layer["type"] in NOISE:
            layer[NOISE[layer["type"]]] = 0
    return quiet
