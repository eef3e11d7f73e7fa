"""Ends a branch in a random loss, and draws its targets."""

import torch

from .layers import lengths_of, sizes_of

LOSSES = ["CrossEntropyLoss", "BinaryCrossEntropyLoss", "MSELoss", "L1Loss", "HuberLoss"]


def class_settings(draft, labels, classes):
    weights = [draft.pick(0.25, 1, 3) for _ in range(classes)]
    by_name = {str(labels.samples[0].flatten()[0].item()): 2.5}
    return draft.some(class_weights=draft.pick(weights, weights, by_name), label_smoothing=0.1)


def add_loss(draft, name, kind):
    x = draft.results[name]
    kind = "MSELoss" if kind == "CrossEntropyLoss" and x.size("C") == 1 else kind
    sizes, lengths, classes = sizes_of(x), lengths_of(x), x.size("C")
    layer = {"name": draft.next_name(kind), "type": kind, "inputs": [name]} | draft.some(0.3, weight=draft.pick(0.5, 2))
    layer |= draft.some(delta=0.4) if kind == "HuberLoss" else {}
    draw = torch.rand if kind == "BinaryCrossEntropyLoss" else torch.randn
    if kind == "CrossEntropyLoss":
        del sizes["C"]
        draw = lambda shape: torch.randint(classes, shape)  # noqa: E731

    if draft.is_eager or draft.chance(0.75):
        layer |= {"target": f"wanted_{len(draft.layers)}"} if "label" in draft.data else {}
        field = layer.get("target", "label")
        draft.data[field] = draft.values(sizes, lengths, draw)
        layer |= class_settings(draft, draft.data[field], classes) if kind == "CrossEntropyLoss" else {}
    else:
        layer["inputs"].append(second_input(draft, name, kind, sizes))
        layer |= draft.some(label_smoothing=0.1, class_weights=[draft.pick(0.5, 2) for _ in range(classes)]) if kind == "CrossEntropyLoss" else {}
    draft.layers[layer["name"]] = layer
    draft.loose = [other for other in draft.loose if other not in layer["inputs"]]


def is_like(y, x):
    return not y.is_index and sizes_of(y) == sizes_of(x) and lengths_of(y) == lengths_of(x)


def second_input(draft, name, kind, sizes):
    x = draft.results[name]
    if kind == "CrossEntropyLoss" and draft.chance(0.4):
        if x.varies and draft.chance(0.5):
            longer = draft.indices(sizes, x.size("C"), [length + 1 for length in x.lengths])
            return draft.add("Slice", longer, axis="T", start=1)
        return draft.indices(sizes or {"C": 1}, x.size("C"), lengths_of(x))
    # As in an autoencoder.
    earlier = [other for other, y in draft.results.items() if other != name and is_like(y, x)]
    if earlier and kind in ("MSELoss", "L1Loss", "HuberLoss") and draft.chance(0.7):
        return earlier[0]
    sizes = {role: sizes_of(x)[role] for role in draft.shuffled(x.axes)}
    if kind == "CrossEntropyLoss" and draft.chance(0.5):
        return draft.input(sizes, lengths_of(x), lambda shape: torch.randn(shape).softmax(list(sizes).index("C")))
    # A target that is computed learns too.
    target = draft.fresh(sizes, lengths_of(x))
    if kind == "CrossEntropyLoss":
        return draft.add("Softmax", target)
    return draft.add("Activation", target, function="sigmoid") if kind == "BinaryCrossEntropyLoss" else target
