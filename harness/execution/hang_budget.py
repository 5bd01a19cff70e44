"""When to stop trying a backend that only hangs or dies. A case that is not tried is `not_run`, which is no fault."""

import onnx

from opconform.backends.worker.messages import handling_of

_ON_INVALID = " with invalid input"  # after the operators of such a model. Its time never counts against a valid one
_MOST_OPERATORS = 3  # whose budgets may be spent in a row before nothing more is tried


class HangBudget:
    """Counts the time lost to deaths since the backend last returned an output. Its supervisors share one."""

    def __init__(self, seconds_per_operator: float) -> None:
        self._seconds = seconds_per_operator
        self._lost: dict[str, float] = {}  # seconds, by the model's operators
        self._hung: set[str] = set()  # the operators of the models that have hung a fresh worker

    def note_hang(self, model: bytes) -> None:
        self._hung.add(_operators(model))

    def may_hang(self, model: bytes) -> bool:
        """Whether a model of the same operators has hung a fresh worker."""
        return bool(self._hung) and _operators(model) in self._hung

    def spend(self, model: bytes, seconds: float) -> None:
        """Counts the time that a death on this model has cost."""
        operators, lost = _operators(model), self._lost
        self._lost = lost | {operators: lost.get(operators, 0.0) + seconds}  # a copy, as other threads read the old one

    def refill(self) -> None:
        """Forgets the time lost so far, because the backend has returned an output."""
        self._lost = {}

    def why_not_try(self, model: bytes) -> str:
        """Why a model is not to be tried. Empty if it is to be."""
        if not (lost := self._lost):
            return ""
        if not handling_of(model).invalid:
            lost = {operators: seconds for operators, seconds in lost.items() if not operators.endswith(_ON_INVALID)}
        if sum(lost.values()) >= _MOST_OPERATORS * self._seconds:
            return f"not tried: the backend has only hung or died for the last {_MOST_OPERATORS * self._seconds:g} s"
        if lost.get(operators := _operators(model), 0.0) >= self._seconds:
            return f"not tried: the backend has only hung or died on {operators} for the last {self._seconds:g} s"
        return ""


def _operators(model: bytes) -> str:
    names = ", ".join(sorted({node.op_type for node in onnx.ModelProto.FromString(model).graph.node}))
    return names + _ON_INVALID if handling_of(model).invalid else names
