"""Matrix products: with transposes, with weights of a few bits, and of quantized operands."""

import math
from functools import partial

import ml_dtypes
import numpy as np

from opconform.references import Estimate, OutOfReach, constant, node, require, unspecified
from opconform.references.blocks import Array, computing_in, joined

_WEIGHTS_AT_ONCE = 2**20  # a bound takes several copies of them
_DOWNCASTS = {2: np.dtype(np.float16), 3: np.dtype(ml_dtypes.bfloat16)}  # by accuracy_level
_IN_INT8 = 4


def _check_shapes(a: Array, b: Array) -> None:
    require(a.ndim and b.ndim, "neither operand is a scalar")
    require(a.shape[-1] == b.shape[max(b.ndim - 2, 0)], "the contracted axes have one length")
    batches = zip(a.shape[-3::-1], b.shape[-3::-1], strict=False)
    require(all(m == n or 1 in (m, n) for m, n in batches), "the batch axes broadcast")


def _transposed(x: Array, last_two: int, batch: int) -> Array:
    require(last_two in (0, 1) and batch in (0, 1), "each flag is 0 or 1")
    require(not batch or x.ndim > 2, "an operand whose batch is transposed has a batch axis")
    unspecified(last_two and x.ndim == 1, "a vector has no last two axes to transpose")
    x = np.moveaxis(x, 0, -2) if batch else x
    return x.mT if last_two and x.ndim > 1 else x


def fused_matmul(a: Array, b: Array, *, alpha: float, **flags: int) -> Estimate:
    a = _transposed(a, flags["transA"], flags["transBatchA"])
    b = _transposed(b, flags["transB"], flags["transBatchB"])
    _check_shapes(a, b)
    product = Estimate.of(a) @ b
    if alpha == 1:
        return product
    unspecified(alpha == 0 and not np.isfinite(product.value).all(), "a product that counts for nothing may be skipped")
    # alpha may be folded into a factor, which then rounds once more.
    return Estimate(product.value, product.error + _sizes(a, b) * node().format.epsilon / 2) * constant(alpha)


def _sizes(a: Array, b: Array) -> Array:
    """The sums of the products' magnitudes. Terms that are not finite are left out."""
    return np.asarray(np.matmul(*(np.where(np.isfinite(x), np.abs(x), 0.0) for x in (a, b))))


def _quantizing_error(a: Array, axis: int | None) -> Array:
    """How far any 8-bit quantization of `a`, with a scale for all that lies along `axis`, may move each element.

    That is half a step, which is at most 1/127 of the largest magnitude. Zero is exact. Where there is only one other
    value, the scale is made from it. The scale may be held in float16, which moves any element a little.
    """
    unspecified(not np.isfinite(a).all(), "the text does not say how a range that is not finite is quantized")
    low, high = (extreme(a, axis=axis, keepdims=True, initial=0.0) for extreme in (np.min, np.max))
    is_exact = np.all((a == 0) | (a == low + high), axis=axis, keepdims=True)
    return np.where(is_exact | (a == 0), 0.0, np.maximum(-low, high) / 254) + np.abs(a) * 2.0**-11


def _unpacked(packed: Array, bits: int) -> Array:
    """The numbers that the bytes along the last axis hold. The first lies in a byte's lowest bits."""
    numbers = (packed[..., None] >> np.arange(0, 8, bits, dtype=np.uint8)) & (2**bits - 1)
    return np.asarray(numbers).reshape(*packed.shape[:-1], packed.shape[-1] * 8 // bits)


def _by_row(x: Array, rows: int, columns: int, what: str) -> Array:
    """Earlier texts had these operands flat, and many models still do."""
    require(x.shape in ((rows, columns), (rows * columns,)), f"{what} have a row for each of the N outputs")
    return x.reshape(rows, columns)


def _zero_points(given: Array | None, rows: int, blocks: int, bits: int) -> Array:
    if given is None:
        return np.full((rows, blocks), 2.0 ** (bits - 1))
    if given.dtype == np.uint8:
        packed = _by_row(given, rows, math.ceil(blocks * bits / 8), "the zero points")
        return _unpacked(packed, bits)[:, :blocks].astype(np.float64)
    require(node().input_dtype(3) == node().input_dtype(0), "unpacked zero points have the type of A")
    return _by_row(given, rows, blocks, "the zero points")


def _times_weights(a: Array, a_error: Array | None, numbers: Array, zeros: Array, scales: Array) -> Estimate:
    """a @ ((numbers - zeros) * scales).T. The bound admits kernels that take the zero points off after the sum."""
    weights, sizes = ((numbers - zeros) * scales).T, ((numbers + np.abs(zeros)) * np.abs(scales)).T
    is_whole = np.all(zeros % 1 == 0) and np.all(scales % 1 == 0) and np.all(sizes <= 2 ** node().format.precision)
    error = (Estimate.of(a) @ (sizes if is_whole else Estimate(sizes, sizes * node().format.epsilon))).errors
    return Estimate(a @ weights, error if a_error is None else error + _sizes(a_error, weights))


def matmul_n_bits(
    a: Array,
    b: Array,
    scales: Array,
    zero_points: Array | None = None,
    g_idx: Array | None = None,
    bias: Array | None = None,
    *,
    bits: int,
    block_size: int,
    accuracy_level: int,
    weight_prepacked: int,
    **sizes: int,
) -> Estimate:
    depth, width = sizes["K"], sizes["N"]
    require(bits in (2, 4, 8), "bits is 2, 4 or 8")
    require(block_size >= 16 and block_size & (block_size - 1) == 0, "the block size is a power of two from 16")
    require(0 <= accuracy_level <= _IN_INT8, "accuracy_level is 0 to 4")
    require(depth > 0 and width > 0 and a.shape[-1:] == (depth,), "the last axis of A is K long")
    require(bias is None or bias.shape == (width,), "the bias is N long")
    if weight_prepacked:
        raise OutOfReach("the text does not give the layout of prepacked weights")
    blocks = math.ceil(depth / block_size)
    shape = (width, blocks, block_size * bits // 8)
    require(b.ndim == 3 and all(n in (0, m) for n, m in zip(b.shape, shape, strict=True)), "B has the packed shape")
    if not b.size:  # the projection is omitted
        return Estimate.of(np.zeros((*a.shape[:-1], width)) + (0.0 if bias is None else bias))
    scales, zeros = _by_row(scales, width, blocks, "the scales"), _zero_points(zero_points, width, blocks, bits)
    block_of = np.arange(depth) // block_size
    if g_idx is not None:
        require(g_idx.shape == (depth,) and np.all((g_idx >= 0) & (g_idx < blocks)), "g_idx names a block for each row")
        unspecified(True, "the text calls g_idx deprecated, and no longer says what it means")
        block_of = g_idx
    a_error = None
    if accuracy_level == _IN_INT8:
        pieces = np.split(a, range(block_size, depth, block_size), axis=-1)
        a_error = np.concatenate([_quantizing_error(piece, -1) for piece in pieces], axis=-1)
    with computing_in(node().input_dtype(), _DOWNCASTS.get(accuracy_level, node().input_dtype())):
        if accuracy_level in _DOWNCASTS:
            a_error = np.where(a % 1 == 0, 0.0, np.abs(a) * node().format.epsilon + node().format.tiny)
            unspecified((np.abs(a) > node().format.max).any(), "A may overflow the type that it is cast to")
        parts = []
        for rows in np.array_split(np.arange(width), min(width, width * depth // _WEIGHTS_AT_ONCE + 1)):
            numbers = _unpacked(b[rows].reshape(len(rows), -1), bits)[:, :depth].astype(np.float64)
            parts.append(_times_weights(a, a_error, numbers, zeros[rows][:, block_of], scales[rows][:, block_of]))
        product = joined(partial(np.concatenate, axis=-1), parts)
        return product if bias is None else product + bias


def _per_column(x: Array | None, matrix: Array) -> Array:
    """A scale or a zero point, for a whole matrix or for each of its columns. An absent zero point is 0."""
    if x is None:
        return np.zeros(())
    require(x.shape in ((), (1,), matrix.shape[-1:]), "a scale or a zero point is a scalar, or has one for each column")
    return x.reshape(() if x.size == 1 else -1).astype(np.float64)


def _plus_bias(product: Estimate, bias: Array | None, b: Array) -> Estimate:
    require(bias is None or bias.shape == b.shape[-1:], "the bias is as long as the last axis of B")
    return product if bias is None else product + bias


def dynamic_quantize_matmul(
    a: Array, b: Array, b_scale: Array, b_zero_point: Array | None = None, bias: Array | None = None
) -> Estimate:
    """The text does not say how A is quantized. So the bound admits any way to do that in 8 bits, or none."""
    _check_shapes(a, b)
    require(b.ndim > 1, "B has columns")
    weights = Estimate.of(b - _per_column(b_zero_point, b)) * _per_column(b_scale, b)
    scaled = Estimate(a, _quantizing_error(a, None) + 2 * node().format.epsilon * np.abs(a))
    return _plus_bias(scaled @ weights, bias, b)


def matmul_integer_to_float(
    a: Array,
    b: Array,
    a_scale: Array,
    b_scale: Array,
    a_zero_point: Array | None = None,
    b_zero_point: Array | None = None,
    bias: Array | None = None,
) -> Estimate:
    """The text does not say that the sum is taken in integers, so the bound admits dequantizing first."""
    _check_shapes(a, b)
    require(b.ndim > 1, "B has columns")
    left = Estimate.of(a - _per_column(a_zero_point, a)) * _per_column(a_scale, a)
    right = Estimate.of(b - _per_column(b_zero_point, b)) * _per_column(b_scale, b)
    return _plus_bias(left @ right, bias, b)
