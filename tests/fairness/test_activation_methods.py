"""Ways to compute an activation. Each sound one passes every required case, and each unsound one fails some."""

import ml_dtypes
import numpy as np
from scipy import special

from support.methods import (
    assert_caught,
    assert_sound,
    each_is_caught,
    each_is_sound,
    failures,
)


def like(x, number):
    return x.dtype.type(number)


def logistic(x):
    return like(x, 1) / (like(x, 1) + np.exp(-x))


def in_float32(method):
    """For the 16-bit types, as most kernels do."""
    return lambda x: method(x.astype(np.float32) if x.itemsize == 2 else x).astype(x.dtype)


def sigmoid_by_tanh(x):
    return like(x, 0.5) * np.tanh(like(x, 0.5) * x) + like(x, 0.5)


def sigmoid_by_sign(x):
    small = logistic(-np.abs(x))
    return np.where(x > 0, like(x, 1) - small, small)


def sigmoid_clamped(x):
    if x.itemsize == 8:
        raise NotImplementedError
    return logistic(np.clip(x, like(x, -18), like(x, 18)).astype(x.dtype))


def softplus_by_threshold(x, threshold=40):
    return np.where(x > threshold, x, np.log1p(np.exp(x)))


def softplus_of_float32_range(x):
    return np.where(x > 10, x, np.log1p(np.exp(x))) if x.dtype == np.float16 else softplus_by_threshold(x)


def softplus_by_exponent(x):
    """With e^x as 2^n * r, it is n * ln(2) + ln(2^-n + r)."""
    if x.dtype != np.float32:
        raise NotImplementedError
    clamped = np.clip(x, -87, 87)
    n = np.rint(clamped * like(x, np.log2(np.e)))
    whole = n * like(x, np.log(2))
    return np.where(x > 87, x, whole + np.log(np.exp2(-n) + np.exp(clamped - whole)))


def flushed(x):
    return np.where(np.abs(x) < ml_dtypes.finfo(x.dtype).tiny, like(x, 0), x)


def mish_by_one_exp(x):
    e = np.exp(np.minimum(x, like(x, 20)))
    n = e * (e + like(x, 2))
    return x * (n / (n + like(x, 2)))


def erf_by_polynomial(x):
    """Abramowitz and Stegun's 7.1.26, which is right to 1.5e-7."""
    t = like(x, 1) / (like(x, 1) + like(x, 0.3275911) * np.abs(x))
    series = np.zeros_like(x)
    for coefficient in (1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592):
        series = (series + like(x, coefficient)) * t
    return np.copysign(like(x, 1) - series * np.exp(-x * x), x)


def erf(x):
    return special.erf(x.astype(np.float64)).astype(x.dtype)


def tanh_argument(x):
    return like(x, np.sqrt(2 / np.pi)) * x * (like(x, 1) + like(x, 0.044715) * x * x)


def twice_the_gate(x, approximate, erf=erf):
    return like(x, 1) + (np.tanh(tanh_argument(x)) if approximate == "tanh" else erf(x * like(x, np.sqrt(0.5))))


def gelu_by_logistic(x, approximate):
    if approximate != "tanh":
        raise NotImplementedError
    return x * logistic(like(x, 2) * tanh_argument(x))


def gelu_by_polynomial(x, approximate):
    if x.dtype != np.float32:
        raise NotImplementedError
    return like(x, 0.5) * x * twice_the_gate(x, approximate, erf_by_polynomial)


def ramp(x):
    return np.fmax(np.fmin(x, like(x, 1)), like(x, 0))


def relu6(x):
    return np.minimum(np.maximum(x, like(x, 0)), like(x, 6))


def leaky_relu_by_max(x, alpha):
    if not 0 < alpha < 1:
        raise NotImplementedError
    return np.maximum(x, like(x, alpha) * x)


def elu_by_parts(x, alpha):
    return np.maximum(x, like(x, 0)) + like(x, alpha) * (np.exp(np.minimum(x, like(x, 0))) - like(x, 1))


def selu_by_one_coefficient(x, alpha, gamma):
    return np.where(x > 0, like(x, gamma) * x, like(x, alpha * gamma) * np.expm1(x))


def peak(x, axis):
    return np.max(x, axis, keepdims=True, initial=-np.inf)


def along_rows(method):
    """Before opset 13 the axes from `axis` on are one row."""

    def call(x, axis, version):
        if version >= 13:
            return method(x, axis)
        rows = x.reshape(np.prod(x.shape[:axis], dtype=int), np.prod(x.shape[axis:], dtype=int))
        return method(rows, 1).reshape(x.shape)

    return call


def normalised(powers, axis):
    return powers * (like(powers, 1) / powers.sum(axis, keepdims=True))


def softmax(x, axis):
    return normalised(np.exp(x - peak(x, axis)), axis)


def softmax_in_base_two(x, axis):
    return normalised(np.exp2((x - peak(x, axis)) * like(x, np.log2(np.e))), axis)


def softmax_online(x, axis):
    """One pass keeps a running maximum, and rescales the running sum whenever that grows."""
    rows = np.moveaxis(x.astype(np.float32) if x.itemsize == 2 else x, axis, 0)
    largest, total = np.full(rows.shape[1:], np.finfo(rows.dtype).min), np.zeros(rows.shape[1:], rows.dtype)
    for row in rows:
        grown = np.maximum(largest, row)
        largest, total = grown, total * np.exp(largest - grown) + np.exp(row - grown)
    return np.moveaxis(np.exp(rows - largest) / total, 0, axis).astype(x.dtype)


def log_sum(x, axis):
    return np.log(np.exp(x - peak(x, axis)).sum(axis, keepdims=True))


def log_of_softmax(x, axis):
    return np.log(softmax(x, axis))


SOUND = {
    "Sigmoid: the formula": logistic,
    "Sigmoid: by tanh": sigmoid_by_tanh,
    "Sigmoid: mirrored for positive x": sigmoid_by_sign,
    "Sigmoid: clamped": sigmoid_clamped,
    "Softplus: the formula": lambda x: np.log(np.exp(x) + like(x, 1)),
    "Softplus: x above a threshold": softplus_of_float32_range,
    "Softplus: max and log1p": lambda x: np.maximum(x, like(x, 0)) + np.log1p(np.exp(-np.abs(x))),
    "Softplus: by the exponent": softplus_by_exponent,
    "Softsign: by a reciprocal": lambda x: x * flushed(like(x, 1) / (like(x, 1) + np.abs(x))),
    "HardSigmoid: drops NaN": lambda x, alpha, beta: ramp(like(x, alpha) * x + like(x, beta)),
    "Mish: the formula": lambda x: x * np.tanh(np.log(np.exp(x) + like(x, 1))),
    "Mish: by one exp": in_float32(mish_by_one_exp),
    "Swish: as a quotient": lambda x, alpha: x / (like(x, 1) + np.exp(-like(x, alpha) * x)),
    "Swish: by tanh": lambda x, alpha: x * sigmoid_by_tanh(like(x, alpha) * x),
    "Gelu: halved first": lambda x, approximate: like(x, 0.5) * x * twice_the_gate(x, approximate),
    "Gelu: halved last": lambda x, approximate: x * twice_the_gate(x, approximate) * like(x, 0.5),
    "Gelu: by a logistic": gelu_by_logistic,
    "Gelu: by a polynomial erf": gelu_by_polynomial,
    "GeGLU: halved last": lambda a, b, approximate: a * twice_the_gate(a, approximate) * like(a, 0.5) * b,
    "SwiGLU: as a quotient": lambda a, b, alpha: a / (like(a, 1) + np.exp(-like(a, alpha) * a)) * b,
    "HardSwish: divided last": lambda x: x * relu6(x + like(x, 3)) / like(x, 6),
    "HardSwish: scaled first": lambda x: x * (relu6(x + like(x, 3)) * like(x, 1 / 6)),
    "LeakyRelu: by a max": leaky_relu_by_max,
    "Elu: as the sum of two parts": elu_by_parts,
    "Elu: by expm1": lambda x, alpha: np.where(x < 0, like(x, alpha) * np.expm1(x), x),
    "Selu: by one coefficient": selu_by_one_coefficient,
    "Celu: by a reciprocal": lambda x, alpha: np.where(x > 0, x, like(x, alpha) * np.expm1(x * like(x, 1 / alpha))),
    "Softmax: by a reciprocal": along_rows(softmax),
    "Softmax: in base two": along_rows(softmax_in_base_two),
    "Softmax: online": along_rows(softmax_online),
    "LogSoftmax: shifted": along_rows(lambda x, axis: x - peak(x, axis) - log_sum(x, axis)),
    "LogSoftmax: less the logsumexp": along_rows(lambda x, axis: x - (peak(x, axis) + log_sum(x, axis))),
}

UNSOUND = {
    "Sigmoid-13: exp(x) overflows": lambda x: np.exp(x) / (1 + np.exp(x)),
    "Sigmoid-13: clamped at 8": lambda x: logistic(np.clip(x, -8, 8)),
    "Softplus-22: x above 5": lambda x: softplus_by_threshold(x, 5),
    "Softplus-22: infinite too early": lambda x: np.where(x > 60, np.inf, np.logaddexp(x, 0)),
    "Softplus-22: saturates": lambda x: np.logaddexp(np.minimum(x, 88), 0),
    "Softplus-22: NaN for a large x": lambda x: np.where(x > 89, np.nan, np.logaddexp(x, 0)),
    "Mish-22: Swish in its place": lambda x: x * logistic(x),
    "Swish-24: no alpha": lambda x: x * logistic(x),
    "Gelu-20: always by tanh": lambda x: like(x, 0.5) * x * twice_the_gate(x, "tanh"),
    "Gelu-20: never by tanh": lambda x: like(x, 0.5) * x * twice_the_gate(x, "none"),
    "Gelu-20: the quick form": lambda x: x * logistic(like(x, 1.702) * x),
    "HardSwish-22: HardSigmoid's default slope": lambda x: x * np.clip(like(x, 0.2) * x + like(x, 0.5), 0, 1),
    "HardSigmoid-22: the middle for NaN": lambda x, alpha, beta: ramp(np.nan_to_num(alpha * x) + beta),
    "LeakyRelu-16: by a max for any alpha": lambda x, alpha: np.maximum(x, like(x, alpha) * x),
    "Relu-14: times a mask": lambda x: x * (x > 0),
    "Elu-22: times masks": lambda x, alpha: x * (x >= 0) + like(x, alpha) * np.expm1(x) * (x < 0),
    "Celu-28: Elu in its place": elu_by_parts,
    "ThresholdedRelu-22: keeps the threshold": lambda x, alpha: np.where(x >= alpha, x, like(x, 0)),
    "Softmax-13: no shift": lambda x, axis: normalised(np.exp(x), axis),
    "Softmax-13: one shift for all rows": lambda x, axis: normalised(np.exp(x - peak(x, None)), axis),
    "Softmax-13: a shift of at least 0": lambda x, axis: normalised(np.exp(x - np.maximum(peak(x, axis), 0)), axis),
    "Softmax-11: along one axis": softmax,
    "LogSoftmax-13: the log of a softmax": log_of_softmax,
    "LogSoftmax-13: no shift": lambda x, axis: x - np.log(np.exp(x).sum(axis, keepdims=True)),
    "LogSoftmax-11: clamped": along_rows(lambda x, axis: np.log(np.maximum(softmax(x, axis), like(x, 1e-30)))),
    "Hardmax-13: every maximum": lambda x, axis: (x == peak(x, axis)).astype(x.dtype),
}


test_a_sound_method_passes = each_is_sound(SOUND, "{}-*")
test_an_unsound_method_fails = each_is_caught(UNSOUND, "{}/float32")


def test_the_log_of_a_softmax_passes_until_the_function_body_rules_it_out():
    failed = failures(along_rows(log_of_softmax), "LogSoftmax-*")
    assert {case.partition("/")[0] for case in failed} == {"LogSoftmax-13"}


def test_strict_admits_an_overflow_of_the_function_body_and_no_other():
    assert_sound(SOUND["Softplus: the formula"], "Softplus-22/float32/wide", profile="strict")
    assert_caught(SOUND["HardSwish: divided last"], "HardSwish-22/float32/extremes", profile="strict")
