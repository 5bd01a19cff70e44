"""Computing a model with the suite's references, node by node, to find the values that reach each node.

A value is dropped after its last reader, and weights are shared with the model, so a trace holds little at a time.
"""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import IntEnum
from typing import Any, Literal, NamedTuple

import numpy as np
import onnx

from opconform.cases.attributes import initializers_of
from opconform.cases.graphs import IllTyped, free_names
from opconform.cases.types import TensorType, ValueType, type_of_proto
from opconform.cases.values import Value, each_tensor, fingerprint, tensors, widened
from opconform.common.errors import UserError
from opconform.oracle.graphs.definitions import DefinitionTable, NoReference, Operators
from opconform.oracle.graphs.scope import GraphScope, declared_shape
from opconform.oracle.graphs.solution import GraphSolution, PreparedGraph
from opconform.oracle.graphs.value_types import value_types
from opconform.oracle.reference_call import BadReference
from opconform.references.context import Invalid, OutOfReach, unspecified
from opconform.references.numbers import Array, is_integer
from opconform.workflows.check.intake.model import UserModel
from opconform.workflows.check.places import ModelNode, model_nodes

# What a runtime can know of a value before it has the inputs' elements:
#   initializer  all, since the model stores it      constant  all, since it is computed from such values alone
#   size         all, once it has the inputs' shapes     data  nothing
Supply = Literal["initializer", "constant", "size", "data"]

MOST_SIZES = 16  # elements of a tensor that may be a shape, a scale or the padding of each axis


class Doubt(IntEnum):
    """How far a sound backend's value may differ from the trace's, apart from rounding."""

    NONE = 0
    RANDOM = 1  # it follows from a node with many right answers
    ANY = 2  # it follows from one whose answer ONNX leaves open, or that has no reference


class Traced(NamedTuple):
    """A value in a trace, rounded to its dtype."""

    value: Value
    type: ValueType
    supply: Supply
    doubt: Doubt = Doubt.NONE

    def decided(self) -> Traced:
        """The same value, for a run that is fed it and so has no doubt of it."""
        return self._replace(doubt=Doubt.NONE)


@dataclass(frozen=True, eq=False)
class TraceStep:
    """One node with the values that it read and wrote. Whoever keeps a step keeps those values in memory."""

    node: ModelNode
    reads: Mapping[str, Traced]  # with those that its bodies read from outside
    writes: Mapping[str, Traced] = field(default_factory=dict)  # empty if nobody could compute them
    solution: GraphSolution | None = None  # of the node alone. None if the references could not compute it
    problem: str = ""  # why there is no solution
    is_invalid: bool = False  # with these values, so that a backend may reject it
    last_uses: Sequence[str] = ()  # the values that no later node of its graph reads, and that it does not return
    visit: int = 0  # how often the trace has been at this node before, as in a loop
    stated: Mapping[str, ValueType] = field(default_factory=dict)  # the types that the graph declares for its outputs

    @property
    def written_bytes(self) -> int:
        return sum(x.nbytes for each in self.writes.values() for x in tensors(each.value))


# Sees each step in turn, and the steps of a body before that of its node. It may return values to go on with in place
# of those that the node wrote.
Visitor = Callable[[TraceStep], Mapping[str, Value] | None]
# Gives the outputs of a node that the references cannot compute, with their types. It returns none if it cannot either.
StandIn = Callable[[TraceStep], Mapping[str, tuple[Value, ValueType]]]


class Tracer:
    """A model that is ready to be traced, any number of times."""

    def __init__(self, model: UserModel, table: DefinitionTable) -> None:
        self._model, self.operators = model, Operators(table, model.opsets)
        self.nodes = model_nodes(model.skeleton.graph)

    def version_of(self, node: ModelNode) -> int | None:
        """The version of a node's operator, if the suite knows it."""
        try:
            return self.operators.definition(node.proto).schema.version
        except NoReference:
            return None

    def trace(self, feeds: Mapping[str, Value], visit: Visitor, stand_in: StandIn = lambda _: {}) -> dict[str, Traced]:
        """Computes the model, and returns those of its outputs that could be computed."""
        graph = self._model.skeleton.graph
        declared = {each.name: kind for each in graph.input if (kind := type_of_proto(each.type))}
        given = {name: Traced(x, declared[name], "data") for name, x in feeds.items()}
        return _Trace(self.operators, visit, stand_in).run(graph, self.nodes, given, self._model.weights, {})

    def again(self, step: TraceStep, values: Mapping[str, Value], visit: Visitor) -> TraceStep:
        """A step computed anew, with other values for some that it read. `visit` sees the steps of its bodies."""
        reads = {name: x._replace(value=values.get(name, x.value)) for name, x in step.reads.items()}
        step = TraceStep(step.node, reads, last_uses=step.last_uses, visit=step.visit, stated=step.stated)
        return _Trace(self.operators, visit, lambda _: {}).computed(step)


class _Trace:
    """One computation of a model."""

    def __init__(self, operators: Operators, visit: Visitor, stand_in: StandIn) -> None:
        self._operators, self._visit, self._stand_in = operators, visit, stand_in
        self._visits = Counter[ModelNode]()
        self._lost: dict[str, str] = {}  # for each value that is missing, the node at which the loss began

    def run(
        self,
        graph: onnx.GraphProto,
        nodes: Sequence[ModelNode],
        own: dict[str, Traced],
        weights: Mapping[str, Array],
        outer: Mapping[str, Traced],
        each_step: Callable[[TraceStep], None] = lambda _: None,
    ) -> dict[str, Traced]:
        """Computes the main graph, or a body once. `own` has its inputs, and is used up."""
        outputs = {each.name for each in graph.output}
        declared = {x.name: kind for x in (*graph.value_info, *graph.output) if (kind := type_of_proto(x.type))}
        read = {node: free_names([node.proto]) for node in nodes}
        last_use = {name: node for node in nodes for name in (*node.proto.output, *read[node])}

        def find(name: str) -> Traced | None:
            if name not in own and name in weights:  # fetched for each reader, so that a mapped file is let go again
                return Traced(x := weights[name], TensorType.of(x.dtype), "initializer")
            return own.get(name) or outer.get(name)

        for node in nodes:
            reads = {name: x for name in read[node] if (x := find(name))}
            stated = {name: declared[name] for name in node.proto.output if name in declared}
            last_uses = [x for x in (*node.proto.output, *read[node]) if last_use[x] is node and x not in outputs]
            step = TraceStep(node, reads, last_uses=last_uses, visit=self._visits[node], stated=stated)
            self._visits[node] += 1
            step = self.computed(step, [name for name in read[node] if name not in reads])
            each_step(step)
            changed = self._visit(step) or {}
            own |= {name: x._replace(value=changed.get(name, x.value)) for name, x in step.writes.items()}
            for name in last_uses:
                own.pop(name, None)
        return {each.name: x for each in graph.output if (x := find(each.name))}

    def computed(self, step: TraceStep, missing: Sequence[str] = ()) -> TraceStep:
        """The step with what its node writes: by the reference, or else by the stand-in, or else nothing."""
        node = step.node
        if missing:
            cause = self._lost.get(missing[0], missing[0])
            self._lost |= dict.fromkeys(node.proto.output, cause)
            return replace(step, problem=f"no values reach it, since nothing could compute {cause}")
        try:
            solution = self._solution(step)
        except OutOfReach as error:
            step = replace(step, problem=f"its reference cannot compute it: {error}")
        except (Invalid, IllTyped) as error:
            problem = f"with the values that reach it, it breaks a rule of its operator: {error}"
            step = replace(step, problem=problem, is_invalid=True)
        except BadReference as error:  # numpy has refused shapes that do not fit, say
            is_too_large = isinstance(error.__context__, MemoryError)
            problem = "its result does not fit in memory" if is_too_large else str(error)
            step = replace(step, problem=problem, is_invalid=True)
        except UserError as error:
            step = replace(step, problem=str(error))
        else:
            return replace(step, solution=solution, writes=_written(step, solution))
        if not (borrowed := self._stand_in(step)):
            self._lost |= dict.fromkeys(node.proto.output, node.name)
        return replace(step, writes={name: Traced(x, kind, "data", Doubt.ANY) for name, (x, kind) in borrowed.items()})

    def _solution(self, step: TraceStep) -> GraphSolution:
        node, outputs = step.node.proto, tuple(filter(None, step.node.proto.output))
        if not step.node.bodies:  # a body's nodes are still traced if only some of them lack a reference
            self._operators.check([node])
        infos = [onnx.helper.make_value_info(name, kind.proto()) for name, kind in step.stated.items()]
        types = value_types([node], {name: x.type for name, x in step.reads.items()}, infos, self._operators)
        if untyped := [name for name in outputs if name not in types]:
            raise UserError(f"the type of '{untyped[0]}' does not follow from {node.op_type}, and is not declared")
        fed = tuple(name for name, x in step.reads.items() if x.supply == "data")
        graph = PreparedGraph([node], GraphScope(self._operators, types), fed, outputs)
        values = {name: x.value for name, x in step.reads.items()}
        if not step.node.bodies:
            return _without_idle_outputs(graph.solve(values), step.last_uses)
        solution = replace(graph, scope=_TracingScope(self._operators, types, trace=self, step=step)).solve(values)
        self._operators.check([node])
        return replace(solution, graph=graph)


def _without_idle_outputs(solution: GraphSolution, unread: Sequence[str]) -> GraphSolution:
    """Drops a node's last outputs if nothing reads them and ONNX leaves only them open, as an old Dropout's mask."""
    graph, kept = solution.graph, list(solution.graph.nodes[0].output)
    while len(kept) > 1 and kept[-1] in unread:
        kept.pop()
    if not solution.answer.unspecified or len(kept) == len(graph.nodes[0].output):
        return solution
    node = copy.deepcopy(graph.nodes[0])
    del node.output[len(kept) :]
    try:
        shorter = replace(graph, nodes=[node], outputs=tuple(filter(None, kept))).solve(solution.inputs)
    except (Invalid, UserError):
        return solution
    before, after = solution.answer.outputs, shorter.answer.outputs
    is_same = all(fingerprint(x.array) == fingerprint(before[name].array) for name, x in after.items())
    return shorter if is_same and not shorter.answer.unspecified else solution


def _written(step: TraceStep, solution: GraphSolution) -> dict[str, Traced]:
    """A solved node's outputs, with what a runtime can know of them in advance."""
    answer, supplies = solution.answer, {x.supply for x in step.reads.values()}
    own = Doubt.ANY if answer.unspecified else Doubt.RANDOM if solution.checker else Doubt.NONE
    doubt = max([own, *(x.doubt for x in step.reads.values())])

    def supply(value: Value) -> Supply:
        if not isinstance(value, np.ndarray) or solution.checker or step.node.bodies:
            return "data"
        if answer.reads_only_shapes:
            return "size"
        if "size" in supplies and "data" not in supplies:  # a mask or a table that is made from sizes is data again
            is_short = value.ndim <= 1 or value.size <= MOST_SIZES
            return "size" if is_short and (is_integer(value.dtype) or value.size <= MOST_SIZES) else "data"
        return "data" if "data" in supplies else "constant"

    return {name: Traced(x, solution.output_type(name), supply(x), doubt) for name, x in answer.assemble().items()}


@dataclass(frozen=True)
class _TracingScope(GraphScope):
    """The scope of a node with bodies, in which those are traced as the reference calls them."""

    _: KW_ONLY
    trace: _Trace
    step: TraceStep

    def with_bodies_bound(self, attributes: Mapping[str, Any], values: Mapping[str, Value]) -> dict[str, Any]:
        return {
            name: _TracedBody(self, value, self.step.node.bodies[name]) if name in self.step.node.bodies else value
            for name, value in attributes.items()
        }


class _TracedBody:
    """A subgraph as a reference calls it: see `references.context.Body`. Its results carry no bound."""

    def __init__(self, scope: _TracingScope, graph: onnx.GraphProto, nodes: Sequence[ModelNode]) -> None:
        self._scope, self._graph, self._nodes = scope, graph, nodes
        self._weights = initializers_of(graph)
        self.input_count, self.output_count = len(graph.input), len(graph.output)

    def declared_shape(self, output: int) -> tuple[int | None, ...] | None:
        return declared_shape(self._graph.output[output])

    def _type_passed(self, position: int, value: Value) -> ValueType:
        """An input that declares no type has that of the node's operand at the same place, or of its elements."""
        step = self._scope.step
        operand = step.reads.get(step.node.proto.input[position])
        if operand and not isinstance(value, np.ndarray):
            return operand.type
        return TensorType.of(operand.type.numpy if operand else np.asarray(value).dtype)

    def __call__(self, *inputs: Any) -> tuple[Any, ...]:
        own, reasons = dict[str, Traced](), dict[str, None]()
        for position, (declared, value) in enumerate(zip(self._graph.input, inputs, strict=True)):
            kind = type_of_proto(declared.type) or self._type_passed(position, value)
            own[declared.name] = Traced(_narrowed(value, kind), kind, "data")

        def note(step: TraceStep) -> None:
            if step.solution is None:
                reasons[f"{step.node.name} in its body is not judged"] = None
            elif step.solution.answer.unspecified or step.solution.checker:
                reasons[step.solution.note or f"{step.node.name} in its body has many right answers"] = None

        results = self._scope.trace.run(self._graph, self._nodes, own, self._weights, self._scope.step.reads, note)
        if missing := [each.name for each in self._graph.output if each.name not in results]:
            raise OutOfReach(f"nothing could compute '{missing[0]}' in its body")
        for reason in reasons:
            unspecified(True, reason, shape_too=True)
        return tuple(each_tensor(widened, results[each.name].value) for each in self._graph.output)


def _narrowed(value: Value, kind: ValueType) -> Value:
    """A reference passes on widened values. This gives them their own dtype again."""
    return each_tensor(lambda x: np.asarray(x).astype(kind.numpy), value)
