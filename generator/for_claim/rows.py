"""The cases that a claim demands: each row of the tier, moved inside the claim.

Filtering the suite would not do. Its departures start from float32, run-time inputs and a version's first opset, so a
claim without one of those would keep next to nothing. And any limit would drop the scenarios that happen to lie outside
it, with the faults that only they show.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.cases.declare import Row
from opconform.cases.rows import ModelDef, RowCase
from opconform.claims.claim import Claim, Terms
from opconform.generator.for_claim import probes
from opconform.generator.for_claim.moving import RowMover
from opconform.generator.for_claim.precedents import Precedents
from opconform.generator.rows import axes
from opconform.generator.rows.expand import ScenarioRows
from opconform.generator.rows.operand_changes import screened_with_twins
from opconform.generator.rows.tiers import RowChooser, RowRequest, distinct
from opconform.generator.spec.entry import SpecEntry
from opconform.generator.spec.inheritance import BASELINE_SHAPE
from opconform.generator.spec.plan import PlannedSpec, ScenarioPlan, preferred_versions
from opconform.generator.spec.signature import Signature
from opconform.oracle.rows import RowSolver


def expand_within(spec: PlannedSpec, tier: str, claim: Claim) -> list[ScenarioRows]:
    """The rows of an operator that the claim demands in this tier, with only their required cases."""
    found, solver = list[ScenarioRows](), RowSolver()
    for signature, plans in spec.versions:
        by_id: list[dict[str, Row]] = [{} for _ in plans]  # two clauses may demand the same model
        precedents = Precedents(plans)
        for terms, opsets in _clauses(spec.entry, signature, claim):
            movers = [RowMover(plan, precedents, terms, opsets[0], claim, solver) for plan in _for(terms, spec, plans)]
            with np.errstate(all="ignore"):
                scenarios = [probes.MovedRows(mover, _rows(mover, mover.plan, tier)) for mover in movers]
                _replace_lost_baseline(scenarios, tier)
                probes.add_probes(scenarios, opsets)
            for known, (mover, rows) in zip(by_id, scenarios, strict=True):
                for row in rows:
                    first = known.setdefault(key := ModelDef(mover.plan.scenario, row).id, row)
                    known[key] = replace(first, values=tuple(dict.fromkeys(first.values + row.values)))
        found += [ScenarioRows(plan, [*known.values()]) for plan, known in zip(plans, by_id, strict=True) if known]
    return found


def _for(terms: Terms, spec: PlannedSpec, plans: list[ScenarioPlan]) -> list[ScenarioPlan]:
    """The plans of one version, with each scenario's preferred version chosen among those that the clause claims."""
    claimed = (plan for plan in spec.plans if _claimed_opsets(terms, plan.signature))
    preferred = preferred_versions(claimed)
    return [replace(p, is_preferred_version=p.signature.version == preferred[p.scenario.name]) for p in plans]


def moved_into(claim: Claim, spec: PlannedSpec, cases: Sequence[RowCase]) -> Iterator[RowCase]:
    """What these cases of one operator become inside the claim, each with its own value set."""
    solver = RowSolver()
    for signature, plans in spec.versions:
        precedents, named = Precedents(plans), {plan.scenario.name: plan for plan in plans}
        for terms, opsets in _clauses(spec.entry, signature, claim):
            for case in (case for case in cases if case.facts.version == signature.version):
                mover = RowMover(named[case.facts.scenario], precedents, terms, opsets[0], claim, solver)
                row = replace(case.model_def.row, opset=case.facts.opset if case.facts.opset in opsets else None)
                with np.errstate(all="ignore"):
                    found = next(filter(None, map(mover.inside, _in_claimed_dtypes(mover, row))), None)
                    requests = [RowRequest(mover.model_of(found).row, "all")] if found else []
                    screened = list(screened_with_twins(mover.screen, requests))
                for new in mover.plan.scenario.cases(*screened):
                    if new.level == "required" and new.id.value_set == case.id.value_set:
                        yield new


def _in_claimed_dtypes(mover: RowMover, row: Row) -> Iterator[Row]:
    """The row, or if its dtypes are not claimed, the row in each that is."""
    plan = replace(mover.plan, dtypes=_dtypes(mover))
    lost = [name for name, dtype in zip(plan.dtypes, row.dtypes, strict=True) if dtype not in plan.dtypes[name]]
    if not lost:
        yield row
        return
    for dtype in plan.dtypes[lost[0]]:
        partners = axes.dtypes_with(plan, lost[0], dtype).dtypes
        kept = (new if name in lost else old for name, old, new in zip(plan.dtypes, row.dtypes, partners, strict=True))
        yield from (replace(row, dtypes=dtypes) for dtypes in (tuple(kept), partners))


def _clauses(entry: SpecEntry, signature: Signature, claim: Claim) -> Iterator[tuple[Terms, list[int]]]:
    """The claim's clauses on one version, each with the opsets of that version which it claims."""
    is_demanded = not (entry.spec.domain and entry.source.is_users)
    for terms in claim.terms.get(entry.qualified_name, ()) if is_demanded else ():
        if opsets := _claimed_opsets(terms, signature):
            yield terms, opsets


def _claimed_opsets(terms: Terms, signature: Signature) -> list[int]:
    """The opsets of the default domain at which a clause claims a version."""
    first, last = signature.opsets
    return [opset for opset in range(first, last + 1) if opset in terms.opsets and terms.has_version(signature.version)]


def _replace_lost_baseline(scenarios: list[probes.MovedRows], tier: str) -> None:
    """If the main scenario has no case inside the clause, gives its departures and value sets to another."""
    if any(rows for mover, rows in scenarios if mover.plan.is_main):
        return
    if left := [scenario for scenario in scenarios if scenario.rows and not scenario.mover.plan.is_costly]:
        # One that lies inside as it is written comes before any that had to be moved.
        mover, rows = min(left, key=lambda scenario: bool(scenario.rows[0].given or scenario.rows[0].without))
        values = tuple(dict.fromkeys(mover.plan.values + scenarios[0].mover.plan.values))
        rows[:] = _rows(mover, replace(mover.plan, is_main=True, every_dtype=True, values=values), tier)


def _rows(mover: RowMover, plan: ScenarioPlan, tier: str) -> list[Row]:
    """The tier's rows of one scenario, inside one clause."""
    if plan.scenario.advisory:
        return []
    terms, free = mover.terms, plan.free_shapes
    at_limits = [dict.fromkeys(free, shape) for shape in probes.limit_shapes(terms) if free]
    plan = replace(
        plan,
        dtypes=_dtypes(mover),
        vary=plan.vary if plan.combine == "zip" else _vary(mover, plan),
        listed_shapes=[*plan.listed_shapes, *at_limits],
    )
    baseline = Row()
    if not probes.holds(terms, BASELINE_SHAPE):
        size = min(math.prod(BASELINE_SHAPE), terms.max_size or math.prod(BASELINE_SHAPE))
        baseline = Row(given=dict.fromkeys(free, probes.shape_of_size(terms, size)))

    def inside(row: Row) -> Row | None:
        return mover.inside(axes.merge(baseline, row))

    requests = RowChooser(plan, lambda row: inside(row) is not None).requests(tier)
    moved = [RowRequest(found, depth) for row, depth in requests if (found := inside(row))]
    rows = screened_with_twins(mover.screen_of(plan), distinct(plan, moved))
    return [replace(row, advisory=(), smoke=False) for row in rows if row.values]


def _dtypes(mover: RowMover) -> dict[str, tuple[str, ...]]:
    """The scenario's dtypes that are claimed, or else the first that can stand in for them."""
    found = {}
    for name, own in mover.plan.dtypes.items():
        claimed = mover.terms.types.get(name, own)
        others = [dtype for dtype in mover.precedents.dtypes_like(name, own) if dtype in claimed]
        # A parameter of absent inputs keeps its one choice, which no node uses.
        found[name] = tuple(dtype for dtype in own if dtype in claimed) or tuple(others[:1]) or own[:1]
    return found


def _vary(mover: RowMover, plan: ScenarioPlan) -> dict[str, list[Any]]:
    """The scenario's `vary`, with each attribute held to its claimed values.

    A claimed value that the spec lacks is tried too, but not in a scenario that is built around another value.
    """
    vary = dict(plan.vary)
    for name in plan.scenario.operator.attributes:
        claimed = mover.claimed_values(name)
        if claimed and (name in vary or (plan.is_main and not (plan.scenario.name and name in plan.scenario.given))):
            kept = [value for value in vary.get(name, ()) if mover.admits_value(name, value)]
            vary[name] = kept + [value for value in claimed if value not in kept]
    return vary
