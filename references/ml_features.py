"""The operators of ai.onnx.ml that select, scale and join features."""

from collections.abc import Sequence

import numpy as np

from opconform.references._shared.ml_values import as_batch, as_compared, converted, require_alike, the_one_given
from opconform.references.alternatives import OneOf, either, one_of, reading
from opconform.references.cast import Converted, cast_13
from opconform.references.context import node, require, unspecified
from opconform.references.estimate import Estimate, select, sum_of_products
from opconform.references.numbers import Array, integer_range, is_integer


def array_feature_extractor(x: Array, y: Array) -> Array:
    """Takes elements along the last axis. The text gives no shape, so a vector may come back as a row."""
    require(x.ndim > 0, "the input has a last axis")
    require(np.all((y >= 0) & (y < x.shape[-1])), "the indices count from 0, and lie within the last axis")
    unspecified(y.ndim != 1, "the text gives no shape for indices that are not a vector", shape_too=True)
    node().any_unit_axes = x.ndim == 1
    return x[..., y.ravel()]


def binarizer(x: Array, *, threshold: float) -> OneOf:
    """NaN is not greater than the threshold, so it is among the "others" that become 0."""
    first, *others = ((each > threshold).astype(x.dtype) for each in as_compared(x))
    return one_of(first, *map(reading, others))


def feature_vectorizer(*inputs: Array, inputdimensions: Sequence[int] | None = None) -> Converted:
    batches = [as_batch(x) for x in inputs if x is not None]
    require(len({len(each) for each in batches}) == 1, "all the inputs have one number of rows")
    unspecified(inputdimensions is None, "the text does not say that inputdimensions may be left out")
    is_as_stated = inputdimensions is None or [*inputdimensions] == [each.shape[1] for each in batches]
    unspecified(not is_as_stated, "the text has no rule for an input of another size than is stated", shape_too=True)
    return cast_13(np.hstack(batches))


def imputer(
    x: Array,
    *,
    imputed_value_floats: Sequence[float] | None = None,
    imputed_value_int64s: Sequence[int] | None = None,
    replaced_value_float: float,
    replaced_value_int64: int,
) -> Array:
    """The text names NaN among the values that stand for a missing one, so here NaN equals NaN."""
    imputed = the_one_given("imputed values", floats=imputed_value_floats, int64s=imputed_value_int64s)
    require_alike(imputed, x.dtype, "the imputed values are floats for floats, and integers for integers")
    require(imputed.size == 1 or imputed.shape == x.shape[-1:], "there is one imputed value, or one for each feature")
    unspecified(x.ndim not in (1, 2), "the text takes any shape [*, F], and the type's note only [N, C] and [C]")
    if is_integer(x.dtype):
        lowest, highest = integer_range(x.dtype)
        require(lowest <= imputed.min() and imputed.max() <= highest, "the imputed values fit the input's type")
        is_missing = x.astype(np.int64) == replaced_value_int64
    else:
        is_missing = np.isnan(x) if np.isnan(replaced_value_float) else x == replaced_value_float
    return np.where(is_missing, imputed[0] if imputed.size == 1 else imputed, x)


def normalizer(x: Array, *, norm: str) -> Estimate:
    """Divides each row by its norm. MAX divides by the largest element, and not by the largest magnitude."""
    require(x.ndim in (1, 2), "the input has the shape [N, C] or [C]")
    require(norm in ("MAX", "L1", "L2"), "norm is one of MAX, L1, L2")
    given, form = converted(x), node().format
    if norm == "MAX":
        unspecified(np.isnan(given.value), "the text does not say whether a maximum passes over NaN")
        largest = np.max(given.value, axis=-1, keepdims=True, initial=-np.inf)
        divisor = Estimate(
            largest, np.max(given.errors, axis=-1, keepdims=True, where=given.value == largest, initial=0)
        )
    elif norm == "L1":
        divisor = Estimate(np.abs(given.value), given.error).sum(-1, keepdims=True)
    else:
        squares = sum_of_products(
            lambda a, b: np.sum(a * b, axis=-1, keepdims=True), given, given, is_matrix_product=False
        )
        has_underflow = (squares.value < form.tiny / form.epsilon) & np.any(x, axis=-1, keepdims=True)
        unspecified(has_underflow, "the squares underflow, which may make the divisor zero")
        divisor = squares.sqrt()
    if is_integer(x.dtype) and norm != "MAX":
        overflows = divisor.value ** (2 if norm == "L2" else 1) >= integer_range(x.dtype)[1]
        unspecified(overflows, "the sum leaves the input's type, and the text names no type to compute in")
    size = np.abs(divisor.value)
    is_extreme = (size > 0) & np.isfinite(size) & ((size < form.tiny) | (size > 1 / form.tiny))
    unspecified(is_extreme & (x.size > 0), "the divisor or its reciprocal is subnormal, and so may count as zero")
    return select(size == 0, given, given / divisor)


def scaler(x: Array, *, offset: Sequence[float] | None = None, scale: Sequence[float] | None = None) -> OneOf:
    """Offsets, and then multiplies. Exporters mean the offset to be subtracted, but the text gives it no sign."""
    unspecified(offset is None or scale is None, "the text gives neither offset nor scale a default")
    unspecified(offset is not None and not len(offset), "an empty list of offsets may count as none")
    require(offset is None or scale is None or len(offset) == len(scale), "offset and scale have one length")
    shift, factor = np.array([0.0] if offset is None else offset), np.array([1.0] if scale is None else scale)
    for each in (shift, factor):
        require(each.size == 1 or each.shape == x.shape[-1:], "there is one number, or one for each feature")
        unspecified(each.size > 1 and x.ndim != 2, "the text gives each feature its number only in an [N, F] tensor")
    shift, factor = (each[0] if each.size == 1 else each for each in (shift, factor))
    given = converted(x)

    def scaled(by: Array) -> Estimate:
        """A backend may fold the offset into a second constant, which loses the cancellation."""
        moved = given + by
        unspecified(np.isfinite(moved.value) & (np.abs(moved.value) > node().format.max), "a step overflows")
        result = moved * factor
        return Estimate(result.value, result.error + node().format.epsilon * np.abs(by * factor))

    return either(scaled(-shift), scaled(shift))
