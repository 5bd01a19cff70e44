"""What a reference may ask about the node it computes, and how it reports that ONNX is silent."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import ArrayLike

from opconform.references.narrow import FULL_WIDTH, SINGLE, Narrow
from opconform.references.numbers import Array, DType, FloatFormat, float_format, is_float, part_dtype


class Invalid(Exception):
    """The operator's text forbids this node, so only a case of invalid input can be made of it."""


class OutOfReach(Invalid):
    """The node is valid, but the reference cannot compute it."""


class Rejected(Exception):
    """A checker's reason why some outputs are none of the right answers."""


class Body(Protocol):
    """A graph attribute. It takes and returns values as a reference does, and sees those of the outer scope."""

    input_count: int
    output_count: int

    def __call__(self, *inputs: Any) -> tuple[Any, ...]: ...

    def estimated(self, x: Any, dtype: DType) -> Any:
        """Calls a body of one input and one output, both of this float type, on an Estimate. The bound is carried."""

    def declared_shape(self, output: int) -> tuple[int | None, ...] | None:
        """The shape that the graph declares for one of its outputs. A loop that never runs has no other."""


class Unspecified(NamedTuple):
    """Some elements whose answer ONNX does not decide, with the reason."""

    where: Array
    reason: str
    shape_too: bool = False  # even the shape of the result is undecided
    checkable: bool = False  # a known set of answers is right, so with a checker the case is still required


@dataclass
class Evaluation:
    """What a reference knows of its node during one call, and what it reports back beside its result.

    Inputs and outputs that the node lacks have the dtype None.
    """

    input_dtypes: tuple[DType | None, ...]
    output_dtypes: tuple[DType | None, ...]
    unspecified: list[Unspecified] = field(default_factory=list)
    blank_outputs: bool = False  # the absent outputs at the end are named "", not left off
    shape_from_values: bool = False  # a reference sets it, so that the model declares only its outputs' ranks
    any_empty_shape: bool = False  # a reference sets it where the text asks for an empty output, of no stated shape
    any_unit_axes: bool = False  # a reference sets it where its output may lack axes of length 1, or lead with more
    input_types: tuple[str | None, ...] = ()  # such as `seq(float32)`, whose dtype is that of its tensors
    output_types: tuple[str | None, ...] = ()
    stored_inputs: tuple[Any, ...] = ()  # not widened, for an operator that reads their bits
    range_of: DType | None = None  # a wider type, whose largest number then stands in for the working type's
    reads_only_shapes: bool = False  # a reference sets it if no element of an input bears on the result
    roundings: float = 0.0  # how many the bound allows for in the longest sum, on average over that sum's results
    narrow: Narrow = FULL_WIDTH  # what the profile lets a backend do to float32

    @property
    def working_dtype(self) -> DType:
        """The type that a backend may compute in: the narrowest float output, or else input.

        Floats of 8 bits or fewer are for storage, and a complex type counts as that of its parts.
        """
        if self.narrow.values is None:
            return _narrowest_float(self.output_dtypes, self.input_dtypes)
        groups = self.output_dtypes, self.input_dtypes
        return _narrowest_float(*(tuple(None if x is None else self.held(x) for x in each) for each in groups))

    def held(self, dtype: DType) -> DType:
        """The type whose precision stands for this one's. That is another only for float32 on narrow hardware."""
        return self.narrow.held(dtype)

    @property
    def product_format(self) -> FloatFormat | None:
        """What the factors of the node's matrix products may be rounded to, if they are not taken as they are."""
        if self.narrow.products is None or _narrowest_float(self.output_dtypes, self.input_dtypes) != SINGLE:
            return None
        return self.narrow.products

    @property
    def format(self) -> FloatFormat:
        """The precision and the range of the working type."""
        own = float_format(self.working_dtype)
        return own if self.range_of is None else own._replace(max=float_format(self.held(self.range_of)).max)

    def input_dtype(self, position: int = 0) -> DType:
        return np.dtype(self.input_dtypes[position])

    def output_dtype(self, position: int = 0) -> DType:
        return np.dtype(self.output_dtypes[position])

    def output_is_tensor(self, position: int = 0) -> bool:
        return not str(self.output_types[position]).startswith(("seq(", "optional(", "map("))


@lru_cache(1024)
def _narrowest_float(*groups: tuple[DType | None, ...]) -> DType:
    """The coarsest float type in the first group that has any, or else float64."""
    for dtypes in groups:
        real = [part_dtype(dtype) if dtype.kind == "c" else dtype for dtype in dtypes if dtype is not None]
        if floats := [dtype for dtype in real if is_float(dtype) and dtype.itemsize > 1]:
            return max(floats, key=lambda dtype: float_format(dtype).epsilon)
    return np.dtype(np.float64)


_current: ContextVar[Evaluation] = ContextVar("the node that a reference is computing")


@contextmanager
def evaluating(evaluation: Evaluation) -> Iterator[Evaluation]:
    """Makes `evaluation` what `node()` returns within the block."""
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
        node().unspecified.append(Unspecified(mask, reason, shape_too))


def several_answers(where: ArrayLike, reason: str) -> None:
    """Mark where ONNX allows a known set of answers. A case that holds one is advisory, unless it has a checker."""
    mask = np.asarray(where, dtype=bool)
    if mask.any():
        node().unspecified.append(Unspecified(mask, reason, checkable=True))


@dataclass
class RuleWatch:
    """Lets the generator see whether a reference checks any rule, and what else it objects to past a broken one."""

    overlooked: str = ""  # `require` lets this rule pass
    checks: int = 0


_watch: ContextVar[RuleWatch | None] = ContextVar("the watch on a reference's rules", default=None)


@contextmanager
def watching_rules(overlooked: str = "") -> Iterator[RuleWatch]:
    """Has each `require` within the block report to a watch."""
    token = _watch.set(watch := RuleWatch(overlooked))
    try:
        yield watch
    finally:
        _watch.reset(token)


def require(condition: object, rule: str) -> None:
    """States a rule that every valid node keeps. Raises Invalid if this node breaks it."""
    if watch := _watch.get():
        watch.checks += 1
    if not condition and not (watch and watch.overlooked == rule):
        raise Invalid(rule)


def demand(condition: object, otherwise: str) -> None:
    """In a checker: reject the outputs, in these words, unless the condition holds."""
    if not condition:
        raise Rejected(otherwise)


def of_one_shape(operands: tuple[Array, ...]) -> tuple[Array, ...]:
    """The operands of a version that does not broadcast. Raises Invalid if their shapes differ."""
    require(len({x.shape for x in operands}) == 1, "all the inputs have one shape")
    return operands


def checked_axis(axis: int, rank: int) -> int:
    """Returns `axis` counted from the front. Raises Invalid if it is out of range."""
    require(-rank <= axis < rank, "an axis lies in [-r, r-1]")
    return int(axis) % rank
