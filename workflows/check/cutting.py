"""Cutting some nodes out of a traced model, as a model of their own and as a case.

A piece keeps the names of its nodes and values, the model's opsets and the real weights, since a fault may hang on any.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.backends.worker.wire import LARGEST_ARRAY
from opconform.cases.facts import Facts, Level
from opconform.cases.graphs import domain_of, free_names, qualified_op, with_inner_nodes
from opconform.cases.ids import CaseId, departure
from opconform.cases.types import ValueType
from opconform.cases.values import Value, tensors
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.cases import graph_facts
from opconform.oracle.graphs.solution import GraphSolution
from opconform.workflows.check.intake.limits import MOST_PROTOBUF_BYTES
from opconform.workflows.check.intake.model import UserModel
from opconform.workflows.check.places import ModelNode
from opconform.workflows.check.trace import Traced, TraceStep

_FIRST_IR_WITH_PLAIN_INITIALIZERS = 4  # before it, each had to be an input too
_ROOM_FOR_NODES = 2**20  # bytes of a piece's model, beside its weights

TRACED = "traced"  # the end of the id of a case whose values are those that reach it in the model


@dataclass(frozen=True)
class UnrunCase:
    """Stands for a node in the results where no case could be made of it."""

    id: CaseId
    level: Level
    facts: Facts


def too_large(passed: Iterable[Value], stored: Iterable[Value]) -> str:
    """Why no worker can take a piece with these inputs and outputs, and these initializers. Empty if one can."""
    if any(x.nbytes > LARGEST_ARRAY for value in passed for x in tensors(value)):
        return f"it reads or writes a tensor of over {LARGEST_ARRAY / 2**30:.0f} GiB, which cannot pass to a backend"
    if sum(x.nbytes for value in stored for x in tensors(value)) > MOST_PROTOBUF_BYTES - _ROOM_FOR_NODES:
        return "its weights take over 2 GiB, which is more than a model can hold without external data"
    return ""


def reads_of(steps: Sequence[TraceStep]) -> dict[str, Traced]:
    """The values that some steps of one graph run read from outside themselves."""
    known = {name: x for step in steps for name, x in step.reads.items()}
    return {name: known[name] for name in free_names(step.node.proto for step in steps)}


def declared(name: str, kind: ValueType, value: Value, *, open_shape: bool = False) -> onnx.ValueInfoProto:
    """An input or an output that has this value's shape, or only its rank."""
    shape = ([None] * value.ndim if open_shape else value.shape) if isinstance(value, np.ndarray) else None
    return helper.make_value_info(name, kind.proto(shape))


def declared_outputs(solution: GraphSolution) -> list[onnx.ValueInfoProto]:
    answer = solution.answer
    return [
        declared(name, solution.output_type(name), value, open_shape=answer.open_shape)
        for name, value in answer.assemble().items()
    ]


class Cutter:
    """Makes the pieces of one model."""

    def __init__(self, model: UserModel, name: str) -> None:
        """`name` tells this model's cases from those of the run's other models."""
        self._model, self._name = model, name

    def model(
        self,
        nodes: Sequence[onnx.NodeProto],
        inputs: Sequence[onnx.ValueInfoProto],
        outputs: Sequence[onnx.ValueInfoProto],
        initializers: Mapping[str, Value],
    ) -> onnx.ModelProto:
        """It imports only the domains that it uses, lest a backend refuse it for the sake of another node."""
        domains = {"", *map(domain_of, with_inner_nodes(nodes))}
        model = onnx.ModelProto(
            ir_version=max(self._model.ir_version, _FIRST_IR_WITH_PLAIN_INITIALIZERS),
            opset_import=[helper.make_opsetid(*each) for each in self._model.opsets.items() if each[0] in domains],
            producer_name="opconform",
            graph=helper.make_graph(nodes, "piece", inputs, outputs),
        )
        for name, value in initializers.items():
            model.graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return model

    def model_for(self, solution: GraphSolution) -> onnx.ModelProto:
        """The model that a solution answers, with fixed shapes. What the solution does not feed is an initializer."""
        inputs = [declared(feed.name, feed.type, feed.value) for feed in solution.fed]
        initializers = {name: x for name, x in solution.inputs.items() if name not in solution.graph.fed}
        return self.model(solution.graph.nodes, inputs, declared_outputs(solution), initializers)

    def case(
        self,
        solution: GraphSolution,
        nodes: Sequence[ModelNode],
        values: str = TRACED,
        *,
        details: Sequence[str] = (),
        model: onnx.ModelProto | None = None,
    ) -> ConcreteCase:
        """The case of a piece, whose id ends in `details` and `values`. Those must tell it from the run's others."""
        model = self.model_for(solution) if model is None else model
        facts = graph_facts(model.graph, solution)
        lineage = f"{facts.op} {facts.dtypes} {list(facts.inputs.values())}"
        facts = replace(facts, nodes=tuple(node.name for node in nodes), lineage=lineage)
        case_id = self.id_of(facts, nodes, details, values)
        level: Level = "advisory" if solution.answer.unspecified else "required"
        return ConcreteCase(case_id, level, facts, model.SerializeToString(), solution)

    def id_of(self, facts: Facts, nodes: Sequence[ModelNode], details: Sequence[str], values: str) -> CaseId:
        """Such as `MatMul-13/float32/model=net.onnx/node=fc1/traced`. A longer piece has its first and last node."""
        ends = {"from": nodes[0], "to": nodes[-1]} if len(nodes) > 1 else {"node": nodes[0]} if nodes else {}
        place = [departure("model", self._name), *(departure(key, node.label) for key, node in ends.items())]
        return CaseId.of(facts.op, facts.version, [",".join(facts.dtypes), *place, *details], values)

    def unrun_case(self, node: ModelNode, version: int | None) -> UnrunCase:
        """An operator of no known version goes by its domain's opset."""
        domain, opsets = domain_of(node.proto), self._model.opsets
        facts = Facts(
            op=qualified_op(node.proto),
            version=version or opsets.get(domain, 0),
            opset=opsets.get("", 0),
            ops=(node.proto.op_type,),
            inputs={},
            outputs=tuple(filter(None, node.proto.output)),
            domain=domain,
            nodes=(node.name,),
        )
        return UnrunCase(self.id_of(facts, [node], (), TRACED), "required", facts)
