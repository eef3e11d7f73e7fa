"""Files that Pillow, h5py, openpyxl and pandas wrote, against what those read back."""

import datetime
import json

import h5py
import numpy as np
import openpyxl
import pandas as pd
import pytest
from PIL import Image, ImageOps
from program import netloom
from safetensors.numpy import save_file

FILTERS = {"linear": Image.Resampling.BILINEAR, "cubic": Image.Resampling.BICUBIC, "nearest": Image.Resampling.NEAREST}


def as_fed(folder, data, shape, axes, **options):
    """What an Input gets, through a layer that multiplies by one."""
    layers = [{"name": "x", "type": "Input", "shape": shape, "axes": axes}, {"name": "out", "type": "Scale", "inputs": ["x"], "bias": False}]
    save_file({"out.weight": np.ones(shape[axes.index("C")], "f4")}, folder / "w.safetensors")
    (folder / "m.netloom").write_text(json.dumps({"netloom": 1, "layers": layers, "weights": "w.safetensors", "data": options}))
    netloom("predict", folder / "m.netloom", "--data", data, "--out", folder / "out.npz")
    return np.load(folder / "out.npz")["out"]


def noise(height, width):
    return Image.fromarray(np.random.default_rng(0).integers(0, 256, (height, width, 3), "u1"))


@pytest.mark.parametrize(
    "name",
    ["1.png", "L.png", "LA.png", "P.png", "RGB.png", "RGBA.png", "L.jpg", "RGB.jpg", "CMYK.jpg", "1.bmp", "L.bmp", "P.bmp", "RGB.bmp", "RGBA.bmp"],
)
def test_images_decode_as_in_pillow(tmp_path, name):
    noise(9, 13).convert(name.split(".")[0]).save(tmp_path / name)
    image = Image.open(tmp_path / name).convert("RGB")
    assert np.array_equal(np.rint(255 * as_fed(tmp_path, tmp_path / name, [9, 13, 3], "HWC")[0]), image)
    assert netloom("data", tmp_path / name)[0]["fields"][0]["mean"] == pytest.approx(np.mean(image), abs=1e-9)
    grey = 255 * as_fed(tmp_path, tmp_path / name, [1, 9, 13], "CHW")[0, 0]
    assert np.abs(grey - np.asarray(image.convert("L"))).max() < 1.001


def test_16_bit_images_keep_their_depth(tmp_path):
    values = np.array([[0, 1, 258, 65535]], "u2")
    Image.fromarray(values).save(tmp_path / "deep.png")
    assert np.array_equal(np.rint(65535 * as_fed(tmp_path, tmp_path / "deep.png", [1, 1, 4], "CHW")[0, 0]), values)


@pytest.mark.parametrize("ending", ["jpg", "png"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_turns_images_upright(tmp_path, orientation, ending):
    exif, path = Image.Exif(), tmp_path / f"photo.{ending}"
    exif[0x0112] = orientation
    noise(6, 10).save(path, exif=exif)
    upright = np.asarray(ImageOps.exif_transpose(Image.open(path)))
    assert np.array_equal(np.rint(255 * as_fed(tmp_path, path, list(upright.shape), "HWC")[0]), upright)


@pytest.mark.parametrize("interpolation", FILTERS)
@pytest.mark.parametrize("height, width", [(61, 97), (7, 5)])
def test_resizing_is_within_a_level_of_pillows(tmp_path, height, width, interpolation):
    image = noise(height, width)
    image.save(tmp_path / "a.png")

    def error(expected, **options):
        fed = as_fed(tmp_path, tmp_path / "a.png", [3, 16, 16], "CHW", interpolation=interpolation, **options)[0]
        return np.abs(255 * fed.transpose(1, 2, 0) - np.asarray(expected)).max()

    assert error(image.resize((16, 16), FILTERS[interpolation])) < 1.001
    whole = [20 * side // min(image.size) for side in image.size]
    left, top = (round((side - 16) / 2) for side in whole)
    assert error(image.resize(whole, FILTERS[interpolation]).crop((left, top, left + 16, top + 16)), fit="crop", crop_fraction=0.8) < 1.001


@pytest.mark.parametrize("ending", ["png", "bmp"])
def test_a_palette_mask_gives_its_indices(tmp_path, ending):
    mask = Image.fromarray(np.array([[0, 1, 3, 3]], "u1"))
    mask.putpalette([9, 9, 9, 200, 0, 0, 0, 200, 0, 0, 0, 200])
    mask.save(tmp_path / f"a_mask.{ending}")
    noise(1, 4).save(tmp_path / "a.png")
    label = netloom("data", tmp_path)[0]["fields"][1]
    assert (label["classes"], label["counts"]) == (["0", "1", "3"], [1, 1, 2])

    mask.putpalette([200, 0, 0, 9, 9, 9, 0, 200, 0, 0, 0, 200])
    mask.save(tmp_path / f"b_mask.{ending}")
    exif = Image.Exif()
    exif[0x0112] = 3
    noise(1, 4).save(tmp_path / "b.jpg", exif=exif)
    notes = json.dumps(netloom("data", tmp_path)[0]["notes"])
    assert "one index different colours" in notes and "but not their masks" in notes


@pytest.mark.parametrize("storage", [{}, {"chunks": (3, 2, 2), "compression": "gzip", "shuffle": True}])
@pytest.mark.parametrize("kind", ["f2", "<f4", ">f8", "i1", ">i2", "u4", "i8", "?"])
def test_hdf5_of_any_type(tmp_path, kind, storage):
    values = np.random.default_rng(0).integers(0, 100, (7, 4, 3)).astype(kind)
    with h5py.File(tmp_path / "a.h5", "w", userblock_size=512) as file:
        file.create_dataset("x", data=values, **storage)
    for memory in [0, 10]:
        assert np.array_equal(as_fed(tmp_path, tmp_path / "a.h5", [4, 3], "TC", memory_mb=memory), values)


def test_hdf5_texts_groups_and_what_is_left_out(tmp_path):
    with h5py.File(tmp_path / "a.h5", "w", userblock_size=512) as file:
        file["group/x"] = np.arange(6.0).reshape(3, 2)
        file["label"] = ["é", "a", "é"]
        file["short"] = np.array([b"bb", b"a", b"a"])
        file["records"] = np.zeros(3, "f4,i4")
        file["elsewhere"] = h5py.ExternalLink("other.h5", "x")
    data = netloom("data", tmp_path / "a.h5")[0]
    assert [(field["name"], field.get("mean"), field.get("classes")) for field in data["fields"]] == [
        ("group/x", 2.5, None),
        ("label", None, ["a", "é"]),
        ("short", None, ["a", "bb"]),
    ]
    assert "records" in data["notes"][0]["message"]


def test_damaged_hdf5_texts_are_refused(tmp_path):
    with h5py.File(tmp_path / "a.h5", "w") as file:
        file.create_dataset("label", data=[f"class {number % 7}" for number in range(9000)], chunks=(100,), compression="gzip")
    assert netloom("data", tmp_path / "a.h5")[0]["fields"][0]["classes"] == [f"class {number}" for number in range(7)]
    content = bytearray((tmp_path / "a.h5").read_bytes())
    # The size of the heap's first text.
    content[content.index(b"GCOL") + 27] = 0x7F
    (tmp_path / "a.h5").write_bytes(content)
    with pytest.raises(AssertionError, match="cannot be read as HDF5"):
        netloom("data", tmp_path / "a.h5")


def test_a_table_is_the_same_as_csv_and_as_xlsx(tmp_path):
    frame = pd.DataFrame(
        {
            "mass": [1234.5, None, 1.234, -7],
            "day": pd.to_datetime(["2024-01-31 06:30", "1999-12-01 00:00", None, "2024-02-29 23:59"]),
            "paid": [True, False, True, True],
            "kind": ["é", 'two\n"lines"', None, "a;b,c"],
        }
    )

    def fields(name):
        found = netloom("data", tmp_path / name)[0]["fields"]
        return [field | {"classes": [name.lower() for name in field.get("classes", [])]} for field in found]

    frame.to_csv(tmp_path / "clean.csv", index=False)
    expected = fields("clean.csv")
    assert [field["kind"] for field in expected] == ["number", "date", "boolean", "category"]
    assert expected[0]["mean"] == pytest.approx(frame["mass"].mean())
    assert expected[1]["mean"] == pytest.approx((frame["day"].mean() - datetime.datetime(1970, 1, 1)) / datetime.timedelta(1))

    frame.to_csv(tmp_path / "german.csv", index=False, sep=";", decimal=",", encoding="cp1252", date_format="%d.%m.%Y %H:%M", lineterminator="\r\n")
    frame.to_csv(tmp_path / "excel.txt", index=False, sep="\t", encoding="utf-16", na_rep="#N/A", date_format="%m/%d/%Y %I:%M %p")
    frame.to_csv(tmp_path / "packed.csv.gz", index=False)
    frame.to_excel(tmp_path / "book.xlsx", index=False, startrow=2, startcol=1)
    book = openpyxl.load_workbook(tmp_path / "book.xlsx")
    book.active["A1"] = "Payments"
    book.epoch = openpyxl.utils.datetime.CALENDAR_MAC_1904
    book.create_sheet("Empty", 0)
    book.create_sheet("Read me", 0)["A1"] = "The table is further on."
    book.save(tmp_path / "mac.xlsx")
    for name in ["german.csv", "excel.txt", "packed.csv.gz", "book.xlsx", "mac.xlsx"]:
        assert fields(name) == expected, name
