"""Steps of arithmetic that several families of methods share. numpy rounds each to its operands' type."""

import numpy as np

from opconform.references.numbers import is_float


def wide(x):
    """float32 for the 16-bit types, as hardware accumulates them."""
    return x if x.itemsize > 2 else x.astype(np.float32)


def added_in_turn(terms):
    """Along the first axis, from the first term to the last."""
    return np.add.accumulate(terms)[-1] if len(terms) else np.zeros(terms.shape[1:], terms.dtype)


def ten_bits(x):
    """float32 rounded to the mantissa of TensorFloat-32."""
    return ((x.view(np.uint32) + 0x1000) & 0xFFFFE000).view(np.float32)


def only_if(condition):
    """Leave out the cases that a method does not cover."""
    if not condition:
        raise NotImplementedError


def only_floats(x):
    only_if(is_float(x.dtype) and x.size)
