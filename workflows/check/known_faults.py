"""Naming the known fault that a node of a user's model shows.

Expectations speak of a node's operands by the names in its operator's schema, such as X or axes, and a piece keeps the
model's own names. So a piece that has gone wrong is assessed once more under the schema's names.
"""

from dataclasses import replace

from opconform.harness.assessor import Assessor
from opconform.harness.verdicts.verdict import Verdict
from opconform.oracle.graphs.formal_names import with_formal_names
from opconform.oracle.graphs.solution import GraphSolution


def with_known_fault(verdict: Verdict, assessor: Assessor) -> Verdict:
    """The verdict on a lone node, with the known fault that fits it if one does."""
    case = verdict.concrete
    if case is None or not verdict.is_fault or verdict.standing.expectation or case.facts.has_body:
        return verdict
    assert isinstance(case.solution, GraphSolution)
    found = assessor.assess(replace(verdict, case=with_formal_names(case, case.solution))).standing
    standing = verdict.standing._replace(
        expectation=found.expectation, varies=found.varies, is_only_named=found.is_only_named
    )
    return replace(verdict, standing=standing)
