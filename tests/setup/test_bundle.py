"""Packs the real programs, and runs them from another folder."""

import gzip
import lzma
import os
import re
import shutil
import subprocess
import unittest
from pathlib import Path

from machine import BUILD, SOURCES, MachineTest

PACK = 'set -euo pipefail; say() { echo "$*" >&2; }; source "$1/gpu/setup/bundle.sh"; pack_bundle "$@"'


@unittest.skipUnless(shutil.which("dpkg-query"), "the licences come from Debian's packages")
class BundleTest(MachineTest):
    def output(self, *command: Path | str) -> str:
        return subprocess.run(command, env=self.environment, cwd=self.root, check=True, stdout=subprocess.PIPE,
                              text=True).stdout

    def test_it_is_small_complete_and_runs_from_any_folder(self) -> None:
        archive = self.root / "bundle.tar.xz"
        # The quickest compression: the real one is smaller still.
        subprocess.run(["bash", "-c", PACK, "pack", SOURCES, BUILD, archive], env=os.environ | {"XZ_OPT": "-0"}, check=True)
        self.assertLess(archive.stat().st_size, 30 << 20)
        self.assertEqual(lzma.decompress(archive.read_bytes()), gzip.decompress(archive.with_suffix(".gz").read_bytes()))
        subprocess.run(["tar", "-xf", archive.with_suffix(".gz"), "-C", self.root], check=True)
        home = (self.root / "netloom").rename(self.root / "some where")
        program, plugin = home / "bin/netloom", home / "lib/netloom/gpu.so"

        libraries = [path.name for path in (home / "lib").glob("*.so*")]
        self.assertEqual([name for name in libraries if re.match(r"lib(cud|cublas|nv|Qt|c\.so)", name)], [])
        loaded = dict(re.findall(r"(\S+) => (.+) \(", self.output(str(shutil.which("ldd")), program)))
        for name in libraries:
            self.assertEqual(Path(loaded[name]).resolve(), home / "lib" / name)
        for name in loaded.keys() - libraries:
            self.assertRegex(name, r"^lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s)\.so")
        self.assertNotIn(b"Simulated GPU", plugin.read_bytes())
        for path in (program, plugin):
            headers = self.output(str(shutil.which("objdump")), "-p", path)
            self.assertLessEqual(set(re.findall(r"R(?:UN)?PATH +(.*)", headers)), {"$ORIGIN/../lib"})

        needs = re.search(r"glibc 2\.(\d+)", (home / "README.txt").read_text())
        if os.confstr("CS_GNU_LIBC_VERSION") == "glibc 2.36":
            self.assertLessEqual(int(needs[1]), 35, "Packed on Debian 12, it must run on Ubuntu 22.04.")

        packages = [line.split()[0] for line in (home / "licences/packages.txt").read_text().splitlines()]
        self.assertGreater(len(packages), len(libraries))
        for package in packages:
            self.assertRegex((home / f"licences/{package}.txt").read_text(), "(?i)copyright")
        self.assertTrue((home / "licences/common-licenses/Apache-2.0").exists())

        self.assertNotIn("plug-in", self.output(program, "doctor"))
        self.output(program, "new", "digits", "--out", "digits.netloom")
        self.output(program, "train", "digits.netloom", "--steps", "2", "--out", "run")
        self.assertTrue((self.root / "run/weights.safetensors").exists())
