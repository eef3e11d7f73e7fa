#!/usr/bin/env python3
"""Checks format, folder dependencies and clang-tidy.

Format and dependencies are checked everywhere. clang-tidy is slow, so it sees the sources changed in the last day of
commits or since, and each changed header through one source that includes it. A pass is remembered by content.
"""

import argparse
import hashlib
import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
PASSES = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "netloom" / "lint"
INCLUDE_ROOTS = [ROOT / "core", ROOT / "app", ROOT / "tests", ROOT]
RECENT_SECONDS = 24 * 3600
# Older versions also search the system's headers, which more than doubles the time.
TIDY = "clang-tidy-22"


def git(*arguments: str) -> list[str]:
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, capture_output=True, text=True).stdout.splitlines()


def all_files() -> list[Path]:
    names = git("ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.h", "*.cu")
    return [ROOT / name for name in names if (ROOT / name).exists()]


def recent_files() -> list[Path]:
    newest = int(git("log", "-1", "--format=%ct")[0])
    base = git("rev-list", "-1", f"--before=@{newest - RECENT_SECONDS}", "HEAD")
    if not base:
        return all_files()
    changed = {*git("diff", "--name-only", base[0]), *git("ls-files", "--others", "--exclude-standard")}
    return [path for path in all_files() if str(path.relative_to(ROOT)) in changed]


@cache
def includes(path: Path) -> list[Path]:
    """The project's own headers that a file names."""
    names = re.findall(r'^#include "(.+)"', path.read_text(), re.MULTILINE)
    return [root / name for name in names for root in INCLUDE_ROOTS if (root / name).exists()]


@cache
def reach(path: Path) -> frozenset[Path]:
    return frozenset({path}.union(*map(reach, includes(path))))


def check_folders() -> bool:
    """A folder includes only what its USES names, and what that uses."""
    uses: dict[str, list[str]] = {}
    owners: dict[Path, str] = {}
    for lists in [*ROOT.glob("core/*/CMakeLists.txt"), *ROOT.glob("app/*/CMakeLists.txt")]:
        call = re.search(r"netloom_library\((\w+)(?:\s+USES((?:\s+[a-z_]+\b)+))?", lists.read_text())
        if call:
            owners[lists.parent] = call[1]
            uses[call[1]] = (call[2] or "").split()

    def allowed(name: str) -> set[str]:
        return {name}.union(*map(allowed, uses.get(name, [])))

    def owner(path: Path) -> str | None:
        return next((owners[folder] for folder in path.parents if folder in owners), None)

    sound = True
    for path in all_files():
        for header in includes(path):
            user, used = owner(path), owner(header)
            if user and used and used not in allowed(user):
                print(f"{path.relative_to(ROOT)}: {user} does not name {used} under USES")
                sound = False
    return sound


@cache
def clang_flags() -> list[str]:
    """Lends Clang GCC's omp.h, less one attribute that it cannot parse. Its own would displace other Clangs' packages."""
    headers = subprocess.run(["g++", "-print-file-name=include"], check=True, capture_output=True, text=True).stdout
    return ["-w", "-ferror-limit=3", f"-idirafter{headers.strip()}", "-D__malloc__(release)=__malloc__"]


def tidy(source: Path) -> bool:
    digest = hashlib.sha256()
    for path in [ROOT / ".clang-tidy", *sorted(reach(source))]:
        digest.update(str(path.relative_to(ROOT)).encode() + path.read_bytes())
    record = PASSES / digest.hexdigest()
    if record.exists():
        return True
    command = [TIDY, "--quiet", "-p", str(BUILD), *(f"--extra-arg={flag}" for flag in clang_flags()), str(source)]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode == 0:
        record.touch()
    else:
        print(result.stdout or result.stderr, flush=True)
    return result.returncode == 0


def sources_for(files: list[Path]) -> list[Path]:
    built = {Path(entry["file"]) for entry in json.loads((BUILD / "compile_commands.json").read_text())}
    candidates = sorted(built.intersection(all_files()))
    chosen = [path for path in candidates if path in files]
    for header in files:
        if not any(header in reach(source) for source in chosen):
            chosen += [source for source in candidates if header in reach(source)][:1]
    return chosen


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true", help="run clang-tidy on every source")
    parser.add_argument("paths", nargs="*", type=Path, help="run clang-tidy only in these files and folders")
    options = parser.parse_args()
    files = all_files() if options.all or options.paths else recent_files()
    if options.paths:
        files = [file for file in files if any(file.is_relative_to(path.resolve()) for path in options.paths)]

    formatted = subprocess.run(["clang-format-19", "--dry-run", "--Werror", *all_files()]).returncode == 0
    layered = check_folders()
    PASSES.mkdir(parents=True, exist_ok=True)
    sources = sources_for(files)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        failures = list(pool.map(tidy, sources)).count(False)
    print(f"lint: format {'clean' if formatted else 'FAILED'}, folders {'clean' if layered else 'FAILED'}, "
          f"clang-tidy failed on {failures} of {len(sources)} sources")
    return 0 if formatted and layered and failures == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
