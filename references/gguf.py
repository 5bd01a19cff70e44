"""DequantizePacked, after ONNX's docs/DequantizePacked.md. That fixes every rounding, so this computes in float32."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from opconform.references._formats import gguf_grids
from opconform.references._formats.gguf_fields import Blocks, fields, planes, rows, times
from opconform.references.context import node, require
from opconform.references.numbers import Array

_NONLINEAR = np.array([-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113])
_DOUBLED_E2M1 = np.outer([1, -1], [0, 1, 2, 3, 4, 6, 8, 12]).ravel()  # integers, so code 8 is no negative zero
_OUTPUT_DTYPES = {1: "float32", 10: "float16", 11: "float64", 16: "bfloat16"}


def _nibbles(blocks: Blocks) -> Array:
    return planes(blocks.integers(16), 4, 16)


def _five_bits(blocks: Blocks) -> Array:
    return np.asarray(16 * fields(blocks.integers(4), 1, 8) + _nibbles(blocks))


def _affine(blocks: Blocks, codes: Callable[[Blocks], Array]) -> Array:
    d, minimum = blocks.scale(), blocks.scale()
    return np.asarray(times(d, codes(blocks)) + minimum)


def _q8_1(blocks: Blocks) -> Array:
    d, _cached_sum = blocks.scale(), blocks.scale()
    return times(d, blocks.integers(32, "i1"))


def _less_minima(d: Array, scales: Array, codes: Array, dmin: Array, minima: Array) -> Array:
    return np.asarray(times(d, scales, codes) - times(dmin, minima).repeat(256 // minima.shape[1], axis=1))


def _q2_k(blocks: Blocks) -> Array:
    both, codes, d, dmin = blocks.integers(16), planes(blocks.integers(64), 2, 32), blocks.scale(), blocks.scale()
    return _less_minima(d, both % 16, codes, dmin, both // 16)


def _q3_k(blocks: Blocks) -> Array:
    mask, codes, low, high = map(blocks.integers, (32, 64, 8, 4))
    scales = planes(low, 4, 8) + 16 * planes(high, 2, 4) - 32
    return times(blocks.scale(), scales, planes(codes, 2, 32) + 4 * planes(mask, 1, 32) - 4)


def _six_bit_k(blocks: Blocks, *, fifth_bit: bool) -> Array:
    """Decodes Q4_K and Q5_K.

    The last four scales and minima borrow their top two bits from the bytes of the first four.
    """
    d, dmin = blocks.scale(), blocks.scale()
    first_scales, first_minima, last = map(blocks.integers, (4, 4, 4))
    scales = np.hstack([first_scales % 64, last % 16 + 16 * (first_scales // 64)])
    minima = np.hstack([first_minima % 64, last // 16 + 16 * (first_minima // 64)])
    high = planes(blocks.integers(32), 1, 32) if fifth_bit else 0
    return _less_minima(d, scales, 16 * high + planes(blocks.integers(128), 4, 32), dmin, minima)


def _q6_k(blocks: Blocks) -> Array:
    low, high, scales = blocks.integers(128), blocks.integers(64), blocks.integers(16, "i1")
    return times(blocks.scale(), scales, planes(low, 4, 64) + 16 * planes(high, 2, 32) - 32)


def _iq4_xs(blocks: Blocks) -> Array:
    d, (high, low, codes) = blocks.scale(), map(blocks.integers, (2, 4, 128))
    return times(d, fields(low, 4, 2) + 16 * fields(high, 2, 4) - 32, _NONLINEAR[planes(codes, 4, 16)])


def _tq1_0(blocks: Blocks) -> Array:
    """Decodes TQ1_0, in which a byte is a fraction of 256 whose leading digits in base 3 are the codes."""
    runs = [(blocks.integers(length), digits) for length, digits in ((32, 5), (16, 5), (4, 4))]
    codes = [rows(run[:, None] * 3 ** np.arange(1, digits + 1)[:, None] // 256 % 3) for run, digits in runs]
    return times(blocks.scale(), np.hstack(codes) - 1)


def _tq2_0(blocks: Blocks) -> Array:
    codes = planes(blocks.integers(64), 2, 32)
    return times(blocks.scale(), codes - 1)


def _nvfp4(blocks: Blocks) -> Array:
    """Decodes NVFP4. A scale is half of an E4M3 number, without its sign bit. Only the byte 0x7f stands for zero."""
    scale = blocks.integers(4)
    exponent, mantissa = scale // 8 % 16, scale % 8
    half = np.ldexp(mantissa + 8.0 * (exponent > 0), np.maximum(exponent, 1) - 11)
    return times(np.where(scale == 127, 0, half), _DOUBLED_E2M1[planes(blocks.integers(32), 4, 8)])


class _Format(NamedTuple):
    """A GGUF format: the number of elements and of bytes in a block, and the function that decodes blocks."""

    elements: int
    size: int  # in bytes
    decode: Callable[[Blocks], Array]


_FORMATS = {
    "gguf:q4_0": _Format(32, 18, lambda b: times(b.scale(), _nibbles(b) - 8)),
    "gguf:q4_1": _Format(32, 20, lambda b: _affine(b, _nibbles)),
    "gguf:q5_0": _Format(32, 22, lambda b: times(b.scale(), _five_bits(b) - 16)),
    "gguf:q5_1": _Format(32, 24, lambda b: _affine(b, _five_bits)),
    "gguf:q8_0": _Format(32, 34, lambda b: times(b.scale(), b.integers(32, "i1"))),
    "gguf:q8_1": _Format(32, 36, _q8_1),
    "gguf:q2_k": _Format(256, 84, _q2_k),
    "gguf:q3_k": _Format(256, 110, _q3_k),
    "gguf:q4_k": _Format(256, 144, lambda b: _six_bit_k(b, fifth_bit=False)),
    "gguf:q5_k": _Format(256, 176, lambda b: _six_bit_k(b, fifth_bit=True)),
    "gguf:q6_k": _Format(256, 210, _q6_k),
    "gguf:q8_k": _Format(256, 292, lambda b: times(b.scale("<f4"), b.integers(256, "i1"))),
    "gguf:iq2_xxs": _Format(256, 66, gguf_grids.iq2_xxs),
    "gguf:iq2_xs": _Format(256, 74, gguf_grids.iq2_xs),
    "gguf:iq3_xxs": _Format(256, 98, gguf_grids.iq3_xxs),
    "gguf:iq1_s": _Format(256, 50, gguf_grids.iq1_s),
    "gguf:iq4_nl": _Format(32, 18, lambda b: times(b.scale(), _NONLINEAR[_nibbles(b)])),
    "gguf:iq3_s": _Format(256, 110, gguf_grids.iq3_s),
    "gguf:iq2_s": _Format(256, 82, gguf_grids.iq2_s),
    "gguf:iq4_xs": _Format(256, 136, _iq4_xs),
    "gguf:iq1_m": _Format(256, 56, gguf_grids.iq1_m),
    "gguf:tq1_0": _Format(256, 54, _tq1_0),
    "gguf:tq2_0": _Format(256, 66, _tq2_0),
    "gguf:mxfp4": _Format(32, 17, lambda b: times(np.ldexp(1.0, b.integers(1) - 128), _DOUBLED_E2M1[_nibbles(b)])),
    "gguf:nvfp4": _Format(64, 36, _nvfp4),
    "gguf:q1_0": _Format(128, 18, lambda b: times(b.scale(), 2 * fields(b.integers(16), 1, 8) - 1)),
    "gguf:q2_0": _Format(64, 18, lambda b: times(b.scale(), fields(b.integers(16), 2, 4) - 1)),
}


def dequantize_packed(x: Array, *, format: str, shape: Sequence[int], output_dtype: int) -> Array:
    require(format in _FORMATS, "format is one of the identifiers that the text lists")
    require(node().output_dtype().name == _OUTPUT_DTYPES.get(output_dtype), "output_dtype names the output's type")
    elements, size, decode = _FORMATS[format]
    require(shape and min(shape) >= 0 and shape[-1] % elements == 0, "the last axis is made of whole blocks")
    require(x.shape == (math.prod(shape) // elements * size,), "x holds exactly the blocks' bytes")
    return decode(Blocks(x, size)).reshape(shape) if x.size else np.zeros(shape)
