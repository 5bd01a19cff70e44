"""The dtypes under test, by our names for them. types.py builds sequences and optionals on these."""

from functools import cache

import ml_dtypes
import numpy as np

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
def numpy_dtype(name: str) -> DType:
    """The numpy dtype that one of our names stands for."""
    theirs = _NUMPY_NAMES.get(name, name)
    return np.dtype(getattr(ml_dtypes, theirs, theirs))


def canonical_dtype(name: str) -> str:
    """Our name for a dtype that ONNX, numpy or habit calls by another, such as `double` or `fp16`."""
    return _ALIASES.get(name, name)


@cache
def dtype_name(dtype: DType) -> str:
    """Our name for a numpy dtype."""
    return canonical_dtype(dtype.name)
