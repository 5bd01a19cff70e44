"""The files that hold a model's external data. They are sent to a runner, which may be on another machine."""

from __future__ import annotations

from pathlib import Path, PureWindowsPath

import onnx

from opconform.backends.adapter import NotRun
from opconform.backends.graphs import stored_tensors


def external_files(model: onnx.ModelProto, folder: Path) -> dict[str, Path]:
    """Each file that the model names, by that name. Raises NotRun for a name that leads out of the model's folder."""
    external = (tensor for tensor in stored_tensors(model) if tensor.data_location == onnx.TensorProto.EXTERNAL)
    names = [entry.value for tensor in external for entry in tensor.external_data if entry.key == "location"]
    for name in names:
        if (path := PureWindowsPath(name)).anchor or ".." in path.parts:  # it reads the paths of every system
            raise NotRun(f"the external data {name} lies outside the model's folder, so it is not sent to the runner")
    return {name: folder / name for name in names}
