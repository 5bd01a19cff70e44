"""For frameworks that do not read ONNX: a graph as calls of their kernels, one for each node.

A node is lowered only if a single kernel means the same for its dtypes and attributes. Anything else is NotRun, since
a composition of ours could be wrong where the framework is right.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import numpy as np
import onnx
from numpy.typing import NDArray

from opconform.backends.adapter import NotRun

FLOATS = frozenset({"float16", "bfloat16", "float32", "float64"})
INTEGERS = frozenset(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))
ORDINARY = FLOATS | INTEGERS | {"bool"}

# Cast's target is the dtype of its step. Its other attributes concern only the narrow floats, which are never lowered.
_WITHOUT_EFFECT = {("Cast", "to"), ("Cast", "saturate"), ("Cast", "round_mode")}

Value = TypeVar("Value")
Dimensions = tuple[int | None, ...]  # None for a symbolic dimension


@dataclass(frozen=True)
class Kernel:
    """A framework's operator, and the nodes of an ONNX operator that mean the same."""

    op: str
    name: str
    dtypes: frozenset[str] = ORDINARY  # those of the operands
    attributes: Mapping[str, object] = field(default_factory=dict)  # the values that it stands for


class ProgramInput(NamedTuple):
    """An input that the caller feeds."""

    name: str
    dtype: np.dtype[Any]
    shape: Dimensions

    def ones(self) -> NDArray[Any]:
        """A value that fits this input, for a framework that compiles only when it is called."""
        return np.ones([1 if size is None else size for size in self.shape], self.dtype)


class KernelCall(NamedTuple):
    """One step of a program. Its operands and its result are the names of values."""

    kernel: Kernel
    operands: tuple[str, ...]
    result: str
    dtype: np.dtype[Any]  # of the result
    shape: Dimensions


@dataclass(frozen=True)
class Program:
    """A lowered graph, which any framework's adapter can walk."""

    inputs: Sequence[ProgramInput]
    constants: Mapping[str, NDArray[Any]]
    steps: Sequence[KernelCall]
    outputs: Sequence[str]

    def walk(
        self,
        inputs: Sequence[Value],
        constant: Callable[[NDArray[Any]], Value],
        call: Callable[[KernelCall, list[Value]], Value],
    ) -> list[Value]:
        """Builds the graph in a framework's own terms, and returns its outputs."""
        values = {declared.name: value for declared, value in zip(self.inputs, inputs, strict=True)}
        values |= {name: constant(array) for name, array in self.constants.items()}
        for step in self.steps:
            values[step.result] = call(step, [values[name] for name in step.operands])
        return [values[name] for name in self.outputs]


def namesakes(ops: str, dtypes: frozenset[str] = ORDINARY, spell: Callable[[str], str] = str) -> list[Kernel]:
    """The kernels that have the names of these ONNX operators."""
    return [Kernel(op, spell(op), dtypes) for op in ops.split()]


def lower(model: onnx.ModelProto, table: Sequence[Kernel]) -> Program:
    """The model as calls of the table's kernels. Raises NotRun if a node has none, or a type cannot be carried."""
    known = {kernel.op for kernel in table} | {"Constant"}
    for node in model.graph.node:
        if node.domain or node.op_type not in known:
            raise NotRun(f"the adapter maps no kernel onto {node.op_type}")
    graph = onnx.shape_inference.infer_shapes(model).graph
    opset = next(each.version for each in model.opset_import if not each.domain)
    constants = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    constants |= {node.output[0]: _constant(node) for node in graph.node if node.op_type == "Constant"}
    types = {value.name: value.type for value in (*graph.input, *graph.value_info, *graph.output)}
    dtypes = {name: _dtype(declared) for name, declared in types.items()}
    dtypes |= {name: array.dtype for name, array in constants.items()}
    if others := {dtype.name for dtype in dtypes.values()} - ORDINARY:
        raise NotRun(f"the adapter does not carry {', '.join(sorted(others)).replace('object', 'string')}")
    inputs = [
        ProgramInput(each.name, dtypes[each.name], _shape(each.type))
        for each in graph.input
        if each.name not in constants
    ]
    steps = [
        KernelCall(_kernel(node, opset, dtypes, table), tuple(node.input), name, dtypes[name], _shape(types[name]))
        for node in graph.node
        if node.op_type != "Constant"
        for name in node.output
    ]
    return Program(inputs, constants, steps, [value.name for value in graph.output])


def _kernel(node: onnx.NodeProto, opset: int, dtypes: Mapping[str, np.dtype[Any]], table: Sequence[Kernel]) -> Kernel:
    """The kernel that means the same as this node. Raises NotRun if there is none."""
    schema = onnx.defs.get_schema(node.op_type, opset)
    if schema.max_input > schema.min_input and len(node.input) != 2:
        raise NotRun(f"the adapter maps {node.op_type} only with two inputs")
    operands = {dtypes[name].name for name in (node.input[1:] if node.op_type == "Where" else node.input)}
    if len(operands) > 1:
        raise NotRun(f"the adapter maps {node.op_type} only for operands of one dtype")
    (dtype,) = operands
    attributes = _attributes(node, schema)
    for kernel in table:
        if kernel.op == node.op_type and dtype in kernel.dtypes and kernel.attributes == attributes:
            return kernel
    given = "".join(f", {name}={value}" for name, value in attributes.items())
    raise NotRun(f"the adapter maps no kernel onto {node.op_type} for {dtype}{given}")


def _attributes(node: onnx.NodeProto, schema: onnx.defs.OpSchema) -> dict[str, Any]:
    """The node's attributes that bear on its kernel, with the defaults filled in."""
    defaults = [each.default_value for each in schema.attributes.values() if each.default_value.name]
    return {
        each.name: onnx.helper.get_attribute_value(each)
        for each in (*defaults, *node.attribute)
        if (node.op_type, each.name) not in _WITHOUT_EFFECT
    }


def _constant(node: onnx.NodeProto) -> NDArray[Any]:
    (attribute,) = node.attribute
    if attribute.name != "value":
        raise NotRun(f"the adapter maps Constant only with `value`, not `{attribute.name}`")
    return onnx.numpy_helper.to_array(attribute.t)


def _dtype(declared: onnx.TypeProto) -> np.dtype[Any]:
    if not declared.HasField("tensor_type"):
        raise NotRun("the adapter carries only tensors")
    return onnx.helper.tensor_dtype_to_np_dtype(declared.tensor_type.elem_type)


def _shape(declared: onnx.TypeProto) -> Dimensions:
    return tuple(dim.dim_value if dim.HasField("dim_value") else None for dim in declared.tensor_type.shape.dim)
