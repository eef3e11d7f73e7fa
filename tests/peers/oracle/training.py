"""Trains a Network as its model's settings say, with torch.optim and its schedulers."""

import torch
from torch import nn, optim
from torch.optim import lr_scheduler

from .network import is_bias, mean_loss

OPTIMIZERS = {kind.__name__.lower(): kind for kind in (optim.SGD, optim.Adam, optim.AdamW, optim.RMSprop, optim.Adagrad, optim.Adadelta)}


def make_optimizer(parameters, settings):
    options = {{"learning_rate": "lr", "epsilon": "eps"}.get(key, key): value for key, value in settings.items()}
    kind = options.pop("type", "adam")
    if kind.startswith("adam"):
        options["betas"] = options.pop("beta1", 0.9), options.pop("beta2", 0.999)
    return OPTIMIZERS[kind](parameters, **options)


def make_scheduler(optimizer, settings, length):
    """The scheduler, and the number of times after which it is held still."""
    get, forever = settings.get, float("inf")
    match get("type", "constant"):
        case "constant":
            return None, 0
        case "step":
            return lr_scheduler.StepLR(optimizer, get("every", 1), get("factor", 0.1)), forever
        case "multistep":
            return lr_scheduler.MultiStepLR(optimizer, settings["milestones"], get("factor", 0.1)), forever
        case "exponential":
            return lr_scheduler.ExponentialLR(optimizer, get("factor", 0.95)), forever
        case "polynomial":
            return lr_scheduler.PolynomialLR(optimizer, length, get("power", 1)), forever
        case "cosine":
            return lr_scheduler.CosineAnnealingLR(optimizer, length, get("min_rate", 0)), length
        case "one_cycle":
            shape = dict(pct_start=get("rise", 0.3), div_factor=get("start_divisor", 25), final_div_factor=get("end_divisor", 1e4))
            return lr_scheduler.OneCycleLR(optimizer, optimizer.defaults["lr"], length, cycle_momentum=False, **shape), length - 1
        case "plateau":
            options = {key: settings[key] for key in ("factor", "patience", "threshold") if key in settings}
            return lr_scheduler.ReduceLROnPlateau(optimizer, min_lr=get("min_rate", 0), **options), forever


class Rule:
    """One layer's optimiser and schedule."""

    def __init__(self, parameters, layer, training, totals):
        schedule = layer.get("schedule", training.get("schedule", {}))
        self.optimizer = make_optimizer(parameters, layer.get("optimizer", training.get("optimizer", {})))
        self.group, self.multiplier = self.optimizer.param_groups[0], layer.get("rate_multiplier", 1)
        self.unit, self.warmup, self.finished = schedule.get("unit", "epoch"), schedule.get("warmup", 0), 0
        length = schedule.get("length", totals[self.unit] - self.warmup)
        self.scheduler, self.most = make_scheduler(self.optimizer, schedule, length)

    def step(self):
        """Gives the rate that it used."""
        scheduled = self.group["lr"]
        warming = self.optimizer.defaults["lr"] * (self.finished + 1) / (self.warmup + 1)
        used = self.group["lr"] = (warming if self.finished < self.warmup else scheduled) * self.multiplier
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.group["lr"] = scheduled
        return used

    def finish(self, unit, loss):
        self.finished += unit == self.unit
        if unit == self.unit and 0 < self.finished - self.warmup <= self.most:
            self.scheduler.step(*[loss] * isinstance(self.scheduler, lr_scheduler.ReduceLROnPlateau))


def batches_of(data, size):
    starts = range(0, len(next(iter(data.values())).samples), size)
    return [{name: value.select(slice(start, start + size)) for name, value in data.items()} for start in starts]


@torch.no_grad()
def add_penalties(module, layer):
    for name, weight in module.named_parameters():
        if not is_bias(name):
            weight.grad += layer.get("l1", 0) * weight.sign() + layer.get("l2", 0) * weight


def train(network, data, validation=None):
    """In the data's order. The network must have run before. Gives what `step` events should say."""
    training = network.model["training"]
    batches, together = batches_of(data, training["batch_size"]), training.get("accumulate", 1)
    updates = [batches[start : start + together] for start in range(0, len(batches), together)]
    totals = {"epoch": training["epochs"], "step": training["epochs"] * len(updates)}
    learners = [(module, network.layers[name]) for name, module in network.owned.items() if not network.layers[name].get("frozen")]
    parameters = [parameter for module, _ in learners for parameter in module.parameters()]
    # The first rule has nothing to train. Its rate is the model's.
    rules = [Rule([nn.Parameter()], {}, training, totals)]
    rules += [Rule(module.parameters(), layer, training, totals) for module, layer in learners]

    steps = []
    for _ in range(training["epochs"]):
        network.training, seen = True, []
        for update in updates:
            seen += network.sums(update)
            loss = mean_loss(seen[-len(update) :])
            loss.backward()
            norm = nn.utils.clip_grad_norm_(parameters, training.get("clip_norm", torch.inf))
            nn.utils.clip_grad_value_(parameters, training.get("clip_value", torch.inf))
            for module, layer in learners:
                add_penalties(module, layer)
            rates = [rule.step() for rule in rules]
            steps.append({"loss": loss.item(), "learning_rate": rates[0], "gradient_norm": norm.item()})
            for rule in rules:
                rule.finish("step", loss.item())
        network.training = False
        epoch_loss = mean_loss(network.sums([validation]) if validation else seen).item()
        for rule in rules:
            rule.finish("epoch", epoch_loss)
    return steps
