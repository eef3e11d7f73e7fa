"""Deeplearning4j's configurations in, and Java code out. DL4J itself is never run."""

import json
import re
import shutil
import struct
import subprocess
import zipfile

import dl4j_stand_in
import numpy as np
import pytest
import torch
from cases import TOLERANCE, errors, largest, prepared
from generator import random_network, random_weights
from program import PROGRAM, netloom
from torch.nn import functional as F

needs_java = pytest.mark.skipif(not shutil.which("javac"), reason="no Java compiler")


def part(kind, **fields):
    return {"@class": f"org.deeplearning4j.nn.conf.{kind}", **fields}


def function(name, **fields):
    return part(f"Activation{name}", **fields)


def output(inputs, units, activation="Softmax", loss="MCXENT", kind="OutputLayer", **fields):
    return part(kind, nin=inputs, nout=units, activationFn=function(activation), lossFn=part(f"Loss{loss}"), layerName="out") | fields


def window(kind, kernel, stride=1, rank=2, **fields):
    return part(kind, kernelSize=[kernel] * rank, stride=[stride] * rank, **fields)


def to_vector(channels, height, width, **fields):
    return part("CnnToFeedForwardPreProcessor", numChannels=channels, inputHeight=height, inputWidth=width, **fields)


def chain(*layers, preprocessors=None):
    return {"confs": [{"layer": layer, "seed": 12345} for layer in layers], "inputPreProcessors": preprocessors or {}}


def graph(inputs, outputs, **vertices):
    """Each vertex is its inputs and then itself."""

    def wrapped(one):
        return one if one["@class"].endswith("Vertex") else part("LayerVertex", layerConf={"layer": one})

    return {
        "networkInputs": inputs,
        "networkOutputs": outputs,
        "vertexInputs": {name: vertex[:-1] for name, vertex in vertices.items()},
        "vertices": {name: wrapped(vertex[-1]) for name, vertex in vertices.items()},
    }


def coefficients(tensors, mode="MIXED_DATA_TYPES", dtype="FLOAT"):
    def buffer(name, numbers):
        texts = [struct.pack(">H", len(text)) + text.encode() for text in (mode, name)]
        return texts[0] + struct.pack(">i" if mode == "JAVACPP" else ">q", len(numbers)) + texts[1] + numbers.tobytes()

    row = torch.cat([x.flatten() for x in tensors]).numpy().astype({"HALF": ">f2", "FLOAT": ">f4", "DOUBLE": ">f8"}[dtype])
    return buffer("INT", np.array([2, 1, len(row), 1, 1, 0, 1, 99], ">i4")) + buffer(dtype, row)


def saved(folder, configuration, weights=None):
    file = folder / "network.bin"
    if weights is None:
        file.write_text(json.dumps(configuration))
    else:
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("configuration.json", json.dumps(configuration))
            archive.writestr("coefficients.bin", weights)
    return file


class Imported:
    def __init__(self, folder, configuration, *options, weights=None):
        self.file = folder / "model.netloom"
        [report] = netloom("import", saved(folder, configuration, weights), "--out", self.file, "--force", *options)
        self.notes = "\n".join(f"{note['kind']}: {note['message']}" for note in report["notes"])
        self.model = json.loads(self.file.read_text())
        self.layers = {layer["name"]: layer for layer in self.model["layers"]}

    def check(self):
        """Fails on an error."""
        return netloom("check", self.file)[0]

    def predict(self, **inputs):
        data, out = self.file.with_name("data.npz"), self.file.with_name("out.npz")
        np.savez(data, **{name: (x.float() if x.is_floating_point() else x).numpy() for name, x in inputs.items()})
        netloom("predict", self.file, "--data", data, "--out", out)
        return {name: torch.from_numpy(np.load(out)[name]) for name in self.model["outputs"]}


def failure(*arguments):
    done = subprocess.run([PROGRAM, *map(str, arguments), "--json"], capture_output=True, text=True)
    assert done.returncode == 1
    return done


def drawn(*sizes):
    torch.manual_seed(len(sizes))
    return [torch.randn(size).half().double() / 2 for size in sizes]


def test_an_image_network_gives_its_outputs(tmp_path, within):
    configuration = chain(
        window("ConvolutionLayer", 3, 2, nin=2, nout=3, convolutionMode="Same", activationFn=function("LReLU", alpha=0.2)),
        part("BatchNormalization", nin=3, nout=3, eps=0.01, useLogStd=True, activationFn=function("Sigmoid")),
        part("LocalResponseNormalization", n=3, k=2, alpha=0.5, beta=0.75),
        part("ZeroPaddingLayer", padding=[1, 0, 2, 1]),
        window("DepthwiseConvolution2D", 2, nin=3, nout=6, depthMultiplier=2),
        window("SeparableConvolution2D", 2, nin=6, nout=4, depthMultiplier=2, activationFn=function("TanH")),
        window("Deconvolution2D", 2, 2, nin=4, nout=2, hasBias=False),
        window("SubsamplingLayer", 2, 2, poolingType="AVG", padding=[1, 1], avgPoolIncludePadInDivisor=False),
        output(2 * 4 * 5, 3),
        preprocessors={"8": to_vector(2, 4, 5)},
    )
    sizes = [3, (3, 2, 3, 3), 3, 3, 3, 3, 6, (2, 2, 3, 2), 4, (2, 6, 2, 2), (4, 12, 1, 1), (4, 2, 2, 2), (3, 40), 3, (2, 2, 8, 6)]
    *tensors, x = drawn(*sizes)
    b1, w1, gamma, beta, mean, log_deviation, b2, w2, b3, w3, pointwise, w4, w5, b5 = tensors
    y = F.leaky_relu(F.conv2d(F.pad(x, [0, 1, 0, 1]), w1, b1, 2), 0.2)
    y = F.local_response_norm(F.batch_norm(y, mean, 100**log_deviation, gamma, beta, eps=0.01), 3, 1.5, 0.75, 2)
    y = F.conv2d(F.pad(y, [2, 1, 1, 0]), w2.permute(2, 3, 0, 1).reshape(6, 1, 2, 2), b2, groups=3)
    y = F.conv2d(F.conv2d(y, w3.transpose(0, 1).reshape(12, 1, 2, 2), groups=6), pointwise, b3).tanh()
    y = F.avg_pool2d(F.conv_transpose2d(y, w4, stride=2), 2, 2, 1, count_include_pad=False)
    imported = Imported(tmp_path, configuration, weights=coefficients(tensors))
    assert imported.layers["input"]["shape"] == [2, 8, 6] and "worked back" in imported.notes
    assert imported.layers["out_loss"]["inputs"] == ["out"]
    expected = {"out_softmax": F.linear(y.flatten(1), w5, b5).softmax(1)}
    within(TOLERANCE, errors(imported.predict(input=x), expected), "outputs, from DL4J")


def lstm_steps(x, weight, recurrent, bias):
    state = memory = torch.zeros(len(x), recurrent.shape[1])
    steps = []
    for step in x.unbind(2):
        cell, forget, out, gate = (F.linear(step, weight, bias) + F.linear(state, recurrent)).chunk(4, 1)
        memory = forget.sigmoid() * memory + gate.sigmoid() * cell.tanh()
        steps.append(state := out.sigmoid() * memory.tanh())
    return torch.stack(steps, 2)


@pytest.mark.parametrize("mode, dtype", [("JAVACPP", "DOUBLE"), ("LONG_SHAPE", "FLOAT"), ("MIXED_DATA_TYPES", "HALF")])
def test_a_graph_of_sequences_gives_its_outputs(tmp_path, within, mode, dtype):
    lstm = part("LSTM", nin=3, nout=2, activationFn=function("TanH"))
    configuration = graph(
        ["words"],
        ["tags", "score"],
        # Listed first, but its weights come after those of what it needs.
        score=["joined", output(8, 1, "TanH", "MSE")],
        vectors=["words", part("EmbeddingSequenceLayer", nin=7, nout=3, inferInputLength=True)],
        states=["vectors", part("Bidirectional", mode="CONCAT", fwd=part("LastTimeStep", underlying=lstm))],
        last=["vectors", part("LastTimeStep", underlying=part("Bidirectional", mode="CONCAT", fwd=lstm))],
        joined=["states", "last", part("MergeVertex")],
        conv=["vectors", window("Convolution1DLayer", 2, nin=3, nout=4, convolutionMode="Causal", rnnDataFormat="NCW")],
        tags=["conv", output(4, 2, "Sigmoid", "BinaryXENT", "RnnOutputLayer")],
    )
    tensors = drawn((3, 7), *[(8, 3), (8, 2), 8] * 4, 4, (2, 3, 4), (2, 4), 2, (1, 8), 1)
    words = torch.randint(7, (2, 5))
    x = tensors[0].T[words].mT
    ends = [lstm_steps(y, *tensors[at : at + 3])[..., -1] for at, y in [(1, x), (4, x.flip(2)), (7, x), (10, x[..., -1:])]]
    conv = F.conv1d(F.pad(x, [1, 0]), tensors[14].permute(2, 1, 0), tensors[13])
    expected = {"tags_sigmoid": F.linear(conv.mT, *tensors[15:17]).mT.sigmoid(), "score": F.linear(torch.cat(ends, 1), *tensors[17:]).tanh()}
    imported = Imported(tmp_path, configuration, weights=coefficients(tensors, mode, dtype))
    within(TOLERANCE, errors(imported.predict(words=words), expected), "outputs, from DL4J")
    assert [imported.layers["tags_loss"][key] for key in ("type", "target", "weight")] == ["BinaryCrossEntropyLoss", "tags", 2]


@pytest.mark.parametrize("preprocessors", [{}, {"1": part("RnnToFeedForwardPreProcessor"), "2": part("FeedForwardToRnnPreProcessor")}])
def test_batch_norm_after_a_1d_convolution_needs_no_reshaping(tmp_path, preprocessors):
    layers = [window("Convolution1DLayer", 3, 2, nin=483, nout=32), part("BatchNormalization", decay=0.995, eps=0.001)]
    configuration = chain(*layers, part("GlobalPoolingLayer", poolingType="AVG"), output(32, 4), preprocessors=preprocessors)
    imported = Imported(tmp_path, configuration, "--input-shape", "483,493")
    report = imported.check()
    assert [(layer["type"], layer["shape"]) for layer in report["layers"][1:3]] == [("Conv1D", [32, 246]), ("BatchNorm", [32, 246])]
    assert [one for one in report["diagnostics"] if one["severity"] != "note"] == []
    assert imported.layers["layer1"]["momentum"] == 0.005


def test_a_tagger_keeps_its_dropout_penalties_and_schedule(tmp_path):
    schedule = part("StepSchedule", scheduleType="EPOCH", initialValue=0.001, decayRate=0.5, step=2.0)

    def learning(kept, l2):
        return {
            "idropout": part("Dropout", p=kept),
            "iupdater": part("Adam", learningRate="NaN", learningRateSchedule=schedule, beta1=0.9),
            "regularization": [part("L2Regularization", l2=part("FixedSchedule", value=l2))],
            "weightInitFn": part("WeightInitXavier"),
        }

    loss = part("LossMCXENT", weights={"dataType": "FLOAT", "shape": [1, 3], "data": [0.1, 1, 1]})
    lstm = part("Bidirectional", mode="ADD", layerName="lstm", fwd=part("LSTM", nin=768, nout=250, **learning(0.682, 0.0035)))
    imported = Imported(tmp_path, chain(lstm, output(250, 3, kind="RnnOutputLayer", lossFn=loss, **learning(0.451, 0.0063))))
    imported.check()
    assert [{key: x for key, x in layer.items() if key not in ("name", "inputs")} for layer in imported.model["layers"]] == [
        {"type": "Input", "shape": [768, None], "axes": "CT"},
        {"type": "Dropout", "rate": 0.318},
        {"type": "LSTM", "units": 250, "bidirectional": "sum", "init": "xavier", "l2": 0.0035},
        {"type": "Dropout", "rate": 0.549},
        {"type": "Dense", "units": 3, "init": "xavier", "l2": 0.0063},
        {"type": "Softmax"},
        {"type": "CrossEntropyLoss", "class_weights": [0.1, 1, 1]},
    ]
    assert imported.model["training"] == {
        "optimizer": {"type": "adam", "learning_rate": 0.001},
        "schedule": {"type": "step", "unit": "epoch", "every": 2, "factor": 0.5},
        "seed": 12345,
    }


def test_the_old_spelling_opens_with_its_training_settings(tmp_path):
    common = {"updater": "NESTEROVS", "momentum": 0.8, "learningRate": 0.1, "l2": 0.01, "rho": "NaN"}
    common |= {"gradientNormalization": "ClipElementWiseAbsoluteValue", "gradientNormalizationThreshold": 1.5}
    configuration = chain(
        {"FrozenLayer": {"layer": {"dense": {"nin": 4, "nout": 5, "activationFunction": "relu", "dropOut": 0.5} | common}}},
        {"gravesLSTM": {"nin": 5, "nout": 6, "activationFn": {"TanH": {}}, "dropOut": 0.8} | common},
        {"rnnoutput": {"nin": 7, "nout": 2, "activationFunction": "identity", "lossFunction": "MSE"} | common | {"learningRate": 0.2}},
        preprocessors={"0": {"rnnToFeedForward": {}}, "1": {"feedForwardToRnn": {}}},
    )
    configuration["confs"][1] |= {"learningRatePolicy": "Exponential", "lrPolicyDecayRate": 0.9}
    imported = Imported(tmp_path, configuration)
    imported.check()
    layers, training = imported.layers, imported.model["training"]
    assert layers["layer0"] == {"name": "layer0", "type": "Dense", "inputs": ["input"], "units": 5, "activation": "relu", "frozen": True}
    assert (layers["layer1_dropout"]["rate"], layers["layer1"]["l2"], training["clip_value"]) == (0.2, 0.01, 1.5)
    assert training["optimizer"] == {"type": "sgd", "learning_rate": 0.1, "momentum": 0.8, "nesterov": True}
    assert training["schedule"] == {"type": "exponential", "unit": "step", "factor": 0.9}
    assert (layers["layer2"]["optimizer"]["learning_rate"], layers["layer2"]["schedule"]) == (0.2, {"type": "constant"})
    assert "peephole" in imported.notes and "nIn of 7, but it gets 6" in imported.notes


@pytest.mark.parametrize("rates, is_exact", [({"0": 0.4, "10": 0.2, "5": 0.4, "20": 0.1}, True), ({"0": 0.4, "10": 0.3, "20": 0.1}, False)])
def test_a_map_of_rates_becomes_milestones(tmp_path, rates, is_exact):
    updater = part("Sgd", learningRateSchedule=part("MapSchedule", scheduleType="ITERATION", values=rates))
    imported = Imported(tmp_path, chain(output(2, 2, iupdater=updater)))
    assert imported.model["training"]["schedule"] == {"type": "multistep", "unit": "step", "milestones": [10, 20], "factor": 0.5}
    assert ("MapSchedule" not in imported.notes) == is_exact


def test_channels_last_is_kept_and_a_missing_size_is_worked_out_or_assumed(tmp_path):
    conv = window("ConvolutionLayer", 3, nin=2, nout=4, cnn2dDataFormat="NHWC")
    imported = Imported(tmp_path, chain(conv, output(120, 2), preprocessors={"1": to_vector(4, 5, 6, format="NHWC")}))
    assert (imported.layers["input"]["shape"], imported.layers["input"]["axes"], imported.notes) == ([7, 8, 2], "HWC", "")
    imported = Imported(tmp_path, chain(conv, output(100, 2)))
    assert imported.check()["layers"][0]["shape"] == [7, 7, 2] and "worked back" in imported.notes
    imported = Imported(tmp_path, chain(conv, part("GlobalPoolingLayer"), output(4, 2)))
    assert imported.layers["input"]["shape"] == [224, 224, 2] and "only the channels" in imported.notes
    file = saved(tmp_path, chain(conv, output(101, 2)))
    assert "32,32,2" in failure("import", file, "--out", tmp_path / "other.netloom").stderr


def test_an_unknown_layer_is_a_placeholder_and_the_weights_before_it_stay(tmp_path):
    own = {"@class": "com.example.DenseLayer", "nin": 3, "nout": 3, "secret": 7}
    imported = Imported(tmp_path, chain(part("DenseLayer", nin=2, nout=3), own, output(3, 2)), weights=coefficients(drawn(40)))
    assert (imported.layers["layer1"]["type"], imported.layers["layer1"]["settings"]["secret"]) == ("DL4J:DenseLayer", 7)
    assert imported.layers["out"]["units"] == 2 and "weights" in imported.model and "unknown size" in imported.notes


def test_weights_that_do_not_add_up_are_dropped(tmp_path):
    for count in (5, 7):
        imported = Imported(tmp_path, chain(output(2, 2)), weights=coefficients(drawn(count)))
        assert "weights" not in imported.model and "count does not fit" in imported.notes


@pytest.mark.parametrize(
    "configuration, weights, message",
    [
        (chain(), None, "no layers"),
        (chain(3), None, "what kind of layer"),
        (graph(["in"], ["a"], a=["in", "b", part("MergeVertex")], b=["a", part("MergeVertex")]), None, "cycle"),
        (graph(["in"], ["a"], a=["nowhere", output(2, 2)]), None, "nowhere"),
        (chain(output(2, 2)), coefficients(drawn(6))[:-1], "coefficients.bin is damaged"),
        (chain(output(2, 2)), b"\0\x0aLONG_SHAPE" + b"\xff" * 8 + b"\0\4LONG", "coefficients.bin is damaged"),
    ],
    ids=range(6),
)
def test_a_damaged_file_is_refused(tmp_path, configuration, weights, message):
    assert message in failure("import", saved(tmp_path, configuration, weights), "--out", tmp_path / "model.netloom").stderr


def export(folder, model, name="Net.java"):
    """The code, or else the refusals by layer."""
    (folder / "model.netloom").write_text(json.dumps({"netloom": 1} | model))
    command = [PROGRAM, "export", folder / "model.netloom", "--format", "dl4j", "--out", folder / name, "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode == 0:
        return (folder / name).read_text()
    assert not (folder / name).exists() and "not-exportable" in done.stdout, done.stderr
    return {one["layer"]: one["message"] for one in json.loads(done.stdout)["diagnostics"]}


def expressible(folder, seed):
    """A random network, cut short before the layers that DL4J lacks, and its code."""
    model, data, _ = random_network(seed, 0)
    model.pop("outputs", None)
    while isinstance(java := export(folder, model), dict):
        gone = set(java)
        while more := {x["name"] for x in model["layers"] if gone & {*x.get("inputs", []), x.get("share")}} - gone:
            gone |= more
        model["layers"] = [layer for layer in model["layers"] if layer["name"] not in gone]
        model["outputs"] = [layer["name"] for layer in model["layers"] if not layer["type"].endswith("Loss")]
    return model, data, java


def test_exported_code_gives_the_outputs_in_a_stand_in(tmp_path, within, seed):
    model, data, java = expressible(tmp_path, seed)
    layers = {layer["name"]: layer for layer in model["layers"]}
    data = {name: value.select(slice(1)) for name, value in data.items()}
    network = prepared(model, data)
    network.load(random_weights(network))
    found = dl4j_stand_in.outputs(java, layers, network.weights(), {name: value.samples[0][None] for name, value in data.items()})

    def candidates(name, value):
        x = value.samples[0][None].double()
        losses = {layer["type"] for layer in layers.values() if layer["inputs"][:1] == [name]}
        yield from [x.softmax(1 + value.axes.index("C"))] if "CrossEntropyLoss" in losses else []
        yield from [x.sigmoid()] if "BinaryCrossEntropyLoss" in losses else []
        yield from [x] if losses - {"CrossEntropyLoss", "BinaryCrossEntropyLoss"} or not losses else []

    expected = network.predict(data)
    sizes = {name: largest(value.samples[0]) for name, value in expected.items()}
    for name, value in expected.items():
        pairs = [(y.double(), x) for x in candidates(name, value) for y in found if y.shape == x.shape]
        gaps = [errors({name: y}, {name: x}, sizes=sizes | {name: largest(x)})[name] for y, x in pairs]
        within(TOLERANCE, {name: min(gaps)}, "outputs, DL4J code in a stand-in")


def classifier(*middle, **keys):
    layers = [{"name": "x", "type": "Input", "shape": [None, 4], "axes": "TC"}, *middle]
    layers += [{"name": "logits", "type": "Dense", "units": 2}, {"name": "loss", "type": "CrossEntropyLoss"}]
    return {"layers": [layers[0]] + [{"inputs": [last["name"]]} | layer for last, layer in zip(layers, layers[1:])], **keys}


def test_a_tagger_is_written_as_a_person_would(tmp_path):
    lstm = {"name": "lstm", "type": "LSTM", "units": 5, "bidirectional": "sum", "init": "xavier", "l2": 0.01, "rate_multiplier": 2}
    training = {"optimizer": {"learning_rate": 0.1}, "schedule": {"type": "step", "every": 2, "factor": 0.5}, "clip_value": 3}
    model = classifier({"name": "drop", "type": "Dropout", "rate": 0.3}, lstm, training=training, data={"classes": ["O", "X"]})
    model["layers"][-1] |= {"class_weights": {"O": 0.25}, "weight": 2}
    java = re.sub(r"\s", "", export(tmp_path, model, "Tagger.java"))
    for code in [
        "public final class Tagger",
        ".updater(new Adam(new StepSchedule(ScheduleType.EPOCH, 0.1, 0.5, 2.0)))",
        "GradientNormalization.ClipElementWiseAbsoluteValue).gradientNormalizationThreshold(3.0)",
        '.addLayer("drop", new DropoutLayer(0.7), "x")',
        "new Bidirectional(Bidirectional.Mode.ADD, new LSTM.Builder().nIn(4).nOut(5).dataFormat(RNNFormat.NWC)",
        "(WeightInit.XAVIER_UNIFORM).updater(new Adam(new StepSchedule(ScheduleType.EPOCH, 0.2, 0.5, 2.0))).l2(0.01)",
        '"logits", new RnnOutputLayer.Builder(new LossMCXENT(Nd4j.createFromArray(0.5f, 2f)))',
        '.setOutputs("logits")',
    ]:
        assert code.replace(" ", "") in java


def test_all_that_dl4j_lacks_is_refused_at_once(tmp_path):
    dense = {"type": "Dense", "units": 4}
    middle = [{"name": "gru", "type": "GRU", "units": 4}, {"name": "a"} | dense, {"name": "b", "share": "a"} | dense]
    model = classifier(*middle, {"name": "up", "type": "Upsample", "mode": "linear"})
    model["layers"][-1]["label_smoothing"] = 0.1
    assert export(tmp_path, model).keys() == {"gru", "b", "up", "loss"}


PRINT_LITERALS = """
import com.sun.source.tree.LiteralTree;
import com.sun.source.util.*;

public class Literals {
    public static void main(String[] files) throws Exception {
        var compiler = javax.tools.ToolProvider.getSystemJavaCompiler();
        var sources = compiler.getStandardFileManager(null, null, null).getJavaFileObjects(files);
        var task = (JavacTask) compiler.getTask(null, null, problem -> { throw new Error(problem.toString()); }, null, null, sources);
        new TreeScanner<Void, Void>() {
            public Void visitLiteral(LiteralTree tree, Void none) {
                if (tree.getValue() instanceof String)
                    System.out.println(new java.math.BigInteger(1, ("x" + tree.getValue()).getBytes(java.nio.charset.StandardCharsets.UTF_8)).toString(16));
                return null;
            }
        }.scan(task.parse(), null);
    }
}
"""


@needs_java
def test_java_parses_the_code_and_reads_each_name_as_it_is(tmp_path):
    names = ['"); System.exit(1); //', "*/ class X {} /*", "\\u0022", "\\\\u000a", "é\\u0041", "\\", "a\nb\x1f7", "$", "{0}", "class", "🙂\u2028"]
    model = classifier(*({"name": name, "type": "LayerNorm"} for name in names), name='*/ \\u002a/ "')
    titles = {"Net": "public final class Net ", "class": "\nfinal class Network ", "my-net": "\nfinal class Network "}
    for stem, title in (titles | {"Activation": "\nfinal class Network "}).items():
        assert title in export(tmp_path, model, f"{stem}.java")
    for seed in range(0, 60, 3):
        (tmp_path / str(seed)).mkdir()
        expressible(tmp_path / str(seed), seed)
    files = list(tmp_path.rglob("*.java"))
    (tmp_path / "Literals.java").write_text(PRINT_LITERALS)
    lines = subprocess.check_output(["java", tmp_path / "Literals.java", *files], text=True).split()
    assert {*names, model["name"]} <= {bytes.fromhex(line).decode()[1:] for line in lines}


@needs_java
def test_written_schedules_give_the_rates_that_netloom_trains_with(tmp_path):
    schedules = [{"type": kind, "warmup": 2} for kind in ("constant", "step", "exponential", "polynomial", "one_cycle")]
    schedules += [{"type": "multistep", "milestones": [1, 3, 3], "warmup": 1}, {"type": "cosine", "min_rate": 0.01, "length": 5}]
    np.savez(tmp_path / "data.npz", x=np.ones((2, 3, 4), "f4"), label=np.zeros((2, 3), "i8"))
    classes, makers, expected = [], [], []
    for number, schedule in enumerate(schedules):
        training = {"epochs": 9, "optimizer": {"type": "sgd", "learning_rate": 0.1}, "schedule": schedule}
        java = export(tmp_path, classifier(training=training, data={"train": "data.npz", "validation_fraction": 0}))
        java = java.replace("RateSchedule", f"Schedule{number}")
        classes.append(java[java.index("    public static class") : java.rindex("}")])
        makers.append(re.search(r"new Sgd\((.*)\)\)", java)[1])
        events = netloom("train", tmp_path / "model.netloom", "--out", tmp_path / f"run{number}", "--threads", 1, backend="reference")
        expected += [event["learning_rate"] for event in events if event["event"] == "step"]
    (tmp_path / "Rates.java").write_text(
        f"""public class Rates {{
            interface ISchedule {{ double valueAt(int iteration, int epoch); ISchedule clone(); }}
            static final int EPOCHS = 9;
            {"".join(classes)}
            public static void main(String[] none) {{
                for (ISchedule one : new ISchedule[] {{{", ".join(makers)}}})
                    for (int epoch = 0; epoch < EPOCHS; epoch++) System.out.println(one.clone().valueAt(0, epoch));
            }}
        }}"""
    )
    found = subprocess.check_output(["java", tmp_path / "Rates.java"], text=True).split()
    assert [float(rate) for rate in found] == pytest.approx(expected, rel=TOLERANCE)
