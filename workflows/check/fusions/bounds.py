"""The answer to a piece of a model, with a bound that is carried from node to node.

A pattern becomes advisory once any rounding in it could go either way. A model's tensors are so large that some
rounding always could. So here an integer has an error too, and an element that could be anything has an infinite one,
while the other elements are still judged.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np
import onnx

from opconform.cases.graphs import free_names
from opconform.cases.values import Held, Value, each_tensor, tensors, widened
from opconform.oracle.answer import Answer, Expected
from opconform.oracle.graphs.operand_errors import REARRANGEABLE
from opconform.oracle.graphs.solution import GraphSolution, PreparedGraph
from opconform.oracle.narrow_answers import NarrowNode
from opconform.oracle.profiles import Accuracy, Profile
from opconform.oracle.reference_call import BadReference
from opconform.references.context import Invalid, Unspecified
from opconform.references.narrow import SINGLE, Narrow
from opconform.references.numbers import Array, float_format, is_float, is_integer, ulp
from opconform.workflows.check.fusions.probing import Operand, Prober

_NEVER_MISS = ("copy", "exact", "selection", "conversion", "arithmetic")  # a result that their dtype can hold
_SPARE_BITS = 4


class Span(NamedTuple):
    """A tensor in a piece, and how far from it a sound backend's may be."""

    array: Array  # rounded to its dtype
    error: Array | float = 0.0
    is_exact: bool = True  # no way to compute it has to round, if its elements have bits to spare


@dataclass(frozen=True, eq=False)
class BoundedGraph(PreparedGraph):
    """A piece that is ready to be computed on any inputs."""

    profile: Profile
    longest_sum: float  # its count of terms
    is_thorough: bool  # see `Prober.moves`

    @property
    def lone_node(self) -> None:
        """Even one node counts as a graph here, so that the optimiser may be blamed for it."""

    def solve(self, inputs: Mapping[str, Value]) -> GraphSolution:
        known: dict[str, Held[Span]] = {name: each_tensor(Span, value) for name, value in inputs.items()}
        unspecified, open_shape, roundings = list[Unspecified](), False, 0.0
        any_unit_axes = False
        last_reader = {name: node for node in self.nodes for name in free_names([node])}
        with np.errstate(all="ignore"):
            for node in self.nodes:
                reads = {name: known[name] for name in free_names([node])}
                answer, spans, doubt = self._computed(node, reads)
                known |= {name: each_tensor(spans.__getitem__, held) for name, held in answer.layout.items()}
                unspecified += [each._replace(where=np.array(True)) for each in answer.unspecified]
                if doubt:
                    unspecified.append(Unspecified(np.array(True), doubt))
                open_shape, roundings = open_shape or answer.open_shape, max(roundings, answer.roundings)
                any_unit_axes |= answer.any_unit_axes
                for name in (name for name in reads if last_reader[name] is node and name not in self.outputs):
                    del known[name]
            outputs = {name: each_tensor(lambda x: within(x.array, x.error), known[name]) for name in self.outputs}
        answer = replace(Answer.of(outputs, unspecified, open_shape=open_shape), roundings=roundings)
        return GraphSolution(self, dict(inputs), replace(answer, any_unit_axes=any_unit_axes))

    def _computed(self, node: onnx.NodeProto, reads: Mapping[str, Held[Span]]) -> tuple[Answer, dict[str, Span], str]:
        """A node's answer, its tensors with their whole errors, and why the piece cannot be judged, if it cannot."""
        values = {name: each_tensor(lambda x: x.array, held) for name, held in reads.items()}
        kind, doubt, narrow = self.scope.accuracy(node), "", self.scope.narrow
        try:
            answer = NarrowNode(partial(self.scope.call, node), values).answer(kind, has_checker=False)
        except BadReference as why:
            raise Invalid(f"{node.op_type} can compute it ({why})") from None
        operands = {Operand(name, at): x for name, held in reads.items() for at, x in enumerate(tensors(held))}
        is_exact = kind in _NEVER_MISS and all(
            x.is_exact and has_bits_to_spare(x.array, narrow) for x in operands.values()
        )
        moved: dict[str, Array | float] = dict.fromkeys(answer.outputs, 0.0)
        # A tie between exact numbers is decided. Their errors are only there for a rearrangement with inexact ones.
        is_unmoved = answer.reads_only_shapes or (is_exact and kind not in REARRANGEABLE)
        for position, (operand, x) in enumerate(() if is_unmoved else operands.items()):
            if np.any(error := x.error + self._rearrangement(kind, position, x.array)):
                prober = Prober(self.scope, node, values, answer)
                moves = prober.moves(operand, x.array, np.asarray(error), is_thorough=self.is_thorough)
                moved = {name: moved[name] + moves[name] for name in moved}
                if prober.has_broken and not x.is_exact:
                    doubt = f"the shape of {node.op_type}'s result turns on how an operand was rounded"
        spans = {}
        for name, result in answer.outputs.items():
            if result.dtype.kind == "O" and result.alternatives:
                doubt = f"{node.op_type} has several right strings, and no bound can stand for those"
            error = own_error(result, self.profile.classes[kind]) + _carried(moved[name], result, kind)
            if is_float(result.dtype):
                is_held = is_exact and np.array_equal(widened(result.array), result.value)
                spans[name] = Span(result.array, error, is_held)
            else:
                spans[name] = Span(result.array, error, not np.any(error))
        return answer, spans, doubt

    def _rearrangement(self, kind: str, position: int, x: Array) -> Array | float:
        """How far an operand may be off because an optimiser reorders arithmetic, or folds a scale into weights.

        An addend may also start the accumulator of a sum, and then shares in that sum's roundings.
        """
        if kind not in REARRANGEABLE or not is_float(x.dtype) or x.dtype.itemsize == 1:
            return 0.0
        if kind == "dot" and position and x.ndim > 1:  # moving the first factor of each product does as well
            return 0.0
        roundings = max(math.sqrt(self.longest_sum), 2 if kind == "dot" else 1)
        share = roundings * float_format(self.scope.narrow.held(x.dtype)).epsilon
        if kind == "dot" and x.dtype == SINGLE and (factors := self.scope.narrow.products):
            share += factors.epsilon  # a factor with a scale folded into it rounds otherwise
        return np.asarray(np.nan_to_num(np.abs(widened(x)), posinf=0.0) * share)


def has_bits_to_spare(x: Array, narrow: Narrow) -> bool:
    """Whether every element ends in zero bits. Rounded numbers hardly ever all do."""
    if not is_float(x.dtype) or x.dtype.itemsize == 1:
        return True
    scale = 2.0 ** (float_format(narrow.held(x.dtype)).precision - _SPARE_BITS)
    return all(np.all(np.frexp(widened(part))[0] * scale % 1 == 0) for part in (x.flat[:64], x))


def own_error(result: Expected, accuracy: Accuracy) -> Array | float:
    """How far from `result.array` any right answer of one node lies. It is infinite where one of two is not finite."""
    answers = accuracy.answers(result)
    if not is_float(result.dtype):
        if not is_integer(result.dtype) and result.dtype != np.bool_:
            return 0.0
        apart = (np.abs(each.value.astype(np.float64) - result.value.astype(np.float64)) for each in answers[1:])
        return np.maximum.reduce([np.zeros(result.value.shape), *apart]) if answers[1:] else 0.0
    rounded, error = widened(result.array), np.zeros(())
    for each in answers:
        same = (each.value == rounded) | (np.isnan(each.value) & np.isnan(rounded))
        bound = np.where(np.isfinite(each.value), accuracy.bound(each), 0.0)
        error = np.maximum(error, np.where(same, 0.0, np.abs(each.value - rounded)) + bound)
    if accuracy.flush_subnormals and result.dtype.itemsize > 1:
        error = error + np.where(np.abs(rounded) < float_format(result.dtype).tiny, np.abs(rounded), 0.0)
    return np.where(np.isnan(error), np.inf, error)


def _carried(moved: Array | float, result: Expected, kind: str) -> Array | float:
    """The error that comes from a node's operands, given how far they were seen to move its result."""
    if not np.any(moved):
        return 0.0
    moved = np.where(np.isnan(moved), np.inf, moved)
    if is_float(result.dtype) and kind == "conversion":  # the moved value is then rounded, which this one need not be
        held_in = result.dtype if result.held_in is None else result.held_in
        return moved + np.where(moved > 0, ulp(np.abs(result.value) + moved, held_in), 0.0)
    if result.dtype == np.int64 and kind in ("exact", "selection"):  # an index does not move by steps
        return np.where(moved > 0, np.inf, 0.0)
    return moved


def within(array: Array, error: Array | float) -> Expected:
    """The answer that admits what lies within an error of a tensor. Where that is infinite, it admits NaN too."""
    if array.dtype.kind in "OU":
        return Expected(array.dtype, array)
    if not is_float(array.dtype):
        return Expected(array.dtype, widened(array) if array.dtype.kind == "c" else array, error)
    value, is_open = widened(array), np.isinf(error)
    if not np.any(is_open):
        return Expected(array.dtype, value, error)
    not_a_number = Expected(array.dtype, np.where(is_open, np.nan, value))
    value = np.where(is_open & ~np.isfinite(value), 0.0, value)
    return Expected(array.dtype, value, error, alternatives=(not_a_number,))
