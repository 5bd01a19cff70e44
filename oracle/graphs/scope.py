"""Calling the reference of a node in a graph, and running the bodies of a control-flow node."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np
import onnx

from opconform.cases.attributes import decoded, initializers_of
from opconform.cases.graphs import IllTyped, bodies_of
from opconform.cases.operators.schemas import Formal
from opconform.cases.types import TensorType, ValueType, type_of_proto
from opconform.cases.values import Value, each_tensor, widened
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.graphs.carried import Carried, with_methods_joined
from opconform.oracle.graphs.definitions import Operators
from opconform.oracle.graphs.value_types import check_names, value_types
from opconform.oracle.reference_call import BadReference, Port, ReferenceCall
from opconform.references.context import Invalid, require, unspecified
from opconform.references.estimate import Estimate, finite_part
from opconform.references.narrow import FULL_WIDTH, Narrow
from opconform.references.numbers import is_float, round_to

# Classes of accuracy. Any other may miss even a result that the dtype can hold, as a quotient by a reciprocal does.
NEVER_ROUND = ("copy", "exact", "selection")
_ROUND_ONLY_IF_NEEDED = ("conversion", "arithmetic", "dot")


@dataclass(frozen=True)
class GraphScope:
    """What the nodes of one graph can refer to: the model's operators, and the values in sight with their types."""

    operators: Operators
    types: Mapping[str, ValueType]
    narrow: Narrow = FULL_WIDTH

    def call(self, node: onnx.NodeProto, values: Mapping[str, Value]) -> ReferenceCall:
        """The call that computes a node. `values` has its inputs, and all that its bodies read from outside."""
        definition = self.operators.definition(node)
        schema, own = definition.schema, {each.name: decoded(each) for each in node.attribute}
        inputs = self._ports(node.input, schema.inputs)
        return ReferenceCall(
            reference=definition.reference,
            inputs=inputs,
            outputs=self._ports(node.output, schema.outputs),
            values=[values[port.name] if port else None for port in inputs],
            attributes={**schema.defaults, **self.with_bodies_bound(own, values)},
            insisted=[name for name in own if name in schema.attributes and name not in definition.dtype_attributes],
            blank_outputs=node.output[-1:] == [""],
            narrow=self.narrow,
        )

    def accuracy(self, node: onnx.NodeProto) -> str:
        """A node's accuracy class. Control flow is a copy only if all its bodies' nodes are: others may flush, say."""
        definition = self.operators.definition(node)
        inner = (each for body in bodies_of(node) for each in body.node)
        if definition.accuracy in NEVER_ROUND and any(self.accuracy(each) != "copy" for each in inner):
            return "arithmetic"
        texts = {each.name: decoded(each) for each in node.attribute if each.type == each.STRING}
        return definition.accuracy_for({**definition.schema.defaults, **texts})

    def with_bodies_bound(self, attributes: Mapping[str, Any], values: Mapping[str, Value]) -> dict[str, Any]:
        """The attributes, with each graph turned into a function that sees these values."""
        return {
            name: _Body(value, self, values) if isinstance(value, onnx.GraphProto) else value
            for name, value in attributes.items()
        }

    def _ports(self, names: Sequence[str], formals: Sequence[Formal]) -> list[Port | None]:
        left_off = sum(formal.optional for formal in formals[len(names) :])
        return [Port(name, self.types[name]) if name else None for name in (*names, *[""] * left_off)]


class _Body:
    """A subgraph as a reference calls it: see `references.context.Body`.

    A plain call carries no error bound. If one of its nodes rounds, the whole result is unspecified.
    """

    def __init__(self, graph: onnx.GraphProto, outer: GraphScope, values: Mapping[str, Value]) -> None:
        self._graph, self._given = graph, {**values, **initializers_of(graph)}
        outer_types = tuple((name, outer.types[name]) for name in values)
        self._scope = replace(outer, types=_body_types(graph.SerializeToString(), outer_types, outer.operators))
        self.input_count, self.output_count = len(graph.input), len(graph.output)

    def declared_shape(self, output: int) -> tuple[int | None, ...] | None:
        return declared_shape(self._graph.output[output])

    def __call__(self, *inputs: Any) -> tuple[Any, ...]:
        if len(inputs) != self.input_count:
            raise BadReference(f"the body takes {self.input_count} inputs, and the node gives it {len(inputs)}")
        values = dict(self._given)
        for declared, value in zip(self._graph.input, inputs, strict=True):
            values[declared.name] = self._stored(declared.name, value)
        for node in self._graph.node:
            values |= self._run(node, values)
        return tuple(each_tensor(widened, values[each.name]) for each in self._graph.output)

    def estimated(self, x: Estimate, dtype: np.dtype[Any]) -> Estimate:
        from opconform.oracle.graphs.error_propagation import propagate  # which imports this module

        require((self.input_count, self.output_count) == (1, 1), "the body has one input and one output")
        given, made = self._graph.input[0].name, self._graph.output[0].name
        require({self._scope.types[name].numpy for name in (given, made)} == {dtype}, "the body has the right type")
        array = round_to(x.value, dtype)
        error = x.errors + np.abs(finite_part(widened(array) - x.value))
        if given == made:
            return Estimate(widened(array), error)
        carried = Carried(array, error, signed_zero=False, is_unrounded=False, narrow=self._scope.narrow)
        answer = propagate(self._graph.node, self._scope, self._given, [made], {given: carried})
        result = with_methods_joined(answer.outputs[made])
        for each in answer.unspecified:
            unspecified(True, each.reason)
        unspecified(bool(result.alternatives), "a node has several right answers in a body")
        return Estimate(result.value, result.error)

    def _stored(self, name: str, value: Value) -> Value:
        """A body's input in its own dtype again, since a reference passes on widened values."""
        return each_tensor(lambda x: np.asarray(x).astype(self._scope.types[name].numpy), value)

    def _run(self, node: onnx.NodeProto, values: Mapping[str, Value]) -> dict[str, Value]:
        answer = self._scope.call(node, values).answer()
        for reason in undecided_in_a_body(node, answer, self._scope):
            unspecified(True, reason, shape_too=True)
        return answer.assemble()


def declared_shape(value: onnx.ValueInfoProto) -> tuple[int | None, ...] | None:
    """A tensor's sizes, with None for each that is not a number. None if not even its rank is declared."""
    tensor = value.type.tensor_type
    sizes = (each.dim_value if each.HasField("dim_value") else None for each in tensor.shape.dim)
    return tuple(sizes) if tensor.HasField("shape") else None


def undecided_in_a_body(node: onnx.NodeProto, answer: Answer, scope: GraphScope) -> list[str]:
    """Why this node of a body leaves open the result of the node that holds the body. Empty if it does not."""
    reasons, accuracy = [each.reason for each in answer.unspecified], scope.accuracy(node)
    # A node with bodies has passed on the reasons of its own nodes.
    if not bodies_of(node) and any(_may_round(tensor, accuracy, scope.narrow) for tensor in answer.outputs.values()):
        reasons.append(f"{node.op_type} rounds in a body, and ONNX does not decide the last bit")
    if scope.operators.definition(node).checker or any(x.alternatives for x in answer.outputs.values()):
        reasons.append(f"{node.op_type} has several right answers in a body")
    return reasons


def _may_round(result: Expected, accuracy: str, narrow: Narrow) -> bool:
    if accuracy in NEVER_ROUND or not (is_float(result.dtype) or result.dtype.kind == "c"):
        return False
    result = result.in_parts() if result.dtype.kind == "c" else result
    # A reference rounds to float64 itself, so only bits to spare show that a float64 result is exact.
    held = result.array.astype(np.float32) if result.dtype == np.float64 else result.array
    if narrow.narrows(result.dtype):
        held = round_to(result.value, narrow.held(result.dtype))
    return accuracy not in _ROUND_ONLY_IF_NEEDED or not np.array_equal(widened(held), result.value, equal_nan=True)


@lru_cache(256)  # a body is bound anew for each set of inputs, and an inner one in each iteration
def _body_types(graph: bytes, outer: tuple[tuple[str, ValueType], ...], operators: Operators) -> dict[str, ValueType]:
    """The type of every name that a body can see.

    A dtype that one of its operators does not take makes the node Invalid, so that the generator passes that dtype
    over. Any other mistake is the spec's, and raises BadReference.
    """
    body, known = onnx.GraphProto.FromString(graph), dict(outer)
    try:
        check_names(body, known, "body")
    except ValueError as error:
        raise BadReference(str(error)) from None
    known |= {name: TensorType.of(x.dtype) for name, x in initializers_of(body).items()}
    for each in body.input:
        if (kind := type_of_proto(each.type)) is None:
            raise BadReference(f"the body '{body.name}' declares no type for its input '{each.name}'")
        known[each.name] = kind
    declared = [*body.value_info, *body.output, *body.input]
    where = f"the body '{body.name}' at opset {operators.opsets.get('')}"
    try:
        value_types(body.node, known, declared, operators, check_type=False)
    except IllTyped as error:
        raise BadReference(f"ONNX's inference rejects {where}: {error}") from None
    try:
        types = value_types(body.node, known, declared, operators)
    except IllTyped as error:
        raise Invalid(f"a body's nodes fit their operators' schemas: {error}") from None
    if untyped := [name for node in body.node for name in node.output if name and name not in types]:
        raise BadReference(f"ONNX infers no type for '{untyped[0]}' in {where}")
    return types
