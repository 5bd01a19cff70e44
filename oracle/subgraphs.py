"""Running the body of a control-flow operator, node by node, on the operators' own references."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np
import onnx
from onnx import defs, helper, numpy_helper

from opconform.cases.attributes import decoded, schema_defaults
from opconform.cases.declare import Operator
from opconform.cases.dtypes import dtype_name, numpy_dtype
from opconform.cases.values import Value, each_tensor, type_name, type_proto, widened
from opconform.common.errors import unknown
from opconform.oracle.answer import Expected
from opconform.oracle.reference_call import BadReference, ReferenceCall
from opconform.references.context import Invalid, unspecified
from opconform.references.numbers import is_float

# Classes of accuracy. Any other may miss even a result that the dtype can hold, as a quotient by a reciprocal does.
_NEVER_ROUND = ("copy", "exact", "selection")
_ROUND_ONLY_IF_NEEDED = ("conversion", "arithmetic", "dot")


@dataclass(frozen=True)
class Scope:
    """What a body can see from outside."""

    values: Mapping[str, Value]
    types: Mapping[str, str]
    opset: int
    references: Mapping[str, tuple[str, str]]  # of each operator that it calls, with its class of accuracy

    def bind(self, attributes: Mapping[str, Any]) -> dict[str, Any]:
        """Each graph becomes a function."""
        return {k: _Body(v, self) if isinstance(v, onnx.GraphProto) else v for k, v in attributes.items()}

    def question(self, node: onnx.NodeProto, values: Mapping[str, Value]) -> ReferenceCall:
        """One node of a graph whose values have this scope's types."""
        operator = _operator_of(node.SerializeToString(), self.opset, *self.references[node.op_type])
        if any(isinstance(value, onnx.GraphProto) for value in operator.defaults.values()):
            inner = replace(self, values=values, types={name: self.types[name] for name in values})
            operator = replace(operator, defaults=inner.bind(operator.defaults))
        operands = {operand: name for operand, name in zip(operator.inputs, node.input, strict=True) if name}
        return ReferenceCall(
            operator,
            {operand: values[name] for operand, name in operands.items()},
            {},
            {name: self.types[name] for name in node.output if name},
            {operand: self.types[name] for operand, name in operands.items()},
        )


@lru_cache(256)
def _operator_of(serialized: bytes, opset: int, reference: str, accuracy: str) -> Operator:
    """With the node's attributes as its defaults."""
    node = onnx.NodeProto.FromString(serialized)
    schema = defs.get_schema(node.op_type, opset)
    return Operator(
        node.op_type,
        schema.since_version,
        family="",
        opsets=(opset, opset),
        reference=reference,
        accuracy=accuracy,
        inputs={f"input {position}": "" for position in range(len(node.input))},
        outputs={name or f"output {position}": "" for position, name in enumerate(node.output)},
        defaults=schema_defaults(schema) | {each.name: decoded(each) for each in node.attribute},
    )


class _Body:
    """See `references.context.Body`."""

    def __init__(self, graph: onnx.GraphProto, scope: Scope) -> None:
        self._graph, self._scope = graph, scope
        self._types = _inferred_types(graph.SerializeToString(), tuple(scope.types.items()), scope.opset)
        self.input_count, self.output_count = len(graph.input), len(graph.output)

    def declared_shape(self, output: int) -> tuple[int | None, ...] | None:
        tensor = self._graph.output[output].type.tensor_type
        sizes = (each.dim_value if each.HasField("dim_value") else None for each in tensor.shape.dim)
        return tuple(sizes) if tensor.HasField("shape") else None

    def __call__(self, *inputs: Any) -> tuple[Any, ...]:
        graph = self._graph
        if len(inputs) != self.input_count:
            raise BadReference(f"the body takes {self.input_count} inputs, and the node gives it {len(inputs)}")
        values = {**self._scope.values, **{each.name: numpy_helper.to_array(each) for each in graph.initializer}}
        for declared, value in zip(graph.input, inputs, strict=True):
            values[declared.name] = self._stored(declared.name, value)
        for node in graph.node:
            values |= self._run(node, values)
        return tuple(each_tensor(widened, values[each.name]) for each in graph.output)

    def _stored(self, name: str, value: Value) -> Value:
        return each_tensor(lambda x: np.asarray(x).astype(numpy_dtype(self._types[name])), value)

    def _run(self, node: onnx.NodeProto, values: Mapping[str, Value]) -> dict[str, Value]:
        question = replace(self._scope, types=self._types).question(node, values)
        answer, accuracy = question.answer(), question.operator.accuracy
        for gap in answer.gaps:
            unspecified(True, gap.reason, shape_too=True)
        if any(_may_round(tensor, accuracy) for tensor in answer.outputs.values()):
            unspecified(True, f"{node.op_type} rounds in a body, and ONNX does not decide the last bit", shape_too=True)
        if any(tensor.alternatives for tensor in answer.outputs.values()):
            unspecified(True, f"{node.op_type} has several right answers in a body", shape_too=True)
        return answer.assemble()


def _may_round(result: Expected, accuracy: str) -> bool:
    if accuracy in _NEVER_ROUND or not (is_float(result.dtype) or result.dtype.kind == "c"):
        return False
    result = result.in_parts() if result.dtype.kind == "c" else result
    # A reference rounds to float64 itself, so only bits to spare show that a float64 result is exact.
    held = result.array.astype(np.float32) if result.dtype == np.float64 else result.array
    return accuracy not in _ROUND_ONLY_IF_NEEDED or not np.array_equal(widened(held), result.value, equal_nan=True)


def _check_names(graph: onnx.GraphProto, outer: Iterable[str]) -> None:
    """Also in the branches that no case takes."""
    own = [each.name for each in (*graph.input, *graph.initializer)]
    for node in graph.node:
        visible = [*outer, *own]
        for name in node.input:
            if name and name not in visible:
                raise BadReference(f"the body '{graph.name}' reads an {unknown('name', name, visible)}")
        for attribute in node.attribute:
            _check_names(attribute.g, visible)
        own += node.output
    for output in graph.output:
        if output.name not in own:
            raise BadReference(f"the body '{graph.name}' returns '{output.name}', which it does not define")


@lru_cache(256)
def _inferred_types(graph: bytes, outer: tuple[tuple[str, str], ...], opset: int) -> dict[str, str]:
    """Of every name that a body can see."""
    body = onnx.GraphProto.FromString(graph)
    _check_names(body, dict(outer))
    own = [each.name for each in body.input]
    if untyped := [each.name for each in body.input if not type_name(each.type)]:
        raise BadReference(f"the body '{body.name}' declares no type for its input '{untyped[0]}'")
    body.input.extend(helper.make_value_info(name, type_proto(kind)) for name, kind in outer if name not in own)
    inferred = _inferred(body, opset)
    found = {each.name: dtype_name(helper.tensor_dtype_to_np_dtype(each.data_type)) for each in body.initializer}
    described = (*inferred.input, *inferred.value_info, *inferred.output)
    found |= {each.name: kind for each in described if (kind := type_name(each.type))}
    if untyped := [name for node in body.node for name in node.output if name and name not in found]:
        raise BadReference(f"ONNX infers no type for '{untyped[0]}' in the body '{body.name}' at opset {opset}")
    return found


def _inferred(body: onnx.GraphProto, opset: int) -> onnx.GraphProto:
    """A type that one of its operators does not take is passed over, like one that the node's own text forbids."""
    model = helper.make_model(body, opset_imports=[helper.make_opsetid("", opset)])
    errors = (onnx.shape_inference.InferenceError, onnx.checker.ValidationError)
    try:
        onnx.shape_inference.infer_shapes(model, strict_mode=True)
    except errors as error:
        words = " ".join(str(error).split())
        raise BadReference(f"ONNX's inference rejects the body '{body.name}' at opset {opset}: {words}") from None
    try:
        return onnx.shape_inference.infer_shapes(model, check_type=True, strict_mode=True).graph
    except errors as error:
        raise Invalid(f"a body's nodes fit their operators' schemas: {' '.join(str(error).split())}") from None
