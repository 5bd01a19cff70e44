"""Ways to reduce a pooling window. Each step is rounded to the input's type."""

import numpy as np
import pytest

from opconform.references._shared.pool_geometry import Wording, pool_axes
from opconform.references._shared.windows import flat_channels, window_places

from support.methods import assert_caught, assert_sound
from support.steps import added_in_turn, only_floats, only_if, wide


def pool(reduce, padding=0):
    """`reduce` takes the windows as [offset in the kernel, N, C, *position], how many elements count, and p."""

    def method(
        x, *, kernel_shape, auto_pad, strides=None, pads=None, dilations=None, count_include_pad=0, ceil_mode=0, p=None
    ):
        only_floats(x)
        only_if(not ceil_mode)
        geometry = {"strides": strides, "pads": pads, "dilations": dilations}
        axes = pool_axes(x, Wording(), kernel_shape=kernel_shape, auto_pad=auto_pad, **geometry)
        places = window_places(axes).T.reshape(-1, *(axis.positions for axis in axes))
        windows = np.moveaxis(flat_channels(x, outside=padding)[:, :, places], 2, 0)
        counts = np.count_nonzero((places >= 0) | bool(count_include_pad), axis=0)
        return reduce(windows, counts.astype(x.dtype) if p is None else x.dtype.type(p)).astype(x.dtype)

    return method


SOUND_MEANS = {
    "a sum and a quotient": lambda windows, counts: added_in_turn(windows) / counts,
    "a wide sum and a reciprocal": lambda windows, counts: added_in_turn(wide(windows)) * np.reciprocal(wide(counts)),
    "a convolution with equal weights": lambda windows, counts: added_in_turn(windows * np.reciprocal(counts)),
}
UNSOUND_MEANS = {
    "padding always counts": lambda windows, counts: windows.mean(axis=0),
    "NaN is left out": lambda windows, counts: np.nansum(windows, axis=0) / counts,
    "elements past 256 are lost": lambda windows, counts: added_in_turn(windows[:256]) / counts,
    "a float16 sum": lambda windows, counts: added_in_turn(windows.astype(np.float16)) / counts,
}


@pytest.mark.parametrize("name", SOUND_MEANS)
def test_a_sound_mean_passes(name):
    assert_sound(pool(SOUND_MEANS[name]), "AveragePool-22/*")


@pytest.mark.parametrize("name", UNSOUND_MEANS)
def test_an_unsound_mean_fails(name):
    assert_caught(pool(UNSOUND_MEANS[name]), "AveragePool-22/float32")


def by_powers(windows, p):
    return added_in_turn(np.abs(windows) ** p) ** np.reciprocal(p)


def by_logarithms(windows, p):
    return np.exp(np.log(added_in_turn(np.exp(p * np.log(np.abs(windows))))) / p)


def scaled_by_the_largest(windows, p):
    """As BLAS does, to keep the powers from overflowing."""
    largest = np.abs(windows).max(axis=0)
    scale = np.where(np.isfinite(largest) & (largest > 0), largest, np.ones_like(largest))
    return scale * by_powers(windows / scale, p)


def by_a_mean(windows, p):
    """As exporters write it, with an AveragePool."""
    count = windows.dtype.type(len(windows))
    return (added_in_turn(np.abs(windows) ** p) / count * count) ** np.reciprocal(p)


@pytest.mark.parametrize("norm", [by_powers, by_logarithms, scaled_by_the_largest, by_a_mean])
def test_a_sound_norm_passes(norm):
    def whole_image(x, *, p):
        return pool(norm)(x, kernel_shape=x.shape[2:], auto_pad="NOTSET", p=p)

    assert_sound(pool(norm), "LpPool-22/*")
    assert_sound(whole_image, "GlobalLpPool-22/*")


def test_a_norm_without_the_absolute_value_fails():
    assert_caught(pool(lambda windows, p: np.abs(added_in_turn(windows**p)) ** (1 / p)), "LpPool-22/float32")


@pytest.mark.parametrize("largest", [np.maximum, np.fmax])
def test_a_maximum_passes_whatever_it_makes_of_nan(largest):
    def values_alone(x, *, kernel_shape, auto_pad, strides=None, pads=None, ceil_mode=0, dilations=None, outputs):
        only_if(len(outputs) == 1)
        geometry = {"strides": strides, "pads": pads, "ceil_mode": ceil_mode, "dilations": dilations}
        method = pool(lambda windows, _: largest.reduce(windows), padding=-np.inf)
        return method(x, kernel_shape=kernel_shape, auto_pad=auto_pad, **geometry)

    assert_sound(values_alone, "MaxPool-22/*")


@pytest.mark.parametrize(("padding", "start"), [(0, -np.inf), (-np.inf, 0), (-np.inf, np.finfo(np.float32).min)])
def test_a_maximum_that_pads_or_starts_with_a_number_fails(padding, start):
    assert_caught(pool(lambda windows, _: windows.max(axis=0, initial=start), padding), "MaxPool-22/float32")
