"""The answer to one node on hardware that holds float32 in a narrower type.

The reference is called on each way in which the operands may have been rounded. Where the result moves smoothly, its
bound grows by those moves. Where it jumps, as that of Floor or of a comparison does, each outcome is a right answer.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, reduce
from typing import Any

import numpy as np

from opconform.cases.values import Held, Value, each_tensor, fingerprint, tensors, with_tensors
from opconform.oracle.answer import Answer, Expected, exact_value
from opconform.oracle.graphs.scope import NEVER_ROUND
from opconform.oracle.narrow_range import attributes_beyond, float_attributes, inputs_beyond, results_beyond
from opconform.oracle.reference_call import BadReference, ReferenceCall
from opconform.references.context import Invalid, Unspecified
from opconform.references.estimate import finite_part
from opconform.references.narrow import SINGLE, Narrow
from opconform.references.numbers import Array, is_float, is_integer

_MOST_COMBINATIONS = 27  # beyond this, the operands are rounded one at a time, and all alike
_ATTRIBUTES = ""  # the float attributes count as one more operand, under this name that no input can have

_Rounding = dict[str, Any]  # the operands that are changed, each with its rounded value


class NarrowNode:
    """One node with values for its inputs, on a device that may round each of them in its own way."""

    def __init__(self, call_on: Callable[[Mapping[str, Value]], ReferenceCall], inputs: Mapping[str, Value]) -> None:
        """`call_on` gives the node's call for any values of its inputs. That call says how narrow the device is."""
        self._call_on, self._inputs, self._call = call_on, inputs, call_on(inputs)
        self._narrow = self._call.narrow

    @cached_property
    def _ways(self) -> dict[str, Sequence[Any]]:
        """The operands that rounding changes, each with the values that it may take then."""
        ways: dict[str, Sequence[Any]] = {name: _ways_of_value(x, self._narrow) for name, x in self._inputs.items()}
        ways[_ATTRIBUTES] = ways_of_attributes(self._call.attributes, self._narrow)
        return {name: each for name, each in ways.items() if each}

    def answer(self, accuracy: str, *, has_checker: bool) -> Answer:
        """The answer for a node of the class `accuracy`. Raises Invalid only if the unrounded operands are."""
        base, narrow = self._call.answer(), self._narrow
        if narrow.values is None:
            return base
        beyond = [] if base.reads_only_shapes else inputs_beyond(self._inputs, narrow) + attributes_beyond(self._call)
        is_smooth = accuracy not in NEVER_ROUND and all(is_float(each.dtype) for each in base.outputs.values())
        roundings = [] if beyond or base.reads_only_shapes else list(self._roundings(is_smooth=is_smooth))
        unspecified, others = [*beyond, *base.unspecified], list[tuple[_Rounding, Answer]]()
        for rounding in roundings:
            other = self._answer_to(rounding)
            if other is None or _shapes(other) != _shapes(base):
                unspecified.append(_turns_on_rounding("the shape of its result, or whether it has one,"))
                others = []
                break
            unspecified += other.unspecified
            others.append((rounding, other))
        if has_checker and any(_chooses_otherwise(base, other) for _, other in others):
            unspecified.append(_turns_on_rounding("which of two nearly equal elements it chooses"))
        outputs = {}
        for name, result in base.outputs.items():
            moved = [(rounding, other.outputs[name]) for rounding, other in others]
            outputs[name] = _joined(result, moved, accuracy, narrow)
            unspecified += results_beyond([outputs[name], *(each for _, each in moved)], narrow)
        return replace(
            base, outputs=outputs, unspecified=unspecified, meanings=_meanings(base, others, accuracy, narrow)
        )

    def objection(self, checker: str, got: Mapping[str, Value], answer: Answer) -> str:
        """Why the checker rejects the outputs. Empty if it accepts them for any rounding of the operands."""
        if not (objection := self._call.objection(checker, got, answer)):
            return ""
        for rounding in self._roundings(is_smooth=False):
            other = self._answer_to(rounding) if self._call.reference else answer  # a pattern has only the checker
            fits = other and _shapes(other).items() <= _shapes(answer).items()
            if other and fits and not self._rounded_call(rounding).objection(checker, got, other):
                return ""
        return objection

    def _roundings(self, *, is_smooth: bool) -> Iterator[_Rounding]:
        """The ways to round the operands. Smooth moves add up, so past two only jumps need every combination."""
        ways = self._ways
        count = math.prod(len(each) + 1 for each in ways.values())
        if count <= _MOST_COMBINATIONS and not (is_smooth and len(ways) > 2):
            combinations = itertools.product(*([None, *each] for each in ways.values()))
            for chosen in itertools.islice(combinations, 1, None):
                yield {name: value for name, value in zip(ways, chosen, strict=True) if value is not None}
            return
        yield from ({name: value} for name, each in ways.items() for value in each)
        for way in range(max(map(len, ways.values()))):
            yield {name: each[min(way, len(each) - 1)] for name, each in ways.items()}

    def _rounded_call(self, rounding: _Rounding) -> ReferenceCall:
        call = self._call_on({name: rounding.get(name, value) for name, value in self._inputs.items()})
        return replace(call, attributes={**call.attributes, **rounding.get(_ATTRIBUTES, {})})

    def _answer_to(self, rounding: _Rounding) -> Answer | None:
        try:
            return self._rounded_call(rounding).answer()
        except (Invalid, BadReference):
            return None


def returned_input(value: Value, narrow: Narrow) -> Held[Expected]:
    """The answer for an input that the graph gives back as an output."""
    exact = exact_value(value)
    return exact if narrow.values is None else each_tensor(lambda x: _held(x, np.zeros(()), "copy", narrow), exact)


def _ways_of_value(value: Value, narrow: Narrow) -> list[Value]:
    """The different values that rounding may turn an input into. None of them is the input itself."""
    members = tensors(value)
    if not members or not narrow.narrows(members[0].dtype):
        return []
    with np.errstate(all="ignore"):
        rounded = [[np.where(np.isnan(x), x, each.astype(SINGLE)) for each in narrow.roundings(x)] for x in members]
    ways = {tuple(map(fingerprint, each)): [*each] for each in zip(*rounded, strict=True)}
    ways.pop(tuple(map(fingerprint, members)), None)
    return [with_tensors(value, each) for each in ways.values()]


def ways_of_attributes(attributes: Mapping[str, Any], narrow: Narrow) -> list[dict[str, Any]]:
    """The different values that rounding may give a node's float attributes, all in the same way."""
    floats = float_attributes(attributes)
    if narrow.values is None or not floats:
        return []
    rounded = zip(*(narrow.roundings(np.array(value)) for value in floats.values()), strict=True)
    ways = {repr(way): way for way in (dict(zip(floats, (x.tolist() for x in each), strict=True)) for each in rounded)}
    ways.pop(repr(floats), None)
    return list(ways.values())


def _shapes(answer: Answer) -> dict[str, tuple[int, ...]]:
    return {name: each.value.shape for name, each in answer.outputs.items()}


def _turns_on_rounding(what: str) -> Unspecified:
    return Unspecified(np.array(True), f"{what} turns on how an input was rounded")


def _chooses_otherwise(base: Answer, other: Answer) -> bool:
    """Whether a node returns elements with their indices, and rounding changes the indices.

    A device may choose before it rounds, and no one set of operands then explains both outputs to a checker.
    """
    indices = [name for name, each in base.outputs.items() if is_integer(each.dtype)]
    has_elements = any(each.dtype == SINGLE for each in base.outputs.values())
    return has_elements and any((base.outputs[name].value != other.outputs[name].value).any() for name in indices)


def _meanings(
    base: Answer, others: Sequence[tuple[_Rounding, Answer]], accuracy: str, narrow: Narrow
) -> tuple[dict[str, Expected], ...]:
    """Each of the text's rival meanings, joined as the outputs are. There are none if rounding changes their number."""
    if any(len(other.meanings) != len(base.meanings) for _, other in others):
        return ()
    return tuple(
        {
            name: _joined(result, [(how, other.meanings[at][name]) for how, other in others], accuracy, narrow)
            for name, result in meaning.items()
        }
        for at, meaning in enumerate(base.meanings)
    )


def _joined(base: Expected, moved: Sequence[tuple[_Rounding, Expected]], accuracy: str, narrow: Narrow) -> Expected:
    """One output's answer, given its results for the operands as they are and as they may be rounded."""
    others, slack = [each for _, each in moved], np.zeros(())
    if moved and is_float(base.dtype) and base.dtype.itemsize > 1 and accuracy not in NEVER_ROUND:
        slack = _furthest_move(base, moved)
        base = replace(base, error=reduce(np.maximum, (finite_part(np.asarray(x.error)) for x in others), base.error))
        jumps = [each for each in others if not _is_finite_alike(each.value, base.value)]
        others = [*jumps, *(other for each in others for other in each.alternatives)]
    else:
        others += [other for each in others for other in each.alternatives]
    first, *rest = (_held(each, slack, accuracy, narrow) for each in (base, *base.alternatives, *others))
    return replace(first, alternatives=tuple(_distinct(first, rest)))


def _furthest_move(base: Expected, moved: Sequence[tuple[_Rounding, Expected]]) -> Array:
    """The sum of each operand's own largest move, or the move of several at once where that is more."""
    by_operand: dict[str, Array] = {}
    together = np.zeros(())
    for rounding, result in moved:
        distance = finite_part(np.abs(result.value - base.value))
        if len(rounding) > 1:
            together = np.maximum(together, distance)
        else:
            (name,) = rounding
            by_operand[name] = np.maximum(by_operand.get(name, 0.0), distance)
    return np.asarray(np.maximum(sum(by_operand.values()), together))


def _is_finite_alike(one: Array, other: Array) -> bool:
    """Whether two results have the same NaNs and infinities."""
    return bool(np.all((np.isfinite(one) & np.isfinite(other)) | (one == other) | (np.isnan(one) & np.isnan(other))))


def _held(result: Expected, slack: Array, accuracy: str, narrow: Narrow) -> Expected:
    """A result with the slack of being stored on the device. A class that rounds has that among its ULPs already."""
    if not is_float(result.dtype) or result.dtype.itemsize == 1:
        return replace(result, alternatives=())
    if not narrow.narrows(result.dtype):
        return replace(result, alternatives=(), held_in=result.dtype, slack=slack)
    if accuracy in (*NEVER_ROUND, "conversion"):
        slack = slack + narrow.rounding_error(result.value)
    else:
        slack = slack + narrow.flushing_error(result.value, slack + result.error)
    return replace(result, alternatives=(), held_in=narrow.held(result.dtype), slack=slack)


def _distinct(first: Expected, others: Sequence[Expected]) -> Iterator[Expected]:
    """Leaves out the answers that repeat an earlier one."""

    def key(each: Expected) -> object:
        return each.is_method, *(fingerprint(np.asarray(x)) for x in (each.value, each.error))

    seen = {key(first)}
    for each in others:
        if (own := key(each)) not in seen:
            seen.add(own)
            yield each
