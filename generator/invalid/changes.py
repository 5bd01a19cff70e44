"""The small changes to one operand of a valid row, by which the generator looks for the rules that it can break."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import numpy as np

from opconform.cases.declare import Row, Shape, Tensor
from opconform.cases.inputs.draw import is_resizable
from opconform.cases.rows import ModelDef
from opconform.cases.types import TensorType
from opconform.references.numbers import integer_range, is_float, is_integer

NO_SUCH_WORD = "no_such_value"
_REACH, _REACH_OF_AN_INDEX = 64, 2**14  # how far from a valid number the end of its range is looked for
_FAR = 2**40  # an index whose element lies in no process's memory
_FLOATS = (-1.0, 0.0, 0.5, 2.0)

# `above` and `below` are numbers just past either end of their range, and `far` is one well beyond. If the
# number below is 0, its kind is `zero`, since a kernel may divide by it.
Kind = Literal["above", "below", "zero", "far", "repeated", "word", "size", "rank", "absent", "present"]


class Change(NamedTuple):
    """A row that differs from a valid one in one operand."""

    operand: str
    kind: Kind
    row: Row


class Changer:
    """Proposes changes to one valid row. `rule_of` gives the rule that a row breaks, or an empty string."""

    def __init__(self, valid: ModelDef, rule_of: Callable[[Row], str]) -> None:
        self._valid, self._rule_of = valid, rule_of

    def of(self, name: str) -> Iterator[Change]:
        """The changes to an input or an attribute, the most telling first."""
        if name in self._valid.inputs:
            yield from self._of_input(name, self._valid.inputs[name])
        elif name in self._valid.operator.attributes and name not in self._valid.operator.dtype_attributes:
            yield from self._of_attribute(name, self._valid.operator.attributes[name])

    def setting(self, name: str, kind: Kind, value: Any) -> Change:
        """The change that gives an operand this value, or a drawn input this shape."""
        row = self._valid.row
        without = tuple(each for each in row.without if each != name)
        return Change(name, kind, replace(row, given={**row.given, name: value}, without=without))

    def leaving_out(self, name: str) -> Change:
        row = self._valid.row
        given = {each: value for each, value in row.given.items() if each != name}
        return Change(name, "absent", replace(row, given=given, without=tuple(sorted({*row.without, name}))))

    def _of_attribute(self, name: str, kind: str) -> Iterator[Change]:
        value = self._valid.attributes.get(name, self._valid.operator.defaults.get(name))
        if kind == "string":
            yield self.setting(name, "word", NO_SUCH_WORD)
        elif kind == "float":
            yield from (self.setting(name, "above" if each > 0 else "below", each) for each in _FLOATS)
        elif kind == "int":
            yield from self._past_the_ends(value, lambda kind, number: self.setting(name, kind, number))
        elif kind in ("ints", "floats", "strings") and value:

            def ending(kind: Kind, last: Any) -> Change:
                return self.setting(name, kind, [*value[:-1], last])

            if kind == "ints":
                yield from self._past_the_ends(value[-1], ending)
                yield ending("repeated", value[0])
            elif kind == "floats":
                yield from (ending("above" if each > 0 else "below", each) for each in _FLOATS)
            else:
                yield ending("word", NO_SUCH_WORD)
            yield from (self.setting(name, "size", other) for other in _other_lengths(value) if other)

    def _of_input(self, name: str, given: Any) -> Iterator[Change]:
        if isinstance(self._valid.type_of(name), TensorType):
            yield from self._of_values(name, given)
        if isinstance(given, Tensor):
            if is_resizable(given) and not given.empty:
                yield from (self.setting(name, kind, shape) for kind, shape in _other_shapes(given.shape))
        else:
            lists = _other_lengths(given) if isinstance(given, list) and given else ()
            yield from (self.setting(name, "size", other) for other in lists)
            yield self.setting(name, "rank", [given, given])

    def _of_values(self, name: str, given: Any) -> Iterator[Change]:
        """Changes to an input's last element. There are none for data drawn with no range, which may be any number."""
        dtype = self._valid.type_of(name).numpy
        if isinstance(given, Tensor):
            numbers, reach = list(given.range or ([0] if given.made_by else [])), _REACH_OF_AN_INDEX
        else:
            numbers, reach = np.array(given, dtype=object).ravel().tolist(), _REACH
        if not numbers or (isinstance(given, Tensor) and 0 in given.shape):
            return

        def ending(kind: Kind, last: float) -> Change:
            return Change(name, kind, replace(self._valid.row, last_element={name: last}))

        if is_float(dtype):
            yield from (ending("above" if each > 0 else "below", each) for each in _FLOATS)
        elif is_integer(dtype):
            ends = list(self._past_the_ends(numbers[-1], ending, reach))
            yield from ends
            if any(change.kind == "above" for change in ends):
                yield ending("far", min(_FAR, integer_range(dtype)[1]))
            if not isinstance(given, Tensor) and isinstance(numbers[0], int):
                yield ending("repeated", numbers[0])

    def _past_the_ends(
        self, own: object, change: Callable[[Kind, int], Change], reach: int = _REACH
    ) -> Iterator[Change]:
        """In each direction, and for each rule that is met there, the nearest number that breaks it."""
        valid = own if isinstance(own, int) and abs(own) < _FAR else 0  # it may be absent, or a word such as `max`
        directions: tuple[tuple[Kind, list[int]], ...] = (
            ("above", [valid + 1, valid + reach]),
            ("below", [number for number in (0, -1, min(valid, 0) - reach) if number < valid]),
        )
        for kind, probes in directions:
            met: set[str] = set()
            inside = valid
            for number in probes:
                if (rule := self._rule_of(change(kind, number).row)) and rule not in met:
                    met.add(rule)
                    outside = number
                    while abs(outside - inside) > 1:
                        middle = (inside + outside) // 2
                        is_outside = self._rule_of(change(kind, middle).row) == rule
                        inside, outside = (inside, middle) if is_outside else (middle, outside)
                    yield change("zero" if outside == 0 else kind, outside)
                inside = number


def _other_lengths(values: list[Any]) -> list[list[Any]]:
    """The list one shorter, and one longer. Shorter is first: a kernel that trusts the length reads past the end."""
    return [values[:-1], [*values, values[-1]]]


def _other_shapes(shape: Shape) -> Iterator[tuple[Kind, Shape]]:
    """Each axis shorter or longer, then another rank, and then each axis empty."""
    for sizes in ([size - 1 if size > 2 else size + 1 for size in shape], [2 * size + 1 for size in shape]):
        for axis in reversed(range(len(shape))):
            yield "size", (*shape[:axis], sizes[axis], *shape[axis + 1 :])
    for other in dict.fromkeys([shape[:-1], (*shape, 2), (2, *shape), shape[:1], ()]):
        if other != shape:
            yield "rank", other
    yield from (("size", (*shape[:axis], 0, *shape[axis + 1 :])) for axis in range(len(shape)) if shape[axis])
