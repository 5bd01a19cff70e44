"""Conditions on tensors, such as `expected == -inf and got == lowest`. docs/expectations.md lists their words.

A condition is written as a Python expression, but Python never runs it: this module walks its tree, and knows only
numbers, text, lists, names, operators and calls. Every operator works element by element.
"""

import ast
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache, reduce
from typing import Any

import numpy as np

from opconform.common.errors import check_known
from opconform.references.context import Invalid
from opconform.references.numbers import Array

LONGEST = 600  # characters
# A name that the case lacks, shapes that do not broadcast, a sum of strings, a node that ONNX forbids.
_NO_VALUE = (LookupError, ValueError, TypeError, ArithmeticError, MemoryError, Invalid)


def numbers(value: Any) -> Any:
    """An array in the widest float, which on Linux holds every int64. Text stays text, and None stays None."""
    if value is None:
        return None
    x = np.asarray(value)
    if x.dtype.kind in "OU":
        return x.astype(object)
    with np.errstate(invalid="ignore"):  # a signalling NaN
        narrow = x.astype(np.float64) if x.dtype.isbuiltin != 1 else x  # ml_dtypes converts to few types
        return narrow.astype(np.clongdouble if x.dtype.kind == "c" else np.longdouble)


def equal(a: Any, b: Any) -> Any:
    """Compares as `==` does, except that NaN equals NaN."""
    return np.equal(a, b) | (np.not_equal(a, a) & np.not_equal(b, b))


_OPERATORS: dict[type[ast.AST], Callable[..., Any]] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: np.divide,
    ast.Mod: np.mod,
    ast.Pow: np.power,
    ast.USub: np.negative,
    ast.Not: np.logical_not,
    ast.And: np.logical_and,
    ast.Or: np.logical_or,
    ast.Eq: equal,
    ast.NotEq: lambda a, b: ~equal(a, b),
    ast.Lt: np.less,
    ast.LtE: np.less_equal,
    ast.Gt: np.greater,
    ast.GtE: np.greater_equal,
}
_STRUCTURE = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.List, ast.Name, ast.Load)


@cache
def _tree(text: str) -> ast.expr:
    if len(text) > LONGEST:
        raise ValueError(f"a condition has at most {LONGEST} characters")
    try:
        return ast.parse(" ".join(text.strip().splitlines()), mode="eval").body
    except (SyntaxError, RecursionError) as error:
        raise ValueError(f"not a condition: {getattr(error, 'msg', 'it is nested too deeply')}") from None


def check(text: str, functions: Collection[str]) -> None:
    """Raises ValueError for anything that a condition cannot hold."""
    for node in ast.walk(_tree(text)):
        if isinstance(node, ast.Call):
            check_known("function", ast.unparse(node.func), functions, ValueError)
        elif isinstance(node, ast.Constant | ast.keyword):
            is_plain = node.arg if isinstance(node, ast.keyword) else isinstance(node.value, int | float | str | None)
            if not is_plain:
                raise ValueError(f"a condition cannot hold `{ast.unparse(node):.60}`")
        elif not isinstance(node, (*_STRUCTURE, *_OPERATORS)):
            shown = f"`{ast.unparse(node):.60}`" if isinstance(node, ast.expr) else f"Python's {type(node).__name__}"
            raise ValueError(f"a condition cannot hold {shown}; it has + - * / % **, comparisons, and, or and not")


def names_in(text: str) -> Iterator[str]:
    """The names of a condition's values and keyword arguments, but not those of its functions."""
    nodes = list(ast.walk(_tree(text)))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    for node in nodes:
        if isinstance(node, ast.Name) and node not in called:
            yield node.id
        elif isinstance(node, ast.keyword) and node.arg:
            yield node.arg


def alternatives(text: str, values: Mapping[str, Any], functions: Mapping[str, Callable[..., Any]]) -> list[Array]:
    """Where a checked condition is true: an array for each side of its outermost `or`, since their shapes may differ.

    A part that has no value for the case is false.
    """

    def truth(node: ast.expr) -> Array:
        try:
            return np.asarray(value(node)).astype(bool)
        except _NO_VALUE:
            return np.array(False)

    def value(node: ast.expr) -> Any:
        match node:
            case ast.Constant(constant):
                return numbers(constant)
            case ast.Name(name):
                return numbers(values[name])
            case ast.List(items):
                return numbers([value(item) for item in items])
            case ast.UnaryOp(operator, operand):
                return numbers(_OPERATORS[type(operator)](value(operand)))
            case ast.BinOp(left, operator, right):
                return _OPERATORS[type(operator)](value(left), value(right))
            case ast.BoolOp(operator, operands):
                return numbers(reduce(_OPERATORS[type(operator)], map(truth, operands)))
            case ast.Compare(left, operators, others):
                sides = [value(each) for each in (left, *others)]
                steps = (_OPERATORS[type(each)](*sides[i : i + 2]) for i, each in enumerate(operators))
                return numbers(reduce(np.logical_and, steps))
            case ast.Call(ast.Name(name), arguments, keywords):
                named = {str(each.arg): value(each.value) for each in keywords}
                return numbers(functions[name](*map(value, arguments), **named))
        raise AssertionError(f"{ast.unparse(node)} got past the check")

    tree = _tree(text)
    sides = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.Or) else [tree]
    with np.errstate(all="ignore"):
        return [truth(side) for side in sides]
