"""The manual says what the program does."""

import re
import subprocess
from pathlib import Path

from machine import BUILD, SOURCES, MachineTest

PAGES = [SOURCES / "README.md", SOURCES / "translations/README.md", *SOURCES.glob("docs/**/*.md")]


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class ManualTest(MachineTest):
    def shell(self, commands: str) -> str:
        environment = self.environment | {"PATH": f"{BUILD / 'bin'}:/usr/bin:/bin", "CUDA_VISIBLE_DEVICES": ""}
        result = subprocess.run(["bash", "-ec", commands], cwd=self.root, env=environment, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertEqual(result.returncode, 0, commands + result.stdout)
        return result.stdout

    def test_the_references_are_up_to_date(self) -> None:
        for page in ["layers", "problems", "settings"]:
            self.assertTrue(self.shell(f"netloom reference {page}") == (SOURCES / f"docs/reference/{page}.md").read_text(),
                            "Run: cmake --build build --target update-reference")

    def test_the_tutorial_runs_and_prints_what_it_shows(self) -> None:
        blocks = re.findall(r"^```(\w+)\n(.*?)^```", (SOURCES / "docs/first-network.md").read_text(), re.M | re.S)
        self.assertGreater(len(blocks), 6)
        printed = ""
        for kind, text in blocks:
            if kind == "json":
                (self.root / "first.netloom").write_text(text)
            elif kind == "sh":
                printed = self.shell(re.sub(r"^(.*?) +# Fails.*", r"if \1; then exit 1; fi", text, flags=re.M))
            else:
                for line in text.splitlines():
                    self.assertRegex(printed, ".*".join(map(re.escape, line.strip().split("…"))))
        self.assertGreater((self.root / "first.onnx").stat().st_size, 1000)

    def test_each_command_is_listed(self) -> None:
        manual = (SOURCES / "docs/command-line.md").read_text()
        commands = re.findall(r"^\.SS netloom (\w+)", self.shell("netloom reference man"), re.MULTILINE)
        self.assertIn("train", commands)
        self.assertEqual([name for name in commands if f"| `{name}" not in manual], [])

    def test_links_lead_somewhere(self) -> None:
        broken = []
        for page in PAGES:
            for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text()):
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                if not target.exists() or (anchor and anchor not in anchors(target)):
                    broken.append(f"{page.name}: {link}")
        self.assertEqual(broken, [])
