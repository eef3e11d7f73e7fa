"""Installs the build and unpacks its package, and uses each from there."""

import csv
import gzip
import os
import shlex
import shutil
import subprocess
import unittest
from pathlib import Path

from machine import BUILD, SOURCES, MachineTest

DESKTOP = SOURCES / "resources/desktop/org.netloom.Netloom"


class InstallTest(MachineTest):
    def output(self, *command: Path | str) -> str:
        result = subprocess.run(command, env=os.environ | {"HOME": str(self.root), "CUDA_VISIBLE_DEVICES": ""},
                                cwd=self.root, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def installed(self) -> Path:
        self.output("cmake", "--install", BUILD, "--prefix", self.root / "first")
        return (self.root / "first").rename(self.root / "moved")

    def train(self, prefix: Path) -> None:
        self.output(prefix / "bin/netloom", "new", "wine", "--out", "wine.netloom")
        self.output(prefix / "bin/netloom", "train", "wine.netloom", "--out", "run")
        for path in [*prefix.glob("bin/*"), *prefix.glob("lib/**/*.so")]:
            self.assertNotIn(str(BUILD), self.output("objdump", "-p", path))

    def test_a_program_built_on_the_library_predicts_as_the_command_line_does(self) -> None:
        prefix = self.installed()
        self.train(prefix)
        self.output("cmake", "-S", prefix / "share/doc/netloom/example", "-B", "example", "-GNinja",
                    f"-DCMAKE_PREFIX_PATH={prefix}")
        self.output("cmake", "--build", "example")
        self.output(prefix / "bin/netloom", "predict", "run", "--data", "builtin:wine", "--out", "wine.csv")
        expected = [row["prediction"] for row in csv.DictReader((self.root / "wine.csv").read_text().splitlines())]
        self.assertEqual((len(expected), len(set(expected))), (178, 3))
        self.assertEqual(self.output(self.root / "example/predict", "run", "builtin:wine").splitlines(), expected)

        refusal = subprocess.run([self.root / "example/predict", "run", "absent.csv"], cwd=self.root, text=True,
                                 capture_output=True)
        self.assertEqual(refusal.returncode, 1)
        self.assertIn("absent.csv does not exist", refusal.stderr)
        if (BUILD / "lib/netloom/gpu.so").exists():
            loaded = subprocess.run([self.root / "example/predict", "run", "builtin:wine"], cwd=self.root, text=True,
                                    capture_output=True, env=os.environ | {"LD_DEBUG": "files"})
            self.assertIn(f"calling init: {prefix}/lib/netloom/gpu.so", loaded.stderr)
        for line in self.output("nm", "-DC", "--defined-only", prefix / "lib/libnetloom.so").splitlines():
            self.assertIn("netloom::api::", line)

    def test_the_manual_page_and_bash_know_the_commands(self) -> None:
        share = self.installed() / "share"
        self.assertIn(r"\-\-checkpoint\-every", gzip.decompress((share / "man/man1/netloom.1.gz").read_bytes()).decode())
        for typed, offered in {"ev": ["evaluate"], "--json tr": ["train"], "train m --ep": ["--epochs"],
                               "export m --format o": ["onnx"], "new resnet": ["resnet18", "resnet50"],
                               "explain no-r": ["no-room"], "train m --data fi": [], "export m --format = o": ["onnx"],
                               "new --out x --json wi": ["wine"], "new --out wi": [], "steer run pa": ["pause"],
                               "steer pa": []}.items():
            script = f"""source {shlex.quote(str(share))}/bash-completion/completions/netloom
                COMP_WORDS=(netloom {typed}) COMP_CWORD={len(typed.split())}; _netloom; echo "${{COMPREPLY[@]}}" """
            self.assertEqual(self.output("bash", "-c", script).split(), offered)

    @unittest.skipUnless(shutil.which("desktop-file-validate"), "it needs desktop-file-utils")
    def test_the_desktop_entry_is_valid(self) -> None:
        self.assertEqual(self.output("desktop-file-validate", f"{DESKTOP}.desktop"), "")

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "it needs dpkg-dev")
    def test_the_package_needs_neither_mpi_nor_cuda(self) -> None:
        self.output("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.root,
                    "-DCPACK_DEBIAN_COMPRESSION_TYPE=gzip")
        [package] = self.root.glob("netloom_*.deb")
        needs = self.output("dpkg-deb", "--field", package, "Depends")
        self.assertRegex(needs, "libdnnl")
        self.assertNotRegex(needs, "(?i)mpi|cud|nvidia|-dev")
        self.output("dpkg-deb", "--extract", package, "unpacked")
        prefix = self.root / "unpacked/usr"
        self.train(prefix)
        for part in ["bin/netloom-gui", "lib/netloom/gpu.so", "lib/netloom/mpi.so"]:
            self.assertEqual((prefix / part).exists(), (BUILD / part).exists(), part)
        if (prefix / "bin/netloom-gui").exists():
            self.assertRegex(needs, "libqt6widgets6.*qt6-qpa-plugins")
            self.assertEqual(len(list(prefix.glob("share/**/org.netloom.Netloom.*"))), 4)
