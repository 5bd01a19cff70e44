"""A graph of one node, under the names that its operator's schema gives its operands. Expectations use those."""

import copy
from collections import Counter
from dataclasses import replace

import numpy as np

from opconform.cases.schemas import Formal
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


def _formal_names(named: list[tuple[Formal, str]]) -> dict[str, str]:
    """The model's name for each formal one. The members of a variadic are numbered."""
    members, names = Counter[str](), {}
    for formal, own in named:
        names[f"{formal.stem}_{members[formal.name]}" if formal.variadic else formal.name] = own
        members[formal.name] += 1
    return names
