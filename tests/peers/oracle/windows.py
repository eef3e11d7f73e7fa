"""Convolution and pooling."""

import math
from collections import OrderedDict

import torch
import torch.nn.functional as F
from torch import nn

from .pointwise import activation
from .values import Value, layer, require


def in_ranks(*stems):
    return [f"{stem}{rank}D" for stem in stems for rank in (1, 2, 3)]


def padded(x, pairs, **options):
    return F.pad(x, [cells for pair in reversed(pairs) for cells in pair], **options)


def cut(x, starts, sizes):
    for dimension, start, size in zip(range(-len(sizes), 0), starts, sizes):
        require(start >= 0 and size > 0)
        x = x.narrow(dimension, start, size)
    return x


class Window:
    def __init__(self, site, x):
        self.rank = int(site["type"][-2])
        axes = ["T", "HW", "DHW"][self.rank - 1]
        self.order, self.varies = "C" + axes, x.varies
        self.kernel = site.by_axis("kernel", axes)
        self.stride = site.by_axis("stride", axes, site["kernel"] if "Pool" in site["type"] else 1)
        self.dilation = site.by_axis("dilation", axes, 1)
        self.is_same = site.get("padding") == "same"
        self.padding = [0] * self.rank if self.is_same else site.by_axis("padding", axes, 0)
        self.reach = [dilation * (kernel - 1) + 1 for dilation, kernel in zip(self.dilation, self.kernel)]

    def same_pairs(self, x):
        pairs = []
        for size, stride, reach in zip(x.shape[2:], self.stride, self.reach):
            needed = (math.ceil(size / stride) - 1) * stride + reach - size
            before = (reach - 1) // 2 if self.varies else max(needed, 0) // 2
            pairs.append((before, max(needed - before, 0)))
        return pairs

    def convolution(self, channels, filters, groups, bias):
        kind = getattr(nn, f"Conv{self.rank}d")
        return kind(channels, filters, self.kernel, self.stride, self.padding, self.dilation, groups, bias)


@layer(*in_ranks("Conv"), "DepthwiseConv2D", "SeparableConv2D")
def convolve(site, x):
    window, channels, bias = Window(site, x), x.size("C"), site.owner.get("bias", True)
    spread = channels * site.get("multiplier", 1)

    def make():
        if site["type"] == "DepthwiseConv2D":
            return window.convolution(channels, spread, channels, bias)
        if site["type"] == "SeparableConv2D":
            depthwise = window.convolution(channels, spread, channels, False)
            return nn.Sequential(OrderedDict(depthwise=depthwise, pointwise=nn.Conv2d(spread, site["filters"], 1, bias=bias)))
        return window.convolution(channels, site["filters"], site.get("groups", 1), bias)

    module = site.module(make)
    return x.each(lambda one: activation(site)(module(padded(one, window.same_pairs(one)) if window.is_same else one)), window.order)


@layer(*in_ranks("ConvTranspose"))
def convolve_transposed(site, x):
    window = Window(site, x)
    extra = [stride - 1 for stride in window.stride] if window.is_same else site.get("output_padding", 0)
    module = site.module(
        getattr(nn, f"ConvTranspose{window.rank}d"),
        *(x.size("C"), site["filters"], window.kernel, window.stride, window.padding, extra),
        *(site.get("groups", 1), site.owner.get("bias", True), window.dilation),
    )

    def same(one):
        starts = [max(reach - (1 if x.varies else stride), 0) // 2 for reach, stride in zip(window.reach, window.stride)]
        return cut(module(one), starts, [size * stride for size, stride in zip(one.shape[2:], window.stride)])

    return x.each(same if window.is_same else module, window.order).each(activation(site))


@layer(*in_ranks("MaxPool", "AvgPool"))
def pool(site, x):
    window, is_max = Window(site, x), site["type"].startswith("Max")
    rounds_up, counts_padding = site.get("rounding") == "ceil" and not window.is_same, site.get("count_padding", True)
    function = getattr(F, f"{'max' if is_max else 'avg'}_pool{window.rank}d")

    def natively(one, padding=0):
        options = {} if is_max else {"count_include_pad": counts_padding}
        return function(one, window.kernel, window.stride, padding, ceil_mode=rounds_up, **options)

    def padded_by_hand(one):
        pairs = window.same_pairs(one) if window.is_same else [(cells, cells) for cells in window.padding]
        result = natively(padded(one, pairs, value=-math.inf if is_max else 0))
        # No window may start in the padding at the end.
        starts = [math.ceil((size + pair[0]) / stride) for size, pair, stride in zip(one.shape[2:], pairs, window.stride)]
        kept = (..., *map(slice, starts))
        if is_max or counts_padding:
            return result[kept]
        return result[kept] / natively(padded(torch.ones_like(one), pairs))[kept]

    # PyTorch's 3-D average refuses a window that fits only with its padding.
    is_cramped = window.rank == 3 and any(x.size(role) < kernel for role, kernel in zip("DHW", window.kernel))
    if window.is_same or is_cramped or any(2 * cells > kernel for cells, kernel in zip(window.padding, window.kernel)):
        return x.each(padded_by_hand, window.order)
    return x.each(lambda one: natively(one, window.padding), window.order)


@layer("GlobalAvgPool", "GlobalMaxPool")
def pool_globally(site, x):
    function = F.adaptive_avg_pool1d if site["type"] == "GlobalAvgPool" else F.adaptive_max_pool1d
    return Value([function(sample.reshape(len(sample), -1), 1)[:, 0] for sample in x.ordered("C" + x.positions)], "C")
