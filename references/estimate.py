"""Running error analysis: a formula written with these numbers yields its own error bound.

`error` is the first-order worst case of evaluating the formula in the node's working precision. A profile
multiplies it by a factor, which leaves room for other sound ways to compute the same thing.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from opconform.references.context import node, unspecified
from opconform.references.numbers import Array, round_to, spacing

Operand: TypeAlias = "Estimate | Array | float"


@dataclass(frozen=True)
class Estimate:
    """A float64 result, how far rounding may move it, and where the text fixes the sign of a zero."""

    value: Array
    error: Array | float = 0.0
    signed_zero: Array | bool = False

    __array_ufunc__ = None  # makes `array * estimate` call __rmul__

    @staticmethod
    def of(x: Operand) -> Estimate:
        """Take an input or a small whole number as exact."""
        return x if isinstance(x, Estimate) else Estimate(np.asarray(x, dtype=np.float64))

    @property
    def shape(self) -> tuple[int, ...]:
        return np.shape(self.value)

    @property
    def errors(self) -> Array:
        """The error, broadcast to the value's shape."""
        return np.broadcast_to(self.error, self.shape)

    def __getitem__(self, index: Any) -> Estimate:
        return self.moved(lambda x: np.asarray(x[index]))

    def __neg__(self) -> Estimate:
        return Estimate(-self.value, self.error)

    def __add__(self, other: Operand) -> Estimate:
        other = Estimate.of(other)
        return _rounded(self.value + other.value, self.error + other.error)

    def __sub__(self, other: Operand) -> Estimate:
        return self + -Estimate.of(other)

    def __rsub__(self, other: Operand) -> Estimate:
        return -self + other

    def __mul__(self, other: Operand) -> Estimate:
        other = Estimate.of(other)
        return _rounded(self.value * other.value, scaled(self.error, other.value) + scaled(other.error, self.value))

    def __truediv__(self, other: Operand) -> Estimate:
        other = Estimate.of(other)
        value = self.value / other.value
        return _rounded(value, scaled(self.error + scaled(other.error, value), 1 / other.value))

    def __rtruediv__(self, other: Operand) -> Estimate:
        return Estimate.of(other) / self

    def __radd__(self, other: Operand) -> Estimate:
        return self + other

    def __rmul__(self, other: Operand) -> Estimate:
        return self * other

    def __matmul__(self, other: Operand) -> Estimate:
        return sum_of_products(np.matmul, self, other)

    def moved(self, move: Callable[[Array], Array]) -> Estimate:
        """Rearrange the elements, as with a reshape or an index."""
        return Estimate(move(self.value), move(self.errors))

    def clip(self, low: float, high: float) -> Estimate:
        """Clips the value. An element that is well beyond a limit becomes exactly that limit, with no error."""
        beyond = np.maximum(low - self.value, self.value - high)
        return Estimate(np.clip(self.value, low, high), np.where(beyond > 4 * self.error, 0.0, self.error))

    def sum(self, axis: int | tuple[int, ...], *, keepdims: bool = False) -> Estimate:
        return sum_of_products(lambda x: np.sum(x, axis=axis, keepdims=keepdims), self)

    def mean(self, axis: int | tuple[int, ...], *, keepdims: bool = False) -> Estimate:
        """The sum times the rounded reciprocal of the count, which is the less accurate of the two usual ways."""
        count = np.prod([self.shape[each] for each in np.atleast_1d(axis)], dtype=np.float64)
        return self.sum(axis, keepdims=keepdims) * (1 / Estimate.of(count))

    def sqrt(self) -> Estimate:
        """The square root. Near zero its slope is no guide, and the error's own root bounds the effect."""
        root = np.sqrt(self.value)
        return _rounded(root, np.fmin(scaled(self.error, 0.5 / root), np.sqrt(self.error)))


def scaled(error: Array | float, factor: Array | float) -> Array:
    """|error * factor|, with zero times infinity taken as zero."""
    product = np.abs(error * factor)
    return np.where(np.isnan(product), 0.0, product)


def finite_part(x: Array) -> Array:
    """A copy with zeros in place of NaN and the infinities."""
    return np.where(np.isfinite(x), x, 0.0)


def magnitudes(x: Array) -> Array:
    """The absolute values, with zeros in place of NaN and the infinities."""
    sizes = np.asarray(np.abs(x))
    sizes[~np.isfinite(sizes)] = 0
    return sizes


def is_sparse(x: Array) -> bool:
    """Whether most elements of a long operand are zero. Zeros add no rounding, so its terms are worth counting."""
    return x.size >= 16 and bool(np.count_nonzero(x) < x.size / 4)


def is_whole(*arrays: Array) -> bool:
    """Whether no element has a fraction. NaN and the infinities count as whole."""
    return all(bool(np.all((x == np.rint(x)) | np.isnan(x))) for x in arrays)


def _rounded(value: Array, carried: Array | float) -> Estimate:
    """An operation's result, whose error is one rounding more than its operands carried into it."""
    size = np.abs(finite_part(value))
    error = carried + size * (node().format.epsilon / 2)
    return Estimate(np.asarray(value), error if node().narrow.values is None else error + _underflow(size))


def _underflow(size: Array, terms: Array | int = 1) -> Array:
    """What narrow hardware may lose of so many numbers, of this size in all, because they are below its normal range.

    float16's begins at 6e-5, so the small products of an ordinary float32 model get there.
    """
    form = node().format
    if node().narrow.flushes:
        return np.asarray(np.minimum(size, terms * form.tiny) * ((terms > 1) | (size < form.tiny)))
    return np.asarray(np.minimum(size, terms * form.tiny * form.epsilon))


def factor_error(x: Operand) -> Array | float:
    """The error of a factor of a matrix product or a convolution, where the profile lets hardware round those.

    It is half a step, as for any rounding, but nothing for a number that the factors' type holds.
    """
    if (form := node().product_format) is None:
        return 0.0
    x = Estimate.of(x)
    size = magnitudes(x.value)
    unspecified((size > form.max).any(), "a factor lies beyond the range of the type that it is rounded to")
    step = spacing(size + x.error, form)
    return np.where((size % step == 0) & (x.errors == 0), 0.0, step / 2)


def summation_error(size: Array, terms: Array | int, *, whole: bool) -> Array:
    """The error of adding `terms` rounded numbers in any order, where `size` is the sum of their magnitudes.

    Whole numbers whose magnitudes add up within the mantissa sum exactly in every order. They are allowed one
    rounding however many they are, which is what gives a long sum a tight test.
    """
    form = node().format
    unspecified(size > form.max, "a partial sum can overflow, and ONNX fixes no order of summation")
    roundings = np.where(whole & (size <= 2.0**form.precision), 1, terms)
    node().roundings = max(node().roundings, float(roundings.mean()) if roundings.size else 0.0)
    error = size * (form.epsilon / 2) * roundings
    return np.asarray(error if node().narrow.values is None or whole else error + _underflow(size, terms))


def sum_of_products(combine: Callable[..., Any], *operands: Operand, is_matrix_product: bool = True) -> Estimate:
    """Any function that adds up products of one element from each operand: a sum, a matmul, a convolution.

    `combine` takes plain arrays. It is called again on their magnitudes and errors, to get the bound.
    Hardware may round the factors of two or more operands, unless they are said to be no matrix product.
    """
    known = [Estimate.of(operand) for operand in operands]
    if is_matrix_product and len(known) > 1 and node().product_format:
        known = [Estimate(each.value, each.error + factor_error(each)) for each in known]
    sizes = [magnitudes(each.value) for each in known]
    inexact = [i for i, each in enumerate(known) if np.any(each.error)]
    carried = sum(np.asarray(combine(*sizes[:i], known[i].errors, *sizes[i + 1 :])) for i in inexact)
    terms = np.asarray(combine(*((each.value != 0).astype(np.float64) for each in known))) + len(known) - 1
    whole = not inexact and is_whole(*(each.value for each in known))
    rounding = summation_error(np.asarray(combine(*sizes)), terms, whole=whole)
    if len(known) > 2 and (form := node().product_format):  # the product of two operands is a factor of the next
        rounding = rounding + np.asarray(combine(*sizes)) * (len(known) - 2) * form.epsilon / 2
    return Estimate(np.asarray(combine(*(each.value for each in known))), carried + rounding)


def joined(join: Callable[[list[Array]], Array], parts: Sequence[Operand]) -> Estimate:
    """Put estimates together, as with np.stack or np.concatenate."""
    known = [Estimate.of(part) for part in parts]
    return Estimate(join([each.value for each in known]), join([each.errors for each in known]))


def constant(value: float) -> Estimate:
    """A coefficient with its error. A backend may hold it in the working type, in float32, or as ONNX prints it."""
    single = np.float32(value)
    readings = (float(round_to(value, node().working_dtype)), float(single), float(str(single)))
    return Estimate(np.asarray(value, dtype=np.float64), max(abs(reading - value) for reading in readings))


def function(
    f: Callable[[Array], Array], x: Operand, *, slope: Callable[[Array], Array], floor: float = 0.0
) -> Estimate:
    """A library function of `x`, right to within epsilon of both its argument and its result.

    `floor` is the size of the range of a function that saturates: implementations aim for an absolute error there.
    """
    x = Estimate.of(x)
    epsilon = node().format.epsilon
    value = np.asarray(f(x.value))
    from_argument = scaled(x.error + epsilon * np.abs(finite_part(x.value)), finite_part(slope(x.value)))
    return Estimate(value, from_argument + epsilon * (np.abs(finite_part(value)) + floor))


def select(condition: Array, then: Operand, otherwise: Operand) -> Estimate:
    """`np.where` for estimates."""
    then, otherwise = Estimate.of(then), Estimate.of(otherwise)
    return Estimate(np.where(condition, then.value, otherwise.value), np.where(condition, then.error, otherwise.error))
