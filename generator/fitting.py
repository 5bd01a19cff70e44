"""The cases that a claim demands: the tier's axes, applied from a baseline that has been moved inside the claim.

Filtering the suite would not do. Its departures start from float32, run-time inputs and a version's first opset, so a
claim without one of those would keep next to nothing.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from opconform.generator import axes
from opconform.generator.catalogue import Entry
from opconform.generator.expand import Block, unique
from opconform.generator.pattern_rows import PatternRows
from opconform.generator.patterns import outline
from opconform.generator.plan import Plan, Planned
from opconform.generator.screening import Screen
from opconform.generator.shapes import BASELINE_SHAPE
from opconform.generator.tiers import Request, Rows
from opconform.harness.case import Node
from opconform.harness.claim import Claim, Terms, version_at
from opconform.harness.claim_file import DEFAULT
from opconform.harness.declare import Row, Shape
from opconform.harness.traits import GIVEN, PLAIN_KINDS, attribute_value, formal_name, traits_of
from opconform.harness.trial import Trial, Trials

_HIGHEST_RANK, _LARGEST_SIZE = 32, 2**20  # of the tensors that probe a claim's own limits


def _is_claimed(entry: Entry, claim: Claim) -> bool:
    if entry.graph:
        return claim.has_pattern(entry.spec.op) and all(node.op_type in claim.terms for node in outline(entry.graph))
    return entry.spec.op in claim.terms and not entry.spec.domain


def expand_within(spec: Planned, tier: str, claim: Claim) -> list[Block]:
    """Only required cases."""
    entry, blocks, trials = spec.entry, list[Block](), Trials()
    for signature, found in spec.versions if _is_claimed(entry, claim) else ():
        rows: list[dict[str, Row]] = [{} for _ in found]
        for terms, opsets in _clauses(entry, range(signature.opsets[0], signature.opsets[1] + 1), claim):
            fitted = [list(_Fit(plan, terms, opsets[0], claim).rows(entry, tier, trials)) for plan in found]
            if not entry.graph:
                _probe(fitted, opsets)
            for plan, known, new in zip(found, rows, fitted, strict=True):
                for row in new:
                    first = known.setdefault(key := Node(plan.scenario, row).id, row)
                    known[key] = replace(first, values=tuple(dict.fromkeys(first.values + row.values)))
        blocks += [Block(plan, [*known.values()]) for plan, known in zip(found, rows, strict=True) if known]
    return blocks


def _clauses(entry: Entry, in_force: range, claim: Claim) -> Iterator[tuple[Terms, list[int]]]:
    """Each with the opsets that it claims of one version. A pattern is only filtered, at the first that it can have."""
    if entry.graph:
        ops = {node.op_type for node in outline(entry.graph)}
        clauses = [(Terms(in_force), [n for n in in_force if all(_has(claim, op, n) for op in ops)])]
    else:
        clauses = [(terms, [n for n in in_force if n in terms.opsets]) for terms in claim.terms[entry.spec.op]]
    return (clause for clause in clauses if clause[1])


def _has(claim: Claim, op: str, opset: int) -> bool:
    return any(opset in terms.opsets for terms in claim.terms[op])


def _probe(fitted: list[list[Row]], opsets: list[int]) -> None:
    """Each claimed opset gets a case, also where the scenario that sweeps them lies outside the claim."""
    reached = {row.opset for rows in fitted for row in rows}
    if rows := next(filter(None, fitted), None):
        rows += [replace(rows[0], opset=n, values=rows[0].values[:1]) for n in opsets[1:] if n not in reached]


class _Fit:
    """One scenario under one clause."""

    def __init__(self, plan: Plan, terms: Terms, opset: int, claim: Claim) -> None:
        self._terms, self._opset, self._claim = terms, opset, claim
        self._operator = operator = plan.scenario.operator
        self._schema = None if operator.graph else version_at(operator.name, opset)
        self._constant = {n for n in operator.inputs if formal_name(operator.name, n) in terms.constant}
        self._runtime = {n for n in operator.inputs if formal_name(operator.name, n) in terms.runtime}
        self._without = {n for n in operator.optional if formal_name(operator.name, n) in terms.without}
        self._plan = replace(
            plan,
            # A parameter of absent inputs keeps its one choice, which no node uses.
            dtypes={
                name: tuple(dtype for dtype in choices if dtype in terms.types.get(name, choices)) or choices[:1]
                for name, choices in plan.dtypes.items()
            },
            vary=plan.vary if plan.combine == "zip" else self._vary(plan),
            listed_shapes=[
                *plan.listed_shapes,
                *(dict.fromkeys(plan.free_shapes, s) for s in self._limit_shapes(plan)),
            ],
        )
        self._baseline = self._moved_baseline()

    def rows(self, entry: Entry, tier: str, trials: Trials) -> Iterator[Row]:
        plan = self._plan
        screen = Screen(plan, entry.place, trials, admits=self._admits)
        source = (PatternRows if entry.graph else Rows)(plan, lambda row: screen.is_valid(self._moved(row)))
        with np.errstate(all="ignore"):
            requests = source.full() if tier == "full" else source.standard()
            inside = [Request(self._moved(row), depth) for row, depth in requests if self._may_be_inside(row)]
            rows = list(screen.with_cases(unique(plan, inside)))
        return (replace(row, advisory=(), smoke=False) for row in rows if row.values)

    def _admits(self, trial: Trial) -> bool:
        traits, opset = traits_of(trial), trial.node.opset
        if self._operator.graph:
            return self._claim.covers(traits, opset)
        return self._terms.admits(traits["uses"][0], opset, traits) and self._claim.covers(traits, opset)

    def _may_be_inside(self, row: Row) -> bool:
        """Quicker than computing its answer."""
        return (row.opset or self._opset) in self._terms.opsets and (self._terms.symbolic or not row.symbolic)

    def _moved(self, row: Row) -> Row:
        row = axes.merge(self._baseline, row)
        outputs = self._plan.scenario.outputs if row.outputs is None else row.outputs
        opset = row.opset or self._opset
        return replace(
            axes.merge(row, Row(without=tuple(self._without & {*self._operator.inputs}))),
            outputs=tuple(name for name in outputs if name not in self._without) or outputs,
            constant=tuple(name for name in (*row.constant, *self._constant) if name not in self._runtime),
            runtime=tuple(name for name in (*row.runtime, *self._runtime) if name not in self._constant),
            opset=None if opset == self._operator.opsets[0] else opset,
        )

    def _admits_value(self, name: str, value: Any) -> bool:
        kind = self._operator.attributes[name]
        if value is not None:
            is_plain = kind in PLAIN_KINDS and name not in self._operator.dtype_attributes
            value = attribute_value(value, kind) if is_plain else GIVEN
        return self._terms.admits_value(
            name, None if value == self._operator.defaults.get(name) else value, self._schema
        )

    def _claimed_values(self, name: str) -> list[Any]:
        """As a spec would write them. None stands for absent."""
        values = self._terms.values_of(name, self._schema) or ()
        if name in self._operator.dtype_attributes:
            return [None] * (DEFAULT in values)
        return [None if value == DEFAULT else _shortest(value) for value in values]

    def _vary(self, plan: Plan) -> dict[str, list[Any]]:
        """A claimed value that the spec lacks is tried too, but not in a scenario that is built around another."""
        vary = dict(plan.vary)
        for name in self._operator.attributes:
            claimed = self._claimed_values(name)
            if claimed and (name in vary or (plan.is_main and name not in plan.scenario.given)):
                kept = [value for value in vary.get(name, ()) if self._admits_value(name, value)]
                vary[name] = kept + [value for value in claimed if value not in kept]
        return vary

    def _moved_baseline(self) -> Row:
        plan, start = self._plan, axes.start(self._plan).given
        moves: dict[str, Any] = {
            name: values[0]
            for name, values in plan.vary.items()
            if name in self._operator.attributes
            and plan.combine != "zip"
            and not self._admits_value(name, start.get(name, plan.scenario.given.get(name)))
        }
        if not self._holds(BASELINE_SHAPE):
            size = min(math.prod(BASELINE_SHAPE), self._terms.max_size or math.inf)
            moves |= dict.fromkeys(plan.free_shapes, self._largest(int(size)))
        return axes.setting(moves)

    def _holds(self, shape: Shape) -> bool:
        rank, size = self._terms.max_rank, self._terms.max_size
        is_small = (rank is None or len(shape) <= rank) and (size is None or math.prod(shape) <= size)
        return is_small and len(shape) >= self._terms.min_rank

    def _largest(self, size: int) -> Shape:
        """Of two axes if it may be, since most scenarios are written for those."""
        rows = max(n for n in range(1, math.isqrt(size) + 1) if size % n == 0)
        leading = (1,) * min(self._terms.min_rank - 2, _HIGHEST_RANK)
        return next(filter(self._holds, [(*leading, rows, size // rows), (size,)]), ())

    def _limit_shapes(self, plan: Plan) -> Iterator[Shape]:
        rank, size = self._terms.max_rank, self._terms.max_size
        if plan.free_shapes and rank is not None and 2 < rank <= _HIGHEST_RANK:
            yield (2, *[1] * (rank - 3), 3, 2)
        if plan.free_shapes and size is not None and size <= _LARGEST_SIZE:
            yield from (self._largest(size), (size,), (2, 1, 3, 2))  # the usual shapes of these ranks are large


def _shortest(value: Any) -> Any:
    """0.1, and not the float32 that is nearest to it."""
    if isinstance(value, list):
        return [_shortest(item) for item in value]
    return float(str(np.float32(value))) if isinstance(value, float) else value
