"""The ONNX model of a trial."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.cases.declare import Tensor
from opconform.cases.dtypes import FLOAT8, element, is_optional, numpy_dtype, resolve
from opconform.cases.rows import ModelDef, attribute_values
from opconform.cases.values import Dimension, fingerprint, tensors, type_proto
from opconform.oracle.rows import RowSolution
from opconform.references.numbers import Array

Shape = tuple[Dimension, ...]

# The IR version that brought each type.
_IR_VERSIONS = {
    "bfloat16": 4,
    **dict.fromkeys(FLOAT8, 9),
    "int4": 10,
    "uint4": 10,
    "float4e2m1": 11,
    "float8e8m0": 12,
    "int2": 13,
    "uint2": 13,
    "float6e2m3": 14,
    "float6e3m2": 14,
}


def model_key(trial: RowSolution) -> tuple[object, ...]:
    """Two trials of one node with the same key have the same model."""
    return (*map(fingerprint, _constants(trial).values()), *_output_shapes(trial).items())


def _constants(trial: RowSolution) -> dict[str, Array]:
    return {name: tensors(value)[0] for name, value in trial.inputs.items() if trial.model_def.is_constant(name)}


def build_model(trial: RowSolution) -> onnx.ModelProto:
    node, operator = trial.model_def, trial.model_def.operator
    graph = helper.make_graph(
        node.graph.nodes if operator.graph else [*_building_nodes(trial), _own_node(trial)],
        operator.name,
        _declared_inputs(trial),
        [_declared(name, node.dtype(name), shape) for name, shape in _output_shapes(trial).items()],
        [numpy_helper.from_array(array, name) for name, array in _constants(trial).items()],
    )
    imports = [helper.make_opsetid("", node.opset)]
    # The lowest IR version, since runtimes lag the newest. Before 4, an initializer had to be an input too.
    names = node.graph.types if operator.graph else (*trial.inputs, *node.outputs)
    types = [_ir_version(node.dtype(name)) for name in names]
    ir_version = max(helper.find_min_ir_version_for(imports), 4 if _has_initializers(graph) else 3, *types)
    if operator.domain:
        imports.append(helper.make_opsetid(operator.domain, operator.version))
    return helper.make_model(graph, opset_imports=imports, ir_version=ir_version, producer_name="opconform")


def _own_node(trial: RowSolution) -> onnx.NodeProto:
    node, operator = trial.model_def, trial.model_def.operator
    operands = [name for name in operator.inputs if name not in operator.captures]
    proto = helper.make_node(
        operator.name,
        _names(operands, trial.inputs, operator.optional if node.row.blank == "inputs" else ()),
        _names(operator.outputs, node.outputs, operator.optional if node.row.blank == "outputs" else ()),
        domain=operator.domain or None,
    )
    for name, value in sorted(attribute_values(node).items()):
        kind = onnx.AttributeProto.AttributeType.Value(operator.attributes[name].upper())
        proto.attribute.append(helper.make_attribute(name, _as_proto(value, kind), attr_type=kind))
    return proto


def _building_nodes(trial: RowSolution) -> Iterator[onnx.NodeProto]:
    for name in trial.inputs:
        builders, kind = trial.model_def.builders(name), trial.model_def.dtype(name)
        operands = [feed.name for feed in trial.fed if feed.operand == name] if builders else []
        for op in builders:
            attributes: dict[str, Any] = {}
            if op == "SequenceEmpty":
                attributes["dtype"] = helper.np_dtype_to_tensor_dtype(numpy_dtype(kind))
            elif not operands:
                attributes["type"] = type_proto(resolve("held(O)", {"O": kind}))
            result = name if op == builders[-1] else f"{name}_held"
            yield helper.make_node(op, operands, [result], **attributes)
            operands = [result]


def _as_proto(value: Any, kind: int) -> Any:
    if kind == onnx.AttributeProto.SPARSE_TENSOR:
        positions = np.flatnonzero(value).astype(np.int64)
        parts = numpy_helper.from_array(value.ravel()[positions], "values"), numpy_helper.from_array(positions)
        return helper.make_sparse_tensor(*parts, value.shape)
    return numpy_helper.from_array(value) if kind == onnx.AttributeProto.TENSOR else value


def _has_initializers(graph: onnx.GraphProto) -> bool:
    bodies = (attribute.g for node in graph.node for attribute in node.attribute if attribute.HasField("g"))
    return bool(graph.initializer) or any(map(_has_initializers, bodies))


@cache
def _ir_version(kind: str) -> int:
    return max(_IR_VERSIONS.get(element(kind), 3), 8 if is_optional(kind) else 3)


@lru_cache(1024)
def _declared(name: str, kind: str, shape: Shape | None) -> onnx.ValueInfoProto:
    return helper.make_value_info(name, type_proto(kind, shape))


def _names(formal: Iterable[str], present: Collection[str], keep_blank: Collection[str]) -> list[str]:
    names = list(formal)
    while names and names[-1] not in present and names[-1] not in keep_blank:
        names.pop()
    return [name if name in present else "" for name in names]


def _common_shape(arrays: list[Array]) -> Sequence[int | None] | None:
    """What the tensors of a sequence share. None if not even a rank."""
    if len(arrays) == 1:
        return arrays[0].shape
    if len({array.ndim for array in arrays}) != 1:
        return None
    return [sizes[0] if len(set(sizes)) == 1 else None for sizes in zip(*(x.shape for x in arrays), strict=True)]


def _declared_inputs(trial: RowSolution) -> list[onnx.ValueInfoProto]:
    """Equal sizes share a symbol, named by first appearance, so that one model can serve several shapes."""
    node, symbols = trial.model_def, dict[int, str]()

    def declared(name: str, axis: int, size: int | None) -> Dimension:
        is_symbolic = node.row.symbolic and size is not None and _is_symbolic(node, name, axis, size)
        return symbols.setdefault(size or 0, f"d{len(symbols)}") if is_symbolic else size

    found = []
    for name, kind, value, operand in trial.fed:
        sizes = node.drawn[operand].shape if value is None else _common_shape(tensors(value))
        shape = None if sizes is None else tuple(declared(operand, *each) for each in enumerate(sizes))
        found.append(_declared(name, kind, shape))
    return found


def _is_symbolic(node: ModelDef, name: str, axis: int, size: int) -> bool:
    given = node.inputs[name]
    if not isinstance(given, Tensor) or size == 1:
        return False
    if node.row.symbolic == "all":
        return True
    first = next(iter(node.drawn.values()))
    return axis == 0 and (len(given.shape), size) == (len(first.shape), *first.shape[:1])


def _output_shapes(trial: RowSolution) -> dict[str, Shape | None]:
    """Only the rank is declared where an exporter could not know more, and nothing of what a sequence holds."""
    node, answer = trial.model_def, trial.answer
    is_open = node.row.symbolic or node.row.runtime or answer.open_shape
    return {
        name: tuple(None if is_open else size for size in answer.outputs[name].value.shape) if held == name else None
        for name, held in answer.layout.items()
    }
