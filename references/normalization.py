"""Normalizations by the statistics of the input itself."""

import math
from collections.abc import Sequence

import numpy as np

from opconform.references._shared.moments import (
    Axes,
    Moments,
    cast,
    computing_in,
    deviation,
    in_float32_range,
    inverse_root,
    moments,
    one_pass_error,
    overflows_float16,
    rounded,
    squares,
    two_pass_moments,
)
from opconform.references.alternatives import OneOf, either, method, one_of
from opconform.references.context import checked_axis, node, require, unspecified
from opconform.references.estimate import Estimate, constant, select
from opconform.references.layout import distinct_axes
from opconform.references.linalg import broadcast_shape
from opconform.references.numbers import Array, DType

# By their numbers in TensorProto.DataType.
_STASH_TYPES = {1: "float32", 10: "float16", 11: "float64", 16: "bfloat16"}


def _stash_dtype(stash_type: int) -> DType:
    require(stash_type in _STASH_TYPES, "stash_type names a floating-point type")
    return np.dtype(_STASH_TYPES[stash_type])


def _standardized(x: Array, axes: Axes, epsilon: float, dtype: DType) -> tuple[Estimate, Estimate, Estimate]:
    """Returns (x - mean) / sqrt(variance + epsilon), the mean and the inverse root, all computed in `dtype`."""
    with computing_in(dtype):
        stashed = cast(x)
        mean, variance = moments(stashed, axes, epsilon)
        inverse = inverse_root(variance, epsilon)
        return deviation(stashed, mean) * inverse, mean, inverse


def _per_channel(x: Array, parameter: Array) -> Array:
    require(parameter.shape == x.shape[1:2], "the scale and the bias have the shape (C)")
    return parameter.reshape(-1, *[1] * (x.ndim - 2))


def _axes_from(axis: int, rank: int) -> Axes:
    return tuple(range(checked_axis(axis, rank), rank))


def instance_normalization(x: Array, scale: Array, b: Array, *, epsilon: float) -> Estimate:
    require(x.ndim >= 3, "the input has the shape (N, C, D1, ...)")
    normalized, _, _ = _standardized(x, _axes_from(2, x.ndim), epsilon, node().input_dtype())
    return normalized * _per_channel(x, scale) + _per_channel(x, b)


def instance_normalization_22(x: Array, scale: Array, b: Array, *, epsilon: float) -> Estimate:
    """InstanceNormalization-22, which must also be right where the squares overflow float16.

    ONNX's own example has such squares and a right result, which E[x^2] - E[x]^2 cannot give.
    """
    axes = tuple(range(2, x.ndim))
    if not axes or np.isinf(x).any() or not overflows_float16(x * x):
        return instance_normalization(x, scale, b, epsilon=epsilon)
    with in_float32_range():
        mean, variance = two_pass_moments(Estimate.of(x), axes)
        normalized = deviation(Estimate.of(x), mean) * inverse_root(variance, epsilon)
    unspecified(
        np.broadcast_to(variance.value > node().format.max, x.shape), "the variance overflows the type of the input"
    )
    return normalized * _per_channel(x, scale) + _per_channel(x, b)


def group_normalization(
    x: Array, scale: Array, bias: Array, *, epsilon: float, num_groups: int, stash_type: int
) -> Estimate:
    require(x.ndim >= 2 and num_groups > 0 and x.shape[1] % num_groups == 0, "num_groups divides the channels")
    unspecified(x.size == 0, "the function body reshapes to [0, 0, -1], which has no meaning for an empty tensor")
    grouped = x.reshape(len(x), num_groups, math.prod(x.shape[1:]) // num_groups)
    normalized, _, _ = _standardized(grouped, (2,), epsilon, _stash_dtype(stash_type))
    return rounded(normalized).moved(lambda v: v.reshape(x.shape)) * _per_channel(x, scale) + _per_channel(x, bias)


def layer_normalization(
    x: Array, scale: Array, b: Array | None = None, *, axis: int, epsilon: float, stash_type: int
) -> tuple[Estimate, Estimate, Estimate]:
    axes, stash = _axes_from(axis, x.ndim), _stash_dtype(stash_type)
    require(all(t is None or t == stash for t in node().output_dtypes[1:]), "Mean and InvStdDev have the stash type")
    row = x.shape[axes[0] :]
    for parameter in (scale,) if b is None else (scale, b):
        require(broadcast_shape(parameter.shape, x.shape) == x.shape, "Scale and B broadcast to X")
        unspecified(
            parameter.size != 1 and (parameter.size != math.prod(row) or parameter.shape[-len(row) :] != row),
            "the text broadcasts Scale and B to X, while the function body flattens each into one row",
        )
    unspecified(0 in row, "the mean of no elements is undefined")
    normalized, mean, inverse = _standardized(x, axes, epsilon, stash)
    with computing_in(node().input_dtype()):
        y = rounded(normalized) * scale
        return y if b is None else y + b, mean, inverse


def rms_normalization(x: Array, scale: Array, *, axis: int, epsilon: float, stash_type: int) -> Estimate:
    axes = _axes_from(axis, x.ndim)
    require(broadcast_shape(scale.shape, x.shape) == x.shape, "scale broadcasts to X")
    unspecified(
        math.prod(scale.shape[: -len(axes)]) != 1,
        "the text broadcasts scale to X, while the input's description broadcasts it to the normalized shape",
    )
    with computing_in(_stash_dtype(stash_type)):
        stashed = cast(x)
        normalized = stashed * inverse_root(squares(stashed).mean(axes, keepdims=True), epsilon)
    return rounded(normalized) * scale


def lp_normalization(x: Array, *, axis: int, p: int) -> Estimate:
    """LpNormalization. Where all the elements along the axis are zero, so is the output."""
    require(p in (1, 2), "p is 1 or 2")
    axis = checked_axis(axis, x.ndim)
    total = (Estimate.of(np.abs(x)) if p == 1 else squares(x)).sum(axis, keepdims=True)
    is_zero = np.all(x == 0, axis=axis, keepdims=True)
    unspecified(
        np.broadcast_to(~is_zero & (total.value < x.shape[axis] * node().format.tiny), x.shape),
        "the norm underflows unless it is computed with scaling, and ONNX names no method",
    )
    return select(is_zero, 0.0, x * (1 / (total if p == 1 else total.sqrt())))


def _reduced_axes(axes: Sequence[int], rank: int) -> Axes:
    return tuple(distinct_axes(axes, rank) or range(rank))


def _one_pass_moments(x: Array, axes: Sequence[int]) -> Moments:
    require(node().input_dtype() == np.float32, "before opset 29, X has the type of the function body's constants")
    return moments(Estimate.of(x), _reduced_axes(axes, x.ndim))


def mean_variance_normalization_9(x: Array, *, axes: Sequence[int]) -> OneOf:
    """The function body adds 1e-9 to the standard deviation, and the text does not."""
    mean, variance = _one_pass_moments(x, axes)
    by_the_text = deviation(Estimate.of(x), mean) / variance.sqrt()
    return either(mean_variance_normalization_13(x, axes=axes), by_the_text)


def mean_variance_normalization_13(x: Array, *, axes: Sequence[int]) -> Estimate:
    mean, variance = _one_pass_moments(x, axes)
    return deviation(Estimate.of(x), mean) / (variance.sqrt() + constant(1e-9))


def mean_variance_normalization(x: Array, *, axes: Sequence[int], epsilon: float) -> OneOf:
    """Since opset 29 the variance is that of the deviations, and 16-bit types are computed in float32.

    E[x^2] - E[x]^2 is still a sound method where it loses some of the variance's digits, and not all of them.
    """
    with computing_in(np.dtype(np.float64 if node().input_dtype() == np.float64 else np.float32)):
        exact, along = Estimate.of(x), _reduced_axes(axes, x.ndim)
        mean, variance = two_pass_moments(exact, along)
        one_pass = Estimate(variance.value, one_pass_error(exact, mean, along))
        result, coarser = (deviation(exact, mean) / (each.sqrt() + constant(epsilon)) for each in (variance, one_pass))
    return one_of(result, method(coarser, 2 * one_pass.error <= variance.value))
