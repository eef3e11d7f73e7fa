"""Recurrent layers and attention."""

import torch
from torch import nn

from .pointwise import activation
from .shapes import MERGES
from .values import Value, layer, require


@layer("RNN", "LSTM", "GRU")
def recur(site, x):
    mode, layers = site.get("bidirectional", "no"), site.get("layers", 1)
    module = site.module(
        getattr(nn, site["type"]),
        *(x.size("C"), site["units"], layers),
        batch_first=True,
        dropout=site.get("dropout", 0) if layers > 1 else 0,
        bidirectional=mode != "no",
        **({"nonlinearity": site.get("activation", "tanh")} if site["type"] == "RNN" else {}),
    )

    def joined(both):
        name = {"sum": "Add", "average": "Average", "multiply": "Multiply"}.get(mode)
        return MERGES[name](both.chunk(2, -1)) if name else both

    def final_state(sample):
        state = module(sample)[1]
        hidden = state[0] if site["type"] == "LSTM" else state
        return joined(hidden.view(layers, -1)[-1])

    if site.get("output") == "last":
        require(sorted(x.axes) == ["C", "T"])
        return Value([final_state(sample) for sample in x.ordered("TC")], "C")
    return x.each(lambda one: joined(module(one)[0]), "TC")


def hidden_steps(site, queries, keys):
    return torch.arange(keys.shape[1]) > torch.arange(queries.shape[1])[:, None] if site.get("causal") else None


@layer("Attention")
def attend(site, x, memory=None):
    memory = memory or x
    width = memory.size("C")
    module = site.module(
        nn.MultiheadAttention, x.size("C"), site["heads"], site.get("dropout", 0), kdim=width, vdim=width, batch_first=True
    )
    memories = iter(memory.ordered("TC"))

    def one_sample(queries):
        keys = next(memories)[None]
        return module(queries, keys, keys, attn_mask=hidden_steps(site, queries, keys))[0]

    return x.each(one_sample, "TC")


@layer("TransformerEncoder")
def encode(site, x):
    module = site.module(
        nn.TransformerEncoderLayer,
        *(x.size("C"), site["heads"], site["feedforward"], site.get("dropout", 0.1)),
        activation=activation(site, default="relu"),
        layer_norm_eps=site.get("epsilon", 1e-5),
        batch_first=True,
        norm_first=site.get("norm_first", False),
    )
    return x.each(lambda one: module(one, hidden_steps(site, one, one)), "TC")


@layer("PositionalEncoding")
def add_positions(site, x):
    width = x.size("C")

    def sinusoids(steps):
        channels = torch.arange(width)
        angles = steps[:, None] / 10000 ** (channels // 2 * 2 / width)
        return torch.where(channels % 2 == 0, angles.sin(), angles.cos())

    table = site.module(nn.Embedding, site["length"], width) if site.get("kind") == "learned" else sinusoids
    return x.each(lambda one: one + table(torch.arange(one.shape[1])), "TC")
