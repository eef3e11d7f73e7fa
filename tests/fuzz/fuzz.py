#!/usr/bin/env python3
"""Runs libFuzzer on each target, from the seeds and from all that earlier runs found."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = ROOT / "build-fuzz"
FUZZER = BUILD / "tests/fuzzer"
# An input of 64 KiB that needs more than this is a fault.
CAPS = ["-max_len=65536", "-timeout=30", "-rss_limit_mb=4096", "-malloc_limit_mb=2048"]
# That library leaks when it refuses a file, and reserves whatever memory the file names. Its trial may take a minute.
WITH_HDF5 = {"hdf5", "keras-weights"}


def fuzz(target: str, seconds: int) -> bool:
    corpus, found = BUILD / "corpus" / target, BUILD / "found" / target
    for folder in (corpus, found):
        folder.mkdir(parents=True, exist_ok=True)
    seeds = [HERE / kind / target for kind in ("seeds", "faults")]
    if target == "model":
        seeds += [ROOT / "resources/models", ROOT / "resources/blocks"]
    command = [FUZZER, f"--target={target}", f"-max_total_time={seconds}", f"-artifact_prefix={found}/", *CAPS,
               "-entropic_scale_per_exec_time=1", corpus, *filter(Path.exists, seeds)]
    # In memory, since each input is written and synced.
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as scratch:
        environment = os.environ | {"TMPDIR": scratch, "HOME": scratch, "XDG_CACHE_HOME": scratch,
                                    "HF_HUB_OFFLINE": "1", "UBSAN_OPTIONS": "print_stacktrace=1"}
        if target in WITH_HDF5:
            environment["ASAN_OPTIONS"] = "detect_leaks=0:allocator_may_return_null=1"
            command += [f"-malloc_limit_mb={1 << 30}", "-timeout=150"]
        result = subprocess.run(command, env=environment, cwd=scratch, capture_output=True, text=True, errors="replace")
    counts = re.findall(r"^#(\d+).* cov: (\d+)", result.stderr, re.MULTILINE) or [("0", "0")]
    print(f"{target}: {int(counts[-1][0]):,} inputs, {int(counts[-1][1]):,} edges, "
          f"{'no fault' if result.returncode == 0 else 'FAULT'}", flush=True)
    if result.returncode != 0:
        print(*[line[:250] for line in result.stderr.splitlines() if not line.startswith("#")][-120:], sep="\n")
    return result.returncode == 0


def main() -> int:
    known = subprocess.run([FUZZER], check=True, capture_output=True, text=True).stdout.split()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"by default all: {', '.join(known)}")
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    options = parser.parse_args()
    if unknown := set(options.targets) - set(known):
        parser.error(f"no such target: {', '.join(unknown)}")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return int(not all(list(pool.map(lambda target: fuzz(target, options.seconds), options.targets or known))))


if __name__ == "__main__":
    sys.exit(main())
