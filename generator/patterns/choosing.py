"""Which rows each tier asks for of a pattern.

A rewrite goes wrong just outside the case that its author had in mind, so the rows depart only a little from that case.
"""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import onnx

from opconform.cases.declare import Row, Shape
from opconform.cases.dtypes import INTEGERS
from opconform.cases.rows import ModelDef
from opconform.generator.patterns.reading import PatternEntry
from opconform.generator.rows import axes
from opconform.generator.rows.axes import merge
from opconform.generator.rows.other_shapes import OtherShapes
from opconform.generator.rows.screening import Screen
from opconform.generator.rows.tiers import RowChooser, RowRequest, distinct
from opconform.generator.spec.operators import takes_any_shape
from opconform.generator.spec.plan import ScenarioPlan
from opconform.oracle.rows import RowSolver

_MOST_EDITED = 3  # intermediates that get a second consumer or a no-op in the standard tier
_NEARLY = 2.0**-13  # a loose match takes such a constant for the usual one, and float32 tells them apart


class PatternRowChooser(RowChooser):
    """Chooses the rows of one scenario of a pattern: edits to its graph, and other shapes and constants."""

    def __init__(self, pattern: PatternEntry, plan: ScenarioPlan, is_valid: Callable[[Row], bool]) -> None:
        super().__init__(plan, is_valid)
        self._nodes, self._dtypes_out_of_focus = pattern.nodes, pattern.out_of_focus
        self._has_variations = pattern.has_variations
        self._made = [name for node in self._nodes for name in node.output if name]

    def requests(self, tier: str) -> Iterator[RowRequest]:
        """The tier's requests. Each with symbolic dimensions is followed by its model's calls at other shapes."""
        requests = distinct(self.plan, super().requests(tier))
        other_shapes = OtherShapes(Screen(self.plan, RowSolver()), {self._model(row).id for row, _ in requests})
        for request in requests:
            yield request
            yield from (RowRequest(row, "one") for row in other_shapes.after(request.row))

    def standard(self) -> Iterator[RowRequest]:
        anchor = self.anchor(self.possible_dtypes())
        if anchor is None:
            return
        yield from self.as_written(anchor)
        yield from (RowRequest(merge(anchor, Row(given=given)), "brief") for given in self.plan.listed_shapes)
        if self.plan.is_main and not self._has_variations and any(node.op_type == "Shape" for node in self._nodes):
            yield RowRequest(merge(anchor, Row(symbolic="batch")), "one")
        if not self.plan.is_main or not self._has_variations:
            return
        yield from (RowRequest(row, "all") for row in self._out_of_focus(anchor))
        departures = [*self._edits(anchor, full=False), *self._shapes(anchor), *self._supplies(), Row(symbolic="all")]
        yield from (RowRequest(merge(anchor, row), "brief") for row in departures)
        yield from (RowRequest(merge(anchor, row), "one") for row in self._constants(anchor, full=False))
        integer = self.anchor(row for row in self.dtype_rows if row.dtypes[:1] and row.dtypes[0] in INTEGERS)
        for row in (*self._swaps(anchor), axes.all_constant(self.plan)) if integer else ():
            yield RowRequest(merge(integer or anchor, row), "brief")

    def full(self) -> Iterator[RowRequest]:
        """The standard rows with every value set, each departure on each dtype, and the departures in pairs."""
        yield from (RowRequest(row, "all") for row, _ in self.standard())
        if not self._has_variations or (anchor := self.anchor(self.dtype_rows)) is None:
            return
        crossed = [
            [*self._edits(anchor, full=True)],
            [*self._shapes(anchor), *self._constants(anchor, full=True)],
            [*self._supplies(), Row(symbolic="all")],
        ]
        anchors = [row for dtypes in self.dtype_rows if (row := self.anchor([dtypes]))]
        yield from self.on_each_dtype_and_in_pairs(anchor, anchors, crossed)

    def _model(self, row: Row) -> ModelDef:
        return ModelDef(self.plan.scenario, row)

    def _out_of_focus(self, anchor: Row) -> Iterator[Row]:
        """The anchor with each type parameter in turn on each dtype outside its focus."""
        types = self._model(anchor).types
        for parameter, dtypes in self._dtypes_out_of_focus.items():
            rows = (self.anchor([Row(tuple((types | {parameter: dtype}).values()))]) for dtype in dtypes)
            yield from filter(None, rows)

    def _is_free(self, node: onnx.NodeProto, position: int) -> bool:
        return takes_any_shape(node.op_type, self.plan.scenario.operator.version, position)

    def _sources(self, name: str) -> set[str]:
        """The graph's inputs that a value is computed from."""
        found = {name}
        for node in reversed(self._nodes):
            if found & {*node.output}:
                found = (found - {*node.output}) | {*filter(None, node.input)}
        return found

    def _free_inputs(self, anchor: Row) -> dict[str, Any]:
        """The inputs whose shape no node prescribes, either directly or through a weight or limit made from them."""
        bound: set[str] = set()
        for node in self._nodes:
            for at, name in enumerate(node.input):
                if not self._is_free(node, at):
                    bound |= self._sources(name) if at else {name}
        return {name: given for name, given in self._model(anchor).inputs.items() if name not in bound}

    def _edits(self, anchor: Row, *, full: bool) -> Iterator[Row]:
        """Intermediates as outputs too, with a second consumer, and behind a no-op; and operands swapped."""
        inner = [name for name in self._made if name not in self.plan.scenario.outputs]
        yield from (Row(edit=f"expose={name}") for name in inner)
        for name in inner if full else inner[:: max(1, math.ceil(len(inner) / _MOST_EDITED))]:
            yield from (Row(edit=f"reuse={name}"), Row(edit=f"noop={name}"))
        yield from self._swaps(anchor)
        yield from self._into_scalar_positions(anchor)

    def _swaps(self, anchor: Row) -> Iterator[Row]:
        """Two operands of a node swapped, which also tries each position through which two nodes can connect."""
        drawn = self._model(anchor).drawn
        for node in self._nodes:
            for (i, first), (j, second) in itertools.combinations(enumerate(node.input), 2):
                alike = first in drawn and second in drawn and drawn[first] == drawn[second]
                if (
                    first
                    and second
                    and first != second
                    and (alike or (self._is_free(node, i) and self._is_free(node, j)))
                ):
                    yield Row(edit=f"swap={node.output[0]}:{i},{j}")

    def _into_scalar_positions(self, anchor: Row) -> Iterator[Row]:
        """An intermediate takes the place of a scalar such as Clip's limit, and is made a scalar for that."""
        row = self._model(anchor)
        shapes = {name: row.drawn[name].shape if name in row.drawn else np.shape(x) for name, x in row.inputs.items()}
        free = self._free_inputs(anchor)
        for node in (node for node in self._nodes if node.input and node.input[0] in self._made):
            sources = self._sources(node.input[0])
            if self._is_free(node, 0) and all(
                name in free and (name in row.drawn or not shapes[name]) for name in sources
            ):
                scalars = {name: () for name in row.drawn if name in sources}
                for at, name in enumerate(node.input):
                    if shapes.get(name) == () and not self._is_free(node, at):
                        yield Row(given=scalars, edit=f"swap={node.output[0]}:0,{at}")

    def _drawn_shapes(self, anchor: Row) -> tuple[dict[str, Shape], int]:
        """The shapes of the free inputs that are drawn, and a rank above that of any input."""
        drawn, free = self._model(anchor).drawn, self._free_inputs(anchor)
        rank = 1 + max((len(given.shape) for given in drawn.values()), default=0)
        return {name: given.shape for name, given in drawn.items() if name in free}, rank

    def _shapes(self, anchor: Row) -> Iterator[Row]:
        """All free inputs as scalars and as vectors, and each in shapes that broadcast against the others."""
        shapes, rank = self._drawn_shapes(anchor)
        yield from (Row(given=dict.fromkeys(shapes, shape)) for shape in ((), (7,)))
        several = len(self._model(anchor).drawn) > 1
        for position, (name, shape) in enumerate(shapes.items()) if several else ():
            yield from (Row(given={name: each}) for each in dict.fromkeys([shape[-1:], shape[-2:-1]]) if each)
            yield Row(given={name: _widening(rank) if position else ()})

    def _supplies(self) -> list[Row]:
        *others, _all_at_runtime = axes.supply_rows(self.plan)
        return others

    def _constants(self, anchor: Row, *, full: bool) -> Iterator[Row]:
        """Constants of one element in several ranks, ones that widen the result, and ones just off the usual value."""
        shapes, rank = self._drawn_shapes(anchor)
        first = next(iter(self._model(anchor).inputs))
        for name in (name for name in shapes if name != first):
            yield from (Row(given={name: shape}, constant=(name,)) for shape in ((), (1,), (1,) * rank))
        literals = {name: np.array(given, dtype=object) for name, given in self._free_inputs(anchor).items()}
        single = {name: x.item() for name, x in literals.items() if x.size == 1 and isinstance(x.item(), int | float)}
        for position, (name, value) in enumerate(single.items()):
            forms = [_nested([value], (1,) * rank), value + _NEARLY * (abs(value) or 1)]
            if full or position == 0:
                forms += [value, [value], *(_nested([value, other], _widening(rank)) for other in (value, value + 1))]
                yield Row(given={**dict.fromkeys(shapes, ()), name: [value]})
            yield from (Row(given={name: form}) for form in forms)


def _widening(rank: int) -> Shape:
    """A shape that, by broadcasting, adds an axis to every tensor of a lower rank."""
    return (2, *[1] * (rank - 1))


def _nested(values: list[float], shape: Shape) -> Any:
    return np.array(values, dtype=object).reshape(shape).tolist()
