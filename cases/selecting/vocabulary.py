"""The names that a condition may use, and the functions among them that need no case."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

import numpy as np

from opconform.cases.dtypes import numpy_dtype
from opconform.cases.selecting import condition
from opconform.common.errors import unknown
from opconform.references.numbers import Array, is_integer

_CASTS = ("float16", "bfloat16", "float32", "float64", "int8", "uint8", "int16", "int32", "uint32", "int64")
_FROM_NUMPY = """abs sign signbit isnan isinf isfinite floor ceil trunc round sqrt exp log tanh fmod minimum maximum
where real imag size"""
_REDUCTIONS: dict[str, Callable[..., Any]] = {
    "any": np.logical_or.reduce,
    "all": np.logical_and.reduce,
    "sum": np.add.reduce,
    "mean": np.mean,
    "variance": np.var,
    "min": np.fmin.reduce,
    "max": np.fmax.reduce,
}


def _reduced(function: Callable[..., Any], x: Array, axis: Array | None = None) -> Any:
    """Reduces the whole tensor, or some axes, which are kept so that the result lines up with it."""
    if axis is None:
        return function(x, axis=None)
    return function(x, axis=tuple(int(each) for each in axis.flat), keepdims=True)


def _cast(name: str, x: Array) -> Array:
    dtype = numpy_dtype(name)
    if is_integer(dtype):  # through 64 bits, so that it wraps on every processor
        return np.where(x < 2.0**63, x, x - 2.0**64).astype(np.int64).astype(dtype)
    return x.astype(np.float64).astype(dtype)


def _among(x: Array, others: Array) -> Array:
    return np.asarray(np.isin(x, others) | (np.not_equal(x, x) & np.not_equal(others, others).any()))


def _like(a: Array, b: Array) -> bool:
    """Whether a's numbers are spread much as b's are: for a fault whose answer has no short formula."""
    if not np.isfinite(a).all() and np.isfinite(b).all():
        return False
    a, b = a[np.isfinite(a)], b[np.isfinite(b)]
    if not (a.size and b.size):
        return a.size == b.size
    return bool(b.std() / 2 <= a.std() <= b.std() * 2 and abs(a.mean() - b.mean()) <= b.std() * (0.5 + b.size**-0.5))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(np, name) for name in _FROM_NUMPY.split()},
    **{name: partial(_cast, name) for name in _CASTS},
    **{name: partial(_reduced, function) for name, function in _REDUCTIONS.items()},
    "rank": np.ndim,
    "shape": np.shape,
    "length": lambda x, axis: x.shape[int(axis)],
    "item": lambda x, position: x.flat[position.astype(int)],
    "positions": lambda x: np.arange(x.size).reshape(x.shape),
    "reshape": lambda x, shape: x.reshape(shape.astype(int)),
    "among": _among,
    "like": _like,
}
CASE_FUNCTIONS = ("near", "answer", "matters")  # oracle/condition_words.py gives these, and the names below, values
VALUE_NAMES = (
    "expected",
    "output",
    "first",
    "second",
    "lowest",
    "highest",
    "tiny",
    "poison",
    "inf",
    "nan",
    "edit",
    "through",
    "within",
    "retyped",
)


def check_when(text: str) -> str:
    """Returns a selector's `when`, or raises ValueError for anything that it cannot hold."""
    condition.check(text, [*FUNCTIONS, *CASE_FUNCTIONS])
    if "got" in condition.names_in(text):
        raise ValueError("`when` chooses cases before they run, so it has no `got`; say that under `wrong`")
    return text


def check_wrong(text: str) -> str:
    """Returns an expectation's `wrong`, or raises ValueError for anything that it cannot hold."""
    condition.check(text, [*FUNCTIONS, *CASE_FUNCTIONS, "as_if"])
    return text


def unknown_name(text: str, operands: Collection[str]) -> str:
    """Why a condition on operators with these inputs and attributes could never hold. Empty if it could."""
    known = [*VALUE_NAMES, "got", *sorted(operands)]
    return next((unknown("name", name, known) for name in condition.names_in(text) if name not in known), "")
