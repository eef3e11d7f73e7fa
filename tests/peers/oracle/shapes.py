"""Layers that move, resize and merge values."""

from dataclasses import replace
from functools import reduce

import torch
import torch.nn.functional as F

from .values import Value, arranged, layer, require
from .windows import cut, padded


def spatially(x, function, varies):
    """`function` takes a sample's number, and the sample as (1, all other axes, spatial axes…)."""
    others = "".join(role for role in x.axes if role not in x.spatial)
    results = []
    for number, sample in enumerate(x.ordered(others + x.spatial)):
        result = function(number, sample.reshape(1, -1, *sample.shape[len(others) :]))
        results.append(arranged(result.reshape(*sample.shape[: len(others)], *result.shape[2:]), others + x.spatial, x.axes))
    return Value(results, x.axes, varies if x.spatial == "T" else x.varies)


@layer("AdaptiveAvgPool")
def pool_adaptively(site, x):
    function = getattr(F, f"adaptive_avg_pool{len(x.spatial)}d")
    return spatially(x, lambda _, one: function(one, site.by_axis("size", x.spatial)), varies=False)


@layer("Upsample")
def upsample(site, x):
    mode = ["linear", "bilinear", "trilinear"][len(x.spatial) - 1] if site.get("mode") == "linear" else "nearest"
    factors = site.by_axis("factor", x.spatial, 2)
    return spatially(x, lambda _, one: F.interpolate(one, scale_factor=factors, mode=mode), x.varies)


@layer("Pad", "Crop")
def pad_or_crop(site, x, model=None):
    sign = 1 if site["type"] == "Pad" else -1

    def resize(number, one):
        before, after = site.by_axis("before", x.spatial, 0), site.by_axis("after", x.spatial, 0)
        if model:
            wanted = [model.samples[number].shape[model.axes.index(role)] for role in x.spatial]
            changes = [sign * (new - old) for new, old in zip(wanted, one.shape[2:])]
            before = before if "before" in site.settings else [change // 2 for change in changes]
            after = [change - cells for change, cells in zip(changes, before)]
        require(min(before + after) >= 0)
        if site["type"] == "Crop":
            return cut(one, before, [size - first - last for size, first, last in zip(one.shape[2:], before, after)])
        mode = {"zeros": "constant", "reflect": "reflect", "edge": "replicate"}[site.get("mode", "zeros")]
        return padded(one, list(zip(before, after)), mode=mode)

    return spatially(x, resize, (model or x).varies)


@layer("Flatten")
def flatten(site, x):
    require(not x.varies)
    return Value([sample.flatten() for sample in x.samples], "C")


@layer("Reshape")
def reshape(site, x):
    sizes = [size or -1 for size in site["shape"]]
    return Value([sample.reshape(sizes) for sample in x.samples], site.get("axes", "C"), x.varies)


@layer("Permute")
def permute(site, x):
    return Value(x.ordered(site["axes"]), site["axes"], x.varies)


@layer("Slice")
def take_slice(site, x):
    role, places = site.get("axis", "C"), slice(site.get("start"), site.get("stop"), site.get("step"))
    result = x.each(lambda one: one[..., places], x.axes.replace(role, "") + role)
    is_one_step = role == "T" and len(range(10**6)[places]) == 1
    return replace(result, varies=x.varies and not is_one_step)


@layer("Repeat")
def repeat(site, x):
    role, axes = site.get("axis", "T"), x.axes
    if role not in axes:
        place = 1 + max((axes.find(earlier) for earlier in "TDHWC".partition(role)[0]), default=-1)
        axes = axes[:place] + role + axes[place:]
    return Value([torch.cat([sample] * site["count"], axes.index(role)) for sample in x.ordered(axes)], axes, x.varies)


@layer("ChannelShuffle")
def shuffle_channels(site, x):
    return x.by_channel(torch.nn.ChannelShuffle(site["groups"]))


def lined_up(inputs):
    """The merged axes, and each sample's tensors in that order."""
    roles = "".join(dict.fromkeys("".join(x.axes for x in inputs)))
    axes = next((x.axes for x in inputs if len(x.axes) == len(roles)), roles)
    return axes, zip(*(x.ordered(axes) for x in inputs))


MERGES = {
    "Add": sum,
    "Subtract": lambda parts: reduce(torch.sub, parts),
    "Multiply": lambda parts: reduce(torch.mul, parts),
    "Average": lambda parts: sum(parts) / len(parts),
    "Maximum": lambda parts: reduce(torch.maximum, parts),
}


@layer(*MERGES)
def merge(site, *inputs):
    axes, samples = lined_up(inputs)
    return Value([MERGES[site["type"]](parts) for parts in samples], axes, any(x.varies for x in inputs))


@layer("Concat")
def concatenate(site, *inputs):
    axes, samples = lined_up(inputs)
    along = axes.index(site.get("axis", "C"))
    results = [torch.stack(torch.broadcast_tensors(*(cut for part in parts for cut in part.unbind(along))), along) for parts in samples]
    return Value(results, axes, any(x.varies for x in inputs))
