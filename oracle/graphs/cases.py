"""Making a concrete case of any ONNX model and its feeds."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import onnx

from opconform.cases.facts import Facts, Level
from opconform.cases.graphs import bodies_of, domain_of, inlined, qualified_op, with_inner_nodes
from opconform.cases.ids import CaseId
from opconform.cases.operators.schemas import is_standard, text_link
from opconform.cases.uses import constant_names, plain_attributes, use_of_node
from opconform.cases.values import Value, tensors
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.oracle.graphs.solution import GraphSolution


def graph_case(
    model: onnx.ModelProto, feeds: Mapping[str, Value], table: DefinitionTable, id: str = ""
) -> ConcreteCase:
    """A case that runs the model as it is. It is required, unless ONNX leaves some of its answer open.

    Without an id it gets one such as `Relu-14/float32/given`, or `graph-21/float32/given` for several nodes. It raises
    what `GraphSolution.of` does.
    """
    return solved_case(model, GraphSolution.of(model, feeds, table), id)


def solved_case(model: onnx.ModelProto, solution: GraphSolution, id: str = "") -> ConcreteCase:
    """As `graph_case`, for a model whose answer is known already."""
    facts = graph_facts(inlined(model).graph, solution)
    case_id = CaseId(id) if id else CaseId.of(facts.op, facts.version, [",".join(facts.dtypes)], "given")
    if facts.is_graph:
        facts = replace(facts, op=case_id.op)
    level: Level = "advisory" if solution.answer.unspecified else "required"
    return ConcreteCase(case_id, level, facts, model.SerializeToString(), solution)


def graph_facts(graph: onnx.GraphProto, solution: GraphSolution) -> Facts:
    """The facts of a graph without local functions. Inputs and outputs go by their names in the graph."""
    scope, nodes = solution.graph.scope, list(with_inner_nodes(graph.node))
    opset = scope.operators.opsets.get("", 0)
    dimensions = (dimension for each in graph.input for dimension in each.type.tensor_type.shape.dim)
    dtypes = dict.fromkeys(str(scope.types[name]) for name in solution.graph.fed or solution.graph.outputs)
    facts = Facts(
        op="graph",
        version=opset,
        opset=opset,
        ops=tuple(dict.fromkeys(node.op_type for node in nodes)),
        inputs={name: next(map(np.shape, tensors(value)), ()) for name, value in solution.inputs.items()},
        outputs=solution.graph.outputs,
        constant=tuple(name for name in solution.inputs if name not in solution.graph.fed),
        types={f"T{position}": dtype for position, dtype in enumerate(dtypes)},  # a graph has no type parameters
        has_body=any(map(bodies_of, nodes)),
        symbolic=any(not each.HasField("dim_value") for each in dimensions),
        blank=any("" in (*node.input[-1:], *node.output[-1:]) for node in nodes),
    )
    others = ((node.domain, found) for node in nodes if domain_of(node) and (found := scope.operators.find(node)))
    if other := next(others, None):
        facts = replace(facts, domain=other[0], standard=other[1].standard, link=other[1].link)
    if (node := solution.graph.lone_node) is None:
        return facts
    definition, domain = scope.operators.definition(node), domain_of(node)
    schema = definition.schema
    use = use_of_node(node, schema, scope.types, constant_names(graph))
    # As in a row's id, a type parameter that has no choice is left out.
    taken = {name: use["types"][name] for name in schema.types if name in use["types"]}
    chosen = {name: kind for name, kind in taken.items() if len(schema.types[name]) > 1}
    return replace(
        facts,
        op=qualified_op(node),
        version=schema.version,
        literals=plain_attributes(node),
        types=chosen or taken or facts.types,
        own_use=use,
        domain=domain,
        link=text_link(node.op_type, schema.version, domain) if is_standard(node.op_type, domain) else definition.link,
        standard=definition.standard,
    )
