"""The one comparator. Shape and dtype match exactly, and each value has |got - expected| <= bound(inputs)."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import numpy as np

from opconform.cases.dtypes import dtype_name
from opconform.cases.values import Held, Map, fingerprint
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.compare_values import Judged, judge
from opconform.oracle.profiles import Accuracy
from opconform.oracle.solution import Solution, can_flush, flush
from opconform.references.numbers import Array, float_format, is_float, parts

_SHOWN = 3  # wrong elements that a failure describes
_MIXED = "the text can be read in several ways, but no one of them gives the whole result. By the nearest:"

# In what way a backend's result is wrong, from the coarsest to the finest:
#   result   it is not a list of outputs        count   of the outputs
#   kind     a tensor for a sequence, say       length  of a sequence
#   keys     of a map                           dtype, shape, value
#   checker  the operator's checker rejects it
# Apart from those, `answered` is any result for invalid input on which the operator's text demands an error.
Mismatch = Literal["result", "count", "kind", "length", "keys", "dtype", "shape", "value", "checker", "answered"]


class Measured(NamedTuple):
    """The worst error over a case's float outputs. Either figure may be infinite."""

    ulps: float
    of_bound: float  # the largest share of its bound that an element uses: over 1 is a failure


@dataclass(frozen=True)
class Comparison:
    """How what a backend returned differs from the right answer, if it does."""

    kind: Mismatch | None = None  # None for a pass
    problem: str = ""  # the mismatch in words
    output: str = ""  # the first output, or tensor of a sequence, that is wrong. Empty if no single one is to blame
    details: tuple[str, ...] = ()  # the first few wrong elements, in words
    error: Measured | None = None
    first_wrong: tuple[str, int] | None = None  # the output, and the position in it when it is flattened
    wrong: Mapping[str, Array] = field(default_factory=dict)  # which elements are wrong, for each output that has any


class Misshapen(Exception):
    """The outputs are of the wrong number, kind, dtype or shape, so their values cannot be compared."""

    def __init__(self, mismatch: Mismatch, problem: str, output: str = "") -> None:
        super().__init__(problem)
        self.kind, self.output = mismatch, output


def compare(solution: Solution, got: object, accuracy: Accuracy) -> Comparison:
    """Judges what a backend returned, which should be a list with a value for each output."""
    try:
        arrays = tensors_of(got, solution.answer)
    except Misshapen as error:
        return Comparison(error.kind, str(error), error.output)
    return _check(solution, arrays) if solution.checker else _compare_all(solution, arrays, accuracy)


def tensors_of(got: object, answer: Answer) -> dict[str, Array]:
    """What a backend returned, by the names of the answer's tensors. Raises Misshapen unless they fit the answer."""
    if not isinstance(got, list):
        raise Misshapen("result", f"wrong kind of result: expected a list of outputs, got {_kind(got)}")
    if len(got) != len(answer.layout):
        raise Misshapen("count", f"wrong number of outputs: expected {len(answer.layout)}, got {len(got)}")
    found: dict[str, Array] = {}
    for (output, held), value in zip(answer.layout.items(), got, strict=True):
        found |= _tensors(value, held, answer, output)
    return found


def _tensors(got: object, held: Held[str], answer: Answer, output: str) -> dict[str, Array]:
    """The tensors of one output, or of one member of a sequence."""
    if isinstance(held, str):
        return {held: _tensor(got, answer, held)}
    if isinstance(held, Map) and isinstance(got, Map):
        return {held.values: _tensor(_values_of(got, held, answer), answer, held.values)}
    if isinstance(held, list) and isinstance(got, list):
        if len(got) != len(held):
            problem = f"wrong length: expected a sequence of {len(held)}, got {len(got)}"
            raise Misshapen("length", problem + _within(output, answer), output)
        members = (_tensors(item, held[at], answer, output) for at, item in enumerate(got))
        return {name: x for member in members for name, x in member.items()}
    if held is None and got is None:
        return {}
    name = held.values if isinstance(held, Map) else output
    problem = f"wrong kind of output: expected {_kind(held)}, got {_kind(got)}"
    raise Misshapen("kind", problem + _within(name, answer), name)


def _values_of(got: Map[Array], held: Map[str], answer: Answer) -> Array:
    """A map's values in the order of the right keys. Python numbers take the right dtype if it holds them exactly."""
    name, places, wanted = held.values, {key: at for at, key in enumerate(got.keys)}, set(held.keys)
    if len(got.keys) != len(wanted) or places.keys() != wanted:
        missing, others = [key for key in held.keys if key not in places], [k for k in got.keys if k not in wanted]
        told = [f"{key!a:.60} is missing" for key in missing[:1]]
        told += [f"{key!a:.60} is not expected" for key in others[:1]]
        raise Misshapen("keys", f"wrong keys: {', and '.join(told) or 'one comes twice'}{_within(name, answer)}", name)
    values, dtype = got.values[[places[key] for key in held.keys]], answer.outputs[name].dtype
    if got.is_typed:
        return values
    if not values.size:
        return values.astype(dtype)
    with np.errstate(all="ignore"):
        is_held = values.dtype.kind == dtype.kind and np.array_equal(values.astype(dtype), values, equal_nan=True)
        return values.astype(dtype) if is_held else values


def _tensor(got: object, answer: Answer, name: str) -> Array:
    expected = answer.outputs[name]
    mismatch: Mismatch
    if not isinstance(got, np.ndarray):
        mismatch, problem = "kind", f"wrong kind of output: expected a tensor, got {_kind(got)}"
    elif got.dtype != expected.dtype:
        mismatch, problem = "dtype", f"wrong dtype: expected {dtype_name(expected.dtype)}, got {dtype_name(got.dtype)}"
    elif _has_another_right_shape(got, expected.value, answer):
        return got.reshape(expected.value.shape)
    elif name in answer.open_sizes and answer.open_sizes[name] in (None, got.ndim):
        return got
    elif got.shape != expected.value.shape:
        mismatch, problem = "shape", f"wrong shape: expected {list(expected.value.shape)}, got {list(got.shape)}"
    else:
        return got
    raise Misshapen(mismatch, problem + _within(name, answer), name)


def _has_another_right_shape(got: Array, right: Array, answer: Answer) -> bool:
    if answer.any_empty_shape and got.size == right.size == 0:
        return True
    if not answer.any_unit_axes or got.squeeze().shape != right.squeeze().shape:
        return False
    sizes = iter(right.shape)
    return all(size in sizes for size in got.shape) or got.shape == (1,) * (got.ndim - right.ndim) + right.shape


def _within(name: str, answer: Answer) -> str:
    """The end of a message, which names the tensor unless it is the only one."""
    return "" if [*answer.layout] == [name] else f" in {name}"


def _check(solution: Solution, got: dict[str, Array]) -> Comparison:
    objection = solution.objection(solution.answer.assemble(got.__getitem__))
    return Comparison("checker", f"not a right answer: {objection}") if objection else Comparison()


def _compare_all(solution: Solution, got: dict[str, Array], accuracy: Accuracy) -> Comparison:
    """Judges each element. If all are right, and the text has rival meanings, one of those has to give them all."""
    answer, failures = solution.answer, list[Comparison]()
    if (found := _compare_with(answer.outputs, solution, got, accuracy)).problem or not answer.meanings:
        return found
    for meaning in answer.meanings:
        failures.append(_compare_with({**answer.outputs, **meaning}, solution, got, accuracy))
        if not failures[-1].problem:
            return found
    nearest = min(failures, key=lambda each: sum(map(np.count_nonzero, each.wrong.values())))
    return replace(nearest, details=(_MIXED, *nearest.details))


def _compare_with(
    right: Mapping[str, Expected], solution: Solution, got: dict[str, Array], accuracy: Accuracy
) -> Comparison:
    results = {name: _compare_output(solution, name, right[name], array, accuracy) for name, array in got.items()}
    measured = [result.error for result in results.values() if result.error]
    worst = Measured(max(m.ulps for m in measured), max(m.of_bound for m in measured)) if measured else None
    wrong = {name: mask for result in results.values() for name, mask in result.wrong.items()}
    for name, result in results.items():
        if result.problem:
            return replace(result, problem=result.problem + _within(name, solution.answer), error=worst, wrong=wrong)
    return Comparison(error=worst)


def stands_clear_of_zero(solution: Solution, accuracy: Accuracy) -> bool:
    """Whether over a quarter of the first float output is made of normal numbers that exceed their bounds.

    It is a quick test, which says no for an output that has alternatives.
    """
    for output in solution.answer.outputs.values():
        expected = output.in_parts() if output.dtype.kind == "c" else output
        if is_float(expected.dtype):
            if expected.alternatives:
                return False
            size = np.abs(expected.value)
            clear = size - accuracy.bound(expected) > float_format(expected.dtype).tiny
            return int(np.count_nonzero(clear & np.isfinite(expected.array))) > size.size // 4
    return True


def _kind(value: object) -> str:
    """What kind of value something is, in words."""
    if isinstance(value, str):  # the worker describes what it cannot send
        return value
    if isinstance(value, Map):
        return "a map"
    return "an empty optional" if value is None else "a sequence" if isinstance(value, list) else "a tensor"


def _compare_output(solution: Solution, name: str, expected: Expected, got: Array, accuracy: Accuracy) -> Comparison:
    if got.shape != expected.value.shape:  # its sizes are open
        expected = expected.spread_over(got.shape)
    noun = "elements"
    if expected.dtype.kind == "c":
        expected, got, noun = expected.in_parts(), parts(got), "real and imaginary parts"
    floats = is_float(expected.dtype)
    if fingerprint(got) == fingerprint(expected.array) and not (floats and any(accuracy.allowance(got.dtype))):
        return Comparison(error=Measured(0.0, 0.0) if floats else None)
    with np.errstate(all="ignore"):
        judged = judge(expected, got, accuracy)
        if accuracy.flush_subnormals and not judged.ok.all():
            other = solution.flushed_answer.outputs.get(name) if solution.flushed_answer else None
            excused = right_if_flushed(expected, other, got, accuracy) & ~judged.ok
            judged = Judged(judged.ok | excused, np.where(excused, 0.0, judged.distance), judged.bound)
        error = _measure(expected, judged) if floats else None
    if judged.ok.all():
        return Comparison(error=error)
    wrong = np.argwhere(~judged.ok)
    details = tuple(_detail(solution, expected, got, judged, tuple(map(int, index))) for index in wrong[:_SHOWN])
    first = int(np.argmin(judged.ok)) // (1 if noun == "elements" else 2)
    mask = ~judged.ok if noun == "elements" else (~judged.ok).any(axis=-1)
    problem = f"wrong value at {len(wrong)} of {got.size} {noun}"
    return Comparison("value", problem, name, details, error, (name, first), {name: np.asarray(mask)})


def right_if_flushed(expected: Expected, other: Expected | None, got: Array, accuracy: Accuracy) -> Array:
    """Where `got` is right for a backend that reads subnormal inputs as zero, or writes zero for a subnormal result.

    `other` is the answer to the inputs with their subnormals flushed, if they have any.
    """
    candidates = accuracy.answers(expected)
    right = np.zeros(got.shape, dtype=bool)
    if other is not None and other.value.shape == got.shape:
        candidates += accuracy.answers(other)
        right |= judge(other, got, accuracy).ok | judge(other, flush(got), accuracy).ok
    if can_flush(got.dtype):
        for candidate in candidates:
            size, bound = np.abs(candidate.value), accuracy.bound(candidate)
            right |= (got.astype(np.float64) == 0) & (size > 0) & (size - bound < float_format(got.dtype).tiny)
    return right


def _measure(expected: Expected, judged: Judged) -> Measured:
    share = np.where(judged.distance > 0, judged.distance / judged.bound, 0.0)
    share = np.where(judged.ok, np.fmin(share, 1.0), np.where(share > 1, share, np.inf))
    ulps = judged.distance / expected.ulp
    return Measured(float(np.max(ulps, initial=0.0)), float(np.max(share, initial=0.0)))


def _detail(solution: Solution, expected: Expected, got: Array, judged: Judged, index: tuple[int, ...]) -> str:
    """One wrong element, with the inputs at the same position where all of them broadcast to the output."""
    arrays = {name: x for name, x in solution.inputs.items() if isinstance(x, np.ndarray)}
    try:
        inputs = [f"{name} = {number_text(np.broadcast_to(x, got.shape)[index])}, " for name, x in arrays.items()]
    except ValueError:
        inputs = []
    bound = judged.bound[index]
    within = f" ± {bound:.2g}" if bound > 0 and np.isfinite(expected.value[index]) else ""
    if expected.grid is not None and expected.grid != expected.dtype:
        within += f" and a number of {expected.grid}"
    wanted = number_text(expected.array[index])
    others = dict.fromkeys(number_text(each.array[index]) for each in expected.alternatives if not each.is_method)
    within += "".join(f" or {other}" for other in others if other != wanted)
    return f"at {list(index)}: {''.join(inputs)}expected {wanted}{within}, got {number_text(got[index])}"


def number_text(x: np.generic | str) -> str:
    """One element as a message shows it."""
    if isinstance(x, str):
        return ascii(str(x))
    return str(np.float32(x) if is_float(x.dtype) and x.dtype.itemsize < 4 else x)
