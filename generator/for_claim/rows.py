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
from opconform.generator.rows.expand import ScenarioRows, unique
from opconform.generator.rows.pattern_rows import PatternRows
from opconform.generator.rows.shapes import BASELINE_SHAPE
from opconform.generator.rows.tiers import RowRequest, Rows
from opconform.generator.spec.catalogue import SpecEntry
from opconform.generator.spec.patterns import outline
from opconform.generator.spec.plan import Planned, ScenarioPlan
from opconform.generator.spec.signature import Signature
from opconform.oracle.rows import RowSolver


def _is_claimed(entry: SpecEntry, claim: Claim) -> bool:
    if entry.graph:
        return claim.has_pattern(entry.spec.op) and all(node.op_type in claim.terms for node in outline(entry.graph))
    return entry.spec.op in claim.terms and not entry.spec.domain


def expand_within(spec: Planned, tier: str, claim: Claim) -> list[ScenarioRows]:
    """Only required cases."""
    entry, blocks, trials = spec.entry, list[ScenarioRows](), RowSolver()
    for signature, plans in spec.versions if _is_claimed(entry, claim) else ():
        rows: list[dict[str, Row]] = [{} for _ in plans]
        precedents = Precedents(plans)
        for terms, opsets in _clauses(entry, signature, claim):
            movers = [RowMover(plan, precedents, terms, opsets[0], claim, trials) for plan in plans]
            with np.errstate(all="ignore"):
                fitted = [(mover, _rows(mover, mover.plan, tier)) for mover in movers]
                if not entry.graph:
                    _replace_lost_baseline(fitted, tier)
                    probes.add_probes(fitted, opsets)
            for known, (mover, new) in zip(rows, fitted, strict=True):
                for row in new:
                    first = known.setdefault(key := ModelDef(mover.plan.scenario, row).id, row)
                    known[key] = replace(first, values=tuple(dict.fromkeys(first.values + row.values)))
        blocks += [ScenarioRows(plan, [*known.values()]) for plan, known in zip(plans, rows, strict=True) if known]
    return blocks


def moved_into(claim: Claim, spec: Planned, cases: Sequence[RowCase]) -> Iterator[RowCase]:
    """What these cases of one operator become inside the claim, each with its own value set."""
    trials = RowSolver()
    for signature, plans in spec.versions if _is_claimed(spec.entry, claim) else ():
        precedents, named = Precedents(plans), {plan.scenario.name: plan for plan in plans}
        for terms, opsets in _clauses(spec.entry, signature, claim):
            for case in (case for case in cases if case.model_def.operator.version == signature.version):
                mover = RowMover(named[case.model_def.scenario.name], precedents, terms, opsets[0], claim, trials)
                row = replace(
                    case.model_def.row, opset=case.model_def.opset if case.model_def.opset in opsets else None
                )
                with np.errstate(all="ignore"):
                    found = next(filter(None, map(mover.inside, _in_claimed_dtypes(mover, row))), None)
                    screened = [*mover.screen.with_cases([RowRequest(mover.node(found).row, "all")])] if found else []
                for each in screened:
                    moved = ModelDef(mover.plan.scenario, each).cases()
                    yield from (new for new in moved if new.level == "required" and new.value_set == case.value_set)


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
    """Each with the opsets that it claims of one version. A pattern is only filtered, at the first that it can have."""
    in_force = range(signature.opsets[0], signature.opsets[1] + 1)
    if entry.graph:
        ops = {node.op_type for node in outline(entry.graph)}
        clauses = [(Terms(in_force), [n for n in in_force if all(_has(claim, op, n) for op in ops)])]
    else:
        clauses = [(terms, [n for n in in_force if n in terms.opsets]) for terms in claim.terms[entry.spec.op]]
    return (clause for clause in clauses if clause[1])


def _has(claim: Claim, op: str, opset: int) -> bool:
    return any(opset in terms.opsets for terms in claim.terms[op])


def _replace_lost_baseline(fitted: probes.Fitted, tier: str) -> None:
    """The main scenario carries the axes and most value sets. If it has no case, another takes them over."""
    if any(rows for mover, rows in fitted if mover.plan.is_main):
        return
    # The first that lies inside as it is written comes before any that had to be moved.
    for mover, rows in sorted(fitted, key=lambda each: any(row.given or row.without for row in each[1][:1])):
        if rows:
            values = tuple(dict.fromkeys(mover.plan.values + fitted[0][0].plan.values))
            rows[:] = _rows(mover, replace(mover.plan, is_main=True, every_dtype=True, values=values), tier)
            return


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

    source = (PatternRows if plan.scenario.operator.graph else Rows)(plan, lambda row: inside(row) is not None)
    requests = source.full() if tier == "full" else source.standard()
    moved = [RowRequest(found, depth) for row, depth in requests if (found := inside(row))]
    rows = mover.screen_of(plan).with_cases(unique(plan, moved))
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
    """A claimed value that the spec lacks is tried too, but not in a scenario that is built around another."""
    vary = dict(plan.vary)
    for name in plan.scenario.operator.attributes:
        claimed = mover.claimed_values(name)
        if claimed and (name in vary or (plan.is_main and not (plan.scenario.name and name in plan.scenario.given))):
            kept = [value for value in vary.get(name, ()) if mover.admits_value(name, value)]
            vary[name] = kept + [value for value in claimed if value not in kept]
    return vary
