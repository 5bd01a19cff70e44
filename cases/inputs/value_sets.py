"""The named sets that inputs are drawn from. docs/cases.md says what each is for.

A *listed* set is a short list of values, crossed between inputs so that every pair meets. A *drawn* set is a
distribution. Either may not exist for a kind of dtype, and an input of that kind is then ordinary.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from opconform.cases.declare import Tensor
from opconform.cases.inputs import narrow_values
from opconform.cases.inputs.prng import Stream
from opconform.references.numbers import (
    Array,
    DType,
    bit_width,
    float_format,
    integer_range,
    is_float,
    is_integer,
    part_dtype,
    round_to,
    ulp,
)

INF, NAN = math.inf, math.nan

# What a spec gets unless it names its own. `edges` applies only where the spec gives an input some.
STANDARD = (
    "ordinary",
    "specials",
    "simple",
    "wide",
    "infinities",
    "nan",
    "subnormals",
    "extremes",
    "neighbours",
    "ties",
    "edges",
)
# For operators that combine many elements into one, where a listed set would turn every result into NaN.
FOR_REDUCTIONS = ("exact_sums", "sparse_nan", "sparse_infinities", "sparse_large", "masked", "offset")
# These exist only for an input that has room for the whole list.
EXHAUSTIVE = ("every_value", "midpoints")
VALUE_SETS = STANDARD + FOR_REDUCTIONS + EXHAUSTIVE


class Listed(NamedTuple):
    """A value set that is a short list."""

    values: Array  # those that the set is about, then plain ones for them to meet
    featured: int  # how many the set is about


def _both_signs(*magnitudes: float) -> list[float]:
    return [signed for magnitude in magnitudes for signed in (magnitude, -magnitude)]


def _with_neighbours(values: Iterable[float], dtype: DType) -> list[float]:
    """Each value as `dtype` holds it, and the numbers on either side."""
    result = []
    for value in (float(round_to(v, dtype)) for v in values):
        inward = float(ulp(math.nextafter(value, 0), dtype))
        result += [value, value + math.copysign(float(ulp(value, dtype)), value), value - math.copysign(inward, value)]
    return result


def _float_lists(dtype: DType) -> dict[str, tuple[list[float], list[float]]]:
    """For each listed set of floats, the values that it is about and the plain ones that they meet."""
    form = float_format(dtype)
    least, whole, root = form.tiny * form.epsilon, 2.0 ** (form.precision - 1), 2.0 ** (math.frexp(form.max)[1] // 2)
    plain = [*_both_signs(0.0, 1.0, 2.5), 0.5, 3.0]
    # Halfway between two numbers of each narrower float, above an even one and above an odd one.
    halfway = [1 + odd * 2.0**-bits for bits in (8, 11, 24) if bits < form.precision for odd in (1, 3)]
    return {
        "specials": ([*_both_signs(0.0, INF, form.max), NAN], [*_both_signs(1.0, 2.5), 0.5, 2.0]),
        "simple": (_both_signs(0.0, 1.0, 2.0, 0.5, 3.0, 4.0, 0.25, 10.0), []),
        "infinities": (_both_signs(INF), plain),
        "nan": (_both_signs(NAN), plain),
        "subnormals": (_both_signs(least, 3 * least, form.tiny / 2, form.tiny - least), [form.tiny, 4.0, *plain]),
        "extremes": (_both_signs(form.max, form.max / 2, form.tiny, root, 2 * root, 1 / root), plain),
        "neighbours": (_with_neighbours([1.0, -1.0, 0.1, 2.0**-12, -3.0, 1000.0, whole], dtype), []),
        "ties": (
            [*_both_signs(0.5, 1.5, 2.5, 3.5, 0.5 - form.epsilon / 4, whole - 0.5, whole + 1), *halfway],
            [1.0, 2.0],
        ),
    }


def _integer_lists(dtype: DType) -> dict[str, tuple[list[int], list[int]]]:
    """For each listed set of integers, the values that it is about and the plain ones that they meet."""
    lowest, highest = integer_range(dtype)
    sign_bit = [] if lowest else [highest // 2, highest // 2 + 1, highest // 2 + 2]
    # Where bfloat16, float16, float32 and float64 run out of digits, and where int32 ends.
    powers = [2**bits for bits in (4, 8, 11, 24, 31, 53) if 2**bits < highest][-4:]
    around = [sign * (power + step) for power in powers for step in (-1, 0, 1) for sign in (1, -1)]
    return {
        "specials": ([lowest, highest, *sign_bit[1:2], *around[-4:]], [0, 1, -1, 2, -3, 7]),
        "simple": ([0, 1, -1, 2, -2, 3, -3, 4, 7, -7, 8, 10], []),
        "extremes": ([lowest, lowest + 1, highest, highest - 1, *sign_bit], [0, 1, -1, 2, -2, 3]),
        "neighbours": (around, [1]),
        "ties": ([1, 2, 3, -1], []),
    }


def _pack(featured: Sequence[float], plain: Sequence[float], dtype: DType) -> Listed:
    """A listed set in `dtype`, without the integers that it cannot hold."""
    if is_float(dtype):
        return Listed(round_to(np.array([*featured, *plain], dtype=np.float64), dtype), len(featured))
    lowest, highest = integer_range(dtype)
    first = list(dict.fromkeys(int(v) for v in featured if lowest <= v <= highest and v == int(v)))
    rest = [v for v in plain if lowest <= v <= highest and v not in first]
    return Listed(np.array([*first, *rest], dtype=dtype), len(first))


@cache
def listed(name: str, dtype: DType, edges: tuple[float, ...] = ()) -> Listed | None:
    """The listed set of this name, if the dtype has one. `edges` are the input's own."""
    if dtype.kind == "b":
        return Listed(np.array([False, True]), 2) if name == "simple" else None
    if dtype.kind in "Oc" or (is_float(dtype) and dtype.itemsize == 1):
        numbers = narrow_values.complex_numbers if dtype.kind == "c" else narrow_values.narrow_floats
        values = narrow_values.strings(name) if dtype.kind == "O" else numbers(name, dtype)
        return Listed(*values) if values else None
    if name == "edges":
        if is_float(dtype):
            return _pack(_with_neighbours(edges, dtype), [], dtype) if edges else listed("simple", dtype)
        found = _pack(list(edges), [], dtype)
        return found if found.featured else listed("specials", dtype)
    lists: Mapping[str, tuple[Sequence[float], Sequence[float]]]
    lists = _float_lists(dtype) if is_float(dtype) else _integer_lists(dtype)
    return _pack(lists[name][0], lists[name][1], dtype) if name in lists else None


@cache
def exhaustive(name: str, dtype: DType, target: DType) -> Listed | None:
    """The exhaustive set of this name, if the dtype has one. `target` is the dtype of the first output."""
    numeric = [is_float(each) or is_integer(each) for each in (dtype, target)]
    if name == "every_value" and numeric[0] and bit_width(dtype) <= 16:
        values = narrow_values.every_value(dtype)
    elif name == "midpoints" and all(numeric) and dtype.itemsize > target.itemsize == 1:
        values = narrow_values.midpoints(dtype, target)
    else:
        return None
    return Listed(values, len(values))


def ordinary(stream: Stream, dtype: DType, given: Tensor) -> Array:
    """Unremarkable values within the input's range, as a flat array."""
    count = math.prod(given.shape)
    if dtype.kind == "O":
        return np.asarray(np.array(narrow_values.WORDS, dtype=object)[stream.below(len(narrow_values.WORDS), count)])
    if dtype.kind == "c":
        return np.stack([ordinary(stream, part_dtype(dtype), given) for _ in range(2)], axis=-1).view(dtype).ravel()
    if dtype.kind == "b":
        return stream.below(2, count).astype(bool)
    if is_float(dtype):
        low, high = given.range or (-4, 4)
        values = low + (high - low) * stream.uniform(count)
        if given.multiple_of:
            values = np.rint(values / given.multiple_of) * given.multiple_of + 0.0  # and no negative zero
        if float_format(dtype).precision == 1:  # a bare exponent has no sign and no zero
            values = np.fmax(np.abs(values), 2.0**-8)
        return round_to(values, dtype)
    lowest, highest = integer_range(dtype)
    low, high = given.range or (-11, 11)  # a product of two fits int8
    first, last = max(math.ceil(low), lowest), min(math.floor(high), highest)
    return np.asarray((first + stream.below(max(last - first, 0) + 1, count)).astype(dtype))


def _wide(stream: Stream, dtype: DType, given: Tensor) -> Array:
    """Values of every magnitude. A quarter of the floats lie where exp saturates or overflows in some type."""
    count = math.prod(given.shape)
    if is_integer(dtype):
        bits = 8 * dtype.itemsize
        return np.asarray(stream.words(count).astype(dtype) >> stream.below(bits, count).astype(dtype))
    span = 12 if float_format(dtype).max < 2.0**30 else 30
    spread = np.ldexp(1 + stream.uniform(count), stream.below(2 * span, count) - span)
    landmarks = np.array([5.0, 8.0, 11.0, 17.0, 20.0, 37.0, 44.0, 87.0, 88.0, 89.0, 103.0, 355.0, 709.0, 710.0, 745.0])
    saturating = landmarks[stream.below(len(landmarks), count)] + stream.uniform(count)
    return round_to(stream.signs(count) * np.where(stream.below(4, count) == 0, saturating, spread), dtype)


def _exact_sums(stream: Stream, dtype: DType, given: Tensor) -> Array:
    """Small whole numbers, thinned until a sum along any axis fits the mantissa. The ends are never zero."""
    count = math.prod(given.shape)
    values = stream.signs(count) * (1 + stream.below(2, count))
    longest = max(max(given.shape, default=1), count // max(given.shape[0] if given.shape else 1, 1))
    keep = stream.uniform(count) * longest < 2.0 ** float_format(dtype).precision / 4
    keep[:1] = keep[-1:] = True
    return round_to(np.where(keep, values, 0).astype(np.float64), dtype)


def _sprinkled(pick: Callable[[DType], list[float] | list[int]]) -> Callable[[Stream, DType, Tensor], Array]:
    """A distribution of ordinary values, with the picked ones at a few random places."""

    def draw(stream: Stream, dtype: DType, given: Tensor) -> Array:
        values = ordinary(stream, dtype, given)
        for position, value in zip(stream.permutation(values.size), pick(dtype), strict=False):
            values[position] = value
        return values

    return draw


def _large(dtype: DType) -> list[float] | list[int]:
    """One value so large that a sum with it needs every bit of its type."""
    return [2.0 ** float_format(dtype).precision] if is_float(dtype) else [integer_range(dtype)[1] // 2 + 2]


def _masked(stream: Stream, dtype: DType, given: Tensor) -> Array:
    """As under an attention mask: -inf here and there, and in the whole of the first line along each axis."""
    values = ordinary(stream, dtype, given)
    values[stream.below(4, values.size) == 0] = -INF
    moved = np.count_nonzero(np.indices(given.shape), axis=0)  # along how many axes an element lies off the first
    values[np.ravel(moved) <= 1] = -INF
    return values


def _offset(stream: Stream, dtype: DType, given: Tensor) -> Array:
    """Ordinary differences on top of a number whose exp overflows, or underflows."""
    far = {2: 96.0, 4: 128.0, 8: 1024.0}[dtype.itemsize] * int(stream.signs(1)[0])
    return round_to(ordinary(stream, dtype, given).astype(np.float64) + far, dtype)


class Distribution(NamedTuple):
    """A value set that is drawn at random."""

    draw: Callable[[Stream, DType, Tensor], Array]
    integers: bool = False  # it exists for integers too
    first_input_only: bool = False  # the other inputs are ordinary


_DISTRIBUTIONS = {
    "wide": Distribution(_wide, integers=True),
    "exact_sums": Distribution(_exact_sums),
    "sparse_nan": Distribution(_sprinkled(lambda _: [NAN]), first_input_only=True),
    "sparse_infinities": Distribution(_sprinkled(lambda _: [INF, -INF]), first_input_only=True),
    "sparse_large": Distribution(_sprinkled(_large), integers=True, first_input_only=True),
    "masked": Distribution(_masked, first_input_only=True),
    "offset": Distribution(_offset, first_input_only=True),
}


def distribution(name: str, dtype: DType) -> Distribution | None:
    """The drawn set of this name, if the dtype has one."""
    found = _DISTRIBUTIONS.get(name)
    if dtype.isbuiltin != 1 and dtype.itemsize == 1:  # a narrow type has `every_value` instead
        return None
    return found if found and (is_float(dtype) or (found.integers and is_integer(dtype))) else None
