"""Runs a model file's layers, and keeps their parameters under PyTorch's names."""

from dataclasses import replace
from functools import partial
from graphlib import TopologicalSorter

import torch
from torch import nn

from . import losses, pointwise, sequences, shapes, windows  # noqa: F401 (they fill LAYERS)
from .values import LAYERS, Site, require

INITIALISERS = {
    "xavier": nn.init.xavier_uniform_,
    "he": nn.init.kaiming_normal_,
    "normal": partial(nn.init.normal_, std=0.05),
    "uniform": partial(nn.init.uniform_, a=-0.05, b=0.05),
    "orthogonal": nn.init.orthogonal_,
    "zeros": nn.init.zeros_,
}


def is_loss(layer):
    return layer["type"].endswith("Loss")


def is_bias(name):
    return "bias" in name.rpartition(".")[2]


def initialise(module, scheme):
    for name, parameter in module.named_parameters():
        if scheme == "default" or name.startswith("norm"):
            continue
        if is_bias(name):
            nn.init.zeros_(parameter)
        elif parameter.dim() > 1 or scheme == "zeros":
            INITIALISERS[scheme](parameter)


def tie(module, original):
    for part, model in zip(module.modules(), original.modules()):
        for name, tensor in [*model.named_parameters(recurse=False), *model.named_buffers(recurse=False)]:
            require(getattr(part, name).shape == tensor.shape)
            setattr(part, name, tensor)


def mean_loss(sums):
    """The loss of one large batch, although the layers saw its parts in turn."""
    return sum(sum(total for total, _ in parts) / sum(count for _, count in parts) for parts in zip(*sums))


class Network:
    """Modules are made when data first reaches them. Data is a Value for each field."""

    def __init__(self, model):
        self.model = model
        self.layers = {layer["name"]: layer for layer in model["layers"]}
        self.training = False
        # Applied to each layer's result, to imitate rounding.
        self.disturb = None
        self.modules = {}
        # For each layer that owns parameters, a module that holds them.
        self.owned = {}

    def module_of(self, site, make):
        name, owner = site["name"], site.owner["name"]
        if name not in self.modules:
            module = self.modules[name] = make()
            if owner in self.owned:
                tie(module, self.owned[owner])
            elif list(module.parameters()):
                initialise(module, site.owner.get("init", "default"))
                self.owned[owner] = module.requires_grad_(not site.owner.get("frozen"))
        return self.modules[name].train(self.training)

    def tensors(self):
        """What a weights file holds. They are the modules' own tensors, not copies."""
        return {
            f"{owner}.{name}": tensor
            for owner, module in self.owned.items()
            for name, tensor in module.state_dict(keep_vars=True).items()
        }

    def weights(self):
        return {name: tensor.detach().clone() for name, tensor in self.tensors().items()}

    @torch.no_grad()
    def load(self, weights):
        for name, tensor in self.tensors().items():
            tensor.copy_(weights[name])

    def apply(self, layer, inputs):
        result = LAYERS[layer["type"]](Site(self, layer, self.layers.get(layer.get("share"), layer)), *inputs)
        if self.disturb and not is_loss(layer) and not result.is_index:
            return replace(result, samples=[self.disturb(sample) for sample in result.samples])
        return result

    def run(self, data):
        """Every layer's result, by name."""
        results = {}
        for name in TopologicalSorter({name: layer.get("inputs", []) for name, layer in self.layers.items()}).static_order():
            layer = self.layers[name]
            inputs = [results[source] for source in layer.get("inputs", [])] or [data[name]]
            if is_loss(layer) and len(inputs) == 1:
                inputs.append(data[layer.get("target", "label")])
            results[name] = self.apply(layer, inputs)
        return results

    @torch.no_grad()
    def predict(self, data):
        self.training = False
        results = self.run(data)
        received = [layer["inputs"][0] for layer in self.layers.values() if is_loss(layer)]
        return {name: results[name] for name in self.model.get("outputs", received)}

    def sums(self, batches):
        """For each batch and each loss, the weighted sum and the count."""
        losses = {name: layer.get("weight", 1) for name, layer in self.layers.items() if is_loss(layer)}
        return [[(weight * one[name][0], one[name][1]) for name, weight in losses.items()] for one in map(self.run, batches)]

    def loss(self, batches):
        return mean_loss(self.sums(batches))
