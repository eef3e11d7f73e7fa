"""Exported ONNX files, in ONNX's checker and in ONNX Runtime. cases.py explains the tolerance."""

import itertools
import json
import subprocess

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from cases import TOLERANCE, case_of, errors, largest, prepared
from generator import random_weights
from oracle import Value
from program import PROGRAM, Files, netloom
from safetensors.torch import load_file


def exported(source, folder):
    """The checked file, and the command's notes."""
    report = netloom("export", source, "--format", "onnx", "--out", folder / "model.onnx")[0]
    file = onnx.load(folder / "model.onnx")
    onnx.checker.check_model(file, full_check=True)
    return file, report["notes"]


def session_of(file):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(file.SerializeToString(), options, providers=["CPUExecutionProvider"])


def batch(value, rows):
    stack = torch.stack([value.samples[row] for row in rows])
    return (stack.long() if value.is_index else stack.float()).numpy()


def output_errors(file, data, expected):
    """Runs each sample alone, and then those with equal lengths together, with the first of them twice."""
    session = session_of(file)
    inputs = [port.name for port in session.get_inputs()]
    assert len(session.get_outputs()) == len(expected)
    names = {name: name if name in [port.name for port in session.get_outputs()] else f"{name}_output" for name in expected}
    sizes = {name: max(map(largest, value.samples)) for name, value in expected.items()}
    groups = {}
    for row in range(len(data[inputs[0]].samples)):
        groups.setdefault(tuple(data[name].samples[row].shape for name in inputs), []).append(row)
    found = {}
    for rows in [*([row] for group in groups.values() for row in group), *(group + group[:1] for group in groups.values())]:
        results = session.run(list(names.values()), {name: batch(data[name], rows) for name in inputs})
        wanted = {name: torch.stack([value.samples[row] for row in rows]) for name, value in expected.items()}
        differences = errors(dict(zip(expected, map(torch.from_numpy, results))), wanted, sizes=sizes)
        found |= {f"{name}, samples {rows}": error for name, error in differences.items()}
    return found


def dimensions(ports):
    return {port.name: [size.dim_param or size.dim_value for size in port.type.tensor_type.shape.dim] for port in ports}


def metadata(file):
    return {entry.key: json.loads(entry.value) for entry in file.metadata_props}


def source(name, shape, axes, **more):
    return {"name": name, "type": "Input", "shape": shape, "axes": axes, **more}


def layer(name, kind, *inputs, **settings):
    return {"name": name, "type": kind, "inputs": list(inputs), **settings}


@pytest.fixture
def compare(tmp_path, within):
    """Exports these layers with random weights, compares all that feed nothing with the oracle, and gives the file.

    `lengths` has three for each Input that varies.
    """

    def run(layers, lengths=None, outputs=None):
        torch.manual_seed(0)
        fed = {name for entry in layers for name in entry.get("inputs", [])}
        model = {"netloom": 1, "layers": layers, "outputs": outputs or [entry["name"] for entry in layers if entry["name"] not in fed]}
        data = {}
        for entry in filter(lambda entry: entry["type"] == "Input", layers):
            samples = [torch.randn([size or lengths[entry["name"]][row] for size in entry["shape"]]) for row in range(3)]
            data[entry["name"]] = Value(samples, entry["axes"], None in entry["shape"])
        weights = random_weights(prepared(model, data))
        files = Files(tmp_path, model, weights)
        file, _ = exported(files.file, files.folder)
        within(TOLERANCE, output_errors(file, data, prepared(model, data, weights).predict(data)), "outputs, ONNX")
        return file

    return run


def test_outputs(tmp_path, within, seed):
    case = case_of(seed)
    file, _ = exported(Files(tmp_path, case.model, case.weights).file, tmp_path)
    within(TOLERANCE, output_errors(file, case.data, case.outputs), "outputs, ONNX")


def test_a_residual_network_is_plain_nodes_with_its_own_names(compare):
    file = compare(
        [
            source("image", [3, 8, 8], "CHW"),
            layer("conv1", "Conv2D", "image", filters=4, kernel=3, padding="same", bias=False),
            layer("bn1", "BatchNorm", "conv1"),
            layer("relu", "Activation", "bn1", function="relu"),
            layer("conv2", "Conv2D", "relu", filters=4, kernel=3, padding=1, activation="relu"),
            layer("add", "Add", "conv2", "relu"),
            layer("pool", "GlobalAvgPool", "add"),
            layer("drop", "Dropout", "pool"),
            layer("fc", "Dense", "drop", units=2),
        ]
    )
    assert [(node.name, node.op_type) for node in file.graph.node] == [
        ("conv1", "Conv"),
        ("bn1", "BatchNormalization"),
        ("relu", "Relu"),
        ("conv2", "Conv"),
        ("conv2/Relu", "Relu"),
        ("add", "Add"),
        ("pool", "GlobalAveragePool"),
        ("pool/Flatten", "Flatten"),
        ("fc", "Gemm"),
    ]
    statistics = {"bn1.running_mean", "bn1.running_var"}
    learned = {"conv1.weight", *(f"{name}.{part}" for name in ("bn1", "conv2", "fc") for part in ("weight", "bias"))}
    assert {tensor.name for tensor in file.graph.initializer} == learned | statistics
    assert dimensions(file.graph.input) == {"image": ["batch", 3, 8, 8]}
    assert dimensions(file.graph.output) == {"fc": ["batch", 2]}


def test_channels_last_is_transposed_only_at_the_ends(compare):
    convolutions = [layer(name, "Conv1D", before, filters=3, kernel=3, padding="same") for before, name in ("xa", "ab", "bc")]
    file = compare([source("x", [None, 2], "TC"), *convolutions], {"x": [1, 2, 7]})
    assert [node.op_type for node in file.graph.node] == ["Transpose", "Conv", "Conv", "Conv", "Transpose"]
    assert dimensions([*file.graph.input, *file.graph.output]) == {"x": ["batch", "x_time", 2], "c": ["batch", "x_time", 3]}
    assert metadata(file) == {"netloom.axes": {"x": "TC", "c": "TC"}}


@pytest.mark.parametrize("size", [None, 4, 5, 6, 7])
def test_pools_that_round_up(compare, size):
    kinds = [("MaxPool1D", {}), ("AvgPool1D", {"count_padding": True}), ("AvgPool1D", {"count_padding": False})]
    pools = [
        layer(f"{kind} {more} {kernel} {stride} {padding}", kind, "x", kernel=kernel, stride=stride, padding=padding, rounding="ceil", **more)
        for (kind, more), kernel, stride in itertools.product(kinds, range(1, 5), range(1, 5))
        for padding in range(kernel // 2 + 1)
    ]
    compare([source("x", [2, size], "CT"), *pools], {"x": [4, 5, 6]})


def test_padding_stays_apart_from_the_pool_after_it(compare):
    pools = [
        layer("max", "MaxPool2D", "pad", kernel=3, stride=2),
        layer("mean", "AvgPool2D", "pad2", kernel=3, stride=2, rounding="ceil"),
    ]
    pads = [layer(name, "Pad", "x", before=1, after=1) for name in ("pad", "pad2")]
    compare([source("x", [16, 4, 4], "CHW"), *pads, *pools])


@pytest.mark.parametrize("size", [None, 4])
def test_sizes_that_follow_a_second_input(compare, size):
    settings = itertools.product(["zeros", "edge", "reflect"], [{}, {"before": 1}])
    pads = [layer(f"{mode} {more}", "Pad", "x", "y", mode=mode, **more) for mode, more in settings]
    crops = [layer("centred", "Crop", "y", "x"), layer("from 1", "Crop", "y", "x", before=1)]
    lengths = {"x": [3, 4, 6], "y": [5, 8, 7]}
    compare([source("x", [size, 2], "TC"), source("y", [2, None], "CT"), *pads, *crops], lengths)


@pytest.mark.parametrize("varies", [False, True])
@pytest.mark.parametrize("size", [1, 2, 3])
def test_a_reflection_may_be_wider_than_its_input(tmp_path, size, varies):
    layers = [source("x", [size, 2], "TC"), source("y", [None if varies else 20, 2], "TC"), layer("pad", "Pad", "x", "y", mode="reflect", before=3)]
    session = session_of(exported(Files(tmp_path, {"netloom": 1, "layers": layers}).file, tmp_path)[0])
    data = {"x": np.arange(2 * size, dtype="f4").reshape(1, size, 2), "y": np.zeros((1, 20, 2), "f4")}
    found = session.run(["pad"], {port.name: data[port.name] for port in session.get_inputs()})[0]
    assert found.tolist() == np.pad(data["x"], [(0, 0), (3, 17 - size), (0, 0)], "reflect").tolist()


def test_forms_that_runtimes_lack(compare):
    norms = [layer(f"{x} {size}", "LRN", x, size=size, alpha=0.5) for x in ("clip", "row", "steps") for size in (3, 4)]
    layers = [
        source("clip", [None, 2, 5, 3, 2], "TDCHW"),
        source("row", [6], "C"),
        source("steps", [None, 6], "TC"),
        layer("larger", "Upsample", "clip", mode="linear", factor=[2, 1, 3]),
        layer("smaller", "AdaptiveAvgPool", "clip", size=[1, 2, 2]),
        layer("thirds", "AdaptiveAvgPool", "steps", size=3),
        layer("joined", "Concat", "row", "steps"),
        layer("spread", "ConvTranspose1D", "steps", filters=2, kernel=2, dilation=3, output_padding=2),
        layer("places", "PositionalEncoding", "steps"),
    ]
    compare(layers + norms, {"clip": [1, 2, 3], "steps": [2, 7, 40]})


def test_any_name_keeps_its_tensor(compare):
    names = ["a", "a.weight", "a/Gemm", "a/Tanh", "a/Tanh_2", "x_output", "batch", "größe", '"\n']
    layers = [layer(name, "Dense", "x", units=2, activation="tanh") for name in names]
    same = [layer("same", "Dropout", "a"), layer("copy", "Dropout", "y")]
    outputs = [*names, "same", "copy", "y"]
    file = compare([source("x", [3], "C"), source("y", [3], "C"), *layers, *same], outputs=outputs)
    assert [port.name for port in file.graph.output] == outputs
    assert len({node.name for node in file.graph.node}) == len(file.graph.node)


def test_shared_weights_are_stored_once(compare):
    file = compare([source("x", [4, 3], "TC"), layer("a", "GRU", "x", units=3), layer("b", "GRU", "a", units=3, share="a")])
    first, second = (node.input[1:] for node in file.graph.node if node.op_type == "GRU")
    assert first == second


def test_a_run_takes_its_weights_preprocessing_and_classes(tmp_path, within):
    rows = [f"{row % 7},{row * row % 5},{['ash', 'elm', 'oak'][row % 3]}" for row in range(30)]
    (tmp_path / "trees.csv").write_text("\n".join(["height,girth,label", *rows]))
    block = {"layers": [{"name": "in", "type": "Input"}, layer("fc", "Dense", "in", units=3)], "outputs": ["fc"]}
    layers = [source("x", [2], "C"), layer("head", "Block", "x", block="unit"), layer("loss", "CrossEntropyLoss", "head")]
    model = {"netloom": 1, "layers": layers, "blocks": {"unit": block}, "data": {"train": "trees.csv"}, "training": {"epochs": 2}}
    (tmp_path / "trees.netloom").write_text(json.dumps(model))
    _, notes = exported(tmp_path / "trees.netloom", tmp_path)
    assert ["not trained" in note for note in notes] == [True]

    run = tmp_path / "run"
    netloom("train", tmp_path / "trees.netloom", "--out", run, backend="reference")
    file, notes = exported(run, run)
    assert ["prepared for training" in note for note in notes] == [True]
    assert metadata(file)["netloom.classes"] == ["ash", "elm", "oak"]
    assert metadata(file)["netloom.preprocessing"] == json.loads((run / "preprocessing.json").read_text())
    weights = {name: x.double() for name, x in load_file(run / "weights.safetensors").items()}
    data = {"x": Value(list(torch.randn(3, 2)), "C")}
    expected = Value([weights["head.fc.weight"] @ x + weights["head.fc.bias"] for x in data["x"].samples], "C")
    within(TOLERANCE, output_errors(file, data, {"head": expected}), "outputs, ONNX")


def test_weights_beyond_what_a_file_holds_are_refused(tmp_path):
    model = {"netloom": 1, "layers": [source("x", [30000], "C"), layer("fc", "Dense", "x", units=30000)]}
    command = [PROGRAM, "export", Files(tmp_path, model).file, "--format", "onnx", "--out", tmp_path / "model.onnx"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode != 0 and "2 GiB" in done.stderr
    assert not (tmp_path / "model.onnx").exists()
