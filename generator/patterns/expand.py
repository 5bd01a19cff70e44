"""From a pattern's spec to the rows of each of its opsets and scenarios."""

from dataclasses import replace

import numpy as np

from opconform.cases.declare import Row
from opconform.claims.claim import Claim
from opconform.claims.usage import traits_of_row
from opconform.generator.patterns.choosing import PatternRowChooser
from opconform.generator.patterns.reading import PatternEntry
from opconform.generator.rows.expand import ScenarioRows, check_all_used
from opconform.generator.rows.screening import Screen
from opconform.generator.rows.tiers import distinct
from opconform.generator.spec.plan import ScenarioPlan
from opconform.oracle.rows import RowSolution, RowSolver


def expand_pattern(
    pattern: PatternEntry, plans: list[ScenarioPlan], tier: str, claim: Claim | None
) -> list[ScenarioRows]:
    """The scenarios that have rows in this tier. With a claim, only the required cases that lie inside it."""
    solver = RowSolver()
    if claim is None:
        found = [_screened(pattern, Screen(plan, solver, is_guess=_is_guess), tier) for plan in plans]
        check_all_used(pattern, found)
    else:
        found = [_within(claim, pattern, plan, tier, solver) for plan in plans if _is_claimed(claim, pattern, plan)]
    return [each for each in found if each.rows]


def _is_guess(row: Row) -> bool:
    """A pattern's departures are made with little knowledge of its operators, so many give an invalid model."""
    return bool(row.edit or row.given or row.constant)


def _screened(pattern: PatternEntry, screen: Screen, tier: str) -> ScenarioRows:
    chooser = PatternRowChooser(pattern, screen.plan, screen.is_valid)
    with np.errstate(all="ignore"):
        # Until a graph is known to be valid, ONNX's inference cannot give the types that choose its value sets.
        valid = (request for request in distinct(screen.plan, chooser.requests(tier)) if screen.is_valid(request.row))
        rows = list(filter(None, map(screen.with_cases, valid)))
    return ScenarioRows(screen.plan, rows, screen.last_rule)


def _is_claimed(claim: Claim, pattern: PatternEntry, plan: ScenarioPlan) -> bool:
    opset = plan.signature.version
    has_ops = all(any(opset in terms.opsets for terms in claim.terms.get(op, ())) for op in pattern.ops)
    return has_ops and claim.has_pattern(pattern.spec.op) and not plan.scenario.advisory


def _within(claim: Claim, pattern: PatternEntry, plan: ScenarioPlan, tier: str, solver: RowSolver) -> ScenarioRows:
    """Unlike an operator's rows, a pattern's are only filtered by a claim, and never moved into it."""

    def admits(solution: RowSolution) -> bool:
        return claim.covers(traits_of_row(solution), solution.model_def.opset)

    rows = _screened(pattern, Screen(plan, solver, admits=admits), tier).rows
    return ScenarioRows(plan, [replace(row, advisory=(), smoke=False) for row in rows if row.values])
