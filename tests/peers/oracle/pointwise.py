"""Layers that work on each position's channels, and the norms."""

import torch
import torch.nn.functional as F
from torch import nn

from .values import Value, layer


def activation(site, key="activation", default="none"):
    name = site.get(key, default)
    if name == "leaky_relu":
        return nn.LeakyReLU(site.get("slope", 0.01))
    return nn.Identity() if name == "none" else getattr(F, name)


def on_rows(function, x):
    return x.with_rows(function(x.rows()))


@layer("Input")
def standardise(site, x):
    if x.is_index:
        return x
    mean, deviation = torch.tensor(site.get("mean", 0.0)), torch.tensor(site.get("std", 1.0))
    return on_rows(lambda rows: (rows - mean) / deviation, x)


@layer("Dense")
def dense(site, x):
    linear = site.module(nn.Linear, x.size("C"), site["units"], site.owner.get("bias", True))
    return x.each(lambda one: activation(site)(linear(one)), x.positions + "C")


@layer("Embedding")
def embed(site, x):
    table = site.module(nn.Embedding, site["vocabulary"], site["width"])
    return Value([table(sample) for sample in x.ordered(x.positions)], x.positions + "C", x.varies)


class Scale(nn.Module):
    def __init__(self, channels, bias):
        super().__init__()
        self.weight = nn.Parameter(torch.ones(channels))
        self.bias = nn.Parameter(torch.zeros(channels)) if bias else None

    def forward(self, rows):
        return F.linear(rows, self.weight.diag(), self.bias)


@layer("Scale")
def scale(site, x):
    return on_rows(site.module(Scale, x.size("C"), site.owner.get("bias", True)), x)


@layer("BatchNorm")
def batch_norm(site, x):
    norm = site.module(nn.BatchNorm1d, x.size("C"), site.get("epsilon", 1e-5), site.owner.get("momentum", 0.1))
    return on_rows(norm.eval() if site.owner.get("frozen") else norm, x)


@layer("LayerNorm")
def layer_norm(site, x):
    return on_rows(site.module(nn.LayerNorm, x.size("C"), site.get("epsilon", 1e-5)), x)


@layer("RMSNorm")
def rms_norm(site, x):
    return on_rows(site.module(nn.RMSNorm, x.size("C"), site.get("epsilon", torch.finfo(torch.float32).eps)), x)


@layer("GroupNorm")
def group_norm(site, x):
    return x.by_channel(site.module(nn.GroupNorm, site["groups"], x.size("C"), site.get("epsilon", 1e-5)))


@layer("InstanceNorm")
def instance_norm(site, x):
    affine = site.owner.get("affine", False)
    return x.by_channel(site.module(nn.InstanceNorm1d, x.size("C"), site.get("epsilon", 1e-5), affine=affine))


@layer("LRN")
def response_norm(site, x):
    given = {key: site[key] for key in ("alpha", "beta", "k") if key in site.settings}
    return x.by_channel(nn.LocalResponseNorm(site.get("size", 5), **given))


@layer("Activation")
def activate(site, x):
    return x.each(activation(site, "function"))


@layer("PReLU")
def learned_slope(site, x):
    return on_rows(site.module(nn.PReLU, x.size("C") if site.get("channels") else 1), x)


@layer("Softmax")
def softmax(site, x):
    return on_rows((nn.LogSoftmax if site.get("log") else nn.Softmax)(1), x)


@layer("Dropout")
def dropout(site, x):
    if site.get("channels"):
        return x.by_channel(site.module(nn.Dropout1d, site.get("rate", 0.5)))
    return x.each(site.module(nn.Dropout, site.get("rate", 0.5)))


@layer("GaussianNoise")
def noise(site, x):
    deviation = site.get("deviation", 0.1) if site.network.training else 0
    return x.each(lambda one: one + deviation * torch.randn_like(one))
