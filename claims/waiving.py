"""How a waiver, which is written for the suite's own cases, sees the cases that a certificate draws.

It never sees their ids. So it can admit a fault, but cannot excuse the drawn cases as such.
"""

from dataclasses import replace

import onnx

from opconform.cases.facts import Case
from opconform.cases.ids import SEARCH_PREFIX, CaseId
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.graphs.cases import graph_facts
from opconform.oracle.graphs.formal_names import with_formal_names
from opconform.oracle.graphs.solution import GraphSolution
from opconform.oracle.row_cases import CaseMaker


def as_waivers_see(case: Case) -> list[Case]:
    """The forms of a case, any of which a waiver may select.

    A case with fresh values has the id of the suite's own. A random lone node is like a row of the scenario that it
    was drawn from, once for each value set that its values are like.
    """
    if case.id.seed:
        return [replace(CaseMaker().make(case), id=case.id.with_seed(""))]
    if not case.id.startswith(SEARCH_PREFIX) or not isinstance(case, ConcreteCase):
        return [case]
    solution = case.solution
    assert isinstance(solution, GraphSolution)
    if len(solution.graph.nodes) > 1:
        return [case]
    facts = graph_facts(onnx.ModelProto.FromString(case.model).graph, solution)
    node = replace(case, facts=replace(facts, scenario=case.facts.scenario))
    node = node if facts.has_body else with_formal_names(node, solution)
    details = [",".join(facts.dtypes), case.facts.scenario]
    return [replace(node, id=CaseId.of(facts.op, facts.version, details, name)) for name in case.facts.value_sets]
