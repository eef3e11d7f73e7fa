"""The comparisons must reach all that the program says it knows."""

from cases import case_of
from conftest import USUAL_SEEDS
from program import catalogue
from settings import SETTINGS
from test_rules import network

# None of these changes the mathematics of a step.
UNCOMPARED = [f"training.{key}" for key in ("seed", "precision", "fallback", "tf32", "deterministic", "workspace_mb", "cuda_graphs")]
# PyTorch has neither, so the C++ tests cover them.
UNCOMPARED += ["training.early_stopping.patience", "training.early_stopping.min_change", "training.keep_checkpoints", "training.cache_mb"]
# test_formulas.py draws its own.
APART = ["Formula", "FormulaLoss", "Gather"]


def flattened(settings, prefix=""):
    for key, value in settings.items():
        if isinstance(value, dict) and key != "class_weights":
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def gaps(schema, uses):
    """The attributes that no use sets to other than their default."""
    return {key for key, known in schema.items() if all(use.get(key, known["default"]) == known["default"] for use in uses)}


def missed_choices(schema, uses):
    pairs = ((key, choice, known["default"]) for key, known in schema.items() for choice in known["choices"])
    return {(key, choice) for key, choice, usual in pairs if all(use.get(key, usual) != choice for use in uses)}


def test_the_random_networks_use_every_type_attribute_and_choice():
    layers = [dict(flattened(layer)) for seed in range(USUAL_SEEDS) for layer in case_of(seed).model["layers"]]
    schemas, missed = {kind: schema for kind, schema in catalogue()["layers"].items() if kind not in APART}, set()
    assert {layer["type"] for layer in layers} == set(schemas)
    for kind, schema in schemas.items():
        for key, known in schema.items():
            # It only says where weights are found, which the C++ tests cover.
            if key == "pretrained":
                continue
            # Types with the very same attribute may split its choices, and a rule's settings, between them.
            own = [layer for layer in layers if layer["type"] == kind]
            alike = [layer for layer in layers if schemas[layer["type"]].get(key) == known]
            missed |= {(kind, gap) for gap in gaps({key: known}, alike if "." in key else own)}
            missed |= missed_choices({key: known}, alike)
    assert not missed, sorted(missed)


def test_the_rules_use_every_training_setting():
    schema = {key: known for key, known in catalogue()["model"].items() if key.startswith("training.") and key not in UNCOMPARED}
    uses = [dict(flattened(network(one.get("training", {}), {})["training"], "training.")) for one in SETTINGS.values()]
    assert gaps(schema, uses) | missed_choices(schema, uses) == set()
