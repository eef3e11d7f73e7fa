"""Times ResNet-18: epochs over its frozen start, and a fine-tuning step beside tuned PyTorch's.

Start it with `./run test bench-pretrained`. It downloads the weights.
"""

import argparse
import json
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np
from commands import HERE, PROGRAM, measured, netloom
from PIL import Image

CLASSES = 10


def write_photographs(folder: Path, count: int, side: int) -> None:
    draws = np.random.default_rng(0)
    for index in range(count):
        (folder / str(index % CLASSES)).mkdir(parents=True, exist_ok=True)
        noise = Image.fromarray(draws.integers(256, size=(16, 16, 3), dtype=np.uint8))
        noise.resize((side, side), Image.Resampling.BICUBIC).save(folder / str(index % CLASSES) / f"{index}.jpg")


def epoch_seconds(model: dict[str, Any], folder: Path, threads: int) -> list[float]:
    layers = [layer | {"frozen": True} if layer["type"] in ("Conv2D", "BatchNorm", "Block") else layer for layer in model["layers"]]
    (folder / "frozen.netloom").write_text(json.dumps(model | {"layers": layers}))
    events = netloom("train", folder / "frozen.netloom", "--epochs", 6, "--threads", threads, "--backend", "cpu", "--force", "--out", folder / "run")
    return [later - earlier for earlier, later in pairwise([0, *(event["seconds"] for event in events if event["event"] == "epoch")])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()

    print("| Side | First epoch, s | Slowest later epoch, s | Ratio | Step, ms | PyTorch's, ms | Ratio |\n" + "|---" * 7 + "|")
    for side in (128, 224):
        with tempfile.TemporaryDirectory() as name:
            folder, file = Path(name), Path(name) / "m.netloom"
            write_photographs(folder / "data", 200, side)
            netloom("new", "resnet18", "--data", folder / "data", "--out", file)
            limits = [file, "--seconds", 3, "--threads", options.threads]
            rounds = []
            for _ in range(options.rounds):
                first, *later = epoch_seconds(json.loads(file.read_text()), folder, options.threads)
                ours = measured(PROGRAM, "bench", *limits, "--backend", "cpu", "--json")[0][0]["step_ms"]
                theirs = measured(sys.executable, HERE / "pytorch_step.py", *limits, LD_PRELOAD="libtcmalloc_minimal.so.4")[0][0]["step_ms"]
                rounds.append([first, max(later), first / max(later), ours, theirs, theirs / ours])
            print("| {} | {:.2f} | {:.4f} | {:.0f}× | {:.0f} | {:.0f} | {:.2f}× |".format(side, *map(median, zip(*rounds))), flush=True)


if __name__ == "__main__":
    main()
