"""`evaluate` against scikit-learn on what `predict` gives, and a run's event file in TensorBoard's own reader."""

import json

import numpy as np
import pandas as pd
import pytest
import torch
from program import Files, netloom
from safetensors.torch import load_file
from sklearn import metrics
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

SAMPLES = 300


def trained(parent, shape, layers, loss, x, target):
    """What `evaluate` prints and `predict` writes for a network after a few epochs."""
    chain = [{"name": "x", "type": "Input", "shape": shape, "axes": "CHW"[: len(shape)]}]
    for number, layer in enumerate([*layers, loss | {"target": "y"}]):
        chain.append(layer | {"name": f"layer{number}", "inputs": [chain[-1]["name"]]})
    files = Files(parent, {"netloom": 1, "layers": chain, "training": {"optimizer": {"learning_rate": 0.02}}})
    run, out = files.folder / "run", files.folder / "out.npz"
    np.savez(files.data, x=x.astype("f4"), y=target)
    netloom("train", files.file, "--data", files.data, "--out", run, "--epochs", 3)
    netloom("predict", run, "--data", files.data, "--out", out)
    (given,) = np.load(out).values()
    return netloom("evaluate", run, "--data", files.data)[0], given.astype("f8")


def softmax(logits):
    return torch.from_numpy(logits).softmax(1).numpy()


def class_errors(found, truth, guess, scores):
    """`truth`, `guess` and `scores` have a column for each class."""
    precision, recall, f1, support = metrics.precision_recall_fscore_support(truth, guess, zero_division=0)
    wanted = {
        "precision": precision,
        "recall": recall,
        "f1": f1,
        "support": support,
        "iou": metrics.jaccard_score(truth, guess, average=None, zero_division=0),
        "auc": metrics.roc_auc_score(truth, scores, average=None),
        "average_precision": metrics.average_precision_score(truth, scores, average=None),
    }
    errors = {key: np.abs([one[key] for one in found["classes"]] - values).max() for key, values in wanted.items()}
    return errors | {"macro_f1": abs(found["macro_f1"] - f1.mean())}


def choice_errors(found, truth, scores):
    guess, each = scores.argmax(1), np.eye(scores.shape[1], dtype=int)
    assert found["confusion"] == metrics.confusion_matrix(truth, guess).tolist()
    accuracy = abs(found["accuracy"] - metrics.accuracy_score(truth, guess))
    return class_errors(found, each[truth], each[guess], scores) | {"accuracy": accuracy}


@pytest.fixture
def random():
    return np.random.default_rng(3)


@pytest.mark.parametrize("ties", [False, True])
def test_classes(tmp_path, within, random, ties):
    x = random.integers(2, size=(SAMPLES, 4)) if ties else random.normal(size=(SAMPLES, 4))
    truth = (x + random.normal(size=x.shape) + [1, 0, 0, -0.5]).argmax(1)
    found, logits = trained(tmp_path, [4], [{"type": "Dense", "units": 4}], {"type": "CrossEntropyLoss"}, x, truth)
    within(1e-9, choice_errors(found, truth, softmax(logits)), "metrics")
    within(1e-5, {"loss": abs(found["loss"] - metrics.log_loss(truth, softmax(logits)))}, "scored loss")


def test_one_logit(tmp_path, within, random):
    x = random.normal(size=(SAMPLES, 3))
    truth = (x[:, 0] + random.normal(size=SAMPLES) > 0.5).astype(int)
    found, logits = trained(tmp_path, [3], [{"type": "Dense", "units": 1}], {"type": "BinaryCrossEntropyLoss"}, x, truth)
    within(1e-9, choice_errors(found, truth, softmax(np.hstack([0 * logits, logits]))), "metrics")


def test_several_labels(tmp_path, within, random):
    x = random.normal(size=(SAMPLES, 3))
    truth = (x + random.normal(size=x.shape) > 0).astype("f4")
    found, logits = trained(tmp_path, [3], [{"type": "Dense", "units": 3}], {"type": "BinaryCrossEntropyLoss"}, x, truth)
    within(1e-9, class_errors(found, truth, logits > 0, logits), "metrics")


def test_masks(tmp_path, within, random):
    x = random.normal(size=(20, 3, 5, 6))
    truth = (x + random.normal(size=x.shape)).argmax(1)
    layer = {"type": "Conv2D", "filters": 3, "kernel": 1}
    found, logits = trained(tmp_path, [3, 5, 6], [layer], {"type": "CrossEntropyLoss"}, x, truth)
    scores = softmax(logits).transpose(0, 2, 3, 1).reshape(-1, 3)
    mean = metrics.jaccard_score(truth.ravel(), scores.argmax(1), average="macro")
    within(1e-9, choice_errors(found, truth.ravel(), scores) | {"mean_iou": abs(found["mean_iou"] - mean)}, "metrics")


def test_values_in_their_own_units(tmp_path, within, random):
    table = pd.DataFrame(random.normal(size=(SAMPLES, 2)), columns=["a", "b"])
    table["price"] = 5000 + 800 * table.a + 300 * random.normal(size=SAMPLES)
    data, model, run, out = (tmp_path / name for name in ["table.csv", "model", "run", "out.csv"])
    table.to_csv(data, index=False)
    netloom("new", "auto", "--data", data, "--target", "price", "--out", model)
    netloom("train", model, "--out", run, "--epochs", 3)
    netloom("predict", run, "--data", data, "--out", out)
    found, guess = netloom("evaluate", run, "--data", data)[0], pd.read_csv(out).iloc[:, -1]
    scorers = {"rmse": metrics.root_mean_squared_error, "mae": metrics.mean_absolute_error, "r2": metrics.r2_score}
    errors = {key: abs(found[key] / scorer(table.price, guess) - 1) for key, scorer in scorers.items()}
    within(1e-5, errors, "regression metrics")


def test_tensorboard_reads_a_resumed_run_once(tmp_path):
    model, run = tmp_path / "model", tmp_path / "run"
    netloom("new", "wine", "--out", model)
    netloom("train", model, "--out", run, "--steps", 14, "--checkpoint-every", 5)
    (run / "checkpoints" / "step-14.safetensors").unlink()
    netloom("train", "--resume", run, "--steps", 30)
    events = [json.loads(line) for line in (run / "events.jsonl").read_text().splitlines()]
    board = EventAccumulator(str(run), size_guidance={"scalars": 0}, purge_orphaned_data=False).Reload()
    for tag, kind, key in [("train/loss", "step", "loss"), ("validation/accuracy", "epoch", "accuracy")]:
        wanted = [(event["step"], np.float32(event[key])) for event in events if event["event"] == kind]
        assert [(point.step, point.value) for point in board.Scalars(tag)] == wanted
    assert [point.step for point in board.Scalars("train/learning_rate")] == list(range(1, 31))
    assert load_file(run / "checkpoints" / "step-30.safetensors").keys() > load_file(run / "weights.safetensors").keys()
