"""A made-up machine in a temporary folder."""

import os
import tempfile
import unittest
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("NETLOOM_BUILD", SOURCES / "build"))


def write(path: Path, text: str = "") -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.unlink(missing_ok=True)
    path.write_text(text)
    return path


def script(path: Path, body: str) -> Path:
    write(path, f"#!/bin/bash\n{body}\n").chmod(0o755)
    return path


class MachineTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name).resolve()
        self.bin = self.root / "bin"
        self.bin.mkdir()
        self.environment = {"PATH": str(self.bin), "HOME": str(self.root), "NETLOOM_SYSTEM_ROOT": str(self.root)}
