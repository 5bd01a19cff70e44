"""How a reference says that other answers are right too, element by element or for the whole node."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from opconform.references.estimate import Estimate
from opconform.references.numbers import Array

Result = Estimate | Array | float


@dataclass(frozen=True)
class Alternative:
    """Another result for one output, and the elements at which it is right. Both broadcast to the output's shape."""

    result: Result | OneOf
    where: Array
    is_method: bool


@dataclass(frozen=True)
class OneOf:
    """One output's result with its alternatives. Each element passes if it is within the bound of any of them."""

    result: Result
    alternatives: tuple[Alternative, ...]
    meanings: tuple[Result | OneOf, ...] = ()  # from `either`. The whole output also has to be right by one of these


def reading(result: Result | OneOf, where: ArrayLike = True) -> Alternative:
    """An answer that ONNX itself gives or allows, such as that of the function body. Every profile admits it."""
    return Alternative(result, np.asarray(where, dtype=bool), is_method=False)


def method(result: Result | OneOf, where: ArrayLike = True) -> Alternative:
    """What a sound method in wide use gives. Only a profile with `sound_methods` admits it."""
    return Alternative(result, np.asarray(where, dtype=bool), is_method=True)


def anything(where: ArrayLike) -> Alternative:
    """For floats that the text lets hold any value, such as padding. The other elements are still required."""
    return reading(one_of(Estimate(np.zeros(()), np.inf), *map(reading, (np.nan, np.inf, -np.inf))), where)


def one_of(result: Result | OneOf, *alternatives: Alternative) -> OneOf:
    """Joins a result with other answers that are right too. A failure shows `result`, and `export` writes it."""
    others = tuple(each for alternative in alternatives for each in _flattened(alternative))
    if isinstance(result, OneOf):
        meanings = tuple(one_of(each, *alternatives) for each in result.meanings)
        return OneOf(result.result, result.alternatives + others, meanings)
    return OneOf(result, others)


def either(first: Result | OneOf, *others: Result | OneOf) -> OneOf:
    """Joins the results of rival meanings of the text. A backend has to take one meaning for the whole node.

    Where several outputs use this, each lists the same meanings in the same order.
    """
    return replace(one_of(first, *map(reading, others)), meanings=(first, *others) if others else ())


def _flattened(outer: Alternative) -> Iterator[Alternative]:
    """Yields an alternative, and after it any alternatives that it has of its own."""
    if not isinstance(outer.result, OneOf):
        yield outer
        return
    yield Alternative(outer.result.result, outer.where, outer.is_method)
    for inner in outer.result.alternatives:
        yield Alternative(inner.result, np.asarray(outer.where & inner.where), outer.is_method or inner.is_method)
