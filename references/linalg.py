"""Matrix products and determinants."""

import itertools
import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from opconform.references.context import Invalid, node, require, unspecified
from opconform.references.estimate import (
    Estimate,
    constant,
    factor_error,
    finite_part,
    is_sparse,
    is_whole,
    joined,
    magnitudes,
    sum_of_products,
    summation_error,
)
from opconform.references.numbers import Array, DType, exactly, integer_range, is_integer

_BLOCK = 2**22  # elements of a large matrix that are multiplied at a time


def _mark_overflow(size: Array, dtype: DType) -> None:
    """Marks an integer sum that may overflow.

    `size` is the sum of the terms' magnitudes. It is a float64, so the test leaves room for its rounding.
    """
    unspecified(
        size * (1 + 1e-12) >= integer_range(dtype)[1] + 1.0,
        "a product or a partial sum can overflow, and ONNX does not say whether integers wrap",
    )


def contract(combine: Callable[..., Any], *operands: Array) -> Estimate | Array:
    """A sum of products of one element from each operand: exact for integers, and with its bound for floats."""
    dtype = operands[0].dtype
    if not is_integer(dtype):
        return sum_of_products(combine, *operands)
    size = np.asarray(combine(*(np.abs(x.astype(np.float64)) for x in operands)))
    _mark_overflow(size, dtype)
    if np.all(size < 2.0**62):
        return np.asarray(combine(*(x.astype(np.int64) for x in operands)))
    return np.asarray(combine(*map(exactly, operands)), dtype=object)


def broadcast_shape(*shapes: tuple[int, ...]) -> tuple[int, ...]:
    try:
        return np.broadcast_shapes(*shapes)
    except ValueError:
        raise Invalid("the shapes broadcast") from None


def matmul(a: Array, b: Array) -> Estimate | Array:
    """As numpy.matmul: a vector gains an axis that the result loses, and the leading axes broadcast."""
    require(a.ndim and b.ndim, "neither operand is a scalar")
    require(a.shape[-1] == b.shape[max(b.ndim - 2, 0)], "the contracted axes have one length")
    broadcast_shape(a.shape[:-2], b.shape[:-2])
    if b.ndim != 2 or b.size <= _BLOCK or is_integer(b.dtype):
        return contract(np.matmul, a, b)
    # The bound takes several copies of the operands, which for a real model's weights would fill the memory.
    blocks = np.array_split(b, min(b.size // _BLOCK + 1, b.shape[1]), axis=1)
    return joined(partial(np.concatenate, axis=-1), [sum_of_products(np.matmul, a, block) for block in blocks])


def _affine(a: Array, b: Array, c: Array, alpha: float = 1.0, beta: float = 1.0) -> Estimate:
    """alpha * (a @ b) + beta * c as one sum, since c may start the accumulator and alpha may scale each term."""
    products, addend = magnitudes(a) @ magnitudes(b), magnitudes(c)
    terms: Array | int = a.shape[-1]
    if is_sparse(a) or is_sparse(b):
        terms = (a != 0).astype(np.float64) @ (b != 0).astype(np.float64)
    roundings = terms + 1 + (alpha != 1 or beta != 1)
    whole = is_whole(a, b, c, np.array([alpha, beta]))
    error = summation_error(abs(alpha) * products + abs(beta) * addend, roundings, whole=whole)
    if form := node().product_format:
        of_factors = factor_error(a) @ magnitudes(b) + magnitudes(a) @ factor_error(b)
        if abs(math.frexp(alpha)[0]) != 0.5:  # alpha may be folded into a factor before that is rounded
            of_factors = np.maximum(of_factors, products * form.epsilon)
        error = error + abs(alpha) * of_factors
    unspecified(products > node().format.max, "the product can overflow before alpha scales it")
    return Estimate(
        alpha * (a @ b) + beta * c, error + constant(alpha).error * products + constant(beta).error * addend
    )


def _integer_affine(a: Array, b: Array, c: Array, alpha: float, beta: float) -> Array:
    lowest, _ = integer_range(a.dtype)
    unspecified(
        any(factor != int(factor) or factor < lowest for factor in (alpha, beta)),
        "ONNX does not say how a factor that the integer type cannot hold is applied",
    )
    size = abs(alpha) * (np.abs(a.astype(np.float64)) @ np.abs(b.astype(np.float64))) + np.abs(beta * c)
    _mark_overflow(size, a.dtype)
    unspecified(
        (size > 2**24) & (alpha != 1 or beta not in (0, 1)),
        "ONNX does not say whether a float factor scales a large integer as a float or as an integer",
    )
    (p, q), (r, s) = alpha.as_integer_ratio(), beta.as_integer_ratio()
    return np.asarray((p * s * exactly(np.asarray(contract(np.matmul, a, b))) + r * q * exactly(c)) // (q * s))


def gemm(
    a: Array, b: Array, c: Array | None = None, *, alpha: float, beta: float, transA: int, transB: int
) -> Estimate | Array:
    """Since opset 29, A has any rank from 1, and C does not contribute when beta is zero."""
    require(a.ndim >= 1 and b.ndim == 2, "A has rank at least 1, and B has rank 2")
    a = np.swapaxes(a, -1, -2) if transA and a.ndim > 1 else a
    b = b.T if transB else b
    require(a.shape[-1] == b.shape[0], "the contracted axes have one length")
    shape = (*a.shape[:-1], b.shape[1])
    require(c is None or broadcast_shape(c.shape, shape) == shape, "C broadcasts to the result")
    if c is None or beta == 0:
        c, beta = np.zeros((), a.dtype), 0.0 if beta == 0 else 1.0
    return _integer_affine(a, b, c, alpha, beta) if is_integer(a.dtype) else _affine(a, b, c, alpha, beta)


def gemm_of_matrices(
    a: Array, b: Array, c: Array | None = None, *, alpha: float, beta: float, transA: int, transB: int
) -> Estimate | Array:
    """Gemm before opset 29, which takes only matrices."""
    require(a.ndim == 2, "A is a matrix")
    scaled = [(alpha, a), (alpha, b), *([] if c is None else [(beta, c)])]
    unspecified(
        any(factor == 0 and not np.isfinite(x).all() for factor, x in scaled),
        "the formula makes 0 * NaN a NaN, while the BLAS routine that it cites skips an operand whose factor is zero",
    )
    return gemm(a, b, c, alpha=alpha, beta=beta, transA=transA, transB=transB)


def grouped_matmul(
    tokens: Array, weights: Array, group_indices: Array, bias: Array | None = None, *, transB: int
) -> Estimate:
    """output[m, i] = input[m] @ weights[group_indices[m, i]] + bias[group_indices[m, i]]"""
    require((tokens.ndim, weights.ndim, group_indices.ndim) == (2, 3, 2), "the ranks are 2, 3 and 2")
    weights = np.swapaxes(weights, 1, 2) if transB else weights
    groups, depth, width = weights.shape
    require(tokens.shape == (len(group_indices), depth), "input has the shape [M, K]")
    require(bias is None or bias.shape == (groups, width), "bias has the shape [G, N]")
    require(np.all((group_indices >= 0) & (group_indices < groups)), "every group index lies in [0, G)")
    added = np.zeros(()) if bias is None else bias[group_indices][:, :, None]
    return _affine(tokens[:, None, None], weights[group_indices], added)[:, :, 0]


def _permanent(x: Array) -> Array:
    rows = np.arange(x.shape[-1])
    columns = np.array(list(itertools.permutations(rows)), dtype=np.intp)
    return np.asarray(x[..., rows, columns].prod(axis=-1).sum(axis=-1))


def _determinant_error(x: Array) -> Array:
    """A bound that admits elimination, a sum of the pivots' logarithms, and up to 4 x 4 expansion by minors."""
    order, rounding = x.shape[-1], node().format.epsilon / 2
    singular = np.linalg.svd(x, compute_uv=False)
    # Elimination is exact for a matrix this near, and no singular value moves further than the matrix does.
    moved = order * rounding * singular[..., :1]
    others = np.where(np.eye(order, dtype=bool), 1.0, (singular + moved)[..., None, :]).prod(axis=-1)
    logarithms = np.abs(finite_part(np.log(singular))).sum(axis=-1)
    by_elimination = (moved * others).sum(axis=-1) + rounding * singular.prod(axis=-1) * logarithms
    by_minors = rounding * (2 * order - 1) * _permanent(np.abs(x)) if order <= 4 else 0.0
    return np.asarray(np.maximum(by_elimination, by_minors))


def det(x: Array) -> Estimate:
    require(x.ndim >= 2 and x.shape[-1] == x.shape[-2], "the two innermost axes form square matrices")
    if x.shape[-1] == 0:
        unspecified(True, "the determinant of a 0 x 0 matrix is 1 by a convention that ONNX does not mention")
        return Estimate(np.ones(x.shape[:-2]))
    finite = np.isfinite(x).all(axis=(-2, -1))
    unspecified(~finite, "what an infinity or a NaN does to a determinant depends on the method, and ONNX names none")
    x = finite_part(x)
    unspecified(
        np.maximum(np.linalg.norm(x, axis=-1), 1).prod(axis=-1) > node().format.max,
        "a partial product can overflow, and ONNX names no method",
    )
    return Estimate(np.where(finite, np.linalg.det(x), np.nan), _determinant_error(x))
