"""Further calls of a model with symbolic dimensions, at a larger and at a smaller shape.

A backend may keep the sizes or the buffers of its first call. That shows only if the very same model is called again,
so a row here counts only if its model has the same bytes as that of the row before it.
"""

import copy
import itertools
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import onnx

from opconform.cases.declare import Operator, Row, Shape
from opconform.cases.dtypes import INTEGERS
from opconform.cases.graphs import bodies_of, with_inner_nodes
from opconform.cases.inputs.draw import is_resizable
from opconform.cases.rows import ModelDef
from opconform.common.errors import UserError
from opconform.generator.rows.axes import merge, normalised
from opconform.generator.rows.model_check import checker_objection
from opconform.generator.rows.screening import Screen
from opconform.generator.rows.tiers import RowRequest
from opconform.oracle.model import build_model
from opconform.oracle.rows import RowSolution

_Lengths = dict[int, int]  # a new length for each of some symbols. Axes of one length share a symbol, so it names them
# An input grows at most so many times, or to so many elements. Growth on many axes multiplies, and a convolution's work
# is the product of two such inputs.
_MOST_GROWTH, _FEW_ELEMENTS = 16, 8192


class _Call(NamedTuple):
    """A row with one required case."""

    row: Row
    solution: RowSolution
    model: bytes


def with_three_shapes(models: Iterable[ModelDef]) -> set[Operator]:
    """The operator versions and patterns of which one model with symbolic dimensions has required cases at three."""
    calls = Counter((each.operator, each.model_lineage) for each in models if each.row.symbolic and each.row.values)
    return {operator for (operator, _), count in calls.items() if count >= 3}


class OtherShapes:
    """Finds the further calls for the rows of one scenario. `taken` has the ids in use, and gains the new ones."""

    def __init__(self, screen: Screen, taken: set[str]) -> None:
        self._screen = copy.copy(screen)  # why a guess failed must not become the screen's `last_rule`
        self._plan, self._taken = screen.plan, taken
        self._followed: set[bytes] = set()
        self._moving: tuple[str, ...] = ()  # the literals whose numbers change along with the lengths

    def after(self, row: Row) -> Iterator[Row]:
        """The rows that follow this one, with their cases. Each model is followed once."""
        if not row.symbolic or not self._knows_valid_shapes(row):
            return
        # The values of a drawn initializer follow from the row's shapes, so such a model is first made to take them
        # as feeds.
        weights = self._weights(row)
        if weights and (row.constant or row.symbolic != "all"):
            return
        first = self._call(replace(row, runtime=(*row.runtime, *weights)))
        if first is None or first.model in self._followed:
            return
        self._followed.add(first.model)
        calls = self._larger_and_smaller(first)
        for call in [first, *calls] if weights and calls else calls:
            if call.solution.model_def.id not in self._taken:
                self._taken.add(call.solution.model_def.id)
                yield call.row

    def anew(self, baseline: Row) -> list[Row]:
        """A row like this one with symbolic dimensions, and its further calls. Empty if it has none.

        An operand such as AffineGrid's `size` may repeat an input's sizes. Then it is fed, and changes with them. That
        is not tried on a pattern, which is about what an optimiser makes of its constants.
        """
        model = ModelDef(self._plan.scenario, baseline)
        lists = (name for name, given in model.inputs.items() if _is_list_of_numbers(given))
        sizes = () if model.operator.graph else tuple(name for name in lists if str(model.type_of(name)) == "int64")
        for moving, symbolic in itertools.product(dict.fromkeys([(), sizes]), ("all", "batch")):
            self._moving = moving
            first = self._call(merge(baseline, Row(runtime=(*baseline.runtime, *moving), symbolic=symbolic)))
            if first and (calls := list(self.after(first.row))):
                is_new = first.solution.model_def.id not in self._taken and not self._weights(first.row)
                return [first.row, *calls] if is_new else calls
        return []

    def _knows_valid_shapes(self, row: Row) -> bool:
        """Outside the default domain, only the spec can say that any shape will do, or that the reference checks it."""
        plan, model = self._plan, ModelDef(self._plan.scenario, row)
        is_checked = not model.operator.graph and {*model.drawn} <= {*plan.checked_shapes}
        return not model.operator.domain or bool(plan.free_shapes) or is_checked

    def _weights(self, row: Row) -> tuple[str, ...]:
        model = ModelDef(self._plan.scenario, row)
        return tuple(name for name in model.drawn if model.is_constant(name))

    def _larger_and_smaller(self, first: _Call) -> list[_Call]:
        """Where no length can shrink, as a batch of 2 cannot, the smaller call lies between the other two."""
        larger, smaller = self._resized(first, 1), self._resized(first, -1)
        if larger and not smaller:
            larger, smaller = self._resized(larger, 1), larger
        return [call for call in (larger, smaller) if call]

    def _resized(self, first: _Call, direction: int) -> _Call | None:
        """The call with as many symbols as possible longer (`direction` is 1) or shorter (-1)."""
        model = first.solution.model_def
        symbols = {shape[axis] for shape, axes in _symbolic_axes(model).values() for axis in axes}
        free = symbols - _sizes_in_bodies(first.model)
        lengths = sorted(free, reverse=direction > 0)  # in this order, each leaves room for the next
        at_once: _Lengths = {}
        for length in lengths:
            if choices := _choices(model, length, direction, symbols, at_once):
                at_once[length] = choices[0]
        if not at_once:
            return None
        if found := self._same_model(first, at_once):
            return found
        kept: _Lengths = {}
        for length in lengths:
            for new in _choices(model, length, direction, symbols, kept):
                if call := self._same_model(first, kept | {length: new}):
                    found, kept = call, kept | {length: new}
                    break
        return found

    def _same_model(self, first: _Call, lengths: _Lengths) -> _Call | None:
        shapes = {
            name: tuple(lengths.get(n, n) if axis in axes else n for axis, n in enumerate(shape))
            for name, (shape, axes) in _symbolic_axes(first.solution.model_def).items()
        }
        inputs, drawn = first.solution.model_def.inputs, first.solution.model_def.drawn
        if any(math.prod(shapes[x]) > max(_FEW_ELEMENTS, _MOST_GROWTH * math.prod(drawn[x].shape)) for x in shapes):
            return None
        literals = {name: [lengths.get(n, n) for n in inputs[name]] for name in self._moving}
        call = self._call(merge(first.row, Row(given=shapes | literals)))
        if call is None or call.model != first.model:
            return None
        # ONNX's inference checks sizes only where they are declared.
        static = ModelDef(self._plan.scenario, replace(call.row, symbolic=""))
        return None if checker_objection(replace(call.solution, model_def=static), self._plan, may_fail=True) else call

    def _call(self, requested: Row) -> _Call | None:
        """None unless the row has a required case. It is only a guess, so the spec is never to blame for that."""
        with suppress(UserError):
            if (row := normalised(self._plan, requested)) and self._screen.is_valid(row):
                screened = self._screen.with_cases(RowRequest(row, "one"))
                if screened and screened.values:
                    solution = self._screen.solver.get(ModelDef(self._plan.scenario, row), screened.values[0])
                    return _Call(replace(screened, advisory=()), solution, build_model(solution).SerializeToString())
        return None


def _sizes_in_bodies(model: bytes) -> set[int]:
    """The sizes that the model's subgraphs declare. ONNX's inference does not hold a Loop's carried values to those."""
    nodes = with_inner_nodes(onnx.ModelProto.FromString(model).graph.node)
    values = (each for node in nodes for body in bodies_of(node) for each in (*body.input, *body.output))
    return {size.dim_value for each in values for size in _tensor_type(each.type).shape.dim}


def _tensor_type(kind: onnx.TypeProto) -> onnx.TypeProto.Tensor:
    for holder in ("optional_type", "sequence_type"):
        kind = getattr(kind, holder).elem_type if kind.HasField(holder) else kind
    return kind.tensor_type


def _is_list_of_numbers(given: object) -> bool:
    return isinstance(given, list) and all(isinstance(each, int) for each in given)


def _symbolic_axes(model: ModelDef) -> dict[str, tuple[Shape, list[int]]]:
    """Each input whose shape a row can change, with that shape and the axes that the model declares as symbols."""
    leading, found = next(iter(model.drawn.values())).shape, {}
    for name, given in model.drawn.items():
        if is_resizable(given):
            axes = [axis for axis, length in enumerate(given.shape) if length > 1]
            if model.row.symbolic == "batch":
                axes = [0] if 0 in axes and (len(given.shape), given.shape[0]) == (len(leading), *leading[:1]) else []
            found[name] = given.shape, axes
    return found


def _choices(model: ModelDef, length: int, direction: int, symbols: set[int], changed: _Lengths) -> list[int]:
    """New lengths for a symbol. None is 1, which a model declares as a number, nor that of another symbol.

    An axis stays long enough for any index that may be drawn, and not only for those that happen to be.
    """
    ranges = (given.range for name, given in model.drawn.items() if str(model.type_of(name)) in INTEGERS)
    reaches = (max(high + 1, -low) for low, high in filter(None, ranges))
    least = max([2, *(reach for reach in reaches if reach <= length)])
    in_use = {changed.get(symbol, symbol) for symbol in symbols}
    near = (length + 2, length + 3, 2 * length, 4 * length) if direction > 0 else (length - 2, length - 1, length // 2)
    return [new for new in dict.fromkeys(near) if new >= least and new not in in_use]
