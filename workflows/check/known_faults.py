"""Naming the known fault that a node of a user's model shows.

Expectations speak of a node's operands by the names in its operator's schema, such as X or axes, and a piece keeps the
model's own names. So a piece that has gone wrong is assessed once more under the schema's names.
"""

import copy
from collections import Counter
from dataclasses import replace

import numpy as np

from opconform.cases.schemas import Formal
from opconform.cases.uses import plain_attributes
from opconform.harness.assessor import Assessor
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.solution import GraphSolution

_MOST_LITERAL_ELEMENTS = 16  # of a constant operand that a selector may name like an attribute


def with_known_fault(verdict: Verdict, assessor: Assessor) -> Verdict:
    """The verdict on a lone node, with the known fault that fits it if one does."""
    case = verdict.concrete
    if case is None or not verdict.is_fault or verdict.standing.expectation or case.facts.has_body:
        return verdict
    assert isinstance(case.solution, GraphSolution)
    found = assessor.assess(replace(verdict, case=_with_formal_names(case, case.solution))).standing
    standing = verdict.standing._replace(
        expectation=found.expectation, varies=found.varies, is_only_named=found.is_only_named
    )
    return replace(verdict, standing=standing)


def _with_formal_names(case: ConcreteCase, solution: GraphSolution) -> ConcreteCase:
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
        outputs=tuple(outputs),
    ).solve({name: solution.inputs[own] for name, own in inputs.items()})
    constants = {name: np.asarray(x) for name, x in renamed.inputs.items() if name not in renamed.graph.fed}
    literals = {name: x.tolist() for name, x in constants.items() if x.ndim <= 1 and x.size <= _MOST_LITERAL_ELEMENTS}
    facts = replace(
        case.facts,
        inputs={name: case.facts.inputs[own] for name, own in inputs.items()},
        outputs=tuple(outputs),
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
