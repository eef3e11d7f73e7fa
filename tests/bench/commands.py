"""Runs the programs that the speed benchmarks compare."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

PROGRAM = os.environ["NETLOOM"]
HERE = Path(__file__).resolve().parent
WORKLOADS = [HERE.parent / "models" / f"{name}.netloom" for name in ("mlp", "cnn", "resnet20", "conv1d", "bilstm")]


def measured(*command: object, **environment: str) -> tuple[list[Any], float]:
    """The JSON on each line that it prints, and its peak memory in MB."""
    words = ["/usr/bin/time", "-f", "%M", *map(str, command)]
    done = subprocess.run(words, capture_output=True, text=True, env=os.environ | environment)
    if done.returncode != 0:
        raise SystemExit(done.stderr)
    return [json.loads(line) for line in done.stdout.splitlines()], int(done.stderr.split()[-1]) * 1024 / 1e6


def netloom(*arguments: object) -> list[Any]:
    return measured(PROGRAM, *arguments, "--json")[0]
