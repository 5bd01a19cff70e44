"""A model as two files, with the elements of its tensors in the second."""

from __future__ import annotations

import onnx
from onnx.external_data_helper import set_external_data

from opconform.backends.graphs import stored_tensors

MODEL_FILE, DATA_FILE = "model.onnx", "model.onnx.data"


def files_with_external_data(serialised: bytes) -> dict[str, bytes]:
    """The contents of both files by their names, as `onnx.save_model` writes them with every tensor external.

    That function itself fails if the current folder happens to hold a file of the data file's name.
    """
    model, data = onnx.ModelProto.FromString(serialised), bytearray()
    for tensor in stored_tensors(model):
        if tensor.HasField("raw_data"):  # strings, and numbers in typed fields, cannot be external
            set_external_data(tensor, DATA_FILE, offset=len(data), length=len(tensor.raw_data))
            data += tensor.raw_data
            tensor.ClearField("raw_data")
    return {MODEL_FILE: model.SerializeToString(), DATA_FILE: bytes(data)}
