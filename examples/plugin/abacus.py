"""A toy runtime that stands in for yours. It knows three operators, and holds every number in a double."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx

__version__ = "0.1"
_KERNELS = {"Abs": np.abs, "Neg": np.negative, "Floor": np.floor}


class NoKernel(Exception):
    pass


class Program:
    def __init__(self, graph: onnx.GraphProto) -> None:
        if len(graph.node) != 1 or graph.node[0].op_type not in _KERNELS:
            raise NoKernel(f"abacus runs a single node, of {', '.join(_KERNELS)}")
        self._node = graph.node[0]
        self._constants = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
        self._inputs = [each.name for each in graph.input if each.name not in self._constants]
        self._outputs = [each.name for each in graph.output]

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        values = self._constants | dict(zip(self._inputs, inputs, strict=True))
        kernel, x = _KERNELS[self._node.op_type], values[self._node.input[0]]
        values[self._node.output[0]] = np.asarray(kernel(x.astype(np.float64))).astype(x.dtype)
        return [values[name] for name in self._outputs]
