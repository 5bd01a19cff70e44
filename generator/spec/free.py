"""The `free` section of a spec, which says how a random graph may draw a node's shapes and attributes.

It is a few lines of `name = expression`, in a small part of Python. docs/specs.md lists the words that they may use.
"""

import ast
import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cache
from types import CodeType
from typing import Any

from opconform.cases.declare import Shape, Tensor
from opconform.cases.inputs.dice import Dice
from opconform.common.errors import unknown
from opconform.common.yamlio import Place
from opconform.references.context import Invalid, require

OUTPUTS = "outputs"  # the name that takes the number of the node's outputs, or a list of their names
NEGATIVE_AXES_SINCE = 11  # the version in which most operators' texts first allow them
_PLAIN: dict[str, Callable[..., Any]] = {
    each.__name__: each for each in (len, min, max, sum, sorted, range, zip, list, tuple, enumerate, math.prod)
}
_SYNTAX = (
    *(ast.Module, ast.Assign, ast.Expr, ast.Name, ast.Constant, ast.Tuple, ast.List, ast.Starred, ast.Call),
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Subscript, ast.Slice, ast.ListComp),
    *(ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.comprehension),
    *(ast.unaryop, ast.boolop, ast.cmpop, ast.expr_context),
)


@dataclass(frozen=True)
class _Words:
    """The functions that a section may call, for a node whose first input has the shape `first`."""

    dice: Dice
    first: Shape
    version: int

    def need(self, condition: object) -> None:
        require(condition, "the spec can draw a node for this shape")

    def chance(self, probability: float) -> bool:
        return self.dice.chance(probability)

    def pick(self, *choices: Any) -> Any:
        self.need(choices)
        return self.dice.pick(choices)

    def maybe(self, value: Any) -> Any:
        return value if self.dice.chance(0.55) else None

    def between(self, low: int, high: int) -> int:
        self.need(low <= high)
        return self.dice.between(low, high)

    def many(self, count: int, low: int, high: int) -> list[int]:
        return [self.between(low, high) for _ in range(count)]

    def size(self) -> int:
        return self.dice.size()

    def shuffled(self, items: Sequence[Any]) -> list[Any]:
        return self.dice.shuffled(items)

    def spelled(self, axis: int, rank: int | None = None) -> int:
        from_the_end = self.version >= NEGATIVE_AXES_SINCE and self.dice.chance(0.4)
        return axis - (len(self.first) if rank is None else rank) if from_the_end else axis

    def an_axis(self, rank: int | None = None) -> int:
        return self.spelled(self.between(0, (len(self.first) if rank is None else rank) - 1), rank)

    def some_axes(self, count: int | None = None, rank: int | None = None) -> list[int]:
        rank = len(self.first) if rank is None else rank
        if count is None and rank > 1 and self.chance(0.15):  # a list of every axis is easily taken to be in order
            return [self.spelled(axis, rank) for axis in self.shuffled(range(rank))]
        chosen = self.shuffled(range(rank))[: self.between(1, rank) if count is None else count]
        return [self.spelled(axis, rank) for axis in (sorted(chosen) if self.chance(0.6) else chosen)]

    def divisor(self, number: int) -> int:
        return int(self.pick(*(each for each in range(1, number + 1) if not number % each)))

    def factors(self, number: int, count: int) -> list[int]:
        found = list[int]()
        for _ in range(count - 1):
            found.append(self.divisor(number // math.prod(found)))
        return self.shuffled([*found, number // math.prod(found)])

    def within(self, shape: Sequence[int]) -> Shape:
        return self.dice.within(shape)

    def beside(self, shape: Sequence[int]) -> Shape:
        return self.dice.beside(shape)

    def ranged(self, shape: Sequence[int], low: float, high: float) -> Tensor:
        self.need(low <= high)
        return Tensor(tuple(shape), (low, high), values=("ordinary",))


_FUNCTIONS = [name for name in vars(_Words) if not name.startswith("_")]
_GIVEN = ("first", "rank", "version", *_FUNCTIONS, *_PLAIN)


def check_free(text: str, is_operand: Callable[[str], bool], operands: Collection[str], place: Place) -> None:
    """Refuses a section that is not of the language, reads an unknown name, or sets one that has no effect."""
    try:
        parts = list(ast.walk(ast.parse(text)))
    except (SyntaxError, ValueError, RecursionError) as error:
        raise place.error(f"its line {getattr(error, 'lineno', 1)} is not `name = expression`") from None
    if other := next((part for part in parts if not isinstance(part, _SYNTAX)), None):
        raise place.error(f"it may not hold Python's {type(other).__name__}")
    read, written = (
        [part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, kind)]
        for kind in (ast.Load, ast.Store)
    )
    for name in read:
        if name not in (*_GIVEN, *written) or name.startswith("__"):
            raise place.error(unknown("name", name, [*_GIVEN, *written]))
    for name in written:
        if name not in (*read, OUTPUTS, "_") and not is_operand(name):
            raise place.error(unknown("attribute or input", name, operands))


@cache
def _compiled(text: str) -> CodeType:
    return compile(text, "free", "exec")


def draw_free(text: str, dice: Dice, first: Shape, version: int, place: Place) -> dict[str, Any]:
    """Runs a section that has been checked, and gives each name that it sets. Raises Invalid if a `need` is not met."""
    words = _Words(dice, first, version)
    given = {name: getattr(words, name) for name in _FUNCTIONS} | _PLAIN
    given |= {"first": first, "rank": len(first), "version": version, "__builtins__": {}}
    names = dict(given)
    try:
        exec(_compiled(text), names)
    except Invalid:
        raise
    except Exception as error:
        raise place.error(f"for the shape {list(first)}, it raised {type(error).__name__}: {error}") from None
    return {name: value for name, value in names.items() if name not in given or value is not given[name]}
