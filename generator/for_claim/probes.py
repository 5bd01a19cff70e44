"""Cases at a clause's own limits: each claimed opset, and tensors of its highest rank and its largest size."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from opconform.cases.declare import Row, Shape
from opconform.claims.claim import HIGHEST_RANK, LARGEST_SIZE, Terms, is_near
from opconform.claims.usage import Traits
from opconform.generator.for_claim import resizing
from opconform.generator.for_claim.moving import RowMover
from opconform.generator.rows import axes
from opconform.generator.rows.tiers import RowRequest

_ON_EVERY_AXIS = 2**20  # elements. A larger tensor gets one case, and is not crossed with dtypes and attributes.
_LARGEST_BATCHED = 2**20  # elements, where the spec fixes the shapes: such references cost much more for each
_MOST_STARTS = 4  # rows that are grown in turn


class MovedRows(NamedTuple):
    """One scenario's rows inside one clause, with the mover that brought them there."""

    mover: RowMover
    rows: list[Row]


class _Start(NamedTuple):
    """A row that may be grown until it reaches a limit."""

    scenario: MovedRows
    row: Row
    traits: Traits


def holds(terms: Terms, shape: Shape) -> bool:
    """Whether a shape lies within the clause's limits on rank and size."""
    is_small = len(shape) <= (math.inf if terms.max_rank is None else terms.max_rank)
    return is_small and math.prod(shape) <= (terms.max_size or math.inf) and len(shape) >= terms.min_rank


def shape_of_size(terms: Terms, size: int) -> Shape:
    """A shape of so many elements. It has two axes if the clause allows that, as most scenarios are written for two."""
    rows = max(n for n in range(1, math.isqrt(size) + 1) if size % n == 0)
    leading = (1,) * min(terms.min_rank - 2, HIGHEST_RANK)
    return next((shape for shape in [(*leading, rows, size // rows), (size,)] if holds(terms, shape)), ())


def limit_shapes(terms: Terms) -> Iterator[Shape]:
    """Shapes at the clause's limits, which inputs that take any shape get besides the usual ones."""
    rank, size = terms.max_rank, terms.max_size
    if rank is not None and 2 < rank <= HIGHEST_RANK:
        yield (2, *[1] * (rank - 3), 3, 2)
    if size is not None and size <= _ON_EVERY_AXIS:
        yield from (shape_of_size(terms, size), (size,), (2, 1, 3, 2))  # the usual shapes of these ranks are large


def add_probes(scenarios: Sequence[MovedRows], opsets: Sequence[int]) -> None:
    """Adds a row for each limit that no row has reached, if one can be made. A certificate names those that remain."""
    # A costly row that was halved to fit would pass for a probe, although it may be half the size of one.
    scenarios = [scenario for scenario in scenarios if scenario.rows and not scenario.mover.plan.is_costly]
    if not scenarios:
        return
    terms, first = scenarios[0].mover.terms, scenarios[0].rows
    if terms.max_rank is not None or terms.max_size is not None:
        starts = [_Start(each, row, each.mover.traits(row)) for each in scenarios for row in _by_shape(each.rows)]
        if terms.max_size is not None and not any(is_near(start.traits["size"], terms.max_size) for start in starts):
            batched = [start for start in starts if resizing.batched_inputs(start.scenario.mover.model_of(start.row))]
            _add_first(batched[:_MOST_STARTS], _enlarged)
        starts.sort(key=lambda start: -start.traits["rank"])
        if terms.max_rank is not None and starts[0].traits["rank"] < terms.max_rank <= HIGHEST_RANK:
            _add_first(starts[: 2 * _MOST_STARTS], _deepened)
    reached = {row.opset for scenario in scenarios for row in scenario.rows}
    first += [replace(first[0], opset=n, values=first[0].values[:1]) for n in opsets[1:] if n not in reached]


def _by_shape(rows: list[Row]) -> list[Row]:
    """One row for all those that differ only in their dtypes, their constants and the like."""
    found: dict[str, Row] = {}
    for row in rows:
        found.setdefault(repr((row.given, row.without, row.outputs)), row)
    return list(found.values())


def _add_first(starts: list[_Start], grown: Callable[[RowMover, Row], Iterator[Row]]) -> None:
    """Adds the first grown row that has a required case to the rows of its scenario."""
    for (mover, rows), start, _ in starts:
        for candidate in grown(mover, start):
            row = mover.screen.with_cases(RowRequest(mover.model_of(candidate).row, "one"))
            if row and row.values:
                rows.append(replace(row, advisory=()))
                return


def _enlarged(mover: RowMover, row: Row) -> Iterator[Row]:
    """The row with its free shapes at the limit of size, or else with as long a batch as that allows."""
    limit, model = mover.terms.max_size or 0, mover.model_of(row)
    if mover.plan.free_shapes:
        shape = shape_of_size(mover.terms, min(limit, LARGEST_SIZE))
        yield axes.merge(row, Row(given=dict.fromkeys(mover.plan.free_shapes, shape)))
    limit = min(limit, _LARGEST_BATCHED)
    for names in resizing.batched_inputs(model):
        # Two short batches show how the largest tensor grows, so that only one long one is computed.
        short = 8 * model.drawn[names[0]].shape[0]
        batches = [axes.merge(row, Row(given=resizing.with_batch(model, names, n))) for n in (short, 2 * short)]
        if all(map(mover.is_valid, batches)):
            small, large = (mover.traits(each)["size"] for each in batches)
            power = max(1, math.ceil(math.log2(large / small) - 0.1)) if small else 1
            length = int(2 * short * (limit / max(large, 1)) ** (1 / power))
            if length > short // 8:
                yield axes.merge(row, Row(given=resizing.with_batch(model, names, length)))


def _deepened(mover: RowMover, row: Row) -> Iterator[Row]:
    """The row with axes added one by one, until it has the highest rank that is claimed."""
    deeper: Row | None = row
    for _ in range(HIGHEST_RANK):
        if deeper is None:
            return
        if mover.traits(deeper)["rank"] == mover.terms.max_rank:
            yield from filter(None, [mover.inside(deeper)])
            return
        model = mover.model_of(deeper)
        steps = (step for names in resizing.highest_inputs(model) for step in resizing.reranked(model, names, 1))
        deeper = mover.first_required(deeper, steps)
