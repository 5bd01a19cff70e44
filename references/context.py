"""What a reference may ask about the node it computes, and how it reports that ONNX is silent."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from opconform.references.numbers import Array, DType, FloatFormat, float_format, is_float


class Invalid(Exception):
    """The operator's text forbids this node, so the generator makes no case of it."""


class Gap(NamedTuple):
    """Elements whose answer ONNX does not decide."""

    where: Array
    reason: str
    shape_too: bool = False


@dataclass
class Evaluation:
    """One call of a reference. Inputs and outputs that the node lacks have the dtype None."""

    input_dtypes: tuple[DType | None, ...]
    output_dtypes: tuple[DType | None, ...]
    gaps: list[Gap] = field(default_factory=list)
    blank_outputs: bool = False  # the absent outputs at the end are named "", not left off
    shape_from_values: bool = False  # a reference sets it, so that the model declares only its outputs' ranks

    @cached_property
    def working_dtype(self) -> DType:
        """The type that a backend may compute in: the narrowest float output, or else input."""
        for dtypes in (self.output_dtypes, self.input_dtypes):
            if floats := [dtype for dtype in dtypes if dtype is not None and is_float(dtype)]:
                return max(floats, key=lambda dtype: float_format(dtype).epsilon)
        return np.dtype(np.float64)

    @property
    def format(self) -> FloatFormat:
        return float_format(self.working_dtype)

    def input_dtype(self, position: int = 0) -> DType:
        return np.dtype(self.input_dtypes[position])

    def output_dtype(self, position: int = 0) -> DType:
        return np.dtype(self.output_dtypes[position])


_current: ContextVar[Evaluation] = ContextVar("the node that a reference is computing")


@contextmanager
def evaluating(evaluation: Evaluation) -> Iterator[Evaluation]:
    token = _current.set(evaluation)
    try:
        with np.errstate(all="ignore"):  # overflow and NaN are answers here
            yield evaluation
    finally:
        _current.reset(token)


def node() -> Evaluation:
    """The node being computed."""
    return _current.get()


def unspecified(where: ArrayLike, reason: str, *, shape_too: bool = False) -> None:
    """Mark the elements that ONNX leaves open. A case that holds one is advisory.

    `shape_too` says that even the shape of the result is open, so the model declares none of its dimensions.
    """
    mask = np.asarray(where, dtype=bool)
    if mask.any():
        node().gaps.append(Gap(mask, reason, shape_too))


def require(condition: object, rule: str) -> None:
    """State a rule that every valid node keeps."""
    if not condition:
        raise Invalid(rule)


def checked_axis(axis: int, rank: int) -> int:
    """`axis` counted from the front."""
    require(-rank <= axis < rank, "an axis lies in [-r, r-1]")
    return int(axis) % rank
