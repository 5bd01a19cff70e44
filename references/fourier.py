"""Discrete Fourier transforms. A tensor's last axis holds a real part, and an imaginary one if its size is 2."""

import numpy as np

from opconform.references.context import checked_axis, node, require, unspecified
from opconform.references.estimate import Estimate, factor_error, finite_part, is_whole, summation_error
from opconform.references.numbers import Array, float_format


def _scalar(x: Array | int, name: str) -> int:
    require(np.ndim(x) == 0, f"{name} is a scalar")
    return int(x)


def _complex(parts: Array) -> Array:
    require(parts.ndim >= 2 and parts.shape[-1] in (1, 2), "the last axis holds one or two parts of each number")
    unspecified(~np.isfinite(parts), "which results an infinity or a NaN reaches depends on the algorithm")
    return np.asarray(parts[..., 0] + 1j * (parts[..., 1] if parts.shape[-1] == 2 else 0))


def _fitted(x: Array, axis: int, length: int) -> Array:
    """Cuts an axis to `length`, or pads it with zeros."""
    padding = [(0, max(length - x.shape[axis], 0) if each == axis else 0) for each in range(x.ndim)]
    return np.take(np.pad(x, padding), np.arange(length), axis=axis)


def _transform(x: Array, axis: int, *, inverse: bool) -> Estimate:
    """The DFT along an axis. Its bound is that of the text's plain sum, which is wider than a fast transform's.

    Every part of every result shares it, since a fast transform mixes them all. A term is rounded in its factor, its
    products and its window. Its angle, of up to 2 pi N, may be formed in float32 or wider and never reduced.
    The factors of a transform of 2 or 4 points are 1, -1, i and -i, so there whole numbers add up exactly.
    """
    form, length = node().format, x.shape[axis]
    size = np.sum(finite_part(np.abs(x.real) + np.abs(x.imag)), axis=axis, keepdims=True)[..., None]
    rounding = summation_error(size, length + 4, whole=length in (2, 4) and is_whole(x.real, x.imag))
    angle_error = np.pi * length * min(form.epsilon, float_format(np.dtype(np.float32)).epsilon)
    if (factors := node().product_format) and not (
        length in (2, 4) and not np.any(factor_error(np.stack([x.real, x.imag])))
    ):
        rounding = rounding + size * factors.epsilon  # as a product with the matrix of the transform
    error = (rounding + size * angle_error) / (length if inverse else 1)
    value = np.fft.ifft(x, axis=axis) if inverse else np.fft.fft(x, axis=axis)
    return Estimate(np.stack([value.real, value.imag], axis=-1), error)


def _forward(parts: Array, axis: int, length: int, onesided: int) -> Estimate:
    require(not onesided or parts.shape[-1] == 1, "a one-sided forward transform takes only real input")
    spectrum = _transform(_fitted(_complex(parts), axis, length), axis, inverse=False)
    return spectrum.moved(lambda y: _fitted(y, axis, length // 2 + 1)) if onesided else spectrum


def _inverse_of_one_side(parts: Array, axis: int, length: int) -> Estimate:
    """The inverse DFT of half a spectrum, whose other half follows from X[k] = conj(X[N - k])."""
    require(parts.shape[-1] == 2, "a one-sided inverse transform takes only complex input")
    given, count = _complex(parts), length // 2 + 1
    if count < min(length, given.shape[axis]):
        unspecified(
            np.any(np.take(given, count, axis=axis) != np.take(given, length - count, axis=axis).conj()),
            "the text uses the bins up to floor(n_fft/2) + 1, and the last of them breaks the symmetry that it assumes",
        )
    side = _fitted(given, axis, count)
    own_mirrors = [0] if length % 2 else [0, length // 2]
    unspecified(
        np.any(np.take(side, own_mirrors, axis=axis).imag != 0),
        "no real signal has an imaginary part in its first or middle bin, and ONNX does not say that it is ignored",
    )
    mirrored = np.take(side, np.arange((length - 1) // 2, 0, -1), axis=axis).conj()
    return _transform(np.concatenate([side, mirrored], axis=axis), axis, inverse=True)[..., :1]


def dft(
    signal: Array, dft_length: Array | None = None, axis: Array | int = -2, *, inverse: int, onesided: int
) -> Estimate:
    """DFT. In opset 17 `axis` is an attribute, whose default of 1 comes from the schema."""
    along = checked_axis(_scalar(axis, "axis"), signal.ndim)
    require(along < signal.ndim - 1, "the last axis is not a signal's")
    default = 2 * (signal.shape[along] - 1) if inverse and onesided else signal.shape[along]
    length = default if dft_length is None else _scalar(dft_length, "dft_length")
    require(length > 0, "a transform has at least one point")
    if not inverse:
        return _forward(signal, along, length, onesided)
    if onesided:
        return _inverse_of_one_side(signal, along, length)
    return _transform(_fitted(_complex(signal), along, length), along, inverse=True)


def stft(
    signal: Array, frame_step: Array, window: Array | None = None, frame_length: Array | None = None, *, onesided: int
) -> Estimate:
    require(signal.ndim == 3, "the signal has rank 3")
    step = _scalar(frame_step, "frame_step")
    if window is None:
        window = np.ones(signal.shape[1] if frame_length is None else _scalar(frame_length, "frame_length"))
    require(window.ndim == 1, "the window has rank 1")
    length = len(window)
    require(frame_length is None or frame_length == length, "the window's length equals frame_length")
    require(step > 0 and length > 0, "frame_step and frame_length are positive")
    count = (signal.shape[1] - length) // step + 1
    require(count >= 0, "the number of frames is not negative")
    unspecified(count == 0, "the text's formula gives no frame, where shape inference gives no count", shape_too=True)
    frames = signal[:, step * np.arange(count)[:, None] + np.arange(length)]
    return _forward(frames * window[:, None], 2, length, onesided)
