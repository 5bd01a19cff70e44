"""The element types under test, by numpy's names."""

from functools import cache

import ml_dtypes
import numpy as np

from opconform.harness.errors import unknown
from opconform.references.numbers import DType

# In order of preference: a variation that needs only one type takes the first that its operator allows.
FLOATS = ("float32", "float64", "float16", "bfloat16")
INTEGERS = ("int32", "int64", "uint32", "uint64", "int8", "uint8", "int16", "uint16")
DTYPES = (*FLOATS, *INTEGERS, "bool")

_ALIASES = {
    "float": "float32",
    "fp32": "float32",
    "double": "float64",
    "fp64": "float64",
    "half": "float16",
    "fp16": "float16",
    "bf16": "bfloat16",
}


def canonical(name: str) -> str:
    """numpy's name for a type spelled as in ONNX or by habit: `tensor(float)`, `FLOAT`, `fp32`."""
    bare = name.strip().lower()
    if bare.startswith("tensor(") and bare.endswith(")"):
        bare = bare[len("tensor(") : -1]
    return _ALIASES.get(bare, bare)


def parse_dtype(name: str) -> str:
    if canonical(name) not in DTYPES:
        raise ValueError(unknown("dtype", name, DTYPES))
    return canonical(name)


@cache
def numpy_dtype(name: str) -> DType:
    return np.dtype(ml_dtypes.bfloat16 if name == "bfloat16" else name)
