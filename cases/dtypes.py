"""The types under test. A tensor's is its dtype, and the others are spelled `seq(float32)` and `optional(int8)`."""

import re
from collections.abc import Collection, Mapping
from functools import cache

import ml_dtypes
import numpy as np

from opconform.common.errors import unknown
from opconform.references.numbers import DType

# In order of preference: a variation that needs only one type takes the first that its operator allows.
FLOATS = ("float32", "float64", "float16", "bfloat16")
INTEGERS = ("int32", "int64", "uint32", "uint64", "int8", "uint8", "int16", "uint16")
ORDINARY = (*FLOATS, *INTEGERS, "bool")
FLOAT8 = ("float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz")
PACKED = ("int4", "uint4", "float4e2m1", "int2", "uint2", "float6e2m3", "float6e3m2")
NARROW = (*FLOAT8, "float8e8m0", *PACKED)
COMPLEX = ("complex64", "complex128")
DTYPES = (*ORDINARY, *NARROW, *COMPLEX, "string")
SEQUENCES = tuple(f"seq({dtype})" for dtype in DTYPES)
OPTIONALS = tuple(f"optional({held})" for held in (*DTYPES, *SEQUENCES))
TYPES = (*DTYPES, *SEQUENCES, *OPTIONALS)
LONGEST_TYPE = 100  # characters in the spelling of one

# What a list of types in a spec or a selector may name at once.
GROUPS = {
    "ordinary": ORDINARY,
    "float8": FLOAT8,
    "packed": PACKED,
    "narrow": NARROW,
    "complex": COMPLEX,
    "tensors": DTYPES,
    "sequences": SEQUENCES,
    "optionals": OPTIONALS,
}

_NUMPY_NAMES = {
    **{name: name.replace("float8", "float8_") for name in FLOAT8},
    "float8e8m0": "float8_e8m0fnu",
    "float6e2m3": "float6_e2m3fn",
    "float6e3m2": "float6_e3m2fn",
    "float4e2m1": "float4_e2m1fn",
    "string": "object",
}
_ALIASES = {
    "float": "float32",
    "fp32": "float32",
    "double": "float64",
    "fp64": "float64",
    "half": "float16",
    "fp16": "float16",
    "bf16": "bfloat16",
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    "boolean": "bool",
    "str": "string",
    **{theirs: ours for ours, theirs in _NUMPY_NAMES.items()},
}


@cache
def canonical(name: str) -> str:
    """Our name for a type spelled as in ONNX, in numpy or by habit: `seq(tensor(float))`, `FLOAT`, `fp32`."""
    bare = re.sub(r"^(?:(?:onnx\.)?tensorproto|numpy|np)\.", "", name.strip().lower())
    if len(bare) <= LONGEST_TYPE and (wrapped := re.fullmatch(r"(tensor|seq|optional)\((.*)\)", bare)):
        return canonical(wrapped[2]) if wrapped[1] == "tensor" else f"{wrapped[1]}({canonical(wrapped[2])})"
    return _ALIASES.get(bare, bare)


def parse_types(names: list[str]) -> list[str]:
    """Groups are spelled out."""
    for name in names:
        if canonical(name) in ("int", "uint"):
            raise ValueError(f"'{name}' does not say how wide it is; write {canonical(name)}32, say")
        if canonical(name) not in (*TYPES, *GROUPS):
            raise ValueError(unknown("dtype", name, [*DTYPES, *GROUPS]))
    return [each for name in map(canonical, names) for each in GROUPS.get(name, (name,))]


def element(name: str) -> str:
    """The dtype of the tensors that a type holds."""
    return str(name).rpartition("(")[2].rstrip(")")


def is_optional(name: str) -> bool:
    return str(name).startswith("optional(")


def is_sequence(name: str) -> bool:
    """Also of an optional sequence."""
    return "seq(" in str(name)


def is_among(name: str, wanted: Collection[str]) -> bool:
    """A dtype stands for the sequences and optionals of it too."""
    return name in wanted or element(name) in wanted


def resolve(expression: str, parameters: Mapping[str, str]) -> str:
    """A type, a type parameter, or `seq`, `optional`, `element` or `held` (what an optional holds) of either."""
    function, bracket, rest = expression.partition("(")
    if not bracket:
        return parameters.get(expression, expression)
    inner = resolve(rest[:-1], parameters)
    if function == "held":
        return inner[len("optional(") : -1] if is_optional(inner) else inner
    return element(inner) if function == "element" else f"{function}({inner})"


@cache
def numpy_dtype(name: str) -> DType:
    """Of a tensor, or of the tensors that the type holds."""
    theirs = _NUMPY_NAMES.get(element(name), element(name))
    return np.dtype(getattr(ml_dtypes, theirs, theirs))


def canonical_dtype(name: str) -> str:
    """Our name for a dtype that ONNX, numpy or habit calls by another, such as `double` or `fp16`."""
    return _ALIASES.get(name, name)


@cache
def dtype_name(dtype: DType) -> str:
    return canonical_dtype(dtype.name)
