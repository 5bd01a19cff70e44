"""Building the ONNX model of a row, once its inputs are drawn and the shapes of its outputs are known."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

import onnx
from onnx import helper, numpy_helper

from opconform.cases.attributes import encoded
from opconform.cases.declare import Tensor
from opconform.cases.dtypes import FLOAT8
from opconform.cases.graphs import bodies_of
from opconform.cases.operators.domains import is_onnx_domain
from opconform.cases.rows import ModelDef, attribute_values
from opconform.cases.types import Dimension, ValueType
from opconform.cases.values import fingerprint, tensors
from opconform.oracle.rows import RowSolution
from opconform.oracle.spelling import RENAMINGS, new_names, read_in_place_of, respell
from opconform.references.numbers import Array

_DeclaredShape = tuple[Dimension, ...]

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


def model_key(solution: RowSolution) -> tuple[object, ...]:
    """Two solutions of one ModelDef with the same key have the same model."""
    return (*map(fingerprint, _constants(solution).values()), *_output_shapes(solution).items())


def _constants(solution: RowSolution) -> dict[str, Array]:
    return {name: tensors(value)[0] for name, value in solution.inputs.items() if solution.model_def.is_constant(name)}


def build_model(solution: RowSolution) -> onnx.ModelProto:
    model = _before_respelling(solution)
    respell(model, solution.model_def.row.spelling)
    return model


def renamed_values(solution: RowSolution) -> dict[str, str]:
    """The model's name for each value that the row's spelling renames, by the spec's name."""
    spelling = solution.model_def.row.spelling
    return new_names(_before_respelling(solution).graph, spelling) if spelling in RENAMINGS else {}


def _before_respelling(solution: RowSolution) -> onnx.ModelProto:
    model_def, operator = solution.model_def, solution.model_def.operator
    pattern = model_def.graph
    graph = helper.make_graph(
        pattern.nodes if pattern else [*_building_nodes(solution), own_node(solution)],
        operator.name,
        _declared_inputs(solution),
        [_declared(name, model_def.type_of(name), shape) for name, shape in _output_shapes(solution).items()],
        [numpy_helper.from_array(array, name) for name, array in _constants(solution).items()],
    )
    if pattern and not is_onnx_domain(operator.domain):  # ONNX cannot infer the types of a custom operator's results
        inner = (name for name in model_def.scenario.typed if name not in model_def.outputs)
        graph.value_info.extend(_declared(name, model_def.type_of(name), None) for name in inner)
    imports = [helper.make_opsetid(*each) for each in model_def.opsets.items()]
    names = pattern.types if pattern else (*solution.inputs, *model_def.outputs)
    ir_version = lowest_ir_version(graph, imports, map(model_def.type_of, names))
    model = helper.make_model(graph, opset_imports=imports, ir_version=ir_version, producer_name="opconform")
    if model_def.row.spelling:
        read_in_place_of(model.graph, model_def.shared)
    return model


def lowest_ir_version(
    graph: onnx.GraphProto, imports: Sequence[onnx.OperatorSetIdProto], types: Iterable[ValueType]
) -> int:
    """The lowest IR version that can hold the graph, since runtimes lag the newest. A bare initializer needs 4."""
    for_opset = helper.find_min_ir_version_for(imports, ignore_unknown=True)
    return max(for_opset, 4 if _has_initializers(graph) else 3, *map(_ir_version, types))


def own_node(solution: RowSolution) -> onnx.NodeProto:
    """The node under test of a row that is not a pattern."""
    model_def, operator = solution.model_def, solution.model_def.operator
    operands = [name for name in operator.inputs if name not in operator.captures]
    proto = helper.make_node(
        operator.name,
        _names(operands, solution.inputs, operator.optional if model_def.row.blank == "inputs" else ()),
        _names(operator.outputs, model_def.outputs, operator.optional if model_def.row.blank == "outputs" else ()),
        domain=operator.domain or None,
    )
    for name, value in sorted(attribute_values(model_def).items()):
        proto.attribute.append(encoded(name, value, operator.attributes[name]))
    return proto


def _building_nodes(solution: RowSolution) -> Iterator[onnx.NodeProto]:
    """The nodes that pack fed tensors into the sequences and optionals that the graph builds itself."""
    for name in solution.inputs:
        builders, kind = solution.model_def.builders(name), solution.model_def.type_of(name)
        operands = [feed.name for feed in solution.fed if feed.operand == name] if builders else []
        for op in builders:
            attributes: dict[str, Any] = {}
            if op == "SequenceEmpty":
                attributes["dtype"] = kind.tensor.number
            elif not operands:
                attributes["type"] = kind.held.proto()
            result = name if op == builders[-1] else f"{name}_held"
            yield helper.make_node(op, operands, [result], **attributes)
            operands = [result]


def _has_initializers(graph: onnx.GraphProto) -> bool:
    bodies = (body for node in graph.node for body in bodies_of(node))
    return bool(graph.initializer) or any(map(_has_initializers, bodies))


def _ir_version(kind: ValueType) -> int:
    return max(_IR_VERSIONS.get(kind.tensor.dtype, 3), 8 if kind.is_optional else 3)


@lru_cache(1024)  # most rows declare what their neighbours do, and making a proto is slow
def _declared(name: str, kind: ValueType, shape: _DeclaredShape | None) -> onnx.ValueInfoProto:
    return helper.make_value_info(name, kind.proto(shape))


def _names(formal: Iterable[str], present: Collection[str], keep_blank: Collection[str]) -> list[str]:
    """A node's input or output names. An absent one is "", and is left off at the end unless it is to be kept."""
    names = list(formal)
    while names and names[-1] not in present and names[-1] not in keep_blank:
        names.pop()
    return [name if name in present else "" for name in names]


def _common_shape(arrays: list[Array]) -> Sequence[int | None] | None:
    """The sizes that the tensors of a sequence share. None if they do not even share a rank."""
    if len(arrays) == 1:
        return arrays[0].shape
    if len({array.ndim for array in arrays}) != 1:
        return None
    return [sizes[0] if len(set(sizes)) == 1 else None for sizes in zip(*(x.shape for x in arrays), strict=True)]


def _declared_inputs(solution: RowSolution) -> list[onnx.ValueInfoProto]:
    """The graph's inputs. Equal sizes share a symbol, named by first appearance, so that a model serves many shapes."""
    model_def, symbols = solution.model_def, dict[int, str]()

    def declared(name: str, axis: int, size: int | None) -> Dimension:
        is_symbolic = model_def.row.symbolic and size is not None and _is_symbolic(model_def, name, axis, size)
        return symbols.setdefault(size or 0, f"d{len(symbols)}") if is_symbolic else size

    found = []
    for name, kind, value, operand in (feed for feed in solution.fed if feed.operand):  # a spelling declares its own
        sizes = model_def.drawn[operand].shape if value is None else _common_shape(tensors(value))
        shape = None if sizes is None else tuple(declared(operand, *each) for each in enumerate(sizes))
        found.append(_declared(name, kind, shape))
    return found


def _is_symbolic(model_def: ModelDef, name: str, axis: int, size: int) -> bool:
    """Whether a row with symbolic dimensions names this one: `all` names each, and `batch` the leading one."""
    given = model_def.inputs[name]
    if not isinstance(given, Tensor) or size == 1:
        return False
    if model_def.row.symbolic == "all":
        return True
    first = next(iter(model_def.drawn.values()))
    return axis == 0 and (len(given.shape), size) == (len(first.shape), *first.shape[:1])


def _output_shapes(solution: RowSolution) -> dict[str, _DeclaredShape | None]:
    """The shapes to declare: only the rank where an exporter could not know more, and none for a sequence."""
    model_def, answer = solution.model_def, solution.answer
    if model_def.row.broken_rule:
        ranks = model_def.row.output_ranks
        return {name: (None,) * ranks[name] if name in ranks else None for name in model_def.outputs}
    is_open = model_def.row.symbolic or model_def.row.runtime or answer.open_shape
    return {
        name: tuple(None if is_open else size for size in answer.outputs[name].value.shape) if held == name else None
        for name, held in answer.layout.items()
    }
