"""The ONNX model of a trial."""

from collections.abc import Collection, Iterable
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.harness.attributes import attribute_values
from opconform.harness.case import Node
from opconform.harness.declare import Tensor
from opconform.harness.trial import Trial
from opconform.references.numbers import DType

Dimension = int | str | None


def model_key(trial: Trial) -> tuple[object, ...]:
    """Two trials of one node with the same key have the same model."""
    constants = (array.tobytes() for name, array in trial.inputs.items() if trial.node.is_constant(name))
    return (*constants, *map(tuple, _output_shapes(trial).values()))


def build_model(trial: Trial) -> onnx.ModelProto:
    node, operator = trial.node, trial.node.operator
    proto = helper.make_node(
        operator.name,
        _names(operator.inputs, trial.inputs, operator.optional if node.row.blank == "inputs" else ()),
        _names(operator.outputs, node.outputs, operator.optional if node.row.blank == "outputs" else ()),
        domain=operator.domain or None,
    )
    for name, value in sorted(attribute_values(node).items()):
        kind = onnx.AttributeProto.AttributeType.Value(operator.attributes[name].upper())
        proto.attribute.append(helper.make_attribute(name, _as_proto(value, kind), attr_type=kind))
    graph = helper.make_graph(
        [proto],
        operator.name,
        [_declared(name, trial.inputs[name].dtype, shape) for name, shape in _input_shapes(trial).items()],
        [_declared(name, trial.answer.outputs[name].dtype, shape) for name, shape in _output_shapes(trial).items()],
        [numpy_helper.from_array(array, name) for name, array in trial.inputs.items() if node.is_constant(name)],
    )
    imports = [helper.make_opsetid("", node.opset)]
    # The lowest IR version, since runtimes lag the newest. Before 4, an initializer had to be an input too.
    ir_version = max(helper.find_min_ir_version_for(imports), 4 if graph.initializer else 3)
    if operator.domain:
        imports.append(helper.make_opsetid(operator.domain, operator.version))
    return helper.make_model(graph, opset_imports=imports, ir_version=ir_version, producer_name="opconform")


def _as_proto(value: Any, kind: int) -> Any:
    if kind == onnx.AttributeProto.SPARSE_TENSOR:
        positions = np.flatnonzero(value).astype(np.int64)
        parts = numpy_helper.from_array(value.ravel()[positions], "values"), numpy_helper.from_array(positions)
        return helper.make_sparse_tensor(*parts, value.shape)
    return numpy_helper.from_array(value) if kind == onnx.AttributeProto.TENSOR else value


def _declared(name: str, dtype: DType, shape: list[Dimension]) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(dtype), shape)


def _names(formal: Iterable[str], present: Collection[str], keep_blank: Collection[str]) -> list[str]:
    names = list(formal)
    while names and names[-1] not in present and names[-1] not in keep_blank:
        names.pop()
    return [name if name in present else "" for name in names]


def _input_shapes(trial: Trial) -> dict[str, list[Dimension]]:
    """Equal sizes share a symbol, named by first appearance, so that one model can serve several shapes."""
    node, symbols = trial.node, dict[int, str]()
    shapes: dict[str, list[Dimension]] = {}
    for name, array in trial.inputs.items():
        if not node.is_constant(name):
            shapes[name] = [
                symbols.setdefault(size, f"d{len(symbols)}") if _is_symbolic(node, name, axis, size) else size
                for axis, size in enumerate(array.shape)
            ]
    return shapes


def _is_symbolic(node: Node, name: str, axis: int, size: int) -> bool:
    given = node.inputs[name]
    if not node.row.symbolic or not isinstance(given, Tensor) or size == 1:
        return False
    if node.row.symbolic == "all":
        return True
    first = next(iter(node.drawn.values()))
    return axis == 0 and (len(given.shape), size) == (len(first.shape), *first.shape[:1])


def _output_shapes(trial: Trial) -> dict[str, list[Dimension]]:
    """Only the rank is declared where an exporter could not know more."""
    node = trial.node
    is_open = node.row.symbolic or node.row.runtime or trial.answer.open_shape
    return {
        name: [None if is_open else size for size in expected.value.shape]
        for name, expected in trial.answer.outputs.items()
    }
