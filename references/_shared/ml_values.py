"""What the operators of ai.onnx.ml share in how they take their inputs and their lists."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, finite_part
from opconform.references.numbers import Array, is_integer, round_to


def the_one_given(kind: str, **lists: Sequence[Any] | Array | None) -> Array:
    """The one attribute that a node sets of several, such as `cats_strings` and `cats_int64s`, as an array."""
    given = {name: each for name, each in lists.items() if each is not None}
    require(len(given) == 1, f"one and only one attribute gives the {kind}")
    ((name, items),) = given.items()
    if isinstance(items, np.ndarray):
        return items
    return np.array(items, object if "string" in name else np.float64 if "float" in name else np.int64)


def require_alike(items: Array, dtype: np.dtype[Any], rule: str) -> None:
    """Requires that a list and a tensor both hold text, or both integers, or both floats."""
    require(items.dtype.kind == dtype.kind, rule)


def leave_repeats_open(items: Array, kind: str) -> None:
    """Leaves the whole result open if a list that is searched has an item twice."""
    unspecified(len(set(items.tolist())) < items.size, f"the text does not say which of two equal {kind} counts")


def converted(x: Array) -> Estimate:
    """An input of any numeric type, which a backend may convert to the float type of the result before all else."""
    wide = x.astype(np.float64)
    if node().input_dtype() == np.float32:
        return Estimate(wide)
    size, form = np.abs(finite_part(wide)), node().format
    unspecified(size > form.max, "the result's type cannot hold an input, and the text names no type to compute in")
    lost = np.abs(finite_part(wide - round_to(wide, node().working_dtype).astype(np.float64)))
    return Estimate(wide, np.where(size < form.tiny, size, lost))


def as_compared(x: Array) -> list[Array]:
    """The values that an input may have where it is compared with a float attribute.

    An integer is taken as it is, or is first cast to the attribute's type. The text says neither.
    """
    wide = x.astype(np.float64)
    if not is_integer(x.dtype) or np.array_equal(single := x.astype(np.float32).astype(np.float64), wide):
        return [wide]
    return [wide, single]


def as_batch(x: Array) -> Array:
    """An input of the shape [N, C] or [C], as [N, C]."""
    require(x.ndim in (1, 2), "the input has the shape [N, C] or [C]")
    return np.atleast_2d(x)
