"""Casts, quantization, logic and data movement: sound methods pass every required case, and unsound ones fail some."""

import ml_dtypes
import numpy as np

from opconform.references.numbers import float_format, integer_range

from support.methods import each_is_caught, each_is_sound, each_is_sound_only_by_default


def half_away(x):
    return np.trunc(x) + np.where(np.abs(x - np.trunc(x)) >= 0.5, np.sign(x), 0)


def to_integer(rounding):
    return lambda x, _like=None, *, out: rounding(x.astype(np.float64)).astype(out)


def to_float8(through, *, infinity=None):
    """`infinity` is what a saturating cast makes of one, if not the largest number."""

    def cast(x, _like=None, *, out, saturate):
        wide, largest = x.astype(through).astype(np.float32), float_format(out).max
        if not saturate:
            return wide.astype(out)
        clipped = np.clip(wide, -largest, largest)
        return (clipped if infinity is None else np.where(np.isinf(wide), infinity, clipped)).astype(out)

    return cast


def bfloat16_by_truncating(x):
    return np.where(np.isnan(x), x, (x.view(np.uint32) & 0xFFFF0000).view(np.float32)).astype(ml_dtypes.bfloat16)


def per_tensor(*parameters):
    if any(each is not None and each.ndim for each in parameters):
        raise NotImplementedError


def quantize(steps):
    """`steps` gives the rounded quotient plus the zero point."""

    def call(x, scale, zero_point=None, *, out):
        per_tensor(scale)
        zero = np.float32(0 if zero_point is None else zero_point)
        return np.clip(steps(x, scale, zero), *integer_range(out)).astype(out)

    return call


def dequantize(formula):
    def call(x, scale, zero_point=None, *, out):
        per_tensor(scale)
        zero = np.zeros((), x.dtype) if zero_point is None else zero_point
        return np.asarray(formula(x, scale.astype(np.float32), zero)).astype(out)

    return call


def dynamic_quantize(*, holds_zero=True, divide=np.divide):
    def call(x):
        low, high = (extreme(x, initial=0) if holds_zero else extreme(x) for extreme in (np.min, np.max))
        scale = divide(high - low, np.float32(255)) if high > low else np.float32(1)
        zero = np.rint(np.clip(-low / scale, 0, 255))
        return np.clip(np.rint(divide(x, scale)) + zero, 0, 255).astype(np.uint8), scale, zero.astype(np.uint8)

    return call


def qlinear_matmul(rescale):
    def call(a, a_scale, a_zero, b, b_scale, b_zero, y_scale, y_zero):
        per_tensor(a_scale, b_scale, y_scale)
        left, right = a.astype(np.int32) - a_zero, b.astype(np.int32) - b_zero
        steps = rescale(left, right, a_scale, b_scale, y_scale)
        return np.clip(steps + y_zero, *integer_range(y_zero.dtype)).astype(y_zero.dtype)

    return call


def in_fixed_point(*, ties_to_even):
    """A rounded product with the multiplier's fraction, and then a rounded shift."""

    def rescale(a, b, a_scale, b_scale, y_scale):
        multiplier = float(a_scale) * float(b_scale) / float(y_scale)
        (fraction, exponent), exact = np.frexp(multiplier), (a @ b) * multiplier
        twice = half_away(np.ldexp(half_away(np.ldexp((a @ b) * fraction, max(exponent, 0))), min(exponent, 0)))
        return np.where((exact % 1 == 0.5) & ties_to_even, np.rint(exact), twice)

    return rescale


def pack(bit_order):
    def call(x, *, axis, out, bits=None):
        if bits is None or out != np.uint8 or not x.size:
            raise NotImplementedError
        rows = np.moveaxis(x, axis, -1)
        stream = np.unpackbits(rows[..., None], axis=-1, count=bits, bitorder="little").reshape(*rows.shape[:-1], -1)
        return np.moveaxis(np.packbits(stream, axis=-1, bitorder=bit_order), -1, axis)

    return call


def matmul_integer(accumulator):
    def call(a, b, a_zero=None, b_zero=None):
        per_tensor(a_zero, b_zero)
        left, right = (x.astype(np.int32) - (0 if zero is None else zero) for x, zero in ((a, a_zero), (b, b_zero)))
        return (left.astype(accumulator) @ right.astype(accumulator)).astype(np.int32)

    return call


def numpy_pad(x, pads, constant=None, axes=None, *, mode, swap=None):
    if axes is not None or np.any(pads < 0) or not x.ndim:
        raise NotImplementedError
    fill = {"constant_values": 0 if constant is None else constant} if mode == "constant" else {}
    return np.pad(x, pads.reshape(2, -1).T, (swap or {}).get(mode, mode), **fill)


def depth_to_space(order):
    def call(x, *, blocksize):
        n, c, h, w = x.shape
        sizes = (
            (blocksize, blocksize, c // blocksize**2) if order[1] == 3 else (c // blocksize**2, blocksize, blocksize)
        )
        return x.reshape(n, *sizes, h, w).transpose(order).reshape(n, c // blocksize**2, h * blocksize, w * blocksize)

    return call


def range_by_adding(start, limit, delta):
    count = max(int(np.ceil((limit - start) / delta)), 0)
    return np.cumsum([start, *[delta] * count], dtype=start.dtype)[:count]


FLOAT_TO_INTEGER = [
    f"Cast-{v}/{source},*int{bits}" for v in (6, 13) for source in ("float32", "float16") for bits in (8, 64)
]
FLOAT_TO_INTEGER += ["CastLike-25/float32,int32"]
DOUBLE_TO_FLOAT8 = [f"{op}-25/float64,float8e{kind}*" for op in ("Cast", "CastLike") for kind in (4, 5)]
TO_FNUZ = ["Cast-19/float32,float8*fnuz"]
QUANTIZE = ["QuantizeLinear-13/float32,*", "QuantizeLinear-21/float32,*int8", "QuantizeLinear-21/float32,*int16"]
DEQUANTIZE = ["DequantizeLinear-13/*", "DequantizeLinear-21/*int8,*", "DequantizeLinear-21/*int16,*"]

# Methods that `default` admits by an alternative of their own, and `strict` does not.
ONLY_BY_DEFAULT = {
    "float64 to float8 through float32": (to_float8(np.float32), DOUBLE_TO_FLOAT8),
    "a cast to the same type dropped": (lambda x: x, ["Cast-25/float8e5m2,float8e5m2"]),
    "qlinear matmul rounding twice": (qlinear_matmul(in_fixed_point(ties_to_even=True)), ["QLinearMatMul-10/*"]),
    "dequantize scaling first": (dequantize(lambda x, s, z: x.astype(np.float32) * s - z * s), DEQUANTIZE),
}

SOUND = {
    "cast truncating": (to_integer(np.trunc), FLOAT_TO_INTEGER),
    "cast to the nearest even": (to_integer(np.rint), FLOAT_TO_INTEGER),
    "cast half away": (to_integer(half_away), FLOAT_TO_INTEGER),
    "cast flooring": (to_integer(np.floor), FLOAT_TO_INTEGER),
    "float64 to float16 through float32": (
        lambda x, *, out: x.astype(np.float32).astype(out),
        ["Cast-13/float64,*float16", "Cast-13/int64,*float16"],
    ),
    "bfloat16 by truncating": (bfloat16_by_truncating, ["Cast-13/float32,bfloat16"]),
    "a fnuz infinity saturated": (to_float8(np.float32), TO_FNUZ),
    "a fnuz infinity made NaN": (to_float8(np.float32, infinity=np.nan), TO_FNUZ),
    "quantize by dividing": (quantize(lambda x, s, z: np.rint(x / s) + z), QUANTIZE),
    "quantize by the reciprocal": (quantize(lambda x, s, z: np.rint(x * (1 / s)) + z), QUANTIZE),
    "quantize in float64": (quantize(lambda x, s, z: np.rint(x.astype(float) / s) + z), QUANTIZE),
    "dequantize subtracting first": (dequantize(lambda x, s, z: (x.astype(np.int64) - z) * s), DEQUANTIZE),
    "dynamic quantize by dividing": (dynamic_quantize(), ["DynamicQuantizeLinear-11/*"]),
    "dynamic quantize by the reciprocal": (
        dynamic_quantize(divide=lambda a, b: a * (1 / b)),
        ["DynamicQuantizeLinear-11/*"],
    ),
    "qlinear matmul rescaling the sum": (
        qlinear_matmul(lambda a, b, sa, sb, sy: np.rint((a @ b).astype(np.float32) * (sa * sb / sy))),
        ["QLinearMatMul-10/*"],
    ),
    "qlinear matmul dequantizing first": (
        qlinear_matmul(lambda a, b, sa, sb, sy: np.rint((a.astype("f4") * sa) @ (b.astype("f4") * sb) / sy)),
        ["QLinearMatMul-10/*"],
    ),
    "integer matmul in float64": (matmul_integer(np.float64), ["MatMulInteger-10/*"]),
    "complex expand by copying": (lambda x, shape: np.broadcast_arrays(x, np.empty(shape))[0], ["Expand-13/complex*"]),
    "complex expand by ones": (lambda x, shape: x * np.ones(shape, x.dtype), ["Expand-13/complex*"]),
    "pad by numpy": (numpy_pad, ["Pad-19/float32,*"]),
    "version 1 depth first": (depth_to_space((0, 3, 4, 1, 5, 2)), ["DepthToSpace-1/float32"]),
    "version 1 depth last": (depth_to_space((0, 1, 4, 2, 5, 3)), ["DepthToSpace-1/float32"]),
    "pack by a stream of bits": (pack("little"), ["Pack-29/*"]),
    "range by adding": (range_by_adding, ["Range-11/float32"]),
    "greater or equal by two tests": (lambda a, b: (a > b) | (a == b), ["GreaterOrEqual-16/float32"]),
    "is nan by a comparison": (lambda x: x != x, ["IsNaN-20/float32"]),
    "bitwise not by arithmetic": (lambda x: -x - 1, ["BitwiseNot-18/int32"]),
}

UNSOUND = {
    "cast that zeroes a fraction": (to_integer(lambda x: np.where(x % 1 == 0, x, 0)), "Cast-13/float32,int32"),
    "cast like that zeroes a fraction": (to_integer(lambda x: np.where(x % 1 == 0, x, 0)), "CastLike-25/float32,int32"),
    "cast to int64 through int32": (lambda x: x.astype(np.int32).astype(np.int64), "Cast-13/float64,int64"),
    "cast to bool through an integer": (lambda x: x.astype(np.int32) != 0, "Cast-13/float32,bool"),
    "integer cast that saturates": (lambda x: np.clip(x, -128, 127).astype(np.int8), "Cast-13/int32,int8"),
    "float8 through float16": (to_float8(np.float16), "Cast-25/float32,float8e4m3fn"),
    "float8 never saturated": (lambda x, *, out: x.astype(out), "Cast-25/float32,float8e4m3fn"),
    "a fnuz infinity made zero": (to_float8(np.float32, infinity=0), *TO_FNUZ),
    "a fnuz infinity made NaN at 24": (to_float8(np.float32, infinity=np.nan), "Cast-24/float32,float8*fnuz"),
    "quantize half away": (quantize(lambda x, s, z: half_away(x / s) + z), *QUANTIZE),
    "quantize truncating": (quantize(lambda x, s, z: np.trunc(x / s) + z), *QUANTIZE),
    "quantize adding before it rounds": (quantize(lambda x, s, z: np.rint(x / s + z)), *QUANTIZE),
    "dequantize subtracting in x's type": (dequantize(lambda x, s, z: (x - z) * s), *DEQUANTIZE),
    "dynamic quantize without zero": (dynamic_quantize(holds_zero=False), "DynamicQuantizeLinear-11/*"),
    "qlinear matmul truncating": (
        qlinear_matmul(lambda a, b, sa, sb, sy: np.trunc((a @ b) * (sa * sb / sy))),
        "QLinearMatMul-10/*",
    ),
    "qlinear matmul with ties away": (qlinear_matmul(in_fixed_point(ties_to_even=False)), "QLinearMatMul-10/*"),
    "pack from the top bit": (pack("big"), "Pack-29/*"),
    "integer matmul in float32": (matmul_integer(np.float32), "MatMulInteger-10/*"),
    "expand by adding zeros": (lambda x, shape: x + np.zeros(shape, x.dtype), "Expand-13/float32"),
    "complex expand of the real part": (lambda x, shape: x.real * np.ones(shape, x.dtype), "Expand-13/complex64"),
    "reflection that repeats the edge": (
        lambda *inputs, mode: numpy_pad(*inputs, mode=mode, swap={"reflect": "symmetric"}),
        "Pad-19/float32,*",
    ),
    "version 1 with blocks transposed": (depth_to_space((0, 3, 4, 2, 5, 1)), "DepthToSpace-1/float32"),
    "where by a product": (lambda c, x, y: c * x + ~c * y, "Where-16/float32"),
    "greater or equal as not less": (lambda a, b: ~(a < b), "GreaterOrEqual-16/float32"),
    "equal by a difference": (lambda a, b: a - b == 0, "Equal-19/float32"),
    "less by a difference that wraps": (lambda a, b: a - b < 0, "Less-13/int32"),
    "shift by the amount's low bits": (
        lambda x, y, *, direction: x << (y & 31) if direction == "LEFT" else x >> (y & 31),
        "BitShift-28/uint32",
    ),
}


test_default_admits_a_method_that_strict_does_not = each_is_sound_only_by_default(
    {name: (method, *patterns) for name, (method, patterns) in ONLY_BY_DEFAULT.items()}
)
test_a_sound_method_passes = each_is_sound({name: (method, *patterns) for name, (method, patterns) in SOUND.items()})
test_an_unsound_method_fails = each_is_caught(UNSOUND)
