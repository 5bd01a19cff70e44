"""Which rows each tier asks for. The budget is counted in compilations: value sets are nearly free."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

from opconform.cases.declare import Row
from opconform.cases.dtypes import FLOAT8, INTEGERS, PACKED
from opconform.cases.inputs.value_sets import FOR_REDUCTIONS
from opconform.generator.rows import axes, shapes
from opconform.generator.rows.axes import merge
from opconform.generator.rows.pairwise import Choice, cover_pairs
from opconform.generator.spec.plan import ScenarioPlan

MOST_COMBINATIONS = 20_000  # of one scenario's `vary`

Depth = Literal["all", "brief", "one", "every_value"]  # how many value sets a row gets, or which


class RowRequest(NamedTuple):
    row: Row
    depth: Depth


class Rows:
    """The rows of one scenario. `is_valid` says whether the operator's text admits a row."""

    def __init__(self, plan: ScenarioPlan, is_valid: Callable[[Row], bool]) -> None:
        self._plan, self._is_valid = plan, is_valid
        self._start = axes.start(plan)
        self._settings = ([] if plan.combine == "zip" and plan.vary else [Row()]) + axes.settings(plan)

    def _possible_dtypes(self) -> Iterator[Row]:
        return axes.dtype_rows(self._plan, lambda dtypes: self._anchor([dtypes]) is not None)

    @cached_property
    def _dtypes(self) -> list[Row]:
        """Dear to find, and most scenarios need only the first."""
        return list({row.dtypes: row for row in self._possible_dtypes()}.values())

    def _anchor(self, dtypes: Iterable[Row]) -> Row | None:
        """The first valid row with one of these dtypes. Other departures are made from it."""
        rows = (merge(self._start, dtype, setting) for dtype in dtypes for setting in self._settings)
        return next(filter(self._is_valid, rows), None)

    def _crossed(self, base: Row, axis_rows: Sequence[Sequence[Row]]) -> Iterator[Row]:
        def row(choice: Choice) -> Row:
            return merge(base, *(rows[i] for rows, i in zip(axis_rows, choice, strict=True) if i is not None))

        return map(row, cover_pairs([len(rows) for rows in axis_rows], lambda choice: self._is_valid(row(choice))))

    def _varied(self, dtypes: Row) -> list[Row]:
        plan, base = self._plan, merge(self._start, dtypes)
        lists = [[axes.setting({name: value}) for value in values] for name, values in plan.vary.items()]
        sizes = [len(rows) for rows in lists]
        count = math.prod(sizes if plan.combine == "all" else sorted(sizes)[-1 if plan.combine == "zip" else -2 :])
        if count > MOST_COMBINATIONS:
            raise plan.place.at("vary").error(f"this makes {count} combinations; the limit is {MOST_COMBINATIONS}")
        rows = [merge(base, setting) for setting in self._settings]
        if plan.combine == "all":
            return rows + [merge(base, *each) for each in itertools.product(*lists)]
        return rows + (list(self._crossed(base, lists)) if plan.combine == "pairs" else [])

    def _as_written(self, anchor: Row) -> Iterator[RowRequest]:
        """What the spec itself asks for."""
        yield RowRequest(replace(anchor, smoke=self._plan.is_main), "all")
        for dtypes in self._dtypes if self._plan.every_dtype else ():
            yield from (RowRequest(merge(self._start, dtypes, setting), "all") for setting in self._settings)
        yield from (RowRequest(row, "brief") for row in self._varied(Row(anchor.dtypes)))

    def standard(self) -> Iterator[RowRequest]:
        plan = self._plan
        anchor = self._anchor(self._possible_dtypes())
        if anchor is None:
            return
        yield from self._as_written(anchor)
        varied = self._varied(Row(anchor.dtypes))
        # Fed at run time, rows that differ only in their literal inputs are all one model.
        feeds_vary = any(name in plan.scenario.operator.inputs for name in plan.vary)
        yield from (
            RowRequest(merge(row, axes.all_at_runtime(plan)), "one") for row in (varied if feeds_vary else [anchor])
        )
        departures = [*axes.optional_rows(plan), *axes.shape_rows(plan)]
        if plan.is_main:
            departures += [*axes.declaration_rows(plan), *axes.supply_rows(plan), *axes.special_constant_rows(plan)]
            departures += self._folded_scalar()
        yield from (RowRequest(merge(anchor, departure), "brief") for departure in departures)
        if plan.is_main:
            yield from self._for_integers(anchor)
            yield from self._stored_otherwise()
            yield from (RowRequest(merge(anchor, row), "one") for row in axes.opset_rows(plan))

    def _folded_scalar(self) -> list[Row]:
        scalars = Row(given=dict.fromkeys(self._plan.free_shapes, ()))
        return [merge(scalars, axes.all_constant(self._plan))] if self._plan.free_shapes else []

    def _for_integers(self, anchor: Row) -> Iterator[RowRequest]:
        """Integers take other kernels and other folding rules, so the likeliest departures are repeated for them."""
        plan = self._plan
        if not anchor.dtypes or anchor.dtypes[0] in INTEGERS:
            return
        integer = self._anchor(row for row in self._dtypes if row.dtypes[0] in INTEGERS)
        if integer is not None:
            # A divisor of 2 becomes a shift, and one of -1 a negation.
            constants = [row for row in axes.special_constant_rows(plan) if {2, -1} & {*row.given.values()}]
            for departure in (axes.all_constant(plan), *constants):
                yield RowRequest(merge(integer, departure), "brief")

    def _stored_otherwise(self) -> Iterator[RowRequest]:
        """An initializer of these kinds is read in another way than one of plain numbers."""
        for kind in (FLOAT8, PACKED, ("string",)):
            if row := self._anchor(row for row in self._dtypes if row.dtypes[:1] and row.dtypes[0] in kind):
                yield RowRequest(merge(row, axes.all_constant(self._plan)), "one")

    def _every_half(self) -> Iterator[RowRequest]:
        """A function of one tensor, element by element, meets all 65,536 values of each 16-bit float."""
        plan = self._plan
        if not plan.is_main or len(plan.free_shapes) != 1 or {*plan.values} & {*FOR_REDUCTIONS}:
            return
        large = Row(given=dict.fromkeys(plan.free_shapes, shapes.SHAPE_FOR_16_BITS))
        for dtypes in self._dtypes:
            if dtypes.dtypes[:1] in (("float16",), ("bfloat16",)) and (row := self._anchor([dtypes])):
                yield RowRequest(merge(row, large), "every_value")

    def full(self) -> Iterator[RowRequest]:
        """The standard rows with every value set, and then the axes crossed pairwise."""
        plan = self._plan
        yield from (RowRequest(row, "one" if row.opset else "all") for row, _ in self.standard())
        yield from self._every_half()
        anchor = self._anchor(self._dtypes)
        if anchor is None:
            return
        # One combination for each dtype of the first parameter.
        anchors = {row.dtypes[:1]: row for dtypes in reversed(self._dtypes) if (row := self._anchor([dtypes]))}
        crossed = [
            [anchors[key] for key in sorted(anchors)],
            [Row(given=row.given, without=row.without) for row in self._varied(Row(anchor.dtypes))[1:]],
            [*axes.shape_rows(plan, full=True), *(axes.special_constant_rows(plan, full=True) if plan.is_main else ())],
            axes.supply_rows(plan) if plan.is_main else [axes.all_constant(plan), axes.all_at_runtime(plan)],
            [*axes.optional_rows(plan), Row(symbolic="all"), Row(symbolic="batch")],
        ]
        # Each departure alone on each dtype, so that a backend with one dtype and fixed shapes meets them all.
        for dtypes, departure in itertools.product(crossed[0], itertools.chain(*crossed[1:])):
            yield RowRequest(merge(dtypes, departure), "brief")
        yield from (RowRequest(row, "brief") for row in self._crossed(anchor, crossed[1:]))
