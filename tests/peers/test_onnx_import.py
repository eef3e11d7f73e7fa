"""ONNX files from PyTorch, from Keras and by hand. Imported, they must give what ONNX Runtime makes of them."""

import json
import os
import subprocess

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
import torch.nn.functional as F
from cases import TOLERANCE, case_of, errors
from onnx import TensorProto, helper, numpy_helper
from program import PROGRAM, Files, netloom, stacked
from torch import nn

pytestmark = pytest.mark.filterwarnings("ignore")


@pytest.fixture
def floats():
    torch.set_default_dtype(torch.float32)
    torch.manual_seed(0)
    yield
    torch.set_default_dtype(torch.float64)


class Imported:
    def __init__(self, source, *options):
        self.source, self.file = source, source.with_name("imported.netloom")
        self.report = netloom("import", source, "--out", self.file, *options)[0]
        self.model = json.loads(self.file.read_text())
        self.layers = {layer["name"]: layer for layer in self.model["layers"]}
        self.types = " ".join(layer["type"] for layer in self.model["layers"] if layer["type"] != "Input")
        self.notes = [note["kind"] for note in self.report["notes"]]

    def predict(self, inputs):
        data, out = self.file.with_name("data.npz"), self.file.with_name("out.npz")
        np.savez(data, **{name: x for name, x in inputs.items() if name in self.layers})
        netloom("predict", self.file, "--data", data, "--out", out, "--threads", 1)
        return {name: torch.from_numpy(x) for name, x in np.load(out).items() if not name.endswith("_length")}

    def errors(self, **inputs):
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        session = onnxruntime.InferenceSession(self.source, options)
        expected = {port.name: torch.from_numpy(x) for port, x in zip(session.get_outputs(), session.run(None, inputs))}
        return errors(self.predict(inputs), expected)


def refusal(source):
    done = subprocess.run([PROGRAM, "import", source, "--out", source.with_suffix(".netloom")], capture_output=True, text=True)
    assert done.returncode == 1
    return done.stderr


def numbers(*sizes):
    return np.random.default_rng(sizes).standard_normal(sizes, dtype=np.float32)


class Net(nn.Module):
    """`steps` takes the module, for its parts, and the input."""

    def __init__(self, steps, **parts):
        super().__init__()
        self.steps = steps
        for name, part in parts.items():
            setattr(self, name, part)

    def forward(self, x):
        return self.steps(self, x)


class Residual(nn.Module):
    def __init__(self, channels, filters, stride):
        super().__init__()
        self.conv1, self.bn1 = nn.Conv2d(channels, filters, 3, stride, 1, bias=False), nn.BatchNorm2d(filters)
        self.conv2, self.bn2 = nn.Conv2d(filters, filters, 3, 1, 1, bias=False), nn.BatchNorm2d(filters)
        shortcut = [nn.Conv2d(channels, filters, 1, stride, bias=False), nn.BatchNorm2d(filters)]
        self.downsample = nn.Sequential(*shortcut * (stride > 1))

    def forward(self, x):
        return F.relu(self.bn2(self.conv2(F.relu(self.bn1(self.conv1(x))))) + self.downsample(x))


def resnet(widths, depth, classes):
    stem = [nn.Conv2d(3, widths[0], 7, 2, 3, bias=False), nn.BatchNorm2d(widths[0]), nn.ReLU(), nn.MaxPool2d(3, 2, 1)]
    filters = [width for width in widths for _ in range(depth)]
    blocks = [Residual(before, after, after // before) for before, after in zip(widths[:1] + filters, filters)]
    return nn.Sequential(*stem, *blocks, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(widths[-1], classes))


def mobile(m, x):
    x = F.relu6(m.depthwise(F.hardswish(m.stem(x))))
    x = x * F.hardsigmoid(m.excite(F.silu(m.squeeze(x.mean((2, 3), keepdim=True)))))
    x = x.view(x.size(0), 2, 4, *x.shape[2:]).transpose(1, 2).reshape(x.shape)
    return F.log_softmax(m.head(F.mish(x).view(x.size(0), -1)), 1)


def decoder(m, x):
    y = F.leaky_relu(m.groups(m.down(F.pad(x, (1, 0, 0, 1), mode="reflect"))), 0.2)
    y = m.slopes(m.instances(m.up(F.avg_pool2d(y, 3, 1, 1, count_include_pad=False))))
    y = F.interpolate(F.max_pool2d(y, 3, 2, ceil_mode=True), scale_factor=2, mode="bilinear")
    return torch.cat([y, F.interpolate(x[:, :, ::2, 1::2], scale_factor=2)], 1).tanh()


def channels_last(m, x):
    y = m.narrow(F.gelu(m.widen(m.norm(m.conv(x).permute(0, 2, 3, 1)))))
    return x + (y * m.gamma).permute(0, 3, 1, 2)


def reader(m, x):
    states = m.lstm(m.embed(x))[1][0]
    return m.head(torch.cat([states[-2], states[-1]], 1))


def own_attention(m, x):
    batch, steps, width = x.shape
    x = x + m.positions(torch.arange(steps))
    q, k, v = (part.view(batch, steps, 2, -1).transpose(1, 2) for part in m.qkv(x).split(width, 2))
    scores = (q @ k.transpose(-2, -1) / 2).masked_fill(torch.ones(steps, steps).tril() == 0, -torch.inf)
    x = m.out((scores.softmax(-1) @ v).transpose(1, 2).reshape(batch, steps, width))
    return x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-6) * m.gain


def patches(m, x):
    x = m.cut(x).flatten(2).transpose(1, 2)
    return m.encoder(torch.cat([m.token.expand(x.shape[0], -1, -1), x], 1) + m.places)[:, 0]


def encoder(**settings):
    return nn.TransformerEncoderLayer(8, 2, 12, batch_first=True, **settings)


# The module, an input, and the layers that it must come back as.
MODULES = {
    "resnet": (
        lambda: resnet([4, 8], 1, 5),
        numbers(2, 3, 20, 20),
        "Conv2D MaxPool2D Conv2D Conv2D Add Activation Conv2D Conv2D Conv2D Add Activation GlobalAvgPool Dense",
    ),
    "mobile": (
        lambda: Net(mobile, stem=nn.Conv2d(3, 8, 3, 2), depthwise=nn.Conv2d(8, 8, 3, padding=1, groups=8), squeeze=nn.Conv2d(8, 2, 1), excite=nn.Conv2d(2, 8, 1), head=nn.Linear(72, 4)),
        4 * numbers(2, 3, 7, 7),
        "Conv2D DepthwiseConv2D GlobalAvgPool Reshape Conv2D Conv2D Multiply Activation ChannelShuffle Flatten Dense Softmax",
    ),
    "decoder": (
        lambda: Net(decoder, down=nn.Conv2d(3, 4, 3, 2), groups=nn.GroupNorm(2, 4), up=nn.ConvTranspose2d(4, 2, 3, 2, 1, 1), instances=nn.InstanceNorm2d(2, affine=True), slopes=nn.PReLU(2)),
        numbers(2, 3, 8, 8),
        None,
    ),
    "channels last": (
        lambda: Net(channels_last, conv=nn.Conv2d(4, 4, 3, padding=1), norm=nn.LayerNorm(4), widen=nn.Linear(4, 9), narrow=nn.Linear(9, 4), gamma=nn.Parameter(torch.randn(4))),
        numbers(2, 4, 5, 6),
        "Conv2D LayerNorm Dense Dense Scale Add",
    ),
    "response norm": (
        lambda: nn.Sequential(nn.Conv2d(3, 8, 1), nn.LocalResponseNorm(4, 0.5), nn.PixelShuffle(2)),
        numbers(2, 3, 4, 5),
        "Conv2D LRN Reshape Permute Reshape",
    ),
    "lstm": (
        lambda: Net(reader, embed=nn.Embedding(9, 6), lstm=nn.LSTM(6, 4, 2, batch_first=True, bidirectional=True), head=nn.Linear(8, 3)),
        np.arange(10).reshape(2, 5) % 9,
        "Embedding LSTM Dense",
    ),
    "gru": (
        lambda: Net(lambda m, x: m.gru(m.conv(x).transpose(1, 2))[0][:, -1], conv=nn.Conv1d(3, 4, 2), gru=nn.GRU(4, 5, batch_first=True)),
        numbers(2, 3, 7),
        "Conv1D GRU",
    ),
    "encoders": (
        lambda: nn.Sequential(encoder(activation="gelu"), encoder(norm_first=True)),
        numbers(2, 5, 8),
        "TransformerEncoder TransformerEncoder",
    ),
    "own attention": (
        lambda: Net(own_attention, positions=nn.Embedding(9, 8), qkv=nn.Linear(8, 24), out=nn.Linear(8, 8), gain=nn.Parameter(torch.randn(8))),
        numbers(2, 5, 8),
        "PositionalEncoding Attention RMSNorm",
    ),
    "patches": (
        lambda: Net(patches, cut=nn.Conv2d(3, 8, 2, 2), encoder=encoder(), token=nn.Parameter(torch.randn(1, 1, 8)), places=nn.Parameter(torch.randn(1, 7, 8))),
        numbers(2, 3, 4, 6),
        None,
    ),
}


def exported(folder, module, x, **settings):
    for name, tensor in module.state_dict().items():
        if tensor.is_floating_point() and tensor.dim() == 1:
            tensor.uniform_(*((0.5, 1.5) if name.endswith(("weight", "running_var")) else (-0.3, 0.3)))
    file = folder / "model.onnx"
    torch.onnx.export(module.eval(), (torch.from_numpy(x),), file, input_names=["x"], output_names=["y"], verbose=False, **settings)
    return file


def check_module(folder, within, name, x=None, **settings):
    make, example, types = MODULES[name]
    x = example if x is None else x
    imported = Imported(exported(folder, make(), x, **settings))
    # A class token has no layer of its own.
    assert imported.notes == (["approximated"] if name == "patches" else [])
    within(TOLERANCE, imported.errors(x=x), "outputs, imported from ONNX")
    assert types in (None, imported.types)
    return imported


@pytest.mark.parametrize("name", MODULES)
def test_torchscript_with_an_open_batch(tmp_path, floats, within, name):
    check_module(tmp_path, within, name, dynamo=False, dynamic_axes={"x": {0: "batch"}})


@pytest.mark.parametrize("name", MODULES)
def test_an_old_operator_set_and_a_batch_of_one(tmp_path, floats, within, name):
    oldest = {"resnet": 9, "lstm": 9, "gru": 9, "channels last": 9, "mobile": 9, "decoder": 11, "response norm": 11}
    check_module(tmp_path, within, name, MODULES[name][1][:1], dynamo=False, opset_version=oldest.get(name, 14))


def test_operator_set_7_and_the_layers_names(tmp_path, floats, within):
    make, x, _ = MODULES["resnet"]
    imported = Imported(exported(tmp_path, make(), x, dynamo=False, opset_version=7))
    assert [imported.layers[name]["type"] for name in ("4.conv1", "4.bn1", "5.downsample.0")] == ["Conv2D", "BatchNorm", "Conv2D"]
    within(TOLERANCE, imported.errors(x=x), "outputs, imported from ONNX")


@pytest.mark.parametrize("name, opset", [("decoder", 21), ("lstm", 20), ("encoders", 18), ("encoders", 23)])
def test_dynamo_with_external_data(tmp_path, floats, within, name, opset):
    check_module(tmp_path, within, name, dynamo=True, opset_version=opset, dynamic_shapes=({0: "batch"},))
    assert (tmp_path / "model.onnx.data").exists()


@pytest.mark.parametrize("name, x", [("lstm", np.arange(14).reshape(2, 7) % 9), ("own attention", numbers(2, 9, 8))])
def test_an_open_length(tmp_path, floats, within, name, x):
    imported = check_module(tmp_path, within, name, dynamo=False, dynamic_axes={"x": {0: "batch", 1: "steps"}})
    assert imported.layers["x"]["shape"][0] is None
    within(TOLERANCE, imported.errors(x=x), "outputs, imported from ONNX")


def test_steps_before_the_batch(tmp_path, floats, within):
    module, x = Net(lambda m, x: m.rnn(x)[0], rnn=nn.RNN(3, 4, nonlinearity="relu")), numbers(5, 2, 3)
    imported = Imported(exported(tmp_path, module, x, dynamo=False))
    assert (imported.layers["x"]["shape"], imported.types) == ([5, 3], "RNN")
    expected = module(torch.from_numpy(x)).detach().transpose(0, 1)
    within(TOLERANCE, errors(imported.predict({"x": x.transpose(1, 0, 2).copy()}), {"y": expected}), "outputs, imported from ONNX")


@pytest.mark.large
@pytest.mark.parametrize("dynamo", [False, True])
def test_resnet18(tmp_path, floats, within, dynamo):
    module, x = resnet([64, 128, 256, 512], 2, 1000), numbers(1, 3, 224, 224)
    assert sum(tensor.numel() for tensor in module.parameters()) == 11_689_512
    imported = Imported(exported(tmp_path, module, x, dynamo=dynamo))
    assert imported.notes == [] and imported.types.count("Conv2D") == 20
    within(TOLERANCE, errors(imported.predict({"x": x}), {"y": module(torch.from_numpy(x)).detach()}), "outputs, ResNet-18 from ONNX")


def test_keras(tmp_path, floats, within):
    os.environ.setdefault("KERAS_BACKEND", "torch")
    import keras
    from keras import layers

    pictures = [layers.Rescaling(0.5, -1), layers.Conv2D(4, 3, 2, "same", activation="relu"), layers.BatchNormalization()]
    pictures += [layers.DepthwiseConv2D(2, padding="same"), layers.AveragePooling2D(2, 1, "same"), layers.MaxPooling2D()]
    pictures += [layers.UpSampling2D(), layers.Flatten(), layers.Dense(3, "softmax")]
    sequences = [layers.Embedding(9, 4), layers.Conv1D(4, 3, padding="causal", activation="hard_silu"), layers.LSTM(3, return_sequences=True)]
    sequences += [layers.GlobalAveragePooling1D(), layers.Dense(1, "sigmoid")]
    for axes, x, steps in [("HWC", numbers(2, 8, 6, 3), pictures), ("T", np.float32([[1, 8, 0], [4, 4, 2]]), sequences)]:
        model = keras.Sequential([keras.Input(x.shape[1:], name="x"), *steps])
        model.set_weights([np.random.default_rng(0).uniform(0.1 if w.ndim == 1 else -0.5, 0.5, w.shape) for w in model.get_weights()])
        model(x)
        (tmp_path / axes).mkdir()
        model.export(str(tmp_path / axes / "model.onnx"), format="onnx", verbose=False)
        imported = Imported(tmp_path / axes / "model.onnx")
        assert (imported.layers["x"]["axes"], imported.notes) == (axes, [])
        within(TOLERANCE, imported.errors(x=x), "outputs, imported from ONNX")


def written(folder, signature, body, opset=15, functions="", **constants):
    """A file from ONNX's own text form."""
    model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": {opset}, "own": 1]> net {signature} {{ {body} }} {functions}')
    model.graph.initializer.extend(numpy_helper.from_array(np.asarray(x), name) for name, x in constants.items())
    onnx.save(model, folder / "model.onnx")
    return folder / "model.onnx"


def test_the_style_of_tf2onnx(tmp_path, within):
    body = """
        a = Transpose<perm = [0, 3, 1, 2]>(image)  b = Conv<pads = [0, 0, 1, 1], strides = [2, 2]>(a, kernel, bias)
        c = BatchNormalization(b, gamma, bias, bias, gamma)  d = Relu(c)
        e = AveragePool<kernel_shape = [2, 2], auto_pad = "SAME_UPPER">(d)  f = Transpose<perm = [0, 2, 3, 1]>(e)
        mean = ReduceMean<axes = [3]>(f)  g = Sub(f, mean)  h = Mul(g, g)  i = ReduceMean<axes = [3]>(h)  j = Add(i, epsilon)
        k = Sqrt(j)  l = Reciprocal(k)  factor = Mul(l, gamma)  m = Mul(f, factor)  n = Mul(mean, factor)  o = Sub(bias, n)  p = Add(m, o)
        q = Reshape(p, flat)  r = MatMul(q, matrix)  s = Add(r, bias)  classes = Softmax(s)"""
    constants = {"kernel": numbers(4, 3, 3, 3), "bias": numbers(4), "gamma": 1 + numbers(4) ** 2, "matrix": numbers(48, 4) / 9}
    imported = Imported(written(tmp_path, "(float[N, 8, 6, 3] image) => (float[N, 4] classes)", body, flat=[-1, 48], epsilon=np.float32(1e-3), **constants))
    assert imported.types == "Conv2D BatchNorm Activation AvgPool2D LayerNorm Flatten Dense Softmax"
    assert (imported.layers["image"]["axes"], imported.model["outputs"]) == ("HWC", ["classes"])
    within(TOLERANCE, imported.errors(image=numbers(2, 8, 6, 3)), "outputs, imported from ONNX")


@pytest.mark.parametrize(
    "body, types",
    [
        ("y = own.Swish(x)", "Activation"),
        ("a = Exp(x)  b = Add(a, one)  y = Log(b)", "Activation"),
        ("y = HardSigmoid(x)", "Scale Activation Scale"),
        ("a = Add(x, x)  y = Mul(a, plane)", "Add Flatten Scale Reshape"),
        ("a = ReduceMax<axes = [1]>(x)  b = ReduceMean<axes = [1]>(x)  y = Concat<axis = 1>(a, b)", None),
        ("a = SpaceToDepth<blocksize = 2>(x)  y = DepthToSpace<blocksize = 2, mode = \"CRD\">(a)", None),
        ("y = ConvTranspose<strides = [2, 2], pads = [0, 2, 1, 0]>(x, kernel)", "ConvTranspose2D Crop"),
        ("y = MaxPool<kernel_shape = [3, 3], pads = [2, 0, 0, 1]>(x)", "Pad MaxPool2D"),
        ("y = Gather<axis = 1>(x, backwards)", "Slice Slice Slice Concat"),
        ("a = Conv<pads = [1, 1, 1, 1]>(x, kernel)  y = Conv(a, kernel)", "Conv2D Conv2D"),
    ],
)
def test_rarer_patterns(tmp_path, within, body, types):
    swish = '<domain: "own", opset_import: ["": 15]> Swish (x) => (y) { a = Sigmoid(x)  y = Mul(a, x) }'
    constants = {"one": np.float32(1), "half": np.float32([0.5]), "plane": numbers(4, 6), "kernel": numbers(3, 3, 3, 3), "backwards": [2, 1, 0]}
    imported = Imported(written(tmp_path, "(float[N, 3, 4, 6] z) => (float[N, ?, ?, ?] y)", "x = PRelu(z, half)  " + body, functions=swish, **constants))
    assert imported.notes == [] and types in (None, imported.types.removeprefix("PReLU "))
    within(TOLERANCE, imported.errors(z=3 * numbers(2, 3, 4, 6)), "outputs, imported from ONNX")


def test_attention_in_einsums(tmp_path, within):
    body = """
        q = Einsum<equation = "abc,cde->abde">(x, wq)  k = Einsum<equation = "abc,cde->abde">(x, wk)
        u = Einsum<equation = "abc,cde->abde">(x, wq)  v = Add(u, bias)
        s = Einsum<equation = "aecd,abcd->acbe">(k, q)  p = Softmax(s)  m = Einsum<equation = "acbe,aecd->abcd">(p, v)
        y = Einsum<equation = "abcd,cde->abe">(m, wo)"""
    constants = {"wq": numbers(6, 2, 3) / 3, "wk": numbers(3, 2, 6).T / 3, "wo": numbers(2, 3, 6), "bias": numbers(2, 3)}
    imported = Imported(written(tmp_path, "(float[N, T, 6] x) => (float[N, T, 6] y)", body, **constants))
    assert (imported.types, imported.notes) == ("Attention", [])
    within(TOLERANCE, imported.errors(x=numbers(2, 5, 6)), "outputs, imported from ONNX")


def test_a_length_that_is_only_called_open(tmp_path, floats, within):
    x = numbers(2, 5, 8)
    imported = Imported(exported(tmp_path, nn.Sequential(encoder()), x, dynamo=False, dynamic_axes={"x": {0: "batch", 1: "steps"}}))
    assert (imported.layers["x"]["shape"], imported.types, imported.notes) == ([5, 8], "TransformerEncoder", ["assumed"])
    within(TOLERANCE, imported.errors(x=x), "outputs, imported from ONNX")


def test_an_unknown_node_is_a_placeholder_and_the_rest_opens(tmp_path):
    body = """a = own.Warp<strength = 2>(x)  b = Conv(a, kernel)  c = Relu(b)  d = Add(c, a)  e = GlobalAveragePool(d)  f = Flatten(e)
              y = Gemm(f, matrix)"""
    imported = Imported(written(tmp_path, "(float[N, 3, 4, 4] x) => (float[N, 2] y)", body, kernel=numbers(3, 3, 1, 1), matrix=numbers(3, 2)))
    assert imported.types == "ONNX:own.Warp Conv2D Add GlobalAvgPool Flatten Dense"
    assert imported.layers["warp"]["settings"] == {"strength": 2}
    assert imported.notes == ["placeholder", "assumed"]


def test_an_approximation_is_listed(tmp_path):
    imported = Imported(written(tmp_path, "(float[N, 3] x) => (float[N, 3] y)", 'y = Gelu<approximate = "tanh">(x)', 20))
    assert (imported.layers["y"]["function"], imported.notes) == ("gelu", ["approximated"])


def test_open_sizes_are_asked_for(tmp_path):
    source = written(tmp_path, "(float[N, 3, H, W] x) => (float[N, 3, H, W] y)", "y = Conv(x, kernel)", kernel=numbers(3, 3, 1, 1))
    assert "--input-shape" in refusal(source)
    assert Imported(source, "--input-shape", "3,5,7").layers["x"]["shape"] == [3, 5, 7]


def test_class_names_come_back(tmp_path):
    source = written(tmp_path, "(float[N, 2] x) => (float[N, 2] y)", "y = Relu(x)")
    model = onnx.load(source)
    helper.set_model_props(model, {"netloom.classes": '["cat", "dog"]'})
    onnx.save(model, source)
    assert Imported(source).model["data"] == {"classes": ["cat", "dog"]}


@pytest.mark.parametrize("location, fault", [("../weights", "outside its folder"), ("link", "outside its folder"), ("absent", "does not exist"), ("short", "damaged")])
def test_external_data_must_be_whole_and_in_the_folder(tmp_path, location, fault):
    folder = tmp_path / "model"
    folder.mkdir()
    (tmp_path / "weights").write_bytes(bytes(16))
    (folder / "short").write_bytes(bytes(15))
    (folder / "link").symlink_to(tmp_path / "weights")
    source = written(folder, "(float[N, 2] x) => (float[N, 2] y)", "y = MatMul(x, matrix)")
    model = onnx.load(source)
    matrix = model.graph.initializer.add(name="matrix", dims=[2, 2], data_type=TensorProto.FLOAT, data_location=TensorProto.EXTERNAL)
    matrix.external_data.add(key="location", value=location)
    source.write_bytes(model.SerializeToString())
    assert fault in refusal(source)


def test_a_cut_file_is_refused(tmp_path):
    source = written(tmp_path, "(float[N, 9] x) => (float[N, 9] y)", "y = MatMul(x, matrix)", matrix=numbers(9, 9))
    source.write_bytes(source.read_bytes()[:-100])
    assert "cut short" in refusal(source)


def follows_an_open_length(case, layer):
    inputs = layer.get("inputs", [])
    return layer["type"] in ("Pad", "Crop") and len(inputs) == 2 and any(None in case.shapes[name][0] for name in inputs)


@pytest.mark.parametrize("rare", [308, 354, 379, 424, 441])
def test_export_then_import_of_rare_forms(tmp_path, within, rare):
    """A single step that is joined to many, an average that rounds up over its padding, and a norm after a Reshape."""
    test_export_then_import(tmp_path, within, rare)


def test_export_then_import(tmp_path, within, seed):
    case = case_of(seed)
    source = tmp_path / "model.onnx"
    netloom("export", Files(tmp_path, case.model, case.weights).file, "--format", "onnx", "--out", source)
    imported = Imported(source)
    if any(follows_an_open_length(case, layer) for layer in case.model["layers"]) and {"placeholder", "assumed"} & set(imported.notes):
        pytest.skip("A Pad or a Crop that matches a varying length comes back as a placeholder, or as equal lengths.")
    assert not {"placeholder", "approximated"} & set(imported.notes), imported.report["notes"]
    inputs = {name: stacked(value.select(slice(1))) for name, value in case.data.items()}
    found = imported.predict({name: (x.float() if x.is_floating_point() else x).numpy() for name, x in inputs.items()})
    names = [port.name for port in onnx.load(source).graph.output]
    found = {name: found[name if name in names else name + "_output"] for name in case.outputs}
    lengths = {f"{name}_length": torch.tensor(value.lengths[:1]) for name, value in case.outputs.items() if value.varies}
    within(TOLERANCE, case.output_errors(found | lengths, slice(1)), "outputs, through ONNX and back")
