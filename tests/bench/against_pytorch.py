"""Times a training step in Netloom and in plain PyTorch, turn about, and prints the medians and their ratio.

PyTorch runs the code that `netloom export` writes for the same model file. Start it with `./run test bench`.
Where the length varies, all samples have 64 steps. PyTorch is told so, which spares it the masks and packed sequences
that Netloom still pays for. It also leaves out `l1` and `l2`.
"""

import argparse
import json
import os
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
MODELS = [
    *(HERE.parent / "models" / f"{name}.netloom" for name in ("mlp", "cnn", "resnet20")),
    *(HERE / "models" / f"{name}.netloom" for name in ("unet", "conv1d", "vowels", "bilstm-tagger", "transformer")),
]
# What `netloom bench` gives a length that varies.
STEPS = 64
WARM_UP_STEPS = 3


def output_of(*command: object) -> str:
    return subprocess.run([str(part) for part in command], check=True, capture_output=True, text=True).stdout


def netloom(*arguments: object) -> str:
    return output_of(os.environ["NETLOOM"], *arguments)


def exported(description: dict[str, Any]) -> tuple[Any, str]:
    """The model as a PyTorch module, and the axes of what its loss gets."""
    with tempfile.TemporaryDirectory() as folder:
        file, code = Path(folder) / "model.netloom", Path(folder) / "model.py"
        file.write_text(json.dumps({key: value for key, value in description.items() if key not in ("data", "weights")}))
        netloom("export", file, "--format", "pytorch", "--out", code)
        axes = {layer["name"]: layer["axes"] for layer in json.loads(netloom("check", file, "--json"))["layers"]}
        (loss,) = of_type(description, "CrossEntropyLoss")
        return runpy.run_path(str(code))["Model"](), axes[loss["inputs"][0]]


def of_type(description: dict[str, Any], kind: str) -> list[dict[str, Any]]:
    return [layer for layer in description["layers"] if layer["type"] == kind]


def pytorch_step_ms(model_file: Path, seconds: float, threads: int) -> float:
    """For a network with one Input and one CrossEntropyLoss."""
    import torch

    torch.set_num_threads(threads)
    description = json.loads(model_file.read_text())
    (source,) = of_type(description, "Input")
    source["shape"] = [size or STEPS for size in source["shape"]]
    model, axes = exported(description)
    optimizer = model.make_optimizer()

    sizes = [description.get("training", {}).get("batch_size", 64), *source["shape"]]
    vocabularies = [layer["vocabulary"] for layer in of_type(description, "Embedding")]
    inputs = torch.randint(min(vocabularies), sizes) if source.get("dtype") == "index" else torch.randn(sizes)
    labels = torch.rand_like(model(inputs)).argmax(1 + axes.index("C"))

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
    parser.add_argument("models", nargs="*", type=Path, default=MODELS)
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
