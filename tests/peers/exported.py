"""Uses an exported file as its reader would."""

import inspect

from oracle.training import batches_of
from program import fields


def loaded(code, weights):
    model = code["Model"]()
    model.load_state_dict(weights, strict=True)
    return model


def arguments(module, model, data):
    """For `compute_loss`. The data's classes are numbers, so these are their names too."""
    taken = inspect.signature(module.compute_loss).parameters
    listed = {layer["name"]: layer["class_weights"] for layer in model["layers"] if isinstance(layer.get("class_weights"), dict)}
    names = {
        f"{loss}_classes" if len(listed) > 1 else "classes": [str(number) for number in range(1 + max(map(int, weights)))]
        for loss, weights in listed.items()
    }
    return {name: value for name, value in fields(model, data).items() if name in taken} | names


def fitted(code, model, weights, data, validation=None):
    module = loaded(code, weights)
    splits = [batches_of(split, model["training"]["batch_size"]) for split in (data, validation) if split]
    code["fit"](module, *([arguments(module, model, batch) for batch in split] for split in splits))
    return module.state_dict()


def outputs(module, model, data, expected, with_lengths=True):
    """In the form of `predict`'s file. `expected` has a Value for each output."""
    tensors = fields(model, data, spare=2 if with_lengths else 0)
    inputs = [layer["name"] for layer in model["layers"] if layer["type"] == "Input"]
    lengths = {name: tensor for name, tensor in tensors.items() if name not in data and with_lengths}
    dtype = next(module.parameters()).dtype
    given = [tensors[name].to(dtype) if tensors[name].is_floating_point() else tensors[name] for name in inputs]
    results = module.eval()(*given, **lengths)
    found = dict(zip(expected, results if len(expected) > 1 else [results], strict=True))
    if varying := [f"{name}_length" for name, value in expected.items() if value.varies]:
        found |= zip(varying, module(*given, **lengths, return_lengths=True)[len(expected) :], strict=True)
    return found
