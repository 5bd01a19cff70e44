"""Ways to compute the quantized products of com.microsoft. The sound ones pass every case, and the others fail some."""

import numpy as np
import pytest

from support.methods import failures


def in_int8(a, axis):
    step = np.max(np.abs(a), axis=axis, keepdims=True, initial=1e-30) / np.float32(127)
    return np.rint(a / step) * step


def dynamic(quantized):
    def method(a, b, scale, zero=None, bias=None):
        weights = (b.astype(np.float32) - (0 if zero is None else zero.astype(np.float32))) * scale
        return np.asarray(quantized(a) @ weights + (0 if bias is None else bias), np.float32)

    return method


@pytest.mark.parametrize(
    ("quantized", "is_sound"),
    [
        (lambda a: a, True),
        (lambda a: in_int8(a, -1), True),
        (lambda a: in_int8(a, None), True),
        (np.rint, False),
    ],
)
def test_a_may_be_quantized_in_any_way_that_has_eight_bits(quantized, is_sound):
    assert bool(failures(dynamic(quantized), "com.microsoft.DynamicQuantizeMatMul-1/*8/ordinary")) != is_sound


def zero_points_last(shifts):
    """Each block's sum is taken on the numbers as they are stored, and the zero point times the sum of A comes off."""

    def unpacked(x):
        return np.stack([x >> shift & 15 for shift in shifts], -1).reshape(len(x), -1).astype(np.float32)

    def method(a, b, scales, zero_points=None, _=None, bias=None, *, bits, block_size):
        if bits != 4:
            raise NotImplementedError
        zeros, y = unpacked(zero_points) if zero_points is not None else np.full_like(scales, 8), np.float32(0)
        for block in range(b.shape[1]):
            part = a[..., block * block_size : (block + 1) * block_size]
            sums = part @ unpacked(b[:, block])[:, : part.shape[-1]].T
            y = y + (sums - part.sum(-1, keepdims=True) * zeros[:, block]) * scales[:, block]
        return y if bias is None else y + bias

    return method


def test_zero_points_may_come_off_last_but_the_low_bits_come_first():
    ids = [f"com.microsoft.MatMulNBits-1/float32,uint8/{each}" for each in ("blocks", "rows", "long_sum", "one_term")]
    assert not failures(zero_points_last((0, 4)), *ids)
    assert failures(zero_points_last((4, 0)), *ids)
