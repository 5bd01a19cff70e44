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
        self._kernel = _KERNELS[graph.node[0].op_type]
        self._constants = [onnx.numpy_helper.to_array(each) for each in graph.initializer]

    def run(self, inputs: Sequence[Any]) -> list[Any]:
        (x,) = (*inputs, *self._constants)
        return [np.asarray(self._kernel(x.astype(np.float64))).astype(x.dtype)]
