"""Trying a value for one input on the nodes that the value reaches, to see whether their references accept it."""

import enum
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

import numpy as np

from opconform.cases.graphs import bodies_of
from opconform.cases.values import Value, each_tensor, fingerprint, tensors, widened
from opconform.oracle.graphs.definitions import NoReference
from opconform.references.numbers import is_float, is_integer
from opconform.workflows.check.intake.evaluator import Evaluator, NodeResult
from opconform.workflows.check.intake.stored import tensors_of_nodes

_MOST_READERS = 300  # that one trial follows a value through


class Harm(enum.IntEnum):
    """What a value does to the nodes that it reaches, from the best to the worst."""

    NONE = 0
    IDLE = 1  # a result is unspecified, empty, or not finite, so that little could be judged there
    INVALID = 2


class Trial(NamedTuple):
    """What came of one value of an input."""

    harm: Harm
    values: dict[str, Value]  # the input, and the values that carry it on
    sizes: set[int]  # of the axes that it met in other operands, and so may be an index into
    is_blind: bool  # it reached a node that could not be computed
    objection: str = ""  # which node forbids the value, and why


class Trials:
    """Follows one input at a time, while the others keep the values that the evaluator has for them.

    A wide integer may be an index, so it is followed anywhere as long as it stays an integer. Any other input is data.
    That is followed only up to the first sum of products, past which the weights decide what values there are.
    """

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator, self._model = evaluator, evaluator.model
        self._passes_on: dict[tuple[str, int], bool] = {}

    def run(self, name: str, value: Value, *, may_be_index: bool) -> Trial:
        carried, harm, sizes, is_blind, readers = {name: value}, Harm.NONE, set[int](), False, 0
        for at, reads in enumerate(self._evaluator.reads):
            own = {each: carried[each] for each in reads if each in carried}
            if not own or not (self._may_index(at, own) if may_be_index else at in self._shallow):
                continue
            others = self._evaluator.values(each for each in reads if each not in own)
            result = self._evaluator.call(at, own | others)
            sizes |= self._sizes_met(at, own, others)
            harm = max(harm, _harm(result, own | others))
            if result.objection:
                node = self._model.nodes[at]
                return Trial(harm, carried, sizes, is_blind, f"'{node.name}' ({node.op_type}): {result.objection}")
            is_blind |= not result.outputs
            readers += 1
            if readers == _MOST_READERS:
                break
            onward = {each: x for each, x in result.outputs.items() if not (may_be_index and self._is_float(each))}
            if onward and self._depends_on_values(name, at, own, others):
                carried |= onward
        return Trial(harm, carried, sizes, is_blind)

    def settle(self, trial: Trial) -> None:
        """Makes a trial's value the one that later trials of other inputs see."""
        self._evaluator.kept.update(trial.values)

    def _is_float(self, name: str) -> bool:
        return name in self._model.types and is_float(self._model.types[name].numpy)

    def _may_index(self, at: int, own: Mapping[str, Value]) -> bool:
        """A boolean that chooses among floats indexes nothing, and computing those floats may take the whole model."""
        has_integer = any(is_integer(self._model.types[name].numpy) for name in own)
        return has_integer or not any(map(self._is_float, self._model.nodes[at].output))

    def _sizes_met(self, at: int, own: Mapping[str, Value], others: Mapping[str, Value]) -> set[int]:
        """A lone number that a node with bodies takes may be a count of iterations, so no large one is tried."""
        node = self._model.nodes[at]
        if bodies_of(node) and any(x.size == 1 for name in own if name in node.input for x in tensors(own[name])):
            return set()
        inside = {size for tensor in tensors_of_nodes([node]) for size in tensor.dims}
        return inside | {size for value in others.values() for x in tensors(value) for size in x.shape}

    def _depends_on_values(self, name: str, at: int, own: Mapping[str, Value], others: Mapping[str, Value]) -> bool:
        """False for a node that reads only the shape of what it is given, as its results on zeros and ones show."""

        def results(fill: int) -> list[object]:
            filled = {each: each_tensor(lambda x: np.full_like(x, fill), value) for each, value in own.items()}
            outputs = self._evaluator.call(at, {**filled, **others}).outputs
            return [(x.shape, fingerprint(x)) for value in outputs.values() for x in tensors(value)]

        if (name, at) not in self._passes_on:
            is_lone = not others and not any(map(self._is_float, self._model.nodes[at].output))
            self._passes_on[name, at] = not is_lone or not (zeros := results(0)) or zeros != results(1)
        return self._passes_on[name, at]

    @cached_property
    def _shallow(self) -> set[int]:
        """The positions of the nodes that are no sum of products, have no bodies, and follow no such node."""
        deep, found = set[str](), set[int]()
        for at, node in enumerate(self._model.nodes):
            try:
                is_deep = (
                    not deep.isdisjoint(node.input)
                    or bool(bodies_of(node))
                    or self._evaluator.scope.accuracy(node) == "dot"
                )
            except NoReference:
                is_deep = True
            if is_deep:
                deep.update(filter(None, node.output))
            else:
                found.add(at)
        return found


def _harm(result: NodeResult, operands: Mapping[str, Value]) -> Harm:
    if result.objection:
        return Harm.INVALID
    has_turned_idle = any(map(_is_idle, result.outputs.values())) and not any(map(_is_idle, operands.values()))
    return Harm.IDLE if result.is_unspecified or has_turned_idle else Harm.NONE


def _is_idle(value: Value) -> bool:
    return any(not x.size or (is_float(x.dtype) and not np.isfinite(widened(x)).all()) for x in tensors(value))
