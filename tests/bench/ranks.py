"""Times one-thread ranks against one process, and projects larger jobs. Start it with `./run test bench-ranks`."""

import argparse
import math
from pathlib import Path
from statistics import median
from typing import Any

from commands import PROGRAM, WORKLOADS, measured, netloom

COUNTS = (8, 16, 32, 64, 128, 256)
# Assumed, not measured: the seconds of one message, and bytes a second.
NETWORKS = {"25 Gb/s Ethernet": (20e-6, 25e9 / 8), "100 Gb/s InfiniBand": (2e-6, 100e9 / 8)}
# Before the step, before its compute, and after it.
MEETINGS = 3


def bench(model: Path, ranks: int, seconds: float, *more: object) -> Any:
    launcher = ["mpirun", "--allow-run-as-root", "-np", ranks] if ranks > 1 else []
    options = ["--backend", "cpu", "--threads", 1, "--seconds", seconds, "--json", *more]
    return measured(*launcher, PROGRAM, "bench", model, *options)[0][0]


def step_seconds(compute: float, gradient_bytes: int, norms: int, ranks: int, network: tuple[float, float]) -> float:
    """With no overlap of sums and compute, and no rank that lags."""
    latency, speed = network
    rounds = 2 * math.log2(ranks) * latency
    buckets = min(8, math.ceil(gradient_bytes / 2**18))
    return compute + (2 * norms + MEETINGS + buckets) * rounds + 2 * (ranks - 1) / ranks * gradient_bytes / speed


def project(model: Path, seconds: float) -> None:
    whole = bench(model, 1, seconds)
    norms = sum(layer["type"] == "BatchNorm" for layer in netloom("check", model)[0]["layers"])
    batch, size = whole["batch_size"], whole["gradient_bytes"]
    print(f"\nProjected for `{model.stem}`: {whole['step_ms']:.1f} ms a step of {batch}, {size:,} bytes, {norms} norms\n")
    kinds = [f"{growth}, {name}" for growth in (f"Batch of {batch}", f"{batch} a rank") for name in NETWORKS]
    print(f"| Ranks | Measured step on one share, ms | {' | '.join(kinds)} |\n|" + "---|" * (len(kinds) + 2))
    for ranks in COUNTS:
        share = bench(model, 1, seconds, "--set", f"training.batch_size={math.ceil(batch / ranks)}")["step_ms"]
        gains = [work * whole["step_ms"] / 1000 / step_seconds(compute / 1000, size, norms, ranks, network)
                 for compute, work in ((share, 1), (whole["step_ms"], ranks)) for network in NETWORKS.values()]
        print(f"| {ranks} | {share:.1f} | " + " | ".join(f"{gain:.0f}×" for gain in gains) + " |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ranks", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=2)
    options = parser.parse_args()
    print(f"| Model | One process, ms | {options.ranks} ranks, ms | Speed-up | Lowest | Highest |\n|" + "---|" * 6)
    for model in WORKLOADS:
        pairs = [[bench(model, ranks, options.seconds)["step_ms"] for ranks in (1, options.ranks)]
                 for _ in range(options.rounds)]
        gains = [one / many for one, many in pairs]
        times = " | ".join(f"{median(column):.3g}" for column in zip(*pairs))
        print(f"| `{model.stem}` | {times} | {median(gains):.2f} | {min(gains):.2f} | {max(gains):.2f} |", flush=True)
    project(next(model for model in WORKLOADS if model.stem == "resnet20"), options.seconds)


if __name__ == "__main__":
    main()
