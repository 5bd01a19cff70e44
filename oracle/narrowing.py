"""What becomes of values and types on a backend that keeps every wider float, or every wider integer, in one type."""

import numpy as np

from opconform.cases.dtypes import numpy_dtype
from opconform.cases.types import parse_type
from opconform.references.numbers import Array, DType, float_format, integer_range, is_float


def through(narrow: str, x: Array) -> Array:
    """A tensor that has been cast to the narrow type and back."""
    return x.astype(numpy_dtype(narrow)).astype(x.dtype) if _is_narrowed(x.dtype, narrow) else x


def within(narrow: str, x: Array) -> Array:
    """A tensor that has been clipped to the finite range of the narrow type."""
    if not _is_narrowed(x.dtype, narrow):
        return x
    dtype = numpy_dtype(narrow)
    low, high = (-float_format(dtype).max, float_format(dtype).max) if is_float(dtype) else integer_range(dtype)
    return np.asarray(np.clip(x.astype(np.longdouble), low, high)).astype(x.dtype)


def narrowed_type(narrow: str, spelled: str) -> str:
    """A type, which may be that of a sequence or an optional, with the narrow dtype in place of a wider one."""
    held = parse_type(spelled).tensor
    return spelled.replace(held.dtype, narrow) if _is_narrowed(held.numpy, narrow) else spelled


def _is_narrowed(held: DType, narrow: str) -> bool:
    dtype = numpy_dtype(narrow)
    return is_float(held) == is_float(dtype) and held.kind in "fiu" and held.itemsize >= dtype.itemsize
