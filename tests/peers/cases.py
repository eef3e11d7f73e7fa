"""A random network with what PyTorch makes of it, and the measure of how far other results lie from that.

Floats round each result by up to 2⁻²⁴ of its size. What that does to a network's results has no useful bound: a norm
over nearly equal values magnifies it, and a ReLU or a maximum may tip to its other side. So the oracle is run again
with every weight and every layer's result disturbed by eight times that much, once each way, so that whatever is about
to tip does. It also trains once in floats, which shows what cancels within one layer's gradient. Networks whose
results then move by more than half the tolerance are drawn again, before the engine sees them.
"""

import copy
import itertools
from dataclasses import dataclass, replace
from functools import cache

import oracle
import torch
from generator import random_network, random_weights, without_noise
from program import as_predicted

ROUNDING = 2.0**-24
DISTURBANCE = 8 * ROUNDING
TOLERANCE = 1e-5
# For exported code, which runs in doubles as the oracle does.
DOUBLES_TOLERANCE = 1e-10
# One plain step at this rate leaves the gradient in the weights, and rounds nothing else into it.
PROBING_RATE = 2.0**20


def largest(tensor):
    return tensor.abs().max().item()


def errors(found, expected, allowances=None, sizes=None):
    """Each tensor's largest error, as a share of its largest value.

    Where terms cancel, as in the gradient of a bias before a norm, rounding goes by the size of the terms. So no tensor
    counts as smaller than a tenth of the largest.
    """
    assert {name: x.shape for name, x in found.items()} == {name: x.shape for name, x in expected.items()}
    sizes = sizes or {name: largest(x) for name, x in expected.items()}
    least = max(0.1 * max(sizes.values(), default=0), torch.finfo(torch.float32).tiny)
    beyond = {name: (found[name] - x).abs().nan_to_num(torch.inf) - (allowances or {}).get(name, 0) for name, x in expected.items()}
    return {name: beyond[name].max().item() / max(sizes[name], least) for name in expected}


def is_statistic(name):
    return name.endswith(("running_mean", "running_var", "num_batches_tracked"))


@dataclass
class Training:
    start: dict
    end: dict
    steps: list

    def errors(self, end, steps=None, rounding=ROUNDING):
        """Weights are compared by how far they moved, less the rounding of each step's sum to a float."""
        found = {}
        for wanted in (True, False):
            names = [name for name in self.end if is_statistic(name) == wanted and self.end[name].is_floating_point()]
            base = {name: 0 if wanted else self.start[name].double() for name in names}
            allowances = {name: len(self.steps) * 2 * rounding * self.start[name].abs() for name in names}
            found |= errors(*({name: weights[name] - base[name] for name in names} for weights in (end, self.end)), allowances)
        assert end.keys() == self.end.keys()
        found |= {name: abs(end[name] - count).item() for name, count in self.end.items() if not count.is_floating_point()}
        for key in self.steps[0] if steps else []:
            found |= errors(*({key: torch.tensor([step[key] for step in one])} for one in (steps, self.steps)))
        return found


def probing(model):
    """The same network, set to take one step that shows its gradients."""
    model = copy.deepcopy(model)
    for layer, key in itertools.product(model["layers"], ["optimizer", "schedule", "rate_multiplier", "l1", "l2"]):
        layer.pop(key, None)
    optimizer = {"type": "sgd", "learning_rate": PROBING_RATE}
    return model | {"training": {"epochs": 1, "batch_size": 64, "shuffle": False, "optimizer": optimizer}}


def prepared(model, data, weights=None, disturbance=0):
    network = oracle.Network(model)
    network.predict({name: value.select(slice(1)) for name, value in data.items()})
    if disturbance:
        draws = torch.Generator().manual_seed(0)
        network.disturb = lambda x: x * (1 + disturbance * (2 * torch.rand(x.shape, generator=draws) - 1))
    if weights:
        network.load(weights)
    return network


def trained(model, data, weights, disturbance=0, validation=None):
    network = prepared(model, data, weights, disturbance)
    start = network.weights()
    offsets = {name: network.disturb(x) - x if disturbance and x.is_floating_point() else 0 for name, x in start.items()}
    network.load({name: x + offsets[name] for name, x in start.items()})
    steps = oracle.train(network, data, validation)
    return Training(start, {name: x - offsets[name] for name, x in network.weights().items()}, steps)


def trained_in_floats(model, data, weights):
    torch.set_default_dtype(torch.float32)
    try:
        floats = {name: x if x.is_index else replace(x, samples=[one.float() for one in x.samples]) for name, x in data.items()}
        return trained(model, floats, weights)
    finally:
        torch.set_default_dtype(torch.float64)


class Case:
    def __init__(self, seed, attempt):
        self.attempt = attempt
        self.model, self.data, self.shapes = random_network(seed, attempt)
        self.weights = random_weights(prepared(self.model, self.data))
        self.models = {"gradients": probing(without_noise(self.model)), "steps": without_noise(self.model)}

    def output_errors(self, found, samples=slice(None)):
        """Takes what `predict` writes for these samples. Lengths must be exact, and errors count by the whole batch's size."""
        expected = as_predicted({name: value.select(samples) for name, value in self.outputs.items()})
        assert found.keys() == expected.keys()
        assert all(found[name].tolist() == expected[name].tolist() for name in expected.keys() - self.outputs.keys())
        sizes = {name: max(map(largest, value.samples)) for name, value in self.outputs.items()}
        return errors(*({name: one[name] for name in self.outputs} for one in (found, expected)), sizes=sizes)

    def loss_error(self, loss):
        return errors({"loss": torch.tensor(loss)}, {"loss": self.loss})

    def settle(self):
        """Works out the expected results, and says whether they are steady enough to compare."""
        if not any(x.requires_grad for x in prepared(self.model, self.data).tensors().values()):
            return False
        network = prepared(self.model, self.data, self.weights)
        self.outputs, self.loss = network.predict(self.data), network.loss([self.data]).detach()
        self.trainings = {name: trained(model, self.data, self.weights) for name, model in self.models.items()}
        return all(error < TOLERANCE / 2 for errors in self.disturbed_errors() for error in errors.values())

    def disturbed_errors(self):
        for disturbance in (DISTURBANCE, -DISTURBANCE):
            network = prepared(self.model, self.data, self.weights, disturbance)
            yield self.output_errors(as_predicted(network.predict(self.data)))
            yield self.loss_error(network.loss([self.data]).item())
            for name, model in self.models.items():
                other = trained(model, self.data, self.weights, disturbance)
                yield self.trainings[name].errors(other.end, other.steps)
        for name, model in self.models.items():
            yield self.trainings[name].errors(trained_in_floats(model, self.data, self.weights).end)


@cache
def case_of(seed):
    return next(case for case in (Case(seed, attempt) for attempt in range(20)) if case.settle())
