"""Connects OpenCV's dnn module: `pip install opencv-python-headless`, then `--backend` with the path of this file."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnx

__version__ = cv2.__version__


class Prepared:
    """A network that OpenCV has read. It takes its inputs and gives its outputs by name."""

    def __init__(self, net: cv2.dnn.Net, graph: onnx.GraphProto) -> None:
        constants = {each.name for each in graph.initializer} | {each.values.name for each in graph.sparse_initializer}
        self._net = net
        self._inputs = [each.name for each in graph.input if each.name not in constants]
        self._outputs = [each.name for each in graph.output]

    def run(self, inputs: list[Any]) -> list[Any]:
        for name, value in zip(self._inputs, inputs, strict=True):
            # Without `wrap_channels=False`, OpenCV may take the last of three axes for an image's channels.
            blob = cv2.Mat(value, wrap_channels=False) if isinstance(value, np.ndarray) else value
            self._net.setInput(blob, name)
        return list(self._net.forward(self._outputs))


def prepare(model: onnx.ModelProto, device: str) -> Prepared:
    return Prepared(cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8)), model.graph)


def prepare_file(path: str | Path, device: str) -> Prepared:
    return Prepared(cv2.dnn.readNetFromONNX(path), onnx.load(path, load_external_data=False).graph)
