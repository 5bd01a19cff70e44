"""The answer to a case, made from what a reference returned."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from opconform.cases.dtypes import dtype_name, is_optional, is_sequence, numpy_dtype
from opconform.cases.values import Value
from opconform.references.alternatives import Alternative, OneOf
from opconform.references.context import Gap, unspecified
from opconform.references.estimate import Estimate
from opconform.references.numbers import (
    Array,
    DType,
    integer_range,
    is_float,
    is_integer,
    part_dtype,
    parts,
    round_to,
    ulp,
    wrap,
)

# Where each output's tensors are: one name, a list of them for a sequence, or None for an empty optional.
Layout = dict[str, str | list[str] | None]

_REAL = {*"biufO"}
_KINDS_TAKEN = {"b": {"b"}, "O": {"U"}, "c": {*_REAL, "c"}}  # of a reference's result, by the kind of its output


@dataclass(frozen=True)
class Expected:
    """One tensor. A float's `value` is float64, not yet rounded to `dtype`."""

    dtype: DType
    value: Array
    error: Array | float = 0.0
    signed_zero: Array | bool = False
    grid: DType | None = None  # a narrower float that it was cast to on its way, and so must be a number of
    alternatives: tuple["Expected", ...] = ()  # other right answers. Each element may follow any of them
    is_method: bool = False  # of an alternative: it comes from a sound method, which a profile need not admit

    @cached_property
    def array(self) -> Array:
        """As a backend should return it."""
        return round_to(self.value, self.dtype) if is_float(self.dtype) or self.dtype.kind == "c" else self.value

    @cached_property
    def ulp(self) -> Array:
        return ulp(self.value, self.dtype)

    def in_parts(self) -> "Expected":
        """Complex numbers as floats, along a new last axis. A real error holds for both parts."""
        error = np.broadcast_to(self.error, self.value.shape)
        both = parts(error) if error.dtype.kind == "c" else error[..., None]
        others = tuple(each.in_parts() for each in self.alternatives)
        return Expected(part_dtype(self.dtype), parts(self.value), both, alternatives=others, is_method=self.is_method)


def merged(where: Array, then: Expected, otherwise: Expected) -> Expected:
    """Element by element, as np.where does. It has no alternatives."""
    return replace(
        then,
        value=np.where(where, then.value, otherwise.value),
        error=np.where(where, then.error, otherwise.error),
        signed_zero=np.where(where, then.signed_zero, otherwise.signed_zero),
        alternatives=(),
    )


@dataclass(frozen=True)
class Answer:
    outputs: dict[str, Expected]  # every tensor. Those of a sequence are named Y[0], Y[1]
    layout: Layout
    gaps: list[Gap]
    open_shape: bool  # no dimension of an output may be declared
    any_empty_shape: bool = False  # an empty output may have any empty shape
    compared: dict[object, Any] = field(default_factory=dict)  # the comparator's memory of outputs it has seen

    def assemble(self, tensor: Callable[[str], Array] | None = None) -> dict[str, Value]:
        """The outputs as a backend should return them, or with other tensors in the same places."""
        pick = tensor or (lambda name: self.outputs[name].array)
        return {
            name: None if held is None else [*map(pick, held)] if isinstance(held, list) else pick(held)
            for name, held in self.layout.items()
        }


def expected_outputs(results: Mapping[str, Any], types: Mapping[str, str]) -> tuple[dict[str, Expected], Layout]:
    """Raises ValueError, with what was returned, for a result that cannot have its output's type."""
    found, layout = dict[str, Expected](), Layout()
    for name, kind in types.items():
        result = results.get(name)
        if result is None and not (is_optional(kind) and name in results):
            raise ValueError("nothing for an output")
        if result is None:
            layout[name] = None
        elif not is_sequence(kind):
            layout[name], found[name] = name, _expected(result, numpy_dtype(kind))
        elif isinstance(result, list):
            members = {f"{name}[{position}]": _expected(x, numpy_dtype(kind)) for position, x in enumerate(result)}
            layout[name] = list(members)
            found |= members
        else:
            raise ValueError(f"no list for a {kind} output")
    return found, layout


def _kind(value: Array) -> str:
    """As numpy's, with U for text and O only for Python's integers."""
    if value.dtype.kind != "O" or not value.size:
        return "f" if is_float(value.dtype) else "i" if value.dtype.kind == "V" else value.dtype.kind
    first = value.flat[0]
    return "O" if isinstance(first, int | np.integer) else "U" if isinstance(first, str) else type(first).__name__


def _expected(result: Any, dtype: DType) -> Expected:
    if not isinstance(result, OneOf):
        return _single(result, dtype)
    first = _single(result.result, dtype)
    others = (_alternative(each, first) for each in result.alternatives if each.where.any())
    return replace(first, alternatives=tuple(other for other in others if _adds_to(first, other)))


def _alternative(other: Alternative, first: Expected) -> Expected:
    """As a whole tensor, which repeats the first answer at the elements where the alternative does not hold."""
    given = other.result if isinstance(other.result, Estimate) else Estimate(np.asarray(other.result))
    shape = first.value.shape
    try:
        where, value = np.broadcast_to(other.where, shape), np.broadcast_to(given.value, shape)
    except ValueError:
        raise ValueError(f"an alternative that does not broadcast to the shape {list(shape)}") from None
    if is_integer(first.dtype):  # elsewhere it may be any number, and that must not count as an overflow
        value = np.where(where, value, np.zeros((), value.dtype))
    whole = _single(replace(given, value=value), first.dtype)
    return replace(merged(where, whole, first), is_method=other.is_method)


def _adds_to(first: Expected, other: Expected) -> bool:
    if not is_float(first.dtype) and first.dtype.kind != "c":
        return not np.array_equal(first.value, other.value)
    if first.dtype.kind == "c":
        first, other = first.in_parts(), other.in_parts()
    same = (first.value == other.value) & (np.signbit(first.value) == np.signbit(other.value))
    covered = same & (other.error <= first.error) & (other.signed_zero >= first.signed_zero)
    return not np.all(covered | (np.isnan(first.value) & np.isnan(other.value)))


def _single(result: Any, dtype: DType) -> Expected:
    value = np.asarray(result.value if isinstance(result, Estimate) else result)
    kind = _kind(value)
    if kind not in _KINDS_TAKEN.get(dtype.kind, _REAL) and not (dtype.kind == "O" and value.size == 0):
        raise ValueError(f"{value.dtype} values for a {dtype_name(dtype)} output")
    if dtype.kind in "bO":
        return Expected(dtype, value.astype(dtype, copy=False))
    if is_float(dtype) or dtype.kind == "c":
        wide = value.astype(np.complex128 if dtype.kind == "c" else np.float64)
        if not isinstance(result, Estimate):
            return Expected(dtype, wide)
        error = np.where(np.isnan(result.error), np.inf, result.error)
        if error.shape != value.shape:
            error = np.broadcast_to(error, value.shape)
        return Expected(dtype, wide, error, result.signed_zero)
    if value.dtype == dtype:
        return Expected(dtype, value)
    if kind == "f":
        if not np.all(np.isfinite(value) & (value == np.rint(value))):
            raise ValueError(f"fractions for a {dtype} output")
        value = np.array([int(v) for v in value.flat], dtype=object).reshape(value.shape)
    whole = value.astype(object)
    lowest, highest = integer_range(dtype)
    unspecified(
        (whole < lowest) | (whole > highest), "ONNX does not say whether an integer overflow wraps or saturates"
    )
    return Expected(dtype, wrap(whole, dtype))
