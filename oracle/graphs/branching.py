"""Following each right answer of a node through the rest of a graph.

A reference may give a node a few right answers, as for a tie. The graph is then run once for each combination of them.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial

import numpy as np

from opconform.cases.inputs.prng import Stream
from opconform.oracle.answer import Answer, Expected, merged
from opconform.oracle.compare_values import judge
from opconform.oracle.profiles import load_profile
from opconform.references.context import Invalid, Unspecified
from opconform.references.numbers import Array

Pick = Callable[[str, Expected], Expected]  # given a value that a later node reads, the one answer to pass on

_MOST_RUNS = 64


def with_alternatives(run: Callable[[Pick], Answer]) -> Answer:
    """The graph's answer, whose alternatives are its results for each combination of its nodes' answers.

    `run` computes the whole graph once, and asks its argument which answer of each inner value to pass on.
    """
    first, met = _run_with(run, {})
    if not met:
        return first
    outputs, unspecified = dict(first.outputs), list(first.unspecified)
    waiting = _branches({}, met)
    most_differing = max(int(np.count_nonzero(differing(each))) for each in met.values())
    try:
        if math.prod(1 + len(each.alternatives) for each in met.values()) > 1 + _MOST_RUNS:
            raise Invalid("too many combinations")
        for _ in range(_MOST_RUNS):
            if not waiting:
                break
            chosen = waiting.pop()
            other, met = _run_with(run, chosen)
            waiting += _branches(chosen, met)
            if other.layout != first.layout:
                raise Invalid("the answer that is passed on changes a sequence's length")
            unspecified += other.unspecified
            is_method = any(each.is_method for each in chosen.values())
            outputs = {name: _joined(each, other.outputs[name], is_method) for name, each in outputs.items()}
        if waiting:
            raise Invalid("too many combinations")
        unspecified += _left_open_by_a_mixture(run(_mixed), outputs)
        for mixed in _systematic_mixtures(most_differing):
            if unspecified:
                break
            unspecified += _left_open_by_a_mixture(run(mixed), outputs)
    except Invalid:
        unspecified.append(
            Unspecified(np.array(True), "a node has several right answers, and the graph cannot follow them all")
        )
    return replace(first, outputs=outputs, unspecified=unspecified)


def _run_with(run: Callable[[Pick], Answer], chosen: Mapping[str, Expected]) -> tuple[Answer, dict[str, Expected]]:
    """The answer with these values passed on, and the values after the last of them that have alternatives."""
    met: dict[str, Expected] = {}

    def pick(name: str, value: Expected) -> Expected:
        if name in chosen:
            met.clear()
        elif value.alternatives:
            met[name] = value
        return chosen.get(name, value)

    return run(pick), met


def _branches(chosen: Mapping[str, Expected], met: Mapping[str, Expected]) -> list[dict[str, Expected]]:
    """Each way to add one more choice to those made."""
    return [{**chosen, name: other} for name, value in met.items() for other in value.alternatives]


def _joined(output: Expected, other: Expected, is_method: bool) -> Expected:
    """An output, with the result of another run among its alternatives."""
    if other.value.shape != output.value.shape:
        raise Invalid("the answer that is passed on changes a shape")
    more = [replace(x, alternatives=(), is_method=is_method or x.is_method) for x in (other, *other.alternatives)]
    return replace(output, alternatives=(*output.alternatives, *more))


def _mixed(name: str, value: Expected) -> Expected:
    """Picks a different answer from element to element, as a vector loop and its scalar tail may give."""
    result = value
    for position, other in enumerate(value.alternatives):
        taken = Stream(f"{name} {position}").signs(value.value.size).reshape(value.value.shape) > 0
        result = merged(taken, other, result)
    return result


def differing(value: Expected) -> Array:
    """The elements that have more than one right answer."""
    masks = [(each.value != value.value) & (each.value == each.value) for each in value.alternatives]
    return np.asarray(np.any(masks, axis=0))


def _systematic_mixtures(count: int) -> Iterator[Pick]:
    """Mixtures of answers in which any two of `count` differing elements take different ones, each way round."""

    def mixed(bit: int, side: int, name: str, value: Expected) -> Expected:
        if not value.alternatives:
            return value
        taken = (np.cumsum(differing(value)).reshape(value.value.shape) - 1) >> bit & 1 == side
        result = value
        for other in value.alternatives:
            result = merged(taken & (other.value != value.value), other, result)
        return result

    return (partial(mixed, bit, side) for bit in range(max(count - 1, 0).bit_length()) for side in (0, 1))


def _left_open_by_a_mixture(mixture: Answer, outputs: Mapping[str, Expected]) -> list[Unspecified]:
    """The elements that a mixture of right answers moves out of bounds, as when a later node combines them."""
    accuracy = load_profile("default").classes["composed"]
    unspecified = list(mixture.unspecified)
    for name, output in outputs.items():
        if name not in mixture.outputs or (got := mixture.outputs[name].array).shape != output.value.shape:
            raise Invalid("the answer that is passed on changes a shape")
        if (missed := ~judge(output, got, accuracy).ok).any():
            unspecified.append(Unspecified(missed, "the result combines elements that each have several right answers"))
    return unspecified
