"""Past each stated limit the program refuses, within a cap on its memory and on its processor time."""

import gzip
import json
import resource
import struct
import subprocess
import zipfile
import zlib
from pathlib import Path
from typing import Any

from machine import BUILD, MachineTest, write

MOST_BYTES = 2 << 30
# Far above what any case needs. It ends one that would run for minutes.
MOST_SECONDS = 60
INPUT = {"name": "x", "type": "Input", "shape": [4]}


def capped() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    resource.setrlimit(resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


def chain(*layers: dict[str, Any], first: dict[str, Any] = INPUT) -> list[dict[str, Any]]:
    names = [first["name"], *(f"l{index}" for index in range(len(layers)))]
    return [first, *({"name": name, "inputs": [before], **layer} for before, name, layer in zip(names, names[1:], layers))]


def nested_blocks(depth: int, repeat: int) -> dict[str, Any]:
    uses = [{"type": "Block", "block": f"b{level}", "repeat": repeat} for level in range(depth)]
    bodies = [*uses[1:], {"type": "Dense", "units": 4}]
    blocks = {f"b{level}": {"layers": chain(body, first={"name": "in", "type": "Input"}), "outputs": ["l0"]}
              for level, body in enumerate(bodies)}
    return {"layers": chain(uses[0]), "blocks": blocks}


def npy(shape: str) -> bytes:
    header = f"{{'descr': '<f4', 'fortran_order': False, 'shape': ({shape}), }}\n".encode()
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header


class LimitsTest(MachineTest):
    def netloom(self, *arguments: Path | str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([BUILD / "bin/netloom", *arguments], cwd=self.root, preexec_fn=capped, text=True,
                              env=self.environment | {"CUDA_VISIBLE_DEVICES": "", "OMP_NUM_THREADS": "2"},
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT)

    def refused(self, reason: str, *arguments: Path | str) -> None:
        result = self.netloom(*arguments)
        self.assertEqual(result.returncode, 1, result.stdout[-1000:])
        self.assertRegex(result.stdout[-3000:], reason)

    def model(self, **keys: Any) -> Path:
        return write(self.root / "m.netloom", json.dumps({"netloom": 1, **keys}))

    def sparse(self, name: str, start: bytes, size: int) -> Path:
        with (self.root / name).open("wb") as file:
            file.write(start)
            file.truncate(size)
        return self.root / name

    def bomb(self, name: str, member: str, start: bytes) -> Path:
        with zipfile.ZipFile(self.root / name, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as archive:
            with archive.open(member, "w") as file:
                file.write(start)
                for _ in range(300):
                    file.write(b" " * (1 << 20))
        return self.root / name

    def test_the_size_of_a_model_file(self) -> None:
        self.refused("limit of 64.0 MiB", "check", self.sparse("m.netloom", b'{"netloom": 1', 65 << 20))
        self.refused("limit of 64.0 MiB", "check", self.sparse("m.netloom", b'{"netloom": 1', 1 << 40))
        self.refused("limit of 64.0 MiB", "check", "/dev/zero")

    def test_json(self) -> None:
        self.refused("64 levels", "check", write(self.root / "m.netloom", '{"netloom": 1, "layers": ' + "[" * 1_000_000))
        many = '{"netloom": 1, "layers": [], "editor": [' + "0," * 30_000_000 + "0]}"
        self.refused("10,000,000 values", "check", write(self.root / "m.netloom", many))

    def test_layers(self) -> None:
        self.refused("100,000 layers", "check", self.model(layers=chain(*[{"type": "Dropout"}] * 500_000)))
        self.refused("100,000 layers", "check", self.model(layers=[{}] * 5_000_000))

    def test_blocks(self) -> None:
        self.refused("inside 16 blocks", "check", self.model(**nested_blocks(5000, 1)))
        self.refused("100,000 layers", "check", self.model(**nested_blocks(15, 1000)))

    def test_names_that_blocks_multiply(self) -> None:
        model = nested_blocks(1, 1000)
        model["layers"][1]["name"] = "n" * 5_000_000
        result = self.netloom("check", "--json", self.model(**model))
        self.assertIn("more than 1,000 bytes", json.loads(result.stdout)["diagnostics"][0]["message"])

    def test_large_networks_with_a_mistake_get_their_fix(self) -> None:
        many = 30_000
        loss = {"name": "loss", "type": "MSELoss", "inputs": ["x"]}
        dead = self.netloom("check", self.model(layers=[*chain(*[{"type": "Dropout"}] * many), loss]))
        self.assertIn("fix: Remove l29999 and the 29,999 layers before it", dead.stdout[-3000:])
        fan = [{"name": f"f{index}", "type": "Dropout", "inputs": ["x"]} for index in range(many)]
        total = {"name": "sum", "type": "Add", "inputs": [layer["name"] for layer in fan[1:]]}
        stray = self.netloom("check", self.model(layers=[INPUT, *fan, total, loss | {"inputs": ["sum"]}]))
        self.assertIn("fix: Remove f0", stray.stdout[-3000:])

    def test_tables_that_an_onnx_file_would_need(self) -> None:
        for shape, axes, layer in [([1, 65536, 65536], "CHW", {"type": "AdaptiveAvgPool", "size": 60000}),
                                   ([1 << 31, 2], "TC", {"type": "PositionalEncoding"})]:
            model = self.model(layers=chain(layer, first=INPUT | {"shape": shape, "axes": axes}))
            self.refused("2 GiB", "export", model, "--format", "onnx", "--out", "m.onnx")

    def test_sizes_never_overflow(self) -> None:
        image = {"name": "x", "type": "Input", "shape": [3, 1 << 19, 1 << 19], "axes": "CHW"}
        for layers in [chain(first=INPUT | {"shape": [1 << 62, 4], "axes": "TC"}),
                       chain(first=INPUT | {"shape": [1 << 32, 1 << 32], "axes": "TC"}),
                       chain(*[{"type": "Dense", "units": 10**9}] * 2),
                       chain(*[{"type": "Upsample", "factor": 10**6}] * 4, first=image),
                       chain(*[{"type": "Repeat", "count": 10**6}] * 4),
                       chain({"type": "Reshape", "shape": [1 << 32, 1 << 32, -1], "axes": "HWC"}),
                       chain({"type": "ConvTranspose2D", "filters": 10**9, "kernel": 10**6, "stride": 10**6}, first=image)]:
            with self.subTest(layers=layers):
                self.refused("too-large|reshape-count|bad-value", "check", self.model(layers=layers))

    def test_a_network_beyond_memory(self) -> None:
        layers = chain(*[{"type": "Dense", "units": 500_000}] * 2, {"type": "CrossEntropyLoss"}, first=INPUT | {"shape": [13]})
        self.refused("memory", "train", self.model(layers=layers, data={"train": "builtin:wine"}), "--out", "run")
        self.refused("2 GiB", "export", "m.netloom", "--format", "onnx", "--out", "m.onnx")
        self.assertFalse((self.root / "run").exists())

    def test_tables(self) -> None:
        self.refused("65,536", "data", write(self.root / "wide.csv", (",".join(["1"] * 1_000_000) + "\n") * 3))
        self.refused("must fit in memory", "data", self.sparse("long.csv", b"a,b\n" + b"1,2\n" * 100_000, 1 << 40))

    def test_arrays_that_claim_more_than_they_hold(self) -> None:
        for shape in ["1000000000000,", "4294967296, 4294967296", "99999999999999999999999,"]:
            (self.root / "x.npy").write_bytes(npy(shape) + bytes(64))
            self.refused("x.npy", "data", "x.npy")
        (self.root / "x-idx3-ubyte").write_bytes(b"\0\0\x08\3" + b"\xff" * 64)
        self.refused("x-idx3-ubyte", "data", "x-idx3-ubyte")

    def test_pixels(self) -> None:
        def chunk(body: bytes) -> bytes:
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        header = chunk(b"IHDR" + struct.pack(">IIBBBBB", 900_000, 900_000, 8, 2, 0, 0, 0))
        (self.root / "x.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT" + zlib.compress(bytes(99))))
        self.refused("100,000,000", "data", "x.png")

    def test_what_an_archive_unpacks_to(self) -> None:
        self.refused("200 times its size", "data", self.bomb("x.npz", "x.npy", npy(f"{75 << 20},")))
        self.refused("200 times its size", "check", self.bomb("x.zip", "configuration.json", b"{"))
        (self.root / "x.csv.gz").write_bytes(gzip.compress(b"1,2\n" * (1 << 20)) * 1000)
        self.refused("200 times its size", "data", "x.csv.gz")

    def test_other_frameworks_files(self) -> None:
        self.refused("limit of 2.0 GiB", "import", self.sparse("m.onnx", b"\x08\x08", 1 << 40), "--out", "m.netloom")
        net = 'input: "x" input_dim: 1 input_dim: 1 input_dim: 1 input_dim: 1\n'
        layers = 'layer { name: "r" type: "ReLU" bottom: "x" top: "x" }\n' * 150_000
        self.refused("100,000", "import", write(self.root / "m.prototxt", net + layers), "--out", "m.netloom")
        self.refused("m.prototxt", "import", write(self.root / "m.prototxt", net + "layer { " * 1_000_000), "--out", "m.netloom")

    def test_the_files_of_a_run(self) -> None:
        self.netloom("new", "wine", "--out", "m.netloom")
        self.assertEqual(self.netloom("train", "m.netloom", "--steps", "1", "--out", "run").returncode, 0)
        for name, command in {"preprocessing.json": ["evaluate", "run", "--data", "builtin:wine"],
                              "run.json": ["train", "--resume", "run"],
                              "weights.safetensors": ["evaluate", "run", "--data", "builtin:wine"]}.items():
            whole = (self.root / "run" / name).read_bytes()
            self.sparse(f"run/{name}", struct.pack("<Q", 1 << 39), 1 << 40)
            self.refused(name, *command)
            (self.root / "run" / name).write_bytes(whole)
