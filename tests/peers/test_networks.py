"""Random networks in the engine and as exported code, against the oracle. cases.py explains the tolerance."""

import exported
import pytest
import torch
from cases import DOUBLES_TOLERANCE, TOLERANCE, case_of
from program import BACKENDS, Files, cut_to_longest, netloom


def threads(seed):
    return 1 + seed % 2


def first_sample(case):
    return {name: value.select(slice(1)) for name, value in case.data.items()}


def test_shapes(tmp_path, seed):
    case = case_of(seed)
    report = netloom("check", Files(tmp_path, case.model).file)[0]
    found = {layer["name"]: (layer["shape"], layer["axes"]) for layer in report["layers"] if layer["name"] in case.shapes}
    assert found == case.shapes


@pytest.mark.parametrize("backend", BACKENDS)
def test_outputs(tmp_path, within, seed, backend):
    case = case_of(seed)
    found = Files(tmp_path, case.model, case.weights, case.data).predict(backend, threads(seed))
    within(TOLERANCE, case.output_errors(cut_to_longest(found, case.outputs)), f"outputs, {backend}")


def test_evaluated_loss(tmp_path, within, seed):
    case = case_of(seed)
    within(TOLERANCE, case.loss_error(Files(tmp_path, case.model, case.weights, case.data).loss()), "evaluated loss")


def test_a_sample_gives_the_same_without_its_batch(tmp_path, within, seed):
    case = case_of(seed)
    found = Files(tmp_path, case.model, case.weights, first_sample(case), spare=0).predict("cpu")
    within(TOLERANCE, case.output_errors(found, slice(1)), "outputs of one sample, cpu")


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("topic", ["gradients", "steps"])
def test_training(tmp_path, within, seed, topic, backend):
    case = case_of(seed)
    found = Files(tmp_path, case.models[topic], case.weights, case.data).train(backend, threads(seed))
    within(TOLERANCE, case.trainings[topic].errors(*found), f"{topic}, {backend}")


def test_exported_outputs(tmp_path, within, seed):
    case = case_of(seed)
    module = exported.loaded(Files(tmp_path, case.model).export(), case.weights)
    padded = exported.outputs(module, case.model, case.data, case.outputs)
    within(DOUBLES_TOLERANCE, case.output_errors(padded), "outputs, exported")
    alone = exported.outputs(module, case.model, first_sample(case), case.outputs, with_lengths=False)
    within(DOUBLES_TOLERANCE, case.output_errors(alone, slice(1)), "outputs, exported")
    loss = module.compute_loss(**exported.arguments(module, case.model, case.data))
    within(DOUBLES_TOLERANCE, case.loss_error(loss.item()), "loss, exported")

    # Without gradients, PyTorch's attention takes another path.
    with torch.no_grad():
        floats = exported.outputs(module.float(), case.model, case.data, case.outputs)
    assert {floats[name].dtype for name in case.outputs} == {torch.float32}
    within(TOLERANCE, case.output_errors(floats), "outputs, exported, in floats")


def test_exported_training(tmp_path, within, seed):
    case = case_of(seed)
    model = case.models["steps"]
    end = exported.fitted(Files(tmp_path, model).export(), model, case.weights, case.data)
    within(DOUBLES_TOLERANCE, case.trainings["steps"].errors(end, rounding=0), "steps, exported")
