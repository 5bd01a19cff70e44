"""A graph that is being grown. Each node is computed as it is added, so the next one sees real shapes and values."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.cases.graphs import IllTyped, domain_of, free_names
from opconform.cases.operators.schemas import Schema, schema_at
from opconform.cases.types import Dimension, TensorType, ValueType
from opconform.cases.values import Held, Value, each_tensor, tensors
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.graphs.branching import differing
from opconform.oracle.graphs.definitions import DefinitionTable, NoReference, Operators
from opconform.oracle.graphs.scope import GraphScope
from opconform.oracle.graphs.solution import GraphSolution, PreparedGraph
from opconform.oracle.graphs.value_types import value_types
from opconform.oracle.model import lowest_ir_version
from opconform.oracle.profiles import Accuracy, load_profile
from opconform.oracle.reference_call import BadReference
from opconform.references.context import Invalid, require
from opconform.references.numbers import Array, is_float

VALUE_NAME = re.compile(r"\b[bcvx]\d+\w*")  # a body's value, a constant, a result or an input, with any suffix
MOST_ELEMENTS = 5000  # of one value
ROOM = 12  # nodes, beyond which nothing is added that can be done without


class Draft:
    """A graph's nodes so far, with all their values. Each node is valid, and ONNX decides its result."""

    def __init__(self, table: DefinitionTable, opset: int) -> None:
        self.opset, self.opsets = opset, {"": opset}
        self.nodes: list[onnx.NodeProto] = []
        self.values: dict[str, Value] = {}
        self.types: dict[str, ValueType] = {}
        self.constants: set[str] = set()
        self._answers: dict[str, tuple[onnx.NodeProto, Answer]] = {}  # by result: its node, and that node's own answer
        self.has_open_shapes = False  # an exporter could not know the outputs' sizes
        self.scenario = ""  # of the spec, from which the latest node was drawn
        self.scope = GraphScope(Operators(table, self.opsets), self.types)
        self._count = 0
        # The values with several right answers. No node reads one, since no bound holds for all their mixtures.
        self._undecided: set[str] = set()

    @property
    def has_room(self) -> bool:
        return len(self.nodes) < ROOM

    def name(self, stem: str = "v") -> str:
        """A name that no value has yet."""
        self._count += 1
        return f"{stem}{self._count}"

    def array(self, name: str) -> Array:
        """The named value. Raises Invalid unless it is a plain tensor."""
        value = self.values[name]
        if not isinstance(value, np.ndarray) or not isinstance(self.types[name], TensorType):
            raise Invalid("the value is a tensor")
        return value

    def schema(self, op: str) -> Schema:
        """The operator's schema at the graph's opset. Raises Invalid if it has none."""
        if (found := schema_at(op, self.opset)) is None:
            raise Invalid(f"{op} exists at this opset")
        return found

    def input(self, value: Value, kind: ValueType | None = None, *, constant: bool) -> str:
        """Adds an input or an initializer. One that no node reads in the end is left out of the model."""
        kind = kind or TensorType.of(tensors(value)[0].dtype)
        constant = constant and isinstance(kind, TensorType)
        name = self.name("c" if constant else "x")
        self.values[name], self.types[name] = value, kind
        if constant:
            self.constants.add(name)
        return name

    def constant(self, value: Any, dtype: Any = np.int64) -> str:
        return self.input(np.asarray(value, dtype), constant=True)

    def add(self, node: onnx.NodeProto) -> list[str]:
        """Adds a node, and gives the names of its results. Raises Invalid, and adds nothing, if it is not sound."""
        self.compute(node)
        self.nodes.append(node)
        return [name for name in node.output if name]

    def op(self, op: str, *inputs: str, **attributes: Any) -> str:
        """Adds a node with one result."""
        return self.add(helper.make_node(op, inputs, [self.name()], **attributes))[0]

    def folded(self, op: str, *inputs: str, **attributes: Any) -> Array:
        """Computes the result of such a node, without adding the node."""
        self.compute(node := helper.make_node(op, inputs, [self.name()], **attributes))
        return self.array(node.output[0])

    def compute(self, node: onnx.NodeProto) -> None:
        """Finds the types and the values of a node's results."""
        require(self._undecided.isdisjoint(free_names([node])), "its operands have one right value")
        try:
            self._check_against_schema(node)
            self.types |= self._result_types(node)
            answer = self.scope.call(node, self.values).answer()
        except (IllTyped, BadReference, NoReference) as error:
            raise Invalid(str(error)) from None
        require(not answer.left_to_a_checker().unspecified, "ONNX decides the result")
        require(all(each.value.size <= MOST_ELEMENTS for each in answer.outputs.values()), "the result is small")
        self.values |= answer.assemble()
        self._answers |= dict.fromkeys(answer.layout, (node, answer))
        if answer.any_unit_axes or any(differing(x).any() for x in answer.outputs.values() if x.alternatives):
            self._undecided.update(answer.layout)
        self.has_open_shapes |= answer.open_shape

    def _check_against_schema(self, node: onnx.NodeProto) -> None:
        """Raises Invalid unless the node fits this opset's schema. A pattern's may have been written for another."""
        schema, given = self.scope.operators.definition(node).schema, {each.name for each in node.attribute}
        require({*schema.required} <= given <= schema.attributes.keys(), "the attributes are this version's")
        for names, formals in ((node.input, schema.inputs), (node.output, schema.outputs)):
            require(len(names) <= len(formals) or (formals and formals[-1].variadic), "the operands are this version's")

    def _result_types(self, node: onnx.NodeProto) -> dict[str, ValueType]:
        known = {name: self.types[name] for name in free_names([node])}
        found = value_types([node], known, (), self.scope.operators)
        require(all(name in found for name in node.output if name), "the results' types can be inferred")
        return found

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """If the block raises Invalid, the nodes that it added are taken out again, and the work goes on."""
        count = len(self.nodes)
        try:
            yield
        except Invalid:
            del self.nodes[count:]

    def made(self) -> list[str]:
        """The results of all the nodes."""
        return [name for node in self.nodes for name in node.output if name]

    def unread(self) -> list[str]:
        read = {name for node in self.nodes for name in free_names([node])}
        return [name for name in self.made() if name not in read]

    def model(self, outputs: Sequence[str], symbolic: str) -> tuple[onnx.ModelProto, dict[str, Value]]:
        """The model with its feeds. `symbolic` is `all`, `batch` or empty, as in a row."""
        given = free_names(self.nodes)
        feeds = {name: self.values[name] for name in given if name not in self.constants}
        is_open = self.has_open_shapes or bool(symbolic)
        graph = helper.make_graph(
            self.nodes,
            "random",
            [self._declared(name, _input_shape(value, symbolic)) for name, value in feeds.items()],
            [self._declared(name, _output_shape(self.values[name], is_open=is_open)) for name in outputs],
            [numpy_helper.from_array(self.array(name), name) for name in given if name in self.constants],
        )
        used = {"", *map(domain_of, self.nodes)}
        imports = [helper.make_opsetid(*each) for each in self.opsets.items() if each[0] in used]
        ir_version = lowest_ir_version(graph, imports, [self.types[name] for name in (*given, *self.made())])
        return helper.make_model(graph, opset_imports=imports, ir_version=ir_version, producer_name="opconform"), feeds

    def rough_solution(self, feeds: Mapping[str, Value], outputs: Sequence[str]) -> GraphSolution:
        """The model's solution, in which each output has only the bound of the node that makes it.

        The true bound adds the errors of the nodes before that. So an answer that passes this one is right, and one
        that does not may still be.
        """
        classes, results = load_profile("default").classes, dict[str, Held[Expected]]()
        for name in outputs:
            node, answer = self._answers[name]
            bounded = partial(_with_own_bound, answer, classes[self.scope.accuracy(node)])
            results[name] = each_tensor(bounded, answer.layout[name])
        graph = PreparedGraph(self.nodes, self.scope, tuple(feeds), tuple(outputs))
        constants = {name: self.values[name] for name in free_names(self.nodes) if name not in feeds}
        return GraphSolution(graph, {**feeds, **constants}, Answer.of(results, []))

    def _declared(self, name: str, shape: Sequence[Dimension] | None) -> onnx.ValueInfoProto:
        return helper.make_value_info(name, self.types[name].proto(shape))


def _with_own_bound(answer: Answer, accuracy: Accuracy, name: str) -> Expected:
    result = answer.outputs[name]
    error = accuracy.bound(result) if is_float(result.dtype) else 0.0
    return Expected(result.dtype, result.value, error, signed_zero=accuracy.signed_zeros | result.signed_zero)


def _input_shape(value: Value, symbolic: str) -> Sequence[Dimension] | None:
    """An input's declared shape. Equal sizes share a symbol, and a sequence has the sizes common to its tensors."""
    shapes = [x.shape for x in tensors(value)]
    if len({len(shape) for shape in shapes}) != 1:
        return None
    sizes = [each[0] if len(set(each)) == 1 else None for each in zip(*shapes, strict=True)]
    named = {"all": len(sizes), "batch": 1, "": 0}[symbolic] if tensors(value)[0].dtype != np.int64 else 0
    return [f"d{size}" if at < named and size not in (None, 1) else size for at, size in enumerate(sizes)]


def _output_shape(value: Value, *, is_open: bool) -> Sequence[Dimension] | None:
    return [None if is_open else size for size in value.shape] if isinstance(value, np.ndarray) else None
