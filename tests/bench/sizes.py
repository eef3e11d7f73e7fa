"""Time and peak memory at a usual size and at ten times that, from whole commands."""

import json
import random
import struct
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from commands import PROGRAM, measured, netloom

Commands = Iterator[tuple[str, list[object]]]


def save(path: Path, layers: list[dict[str, Any]], **keys: Any) -> Path:
    path.write_text(json.dumps({"netloom": 1, "layers": layers, "data": {"train": "builtin:wine"}, **keys}))
    return path


def classifier(width: int, stages: int) -> list[dict[str, Any]]:
    layers = [{"name": "x", "type": "Input", "shape": [13]}, {"name": "s0", "type": "Dense", "inputs": ["x"], "units": width}]
    for stage in range(1, stages + 1):
        before = f"s{stage - 1}"
        layers += [{"name": f"n{stage}", "type": "LayerNorm", "inputs": [before]},
                   {"name": f"d{stage}", "type": "Dense", "inputs": [f"n{stage}"], "units": width, "activation": "relu"},
                   {"name": f"o{stage}", "type": "Dropout", "inputs": [f"d{stage}"]},
                   {"name": f"s{stage}", "type": "Add", "inputs": [before, f"o{stage}"]}]
    return [*layers, {"name": "logits", "type": "Dense", "inputs": [f"s{stages}"], "units": 3},
            {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["logits"]}]


def through_onnx(folder: Path, model: Path) -> Commands:
    yield "train 3 steps", ["train", model, "--steps", 3, "--out", folder / "run"]
    yield "export to ONNX", ["export", folder / "run", "--format", "onnx", "--out", folder / "m.onnx"]
    yield "import that", ["import", folder / "m.onnx", "--out", folder / "back.netloom"]


def deep(folder: Path, count: int) -> Commands:
    layers = classifier(16, count // 4 - 1)
    model = save(folder / "m.netloom", layers, editor={"notes": {layer["name"]: "A note" for layer in layers}})
    yield "check", ["check", model]
    yield from through_onnx(folder, model)


def heavy(folder: Path, parameters: int) -> Commands:
    yield from through_onnx(folder, save(folder / "m.netloom", classifier(int((parameters / 10) ** 0.5), 10)))


def from_data(folder: Path, data: Path) -> Commands:
    yield "propose a network", ["new", "auto", "--data", data, "--out", folder / "m.netloom"]
    yield "train an epoch", ["train", folder / "m.netloom", "--epochs", 1, "--out", folder / "run"]
    yield "predict", ["predict", folder / "run", "--data", data, "--out", folder / "out.csv"]


def table(folder: Path, rows: int, columns: int) -> Commands:
    cells = [f"{random.random():.4f}" for _ in range(10_000)]
    with (folder / "t.csv").open("w") as file:
        print(*(f"c{column}" for column in range(columns)), "label", sep=",", file=file)
        for row in range(rows):
            print(",".join(random.choices(cells, k=columns)), "abc"[row % 3], sep=",", file=file)
    yield from from_data(folder, folder / "t.csv")


def images(folder: Path, count: int) -> Commands:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    for number in range(count):
        path = folder / "images" / str(number % 10) / f"{number}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        pixels = b"".join(b"\0" + random.randbytes(32 * 3) for _ in range(32))
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", 32, 32, 8, 2, 0, 0, 0)) +
                         chunk(b"IDAT" + zlib.compress(pixels, 1)) + chunk(b"IEND"))
    yield from from_data(folder, folder / "images")


CASES: dict[str, tuple[int, Callable[[Path, int], Commands]]] = {
    "layers": (1000, deep),
    "parameters": (25_000_000, heavy),
    "rows": (100_000, lambda folder, rows: table(folder, rows, 20)),
    "columns": (1000, lambda folder, columns: table(folder, 1000, columns)),
    "images": (5000, images),
}


def costs(make: Callable[[Path, int], Commands], size: int) -> dict[str, tuple[float, float]]:
    found = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments in make(Path(folder), size):
            start = time.perf_counter()
            _, megabytes = measured(PROGRAM, *arguments, "--json")
            found[name] = time.perf_counter() - start, megabytes
    return found


def main() -> None:
    random.seed(0)
    netloom("doctor")
    print("| Usual size | Command | s | At 10×, s | Ratio | MB | At 10×, MB |\n|---|---|---|---|---|---|---|")
    for case in sys.argv[1:] or CASES:
        size, make = CASES[case]
        usual, large = costs(make, size), costs(make, 10 * size)
        for place, (name, (seconds, megabytes)) in enumerate(usual.items()):
            print(f"| {f'{size:,} {case}' if place == 0 else ''} | {name.capitalize().replace('onnx', 'ONNX')} | {seconds:.2f} | "
                  f"{large[name][0]:.2f} | {large[name][0] / seconds:.0f}× | {megabytes:,.0f} | {large[name][1]:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
