"""Each loss gives its sum over the batch, and the count that divides it."""

from functools import partial

import torch
import torch.nn.functional as F

from .values import layer


def flat(value, order):
    return torch.cat([sample.flatten() for sample in value.ordered(order)])


@layer("CrossEntropyLoss")
def cross_entropy(site, logits, target):
    classes, listed = logits.size("C"), site.get("class_weights", {})
    weights = torch.tensor([listed.get(str(number), 1) for number in range(classes)] if isinstance(listed, dict) else listed).to(logits.rows())
    if target.is_index:
        wanted = flat(target, logits.positions)
        count = weights[wanted].sum()
    else:
        wanted = flat(target, logits.positions + "C").view(-1, classes)
        count = (wanted.detach() @ weights).sum() if listed else len(wanted)
    return F.cross_entropy(logits.rows(), wanted, weights, reduction="sum", label_smoothing=site.get("label_smoothing", 0)), count


@layer("BinaryCrossEntropyLoss", "MSELoss", "L1Loss", "HuberLoss")
def compare_values(site, prediction, target):
    function = {
        "BinaryCrossEntropyLoss": F.binary_cross_entropy_with_logits,
        "MSELoss": F.mse_loss,
        "L1Loss": F.l1_loss,
        "HuberLoss": partial(F.huber_loss, delta=site.get("delta", 1)),
    }[site["type"]]
    given = flat(prediction, prediction.axes)
    return function(given, flat(target, prediction.axes), reduction="sum"), len(given)
