"""Times a training step in Netloom, in its bfloat16 and in tuned PyTorch, turn about. Start it with `./run test bench`.

Times and memory are medians over the rounds. A ratio is the median of each round's, since the machine's speed drifts.
"""

import argparse
import shlex
import sys
from pathlib import Path
from statistics import geometric_mean, median

from commands import HERE, PROGRAM, WORKLOADS, measured, netloom

OTHERS = [HERE / "models" / f"{name}.netloom" for name in ("depthwise", "unet", "gru", "transformer")]


def has_bfloat16() -> bool:
    return any(backend["name"] == "cpu" and "bfloat16" in " ".join(backend["details"]) for backend in netloom("doctor")[0]["backends"])


def compare(model: Path, options: argparse.Namespace, with_bfloat16: bool) -> float:
    """Prints a row, and gives the ratio."""
    limits = [model, "--seconds", options.seconds, "--threads", options.threads]
    ours = [PROGRAM, "bench", *limits, "--backend", "cpu", "--json"]
    # Each in a process of its own, so that idle threads never compete.
    runs = {
        "ours": lambda: measured(*ours),
        "theirs": lambda: measured(sys.executable, *shlex.split(options.peer), *limits, LD_PRELOAD="libtcmalloc_minimal.so.4"),
    }
    if with_bfloat16:
        runs = {"bf16": lambda: measured(*ours, "--set", "training.precision=bf16")} | runs
    rounds = [{name: run() for name, run in runs.items()} for _ in range(options.rounds)]
    times = {name: [one[name][0][0]["step_ms"] for one in rounds] for name in runs}

    def ratio(slow: str, fast: str) -> float:
        return median(one / other for one, other in zip(times[slow], times[fast]))

    cells = [f"`{model.stem}`", f"{median(times['ours']):.3g}", f"{median(times['theirs']):.3g}", f"{ratio('theirs', 'ours'):.2f}×"]
    cells += [f"{median(times['bf16']):.3g}", f"{ratio('ours', 'bf16'):.2f}×"] if with_bfloat16 else ["", ""]
    cells += [f"{median(one[name][1] for one in rounds):.0f}" for name in ("ours", "theirs")]
    print("| " + " | ".join(cells) + " |", flush=True)
    return ratio("theirs", "ours")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", type=Path, default=WORKLOADS + OTHERS)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.5)
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--peer", default=shlex.quote(str(HERE / "pytorch_step.py")), help="another script to time PyTorch, with its options")
    options = parser.parse_args()

    print("| Model | Netloom, ms | PyTorch, ms | Ratio | `bf16`, ms | Its gain | Netloom, MB | PyTorch, MB |")
    print("|---" * 8 + "|")
    with_bfloat16 = has_bfloat16()
    ratios = {model: compare(model, options, with_bfloat16) for model in options.models}
    if all(model in ratios for model in WORKLOADS):
        print(f"\nThe geometric mean over the five workloads is {geometric_mean(ratios[model] for model in WORKLOADS):.2f}×.")


if __name__ == "__main__":
    main()
