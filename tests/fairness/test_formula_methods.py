"""Arithmetic and the math functions: each sound method passes every required case, and each unsound one fails some."""

from functools import reduce

import numpy as np

from support.methods import each_is_caught, each_is_sound, each_is_sound_only_by_default

FLOATS = ("float32", "float16", "float64")


def of_floats(version, dtypes=FLOATS):
    return [f"{version}/{dtype}" for dtype in dtypes]


def flushed(x):
    return np.where(np.abs(x) < np.finfo(x.dtype).tiny, np.copysign(0, x), x).astype(x.dtype)


def in_float32(function):
    return lambda *operands: function(*(x.astype(np.float32) for x in operands)).astype(operands[0].dtype)


def exp_by_range_reduction(x):
    """2^n * e^r, where the power of two is made first."""
    limit = x.dtype.type(np.finfo(x.dtype).maxexp * 2)
    wide = np.clip(x, -limit, limit).astype(np.longdouble)
    n = np.rint(np.nan_to_num(wide) / np.log(2))
    return np.exp2(n).astype(x.dtype) * np.exp(wide - n * np.log(np.longdouble(2))).astype(x.dtype)


def pow_by_logarithm(x, y):
    """With the special cases that a library handles apart."""
    special = ~np.isfinite(x) | ~np.isfinite(y) | (x == 0) | (y == 0) | (np.abs(x) == 1) | ((x < 0) & (y % 1 != 0))
    size = np.exp2(y * np.log2(np.abs(x)))
    return np.where(special, np.power(x, y), np.where(y % 2 == 1, np.copysign(size, x), size))


def clip_with(larger, smaller, *, upper_first=False):
    def clip(x, min=None, max=None):
        limits = np.finfo(x.dtype)
        low, high = (x.dtype.type(a if b is None else b) for a, b in ((limits.min, min), (limits.max, max)))
        return larger(smaller(x, high), np.fmin(low, high)) if upper_first else smaller(larger(x, low), high)

    return clip


def chosen(comparison):
    return lambda a, b: np.where(comparison(a, b), a, b)


def folded(pick):
    return lambda *operands: reduce(pick, operands)


def floor_mod(a, b, *, fmod):
    """By the text's formula, with its special cases apart."""
    exact = np.fmod(a, b) if fmod else np.mod(a, b)
    by_formula = a - (np.trunc if fmod else np.floor)(a / b) * b
    return np.where(np.isfinite(by_formula) & (np.abs(a) >= np.abs(b)), by_formula, exact)


# Methods that `default` admits by an alternative of their own, and `strict` does not.
ONLY_BY_DEFAULT = {
    "div by the reciprocal": (lambda a, b: a * (1 / b), "Div-14"),
    "div by the flushed reciprocal": (lambda a, b: a * flushed(1 / b), "Div-14"),
    "exp by range reduction": (exp_by_range_reduction, "Exp-13"),
    "sinh by exp": (lambda x: (np.exp(x) - np.exp(-x)) / 2, "Sinh-22"),
    "cosh by exp": (lambda x: (np.exp(x) + np.exp(-x)) / 2, "Cosh-22"),
    "asinh by log": (lambda x: np.copysign(np.log(np.abs(x) + np.sqrt(x * x + 1)), x), "Asinh-22"),
    "acosh by log": (lambda x: np.where(x < 1, np.nan, np.log(x + np.sqrt(x * x - 1))), "Acosh-22"),
    "atanh by a quotient": (lambda x: np.log((1 + x) / (1 - x)) / 2, "Atanh-22"),
    "atanh by two logs": (lambda x: (np.log(1 + x) - np.log(1 - x)) / 2, "Atanh-22"),
    "asin by acos": (lambda x: np.pi / 2 - np.arccos(x), "Asin-22"),
    "sin with an absolute error": (lambda x: np.sin(x) + 1 - 1, "Sin-22"),
    "tan with an absolute error": (lambda x: np.tan(x) + 1 - 1, "Tan-22"),
}

SOUND = {
    "sqrt by rsqrt": (lambda x: 1 / (1 / np.sqrt(x)), of_floats("Sqrt-13")),
    "mean by the reciprocal": (lambda *xs: reduce(np.add, xs) * (1 / len(xs)), of_floats("Mean-13")),
    "mean dividing first": (lambda *xs: reduce(np.add, [x / len(xs) for x in xs]), of_floats("Mean-13")),
    "sum backwards": (lambda *xs: reduce(np.add, xs[::-1]), of_floats("Sum-13")),
    "sub by negation": (lambda a, b: a + -b, of_floats("Sub-14")),
    "half div in float32": (in_float32(np.divide), of_floats("Div-14", ["float16", "bfloat16"])),
    "half exp in float32": (in_float32(np.exp), of_floats("Exp-13", ["float16", "bfloat16"])),
    "bfloat16 atanh by a quotient": (
        lambda x: np.log((x.dtype.type(1) + x) / (x.dtype.type(1) - x)) / x.dtype.type(2),
        ["Atanh-22/bfloat16"],
    ),
    "mod by the formula": (floor_mod, of_floats("Mod-28")),
    "round by a large number": (
        lambda x: np.where(np.abs(x) < 2**23, np.copysign(np.abs(x) + 2**23 - 2**23, x), x),
        ["Round-22/float32"],
    ),
    "exp by exp2": (lambda x: np.exp2(x * x.dtype.type(np.log2(np.e))), of_floats("Exp-13")),
    "log by log2": (lambda x: np.log2(x) * x.dtype.type(np.log(2)), of_floats("Log-13")),
    "tan by a quotient": (lambda x: np.sin(x) / np.cos(x), of_floats("Tan-22")),
    "tanh by a sigmoid": (lambda x: 2 / (1 + np.exp(-2 * x)) - 1, of_floats("Tanh-13")),
    "asin by atan2": (lambda x: np.arctan2(x, np.sqrt(1 - x * x)), of_floats("Asin-22")),
    "acos by atan2": (lambda x: np.arctan2(np.sqrt(1 - x * x), x), of_floats("Acos-22")),
    "acos by asin": (lambda x: np.pi / 2 - np.arcsin(x), of_floats("Acos-22")),
    "pow by a logarithm": (pow_by_logarithm, ["Pow-15/float32,float32", "Pow-15/float64,float64"]),
    "pow in the base's type": (lambda x, y: np.power(x, y.astype(x.dtype)), ["Pow-15/float32,*", "Pow-15/float16,*"]),
    "pow in float64": (lambda x, y: np.power(x.astype(float), y.astype(float)).astype(x.dtype), ["Pow-15/float32,*"]),
    "max that keeps NaN": (folded(np.maximum), of_floats("Max-13")),
    "max that drops NaN": (folded(np.fmax), of_floats("Max-13")),
    "min by a comparison": (folded(chosen(np.less)), of_floats("Min-13")),
    "clip that keeps NaN": (clip_with(np.maximum, np.minimum), of_floats("Clip-13")),
    "clip that drops NaN": (clip_with(np.fmax, np.fmin), of_floats("Clip-13") + of_floats("Clip-11")),
    "clip from above first": (clip_with(np.fmax, np.fmin, upper_first=True), of_floats("Clip-13")),
    "clip by comparisons": (clip_with(chosen(np.greater), chosen(np.less)), of_floats("Clip-13")),
}

UNSOUND = {
    "div by a float16 reciprocal": (lambda a, b: a * (1 / b).astype(np.float16), "Div-14/float32"),
    "div that flushes normal quotients": (lambda a, b: np.where(np.abs(b) > 1e18, 0 * a, a / b), "Div-14/float32"),
    "integer div that floors": (np.floor_divide, "Div-14/int32"),
    "integer div in float64": (lambda a, b: (a / b).astype(a.dtype), "Div-14/int64"),
    "integer add in float32": (in_float32(np.add), "Add-14/int32"),
    "double mul in float32": (in_float32(np.multiply), "Mul-14/float64"),
    "sqrt as x * rsqrt(x)": (lambda x: x * (1 / np.sqrt(x)), "Sqrt-13/float32"),
    "round half up": (lambda x: np.floor(x + 0.5), "Round-22/float32"),
    "floor through int32": (lambda x: np.floor(x).astype(np.int32).astype(x.dtype), "Floor-13/float32"),
    "sign as x / |x|": (lambda x: x / np.abs(x), "Sign-13/float32"),
    "mod with the dividend's sign": (np.fmod, "Mod-28/float32"),
    "fmod by the formula": (lambda a, b: a - np.trunc(a / b) * b, "Mod-13/float32"),
    "mean of two whatever the count": (lambda *xs: reduce(np.add, xs) / 2, "Mean-13/float32"),
    "max by arithmetic": (folded(lambda a, b: (a + b + np.abs(a - b)) / 2), "Max-13/float32"),
    "max that zeroes NaN": (folded(lambda a, b: np.where(np.isnan(a), 0, np.maximum(a, b))), "Max-13/float32"),
    "clip that zeroes NaN": (
        lambda x, min=None, max=None: np.where(np.isnan(x), 0, clip_with(np.fmax, np.fmin)(x, min, max)),
        "Clip-13/float32",
    ),
    "exp that saturates": (lambda x: np.exp(np.minimum(x, 88)), "Exp-13/float32"),
    "exp that overflows at 80": (lambda x: np.where(x > 80, np.inf, np.exp(x)), "Exp-13/float32"),
    "expm1 by exp": (lambda x: np.exp(x) - 1, "Expm1-29/float32"),
    "log1p by log": (lambda x: np.log(1 + x), "Log1p-29/float32"),
    "tanh as sinh / cosh": (lambda x: np.sinh(x) / np.cosh(x), "Tanh-13/float32"),
    "asinh that cancels below zero": (lambda x: np.log(x + np.sqrt(x * x + 1)), "Asinh-22/float32"),
    "atanh that is 0 under 1e-4": (lambda x: np.where(np.abs(x) < 1e-4, 0, np.arctanh(x)), "Atanh-22/float32"),
    "sinh in float16": (lambda x: np.sinh(x.astype(np.float16)).astype(x.dtype), "Sinh-22/float32"),
    "sin of three terms": (lambda x: x - x**3 / 6 + x**5 / 120, "Sin-22/float32"),
    "pow with no negative base": (lambda x, y: np.exp(y * np.log(x)), "Pow-15/float32,float32"),
    "integer pow in float64": (lambda x, y: np.power(x.astype(float), y).astype(x.dtype), "Pow-15/int64,int64"),
}


test_default_admits_a_method_that_strict_does_not = each_is_sound_only_by_default(
    {name: (method, *of_floats(version)) for name, (method, version) in ONLY_BY_DEFAULT.items()}
)
test_a_sound_method_passes = each_is_sound({name: (method, *patterns) for name, (method, patterns) in SOUND.items()})
test_an_unsound_method_fails = each_is_caught(UNSOUND)
