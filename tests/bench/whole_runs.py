"""Compares real epochs with `netloom bench`, and times the start of a run. Start it with `./run test bench-runs`."""

import argparse
import json
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from commands import PROGRAM, WORKLOADS, netloom

# For about a second an epoch, or as much as fits in memory.
STEPS = {"mlp": 938, "cnn": 150, "resnet20": 15, "conv1d": 12, "bilstm": 10}


def write_data(model: Path, file: Path) -> None:
    """Random 8-bit images, or floats, with labels."""
    description = json.loads(model.read_text())
    layers = netloom("check", model)[0]["layers"]
    source, logits = layers[0], layers[-2]
    samples = STEPS[model.stem] * description["training"]["batch_size"]
    random = np.random.default_rng(0)
    sizes = [samples, *source["shape"]]
    values = random.integers(0, 256, sizes, np.uint8) if "H" in source["axes"] else random.random(sizes, np.float32)
    labels = random.integers(0, logits["shape"][-1], [samples, *logits["shape"][:-1]])
    np.savez(file, **{source["name"]: values, "label": labels})


def epoch_share(model: Path, folder: Path, rounds: int, threads: int, *more: object) -> float:
    """The time of the second and third epochs, over that of as many of `bench`'s steps."""
    common = [model, "--backend", "cpu", "--threads", threads]
    shares = []
    for _ in range(rounds):
        step_ms = netloom("bench", *common, "--seconds", 1)[0]["step_ms"]
        data = ["--data", folder / "data.npz", "--set", "data.validation_fraction=0", *more]
        netloom("train", *common, *data, "--epochs", 3, "--out", folder / "run", "--force")
        events = map(json.loads, (folder / "run" / "events.jsonl").read_text().splitlines())
        first, _, last = (event for event in events if event["event"] == "epoch")
        shares.append(1000 * (last["seconds"] - first["seconds"]) / (last["step"] - first["step"]) / step_ms)
    return median(shares)


def seconds_to_first_step(model: Path, run: Path) -> float:
    start = time.perf_counter()
    with subprocess.Popen([PROGRAM, "train", model, "--out", run, "--force", "--json", "--epochs", "1"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        return [time.perf_counter() - start for line in process.stdout or [] if json.loads(line)["event"] == "step"][0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print("| Model | From memory | From the file |\n|---|---|---|")
        for model in WORKLOADS:
            write_data(model, folder / "data.npz")
            limits = (["--set", f"data.memory_mb={megabytes}"] for megabytes in (2000, 0))
            shares = [f"{epoch_share(model, folder, options.rounds, options.threads, *limit):.2f}" for limit in limits]
            print(f"| `{model.stem}` | {' | '.join(shares)} |", flush=True)
        netloom("new", "digits", "--out", folder / "digits.netloom")
        waits = [seconds_to_first_step(folder / "digits.netloom", folder / "digits") for _ in range(options.rounds)]
        print(f"\nThe first step on the digits ends {median(waits):.3f} s after the program is started.")


if __name__ == "__main__":
    main()
