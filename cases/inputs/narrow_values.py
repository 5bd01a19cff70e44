"""The listed value sets of strings, complex numbers and narrow types, and the two sets that are exhaustive."""

import itertools
import math

import numpy as np

from opconform.references.numbers import Array, DType, bit_width, float_format, is_float, part_dtype, round_to

# Few enough that equal ones meet. Some are prefixes of others, or differ only in case.
WORDS = ("a", "ab", "abc", "b", "B", "cat", "Cat", "dog", "onnx", "x1", "42", "zebra")
# Empty, blank, and UTF-8 of two to four bytes; the two spellings of é; and one past any small-string buffer.
ODD_WORDS = (
    "",
    " ",
    " a",
    "a ",
    "a b",
    "\t",
    "a\nb",
    "\xe9",
    "e\u0301",
    "\xdf",
    "\u65e5\u672c",
    "\U0001f600",
    "ab" * 70,
)


def strings(name: str) -> tuple[Array, int] | None:
    """A listed set of strings: its values, and how many of the first are what the set is about."""
    return (np.array([*ODD_WORDS, *WORDS[:2]], dtype=object), len(ODD_WORDS)) if name == "specials" else None


def complex_numbers(name: str, dtype: DType) -> tuple[Array, int] | None:
    """A listed set of complex numbers, whose parts are every pair of some floats."""
    form = float_format(part_dtype(dtype))
    floats = {
        "specials": [0.0, -0.0, 1.0, -2.5, math.inf, math.nan, form.max],
        "simple": [0.0, 1.0, -1.0, 2.0, 0.5],
    }.get(name)
    if floats is None:
        return None
    return np.array([complex(*pair) for pair in itertools.product(floats, floats)], dtype=dtype), len(floats) ** 2


def every_value(dtype: DType) -> Array:
    """Each bit pattern of a type of at most 16 bits."""
    return np.arange(2 ** bit_width(dtype), dtype=f"u{dtype.itemsize}").view(dtype)


def narrow_floats(name: str, dtype: DType) -> tuple[Array, int] | None:
    """A listed set of a narrow float. It has only what the type does: some lack infinities, NaN or a zero."""
    every, form = every_value(dtype), float_format(dtype)
    wide = every.astype(np.float64)
    size = np.abs(wide)
    if name == "specials":
        chosen = ~np.isfinite(wide) | np.isin(size, [0, size[size > 0].min(), 1, form.max])
    elif name == "simple":
        chosen = np.isin(size, [0, 0.25, 0.5, 1, 2, 3, 4])
    else:
        return None
    return every[chosen], int(chosen.sum())


def midpoints(dtype: DType, target: DType) -> Array:
    """The numbers of `dtype` at and beside each tie between two numbers of `target`, and two ties past either end."""
    numbers = np.unique(every_value(target).astype(np.float64))
    numbers = numbers[np.isfinite(numbers)]
    step = math.ldexp(float_format(target).epsilon, math.frexp(numbers[-1])[1] - 1) if is_float(target) else 1.0
    beyond = step * np.arange(1, 3)  # a format without infinities may be tempted to use their bit patterns
    before = numbers[0] - beyond[::-1] if numbers[0] <= 0 else numbers[:1] / 2
    numbers = np.concatenate([before, numbers, numbers[-1] + beyond])
    ties = (numbers[:-1] + numbers[1:]) / 2
    if not is_float(dtype):
        whole = {int(tie) + offset for tie in ties for offset in (-1, 0, 1)}
        return np.array(sorted(n for n in whole if np.iinfo(dtype).min <= n <= np.iinfo(dtype).max), dtype=dtype)
    held = round_to(ties, dtype)
    held = held[held.astype(np.float64) == ties]
    bits = held.view(f"u{dtype.itemsize}")
    around = np.concatenate([bits - 1, bits, bits + 1]).view(dtype)
    return np.asarray(around[np.isfinite(around.astype(np.float64))])
