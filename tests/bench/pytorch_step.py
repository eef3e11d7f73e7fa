"""Times tuned PyTorch's training step on a model file, and prints {"step_ms": median}.

It runs the code that `netloom export` writes, with fused Adam and, for images, channels-last tensors. The network must
have one Input and one CrossEntropyLoss. Where the length varies, all samples have 64 steps. PyTorch is told so, which
spares it the masks and packed sequences that Netloom still pays for.
"""

import argparse
import json
import runpy
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

import torch
from commands import netloom

# What `netloom bench` gives a length that varies.
STEPS = 64
WARM_UP_STEPS = 3


def of_type(description: dict[str, Any], kind: str) -> list[dict[str, Any]]:
    return [layer for layer in description["layers"] if layer["type"] == kind]


def exported(description: dict[str, Any]) -> tuple[Any, str]:
    """The model as a PyTorch module, and the axes of what its loss gets."""
    with tempfile.TemporaryDirectory() as folder:
        file, code = Path(folder) / "model.netloom", Path(folder) / "model.py"
        file.write_text(json.dumps({key: value for key, value in description.items() if key not in ("data", "weights")}))
        netloom("export", file, "--format", "pytorch", "--out", code)
        axes = {layer["name"]: layer["axes"] for layer in netloom("check", file)[0]["layers"]}
        (loss,) = of_type(description, "CrossEntropyLoss")
        return runpy.run_path(str(code))["Model"](), axes[loss["inputs"][0]]


def step_ms(model_file: Path, seconds: float) -> float:
    description = json.loads(model_file.read_text())
    (source,) = of_type(description, "Input")
    source["shape"] = [size or STEPS for size in source["shape"]]
    model, axes = exported(description)

    sizes = [description.get("training", {}).get("batch_size", 64), *source["shape"]]
    vocabularies = [layer["vocabulary"] for layer in of_type(description, "Embedding")]
    inputs = torch.randint(min(vocabularies), sizes) if source.get("dtype") == "index" else torch.randn(sizes)
    if inputs.dim() == 4:
        model, inputs = model.to(memory_format=torch.channels_last), inputs.to(memory_format=torch.channels_last)
    with torch.no_grad():
        labels = torch.rand_like(model(inputs)).argmax(1 + axes.index("C"))
    optimizer = torch.optim.Adam(model.parameters(), fused=True)

    times: list[float] = []
    while sum(times[WARM_UP_STEPS:]) < seconds:
        start = time.perf_counter()
        optimizer.zero_grad()
        model.compute_loss(inputs, labels).backward()
        optimizer.step()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times[WARM_UP_STEPS:])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    print(json.dumps({"step_ms": step_ms(options.model, options.seconds)}))
