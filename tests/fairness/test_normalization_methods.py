"""Ways to compute a normalization. Each sound one passes every required case, and each unsound one fails some."""

import numpy as np
import pytest
from onnx import helper

from support.methods import assert_caught, assert_sound, each_is_caught, each_is_sound


def widened(x):
    return x.astype(np.float32) if x.itemsize == 2 else x


def mean_of(x, axes):
    count = np.prod([x.shape[axis] for axis in axes], dtype=int)
    return x.sum(axes, keepdims=True) * (x.dtype.type(1) / x.dtype.type(count))


def two_pass(x, axes):
    mean = mean_of(x, axes)
    return mean, mean_of((x - mean) * (x - mean), axes)


def one_pass(x, axes):
    mean = mean_of(x, axes)
    return mean, mean_of(x * x, axes) - mean * mean


def welford(x, axes):
    kept = [1 if axis in axes else size for axis, size in enumerate(x.shape)]
    count = np.prod([x.shape[axis] for axis in axes], dtype=int)
    mean, spread = np.zeros(kept, x.dtype), np.zeros(kept, x.dtype)
    for seen, sample in enumerate(np.moveaxis(x, axes, range(len(axes))).reshape(count, *kept), 1):
        step = sample - mean
        mean = mean + step / x.dtype.type(seen)
        spread = spread + step * (sample - mean)
    return mean, spread / x.dtype.type(count)


def of_a_sample(x, axes):
    mean, variance = two_pass(x, axes)
    count = np.prod([x.shape[axis] for axis in axes], dtype=x.dtype)
    return mean, variance * count / (count - 1)


def inverse_root(variance, epsilon):
    return variance.dtype.type(1) / np.sqrt(variance + variance.dtype.type(epsilon))


def centred(x, mean, inverse, scale, bias):
    return (x - mean) * inverse * scale + bias


def folded(x, mean, inverse, scale, bias):
    """One multiply-add an element."""
    return x * (inverse * scale) + (bias - mean * (inverse * scale))


def by_channel(x, *parameters):
    return [each.astype(x.dtype).reshape(-1, *[1] * (x.ndim - 2)) for each in parameters]


class Kernels:
    """The normalizations, from one way to take moments, to invert a variance and to apply the result."""

    def __init__(self, moments=two_pass, apply=centred, invert=inverse_root, widen=widened):
        self.moments, self.apply, self.invert, self.widen = moments, apply, invert, widen

    def instance(self, x, scale, bias, epsilon, out):
        x = self.widen(x)
        mean, variance = self.moments(x, tuple(range(2, x.ndim)))
        return self.apply(x, mean, self.invert(variance, epsilon), *by_channel(x, scale, bias)).astype(out)

    def group(self, x, scale, bias, epsilon, num_groups, stash_type, out):
        x = x.astype(helper.tensor_dtype_to_np_dtype(stash_type))
        found = self.moments(x.reshape(len(x), num_groups, -1), (2,))
        shape = (*x.shape[:2], *[1] * (x.ndim - 2))
        mean, variance = (np.repeat(each, x.shape[1] // num_groups, 1).reshape(shape) for each in found)
        scale, bias = (widened(each).reshape(shape[1:]) for each in (scale, bias))
        return self.apply(x, mean, self.invert(variance, epsilon), scale, bias).astype(out)

    def layer(self, x, scale, bias=None, *, axis, epsilon, stash_type, out, outputs):
        x = x.astype(helper.tensor_dtype_to_np_dtype(stash_type))
        mean, variance = self.moments(x, tuple(range(axis % x.ndim, x.ndim)))
        inverse = self.invert(variance, epsilon)
        y = self.apply(x, mean, inverse, widened(scale), widened(np.zeros_like(scale) if bias is None else bias))
        results = {"Y": y.astype(out), "Mean": mean, "InvStdDev": inverse}
        return tuple(results[name] for name in outputs)

    def batch(self, x, scale, bias, *running, epsilon, momentum, training_mode=0, spatial=1, out, outputs):
        if not spatial:
            raise NotImplementedError
        x = self.widen(x)
        current = self.moments(x, (0, *range(2, x.ndim))) if training_mode else by_channel(x, *running)
        y = self.apply(x, current[0], self.invert(current[1], epsilon), *by_channel(x, scale, bias))
        results = {"Y": y.astype(out)}
        for name, old, new in zip(("running_mean", "running_var"), running, current, strict=True):
            results[name] = (widened(old) * momentum + new.ravel() * (1 - momentum)).astype(old.dtype)
        return tuple(results[name] for name in outputs)


OPERATORS = {
    "InstanceNormalization": "instance",
    "GroupNormalization": "group",
    "LayerNormalization": "layer",
    "BatchNormalization": "batch",
}
SOUND_KERNELS = {
    "two passes": Kernels(),
    "one pass": Kernels(one_pass),
    "Welford": Kernels(welford),
    "folded": Kernels(apply=folded),
    "one pass, folded": Kernels(one_pass, folded),
}
UNSOUND_KERNELS = {
    "a sample's variance": Kernels(of_a_sample),
    "epsilon outside the root": Kernels(invert=lambda variance, epsilon: 1 / (np.sqrt(variance) + epsilon)),
    "epsilon as a floor": Kernels(invert=lambda variance, epsilon: 1 / np.sqrt(np.maximum(variance, epsilon))),
    "a fixed epsilon": Kernels(invert=lambda variance, epsilon: inverse_root(variance, 1e-5)),
    "the bias before the scale": Kernels(apply=lambda x, mean, by, scale, bias: ((x - mean) * by + bias) * scale),
}


@pytest.mark.parametrize("op", OPERATORS)
@pytest.mark.parametrize("name", SOUND_KERNELS)
def test_a_sound_way_to_standardize_passes(name, op):
    assert_sound(getattr(SOUND_KERNELS[name], OPERATORS[op]), f"{op}-*")


@pytest.mark.parametrize("op", OPERATORS)
@pytest.mark.parametrize("name", UNSOUND_KERNELS)
def test_an_unsound_way_to_standardize_fails(name, op):
    assert_caught(getattr(UNSOUND_KERNELS[name], OPERATORS[op]), f"{op}-*")


def regions(squares, size):
    channels = range(squares.shape[1])
    return np.stack([squares[:, max(0, c - (size - 1) // 2) : c + size // 2 + 1].sum(1) for c in channels], 1)


def sliding(squares, size):
    """A running sum, which adds the channel that enters the region and takes off the one that leaves."""
    padding = [(0, 0), ((size - 1) // 2 + 1, size // 2), *[(0, 0)] * (squares.ndim - 2)]
    padded = np.moveaxis(np.pad(squares, padding), 1, 0)
    totals = [padded[:size].sum(0)]
    for entering, leaving in zip(padded[size:], padded, strict=False):
        totals.append(totals[-1] + entering - leaving)
    return np.stack(totals[1:], 1)


def lrn(sums=regions, power=np.power, widen=widened, share=lambda alpha, size: alpha / size):
    def call(x, alpha, beta, bias, size, out):
        x = widen(x)
        held = x.dtype.type
        return (x * power(held(bias) + held(share(alpha, size)) * sums(x * x, size), held(-beta))).astype(out)

    return call


def norm(x, axis, p):
    x = widened(x)
    return np.abs(x).sum(axis, keepdims=True) if p == 1 else np.sqrt((x * x).sum(axis, keepdims=True))


def lp_by_reciprocal(x, axis, p):
    length = norm(x, axis, p)
    return (x * np.where(length == 0, 0, 1 / length)).astype(x.dtype)


def rms(x, scale, axis, epsilon, stash_type, out):
    x = x.astype(helper.tensor_dtype_to_np_dtype(stash_type))
    return (x * (inverse_root(mean_of(x * x, tuple(range(axis % x.ndim, x.ndim))), epsilon) * scale)).astype(out)


def mvn(moments):
    def call(x, axes, out, epsilon=1e-9):
        x = widened(x)
        mean, variance = moments(x, tuple(axis % x.ndim for axis in axes or range(x.ndim)))
        return ((x - mean) * (1 / (np.sqrt(variance) + x.dtype.type(epsilon)))).astype(out)

    return call


def mvn_without_epsilon(x, axes, out):
    return mvn(two_pass)(x, axes, out, epsilon=0)


SOUND = {
    "LRN-*: by pow": lrn(),
    "LRN-*: by exp and log": lrn(power=lambda base, exponent: np.exp(exponent * np.log(base))),
    "LRN-*: by a running sum": lrn(sliding),
    "LRN-1: in its own type": lrn(widen=np.asarray),
    "InstanceNormalization-6: in its own type": Kernels(widen=np.asarray).instance,
    "BatchNormalization-9: in its own type": Kernels(apply=folded, widen=np.asarray).batch,
    "LpNormalization-*: by a reciprocal": lp_by_reciprocal,
    "RMSNormalization-*: the scale folded into the root": rms,
    "MeanVarianceNormalization-*: two passes": mvn(two_pass),
    "MeanVarianceNormalization-*: Welford": mvn(welford),
    "MeanVarianceNormalization-29/*/offset: one pass": mvn(one_pass),
    "MeanVarianceNormalization-9: as the text has it": mvn_without_epsilon,
}
UNSOUND = {
    "LRN-13: alpha is not divided by size": lrn(share=lambda alpha, size: alpha),
    "LRN-13: an even region leans down": lrn(lambda squares, size: regions(squares[:, ::-1], size)[:, ::-1]),
    "LRN-13: a NaN vanishes": lrn(lambda squares, size: regions(np.nan_to_num(squares), size)),
    "LRN-13/float16: the squares overflow": lrn(widen=np.asarray),
    "InstanceNormalization-22/float16: the squares overflow": Kernels(one_pass, widen=np.asarray).instance,
    "LpNormalization-22/float32: a clamped norm": lambda x, axis, p: x / np.maximum(norm(x, axis, p), 1e-12),
    "LpNormalization-22/float32: no guard for zero": lambda x, axis, p: x / norm(x, axis, p),
    "RMSNormalization-23: no stash": lambda x, scale, axis, epsilon, out: rms(x, scale, axis, epsilon, 10, out),
    "MeanVarianceNormalization-13: no epsilon": mvn_without_epsilon,
    "MeanVarianceNormalization-29: one pass": mvn(one_pass),
}


test_a_sound_method_passes = each_is_sound(SOUND)
test_an_unsound_method_fails = each_is_caught(UNSOUND)
