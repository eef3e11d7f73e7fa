"""Times the reading of CSV files in Netloom and in pandas, turn about, and trains on an HDF5 file under a memory cap.

Netloom's time is the whole of `netloom data`, which also summarises every column. pandas's is `read_csv` alone, after
its import. Memory is each process's peak. Start it with `./run test bench-data`; it needs 3 GB of free disk.
"""

import argparse
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import h5py
import numpy as np
import pandas as pd

MB = 10**6
NETLOOM = os.environ["NETLOOM"]
PANDAS = "import sys, time, pandas; start = time.perf_counter(); pandas.read_csv(sys.argv[1]); print(time.perf_counter() - start)"
BLOCK_ROWS = 20_000

Maker = Callable[[np.random.Generator, int], pd.DataFrame]


def measures(random: np.random.Generator, start: int) -> pd.DataFrame:
    return pd.DataFrame(random.normal(size=(BLOCK_ROWS, 50)).round(6)).add_prefix("x")


def pixels(random: np.random.Generator, start: int) -> pd.DataFrame:
    return pd.DataFrame(random.integers(0, 256, (BLOCK_ROWS // 10, 784))).add_prefix("p")


def records(random: np.random.Generator, start: int) -> pd.DataFrame:
    """Ids, dates, categories and numbers with gaps. pandas leaves the dates as text, and Netloom parses them."""
    frame = pd.DataFrame(random.normal(size=(BLOCK_ROWS, 8)).round(4)).add_prefix("x")
    frame = frame.mask(random.random(frame.shape) < 0.02)
    frame["id"] = [f"k{start * BLOCK_ROWS + row:x}" for row in range(BLOCK_ROWS)]
    frame["day"] = np.datetime64("2020-01-01") + random.integers(0, 2000, BLOCK_ROWS)
    for name, count in [("town", 300), ("plan", 4), ("label", 3)]:
        frame[name] = [f"{name} {number}" for number in random.integers(0, count, BLOCK_ROWS)]
    return frame


def write_table(path: Path, make: Maker, size: int) -> None:
    """Formatting takes far longer than reading, so a table without ids repeats one block of rows."""
    random = np.random.default_rng(0)
    first = make(random, 0)
    block = first.to_csv(index=False, header=False)
    with path.open("w") as file:
        file.write(",".join(first.columns) + "\n")
        count = 0
        while file.tell() < size:
            file.write(make(random, count).to_csv(index=False, header=False) if "id" in first else block)
            count += 1


def run(*command: object, cap: int | None = None) -> tuple[str, float, float]:
    """The output, the seconds and the peak MB. GNU time starts it, since a child of this process inherits its peak."""

    def limit() -> None:
        if cap:
            resource.setrlimit(resource.RLIMIT_DATA, (cap, cap))

    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *map(str, command)], capture_output=True, text=True, preexec_fn=limit)
    if done.returncode != 0:
        sys.exit(done.stderr)
    return done.stdout, time.perf_counter() - start, int(done.stderr.split()[-1]) * 1024 / MB


def compare(path: Path, name: str, rounds: int) -> None:
    ours, theirs = [], []
    for _ in range(rounds):
        ours.append(run(NETLOOM, "data", path)[1:])
        seconds, _, peak = run(sys.executable, "-c", PANDAS, path)
        theirs.append((float(seconds), peak))
    (our_time, our_peak), (their_time, their_peak) = (map(statistics.median, zip(*side)) for side in (ours, theirs))
    cells = [name, f"{path.stat().st_size / MB:.0f}", f"{our_time:.2f}", f"{their_time:.2f}", f"{their_time / our_time:.1f}×"]
    print("|", " | ".join([*cells, f"{our_peak:.0f}", f"{their_peak:.0f}"]), "|", flush=True)


def train_under_cap(folder: Path, cap: int) -> None:
    """The label is the larger of two halves' means, so a network learns it only if samples and labels stay together."""
    width, block, path = 1024, 4096, folder / "large.h5"
    samples = -(-cap // (width * block)) * block
    random = np.random.default_rng(0)
    with h5py.File(path, "w") as file:
        values, labels = file.create_dataset("x", (samples, width), "f4"), file.create_dataset("label", (samples,), "i4")
        for start in range(0, samples, block):
            rows = random.standard_normal((block, width), "f4")
            values[start : start + block] = rows
            labels[start : start + block] = rows[:, : width // 2].mean(1) > rows[:, width // 2 :].mean(1)
    run(NETLOOM, "new", "auto", "--data", path, "--out", folder / "m.netloom", cap=cap)
    options = ["--epochs", 1, "--backend", "cpu", "--threads", 2, "--json"]
    for name, more, limit in [("streamed", [], cap), ("in memory", ["--set", f"data.memory_mb={8 * cap // MB}"], None)]:
        events, seconds, peak = run(NETLOOM, "train", folder / "m.netloom", "--out", folder / name, *options, *more, cap=limit)
        epoch = next(event for event in map(json.loads, events.splitlines()) if event["event"] == "epoch")
        under = f"under a cap of {cap / MB:.0f} MB" if limit else "with no cap"
        print(f"{path.stat().st_size / MB:.0f} MB of HDF5 {name}, {under}: {seconds:.1f} s, peak {peak:.0f} MB, accuracy {epoch['accuracy']:.4f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--megabytes", type=int, default=100, help="of each table; one is also read at ten times that")
    parser.add_argument("--cap", type=int, default=256, help="in MB; the HDF5 file is four times as large")
    options = parser.parse_args()
    print(f"pandas {pd.__version__}\n\n| Table | MB | Netloom, s | pandas, s | Ratio | Netloom, peak MB | pandas, peak MB |\n|{'---|' * 7}")
    with tempfile.TemporaryDirectory(dir="/var/tmp") as name:
        path = Path(name) / "table.csv"
        for make, factor in [(measures, 1), (measures, 10), (pixels, 1), (records, 1)]:
            write_table(path, make, factor * options.megabytes * MB)
            compare(path, make.__name__, options.rounds)
        print()
        train_under_cap(Path(name), options.cap * MB)


if __name__ == "__main__":
    main()
