"""The training settings that test_rules.py tries: for the model, and for one of its layers."""

OPTIMIZERS = [
    *({"type": kind} for kind in ["sgd", "adam", "adamw", "rmsprop", "adagrad", "adadelta"]),
    {"type": "sgd", "learning_rate": 0.1, "momentum": 0.9, "weight_decay": 0.1},
    {"type": "sgd", "learning_rate": 0.1, "momentum": 0.7, "nesterov": True},
    {"type": "adam", "learning_rate": 0.02, "beta1": 0.6, "beta2": 0.9, "epsilon": 0.01, "weight_decay": 0.1},
    {"type": "adamw", "learning_rate": 0.02, "beta1": 0.6, "beta2": 0.9, "epsilon": 0.01, "weight_decay": 0.3},
    {"type": "rmsprop", "learning_rate": 0.005, "alpha": 0.8, "momentum": 0.6, "epsilon": 0.01, "weight_decay": 0.1},
    {"type": "adagrad", "learning_rate": 0.1, "epsilon": 0.01, "weight_decay": 0.1},
    {"type": "adadelta", "learning_rate": 0.5, "rho": 0.6, "epsilon": 1e-3, "weight_decay": 0.1},
]
SCHEDULES = [
    *({"type": kind} for kind in ["constant", "step", "exponential", "polynomial", "cosine", "one_cycle"]),
    {"type": "step", "every": 3, "factor": 0.5},
    {"type": "multistep", "milestones": [2, 5]},
    {"type": "multistep", "milestones": [1, 4, 4, 20], "factor": 0.5},
    {"type": "exponential", "factor": 0.8},
    {"type": "polynomial", "length": 5, "power": 2.5},
    {"type": "cosine", "length": 5, "min_rate": 0.03},
    {"type": "one_cycle", "length": 6, "rise": 0.4, "start_divisor": 4, "end_divisor": 3},
    {"type": "plateau", "patience": 1, "threshold": 0.1},
    {"type": "plateau", "patience": 0, "threshold": 0.05, "factor": 0.5, "min_rate": 0.03},
]
FLOORED = {"type": "cosine", "unit": "step", "length": 10, "min_rate": 0.05}
IMPATIENT = {"type": "plateau", "patience": 0, "threshold": 0.05, "factor": 0.5, "min_rate": 0.04}

SETTINGS = {
    **{f"{one['type']}-{number}": {"training": {"optimizer": one}} for number, one in enumerate(OPTIMIZERS)},
    **{
        f"{one['type']}-{number}-{unit}-{warmup}": {"training": {"schedule": one | {"unit": unit, "warmup": warmup}}}
        for number, one in enumerate(SCHEDULES)
        for unit in ("epoch", "step")
        for warmup in (0, 2)
    },
    "plateau-defaults": {"training": {"schedule": {"type": "plateau", "unit": "step"}, "optimizer": {"type": "sgd", "learning_rate": 1e-5}}},
    "plateau-validated": {"training": {"schedule": {"type": "plateau", "patience": 0, "threshold": 0.03, "factor": 0.5}}, "validates": True},
    "plateau-multiplied": {"training": {"schedule": IMPATIENT}, "layer": {"rate_multiplier": 0.25}},
    "multiplied": {"training": {"schedule": FLOORED}, "layer": {"rate_multiplier": 3}},
    "clip-norm": {"training": {"clip_norm": 0.5}},
    "clip-value": {"training": {"clip_value": 0.05}},
    "clip-then-penalise": {
        "training": {"clip_norm": 0.4, "clip_value": 0.08, "optimizer": OPTIMIZERS[6]},
        "layer": {"l1": 0.02, "l2": 0.2},
    },
    "accumulate": {"training": {"accumulate": 2, "schedule": {"type": "cosine", "unit": "step"}}},
    "accumulate-and-clip": {"training": {"accumulate": 3, "batch_size": 2, "clip_norm": 0.3}, "layer": {"l2": 0.1}},
    "own-optimizer": {"training": {"schedule": FLOORED}, "layer": {"optimizer": {"type": "rmsprop", "learning_rate": 0.06, "epsilon": 0.1}}},
    "own-optimizer-defaults": {"training": {"optimizer": OPTIMIZERS[8]}, "layer": {"optimizer": {"type": "adam"}}},
    "own-schedule": {"training": {"schedule": FLOORED | {"warmup": 4}}, "layer": {"schedule": IMPATIENT}},
    "own-constant": {"training": {"schedule": FLOORED}, "layer": {"schedule": {"type": "constant"}}},
}
