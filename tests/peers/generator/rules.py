"""Random optimisers, schedules and other training settings."""

BATCH, EPOCHS = 4, 2


def optimizer(draft):
    # With the usual epsilon, rounding noise in a gradient of zero becomes a full step. test_rules.py has the defaults.
    adaptive = {"learning_rate": 0.01, "epsilon": 1e-2}
    kind, settings, optional = draft.pick(
        ("sgd", {"learning_rate": 0.03}, {}),
        ("sgd", {"learning_rate": 0.02, "momentum": 0.8}, {"nesterov": True}),
        ("adam", adaptive, {"beta1": 0.7, "beta2": 0.9}),
        ("adamw", adaptive, {"beta1": 0.7, "beta2": 0.9}),
        ("rmsprop", adaptive | {"learning_rate": 0.002}, {"alpha": 0.8, "momentum": 0.5}),
        ("adagrad", adaptive, {}),
        ("adadelta", {"epsilon": 1e-4}, {"rho": 0.7, "learning_rate": 0.3}),
    )
    return {"type": kind, **settings, **draft.some(weight_decay=0.05, **optional)}


def schedule(draft):
    kind, settings, optional = draft.pick(
        ("constant", {}, {}),
        ("step", {}, {"every": 2, "factor": 0.5}),
        ("multistep", {"milestones": [1, 3]}, {"factor": 0.5}),
        ("exponential", {}, {"factor": 0.6}),
        ("polynomial", {}, {"length": 3, "power": 2}),
        ("cosine", {}, {"length": 2, "min_rate": 0.001}),
        ("one_cycle", {"length": 5}, {"rise": 0.5, "start_divisor": 3, "end_divisor": 2}),
        ("plateau", {"patience": 0}, {"factor": 0.5, "threshold": 0.2, "min_rate": 0.0015}),
    )
    return {"type": kind, **settings, **draft.some(unit="step", warmup=1, **optional)}


def layer_settings(draft):
    start = draft.pick("xavier", "he", "normal", "uniform", "orthogonal", "zeros")
    own = draft.some(0.1, init=start, l1=0.01, l2=0.1, rate_multiplier=draft.pick(0.5, 2))
    return own | draft.some(0.1, optimizer=optimizer(draft), schedule=schedule(draft))


def training(draft):
    settings = {"epochs": EPOCHS, "batch_size": BATCH, "shuffle": False, "optimizer": optimizer(draft)}
    return settings | draft.some(schedule=schedule(draft)) | draft.some(0.2, accumulate=2, clip_norm=0.5, clip_value=0.05)
