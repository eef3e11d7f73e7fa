"""Times a training step in Netloom and in plain PyTorch, turn about, and prints the medians and their ratio.

PyTorch runs the code that `netloom export` writes for the same model file. Start it with `./run test bench`.
"""

import argparse
import importlib.util
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MODELS = Path(__file__).resolve().parent.parent / "models"
WARM_UP_STEPS = 3


def output_of(*command: object) -> str:
    return subprocess.run([str(part) for part in command], check=True, capture_output=True, text=True).stdout


def netloom(*arguments: object) -> str:
    return output_of(os.environ["NETLOOM"], *arguments)


def pytorch_step_ms(model_file: Path, seconds: float, threads: int) -> float:
    """For a classifier with one Input."""
    import torch

    with tempfile.TemporaryDirectory() as folder:
        code = Path(folder) / "exported.py"
        netloom("export", model_file, "--format", "pytorch", "--out", code)
        spec = importlib.util.spec_from_file_location("exported", code)
        assert spec and spec.loader
        exported = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(exported)

    torch.set_num_threads(threads)
    description = json.loads(model_file.read_text())
    shape = next(layer["shape"] for layer in description["layers"] if layer["type"] == "Input")
    model = exported.Model()
    optimizer = model.make_optimizer()
    inputs = torch.randn(description["training"]["batch_size"], *shape)
    labels = torch.randint(model(inputs).shape[1], (len(inputs),))

    times: list[float] = []
    while sum(times[WARM_UP_STEPS:]) < seconds:
        start = time.perf_counter()
        optimizer.zero_grad()
        model.compute_loss(inputs, labels).backward()
        optimizer.step()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times[WARM_UP_STEPS:])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", type=Path, default=[MODELS / f"{name}.netloom" for name in ("mlp", "cnn", "resnet20")])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--pytorch-only", action="store_true", help="time PyTorch once, on the first model")
    options = parser.parse_args()
    if options.pytorch_only:
        print(pytorch_step_ms(options.models[0], options.seconds, options.threads))
        return

    limits = ["--seconds", options.seconds, "--threads", options.threads]
    print("| Model | Netloom, ms | PyTorch, ms | Ratio |\n|---|---|---|---|")
    for model in options.models:
        ours: list[float] = []
        theirs: list[float] = []
        for _ in range(options.rounds):
            ours.append(json.loads(netloom("bench", model, "--json", "--backend", "cpu", *limits))["step_ms"])
            # In a process of its own, so that its idle threads never compete with ours.
            theirs.append(float(output_of(sys.executable, "-B", __file__, model, "--pytorch-only", *limits)))
        our_ms, their_ms = statistics.median(ours), statistics.median(theirs)
        print(f"| `{model.stem}` | {our_ms:.3g} | {their_ms:.3g} | {their_ms / our_ms:.1f}× |", flush=True)


if __name__ == "__main__":
    main()
