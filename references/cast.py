"""Cast, CastLike and BitCast. In each, the output's type is already set by `to` or by the second input."""

from collections.abc import Callable
from functools import partial

import numpy as np

from opconform.references import cast_text
from opconform.references._shared import cast_narrow
from opconform.references.alternatives import OneOf, either, method, one_of, reading
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, finite_part
from opconform.references.numbers import (
    Array,
    DType,
    bit_width,
    float_format,
    integer_range,
    is_float,
    round_to,
    ulp,
    wrap,
)

Converted = Estimate | Array | OneOf


def _to_float(x: Array, target: DType) -> Estimate:
    """Casts to a float. A value that the target cannot hold may be one step out, since ONNX names no rounding."""
    value = x.astype(np.float64)
    kept = round_to(value, target).astype(np.float64).astype(object) == x.astype(object)
    return Estimate(value, np.where(kept, 0.0, ulp(value, target)))


def _float_to_integer(x: Array, target: DType) -> OneOf:
    """Casts floats to integers. The text names no rounding, so either neighbour of a fraction is right.

    ONNX's pages on the integers of 2 and 4 bits speak both of rounding to even and of truncating. Rounding is shown.
    """
    lowest, highest = integer_range(target)
    outside = ~np.isfinite(x) | (x < lowest) | (np.ceil(x) >= float(highest + 1))
    unspecified(outside, "a cast from float to integer is undefined out of range")
    inside, is_packed = np.where(outside, 0.0, x), bit_width(target) < 8
    shown, held = np.rint(inside) if is_packed else np.trunc(inside), np.int8 if is_packed else target
    other = np.where(shown < inside, np.ceil(inside), np.floor(inside))
    return one_of(np.asarray(shown).astype(held), reading(other.astype(held)))


def _low_bits(x: Array, target: DType) -> Array:
    """Casts between integer types, by discarding the higher bits and reading the rest in the target type."""
    if bit_width(target) >= 8:
        return wrap(x, target)
    lowest, highest = integer_range(target)
    return np.asarray((x.astype(np.int64) - lowest) % (highest + 1 - lowest) + lowest)


def cast_13(x: Array) -> Converted:
    """Cast-13, which later versions also follow for every target but the floats of 8 bits or fewer."""
    target = node().output_dtype()
    if x.dtype.kind == "O":
        return x if target.kind == "O" else cast_text.read(x, target)
    if target.kind == "O":
        return cast_text.write(x)
    if target.kind == "b":
        return np.asarray(x != 0)
    if is_float(target):
        return _to_float(x, target)
    if is_float(x.dtype):
        return _float_to_integer(x, target)
    return _low_bits(x.astype(np.uint8) if x.dtype.kind == "b" else x, target)


def cast_in_range(x: Array) -> Converted:
    """Before opset 13 the text only warns of a "value change caused by range difference"."""
    target = node().output_dtype()
    if "O" in (x.dtype.kind, target.kind):
        return cast_13(x)
    if target.kind == "b":
        outside = (x != 0) & (x != 1)
    elif is_float(target):
        outside = np.abs(finite_part(x.astype(np.float64))) > float_format(target).max
    else:
        lowest, highest = integer_range(target)
        outside = (x.astype(object) < lowest) | (x.astype(object) > highest)
    unspecified(outside, "before opset 13, ONNX does not say what becomes of a value outside the target's range")
    return cast_13(x)


def _has_table(x: Array, target: DType) -> bool:
    """Whether ONNX lays this cast down in a table, as it does from numbers to the floats of 8 bits or fewer."""
    return x.dtype.kind != "O" and is_float(target) and bit_width(target) <= 8


def _also_through_float32(convert: Callable[[Array], Converted], x: Array) -> OneOf:
    """Converts directly, and also admits a detour through float32.

    Hardware and libraries convert to the narrow floats from float32 alone, so a wider source is rounded twice.
    """
    if node().input_dtype().itemsize < 4 or node().input_dtype() == np.float32:
        return one_of(convert(x))
    single = x.astype(np.float32).astype(np.float64)
    return one_of(convert(x), method(convert(single), single.astype(object) != x.astype(object)))


def cast_19(x: Array, *, saturate: int, fnuz_infinity_saturates: bool = False) -> Converted:
    target = node().output_dtype()
    if not _has_table(x, target):
        return cast_13(x)
    if bit_width(target) < 8:
        return _also_through_float32(partial(cast_narrow.to_finite_float, target=target, saturate=bool(saturate)), x)

    def by_the_table(values: Array) -> OneOf:
        # Before opset 24 the table makes NaN of an infinity in the FNUZ types, and ONNX's test data saturated it.
        # https://github.com/onnx/onnx/issues/6220
        first, second = (
            cast_narrow.to_float8(values, target, saturate=bool(saturate), fnuz_infinity_saturates=each)
            for each in (fnuz_infinity_saturates, True)
        )
        return one_of(first, reading(second))

    # Runtimes drop a cast to the input's own type, which leaves an infinity unsaturated.
    return one_of(_also_through_float32(by_the_table, x), method(x, node().input_dtype() == target))


def _is_to_e8m0(x: Array) -> bool:
    target = node().output_dtype()
    return _has_table(x, target) and float_format(target).precision == 1


def cast_24(x: Array, *, saturate: int, round_mode: str) -> Converted:
    if _is_to_e8m0(x):
        return _also_through_float32(partial(cast_narrow.to_e8m0, saturate=bool(saturate), round_mode=round_mode), x)
    return cast_19(x, saturate=saturate, fnuz_infinity_saturates=True)


def cast_like_15(x: Array, _target_type: Array) -> Converted:
    """CastLike. Only the type of the second input matters, and not its shape or its elements."""
    return cast_13(x)


def cast_like_19(x: Array, _target_type: Array, *, saturate: int) -> Converted:
    return cast_19(x, saturate=saturate)


def cast_like_24(x: Array, _target_type: Array, *, saturate: int, round_mode: str) -> Converted:
    """The function body does not pass `round_mode` on to Cast, which then rounds up."""
    by_text = cast_24(x, saturate=saturate, round_mode=round_mode)
    if _is_to_e8m0(x) and round_mode != "up":
        return either(by_text, cast_24(x, saturate=saturate, round_mode="up"))
    return by_text


def bit_cast(_x: Array) -> Array:
    """BitCast. A complex number is stored with its real part first, so that part is the low half of the bits."""
    stored, target = node().stored_inputs[0], node().output_dtype()
    require(bit_width(stored.dtype) == bit_width(target), "both types have the same width")
    if target.kind == "b":
        byte = stored.view(np.uint8)
        unspecified(byte > 1, "ONNX stores a bool as the byte 0 or 1, and gives no other byte a meaning")
        return np.asarray(byte != 0)
    if bit_width(target) < 8:  # numpy's byte has room for more
        return np.asarray(stored.view(np.uint8) % 2 ** bit_width(target)).view(target)
    return np.asarray(stored.view(target))
