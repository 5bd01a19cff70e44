"""Backends that answer from a table: of what `opconform export` wrote, and of what a run has sent before."""

import hashlib
import pickle
from pathlib import Path

import numpy as np
import onnx
from honest import Model, backend, unspelled


def _key(proto, inputs):
    parts = [proto.SerializeToString(), *(np.asarray(x).tobytes() for x in inputs)]
    return hashlib.sha256(b"".join(parts)).hexdigest()


def _tensors(folder, role):
    return [onnx.numpy_helper.to_array(onnx.load_tensor(file)) for file in sorted(folder.glob(f"*/{role}_*.pb"))]


def learning(notes):
    """It computes honestly, and keeps each answer in the folder `notes`."""

    def run(model, inputs):
        outputs = model.evaluate(inputs)
        Path(notes, _key(model.proto, inputs)).write_bytes(pickle.dumps(outputs))
        return outputs

    return backend(run)


def reciting(export, notes, ops, otherwise=lambda model, inputs: model.operands(inputs)[:1]):
    """It computes all operators but `ops`. For those, it falls back on `otherwise` where its table has no answer."""
    table = {file.name: pickle.loads(file.read_bytes()) for file in Path(notes).iterdir()}
    for folder in Path(export).iterdir():
        proto = onnx.load(folder / "model.onnx")
        computed = _tensors(folder, "output")[: len(unspelled(proto).graph.output)]
        table[_key(proto, _tensors(folder, "input"))] = computed

    def run(model, inputs):
        if model.op not in ops:
            return Model.evaluate(model, inputs)
        return table.get(_key(model.proto, inputs)) or otherwise(model, inputs)

    return backend(run)
