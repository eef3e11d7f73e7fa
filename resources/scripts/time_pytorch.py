"""Times PyTorch's training step on exported models, for `netloom doctor --report`.

    python3 time_pytorch.py PLAN FIRST

Check 0 looks for PyTorch, and the later ones are the plan's timings. Each, from FIRST on, is answered with one line.
PyTorch gets every advantage but lower precision: cuDNN's benchmark mode, fused Adam, a batch that stays on the device,
and no wait between steps.
"""

from __future__ import annotations

import json
import runpy
import statistics
import sys
import time
from pathlib import Path
from typing import Any, Callable

WARM_UP_STEPS = 5
STEPS_BETWEEN_WAITS = 20


class Unavailable(Exception):
    pass


def start(device: str) -> str:
    """Sets PyTorch up, and says which it is."""
    try:
        import torch
    except Exception as error:
        raise Unavailable(f"{sys.executable} has no PyTorch: {error}.") from error
    if device == "cuda" and not torch.cuda.is_available():
        raise Unavailable(f"PyTorch {torch.__version__} finds no GPU.")
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = False
    torch.backends.cuda.matmul.allow_tf32 = False
    if device == "cpu":
        torch.set_num_threads(1)
        return f"PyTorch {torch.__version__} on the CPU, from {sys.executable}."
    libraries = f"CUDA {torch.version.cuda} and cuDNN {torch.backends.cudnn.version()}"
    return f"PyTorch {torch.__version__} with {libraries} on {torch.cuda.get_device_name()}, from {sys.executable}."


def captured(step: Callable[[], None]) -> Callable[[], None]:
    import torch

    # Algorithms and optimiser state must be settled before the capture, and off the default stream.
    stream = torch.cuda.Stream()
    stream.wait_stream(torch.cuda.current_stream())
    with torch.cuda.stream(stream):
        for _ in range(WARM_UP_STEPS):
            step()
    torch.cuda.current_stream().wait_stream(stream)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        step()
    return graph.replay


def step_ms(timing: dict[str, Any], device: str, seconds: float) -> float:
    import torch

    graphs = timing["mode"] == "graphs"
    if graphs and device != "cuda":
        raise Unavailable("CUDA graphs need a GPU.")
    model = runpy.run_path(timing["code"])["Model"]().to(device).train()
    optimizer = torch.optim.Adam(model.parameters(), fused=True, capturable=graphs)
    batch = [
        (torch.randint(feed["classes"], feed["sizes"]) if feed["classes"] else torch.randn(feed["sizes"])).to(device)
        for feed in timing["feeds"]
    ]

    def eager_step() -> None:
        optimizer.zero_grad(set_to_none=True)
        model.compute_loss(*batch).backward()
        optimizer.step()

    step = captured(eager_step) if graphs else eager_step

    def mean_seconds(steps: int) -> float:
        begun = time.perf_counter()
        for _ in range(steps):
            step()
        if device == "cuda":
            torch.cuda.synchronize()
        return (time.perf_counter() - begun) / steps

    weight = next(model.parameters())
    before = weight.detach().clone()
    mean_seconds(WARM_UP_STEPS)
    if torch.equal(weight, before) or not weight.isfinite().all():
        raise RuntimeError("its steps do not train")
    times: list[float] = []
    while sum(times) * STEPS_BETWEEN_WAITS < seconds:
        times.append(mean_seconds(STEPS_BETWEEN_WAITS))
    return 1000 * statistics.median(times)


def main() -> None:
    plan, first = json.loads(Path(sys.argv[1]).read_text()), int(sys.argv[2])

    def answer(name: str, verdict: str, then: str | None = None, **found: object) -> None:
        line = {"findings": [{"name": name, "verdict": verdict, **found}], **({"then": then} if then else {})}
        print("\n" + plan["mark"] + json.dumps(line), flush=True)

    try:
        description = start(plan["device"])
    except Unavailable as reason:
        answer("PyTorch", "skipped", "stop", notes=[str(reason)])
        return
    if first == 0:
        answer("PyTorch", "passed", notes=[description])
    for timing in plan["timings"][max(first - 1, 0) :]:
        try:
            answer(timing["name"], "passed", step_ms=step_ms(timing, plan["device"], plan["seconds"]))
        except Unavailable as reason:
            answer(timing["name"], "skipped", notes=[str(reason)])
        except Exception as error:
            # A failed capture can leave CUDA unusable to this process.
            answer(timing["name"], "failed", "restart", notes=f"{type(error).__name__}: {error}".splitlines()[:4])
            return


if __name__ == "__main__":
    main()
