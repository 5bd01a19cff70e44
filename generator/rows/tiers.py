"""Which rows each tier asks for. A tier's cost is its number of models, since value sets need no compilation."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from opconform.cases.declare import Row
from opconform.cases.dtypes import FLOAT8, INTEGERS, ORDINARY, PACKED
from opconform.cases.inputs.value_sets import FOR_REDUCTIONS
from opconform.cases.rows import ModelDef
from opconform.generator.rows import axes, shapes
from opconform.generator.rows.axes import merge
from opconform.generator.rows.pairwise import Choice, cover
from opconform.generator.spec.plan import ScenarioPlan

MOST_COMBINATIONS = 20_000  # of one scenario's `vary`

# How many value sets a row gets, from the fewest to the most. `every_value` asks for the set of that name alone, and
# `two` for two sets that ONNX decides.
Depth = Literal["every_value", "one", "two", "brief", "all"]


class RowRequest(NamedTuple):
    """A row that a tier asks for, and that has not been screened yet."""

    row: Row
    depth: Depth


def distinct(plan: ScenarioPlan, requests: Iterable[RowRequest]) -> list[RowRequest]:
    """One request for each model, in the place where it first came, and with the most value sets that any asked for."""
    found: dict[str, RowRequest] = {}
    for requested, depth in requests:
        if (row := axes.normalised(plan, requested)) is not None:
            first = found.setdefault(key := ModelDef(plan.scenario, row).id, RowRequest(row, depth))
            found[key] = RowRequest(first.row, max(first.depth, depth, key=get_args(Depth).index))
    return list(found.values())


class RowChooser:
    """Chooses the rows of one scenario. `is_valid` says whether the operator's text admits a row."""

    def __init__(self, plan: ScenarioPlan, is_valid: Callable[[Row], bool]) -> None:
        self.plan, self._is_valid = plan, is_valid
        self._start = axes.start(plan)
        self._settings = axes.settings(plan)

    def requests(self, tier: str) -> Iterator[RowRequest]:
        """Two axes may reach the same model, so the requests are not yet `distinct`."""
        if self.plan.is_costly:
            return self._costly_in_full() if tier == "full" else self._costly_in_standard()
        return self.full() if tier == "full" else self.standard()

    def possible_dtypes(self) -> Iterator[Row]:
        """The combinations of dtypes that have a valid row, the preferred one first. Each is tried when asked for."""
        return axes.dtype_rows(self.plan, lambda dtypes: self.anchor([dtypes]) is not None)

    @cached_property
    def dtype_rows(self) -> list[Row]:
        """All the possible dtypes. Finding them runs the reference on each, and most scenarios need only the first."""
        return list({row.dtypes: row for row in self.possible_dtypes()}.values())

    def anchor(self, dtypes: Iterable[Row]) -> Row | None:
        """The first valid row with one of these dtypes. The other departures start from such a row."""
        rows = (merge(self._start, dtype, setting) for dtype in dtypes for setting in self._settings)
        return next(filter(self._is_valid, rows), None)

    def _crossed(self, base: Row, axis_rows: Sequence[Sequence[Row]], strength: int = 2) -> Iterator[Row]:
        """Rows in which each departure meets each one of every other axis, or with a `strength` of 3 each two."""

        def row(choice: Choice) -> Row:
            return merge(base, *(rows[i] for rows, i in zip(axis_rows, choice, strict=True) if i is not None))

        sizes = [len(rows) for rows in axis_rows]
        return map(row, cover(sizes, lambda choice: self._is_valid(row(choice)), strength))

    def _varied(self, dtypes: Row) -> list[Row]:
        """The values of `vary`, alone and combined as the spec says."""
        plan, base = self.plan, merge(self._start, dtypes)
        lists = [[axes.setting({name: value}) for value in values] for name, values in plan.vary.items()]
        sizes = [len(rows) for rows in lists]
        crossed = {"zip": 1, "pairs": 2, "triples": 3, "all": len(sizes)}[plan.combine]  # how many lists multiply
        count = math.prod(sorted(sizes, reverse=True)[:crossed])
        if count > MOST_COMBINATIONS:
            raise plan.place.at("vary").error(f"this makes {count} combinations; the limit is {MOST_COMBINATIONS}")
        rows = [merge(base, setting) for setting in self._settings]
        if plan.combine == "all":
            return rows + [merge(base, *each) for each in itertools.product(*lists)]
        if plan.combine == "zip":
            return rows
        combined = list(self._crossed(base, lists, crossed if len(lists) > 2 else 2))
        return combined if plan.is_costly and combined else rows + combined

    def _costly_in_standard(self) -> Iterator[RowRequest]:
        """A costly scenario at its preferred version, with none of the generator's own departures."""
        if self.plan.is_preferred_version and (anchor := self.anchor(self.possible_dtypes())):
            yield from self._costly_on(self.dtype_rows if self.plan.every_dtype else [anchor])

    def _costly_in_full(self) -> Iterator[RowRequest]:
        """A costly scenario at every version. The preferred one also has each ordinary dtype, and symbolic sizes."""
        if (anchor := self.anchor(self.possible_dtypes())) is None:
            return
        if not self.plan.is_preferred_version:
            yield from self._costly_on([anchor])
            return
        ordinary = {row.dtypes[:1]: row for row in reversed(self.dtype_rows) if {*row.dtypes} <= {*ORDINARY}}
        yield from self._costly_on(self.dtype_rows if self.plan.every_dtype else [anchor, *reversed(ordinary.values())])
        yield RowRequest(merge(anchor, Row(symbolic="all")), "one")

    def _costly_on(self, typed: Iterable[Row]) -> Iterator[RowRequest]:
        for dtypes in dict.fromkeys(row.dtypes for row in typed):
            listed = (merge(self._start, Row(dtypes, shapes)) for shapes in self.plan.listed_shapes)
            yield from (RowRequest(row, "all") for row in (*self._varied(Row(dtypes)), *listed))

    def as_written(self, anchor: Row) -> Iterator[RowRequest]:
        """What the spec itself asks for."""
        yield RowRequest(replace(anchor, smoke=self.plan.is_main), "all")
        for dtypes in self.dtype_rows if self.plan.every_dtype else ():
            yield from (RowRequest(merge(self._start, dtypes, setting), "all") for setting in self._settings)
        yield from (RowRequest(row, "brief") for row in self._varied(Row(anchor.dtypes)))

    def standard(self) -> Iterator[RowRequest]:
        """What the spec asks for, and each of the generator's own departures alone on the preferred dtypes."""
        anchor = self.anchor(self.possible_dtypes())
        if anchor is not None:
            requests = self._one_axis_at_a_time(anchor)
            is_due = self.plan.is_main and self.plan.is_preferred_version
            yield from self._with_costly_axes(anchor, requests) if is_due else requests

    def _with_costly_axes(self, anchor: Row, requests: Iterable[RowRequest]) -> Iterator[RowRequest]:
        """The requests, and the departures that the standard tier takes at only one version of an operator."""
        yield from self._with_second_calls(anchor, requests)
        yield from self._in_float16()
        yield from (RowRequest(merge(anchor, row), "one") for row in axes.large_rows(self.plan))

    def _with_second_calls(self, anchor: Row, requests: Iterable[RowRequest]) -> Iterator[RowRequest]:
        """The requests, with two of their models also called twice, to show state that is kept or changed in place.

        One is fed its data, and the other holds it as an initializer. Each stands next to the row whose model it
        shares, so that it costs no compilation.
        """
        data = tuple(ModelDef(self.plan.scenario, anchor).drawn)[:1]
        fed = anchor if data else merge(anchor, axes.all_at_runtime(self.plan))
        held = merge(anchor, Row(constant=data)) if data else None
        for request in requests:
            row = replace(request.row, smoke=False)
            if row == held:  # each value set gives this row another model, and the first is the one to share
                yield RowRequest(merge(row, Row(runs=2)), "one")
            yield request
            if row == fed:
                yield RowRequest(merge(row, Row(runs=2)), "two")

    def _in_float16(self) -> Iterator[RowRequest]:
        """float16 often has kernels and folding rules of its own, so it meets constant and broadcast operands too."""
        plan = self.plan
        half = self.anchor(row for row in self.dtype_rows if "float16" in row.dtypes)
        if half is None:
            return
        yield RowRequest(merge(half, axes.constant_weights(ModelDef(plan.scenario, half))), "one")
        departures = [Row(given=given) for given in shapes.usual_broadcasts(plan.free_shapes)]
        departures += [row for row in axes.special_constant_rows(plan) if 0.5 in row.given.values()]
        yield from (RowRequest(merge(half, departure), "brief") for departure in departures)

    def _one_axis_at_a_time(self, anchor: Row) -> Iterator[RowRequest]:
        plan = self.plan
        yield from self.as_written(anchor)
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
        """Every input as a scalar initializer, which a compiler folds into a constant."""
        scalars = Row(given=dict.fromkeys(self.plan.free_shapes, ()))
        return [merge(scalars, axes.all_constant(self.plan))] if self.plan.free_shapes else []

    def _for_integers(self, anchor: Row) -> Iterator[RowRequest]:
        """Integers take other kernels and other folding rules, so the likeliest departures are repeated for them."""
        plan = self.plan
        if not anchor.dtypes or anchor.dtypes[0] in INTEGERS:
            return
        integer = self.anchor(row for row in self.dtype_rows if row.dtypes[0] in INTEGERS)
        if integer is not None:
            # A divisor of 2 becomes a shift, and one of -1 a negation.
            constants = [row for row in axes.special_constant_rows(plan) if {2, -1} & {*row.given.values()}]
            for departure in (axes.all_constant(plan), *constants):
                yield RowRequest(merge(integer, departure), "brief")

    def _stored_otherwise(self) -> Iterator[RowRequest]:
        """Initializers of float8, of packed types and of strings, which are stored unlike those of plain numbers."""
        for kind in (FLOAT8, PACKED, ("string",)):
            if row := self.anchor(row for row in self.dtype_rows if row.dtypes[:1] and row.dtypes[0] in kind):
                yield RowRequest(merge(row, axes.all_constant(self.plan)), "one")

    def _every_half(self) -> Iterator[RowRequest]:
        """A function of one tensor, element by element, meets all 65,536 values of each 16-bit float."""
        plan = self.plan
        if not plan.is_main or len(plan.free_shapes) != 1 or {*plan.values} & {*FOR_REDUCTIONS}:
            return
        large = Row(given=dict.fromkeys(plan.free_shapes, shapes.SHAPE_FOR_16_BITS))
        for dtypes in self.dtype_rows:
            if dtypes.dtypes[:1] in (("float16",), ("bfloat16",)) and (row := self.anchor([dtypes])):
                yield RowRequest(merge(row, large), "every_value")

    def full(self) -> Iterator[RowRequest]:
        """The standard rows with every value set, and then the axes crossed pairwise."""
        plan = self.plan
        anchor = self.anchor(self.dtype_rows)
        if anchor is None:
            return
        singly = (
            RowRequest(row, "one" if row.opset or row.domain_opset else "all")
            for row, _ in self._one_axis_at_a_time(anchor)
        )
        yield from self._with_costly_axes(anchor, singly) if plan.is_main else singly
        yield from self._every_half()
        # One combination for each dtype of the first parameter.
        anchors = {row.dtypes[:1]: row for dtypes in reversed(self.dtype_rows) if (row := self.anchor([dtypes]))}
        typed = [anchors[key] for key in sorted(anchors)]
        departures = [
            [Row(given=row.given, without=row.without) for row in self._varied(Row(anchor.dtypes))[1:]],
            [*axes.shape_rows(plan, full=True), *(axes.special_constant_rows(plan, full=True) if plan.is_main else ())],
            axes.supply_rows(plan) if plan.is_main else [axes.all_constant(plan), axes.all_at_runtime(plan)],
            [*axes.optional_rows(plan), Row(symbolic="all"), Row(symbolic="batch")],
        ]
        yield from self.on_each_dtype_and_in_pairs(anchor, typed, departures)
        for row in (
            row for row in typed if plan.is_main and plan.is_preferred_version and {*row.dtypes} <= {*ORDINARY}
        ):
            yield from (RowRequest(merge(row, large), "one") for large in axes.large_rows(plan))

    def on_each_dtype_and_in_pairs(
        self, anchor: Row, typed: list[Row], departures: list[list[Row]]
    ) -> Iterator[RowRequest]:
        """Each departure alone on each of the `typed` rows, and then those of different lists in pairs on the anchor.

        They come alone so that a backend with one dtype and fixed shapes still meets them all.
        """
        for dtypes, departure in itertools.product(typed, itertools.chain(*departures)):
            yield RowRequest(merge(dtypes, departure), "brief")
        yield from (RowRequest(row, "brief") for row in self._crossed(anchor, departures))
