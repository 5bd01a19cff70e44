"""A graph under the names that its operators' schemas give their operands. Expectations use those."""

import copy
from collections import Counter
from dataclasses import replace

import numpy as np
import onnx

from opconform.cases.operators.schemas import Formal
from opconform.cases.uses import plain_attributes
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.solution import GraphSolution

_MOST_LITERAL_ELEMENTS = 16  # of a constant operand that a selector may name like an attribute


def with_formal_names(case: ConcreteCase, solution: GraphSolution) -> ConcreteCase:
    """The case as a spec would give it. Only its model keeps the old names, and no selector reads that."""
    graph, node = solution.graph, copy.deepcopy(solution.graph.nodes[0])
    schema = graph.definition(node).schema
    inputs = _formal_names(schema.named_inputs(node))
    outputs = {
        f"{name}_out" if name in inputs else name: own
        for name, own in _formal_names(schema.named_outputs(node)).items()
    }
    for names, new in ((node.input, iter(inputs)), (node.output, iter(outputs))):
        names[:] = [next(new) if name else "" for name in names]
    renamed = replace(
        graph,
        nodes=[node],
        scope=replace(graph.scope, types={name: graph.scope.types[own] for name, own in (inputs | outputs).items()}),
        fed=tuple(name for name, own in inputs.items() if own in graph.fed),
        outputs=tuple(name for own in graph.outputs for name in outputs if outputs[name] == own),
    ).solve({name: solution.inputs[own] for name, own in inputs.items()})
    constants = {name: np.asarray(x) for name, x in renamed.inputs.items() if name not in renamed.graph.fed}
    literals = {name: x.tolist() for name, x in constants.items() if x.ndim <= 1 and x.size <= _MOST_LITERAL_ELEMENTS}
    facts = replace(
        case.facts,
        inputs={name: case.facts.inputs[own] for name, own in inputs.items()},
        outputs=renamed.graph.outputs,
        constant=tuple(constants),
        literals=literals | plain_attributes(node),
    )
    return replace(case, facts=facts, solution=renamed)


def with_formal_inputs(solution: GraphSolution) -> GraphSolution:
    """The graph with a copy of an input for each node that reads it, named as that node's schema names it.

    A name that several nodes have is numbered in their order: `x_scale_1`, `x_scale_2`.
    """
    graph, nodes = solution.graph, copy.deepcopy(list(solution.graph.nodes))
    places = [
        (node, at, formal.stem)
        for node in nodes
        for at, (formal, own) in zip(_given(node), graph.definition(node).schema.named_inputs(node), strict=True)
        if own in solution.inputs
    ]
    inputs, types = dict(solution.inputs), dict(graph.scope.types)
    totals, seen = Counter(name for _, _, name in places), Counter[str]()
    for node, at, name in places:
        seen[name] += 1
        own, node.input[at] = node.input[at], f"{name}_{seen[name]}" if totals[name] > 1 else name
        inputs[node.input[at]], types[node.input[at]] = inputs[own], types[own]
    return replace(solution, graph=replace(graph, nodes=nodes, scope=replace(graph.scope, types=types)), inputs=inputs)


def _given(node: onnx.NodeProto) -> list[int]:
    return [at for at, name in enumerate(node.input) if name]


def _formal_names(named: list[tuple[Formal, str]]) -> dict[str, str]:
    """The model's name for each formal one. The members of a variadic are numbered."""
    members, names = Counter[str](), {}
    for formal, own in named:
        names[f"{formal.stem}_{members[formal.name]}" if formal.variadic else formal.name] = own
        members[formal.name] += 1
    return names
