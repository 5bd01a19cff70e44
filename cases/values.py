"""What flows through a graph. A tensor is an array, a sequence a list, a map a Map, and an empty optional None.

The values of a map count as one tensor, so that they are drawn, rounded and compared as any other tensor is.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np

from opconform.backends.worker.wire import Map as Map
from opconform.backends.worker.wire import with_dicts
from opconform.references.numbers import Array, DType, is_float, is_integer

_T = TypeVar("_T")
_U = TypeVar("_U")

# A value with something else in the place of each tensor, such as its name or its right answer.
Held: TypeAlias = _T | Map[_T] | list[_T] | list[Map[_T]] | None
Value: TypeAlias = Held[Array]


def tensors(value: Held[_T]) -> list[_T]:
    """The tensors that a value holds: one, several or none."""
    if not isinstance(value, list):
        return [] if value is None else [value.values if isinstance(value, Map) else value]
    return [item.values if isinstance(item, Map) else item for item in value]


def each_tensor(function: Callable[[_T], _U], value: Held[_T]) -> Held[_U]:
    """The same kind of value, with the function applied to each of its tensors."""
    if isinstance(value, Map):
        return Map(value.keys, function(value.values), value.is_typed)
    if isinstance(value, list):
        members: list[Any] = [each_tensor(function, item) for item in value]
        return members
    return None if value is None else function(value)


def with_tensors(value: Held[_T], others: Sequence[_U]) -> Held[_U]:
    """The same kind of value, with other tensors in the places of its own."""
    remaining = iter(others)
    return each_tensor(lambda _: next(remaining), value)


def with_tensor(value: Held[_T], member: int, other: _T) -> Held[_T]:
    """The same value, with another tensor in the place of one."""
    return with_tensors(value, [other if at == member else each for at, each in enumerate(tensors(value))])


def named_tensors(name: str, value: Any) -> Iterator[tuple[str, Array]]:
    """Each tensor of a value, for display: `X[0]` in a sequence, and `X.keys` and `X` of a map, by ascending key."""
    if isinstance(value, np.ndarray):
        yield name, value
    elif isinstance(value, Map):
        order = sorted(range(len(value.keys)), key=value.keys.__getitem__)
        keys = [value.keys[at] for at in order]
        yield f"{name}.keys", np.array(keys, object if str in map(type, keys) else None if keys else np.int64)
        yield name, value.values[order]
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from named_tensors(f"{name}[{position}]", item)


def for_reference(value: Value) -> Any:
    """A value as a reference takes it: widened, and with a dict for a map."""
    return widened(value) if isinstance(value, np.ndarray) else with_dicts(each_tensor(widened, value))


def fingerprint(x: Array) -> Hashable:
    """A key that is equal for arrays of one shape and dtype that hold the same elements."""
    return tuple(x.flat) if x.dtype.kind == "O" else x.tobytes()  # the bytes of strings would be addresses


def widened(x: Array) -> Array:
    """A copy, as a reference gets it: floats in 64 bits, and integers in at least 8."""
    if is_float(x.dtype):
        with np.errstate(invalid="ignore"):  # a signalling NaN
            return x.astype(np.float64)
    if is_integer(x.dtype) and x.dtype.kind not in "iu":
        return x.astype(np.uint8 if x.dtype.name.startswith("u") else np.int8)
    return x.astype(np.complex128) if x.dtype.kind == "c" else x.copy()


def cast(x: Array, dtype: DType) -> Array:
    """Casts an array of any width. ml_dtypes' floats cannot be made from a long double, so floats go by float64."""
    return (x.astype(np.float64) if is_float(dtype) else x).astype(dtype)
