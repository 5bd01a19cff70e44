"""One node of a graph with its operands, which can be asked what it gives for other values of them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import onnx

from opconform.cases.graphs import captured_names
from opconform.cases.values import Held, each_tensor, tensors, widened, with_tensor
from opconform.oracle.answer import Expected
from opconform.oracle.graphs.carried import Carried
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.narrow_answers import ways_of_attributes
from opconform.oracle.narrow_range import attributes_beyond
from opconform.oracle.profiles import load_profile
from opconform.oracle.reference_call import BadReference, ReferenceCall
from opconform.references.context import Invalid, Unspecified
from opconform.references.numbers import Array, is_float

Results = dict[str, Expected]  # a node's output tensors, by name


class Operand(NamedTuple):
    """Which tensor of a node: the position among its inputs and captured values, and that within a sequence."""

    position: int
    member: int


class NodeCall:
    """One node with its operands: its answer, its answers to changed operands, and the elements found to be open."""

    def __init__(self, scope: GraphScope, node: onnx.NodeProto, known: Mapping[str, Held[Carried]]) -> None:
        self._scope, self.node, self.op, self.narrow = scope, node, node.op_type, scope.narrow
        self.kind = scope.accuracy(node)  # its class
        self.accuracy = load_profile("default").classes[self.kind]
        self._captured = captured_names(node)
        self._read = {
            name: each_tensor(lambda x: x.array, known[name]) for name in (*node.input, *self._captured) if name
        }
        self._call = scope.call(node, self._read)
        self.operands = {
            Operand(position, member): carried
            for position, name in enumerate((*node.input, *self._captured))
            for member, carried in enumerate(tensors(known[name]) if name else ())
        }
        try:
            self.base = self._call.answer()
        except BadReference as error:  # the generator tries shapes that an operator does not take
            raise Invalid(f"{self.op} can compute it ({error})") from None
        self.unspecified = list(self.base.unspecified)
        if self.narrow.values is not None:
            self.unspecified += attributes_beyond(self._call)
        if scope.operators.definition(node).checker:
            self.leave_open(True, f"{self.op} has many right answers, and the graph cannot follow them all")
        self.values = {name: each.value for name, each in self.base.outputs.items()}

    def leave_open(self, where: Array | bool, reason: str) -> None:
        if np.any(where):
            self.unspecified.append(Unspecified(np.asarray(where), reason))

    def bound(self, result: Expected) -> Array:
        """What the node's class allows one of its results."""
        if self.narrow.narrows(result.dtype):
            result = replace(result, held_in=self.narrow.held(result.dtype))
        return self.accuracy.bound(result)

    def each_float(self, change: Callable[[Array], Array]) -> dict[Operand, Array]:
        return {operand: change(widened(x.array)) for operand, x in self.operands.items() if is_float(x.array.dtype)}

    def ask(self, changed: Mapping[Operand, Array]) -> Results:
        """The results for changed operands, without any whose shape changes. Empty if the text forbids the operands."""
        count = len(self.node.input)
        values = [self._read.get(name) for name in (*self.node.input, *self._captured)]
        for (position, member), x in changed.items():
            values[position] = with_tensor(values[position], member, np.asarray(x))
        call = self._call
        if self._captured:
            call = self._scope.call(self.node, self._read | dict(zip(self._captured, values[count:], strict=True)))
        return self._results(call.with_values([*values[:count], *call.values[count:]]))

    def with_rounded_attributes(self) -> Iterator[Results]:
        """As `ask`, for each way in which narrow hardware may hold the node's float attributes."""
        for rounded in ways_of_attributes(self._call.attributes, self.narrow):
            yield self._results(replace(self._call, attributes={**self._call.attributes, **rounded}))

    def _results(self, call: ReferenceCall) -> Results:
        try:
            outputs = call.answer().outputs
        except (Invalid, BadReference):
            return {}
        same = (
            name for name, base in self.values.items() if name in outputs and outputs[name].value.shape == base.shape
        )
        return {name: outputs[name] for name in same}
