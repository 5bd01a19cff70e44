"""Cutting some nodes out of a traced model, as a model of their own and as a case.

A piece keeps the names of its nodes and values, the model's opsets and the real weights, since a fault may hang on any.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.cases.facts import Level
from opconform.cases.graphs import domain_of, free_names, with_inner_nodes
from opconform.cases.ids import CaseId, departure
from opconform.cases.types import ValueType
from opconform.cases.values import Value
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.cases import graph_facts
from opconform.oracle.graphs.solution import GraphSolution
from opconform.workflows.check.places import ModelNode
from opconform.workflows.check.trace import Traced, TraceStep

_FIRST_IR_WITH_PLAIN_INITIALIZERS = 4  # before it, each had to be an input too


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

    def __init__(self, proto: onnx.ModelProto, name: str) -> None:
        """`name` tells this model's cases from those of the run's other models."""
        self._proto, self._name = proto, name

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
            ir_version=max(self._proto.ir_version, _FIRST_IR_WITH_PLAIN_INITIALIZERS),
            opset_import=[each for each in self._proto.opset_import if domain_of(each) in domains],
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
        values: str = "traced",
        *,
        details: Sequence[str] = (),
        model: onnx.ModelProto | None = None,
    ) -> ConcreteCase:
        """The case of a piece, whose id ends in `details` and `values`. Those must tell it from the run's others.

        The id names the piece's last node, and a longer piece's first one too.
        """
        model = self.model_for(solution) if model is None else model
        facts = graph_facts(model.graph, solution)
        lineage = f"{facts.op} {facts.dtypes} {list(facts.inputs.values())}"
        facts = replace(facts, nodes=tuple(node.name for node in nodes), lineage=lineage)
        ends = {"from": nodes[0], "to": nodes[-1]} if len(nodes) > 1 else {"node": nodes[0]}
        place = [departure("model", self._name), *(departure(key, node.label) for key, node in ends.items())]
        case_id = CaseId.of(facts.op, facts.version, [",".join(facts.dtypes), *place, *details], values)
        level: Level = "advisory" if solution.answer.unspecified else "required"
        return ConcreteCase(case_id, level, facts, model.SerializeToString(), solution)
