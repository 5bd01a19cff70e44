"""Cases at a clause's own limits: each claimed opset, and tensors of its highest rank and its largest size."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from opconform.cases.declare import Row, Shape
from opconform.claims.claim import HIGHEST_RANK, LARGEST_SIZE, Terms, is_near
from opconform.generator.for_claim import resizing
from opconform.generator.for_claim.moving import RowMover
from opconform.generator.rows import axes
from opconform.generator.rows.tiers import RowRequest

Fitted = Sequence[tuple[RowMover, list[Row]]]  # each scenario's rows inside one clause

_ON_EVERY_AXIS = 2**20  # elements. A larger tensor gets one case, and is not crossed with dtypes and attributes.
_LARGEST_BATCHED = 2**20  # elements, where the spec fixes the shapes: such references cost much more for each
_MOST_STARTS = 4  # rows that are grown in turn


def holds(terms: Terms, shape: Shape) -> bool:
    is_small = len(shape) <= (math.inf if terms.max_rank is None else terms.max_rank)
    return is_small and math.prod(shape) <= (terms.max_size or math.inf) and len(shape) >= terms.min_rank


def shape_of_size(terms: Terms, size: int) -> Shape:
    """Of two axes if it may be, since most scenarios are written for those."""
    rows = max(n for n in range(1, math.isqrt(size) + 1) if size % n == 0)
    leading = (1,) * min(terms.min_rank - 2, HIGHEST_RANK)
    return next((shape for shape in [(*leading, rows, size // rows), (size,)] if holds(terms, shape)), ())


def limit_shapes(terms: Terms) -> Iterator[Shape]:
    """For inputs that take any shape, besides the usual ones."""
    rank, size = terms.max_rank, terms.max_size
    if rank is not None and 2 < rank <= HIGHEST_RANK:
        yield (2, *[1] * (rank - 3), 3, 2)
    if size is not None and size <= _ON_EVERY_AXIS:
        yield from (shape_of_size(terms, size), (size,), (2, 1, 3, 2))  # the usual shapes of these ranks are large


def add_probes(fitted: Fitted, opsets: Sequence[int]) -> None:
    """Adds a row for each limit that no row has reached, if one can be made. A certificate names those that remain."""
    fitted = [(mover, rows) for mover, rows in fitted if rows]
    if not fitted:
        return
    terms, first = fitted[0][0].terms, fitted[0][1]
    if terms.max_rank is not None or terms.max_size is not None:
        measured = [(mover, rows, row, mover.traits(row)) for mover, rows in fitted for row in _by_shape(rows)]
        if terms.max_size is not None and not any(is_near(each[3]["size"], terms.max_size) for each in measured):
            starts = [each[:3] for each in measured if resizing.batched_inputs(each[0].node(each[2]))]
            _add_first((mover, rows, _enlarged(mover, row)) for mover, rows, row in starts[:_MOST_STARTS])
        measured.sort(key=lambda each: -each[3]["rank"])
        if terms.max_rank is not None and measured[0][3]["rank"] < terms.max_rank <= HIGHEST_RANK:
            starts = [each[:3] for each in measured]
            _add_first((mover, rows, _deepened(mover, row)) for mover, rows, row in starts[: 2 * _MOST_STARTS])
    reached = {row.opset for _, rows in fitted for row in rows}
    first += [replace(first[0], opset=n, values=first[0].values[:1]) for n in opsets[1:] if n not in reached]


def _by_shape(rows: list[Row]) -> list[Row]:
    """One for all that differ only in dtypes, supply and the like."""
    found: dict[str, Row] = {}
    for row in rows:
        found.setdefault(repr((row.given, row.without, row.outputs)), row)
    return list(found.values())


def _add_first(tries: Iterator[tuple[RowMover, list[Row], Iterator[Row]]]) -> None:
    for mover, rows, candidates in tries:
        for candidate in candidates:
            for row in mover.screen.with_cases([RowRequest(mover.node(candidate).row, "one")]):
                if row.values:
                    rows.append(replace(row, advisory=()))
                    return


def _enlarged(mover: RowMover, row: Row) -> Iterator[Row]:
    """With a free shape at the limit, or else with a batch that is as long as the limit allows."""
    limit, node = mover.terms.max_size or 0, mover.node(row)
    if mover.plan.free_shapes:
        shape = shape_of_size(mover.terms, min(limit, LARGEST_SIZE))
        yield axes.merge(row, Row(given=dict.fromkeys(mover.plan.free_shapes, shape)))
    limit = min(limit, _LARGEST_BATCHED)
    for names in resizing.batched_inputs(node):
        # Two short batches show how the largest tensor grows, so that only one long one is computed.
        short = 8 * node.drawn[names[0]].shape[0]
        trials = [axes.merge(row, Row(given=resizing.with_batch(node, names, n))) for n in (short, 2 * short)]
        if all(map(mover.is_valid, trials)):
            small, large = (mover.traits(each)["size"] for each in trials)
            power = max(1, math.ceil(math.log2(large / small) - 0.1)) if small else 1
            length = int(2 * short * (limit / max(large, 1)) ** (1 / power))
            if length > short // 8:
                yield axes.merge(row, Row(given=resizing.with_batch(node, names, length)))


def _deepened(mover: RowMover, row: Row) -> Iterator[Row]:
    """With axes added one by one, up to the limit."""
    deeper: Row | None = row
    for _ in range(HIGHEST_RANK):
        if deeper is None:
            return
        if mover.traits(deeper)["rank"] == mover.terms.max_rank:
            yield from filter(None, [mover.inside(deeper)])
            return
        node = mover.node(deeper)
        steps = (step for names in resizing.highest_inputs(node) for step in resizing.reranked(node, names, 1))
        deeper = mover.first_required(deeper, steps)
