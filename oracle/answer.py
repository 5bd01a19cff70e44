"""The right answer to a case: each output's value and bound, made from what a reference returned."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np

from opconform.cases.dtypes import dtype_name
from opconform.cases.types import MapType, ValueType
from opconform.cases.values import Held, Map, Value, each_tensor, tensors, widened, with_tensors
from opconform.references.alternatives import Alternative, OneOf
from opconform.references.context import Unspecified, unspecified
from opconform.references.estimate import Estimate, joined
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

_REAL = {*"biufO"}
_KINDS_TAKEN = {"b": {"b"}, "O": {"U"}, "c": {*_REAL, "c"}}  # of a reference's result, by the kind of its output


@dataclass(frozen=True)
class Expected:
    """The right answer for one tensor, with what the comparator needs to say how far off a backend may be."""

    dtype: DType
    value: Array  # for a float it is float64, not yet rounded to `dtype`
    error: Array | float = 0.0  # the reference's estimate of the rounding error, which a profile turns into a bound
    # An integer has no error, unless it follows from a rounded value in a graph. The error is then its whole bound.
    signed_zero: Array | bool = False  # where the text fixes the sign of a zero
    grid: DType | None = None  # a narrower float that it was cast to on its way, and so must be a number of
    alternatives: tuple["Expected", ...] = ()  # other right answers. Each element may follow any of them
    is_method: bool = False  # of an alternative: it comes from a sound method, which a profile need not admit
    # These two are for float32 on narrow hardware.
    held_in: DType | None = None  # the type whose ULPs and allowance count, in place of those of `dtype`
    slack: Array | float = 0.0  # how far the rounding of inputs and of the result moves it. It is added to the bound

    @cached_property
    def array(self) -> Array:
        """The tensor as a backend should return it."""
        return round_to(self.value, self.dtype) if is_float(self.dtype) or self.dtype.kind == "c" else self.value

    @cached_property
    def ulp(self) -> Array:
        """The spacing of the dtype's numbers at each element."""
        return ulp(self.value, self.dtype) if self.held_in is None else ulp(abs(self.value) + self.slack, self.held_in)

    def spread_over(self, shape: tuple[int, ...]) -> "Expected":
        """The answer for a tensor of open sizes, all of whose elements have the same value and error."""
        others = tuple(each.spread_over(shape) for each in self.alternatives)
        value = np.full(shape, self.value.flat[0] if self.value.size else 0, self.value.dtype)
        return replace(self, value=value, alternatives=others)

    def in_parts(self) -> "Expected":
        """Complex numbers as floats, along a new last axis. A real error holds for both parts."""
        error = np.broadcast_to(self.error, self.value.shape)
        both = parts(error) if error.dtype.kind == "c" else error[..., None]
        others = tuple(each.in_parts() for each in self.alternatives)
        return Expected(part_dtype(self.dtype), parts(self.value), both, alternatives=others, is_method=self.is_method)


def merged(where: Array, then: Expected, otherwise: Expected) -> Expected:
    """Chooses between two answers element by element, as np.where does. The result has no alternatives."""
    return replace(
        then,
        value=np.where(where, then.value, otherwise.value),
        error=np.where(where, then.error, otherwise.error),
        signed_zero=np.where(where, then.signed_zero, otherwise.signed_zero),
        alternatives=(),
    )


@dataclass(frozen=True)
class Answer:
    """The right answer for all the outputs of a graph."""

    outputs: dict[str, Expected]  # every tensor by name. Those of a sequence Y are named Y[0], Y[1] and so on
    layout: dict[str, Held[str]]  # each output of the graph in order, with its tensors' names in their places
    unspecified: list[Unspecified]  # the elements that ONNX does not decide. If there are any, the case is advisory
    open_shape: bool  # the outputs' sizes depend on the inputs' values, so a model may not declare them
    any_empty_shape: bool = False  # an empty output may have any empty shape
    any_unit_axes: bool = False  # an output may lack some axes of length 1, or else have further leading ones
    # Of a single node whose text has rival meanings: the tensors that differ, by each. One has to explain them all.
    meanings: tuple[Mapping[str, Expected], ...] = ()
    # These two are known only of a single node. See `references.context.Evaluation`.
    reads_only_shapes: bool = False
    roundings: float = 0.0
    # Of a graph: the largest error of an inner value, as a share of its size. Carried bounds hold only for small ones.
    looseness: float = 0.0
    # The tensors of a whole model whose sizes are not decided, as after a random node, with the rank that each must
    # have if that is known. Only their dtype is judged, and that they hold no NaN or infinity beyond their error.
    open_sizes: Mapping[str, int | None] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        values: Mapping[str, Held[Expected]],
        unspecified: list[Unspecified],
        *,
        open_shape: bool = False,
        any_empty_shape: bool = False,
    ) -> Self:
        """The answer whose outputs are these tensors, sequences, optionals and maps."""
        outputs, layout = dict[str, Expected](), dict[str, Held[str]]()
        for name, value in values.items():
            if isinstance(value, list):
                stem = name
                while any(f"{stem}[{position}]" in values for position in range(len(value))):
                    stem += "'"  # a model may give another output the name Y[0]
                members = [f"{stem}[{position}]" for position in range(len(value))]
            else:
                members = [] if value is None else [name]
            layout[name] = with_tensors(value, members)
            outputs |= zip(members, tensors(value), strict=True)
        return cls(outputs, layout, unspecified, open_shape, any_empty_shape)

    @property
    def elements(self) -> int:
        """How many it holds, with those of all its other right answers."""
        held = (each for outputs in (self.outputs, *self.meanings) for each in outputs.values())
        return sum(each.value.size * (1 + len(each.alternatives)) for each in held)

    def assemble(self, tensor: Callable[[str], Array] | None = None) -> dict[str, Value]:
        """The outputs as a backend should return them, or with other tensors in the same places."""
        pick = tensor or (lambda name: self.outputs[name].array)
        return {name: each_tensor(pick, held) for name, held in self.layout.items()}

    def of_outputs(self, names: Sequence[str]) -> "Answer":
        """The answer for some of the outputs, in this order."""
        if [*names] == [*self.layout]:
            return self
        values = {name: each_tensor(self.outputs.__getitem__, self.layout[name]) for name in names}
        some = Answer.of(values, self.unspecified, open_shape=self.open_shape, any_empty_shape=self.any_empty_shape)
        return replace(some, any_unit_axes=self.any_unit_axes, meanings=self.meanings)

    def left_to_a_checker(self) -> "Answer":
        """The answer without the unspecified elements that a checker can judge."""
        return replace(self, unspecified=[each for each in self.unspecified if not each.checkable])


def expected_value(result: Any, kind: ValueType) -> Held[Expected]:
    """A reference's result for one output, as an answer. Raises ValueError, naming it, if it is not of this type."""
    if result is None:
        if not kind.is_optional:
            raise ValueError("nothing for an output")
        return None
    if kind.is_sequence and not isinstance(result, list):
        raise ValueError(f"no list for a {kind} output")
    if isinstance(member := kind.member, MapType):
        return [_map(each, member) for each in result] if kind.is_sequence else _map(result, member)
    return [_expected(each, kind.numpy) for each in result] if kind.is_sequence else _expected(result, kind.numpy)


def meanings_of(results: Mapping[str, Any], answer: Answer) -> tuple[dict[str, Expected], ...]:
    """What a reference has joined with `either`, from its results by output. Raises ValueError if they do not fit."""
    rivals = {name: x.meanings for name, x in results.items() if isinstance(x, OneOf) and x.meanings}
    if len({*map(len, rivals.values())}) > 1:
        raise ValueError("outputs with different numbers of meanings")
    return tuple(
        {name: _expected(result, answer.outputs[name].dtype) for name, result in zip(rivals, each, strict=True)}
        for each in zip(*rivals.values(), strict=True)
    )


def _map(result: Any, kind: MapType) -> Map[Expected]:
    """A reference's dict, by ascending key. A map has no order, so the comparator sorts a backend's too."""
    key_type = str if kind.has_text else int | np.integer
    if not isinstance(result, dict) or not all(isinstance(key, key_type) for key in result):
        raise ValueError(f"no dict with keys of {kind.key} for a {kind} output")
    keys = sorted(result)
    items = [result[key] for key in keys]
    if any(isinstance(item, Estimate) for item in items):
        values: Estimate | Array = joined(np.stack, items)
    else:
        values = np.array(items, object if kind.numpy.kind == "O" else None)
    if values.shape != (len(keys),):
        raise ValueError(f"values that are not single elements for a {kind} output")
    return Map(tuple(map(str if kind.has_text else int, keys)), _single(values, kind.numpy))


def exact_value(value: Value) -> Held[Expected]:
    """The answer for a value that has to come back as it went in."""
    return each_tensor(lambda x: replace(_single(widened(x), x.dtype), signed_zero=True), value)


def _kind(value: Array) -> str:
    """An array's `dtype.kind`, but with U for text, and with O only for Python's integers."""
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
    """An alternative as a whole tensor, which repeats the first answer wherever the alternative does not hold."""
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
    """Whether an alternative admits anything that the first answer does not."""
    if not is_float(first.dtype) and first.dtype.kind != "c":
        return not np.array_equal(first.value, other.value)
    if first.dtype.kind == "c":
        first, other = first.in_parts(), other.in_parts()
    same = (first.value == other.value) & (np.signbit(first.value) == np.signbit(other.value))
    covered = same & (other.error <= first.error) & (other.signed_zero >= first.signed_zero)
    return not np.all(covered | (np.isnan(first.value) & np.isnan(other.value)))


def _single(result: Any, dtype: DType) -> Expected:
    """A reference's array or Estimate as the answer for a tensor of this dtype."""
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
