"""Ways to compute a convolution. Each step is rounded to the operands' type, unless a method says otherwise."""

import itertools
from functools import partial

import numpy as np
import pytest
from scipy import fft

from opconform.references._shared.windows import window_axes

from support.methods import assert_caught, assert_sound
from support.steps import added_in_turn, ten_bits, wide


def convolution(core):
    """A method for Conv. `core(x, w, axes)` does one group, of an input that is already padded."""

    def conv(x, w, b=None, *, group, auto_pad, pads=None, strides=None, dilations=None):
        if not x.size:
            raise NotImplementedError
        axes = window_axes(x.shape[2:], w.shape[2:], auto_pad=auto_pad, pads=pads, strides=strides, dilations=dilations)
        x = np.pad(x, [(0, 0), (0, 0), *((axis.before, axis.after) for axis in axes)])
        groups = zip(np.split(x, group, axis=1), np.split(w, group), strict=True)
        y = np.concatenate([core(images, filters, axes) for images, filters in groups], axis=1)
        return (y if b is None else y + b.reshape(-1, *[1] * len(axes))).astype(x.dtype)

    return conv


def products(x, w, axes):
    """[term, N, M, *position]"""
    found = []
    for offset in np.ndindex(w.shape[2:]):
        under = [axis.coordinates[:, k] + axis.before for k, axis in zip(offset, axes, strict=True)]
        pixels = x[(..., *np.ix_(*under))][:, None]
        found.append(np.moveaxis(pixels * w[(..., *offset)].reshape(*w.shape[:2], *[1] * len(axes)), 2, 0))
    return np.concatenate(found)


def direct(x, w, axes):
    return added_in_turn(products(x, w, axes))


def in_a_wide_accumulator(x, w, axes):
    return products(wide(x), wide(w), axes).sum(axis=0)


def only_dense(axes):
    if any(axis.stride > 1 or axis.span > axis.kernel for axis in axes) or all(axis.kernel == 1 for axis in axes):
        raise NotImplementedError


def by_fft(x, w, axes):
    only_dense(axes)
    spatial, lengths = range(-len(axes), 0), [1 << (n - 1).bit_length() for n in x.shape[2:]]
    images, filters = (fft.rfftn(wide(each), lengths, spatial) for each in (x, w))
    y = fft.irfftn(added_in_turn(np.moveaxis(images[:, None] * filters.conj(), 2, 0)), lengths, spatial)
    return y[(..., *(slice(axis.positions) for axis in axes))]


def winograd_matrices(outputs):
    """Toom and Cook's construction for a kernel of 3: the transforms of the image, the filter and the result."""
    points = np.array([0, 1, -1, 2, -2, 0.5, -0.5][: outputs + 1])

    def powers(count):
        return np.vstack([np.vander(points, count, increasing=True), np.eye(count)[-1]])

    others = [np.delete(points, i) for i in range(len(points))]
    divisors = np.array([*(np.prod(point - rest) for point, rest in zip(points, others, strict=True)), 1])
    image = np.array([*(np.append(np.poly(rest)[::-1], 0) for rest in others), np.poly(points)[::-1]])
    return image, powers(3) / divisors[:, None], powers(outputs).T


def transformed(matrix, tiles):
    """Along the last two axes. As in a kernel's code, a coefficient of zero makes no term."""
    for _ in range(2):
        rows = [[tiles[..., i] * tiles.dtype.type(row[i]) for i in np.flatnonzero(row)] for row in matrix]
        tiles = np.stack([added_in_turn(np.stack(terms)) for terms in rows], axis=-2)
    return tiles


def winograd(x, w, axes, *, outputs):
    only_dense(axes)
    if w.shape[2:] != (3, 3) or (outputs > 2 and x.dtype.name == "bfloat16"):
        raise NotImplementedError
    for_image, for_filter, back = winograd_matrices(outputs)
    (height, width), filters = (axis.positions for axis in axes), transformed(for_filter, w)
    x = np.pad(x, [(0, 0), (0, 0), (0, outputs), (0, outputs)])
    y = np.zeros((len(x), len(w), height + outputs, width + outputs), x.dtype)
    for i, j in itertools.product(range(0, height, outputs), range(0, width, outputs)):
        tile = transformed(for_image, x[..., i : i + outputs + 2, j : j + outputs + 2])
        total = added_in_turn(np.moveaxis(tile[:, None] * filters, 2, 0))
        y[..., i : i + outputs, j : j + outputs] = transformed(back, total)
    return y[..., :height, :width]


FAST = {"FFT": by_fft, **{f"F({n}x{n})": partial(winograd, outputs=n) for n in (2, 4, 6)}}
SOUND = {"direct": direct, "wide accumulator": in_a_wide_accumulator, **FAST}


@pytest.mark.parametrize("name", SOUND)
def test_a_sound_convolution_passes(name):
    assert_sound(convolution(SOUND[name]), "Conv-22/*")


@pytest.mark.parametrize("name", ["FFT", "F(4x4)"])
def test_the_strict_profile_does_not_admit_a_fast_convolution(name):
    assert_caught(convolution(FAST[name]), "Conv-22/*", profile="strict")


def test_a_fast_convolution_passes_in_a_pattern():
    def conv_mul(x, w, bias, factor, *, group=1):
        return convolution(by_fft)(x, w, bias, group=group, auto_pad="NOTSET") * factor

    assert_sound(conv_mul, "pattern.conv_mul-*/float32/ordinary", "pattern.conv_mul-*/float32/depthwise/ordinary")


UNSOUND = {
    "flipped kernel": lambda x, w, axes: direct(x, np.flip(w, range(2, w.ndim)), axes),
    "last term lost": lambda x, w, axes: products(x, w, axes)[:-1].sum(axis=0),
    "NaN read as zero": lambda x, w, axes: direct(np.where(np.isnan(x), 0, x), w, axes),
    "NaN removed after an FFT": lambda x, w, axes: np.nan_to_num(by_fft(x, w, axes)),
    "NaN in every image": lambda x, w, axes: by_fft(x, w, axes) + 0 * x.sum(),
}


@pytest.mark.parametrize("name", UNSOUND)
def test_an_unsound_convolution_fails(name):
    assert_caught(convolution(UNSOUND[name]), "Conv-22/float32")


def test_a_nan_may_not_spread_where_no_fast_method_applies():
    spreading = convolution(lambda x, w, axes: direct(x, w, axes) + 0 * x.sum(axis=(1, 2, 3), keepdims=True))
    assert_sound(spreading, "Conv-22/float32/sparse_nan")
    assert_caught(spreading, "Conv-22/float32/strides=*/sparse_nan")


@pytest.mark.parametrize("scenario", ["depthwise", "blocked"])
def test_ten_bit_operands_fail_where_winograd_applies(scenario):
    def coarse(x, w, axes):
        only_dense(axes)
        return direct(ten_bits(x), ten_bits(w), axes)

    assert_caught(convolution(coarse), f"Conv-22/float32/{scenario}")


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize("factor", [0.95, 1.05])
def test_five_percent_off_fails_where_winograd_applies(dtype, factor):
    off = convolution(lambda x, w, axes: in_a_wide_accumulator(x, w, axes) * factor)
    assert_caught(off, f"Conv-22/{dtype}/three_by_three")


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_a_long_sum_in_16_bits_shows_its_lost_tail(dtype):
    short = convolution(lambda x, w, axes: in_a_wide_accumulator(x[:, :128], w[:, :128], axes))
    assert_caught(short, f"Conv-22/{dtype}/long_sum_strided")


def transposed(core):
    """ConvTranspose as a convolution of the input with zeros put between its elements."""

    def conv_transpose(
        x, w, b=None, *, group, auto_pad, strides=None, dilations=None, pads=None, output_padding=0, output_shape=None
    ):
        rank = x.ndim - 2
        if auto_pad != "NOTSET" or output_shape or not x.size:
            raise NotImplementedError
        strides, dilations, pads = strides or [1] * rank, dilations or [1] * rank, pads or [0] * 2 * rank
        spread = np.zeros((*x.shape[:2], *((np.array(x.shape[2:]) - 1) * strides + 1)), x.dtype)
        spread[(..., *(slice(None, None, stride) for stride in strides))] = x
        filters = np.concatenate([np.flip(each, range(2, w.ndim)).swapaxes(0, 1) for each in np.split(w, group)])
        reach = (np.array(w.shape[2:]) - 1) * dilations
        around = [*reach, *(reach + output_padding)]
        y = convolution(core)(spread, filters, b, group=group, auto_pad="NOTSET", pads=around, dilations=dilations)
        return y[(..., *(slice(pads[i], y.shape[2 + i] - pads[rank + i]) for i in range(rank)))]

    return conv_transpose


@pytest.mark.parametrize("name", ["direct", "FFT", "F(2x2)", "F(4x4)"])
def test_a_sound_transposed_convolution_passes(name):
    assert_sound(transposed(SOUND[name]), "ConvTranspose-22/*")


@pytest.mark.parametrize("name", UNSOUND)
def test_an_unsound_transposed_convolution_fails(name):
    assert_caught(transposed(UNSOUND[name]), "ConvTranspose-22/float32")


def of_integers(x, w, axes):
    """Whole numbers have one sum, whatever the order, and float64 holds it."""
    total = 0
    for offset in np.ndindex(w.shape[2:]):
        under = [axis.coordinates[:, k] + axis.before for k, axis in zip(offset, axes, strict=True)]
        total += np.tensordot(w[(..., *offset)].astype(np.float64), x[(..., *np.ix_(*under))], (1, 1))
    return total.swapaxes(0, 1)


def qlinear_conv(rescale):
    """`rescale(sums, multiplier)` gives the steps from the output's zero point."""

    def method(
        x,
        x_scale,
        x_zero,
        w,
        w_scale,
        w_zero,
        y_scale,
        y_zero,
        b=None,
        *,
        group,
        auto_pad,
        pads=None,
        strides=None,
        dilations=None,
    ):
        data, weights = x.astype(np.int64) - x_zero, w.astype(np.int64) - w_zero.reshape(-1, *[1] * (w.ndim - 1))
        geometry = {"auto_pad": auto_pad, "pads": pads, "strides": strides, "dilations": dilations}
        sums = convolution(of_integers)(data, weights, b, group=group, **geometry)
        steps = rescale(sums, (x_scale * w_scale / y_scale).reshape(-1, *[1] * (w.ndim - 2)))
        limits = np.iinfo(y_zero.dtype)
        return np.clip(steps + y_zero, limits.min, limits.max).astype(y_zero.dtype)

    return method


def in_fixed_point(sums, multiplier):
    """As integer hardware does: a rounded product with a 31-bit fraction, and then a rounded shift."""
    fraction, exponent = np.frexp(multiplier.astype(np.float64))
    product = np.floor(np.ldexp(sums * fraction, np.maximum(exponent, 0)) + 0.5)
    return np.sign(product) * np.floor(np.ldexp(np.abs(product), np.minimum(exponent, 0)) + 0.5)


@pytest.mark.parametrize("rescale", [lambda sums, by: np.rint(sums.astype(np.float32) * by), in_fixed_point])
def test_a_sound_requantization_passes(rescale):
    assert_sound(qlinear_conv(rescale), "QLinearConv-10/*")


def test_the_strict_profile_does_not_admit_two_roundings():
    assert_caught(qlinear_conv(in_fixed_point), "QLinearConv-10/*", profile="strict")


UNSOUND_RESCALINGS = {
    "truncated": lambda sums, by: np.trunc(sums * by),
    "a float16 multiplier": lambda sums, by: np.rint(sums * by.astype(np.float16)),
    "a 16-bit accumulator": lambda sums, by: np.rint(np.clip(sums, -(2**15), 2**15 - 1) * by),
}


@pytest.mark.parametrize("name", UNSOUND_RESCALINGS)
def test_an_unsound_requantization_fails(name):
    assert_caught(qlinear_conv(UNSOUND_RESCALINGS[name]), "QLinearConv-10/*")


@pytest.mark.parametrize("name", ["FFT", "F(6x6)"])
def test_a_fast_method_passes_at_real_sizes(name):
    """The standard tier has them only at version 11."""
    assert_sound(convolution(FAST[name]), "Conv-11/*/real_sizes*")
    assert_sound(transposed(FAST[name]), "ConvTranspose-11/*/real_sizes*")
