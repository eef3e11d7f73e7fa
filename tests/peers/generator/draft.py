"""A network under construction. The oracle runs each layer as it is added, and so supplies the shapes."""

import math
from contextlib import contextmanager

import torch
from oracle import Network, Value
from oracle.values import require

SAMPLES = 7
ANY_AXES = ["C", "C", "TC", "TC", "TC", "HWC", "HWC", "DHWC", "THWC", "WC", "TDHWC"]


class Draft:
    def __init__(self, random, is_large):
        self.random, self.is_large = random, is_large
        self.network = Network({"layers": []})
        self.layers, self.results, self.data = self.network.layers, {}, {}
        # Results that no gradient reaches yet.
        self.loose = []
        # While this is set, layers get every optional attribute.
        self.is_eager = False
        # While these are set, layers that take a function or an axis get them.
        self.function = self.role = None

    def chance(self, share):
        return self.random.random() < share

    def pick(self, *choices):
        return self.random.choice(choices)

    def some(self, share=0.5, **attributes):
        return {key: value for key, value in attributes.items() if self.is_eager or self.chance(share)}

    def by_axis(self, axes, least, most):
        sizes = [self.random.randint(least, most) for _ in axes]
        return sizes if self.chance(0.6) else sizes[0]

    def channels(self):
        # Large networks fill several vectors of 16 floats, and leave a rest.
        return self.pick(8, 16, 17, 24, 33, 48, 70) if self.is_large else self.pick(1, 2, 3, 3, 4, 4, 5, 6, 6, 8, 9)

    def divisor(self, number):
        divisors = [factor for factor in range(1, number + 1) if number % factor == 0]
        return self.pick(*divisors, *divisors[1:])

    def shuffled(self, axes):
        return "".join(self.random.sample(axes, len(axes)))

    def order(self, axes):
        """Channels last, channels first, or anything."""
        return self.pick(axes, axes[-1] + axes[:-1], self.shuffled(axes))

    @contextmanager
    def attempt(self):
        """Takes back what was added if the oracle finds that it does not fit."""
        stores = [self.layers, self.results, self.data, self.network.modules, self.network.owned]
        counts, loose = [len(store) for store in stores], list(self.loose)
        try:
            yield
        except (ValueError, RuntimeError, IndexError):
            self.loose = loose
            for store, count in zip(stores, counts):
                for name in list(store)[count:]:
                    del store[name]

    def next_name(self, kind):
        return f"{kind.lower()}_{len(self.layers)}"

    def add(self, kind, /, *inputs, **attributes):
        name = self.next_name(kind)
        layer = self.layers[name] = {"name": name, "type": kind, "inputs": list(inputs), **attributes}
        with torch.no_grad():
            result = self.network.apply(layer, [self.results[source] for source in inputs] or [self.data[name]])
        require(all(0 < sample.numel() <= (3000 if self.is_large else 600) for sample in result.samples))
        self.results[name] = result
        # A second input of Pad or Crop gives only its sizes.
        used = inputs[:1] if kind in ("Pad", "Crop") else inputs
        self.loose = [other for other in self.loose if other not in used] + [name]
        return name

    def lengths(self):
        least = self.pick(1, 2, 4, 6)
        return [self.random.randint(least, least + 6) for _ in range(SAMPLES)]

    def values(self, sizes, lengths, draw):
        """`sizes` goes by role, in order, with None for a varying length."""
        shapes = [[size or length for size in sizes.values()] for length in lengths or [None] * SAMPLES]
        samples = [draw(shape) for shape in shapes]
        return Value([x.float().double() if x.is_floating_point() else x for x in samples], "".join(sizes), None in sizes.values())

    def input(self, sizes, lengths=None, draw=torch.randn, **attributes):
        self.data[self.next_name("Input")] = self.values(sizes, lengths or self.lengths(), draw)
        return self.add("Input", shape=list(sizes.values()), axes="".join(sizes), **attributes)

    def indices(self, sizes, count, lengths=None):
        return self.input(sizes, lengths, lambda shape: torch.randint(count, shape), dtype="index")

    def sizes(self, axes):
        most = [0, 13, 9, 5, 3][len(axes.replace("C", ""))]
        sizes = {role: self.channels() if role == "C" else self.random.randint(math.ceil(most / 3), most) for role in axes}
        return sizes | ({"T": None} if "T" in axes and self.chance(0.7) else {})

    def fresh(self, sizes, lengths=None):
        """A new Input, mostly behind a layer that learns, so that the gradient of what follows shows."""
        deviations = [self.pick(0.25, 0.5, 2) for _ in range(sizes.get("C", 1))]
        scaling = self.some(0.1, mean=self.pick(0.5, [1 - one for one in deviations]), std=self.pick(0.25, deviations))
        name = self.input(sizes, lengths, **scaling)
        return self.add("Dense", name, units=sizes["C"]) if "C" in sizes and (self.is_eager or self.chance(0.7)) else name

    def source(self, *kinds):
        """A result whose axes are one of `kinds` in some order, and its Value. Without `kinds`, any that has C."""

        def fits(name):
            value = self.results[name]
            return not value.is_index and (sorted(value.axes) in map(sorted, kinds) if kinds else "C" in value.axes)

        found = list(filter(fits, self.loose if self.chance(0.85) else self.results)) or list(filter(fits, self.results))
        name = self.pick(*found) if found else self.fresh(self.sizes(self.order(self.pick(*(kinds or ANY_AXES)))))
        return name, self.results[name]
