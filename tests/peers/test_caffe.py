"""Caffe's files, against OpenCV's reader of them and against the oracle. Caffe itself is not run."""

import json
import math
import random
import re
import subprocess
from functools import cache

import cv2
import h5py
import numpy as np
import pytest
import torch
from cases import DISTURBANCE, TOLERANCE, errors, prepared
from generator import KINDS, random_network, random_weights
from generator.draft import Draft
from generator.layers import BUILDERS
from generator.losses import add_loss
from generator.networks import add_sharer
from oracle import Value
from oracle.values import require
from program import PROGRAM, Files, as_predicted, netloom

LACKED = {*"LayerNorm RMSNorm GroupNorm InstanceNorm RNN LSTM GRU Attention TransformerEncoder PositionalEncoding".split()}
LACKED |= {"MaxPool3D", "AvgPool3D", "HuberLoss"}
WRITTEN = [kind for kind in KINDS if kind not in LACKED and kind in BUILDERS]


def attempt(*arguments):
    return subprocess.run([PROGRAM, *map(str, arguments), "--json"], capture_output=True, text=True)


def in_opencv(net_file, inputs, blobs):
    net = cv2.dnn.readNetFromCaffe(str(net_file), str(net_file.with_suffix(".caffemodel")))
    # Its fusing of layers gives other results for about one random net in eighty.
    net.enableFusion(False)
    for name, array in inputs.items():
        net.setInput(np.ascontiguousarray(array, np.float32), name)
    # OpenCV goes by layers, so each blob is asked of the last layer that writes it.
    writers = {}
    for body in re.split(r"^layer \{", net_file.read_text(), flags=re.M)[1:]:
        writers |= dict.fromkeys(re.findall(r'top: "(.*?)"', body), re.search(r'name: "(.*?)"', body)[1])
    return {blob: torch.from_numpy(array) for blob, array in zip(blobs, net.forward([writers[blob] for blob in blobs]))}


def predicted(model_file, data):
    out = model_file.with_name("predicted.npz")
    netloom("predict", model_file, "--data", data, "--out", out, "--threads", 1, backend="cpu")
    return {name: torch.from_numpy(array) for name, array in np.load(out).items()}


# Export


class CaffeDraft(Draft):
    """Draws the catalogue's layers at fixed lengths, and only with settings that Caffe has."""

    def sizes(self, axes):
        return {role: size or self.random.randint(4, 9) for role, size in super().sizes(axes).items()}

    def values(self, sizes, lengths, draw):
        require(None not in sizes.values())
        return super().values(sizes, lengths, draw)

    def add(self, kind, /, *inputs, **settings):
        require("gelu" not in settings.values() and "mode" not in settings)
        require(kind != "LRN" or settings.get("size", 5) % 2 == 1)
        name = super().add(kind, *inputs, **settings)
        before, after = self.results[(inputs or [name])[0]], self.results[name]
        if kind in ("AdaptiveAvgPool", "Upsample", "Pad"):
            require({*before.axes} <= {"C", *before.spatial})
        if kind == "AdaptiveAvgPool":
            require(len(before.spatial) < 3 and all(before.size(role) % after.size(role) == 0 for role in before.axes))
        if re.fullmatch(r"...Pool\dD", kind):
            require("count_padding" not in settings or not np.any(settings.get("padding", 0) != 0))
            # Otherwise Caffe may need as much padding as the kernel is long.
            require(settings.get("padding") != "same" or kind.startswith("Max") or settings.get("stride") == 1)
        # It is written as a Concat, and ours takes no indices.
        require(not (after.is_index and "step" in settings))
        return name


def caffe_network(seed, turn):
    draft = CaffeDraft(random.Random(f"caffe {seed} {turn}"), is_large=False)
    torch.manual_seed(draft.random.getrandbits(32))
    usual = [kind for kind in WRITTEN if kind not in ("Embedding", "ConvTranspose3D")]
    for kind in [WRITTEN[seed % len(WRITTEN)], *draft.random.choices(usual, k=5), "Dense"]:
        for _ in range(50):
            with draft.attempt():
                name = BUILDERS[kind](draft, kind)
                if name in draft.network.owned and draft.chance(0.15):
                    add_sharer(draft, name)
                break
    # An output is asked for by its name, which an Input needs for itself.
    for name in [name for name in draft.loose if draft.layers[name]["type"] == "Input"]:
        draft.add("Activation", name, function="tanh")
    for name in list(draft.loose):
        while name in draft.loose:
            with draft.attempt():
                add_loss(draft, name, draft.pick("CrossEntropyLoss", "BinaryCrossEntropyLoss", "MSELoss"))
                loss = list(draft.layers.values())[-1]
                require(len(loss["inputs"]) == 1 and not {"class_weights", "label_smoothing"} & loss.keys())
    return {"netloom": 1, "layers": list(draft.layers.values())}, draft.data


@cache
def steady_network(seed):
    """As in cases.py, a network whose outputs hang on rounding is drawn again."""
    for turn in range(20):
        model, data = caffe_network(seed, turn)
        weights = random_weights(prepared(model, data))
        outputs, shaken = (as_predicted(prepared(model, data, weights, size).predict(data)) for size in (0, DISTURBANCE))
        if max(errors(shaken, outputs).values()) < TOLERANCE / 2:
            return model, data, weights, outputs


def is_beyond_opencv(layer, results):
    """Caffe has these, but OpenCV does not run them, or not as Caffe does."""
    kind = layer["type"]
    is_dilated = kind.startswith("ConvTranspose") and np.max(layer.get("dilation", 1)) > 1
    return kind in ("Embedding", "ConvTranspose3D") or is_dilated or kind == "Upsample" and len(results[layer["name"]].spatial) == 3


def imported_again(file, weights):
    out = file.with_suffix(".netloom")
    notes = netloom("import", file, "--weights", weights, "--out", out)[0]["notes"]
    assert [note for note in notes if note["kind"] == "placeholder"] == []
    return out


def misleads_opencv(layer, results):
    """Its own code for depthwise windows of 3×3 goes wrong where they give a single row or column."""
    is_depthwise = layer["type"] in ("DepthwiseConv2D", "SeparableConv2D")
    return is_depthwise and layer["kernel"] in (3, [3, 3]) and 1 in map(results[layer["name"]].size, "HW")


def test_an_exported_net_gives_our_outputs_and_our_loss(tmp_path, within, seed):
    model, data, weights, outputs = steady_network(seed)
    files = Files(tmp_path, model, weights, data)
    net = files.folder / "net.prototxt"
    notes = netloom("export", files.file, "--format", "caffe", "--out", net)[0]["notes"]
    oracle = prepared(model, data, weights)
    results = oracle.run(data)
    beyond = [layer for layer in model["layers"] if is_beyond_opencv(layer, results)]
    assert len(beyond) == sum("OpenCV does not" in note for note in notes)
    if not beyond and not any(misleads_opencv(layer, results) for layer in model["layers"]):
        names = re.findall(r'type: "Input"\s+top: "(.*?)"', net.read_text())
        found = in_opencv(net, {name: np.load(files.data)[name] for name in names}, list(outputs))
        within(TOLERANCE, errors(found, outputs), "Caffe export, in OpenCV")

    found = predicted(imported_again(net, net.with_suffix(".caffemodel")), files.data)
    within(TOLERANCE, errors(found, outputs), "Caffe export, imported again")
    trainee = imported_again(files.folder / "net_solver.prototxt", net.with_suffix(".caffemodel"))
    loss = torch.tensor(netloom("evaluate", trainee, "--data", files.data)[0]["loss"])
    expected = oracle.loss([data]).detach()
    within(TOLERANCE, errors({"loss": loss}, {"loss": expected}), "Caffe export, its loss imported again")


@pytest.mark.parametrize("number", range(len(KINDS)))
def test_any_network_is_written_or_refused_at_its_layers(tmp_path, number):
    model = random_network(number, 0)[0]
    files = Files(tmp_path, model)
    done = attempt("export", files.file, "--format", "caffe", "--out", files.folder / "net.prototxt")
    lacked = {layer["name"] for layer in model["layers"] if layer["type"] in LACKED or layer["type"] == "Input" and None in layer["shape"]}
    if done.returncode == 0:
        assert not lacked and not cv2.dnn.readNetFromCaffe(str(files.folder / "net.prototxt")).empty()
    else:
        blamed = {diagnostic["layer"] for diagnostic in json.loads(done.stdout)["diagnostics"]}
        assert lacked <= blamed <= {layer["name"] for layer in model["layers"]}
        assert list(files.folder.glob("net*")) == []


def test_names_blocks_and_settings_come_back(tmp_path, within):
    names = ['a" } layer { name: "b', "x\\", "größe", "label", "_input", "last_relu", "last"]
    dense = {"type": "Dense", "units": 3, "activation": "relu"}
    layers = [{"name": "x", "type": "Input", "shape": [3]}]
    layers += [{"name": name, "inputs": [source], **dense} for source, name in zip(["x", *names], names)]
    layers[1] |= {"frozen": True}
    layers[2] |= {"rate_multiplier": 0.5, "init": "he"}
    layers += [{"name": "use", "type": "Block", "block": "unit", "inputs": ["last"]}]
    layers += [{"name": "loss", "type": "MSELoss", "inputs": ["use"], "target": "wanted"}]
    unit = {"layers": [{"name": "in", "type": "Input"}, {"name": "fc", "type": "Dense", "inputs": ["in"], "units": 2}]}
    optimizer = {"type": "sgd", "learning_rate": 0.02, "momentum": 0.8, "nesterov": True, "weight_decay": 0.001}
    schedule = {"type": "multistep", "milestones": [3, 9], "factor": 0.5, "unit": "step"}
    training = {"batch_size": 2, "accumulate": 2, "clip_norm": 3, "seed": 5, "optimizer": optimizer, "schedule": schedule}
    data = {name: Value(list(torch.randn(8, size)), "C") for name, size in [("x", 3), ("wanted", 2)]}
    files = Files(tmp_path, {"netloom": 1, "layers": layers, "blocks": {"unit": unit}, "training": training}, data=data)
    netloom("train", files.file, "--out", files.folder / "run", "--epochs", 1, backend="cpu")
    net = files.folder / "net.prototxt"
    netloom("export", files.folder / "run", "--format", "caffe", "--out", net)

    expected = predicted(files.folder / "run", files.data)
    within(TOLERANCE, errors(in_opencv(net, {"x": np.load(files.data)["x"]}, ["use"]), expected), "Caffe export, in OpenCV")
    again = json.loads(imported_again(files.folder / "net_solver.prototxt", net.with_suffix(".caffemodel")).read_text())
    assert again["training"] == training
    by_name = {layer["name"]: layer for layer in again["layers"]}
    assert {*names} - {*by_name} == {"_input"}
    assert by_name[names[0]]["frozen"] and by_name[names[1]]["rate_multiplier"] == 0.5


# Import


def field(number, payload):
    def varint(value):
        return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + varint(value // 128)

    return varint(number * 8 + 2) + varint(len(payload)) + payload


def caffemodel(arrays, old=False):
    """Arrays by layer name, in protobuf's encoding. Their sizes must be below 128."""

    def blob(array):
        sizes = [1] * (4 - array.ndim) + list(array.shape)
        shape = bytes(byte for place, size in enumerate(sizes) for byte in (8 * place + 8, size)) if old else field(7, field(1, bytes(array.shape)))
        return shape + field(5, array.astype("<f4").tobytes())

    layer, name, blobs = (2, 4, 6) if old else (100, 1, 7)
    return b"".join(field(layer, field(name, key.encode()) + b"".join(field(blobs, blob(x)) for x in xs)) for key, xs in arrays.items())


def layer(name, kind, bottoms, settings="", tops=None):
    wires = [f'bottom: "{blob}"' for blob in bottoms.split()] + [f'top: "{blob}"' for blob in (tops or name).split()]
    return f'layer {{ name: "{name}" type: "{kind}" {" ".join(wires)} {settings} }}\n'


def opened(folder, text, *options):
    """The layers by name, the whole model and the notes."""
    (folder / "net.prototxt").write_text(text)
    notes = netloom("import", folder / "net.prototxt", "--out", folder / "net.netloom", "--force", *options)[0]["notes"]
    model = json.loads((folder / "net.netloom").read_text())
    return {one["name"]: one for one in model["layers"]}, model, notes


INPUT = 'input: "data" input_dim: 1 input_dim: 4 input_dim: 10 input_dim: 9\n'
CONV = "convolution_param { num_output: 4 %s }"
# Each reads `data` and gives `out`. With it, the sizes of its layers' arrays.
NETS = {
    "convolution": (
        layer("a", "Convolution", "data", CONV % "kernel_h: 3 kernel_w: 2 stride_h: 2 stride_w: 1 pad_h: 1 pad_w: 0 group: 2")
        + layer("relu", "ReLU", "a", "relu_param { negative_slope: 0.3 }", "a")
        + layer("out", "Convolution", "a", CONV % "kernel_size: 2 dilation: 2 bias_term: false"),
        {"a": [(4, 2, 3, 2), (4,)], "out": [(4, 4, 2, 2)]},
    ),
    "pooling": (
        layer("a", "Pooling", "data", "pooling_param { pool: AVE kernel_size: 3 stride: 2 pad: 1 }")
        + layer("b", "Pooling", "a", "pooling_param { pool: MAX kernel_size: 3 stride: 2 }")
        + layer("c", "Pooling", "b", "pooling_param { pool: AVE kernel_size: 2 }")
        + layer("d", "Pooling", "c", "pooling_param { pool: MAX global_pooling: true }")
        + layer("out", "Scale", "d"),
        {"out": [(4,)]},
    ),
    "batch norm": (
        layer("a", "BatchNorm", "data", "batch_norm_param { eps: 0.01 }")
        + layer("scale", "Scale", "a", "scale_param { bias_term: true }", "a")
        + layer("b", "BatchNorm", "a")
        + layer("c", "PReLU", "b")
        + layer("out", "Scale", "c"),
        {"a": [(4,), (4,), (1,)], "scale": [(4,), (4,)], "b": [(4,), (4,), (1,)], "c": [(4,)], "out": [(4,)]},
    ),
    "deconvolution": (
        layer("a", "Deconvolution", "data", CONV % "kernel_size: 4 stride: 2 pad: 1 group: 2")
        + layer("b", "Crop", "a data", "crop_param { offset: 3 offset: 5 }")
        + layer("c", "Crop", "a data")
        + layer("out", "Eltwise", "b c", "eltwise_param { coeff: 0.5 coeff: -2 }"),
        {"a": [(4, 2, 4, 4), (4,)]},
    ),
    "shapes": (
        layer("a", "Slice", "data", "slice_param { axis: -1 slice_point: 2 }", "left right")
        + layer("b", "Concat", "right left", "concat_param { axis: 3 }")
        + layer("c", "Permute", "b", "permute_param { order: [0, 2, 3, 1] }")
        + layer("d", "Pooling", "c", "pooling_param { pool: MAX kernel_size: 2 }")
        + layer("scale", "Scale", "d", tops="d")
        + layer("e", "Reshape", "d", "reshape_param { shape { dim: 0 dim: -1 dim: 0 dim: 2 } }")
        + layer("f", "Flatten", "e", "flatten_param { axis: 2 }")
        + layer("out", "Softmax", "f", "softmax_param { axis: 2 }"),
        {"scale": [(10,)]},
    ),
    "pointwise": (
        layer("a", "Power", "data", "power_param { scale: 2 shift: 1 }")
        + layer("b", "LRN", "a", "lrn_param { local_size: 3 alpha: 0.5 }")
        + layer("c", "ELU", "b", "elu_param { alpha: 0.5 }")
        + layer("d", "Power", "c", "power_param { power: 2 scale: 0.5 shift: -1 }")
        + layer("e", "AbsVal", "b")
        + layer("f", "Eltwise", "d e", "eltwise_param { operation: MAX }")
        + layer("g", "Dropout", "f", tops="f")
        + layer("out", "BNLL", "f"),
        {},
    ),
    "excitation": (
        layer("a", "Pooling", "data", "pooling_param { pool: AVE global_pooling: true }")
        + layer("b", "InnerProduct", "a", "inner_product_param { num_output: 4 }")
        + layer("sigmoid", "Sigmoid", "b", tops="b")
        + layer("c", "Scale", "data b", "scale_param { axis: 0 }")
        + layer("out", "InnerProduct", "c", "inner_product_param { num_output: 3 axis: 2 }"),
        {"b": [(4, 4), (4,)], "out": [(3, 90), (3,)]},
    ),
}


@pytest.mark.parametrize("topic", NETS)
def test_an_imported_net_gives_what_opencv_does(tmp_path, within, topic):
    text, sizes = NETS[topic]
    draws = np.random.default_rng(0)
    arrays = {name: [draws.uniform(0.5, 2, one) if len(one) == 1 else draws.normal(0, 0.3, one) for one in some] for name, some in sizes.items()}
    (tmp_path / "net.caffemodel").write_bytes(caffemodel(arrays or {"nothing": []}))
    samples = draws.normal(size=(3, 4, 10, 9)).astype(np.float32)
    np.savez(tmp_path / "data", data=samples)
    opened(tmp_path, INPUT + text, "--weights", tmp_path / "net.caffemodel")
    expected = in_opencv(tmp_path / "net.prototxt", {"data": samples}, ["out"])
    within(TOLERANCE, errors(predicted(tmp_path / "net.netloom", tmp_path / "data.npz"), expected), "Caffe import, against OpenCV")


def test_the_old_syntax_with_its_weights(tmp_path, within):
    text = """input: "data" input_dim: 5 input_dim: 2 input_dim: 1 input_dim: 3
    layers { name: "ip" type: INNER_PRODUCT bottom: "data" top: "ip" blobs_lr: 0 blobs_lr: 0 inner_product_param { num_output: 4 } }
    layers { name: "tanh" type: TANH bottom: "ip" top: "ip" }
    layers { name: "prob" type: SOFTMAX bottom: "ip" top: "prob" }"""
    weight, bias, samples = torch.randn(4, 6), torch.randn(4), torch.randn(3, 2, 1, 3).float()
    (tmp_path / "old.caffemodel").write_bytes(caffemodel({"ip": [weight.numpy(), bias.numpy()]}, old=True))
    np.savez(tmp_path / "data", data=samples.numpy())
    layers, _, _ = opened(tmp_path, text, "--weights", tmp_path / "old.caffemodel")
    assert layers["ip"] == {"name": "ip", "type": "Dense", "inputs": ["ip_flat"], "units": 4, "activation": "tanh", "frozen": True}
    expected = {"prob": (samples.double().flatten(1) @ weight.T + bias).tanh().softmax(1)}
    within(TOLERANCE, errors(predicted(tmp_path / "net.netloom", tmp_path / "data.npz"), expected), "Caffe import, old syntax")


@pytest.mark.parametrize("kind", ["EuclideanLoss", "SigmoidCrossEntropyLoss", "SoftmaxWithLoss"])
def test_losses_keep_their_scale(tmp_path, within, kind):
    x, wanted, classes = torch.randn(6, 4, 10, 9).float(), torch.rand(6, 4, 10, 9).float(), torch.randint(4, (6, 10, 9))
    sums = {
        "EuclideanLoss": (x - wanted).double().square().sum() / 2,
        "SigmoidCrossEntropyLoss": torch.nn.functional.binary_cross_entropy_with_logits(x.double(), wanted.double(), reduction="sum"),
        "SoftmaxWithLoss": torch.nn.functional.cross_entropy(x.double(), classes, reduction="sum"),
    }
    np.savez(tmp_path / "data", data=x.numpy(), wanted=(classes if kind == "SoftmaxWithLoss" else wanted).numpy())
    settings = "loss_weight: 0.5" + " loss_param { normalize: false }" * (kind == "SoftmaxWithLoss")
    (tmp_path / "ones.caffemodel").write_bytes(caffemodel({"same": [np.ones(4)]}))
    opened(tmp_path, INPUT + layer("same", "Scale", "data") + layer("loss", kind, "same wanted", settings), "--weights", tmp_path / "ones.caffemodel")
    loss = netloom("evaluate", tmp_path / "net.netloom", "--data", tmp_path / "data.npz")[0]["loss"]
    within(TOLERANCE, errors({"loss": torch.tensor(loss)}, {"loss": 0.5 * sums[kind] / 6}), "Caffe import, losses")


def dense(name, bottom, more=""):
    return layer(name, "InnerProduct", bottom, more + ' inner_product_param { num_output: 9 weight_filler { type: "xavier" } }')


TRAINEE = (
    layer("train", "Data", "", "include { phase: TRAIN } data_param { batch_size: 16 } transform_param { scale: 0.5 mean_value: 51 }", "data label")
    + layer("test", "Data", "", "include { phase: TEST } data_param { batch_size: 99 }", "data label")
    + dense("a", "data", 'param { name: "w" lr_mult: 3 decay_mult: 0 } param { name: "b" lr_mult: 3 }')
    + dense("b", "a", 'param { name: "w" } param { name: "b" }')
    + layer("c", "InnerProduct", "b", "inner_product_param { num_output: 2 }")
    + layer("accuracy", "Accuracy", "c label", "include { phase: TEST }")
    + layer("prob", "Softmax", "c", "include { phase: TEST }")
    + layer("loss", "SoftmaxWithLoss", "c label")
)


def test_a_net_for_training_with_its_solver(tmp_path):
    solver = tmp_path / "solver.prototxt"
    solver.write_text('net: "examples/x/net.prototxt" base_lr: 0.01 momentum: 0.9 weight_decay: 5e-4 lr_policy: "inv" gamma: 1e-4 power: 0.75 max_iter: 10000')
    layers, model, _ = opened(tmp_path, TRAINEE, "--solver", solver, "--input-shape", "1,3,3")
    assert list(layers) == ["data", "a_flat", "a", "b", "c", "prob", "loss"] and model["outputs"] == ["prob"]
    assert (layers["data"]["mean"], layers["data"]["std"]) == pytest.approx((51 / 255, 2 / 255))
    assert (layers["a"]["rate_multiplier"], layers["a"]["optimizer"]["weight_decay"], layers["b"]["share"], layers["c"]["init"]) == (3, 0, "a", "zeros")
    assert model["training"]["batch_size"] == 16
    assert model["training"]["optimizer"] == {"type": "sgd", "learning_rate": 0.01, "momentum": 0.9, "weight_decay": 0.0005}
    schedule = model["training"]["schedule"]
    for step in range(0, 10000, 50):
        share = schedule["factor"] ** sum(step >= milestone for milestone in schedule["milestones"])
        assert math.isclose(share, (1 + 1e-4 * step) ** -0.75, rel_tol=0.025)

    netloom("import", solver, "--input-shape", "1,3,3", "--out", tmp_path / "other.netloom")
    assert json.loads((tmp_path / "other.netloom").read_text()) == model


def test_a_missing_shape_is_asked_for_or_inferred(tmp_path):
    (tmp_path / "net.prototxt").write_text(TRAINEE)
    done = attempt("import", tmp_path / "net.prototxt", "--out", tmp_path / "net.netloom")
    assert done.returncode == 1 and "shape of its input" in done.stderr
    assert opened(tmp_path, TRAINEE.replace("scale: 0.5", "crop_size: 3 force_gray: true"))[0]["data"]["shape"] == [1, 3, 3]


def test_an_unknown_layer_keeps_its_settings_and_the_rest_opens(tmp_path):
    settings = 'odd_param { size: [1, -2.5] mode: FAST note: "a" "b" inner < on: true > }'
    layers, _, notes = opened(tmp_path, INPUT + layer("a", "Odd", "data", settings) + dense("b", "a", "typo: 1"))
    assert layers["a"]["type"] == "Caffe:Odd" and layers["b"]["units"] == 9
    assert layers["a"]["settings"] == {"odd_param": {"size": [1, -2.5], "mode": "FAST", "note": "ab", "inner": {"on": True}}}
    assert {("placeholder", "a"), ("dropped", "b")} <= {(note["kind"], note["layer"]) for note in notes}


def test_channels_last_data_from_hdf5_gets_its_diagnosis(tmp_path):
    folder = tmp_path / "project"
    folder.mkdir()
    with h5py.File(folder / "train.h5", "w") as file:
        file["data"], file["label"] = np.random.rand(4, 227, 227, 3).astype("f4"), np.array([0, 1, 0, 1], "f4")
    for place in (folder, tmp_path):
        (place / "train.txt").write_text(f"{folder}/train.h5\n")
    conv = 'convolution_param { num_output: 1 kernel_size: 3 weight_filler { type: "xavier" } }'
    text = (
        layer("data", "HDF5Data", "", 'hdf5_data_param { source: "../train.txt" batch_size: 50 }', "data label")
        + layer("conv1", "Convolution", "data", conv)
        + layer("pool1", "Pooling", "conv1", "pooling_param { kernel_size: 2 }")
        + layer("relu1", "ReLU", "pool1", tops="pool1")
        + layer("conv2", "Convolution", "pool1", conv)
        + layer("ip2", "InnerProduct", "conv2", "inner_product_param { num_output: 1 }")
        + layer("loss", "EuclideanLoss", "ip2 label")
    )
    (folder / "net.prototxt").write_text(text)
    found = [one for one in json.loads(attempt("check", folder / "net.prototxt").stdout)["diagnostics"] if one["severity"] == "error"]
    assert [(one["layer"], one["cause"]) for one in found] == [("pool1", "data")] and "height, width, channels" in found[0]["fixes"][0]["label"]
    netloom("fix", folder / "net.prototxt", "--out", folder / "fixed.netloom")
    assert netloom("train", folder / "fixed.netloom", "--out", tmp_path / "run", "--steps", 1, backend="cpu")[-1]["step"] == 1

    # The list that is left lies outside the net's folder.
    (folder / "train.txt").unlink()
    done = attempt("import", folder / "net.prototxt", "--out", folder / "net.netloom")
    assert done.returncode == 1 and "is not read" in done.stderr


def test_damaged_files_get_a_message(tmp_path):
    whole = caffemodel({"a": [np.ones((9, 5)), np.ones(9)]})
    (tmp_path / "net.prototxt").write_text(INPUT + dense("a", "data"))
    (tmp_path / "cut.prototxt").write_text(INPUT + dense("a", "data")[:-9])
    (tmp_path / "cut.caffemodel").write_bytes(whole[:-9])
    (tmp_path / "other.caffemodel").write_bytes(whole)
    for words, file in [("Line 2", "cut.prototxt"), ("damaged", "cut.caffemodel")]:
        done = attempt("import", tmp_path / file, "--out", tmp_path / "net.netloom")
        assert done.returncode == 1 and words in done.stderr
    assert "9×360" in attempt("import", tmp_path / "net.prototxt", "--weights", tmp_path / "other.caffemodel", "--out", tmp_path / "net.netloom").stderr
    assert "weights-mismatch" in attempt("check", tmp_path / "net.netloom").stdout
