"""The pretrained networks, from raw files, against the libraries that publish them. It downloads their weights."""

import csv
import json
import os
import random
import subprocess
import urllib.request
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
import timm
import torch
import transformers
from PIL import Image, ImageFilter
from program import PROGRAM, netloom
from safetensors.torch import load_file

# Absolute, on logits of up to about 10.
TOLERANCE = 1e-3
TEXTS = [
    "Hello, World! It's 3.14 p.m. (isn't it?)",
    "",
    "Café naïve Ångström ÉCOLE İstanbul Straße ﬁne ΟΔΟΣ",
    "Cafe\u0301 e\u0300\u0323",
    "我爱北京天安门。東京タワー へ 한국어",
    "👍🏽 family 👨‍👩‍👧 ok😀ok",
    "zero\u200bwidth\u00a0and\u00adsoft\ufffd\ttab\nline \x07bell",
    "pneumonoultramicroscopicsilicovolcanoconiosis " + "a" * 100 + " " + "b" * 101,
    "[CLS] a[SEP]b [mask] [MASK] ##ing $5+3^2=`x`|~",
    "Привет, мир — «привет» مرحبا שלום नमस्ते สวัสดี",
]


@pytest.fixture(autouse=True)
def in_floats():
    torch.set_default_dtype(torch.float32)
    yield
    torch.set_default_dtype(torch.float64)


def template(name, folder, **changes):
    """Its model file, and the hub's files by name."""
    netloom("new", name, "--out", folder / "m.netloom")
    model = json.loads((folder / "m.netloom").read_text()) | changes
    (folder / "m.netloom").write_text(json.dumps(model))
    return model, {Path(path).name: Path(path) for path in netloom("fetch", name)[0]["files"]}


def predicted(folder, data, *options):
    netloom("predict", folder / "m.netloom", "--data", data, "--out", folder / "out.npz", *options)
    return np.load(folder / "out.npz")


def photograph(draws, height, width):
    noise = Image.fromarray(draws.integers(256, size=(height // 8, width // 8, 3), dtype=np.uint8))
    return noise.resize((width, height), Image.Resampling.BICUBIC).filter(ImageFilter.SHARPEN)


@pytest.mark.parametrize("name", ["resnet18", pytest.param("resnet50", marks=pytest.mark.large), pytest.param("mobilenetv2", marks=pytest.mark.large)])
def test_logits_from_image_files(tmp_path, within, name):
    if name == "mobilenetv2" and subprocess.run([PROGRAM, "fetch", name], capture_output=True).returncode != 0:
        pytest.skip("The hub does not offer MobileNetV2")
    model, files = template(name, tmp_path)
    peer = timm.create_model(model["weights"].split("@")[0].split("/")[1]).eval()
    peer.load_state_dict(load_file(files["model.safetensors"]))
    transform = timm.data.create_transform(**timm.data.resolve_model_data_config(peer))

    draws = np.random.default_rng(0)
    pictures = [photograph(draws, *size) for size in [(224, 224), (480, 640), (333, 251), (100, 100), (300, 902)]]
    (tmp_path / "photographs").mkdir()
    for index, picture in enumerate(pictures):
        picture.save(tmp_path / "photographs" / f"{index}.png")
    with torch.no_grad():
        expected = peer(torch.stack([transform(picture) for picture in pictures])).numpy()
    found = predicted(tmp_path, tmp_path / "photographs")[model["layers"][-2]["name"]]
    within(TOLERANCE, {name: np.abs(found - expected).max()}, f"logits, {name}")


def published(model, files, folder):
    repository, revision = model["weights"].removeprefix("hf:").split("@")
    folder.mkdir()
    for name, path in files.items():
        (folder / name).symlink_to(path)
    endpoint = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
    urllib.request.urlretrieve(f"{endpoint}/{repository}/resolve/{revision}/config.json", folder / "config.json")
    return transformers.AutoTokenizer.from_pretrained(folder), transformers.AutoModel.from_pretrained(folder).eval()


def random_texts(count):
    draws = random.Random(0)
    blocks = [(0x20, 0x7F)] * 6 + [(0xA0, 0x250), (0x300, 0x530), (0x1E00, 0x2000), (0x2010, 0x2060), (0x3000, 0x3100), (0x4E00, 0x4F00), (0x1F600, 0x1F640)]
    return ["x " + "".join(chr(draws.randrange(*draws.choice(blocks))) for _ in range(draws.randint(1, 30))) for _ in range(count)]


@pytest.mark.parametrize("name", ["minilm-classifier", pytest.param("bert-tagger", marks=pytest.mark.large)])
def test_ids_and_vectors_from_raw_text(tmp_path, within, name):
    model, files = template(name, tmp_path)
    model |= {"layers": model["layers"][:3], "outputs": ["pieces", "encoder"], "data": model["data"] | {"texts": ["text"], "ignore": ["row"]}}
    (tmp_path / "m.netloom").write_text(json.dumps(model))
    tokenizer, peer = published(model, files, tmp_path / "peer")
    texts = TEXTS + random_texts(100) + ["many words " * 400]
    with open(tmp_path / "texts.csv", "w", newline="") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows([("row", "text"), *enumerate(texts)])

    found = predicted(tmp_path, tmp_path / "texts.csv", "--batch-size", 8)
    for row, text in enumerate(texts):
        ids = tokenizer(text, truncation=True, max_length=model["data"].get("max_pieces", 512))["input_ids"]
        assert found["pieces"][row, : found["pieces_length"][row]].tolist() == ids, text
        with torch.no_grad():
            vectors = peer(torch.tensor([ids])).last_hidden_state[0].numpy()
        within(TOLERANCE, {text: np.abs(found["encoder"][row, : len(ids)] - vectors).max()}, f"vectors, {name}")


@pytest.mark.large
def test_a_word_has_the_vector_of_its_first_piece(tmp_path, within):
    model, files = template("bert-tagger", tmp_path, outputs=["words"])
    tokenizer, peer = published(model, files, tmp_path / "peer")
    sentences = [["Ångström", "visited", "Tōkyō", "'s", "U.S.", "embassy", "😀", "."], ["No"]]
    (tmp_path / "s.conll").write_text("\n".join("".join(f"{word} O\n" for word in words) for words in sentences))
    found = predicted(tmp_path, tmp_path / "s.conll")["words"]
    for row, words in enumerate(sentences):
        pieces = tokenizer(words, is_split_into_words=True, return_tensors="pt")
        with torch.no_grad():
            vectors = peer(**pieces).last_hidden_state[0, [pieces.word_ids().index(word) for word in range(len(words))]]
        within(TOLERANCE, {row: np.abs(found[row, : len(words)] - vectors.numpy()).max()}, "vectors, bert-tagger")


def test_a_fine_tuned_run_predicts_as_its_onnx_export(tmp_path, within):
    draws = np.random.default_rng(0)
    for index in range(12):
        (tmp_path / "data" / "abc"[index % 3]).mkdir(parents=True, exist_ok=True)
        photograph(draws, 96, 120).save(tmp_path / "data" / "abc"[index % 3] / f"{index}.png")
    netloom("new", "resnet18", "--data", tmp_path / "data", "--out", tmp_path / "m.netloom")
    netloom("train", tmp_path / "m.netloom", "--steps", 2, "--out", tmp_path / "run")
    netloom("predict", tmp_path / "run", "--data", tmp_path / "data", "--out", tmp_path / "out.npz")
    netloom("export", tmp_path / "run", "--format", "onnx", "--out", tmp_path / "m.onnx")

    found = np.load(tmp_path / "out.npz")
    transform = timm.data.create_transform(128, crop_pct=0.95, interpolation="bicubic", mean=[0] * 3, std=[1] * 3)
    images = torch.stack([transform(Image.open(tmp_path / "data" / file)) for file in found["file"]]).numpy()
    (logits,) = onnxruntime.InferenceSession(tmp_path / "m.onnx").run(None, {"image": images})
    within(TOLERANCE, {"fc": np.abs(logits - found["fc"]).max()}, "logits, ONNX of a fine-tuned run")
