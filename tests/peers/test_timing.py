"""The script with which `netloom doctor --report` times PyTorch, on the CPU."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import pytest
from program import SIMULATED, netloom

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
MARK = "answer "


def answers(plan: Path, first: int) -> list[dict[str, Any]]:
    command = [sys.executable, str(RESOURCES / "scripts" / "time_pytorch.py"), str(plan), str(first)]
    lines = subprocess.check_output(command, text=True).splitlines()
    return [json.loads(line.removeprefix(MARK)) for line in lines if line.startswith(MARK)]


def test_one_failure_loses_no_other_timing(tmp_path: Path) -> None:
    code, plan = tmp_path / "mlp.py", tmp_path / "plan.json"
    netloom("export", RESOURCES / "workloads" / "mlp.netloom", "--format", "pytorch", "--out", code)

    def timing(name: str, width: int) -> dict[str, Any]:
        feeds = [{"sizes": [4, 1, 28, width], "classes": 0}, {"sizes": [4], "classes": 10}]
        return {"name": name, "code": str(code), "mode": "eager", "feeds": feeds}

    timings = [timing("misfit", 27), timing("fit", 28)]
    plan.write_text(json.dumps({"mark": MARK, "device": "cpu", "seconds": 0.01, "timings": timings}))
    found, misfit = answers(plan, 0)
    assert "on the CPU" in found["findings"][0]["notes"][0]
    assert (misfit["findings"][0]["verdict"], misfit["then"]) == ("failed", "restart")
    (fit,) = answers(plan, 2)
    assert fit["findings"][0]["name"] == "fit" and fit["findings"][0]["step_ms"] > 0


@pytest.mark.skipif(not SIMULATED.exists(), reason="It needs the CUDA toolkit and cuDNN.")
def test_the_check_trains_every_workload_in_pytorch(tmp_path: Path) -> None:
    command = [str(SIMULATED), "doctor", "--report", str(tmp_path / "report"), "--quick", "--only", "speed", "--json"]
    report = json.loads(subprocess.check_output(command, env=os.environ | {"PATH": str(Path(sys.executable).parent)}))
    verdicts = {check["name"]: check["verdict"] for check in report["parts"][-1]["checks"]}
    for name in ["mlp", "cnn", "resnet20", "conv1d", "bilstm"]:
        assert (verdicts[f"{name}, eager"], verdicts[f"{name}, graphs"]) == ("passed", "skipped")
    assert report["speed"] is None
