"""Checking the literal values in a spec, and giving each one spelling."""

import math
import re
from collections.abc import Collection, Sequence
from typing import Any

from opconform.cases.types import checked_expression
from opconform.common.yamlio import Place, scalars

MOST_ELEMENTS = 2**24  # of one input
MOST_AXES = 32
_KINDS = {"int": "a whole number", "float": "a number", "string": "text"}
_COMPLEX = re.compile(r"[-+]?(?:[\d.]|inf|nan)(?:[-+\d.e]|inf|nan){0,80}j")


def _named_number(value: Any) -> str | None:
    """Our name for a number that is spelled as a word: `min`, `max`, an infinity or NaN. None for anything else."""
    return value.lower() if isinstance(value, str) and value.lower() in ("min", "max") else scalars.non_finite(value)


def _number(value: Any, place: Place, *, whole: bool = False) -> Any:
    if (name := _named_number(value)) and (not whole or name in ("min", "max")):
        return name
    number = scalars.resolve(value) if isinstance(value, str) else value  # it may be in quotes
    if whole and isinstance(number, int) and not -(2**63) <= number < 2**63:
        raise place.error(f"int64 cannot hold {number}")
    if isinstance(number, int) or (isinstance(number, float) and not whole):
        return int(number) if isinstance(number, bool) else number
    raise place.error(scalars.doubt(value) or f"expected {_KINDS['int' if whole else 'float']}, not {value!r:.60}")


def attribute(value: Any, kind: str, place: Place) -> Any:
    """The value of an attribute of this kind, such as `int` or `floats`."""
    if kind.endswith("s") and kind[:-1] in _KINDS:
        if not isinstance(value, list):
            raise place.error(f"expected a list, not {value!r:.60}")
        return [attribute(item, kind[:-1], place.at(i)) for i, item in enumerate(value)]
    if kind not in _KINDS:
        raise place.error(f"a spec cannot give an attribute of the kind {kind}")
    if kind != "string":
        return _number(value, place, whole=kind == "int")
    if isinstance(value, list | dict):
        raise place.error(f"expected text, not {value!r:.60}; put it in quotes")
    return value if isinstance(value, str) else place.as_text()


def is_of_kind(value: Any, kind: str) -> bool:
    """Whether a value that has come from an array, and so has elements of one type, can be such an attribute."""
    if kind == "tensor":
        return True
    if isinstance(value, list) != kind.endswith("s"):
        return False
    taken = {"int": int, "float": int | float, "string": str}.get(kind.removesuffix("s"), ())
    return all(isinstance(item, taken) for item in (value[:1] if isinstance(value, list) else [value]))


def tensor(value: Any, place: Place, dtypes: Collection[str]) -> Any:
    """A literal tensor that may have any of `dtypes`. If it must be one of strings, `1.10` stays as it is spelled."""
    cells = _cells(value, place)[1]
    if "string" in dtypes and (set(dtypes) == {"string"} or any(map(_is_only_text, cells))):
        is_spelled = all(isinstance(c, str) for c in cells) or [*map(str, cells)] == _cells(place.as_text(), place)[1]
        return value if is_spelled else place.as_text()
    return _numbers(value, place, or_text="string" in dtypes)


def _cells(value: Any, place: Place, depth: int = 0) -> tuple[tuple[int, ...], list[Any]]:
    """The literal's shape, and its elements as a flat list."""
    if isinstance(value, dict):
        raise place.error(f"a tensor cannot hold the mapping {value!r:.60}")
    if not isinstance(value, list):
        return (), [value]
    if depth == MOST_AXES:
        raise place.error(f"a tensor has at most {MOST_AXES} axes")
    rows = [_cells(item, place.at(i), depth + 1) for i, item in enumerate(value)]
    if len(shapes := {shape for shape, _ in rows}) > 1:
        raise place.error("the rows of a tensor must have one shape")
    return (len(rows), *next(iter(shapes), ())), [cell for _, cells in rows for cell in cells]


def _is_only_text(cell: Any) -> bool:
    """Whether no reading of an element makes it a number."""
    return isinstance(cell, str) and not (_named_number(cell) or _COMPLEX.fullmatch(cell) or scalars.doubt(cell))


def _numbers(value: Any, place: Place, *, or_text: bool) -> Any:
    if isinstance(value, list):
        return [_numbers(item, place.at(i), or_text=or_text) for i, item in enumerate(value)]
    if or_text and (reason := scalars.doubt(value)):
        raise place.error(f"{reason}. If it is text, give this input `dtypes: [string]`")
    return value if isinstance(value, str) and _COMPLEX.fullmatch(value) else _number(value, place)


def shape(value: Any, place: Place) -> tuple[int, ...]:
    sizes = [_number(size, place, whole=True) for size in value] if isinstance(value, list) else None
    if sizes is None or not all(type(size) is int and size >= 0 for size in sizes) or bool in map(type, value):
        raise place.error(f"expected a shape such as [2, 3], not {value!r:.60}")
    if len(sizes) > MOST_AXES or math.prod(size or 1 for size in sizes) > MOST_ELEMENTS:
        raise place.error(f"an input has at most {MOST_ELEMENTS} elements and {MOST_AXES} axes")
    return tuple(sizes)


def sequence(value: Sequence[Any], place: Place) -> list[tuple[int, ...]]:
    """The shapes of a sequence's tensors."""
    shapes = [shape(each, place.at(i)) for i, each in enumerate(value)]
    if sum(map(math.prod, shapes)) > MOST_ELEMENTS:
        raise place.error(f"an input has at most {MOST_ELEMENTS} elements, over all the tensors of a sequence")
    return shapes


def keys(value: Sequence[Any], place: Place) -> list[int | str]:
    """The keys of a map: all of them whole numbers, or else all text as it is spelled."""
    are_numbers = all(type(key) is int for key in value)
    found: list[int | str] = attribute([*value], "ints" if are_numbers else "strings", place)
    if len(set(found)) < len(found):
        raise place.error("a map cannot have the same key twice")
    return found


def type_expression(expression: str, parameters: Collection[str], place: Place) -> str:
    """A type, a type parameter, or an expression such as `element(S)`."""
    try:
        return checked_expression(expression, parameters)
    except ValueError as error:
        raise place.error(str(error)) from None
