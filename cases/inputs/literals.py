"""The array that a literal value of a spec stands for."""

import contextlib
import math
from typing import Any

import numpy as np

from opconform.references.context import require
from opconform.references.numbers import Array, DType, float_format, integer_range, is_float, part_dtype, round_to

# Numbers that YAML has no plain spelling for. `min` and `max` are the extremes of the input's dtype.
NAMED_NUMBERS = ("min", "max", "inf", "-inf", "nan")


def names_a_number(value: Any) -> bool:
    """Whether a literal holds one of the named numbers."""
    return any(map(names_a_number, value)) if isinstance(value, list) else value in NAMED_NUMBERS


def literal_array(value: Any, dtype: DType) -> Array:
    """A spec's literal as an array of `dtype`. Raises Invalid if the type cannot hold it."""
    cells = np.array(value, dtype=object)
    if dtype.kind == "O":
        return np.array([str(cell) for cell in cells.flat], dtype=object).reshape(cells.shape)
    if dtype.kind == "c":
        return literal_array([*map(_parts, cells.flat)], part_dtype(dtype)).view(dtype).reshape(cells.shape)
    texts = [cell for cell in cells.flat if isinstance(cell, str)]
    require(all(text.lower() in NAMED_NUMBERS for text in texts), "only a tensor of strings holds text")
    if dtype.kind == "b":
        require(all(cell in (0, 1) for cell in cells.flat), f"{value} is not boolean")
        return cells.astype(dtype)
    limits = (-float_format(dtype).max, float_format(dtype).max) if is_float(dtype) else integer_range(dtype)
    named = {"min": limits[0], "max": limits[1], "inf": math.inf, "-inf": -math.inf, "nan": math.nan}
    numbers = [named[cell.lower()] if isinstance(cell, str) else cell for cell in cells.flat]
    if is_float(dtype):
        wide = np.array(numbers, dtype=np.float64).reshape(cells.shape)
        rounded = round_to(wide, dtype)
        if dtype.itemsize == 1:  # it may lack infinities, NaN, zero or a sign
            near = np.isclose(rounded.astype(np.float64), wide, rtol=0.5, atol=0, equal_nan=True)
            require(near.all(), f"{dtype} cannot hold {value}")
        return rounded
    require(all(limits[0] <= n <= limits[1] and n == int(n) for n in numbers), f"{dtype} cannot hold {value}")
    return np.array([int(n) for n in numbers], dtype=dtype).reshape(cells.shape)


def _parts(cell: Any) -> list[Any]:
    """The real and imaginary parts of a literal. A complex number is written `1.5-2j`."""
    if isinstance(cell, str) and cell.endswith("j"):
        with contextlib.suppress(ValueError):
            return [complex(cell).real, complex(cell).imag]
    return [cell, 0]
