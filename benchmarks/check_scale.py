"""`opconform check` on onnxruntime, for a model like MiniLM and for one with ten times its nodes.

Usage: python benchmarks/check_scale.py [TIMES]

The aims are processor time in step with the nodes, and memory within three times the weights plus 1 GiB.
The models have MiniLM's sizes and random weights. Like an exported one, they have Constant nodes, sizes computed from
Shape, and LayerNormalization and GELU spelled out.
"""

import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from _process_tree import tree_cost
from _timing import OPCONFORM
from onnx import TensorProto, helper, numpy_helper

LAYERS, WIDTH, HEADS, WORDS, TOKENS = 6, 384, 12, 30522, 128


class Encoder:
    """Builds the graph. Each method adds some nodes, and returns the name of their result."""

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.weights: list[onnx.TensorProto] = []
        self._random = np.random.default_rng(0)

    def node(self, op: str, *inputs: str, **attributes: Any) -> str:
        name = f"/encoder/{op}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(op, inputs, [f"{name}_output_0"], name, **attributes))
        return f"{name}_output_0"

    def constant(self, value: Any) -> str:
        dtype = np.float32 if isinstance(value, float) else np.int64
        return self.node("Constant", value=numpy_helper.from_array(np.array(value, dtype)))

    def weight(self, *shape: int, mean: float = 0.0) -> str:
        values = self._random.normal(mean, 0.04, shape).astype(np.float32)
        self.weights.append(numpy_helper.from_array(values, f"weight.{len(self.weights)}"))
        return self.weights[-1].name

    def linear(self, x: str, before: int, after: int) -> str:
        return self.node("Add", self.weight(after), self.node("MatMul", x, self.weight(before, after)))

    def normalized(self, x: str) -> str:
        centred = self.node("Sub", x, self.node("ReduceMean", x, axes=[-1]))
        variance = self.node("ReduceMean", self.node("Pow", centred, self.constant(2.0)), axes=[-1])
        unit = self.node("Div", centred, self.node("Sqrt", self.node("Add", variance, self.constant(1e-12))))
        return self.node("Add", self.node("Mul", unit, self.weight(WIDTH, mean=1.0)), self.weight(WIDTH))

    def gelu(self, x: str) -> str:
        erf = self.node("Erf", self.node("Div", x, self.constant(2**0.5)))
        return self.node("Mul", self.node("Mul", x, self.node("Add", erf, self.constant(1.0))), self.constant(0.5))

    def reshaped(self, x: str, *last: int) -> str:
        """Keeps the first two sizes."""
        sizes = [self.node("Gather", self.node("Shape", x), self.constant(axis), axis=0) for axis in (0, 1)]
        parts = [self.node("Unsqueeze", size, axes=[0]) for size in (*sizes, *map(self.constant, last))]
        return self.node("Reshape", x, self.node("Concat", *parts, axis=0))

    def layer(self, x: str) -> str:
        queries, keys, values = (
            self.node("Transpose", self.reshaped(self.linear(x, WIDTH, WIDTH), HEADS, WIDTH // HEADS), perm=order)
            for order in ([0, 2, 1, 3], [0, 2, 3, 1], [0, 2, 1, 3])
        )
        scores = self.node("Div", self.node("MatMul", queries, keys), self.constant((WIDTH / HEADS) ** 0.5))
        mixed = self.node("MatMul", self.node("Softmax", scores, axis=3), values)
        joined = self.reshaped(self.node("Transpose", mixed, perm=[0, 2, 1, 3]), WIDTH)
        x = self.normalized(self.node("Add", self.linear(joined, WIDTH, WIDTH), x))
        wide = self.gelu(self.linear(x, WIDTH, 4 * WIDTH))
        return self.normalized(self.node("Add", self.linear(wide, 4 * WIDTH, WIDTH), x))


def write_model(path: Path, layers: int) -> int:
    """Returns the number of its nodes."""
    encoder = Encoder()
    x = encoder.normalized(encoder.node("Gather", encoder.weight(WORDS, WIDTH), "input_ids"))
    for _ in range(layers):
        x = encoder.layer(x)
    inputs = [helper.make_tensor_value_info("input_ids", TensorProto.INT64, ["batch", "tokens"])]
    outputs = [helper.make_tensor_value_info(x, TensorProto.FLOAT, ["batch", "tokens", WIDTH])]
    graph = helper.make_graph(encoder.nodes, "encoder", inputs, outputs, encoder.weights)
    onnx.save(helper.make_model(graph, opset_imports=[helper.make_opsetid("", 11)], ir_version=6), path)
    return len(encoder.nodes)


def measure(folder: Path, layers: int) -> tuple[int, float]:
    nodes = write_model(path := folder / "encoder.onnx", layers)
    flags = "--backend=onnxruntime", "--dim=batch=1", f"--dim=tokens={TOKENS}"
    cost = tree_cost(*OPCONFORM, "check", path, *flags, cwd=folder)
    weights = path.stat().st_size / 2**20
    print(
        f"{nodes:,} nodes and {weights:.0f} MiB of weights: {cost.processor_seconds:.1f} s of processor time, and "
        f"{cost.peak_mib:.0f} MiB in all processes together, of the {3 * weights + 1024:.0f} that are allowed"
    )
    return nodes, cost.processor_seconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        few, seconds = measure(Path(name), LAYERS)
        many, more_seconds = measure(Path(name), LAYERS * (int(sys.argv[1]) if sys.argv[1:] else 10))
    print(f"{many / few:.1f} times the nodes take {more_seconds / seconds:.1f} times the processor time")
