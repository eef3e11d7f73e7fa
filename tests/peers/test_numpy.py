"""Files that NumPy itself wrote."""

import numpy as np
import pytest
from program import Files, netloom

LAYERS = [
    {"name": "x", "type": "Input", "shape": [7, 8, 2], "axes": "HWC"},
    {"name": "flat", "type": "Flatten", "inputs": ["x"]},
    {"name": "logits", "type": "Dense", "inputs": ["flat"], "units": 3},
    {"name": "loss", "type": "CrossEntropyLoss", "inputs": ["logits"]},
]


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_arrays_read_alike_in_every_type_and_order(tmp_path, save):
    values = (np.random.default_rng(0).normal(size=(13, 7, 8, 2)) * 4).round().astype("f4")
    labels = np.arange(13) % 3
    files, run = Files(tmp_path, {"netloom": 1, "layers": LAYERS}), tmp_path / "run"
    save(files.data, x=values, label=labels)
    netloom("train", files.file, "--data", files.data, "--out", run, "--epochs", 1)

    def score(x, label):
        save(tmp_path / "other.npz", x=x, label=label)
        return netloom("evaluate", run, "--data", tmp_path / "other.npz")

    expected = score(values, labels)
    for kind in ["f2", ">f4", "f8", "i1", ">i2", "i8"]:
        assert score(np.asfortranarray(values.astype(kind)), labels.astype(kind)[:, None]) == expected
    assert score(values, labels.astype(str)) == expected
    assert score(values, np.eye(3, dtype=bool)[labels]) == expected
