"""Models that Keras saves, imported and run against Keras itself; and Keras 2's forms, written out by hand."""

import json
import subprocess
import zipfile

import h5py
import numpy as np
import pytest
import torch
from keras_models import keras, layers, ops, random_model, randomise
from program import PROGRAM, netloom
from safetensors.numpy import load_file

# Both sides compute in single precision. Errors are relative to an output's largest value, but at least to 1, the
# size of the numbers on the way: a norm's result may be no more than their rounding.
TOLERANCE = 1e-5
# For networks of fifty layers and more.
DEEP_TOLERANCE = 1e-4

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::UserWarning")


@pytest.fixture(autouse=True)
def single_precision():
    usual = torch.get_default_dtype()
    torch.set_default_dtype(torch.float32)
    yield
    torch.set_default_dtype(usual)


class Import:
    def __init__(self, file, *options):
        self.file = file.with_name(file.name + ".netloom")
        self.notes = netloom("import", file, "--out", self.file, *options)[0]["notes"]
        self.model = json.loads(self.file.read_text())
        self.layers = {layer["name"]: layer for layer in self.model["layers"]}

    def says(self, kind, words):
        return any(note["kind"] == kind and words in note["message"] for note in self.notes)

    def predict(self, inputs):
        names = [name for name, layer in self.layers.items() if layer["type"] == "Input"]
        data, out = self.file.with_suffix(".in.npz"), self.file.with_suffix(".out.npz")
        np.savez(data, **dict(zip(names, inputs, strict=True)))
        netloom("predict", self.file, "--data", data, "--out", out, "--threads", 1, backend="cpu")
        return [np.load(out)[name] for name in self.model["outputs"]]

    def errors(self, model, length=6):
        draw = np.random.default_rng(0)
        inputs = []
        for layer in self.layers.values():
            if layer["type"] == "Input":
                shape = [3, *(size or length for size in layer["shape"])]
                inputs.append(draw.integers(0, 9, shape) if layer.get("dtype") == "index" else draw.normal(size=shape).astype("float32"))
        with torch.no_grad():
            wanted = [ops.convert_to_numpy(x) for x in keras.tree.flatten(model(inputs if len(inputs) > 1 else inputs[0], training=False))]
        found = self.predict(inputs)
        assert [x.shape for x in found] == [x.shape for x in wanted]
        return {name: np.abs(x - y).max() / max(np.abs(y).max(), 1) for name, x, y in zip(self.model["outputs"], found, wanted)}


def imported(folder, model, form="keras"):
    """From `.keras`, `.h5`, or JSON with the weights apart in either layout."""
    if form in ("keras", "h5"):
        model.save(folder / f"model.{form}")
        return Import(folder / f"model.{form}")
    (folder / "model.json").write_text(model.to_json())
    weights = folder / ("model.weights.h5" if form == "json" else "old.h5")
    (model.save_weights if form == "json" else model.save)(weights)
    return Import(folder / "model.json", "--weights", weights)


def refusal(file, *options):
    done = subprocess.run([PROGRAM, "import", file, "--out", f"{file}.netloom", *options], capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    return done.stderr


def written(folder, config):
    (folder / "model.json").write_text(json.dumps(config))
    return folder / "model.json"


def small(*body, shape=(4,)):
    return randomise(keras.Sequential([keras.Input(shape), *body]))


def test_random_models(tmp_path, within, seed):
    model = random_model(seed)
    found = imported(tmp_path, model, ["keras", "h5", "json", "json with old weights"][seed % 4])
    assert [note for note in found.notes if note["kind"] in ("placeholder", "assumed")] == []
    within(TOLERANCE, found.errors(model), "outputs, imported from Keras")


def two_towers():
    """One nested model on two inputs, and a layer that stands both inside it and outside."""
    both = layers.Dense(4, name="both")
    port = keras.Input((4,))
    tower = keras.Model(port, layers.Dense(4, "tanh")(both(port)))
    left, right = keras.Input((4,)), keras.Input((4,))
    ends = tower(left), tower(both(right))
    return keras.Model([left, right], [layers.Dot(1)(ends), ends[1]])


def frames():
    body = [layers.Conv2D(4, 2, padding="same"), layers.BatchNormalization(), layers.MaxPooling2D(), layers.SeparableConv2D(3, 2)]
    port = keras.Input((3, 6, 6, 2))
    x = layers.TimeDistributed(keras.Sequential(body))(port)
    ends = [layers.TimeDistributed(end)(x) for end in (layers.Flatten(), layers.GlobalAveragePooling2D())]
    return keras.Model(port, layers.LSTM(3)(layers.Concatenate()(ends)))


def states():
    port = keras.Input((None, 3))
    sequence, state = layers.GRU(4, return_sequences=True, return_state=True)(layers.Conv1D(3, 3, padding="causal")(port))
    pair = layers.Bidirectional(layers.LSTM(2), merge_mode=None)(layers.Conv1DTranspose(2, 3, 2, padding="same")(sequence))
    return keras.Model(port, [state, *pair])


def open_and_fixed_lengths():
    words, features = keras.Input((5,)), keras.Input((None, 2))
    return keras.Model([words, features], layers.LSTM(2)(layers.Concatenate()([layers.Embedding(9, 3)(words), layers.Dense(2)(features)])))


def preprocessing():
    mean, variance = [0.4, 0.5, 0.6], [0.1, 0.2, 0.3]
    body = [layers.RandomFlip(), layers.Rescaling(0.5, -1), layers.Normalization(mean=mean, variance=variance), layers.Resizing(8, 12)]
    return keras.Sequential([keras.Input((4, 4, 3)), *body, layers.Conv2D(2, 3, activation=layers.LeakyReLU(0.1))])


@pytest.mark.parametrize("form", ["keras", "h5"])
@pytest.mark.parametrize("make", [two_towers, frames, states, open_and_fixed_lengths, preprocessing])
def test_chosen_models(tmp_path, within, make, form):
    model = randomise(make())
    within(TOLERANCE, imported(tmp_path, model, form).errors(model), "outputs, imported from Keras")


def test_shared_layers_count_once(tmp_path):
    model = two_towers()
    ones_for_the_dot = 4
    assert netloom("check", imported(tmp_path, model).file)[0]["parameters"] == model.count_params() + ones_for_the_dot


def test_preprocessing_goes_into_the_input(tmp_path):
    found = imported(tmp_path, preprocessing())
    assert [layer["type"] for layer in found.layers.values()] == ["Input", "Upsample", "Conv2D"]
    assert found.says("dropped", "RandomFlip")


def test_settings_for_training(tmp_path):
    model = small(
        layers.Dense(3, kernel_regularizer=keras.regularizers.L1L2(0.02, 0.01), kernel_constraint="max_norm", name="first"),
        layers.BatchNormalization(momentum=0.9, trainable=False, name="norm"),
    )
    found = imported(tmp_path, model)
    assert found.layers["first"].items() >= {"l1": 0.02, "l2": 0.02, "init": "xavier"}.items()
    assert found.layers["norm"].items() >= {"epsilon": 0.001, "frozen": True}.items()
    assert found.layers["norm"].get("momentum", 0.1) == 0.1
    assert found.says("dropped", "kernel_constraint")


SCHEDULES = keras.optimizers.schedules
COMPILED = {
    "softmax": ("softmax", lambda: "sparse_categorical_crossentropy", lambda: keras.optimizers.SGD(0.1, 0.9, nesterov=True)),
    "logits": (None, lambda: keras.losses.SparseCategoricalCrossentropy(True), lambda: keras.optimizers.Adam(0.01, 0.8, epsilon=1e-12, weight_decay=0.1)),
    "sigmoid": ("sigmoid", lambda: "binary_crossentropy", lambda: keras.optimizers.SGD(SCHEDULES.ExponentialDecay(0.5, 2, 0.5))),
    "squares": (None, lambda: "mse", lambda: keras.optimizers.SGD(SCHEDULES.PiecewiseConstantDecay([0, 2], [0.1, 0.05, 0.025]), global_clipnorm=0.5)),
    "huber": ("tanh", lambda: keras.losses.Huber(0.5), lambda: keras.optimizers.RMSprop(SCHEDULES.CosineDecay(0.01, 3, 0.1), epsilon=1e-14)),
}


@pytest.mark.parametrize("form", ["keras", "h5"])
@pytest.mark.parametrize("case", COMPILED)
def test_training_goes_as_in_keras(tmp_path, within, case, form):
    activation, loss, optimizer = COMPILED[case]
    keras.utils.set_random_seed(0)
    model = small(layers.Dense(5, "tanh", kernel_regularizer=keras.regularizers.L2(0.05), name="first"), layers.Dense(3, activation))
    model.compile(optimizer(), loss())
    found = imported(tmp_path, model, form)
    within(TOLERANCE, found.errors(model), "outputs, imported from Keras")

    draw = np.random.default_rng(0)
    x = draw.normal(size=(8, 4)).astype("float32")
    label = draw.integers(0, 3, 8) if case in ("softmax", "logits") else draw.integers(0, 2, (8, 3)).astype("float32")
    if case == "squares":
        # We clip before the penalty is added, and Keras after.
        model.layers[0].kernel.regularizer = None
    np.savez(tmp_path / "data.npz", x=x, label=label)
    settings = ["--set", "data.validation_fraction=0"] + ["--set", "layers.first.l2=0"] * (case == "squares")
    netloom("train", found.file, "--data", tmp_path / "data.npz", "--out", tmp_path / "run", "--epochs", 4, *settings, backend="cpu")
    for _ in range(4):
        model.train_on_batch(x, label)
    wanted = model.layers[0].get_weights()[0].T
    error = np.abs(load_file(tmp_path / "run" / "weights.safetensors")["first.weight"] - wanted).max() / np.abs(wanted).max()
    within(TOLERANCE, {"first.weight": error}, "steps, imported from Keras")


def test_each_output_gets_its_own_loss(tmp_path):
    port = keras.Input((4,))
    model = keras.Model(port, {"size": layers.Dense(1, name="a")(port), "kind": layers.Dense(3, "softmax", name="b")(port)})
    model.compile("adam", {"kind": "categorical_crossentropy", "size": "mae"}, {"kind": 1, "size": 0.5})
    found = imported(tmp_path, model).layers
    assert found["kind_loss"].items() >= {"type": "CrossEntropyLoss", "inputs": ["b"], "target": "kind"}.items()
    assert found["size_loss"].items() >= {"type": "L1Loss", "inputs": ["a"], "target": "size", "weight": 0.5}.items()


class Attention(keras.Layer):
    """Somebody's own, with the name of one of Keras's."""

    def build(self, shape):
        self.factor = self.add_weight(shape=shape[-1:], name="factor")

    def call(self, x):
        return x * self.factor


@pytest.mark.parametrize("form", ["keras", "h5"])
def test_code_becomes_placeholders(tmp_path, form):
    last = layers.Dense(2, name="last")
    model = small(keras.Sequential([layers.Lambda(lambda x: x * 2, name="twice"), Attention(name="own"), last]))
    found = imported(tmp_path, model, form)
    assert [found.layers[name]["type"] for name in ("twice", "own", "last")] == ["Keras:Lambda", "Keras:Attention", "Dense"]
    assert "function" in found.layers["twice"]["settings"]
    assert np.array_equal(load_file(found.file.with_suffix(".safetensors"))["last.weight"], last.get_weights()[0].T)


def test_what_differs_is_said(tmp_path):
    body = [layers.Embedding(9, 3, mask_zero=True), layers.GRU(2, reset_after=False, return_sequences=True), layers.LSTM(2, go_backwards=True)]
    found = imported(tmp_path, small(*body))
    assert found.says("dropped", "masks no steps") and found.says("approximated", "reset_after") and found.says("placeholder", "go_backwards")


def test_an_open_image_size_is_asked_for(tmp_path):
    small(layers.Conv2D(2, 3), shape=(None, None, 3)).save(tmp_path / "model.keras")
    assert "224,224,3" in refusal(tmp_path / "model.keras")
    assert Import(tmp_path / "model.keras", "--input-shape", "8,9,3").model["layers"][0]["shape"] == [8, 9, 3]


def old_layer(kind, name, *nodes, **config):
    return {"class_name": kind, "name": name, "config": {"name": name} | config, "inbound_nodes": list(nodes)}


def old_model(body, inputs, outputs):
    return {"class_name": "Model", "keras_version": "2.4.0", "config": {"layers": body, "input_layers": inputs, "output_layers": outputs}}


def test_keras_2_with_its_weights(tmp_path):
    """A nested model's calls count from 1, its statistics come last, and the weights go by order under other names."""
    body = [
        old_layer("InputLayer", "port", batch_input_shape=[None, 2]),
        old_layer("BatchNormalization", "norm", [["port", 0, 0, {}]], axis=[1], epsilon=0.001),
        old_layer("Dense", "dense", [["norm", 0, 0, {}]], units=2, activation="hard_sigmoid"),
    ]
    inner = old_model(body, [["port", 0, 0]], [["dense", 0, 0]]) | {"name": "inner", "inbound_nodes": [[["x", 0, 0, {}]], [["inner", 1, 0, {}]]]}
    body = [
        old_layer("InputLayer", "x", batch_input_shape=[None, 2]),
        inner,
        old_layer("TFOpLambda", "less", ["inner", 2, 0, {"y": ["inner", 1, 0]}], function="math.subtract"),
        old_layer("TFOpLambda", "thrice", ["_CONSTANT_VALUE", -1, 3.0, {"y": ["less", 0, 0]}], function="math.multiply"),
    ]
    draw = np.random.default_rng(0)
    shapes = {"gamma": 2, "beta": 2, "kernel": (2, 2), "bias": 2, "mean": 2, "variance": 2}
    weights = {name: draw.uniform(0.2, 1, shape) for name, shape in shapes.items()}
    with h5py.File(tmp_path / "weights.h5", "w") as file:
        file.attrs["layer_names"] = np.array([b"input_7", b"model_7"])
        file.create_group("input_7").attrs["weight_names"] = []
        file.create_group("model_7").attrs["weight_names"] = np.array([f"scope/{name}:0".encode() for name in weights])
        for name, array in weights.items():
            file[f"model_7/scope/{name}:0"] = array

    def nested(x):
        x = (x - weights["mean"]) / np.sqrt(weights["variance"] + 0.001) * weights["gamma"] + weights["beta"]
        return np.clip(0.2 * (x @ weights["kernel"] + weights["bias"]) + 0.5, 0, 1)

    found = Import(written(tmp_path, old_model(body, [["x", 0, 0]], [["thrice", 0, 0]])), "--weights", tmp_path / "weights.h5")
    x = draw.normal(size=(5, 2))
    np.testing.assert_allclose(found.predict([x.astype("float32")])[0], 3 * (nested(nested(x)) - nested(x)), atol=1e-5)


def test_a_mistake_stays_for_diagnosis(tmp_path):
    body = [old_layer("Conv2D", "conv", filters=2, kernel_size=[9, 9], batch_input_shape=[None, 5, 5, 1]), old_layer("Flatten", "flat")]
    file = written(tmp_path, {"class_name": "Sequential", "keras_version": "2.0.6", "config": body})
    report = json.loads(subprocess.run([PROGRAM, "check", file, "--json"], capture_output=True).stdout)
    assert [problem["layer"] for problem in report["diagnostics"] if problem["severity"] == "error"] == ["conv"]


@pytest.mark.parametrize("source", ["absent", "sum"])
def test_a_wire_from_nowhere_or_in_a_circle_is_refused(tmp_path, source):
    body = [old_layer("InputLayer", "x", batch_input_shape=[None, 2]), old_layer("Add", "sum", [["x", 0, 0], [source, 0, 0]])]
    assert f"refers to {source}" in refusal(written(tmp_path, old_model(body, [["x", 0, 0]], [["sum", 0, 0]]))).replace('"', "")


def test_other_weights_are_reported(tmp_path):
    small(layers.Dense(3)).save_weights(tmp_path / "other.weights.h5")
    (tmp_path / "model.json").write_text(small(layers.Dense(2)).to_json())
    (report,) = netloom("import", tmp_path / "model.json", "--weights", tmp_path / "other.weights.h5", "--out", tmp_path / "model.netloom")
    assert "but the network needs" in report["notes"][0]["message"]
    (tmp_path / "norm.json").write_text(small(layers.LayerNormalization()).to_json())
    assert "not those of this network" in refusal(tmp_path / "norm.json", "--weights", tmp_path / "other.weights.h5")
    assert "only weights" in refusal(tmp_path / "other.weights.h5")


@pytest.mark.parametrize("trick", ["link", "storage", "huge"])
def test_arrays_that_are_not_in_the_file_are_refused(tmp_path, trick):
    small(layers.Dense(2, name="dense")).save(tmp_path / "model.h5")
    with h5py.File(tmp_path / "other.h5", "w") as file:
        file["kernel"] = np.ones((4, 2))
    with h5py.File(tmp_path / "model.h5", "r+") as file:
        group = file["model_weights/dense"]
        name = group.attrs["weight_names"][0]
        del group[name]
        if trick == "link":
            group[name] = h5py.ExternalLink(tmp_path / "other.h5", "kernel")
        elif trick == "storage":
            group.create_dataset(name, (4, 2), "f4", external=[(tmp_path / "other.h5", 0, 32)])
        else:
            group.create_dataset(name, (1 << 20, 1 << 20), "f4", chunks=(8, 8))
    assert name in refusal(tmp_path / "model.h5")


def test_cut_files_are_refused(tmp_path):
    for name in ("model.h5", "model.keras"):
        small(layers.Dense(2)).save(tmp_path / name)
    with zipfile.ZipFile(tmp_path / "model.keras") as whole, zipfile.ZipFile(tmp_path / "inside.keras", "w") as cut:
        for name in whole.namelist():
            cut.writestr(name, whole.read(name)[:3000] if name.endswith(".h5") else whole.read(name))
    for name in ("model.h5", "model.keras"):
        (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:3000])
    for name in ("model.h5", "model.keras", "inside.keras"):
        assert "damaged" in refusal(tmp_path / name)


def test_a_damaged_heap_of_texts_is_refused(tmp_path):
    small(layers.Dense(2)).save(tmp_path / "model.h5")
    content = bytearray((tmp_path / "model.h5").read_bytes())
    size_of_the_first_text = content.index(b"GCOL") + 24
    content[size_of_the_first_text + 3] = 0x7F
    (tmp_path / "model.h5").write_bytes(content)
    assert "damaged" in refusal(tmp_path / "model.h5")


@pytest.mark.large
@pytest.mark.parametrize("name", ["ResNet50", "MobileNetV2"])
def test_applications(tmp_path, within, name):
    keras.utils.set_random_seed(0)
    whole = randomise(getattr(keras.applications, name)(weights=None, input_shape=(64, 64, 3), classes=10))
    # Statistics that fit the activations, so that the input still shows at the far end.
    for layer in whole.layers:
        if isinstance(layer, layers.BatchNormalization):
            layer.momentum = 0.0
    with torch.no_grad():
        whole(np.random.default_rng(1).normal(size=(8, 64, 64, 3)).astype("float32"), training=True)
        first, second = ops.convert_to_numpy(whole(np.random.default_rng(2).normal(size=(2, 64, 64, 3)).astype("float32")))
    assert np.abs(first - second).max() > 100 * DEEP_TOLERANCE
    for form in ("keras", "h5"):
        found = imported(tmp_path, whole, form)
        assert found.notes == []
        assert netloom("check", found.file)[0]["parameters"] == sum(np.prod(weight.shape) for weight in whole.trainable_weights)
        within(DEEP_TOLERANCE, found.errors(whole), f"outputs, Keras's {name}")
