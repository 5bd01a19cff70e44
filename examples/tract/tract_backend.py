"""Connects tract through its Python package: `pip install tract`, then `--backend examples/tract/tract_backend.py`."""

import os
import tempfile
from pathlib import Path
from typing import Any

import onnx
import tract

__version__ = tract.version()

os.environ["RUST_BACKTRACE"] = "0"  # otherwise each of tract's errors may end in pages of stack frames


class Prepared:
    """A model that tract has loaded and optimised."""

    def __init__(self, path: str | Path) -> None:
        self._runnable = tract.onnx().load(path).into_model().into_runnable()

    def run(self, inputs: list[Any]) -> list[Any]:
        return [output.to_numpy() for output in self._runnable.run(inputs)]


def prepare(model: onnx.ModelProto, device: str) -> Prepared:
    with tempfile.TemporaryDirectory() as folder:  # tract reads a model only from a file
        path = Path(folder, "model.onnx")
        path.write_bytes(model.SerializeToString())
        return Prepared(path)


def prepare_file(path: str, device: str) -> Prepared:
    return Prepared(path)
