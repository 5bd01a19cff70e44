"""Running the body of a control-flow operator, node by node, on the operators' own references."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import onnx
from onnx import defs, helper, numpy_helper

from opconform.harness.attributes import decoded, schema_defaults
from opconform.harness.declare import Operator
from opconform.harness.dtypes import numpy_dtype
from opconform.harness.oracle import BadReference, Question
from opconform.harness.values import Value, each_tensor, type_name, type_proto, widened
from opconform.references.context import unspecified
from opconform.references.numbers import is_float


@dataclass(frozen=True)
class Scope:
    """What a body can see from outside."""

    values: Mapping[str, Value]
    types: Mapping[str, str]
    opset: int
    references: Mapping[str, str]  # of the operators that it calls

    def bind(self, attributes: Mapping[str, Any]) -> dict[str, Any]:
        """Each graph becomes a function."""
        return {k: _Body(v, self) if isinstance(v, onnx.GraphProto) else v for k, v in attributes.items()}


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
        return each_tensor(lambda x: np.asarray(x).astype(numpy_dtype(self._type(name))), value)

    def _type(self, name: str) -> str:
        if not self._types.get(name):
            raise BadReference(f"a body uses '{name}', which has no type that ONNX can infer")
        return self._types[name]

    def _run(self, node: onnx.NodeProto, values: Mapping[str, Value]) -> dict[str, Value]:
        outer = self._scope
        types = {name: self._type(name) for name in (*values, *node.input) if name}
        if undefined := [name for name in types if name not in values]:
            raise BadReference(f"a body uses '{undefined[0]}' before it is defined")
        schema = defs.get_schema(node.op_type, outer.opset)
        given = {each.name: decoded(each) for each in node.attribute}
        operands = {f"input {position}": name for position, name in enumerate(node.input)}
        operator = Operator(
            node.op_type,
            schema.since_version,
            family="",
            opsets=(outer.opset, outer.opset),
            reference=outer.references[node.op_type],
            accuracy="",
            inputs=operands,
            outputs={name or f"output {position}": "" for position, name in enumerate(node.output)},
            defaults=schema_defaults(schema) | Scope(values, types, outer.opset, outer.references).bind(given),
        )
        answer = Question(
            operator,
            {operand: values[name] for operand, name in operands.items() if name},
            {},
            {name: self._type(name) for name in node.output if name},
            {operand: types[name] for operand, name in operands.items() if name},
        ).answer()
        for gap in answer.gaps:
            unspecified(True, gap.reason, shape_too=True)
        for tensor in answer.outputs.values():
            if is_float(tensor.dtype) and not np.array_equal(widened(tensor.array), tensor.value, equal_nan=True):
                unspecified(True, "a body rounds a result, and ONNX does not decide its last bit")
        return answer.assemble()


@lru_cache(256)
def _inferred_types(graph: bytes, outer: tuple[tuple[str, str], ...], opset: int) -> dict[str, str]:
    body = onnx.GraphProto.FromString(graph)
    own = {each.name for each in body.input}
    body.input.extend(helper.make_value_info(name, type_proto(kind)) for name, kind in outer if name not in own)
    inferred = onnx.shape_inference.infer_shapes(
        helper.make_model(body, opset_imports=[helper.make_opsetid("", opset)])
    )
    found = {each.name: type_name(helper.make_tensor_type_proto(each.data_type, None)) for each in body.initializer}
    described = (*inferred.graph.input, *inferred.graph.value_info, *inferred.graph.output)
    return found | {each.name: kind for each in described if (kind := type_name(each.type))}
