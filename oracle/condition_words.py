"""What the words of a condition mean for one case: a selector's `when`, and an expectation's `wrong`."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np

from opconform.backends.worker.poison import FRESH_BYTE
from opconform.cases.selecting import condition
from opconform.cases.selecting.vocabulary import FUNCTIONS
from opconform.cases.values import Map, cast, each_tensor, tensors
from opconform.oracle.compare import Misshapen, compare, tensors_of
from opconform.oracle.narrowing import through, within
from opconform.oracle.profiles import Accuracy, Profile, load_profile
from opconform.oracle.reference_call import BadReference
from opconform.oracle.solution import Solution
from opconform.references.numbers import Array, DType, float_format, integer_range, is_float, is_integer, part_dtype

_NARROWINGS = {"within": within, "through": through}


def holds_somewhere(text: str, solution: Solution) -> bool:
    """Whether a selector's `when` is true of any element, for any output."""
    words = _Words(solution, load_profile("default"))
    return any(true.any() for name in solution.answer.outputs or [""] for true in words.evaluate(text, name))


def described(text: str, solution: Solution, got: object, profile: Profile) -> Array:
    """For each wrong element of what a backend returned, whether an expectation's `wrong` is true of it.

    Where the comparison names no element, as for a wrong shape, there is one item: whether it is true of everything.
    """
    words, returned = _Words(solution, profile, got), dict(_tensors(solution, got))
    wrong = compare(solution, got, profile.classes[solution.accuracy]).wrong
    if not wrong:
        return np.array([all(_everywhere(words.evaluate(text, name, x), x) for name, x in returned.items())])
    return np.concatenate([_at(words.evaluate(text, name, returned[name]), mask) for name, mask in wrong.items()])


def _at(alternatives: list[Array], elements: Array) -> Array:
    """For each element of a mask, whether an alternative is true of it."""
    found = np.zeros(elements.shape, dtype=bool)
    for true in alternatives:
        with suppress(ValueError):  # it speaks of an input whose elements do not line up with the output's
            found |= true
    return np.asarray(found[elements])


def _everywhere(alternatives: list[Array], got: Array) -> bool:
    """Whether some alternative is true of each element of a tensor."""
    if any(true.all() for true in alternatives):
        return True
    return got.size > 0 and bool(_at(alternatives, np.ones(got.shape, dtype=bool)).all())


def _tensors(solution: Solution, got: object) -> Iterator[tuple[str, Array]]:
    """The tensors that came back, under the names of the answer's. A lone tensor counts as a sequence of one."""
    with suppress(Misshapen):
        yield from tensors_of(got, solution.answer).items()  # these are lined up with the answer's, as by a map's keys
        return
    for held, value in zip(solution.answer.layout.values(), got if isinstance(got, list) else (), strict=False):
        pairs = zip(tensors(held), tensors(value), strict=False)
        yield from ((name, x) for name, x in pairs if name and isinstance(x, np.ndarray))


class _Words:
    """The values and functions that a condition has for one case."""

    def __init__(self, solution: Solution, profile: Profile, got: object = None) -> None:
        self._solution, self._got = solution, got
        self._accuracy: Accuracy = profile.classes[solution.accuracy]

    def evaluate(self, text: str, output: str, got: Array | None = None) -> list[Array]:
        """Where each side of a condition's outermost `or` is true, for one output tensor."""
        inputs = {name: x.values if isinstance(x, Map) else x for name, x in self._solution.inputs.items()}
        values: dict[str, Any] = {**self._solution.attributes, **inputs}
        values |= dict(zip(("first", "second"), inputs.values(), strict=False))
        values |= {"inf": np.inf, "nan": np.nan, "output": output} | ({} if got is None else {"got": got})
        functions = dict(FUNCTIONS)
        functions |= {"matters": self._matters, "as_if": partial(self._as_if, output)}
        if expected := self._solution.answer.outputs.get(output):
            values |= {"expected": expected.array, **_numbers_of(expected.dtype)}
            functions |= {"near": partial(_near, expected.dtype), "answer": partial(self._answer, output)}
        return condition.alternatives(text, values, functions)

    def _answer(self, output: str, /, **changes: Any) -> Array:
        """The right answer to the changed node."""
        return _changed(self._solution, changes).answer.outputs[output].array

    def _matters(self, /, **changes: Any) -> bool:
        """Whether the right answer to the changed node would fail this case."""
        other = _changed(self._solution, changes).answer.assemble()
        return bool(compare(self._solution, list(other.values()), self._accuracy).problem)

    def _as_if(self, output: str, /, **changes: Any) -> Array | bool:
        """Where what came back is right for the changed node."""
        other, got = _changed(self._solution, changes), self._got
        if "retyped" in changes and isinstance(got, list):
            dtypes = (other.output_type(name).numpy for name in other.answer.layout)
            got = [each_tensor(partial(cast, dtype=dtype), each) for dtype, each in zip(dtypes, got, strict=True)]
        found = compare(other, got, self._accuracy)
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


def _changed(solution: Solution, changes: Mapping[str, Any]) -> Solution:
    """The same model with other attributes, inputs or types, as `answer`, `matters` and `as_if` ask for it."""
    try:
        inputs = solution.inputs
        for word, convert in _NARROWINGS.items():
            if word in changes:
                inputs = {name: each_tensor(partial(convert, str(changes[word])), x) for name, x in inputs.items()}
        operands = {name: value for name, value in changes.items() if name not in (*_NARROWINGS, "retyped")}
        other = solution.changed(inputs, operands)
        return other.retyped(str(changes["retyped"])) if "retyped" in changes else other
    except BadReference as error:  # a reference need not cope with a node that no spec gives it
        raise ValueError(str(error)) from None
