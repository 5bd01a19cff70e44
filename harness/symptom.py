"""What the words of a condition mean for one case: a selector's `when`, and an expectation's `wrong`."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np

from opconform.backends.poison import FRESH_BYTE
from opconform.harness import condition
from opconform.harness.case import Node
from opconform.harness.compare import compare
from opconform.harness.dtypes import numpy_dtype
from opconform.harness.errors import unknown
from opconform.harness.oracle import BadReference
from opconform.harness.profiles import Accuracy, Profile, load_profile
from opconform.harness.trial import Trial, answer
from opconform.harness.values import each_tensor
from opconform.references.numbers import Array, DType, float_format, integer_range, is_float, is_integer, part_dtype

_CASTS = ("float16", "bfloat16", "float32", "float64", "int8", "uint8", "int16", "int32", "uint32", "int64")
_FROM_NUMPY = """abs sign signbit isnan isinf isfinite floor ceil trunc round sqrt exp log tanh fmod minimum maximum
where real imag size"""
_REDUCTIONS: dict[str, Callable[..., Any]] = {
    "any": np.logical_or.reduce,
    "all": np.logical_and.reduce,
    "sum": np.add.reduce,
    "mean": np.mean,
    "variance": np.var,
    "min": np.fmin.reduce,
    "max": np.fmax.reduce,
}


def _reduced(function: Callable[..., Any], x: Array, axis: Array | None = None) -> Any:
    """Over the whole tensor, or along some axes, which are kept so that the result lines up with it."""
    if axis is None:
        return function(x, axis=None)
    return function(x, axis=tuple(int(each) for each in axis.flat), keepdims=True)


def _cast(name: str, x: Array) -> Array:
    dtype = numpy_dtype(name)
    if is_integer(dtype):  # through 64 bits, so that it wraps on every processor
        return np.where(x < 2.0**63, x, x - 2.0**64).astype(np.int64).astype(dtype)
    return x.astype(np.float64).astype(dtype)


def _through(name: str, x: Array) -> Array:
    """As a backend holds it that keeps every wider float, or every wider integer, in this type."""
    dtype = numpy_dtype(name)
    is_narrowed = is_float(x.dtype) == is_float(dtype) and x.dtype.kind in "fiu" and x.itemsize >= dtype.itemsize
    return x.astype(dtype).astype(x.dtype) if is_narrowed else x


def _among(x: Array, others: Array) -> Array:
    return np.asarray(np.isin(x, others) | (np.not_equal(x, x) & np.not_equal(others, others).any()))


def _like(a: Array, b: Array) -> bool:
    """Whether a's numbers are spread much as b's are: for a fault whose answer has no short formula."""
    if not np.isfinite(a).all() and np.isfinite(b).all():
        return False
    a, b = a[np.isfinite(a)], b[np.isfinite(b)]
    if not (a.size and b.size):
        return a.size == b.size
    return bool(b.std() / 2 <= a.std() <= b.std() * 2 and abs(a.mean() - b.mean()) <= b.std() * (0.5 + b.size**-0.5))


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(np, name) for name in _FROM_NUMPY.split()},
    **{name: partial(_cast, name) for name in _CASTS},
    **{name: partial(_reduced, function) for name, function in _REDUCTIONS.items()},
    "rank": np.ndim,
    "shape": np.shape,
    "length": lambda x, axis: x.shape[int(axis)],
    "item": lambda x, position: x.flat[int(position)],
    "reshape": lambda x, shape: x.reshape(shape.astype(int)),
    "among": _among,
    "like": _like,
}
_OF_A_CASE = ("near", "answer", "matters")
_VALUES = (
    "expected",
    "output",
    "first",
    "second",
    "lowest",
    "highest",
    "tiny",
    "poison",
    "inf",
    "nan",
    "edit",
    "through",
)


def check_when(text: str) -> str:
    condition.check(text, [*_FUNCTIONS, *_OF_A_CASE])
    if "got" in condition.names_in(text):
        raise ValueError("`when` chooses cases before they run, so it has no `got`; say that under `wrong`")
    return text


def check_wrong(text: str) -> str:
    condition.check(text, [*_FUNCTIONS, *_OF_A_CASE, "as_if"])
    return text


def unknown_name(text: str, operands: Collection[str]) -> str:
    """Why a condition on operators with these inputs and attributes could never hold. Empty if it could."""
    known = [*_VALUES, "got", *sorted(operands)]
    return next((unknown("name", name, known) for name in condition.names_in(text) if name not in known), "")


def holds_somewhere(text: str, trial: Trial) -> bool:
    """Whether a selector's `when` is true of any element, for any output."""
    words = _Words(trial, _default_profile())
    return any(true.any() for name in trial.answer.outputs or [""] for true in words.evaluate(text, name))


def described(text: str, trial: Trial, got: object, profile: Profile) -> Array:
    """For each wrong element of what a backend returned, whether an expectation's `wrong` is true of it.

    Where the comparison names no element, as for a wrong shape, there is one item: whether it is true of everything.
    """
    words, tensors = _Words(trial, profile, got), dict(_tensors(trial, got))
    wrong = compare(trial, got, profile.classes[trial.node.accuracy]).wrong
    if not wrong:
        return np.array([all(_everywhere(words.evaluate(text, name, x), x) for name, x in tensors.items())])
    return np.concatenate([_at(words.evaluate(text, name, tensors[name]), mask) for name, mask in wrong.items()])


def _at(alternatives: list[Array], elements: Array) -> Array:
    """For each element of a mask, whether an alternative is true of it."""
    found = np.zeros(elements.shape, dtype=bool)
    for true in alternatives:
        with suppress(ValueError):  # it speaks of an input whose elements do not line up with the output's
            found |= true
    return np.asarray(found[elements])


def _everywhere(alternatives: list[Array], got: Array) -> bool:
    if any(true.all() for true in alternatives):
        return True
    return got.size > 0 and bool(_at(alternatives, np.ones(got.shape, dtype=bool)).all())


def _tensors(trial: Trial, got: object) -> Iterator[tuple[str, Array]]:
    """Those that came back, by the name of the answer's tensor in the same place. A lone one counts as a sequence."""
    for held, value in zip(trial.answer.layout.values(), got if isinstance(got, list) else (), strict=False):
        pairs = zip(*(each if isinstance(each, list) else [each] for each in (held, value)), strict=False)
        yield from ((name, x) for name, x in pairs if name and isinstance(x, np.ndarray))


@cache
def _default_profile() -> Profile:
    return load_profile("default")


class _Words:
    """The values and functions that a condition has for one case."""

    def __init__(self, trial: Trial, profile: Profile, got: object = None) -> None:
        self._trial, self._got = trial, got
        self._accuracy: Accuracy = profile.classes[trial.node.accuracy]

    def evaluate(self, text: str, output: str, got: Array | None = None) -> list[Array]:
        node, inputs = self._trial.node, self._trial.inputs
        values: dict[str, Any] = {**node.operator.defaults, **node.attributes, **inputs}
        values |= dict(zip(("first", "second"), inputs.values(), strict=False))
        values |= {"inf": np.inf, "nan": np.nan, "output": output} | ({} if got is None else {"got": got})
        functions = dict(_FUNCTIONS)
        functions |= {"matters": self._matters, "as_if": partial(self._as_if, output)}
        if expected := self._trial.answer.outputs.get(output):
            values |= {"expected": expected.array, **_numbers_of(expected.dtype)}
            functions |= {"near": partial(_near, expected.dtype), "answer": partial(self._answer, output)}
        return condition.alternatives(text, values, functions)

    def _answer(self, output: str, /, **changes: Any) -> Array:
        return _changed(self._trial, changes).answer.outputs[output].array

    def _matters(self, /, **changes: Any) -> bool:
        """Whether the right answer to the changed node would fail this case."""
        other = _changed(self._trial, changes).answer.assemble()
        return bool(compare(self._trial, list(other.values()), self._accuracy).problem)

    def _as_if(self, output: str, /, **changes: Any) -> Array | bool:
        """Where what came back is right for the changed node."""
        found = compare(_changed(self._trial, changes), self._got, self._accuracy)
        return ~found.wrong[output] if output in found.wrong else bool(found.wrong) or not found.problem


def _numbers_of(dtype: DType) -> dict[str, Any]:
    """The named numbers of an output's type. `poison` is what a worker's fresh memory reads as."""
    found: dict[str, Any] = {}
    if dtype.kind != "O":
        found["poison"] = np.full(dtype.itemsize, FRESH_BYTE, np.uint8).view(dtype)[0]
    if is_float(dtype):
        form = float_format(dtype)
        found |= {"lowest": -form.max, "highest": form.max, "tiny": form.tiny}
    elif is_integer(dtype):
        found["lowest"], found["highest"] = integer_range(dtype)
    return found


def _near(dtype: DType, a: Array, b: Array, tolerance: Any = None) -> Array:
    """Whether a is within a share of b, or of b's median size where b is smaller than that."""
    if tolerance is None:
        real = part_dtype(dtype) if dtype.kind == "c" else dtype
        tolerance = max(4 * float_format(real).epsilon, 1e-4) if is_float(real) and real.itemsize > 1 else 0
    sizes = np.abs(b[np.isfinite(b)])
    scale = np.fmax(np.abs(b), np.median(sizes) if sizes.size else 0)
    return np.asarray(condition.equal(a, b) | (np.isfinite(b) & (np.abs(a - b) <= tolerance * scale)))


def _changed(trial: Trial, changes: Mapping[str, Any]) -> Trial:
    """The case with other attributes, other inputs or another edit. A value of None leaves one out."""
    node, operator, row = trial.node, trial.node.operator, trial.node.row
    inputs, given = dict(trial.inputs), dict(row.given)
    for name, value in changes.items():
        if name == "edit":
            row = replace(row, edit=str(value or ""))
        elif name == "through":
            inputs = {each: each_tensor(partial(_through, str(value)), x) for each, x in inputs.items()}
        elif value is None:
            inputs.pop(name, None)
        elif name in operator.attributes:
            kind = {"int": np.int64, "float": np.float64}.get(operator.attributes[name].removesuffix("s"), object)
            given[name] = value.astype(kind).tolist()
        elif name in operator.inputs:
            dtype = numpy_dtype(node.dtype(name))
            inputs[name] = (value.astype(np.float64) if is_float(dtype) else value).astype(dtype)
            given[name] = value.shape
    without = {*row.without} - {*changes} | {name for name, value in changes.items() if value is None}
    other = Node(node.scenario, replace(row, given=given, without=tuple(without)))
    ordered = {name: inputs[name] for name in other.inputs}
    try:
        return Trial(other, ordered, answer(other, ordered))
    except BadReference as error:  # a reference need not cope with a node that no spec gives it
        raise ValueError(str(error)) from None
