"""Further runs of a node with a long sum, at the same shapes, on inputs for which its bound is tight.

The bound of a sum grows with its number of terms, and that of a long one passes a result that is 0.2% off. Both kinds
of twin keep the node's name, attributes and shapes. No twin needs to know the operator: the reference bounds it as it
does any node, and says how many roundings that bound allows for.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from opconform.cases.inputs.prng import Stream
from opconform.cases.values import Value
from opconform.common.errors import UserError
from opconform.oracle.graphs.solution import GraphSolution
from opconform.references.context import Invalid
from opconform.references.narrow import FULL_WIDTH, Narrow
from opconform.references.numbers import Array, float_format, is_float

EXACT, SHORT = "exact_sums", "short_sums"  # the ends of the twins' ids

_LONG = 16  # roundings, from which a sum counts as long
_SHORT_TERMS = 3  # on average
# What makes a term vanish: zero in a sum of products, and a very low number in a sum of exponentials.
_VANISHING = (0.0, -1024.0)
_CYCLE = 65_521  # a prime number of draws, which a larger tensor repeats


def twins(solution: GraphSolution, narrow: Narrow = FULL_WIDTH) -> Iterator[tuple[str, GraphSolution]]:
    """The twins of a lone node's solution, each with its kind. There are none unless it has a long sum.

    Their sums are exact on `narrow` hardware too.
    """
    floats = {name: x for name, x in solution.inputs.items() if isinstance(x, np.ndarray) and is_float(x.dtype)}
    terms = solution.answer.roundings
    if terms < _LONG or not floats:
        return
    # The real weights stay, so a fault that hangs on their values still shows. Only the operand that is fed changes.
    name = next((name for name in solution.graph.fed if name in floats), next(iter(floats)))
    for filler in _VANISHING:
        if twin := _tighter(solution, {name: _sparse(floats[name], _SHORT_TERMS / terms, filler)}):
            yield SHORT, twin
            break
    # Every term counts here, so one that is dropped or taken twice shows.
    if twin := _tighter(
        solution, {name: _whole(x, terms, position, narrow) for position, (name, x) in enumerate(floats.items())}
    ):
        yield EXACT, twin


def _tighter(solution: GraphSolution, changed: Mapping[str, Value]) -> GraphSolution | None:
    """The solution for changed operands, if ONNX decides it, the shapes stay and the sums round much less often."""
    try:
        twin = solution.graph.solve({**solution.inputs, **changed})
    except (Invalid, UserError):
        return None
    ours, theirs = ([x.value.shape for x in each.answer.outputs.values()] for each in (twin, solution))
    is_tighter = twin.answer.roundings <= solution.answer.roundings / 2
    return twin if is_tighter and ours == theirs and not twin.answer.unspecified else None


def _sparse(x: Array, share: float, filler: float) -> Array:
    """A tensor like x that holds the filler but for a share of its elements. Those lie between 1 and 2."""
    stream, count = Stream("short sums"), max(1, round(x.size * share))
    result = np.full(x.size, filler, x.dtype)
    result[stream.below(x.size, count)] = 1 + stream.below(8, count) / 8
    return result.reshape(x.shape)


def _whole(x: Array, terms: float, position: int, narrow: Narrow) -> Array:
    """A tensor like x of small whole numbers, with so many zeros that a sum of their products fits the mantissa.

    None is negative, so nothing cancels, and the allowance for a fast method stays small beside the result.
    A small operand may be a scale or the like, which has to stay near its value.
    """
    if x.size < _LONG:
        return np.rint(x.astype(np.float64)).astype(x.dtype)
    stream, count = Stream(f"exact sums {position}"), min(x.size, _CYCLE)
    values = 1 + stream.below(2, count)
    if position == 0:
        values *= stream.uniform(count) * terms < 2.0 ** float_format(narrow.held(x.dtype)).precision / 8
    return np.resize(values.astype(np.float64).astype(x.dtype), x.shape)
