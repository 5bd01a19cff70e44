"""Ways to compute Fourier transforms and mel filter banks."""

from functools import partial

import numpy as np
import pytest
from scipy import fft

from support.methods import assert_caught, assert_sound
from support.steps import added_in_turn, only_floats, only_if, ten_bits, wide


def times_factors(real, imaginary, angles, rounded=lambda x: x):
    """A complex product with exp(i * angle), in the parts' own type."""
    cos, sin = (rounded(f(angles).astype(real.dtype)) for f in (np.cos, np.sin))
    return real * cos - imaginary * sin, real * sin + imaginary * cos


def term_by_term(real, imaginary, rounded=lambda x: x):
    """Along the last axis. The angles are not reduced."""
    only_if(real.shape[-1] <= 100)
    n = np.arange(real.shape[-1], dtype=wide(real).dtype)
    terms = times_factors(real[..., None], imaginary[..., None], np.outer(n, n) * (-2 * np.pi / len(n)), rounded)
    return [added_in_turn(np.moveaxis(part, -2, 0)) for part in terms]


def radix_two(real, imaginary):
    length = real.shape[-1]
    only_if(length.bit_count() == 1)
    if length == 1:
        return real, imaginary
    halves = radix_two(*(np.stack([part[..., ::2], part[..., 1::2]]) for part in (real, imaginary)))
    odd = times_factors(halves[0][1], halves[1][1], np.arange(length // 2) * (-2 * np.pi / length))
    return [np.concatenate([even + each, even - each], axis=-1) for (even, _), each in zip(halves, odd, strict=True)]


def by_library(real, imaginary):
    y = fft.fft(wide(real) + 1j * wide(imaginary))
    return y.real, y.imag


def bluestein(real, imaginary):
    """A transform of any length, as a convolution with a chirp."""
    x, length = wide(real) + 1j * wide(imaginary), real.shape[-1]
    only_if(length.bit_count() > 1)
    n, size = np.arange(1 - length, length), 1 << (2 * length).bit_length()
    chirp = np.exp(1j * np.pi * n**2 / length).astype(x.dtype)
    back, kept = chirp[length - 1 :].conj(), slice(length - 1, 2 * length - 1)
    y = fft.ifft(fft.fft(x * back, size) * fft.fft(chirp, size))[..., kept] * back
    return y.real, y.imag


def dft(forward, scale=lambda length: 1 / length):
    def method(signal, dft_length=None, axis=None, *, inverse, onesided):
        only_floats(signal)
        only_if(not (inverse and onesided))
        axis = (-2 if axis is None else int(axis)) % signal.ndim
        given = np.moveaxis(signal, (-1, axis), (0, -1))
        length = given.shape[-1] if dft_length is None else int(dft_length)
        parts = np.zeros((2, *given.shape[1:-1], length), signal.dtype)
        parts[: len(given), ..., : given.shape[-1]] = given[..., :length]
        swap = slice(None, None, -1 if inverse else 1)  # the inverse is the transform with the parts exchanged
        y = np.stack(forward(*parts[swap]))[swap]
        y = y * y.dtype.type(scale(length)) if inverse else y[..., : length // 2 + 1 if onesided else length]
        return np.moveaxis(y, (0, -1), (-1, axis)).astype(signal.dtype)

    return method


def stft(forward):
    def method(signal, frame_step, window=None, frame_length=None, *, onesided):
        only_floats(signal)
        if window is None:
            window = np.ones(signal.shape[1] if frame_length is None else frame_length, signal.dtype)
        starts = np.arange(0, signal.shape[1] - len(window) + 1, frame_step)
        frames = signal[:, starts[:, None] + np.arange(len(window))] * window[:, None]
        return dft(forward)(frames, inverse=0, onesided=onesided)

    return method


@pytest.mark.parametrize("forward", [term_by_term, radix_two, by_library, bluestein])
def test_a_sound_transform_passes(forward):
    assert_sound(dft(forward), "DFT-20/*")
    assert_sound(stft(forward), "STFT-17/*")


UNSOUND_TRANSFORMS = {
    "ten-bit factors": dft(partial(term_by_term, rounded=ten_bits)),
    "the other sign": dft(lambda real, imaginary: by_library(imaginary, real)[::-1]),
    "imaginary parts ignored": dft(lambda real, imaginary: by_library(real, 0 * imaginary)),
    "a unitary inverse": dft(by_library, scale=lambda length: length**-0.5),
}


@pytest.mark.parametrize("name", UNSOUND_TRANSFORMS)
def test_an_unsound_transform_fails(name):
    assert_caught(UNSOUND_TRANSFORMS[name], "DFT-20/float32*")


def mel(hertz):
    return 2595 * np.log10(1 + hertz / 700)


def in_hertz(mels):
    return 700 * (10 ** (mels / 2595) - 1)


def triangles(at, corners):
    """Two corners in one place make a side that is upright."""
    low, peak, high, at = corners[:-2], corners[1:-1], corners[2:], at[:, None]
    sides = np.where(at < peak, (at - low) / (peak - low), (high - at) / (high - peak))
    return np.where(at == peak, 1, np.maximum(sides, 0))


def filter_bank(weights, dtype=np.float64):
    """`weights` takes the bins' frequencies, and the corners in mels."""

    def method(bands, dft_length, sample_rate, lower, upper, *, out):
        frequencies = (np.arange(dft_length // 2 + 1) * (sample_rate / dft_length)).astype(dtype)
        corners = np.linspace(mel(lower.astype(dtype)), mel(upper.astype(dtype)), bands + 2, dtype=dtype)
        y = weights(frequencies, corners)
        return (y if out.kind not in "iu" else np.rint(y)).astype(out)

    return method


def straight_in_mels(frequencies, corners):
    return triangles(mel(frequencies), corners)


def straight_in_hertz(frequencies, corners):
    return triangles(frequencies, in_hertz(corners))


def on_whole_bins(frequencies, corners):
    return triangles(np.arange(len(frequencies)), np.rint(in_hertz(corners) / frequencies[1]))


def test_each_known_reading_of_a_filter_bank_passes():
    for weights in (straight_in_mels, straight_in_hertz):
        assert_sound(filter_bank(weights), "MelWeightMatrix-17/*")
    assert_sound(filter_bank(straight_in_mels, np.float32), "MelWeightMatrix-17/*,float32*")
    assert_sound(filter_bank(straight_in_mels, np.float16), "MelWeightMatrix-17/*float16/ordinary")
    assert_sound(filter_bank(on_whole_bins), "MelWeightMatrix-17/*/filter_banks")


UNSOUND_BANKS = {
    "evenly spaced in hertz": lambda at, corners: triangles(at, np.linspace(*in_hertz(corners[[0, -1]]), len(corners))),
    "of equal areas": lambda at, corners: straight_in_hertz(at, corners) / np.diff(in_hertz(corners))[1:],
    "highest band first": lambda at, corners: straight_in_mels(at, corners)[:, ::-1],
    "sides that go below zero": lambda at, corners: 1 - np.abs(mel(at)[:, None] - corners[1:-1]) / np.ptp(corners[:2]),
}


@pytest.mark.parametrize("name", UNSOUND_BANKS)
def test_an_unsound_filter_bank_fails(name):
    assert_caught(filter_bank(UNSOUND_BANKS[name]), "MelWeightMatrix-17/*/filter_banks")
