"""A layer's result, and what a layer sees while it runs."""

from dataclasses import dataclass, replace

import torch

LAYERS = {}


def layer(*kinds):
    """Registers the function that runs these types. It takes a Site and the inputs' Values."""

    def register(function):
        LAYERS.update(dict.fromkeys(kinds, function))
        return function

    return register


class Unfit(ValueError):
    """The layer cannot take these inputs."""


def require(condition):
    if not condition:
        raise Unfit


def arranged(sample, axes, order):
    """Axes that only `order` has get the size 1. Those that it lacks must have that size."""
    if axes == order:
        return sample
    sizes = dict(zip(axes, sample.shape))
    moved = sample.permute([axes.index(role) for role in sorted(axes, key=order.find)])
    return moved.reshape([sizes.get(role, 1) for role in order])


@dataclass(frozen=True)
class Value:
    samples: list
    axes: str
    varies: bool = False

    @property
    def shape(self):
        return [None if role == "T" and self.varies else self.size(role) for role in self.axes]

    @property
    def lengths(self):
        return [sample.shape[self.axes.index("T")] for sample in self.samples]

    @property
    def is_index(self):
        return not self.samples[0].is_floating_point()

    @property
    def positions(self):
        return self.axes.replace("C", "")

    @property
    def spatial(self):
        return "".join(role for role in "DHW" if role in self.axes) or "T" * ("T" in self.axes)

    def size(self, role):
        """Along a varying axis, the shortest sample's."""
        return min(sample.shape[self.axes.index(role)] for sample in self.samples) if role in self.axes else 1

    def ordered(self, order):
        return [arranged(sample, self.axes, order) for sample in self.samples]

    def select(self, rows):
        return replace(self, samples=self.samples[rows])

    def each(self, function, order=None):
        """Gives `function` each sample as a batch of one, with its axes in `order`."""
        order = order or self.axes
        require(sorted(order) == sorted(self.axes))
        results = [function(sample[None])[0] for sample in self.ordered(order)]
        return replace(self, samples=[arranged(result, order, self.axes) for result in results])

    def by_channel(self, function):
        """For a function of (1, C, positions) that keeps its shape."""
        return self.each(lambda x: function(x.reshape(*x.shape[:2], -1)).reshape(x.shape), "C" + self.positions)

    def rows(self):
        """All positions of all samples, as (positions, C)."""
        return torch.cat([sample.reshape(-1, self.size("C")) for sample in self.ordered(self.positions + "C")])

    def with_rows(self, rows):
        order = self.positions + "C"
        shapes = [sample.shape for sample in self.ordered(order)]
        parts = rows.flatten().split([shape.numel() for shape in shapes])
        return replace(self, samples=[arranged(part.view(shape), order, self.axes) for part, shape in zip(parts, shapes)])


@dataclass
class Site:
    network: object
    settings: dict
    # The layer whose parameters it uses: itself unless it shares.
    owner: dict

    def __getitem__(self, key):
        return self.settings[key]

    def get(self, key, default=None):
        return self.settings.get(key, default)

    def by_axis(self, key, axes, default=None):
        given = self.get(key, default)
        return list(given) if isinstance(given, list) else [given] * len(axes)

    def module(self, kind, *arguments, **options):
        return self.network.module_of(self, lambda: kind(*arguments, **options))
