"""When to stop trying a backend that only hangs or dies. A case that is not tried is `not_run`, and accuses nobody."""

import onnx

from opconform.harness.execution.process import Limits

_OPERATORS = 3  # whose share of time may be lost in a row before nothing more is tried


class HangBudget:
    """Counts the time lost to deaths since the backend last returned an output. Its workers share one."""

    def __init__(self, limits: Limits) -> None:
        self._share = limits.hang_budget_seconds
        self._lost: dict[str, float] = {}  # by the model's operators
        self._hung: set[str] = set()  # operators
        self.untried = 0  # cases

    def note_hang(self, model: bytes) -> None:
        self._hung.add(_operators(model))

    def may_hang(self, model: bytes) -> bool:
        """Whether a model of the same operators has hung a fresh worker."""
        return bool(self._hung) and _operators(model) in self._hung

    def lose(self, model: bytes, seconds: float) -> None:
        operators, lost = _operators(model), self._lost
        self._lost = lost | {operators: lost.get(operators, 0.0) + seconds}

    def restore(self) -> None:
        self._lost = {}

    def why_not_try(self, model: bytes) -> str:
        """Empty for a model that is to be tried."""
        if not (lost := self._lost):
            return ""
        if sum(lost.values()) >= _OPERATORS * self._share:
            return f"not tried: the backend has only hung or died for the last {_OPERATORS * self._share:g} s"
        if lost.get(operators := _operators(model), 0.0) >= self._share:
            return f"not tried: the backend has only hung or died on {operators} for the last {self._share:g} s"
        return ""


def _operators(model: bytes) -> str:
    return ", ".join(sorted({node.op_type for node in onnx.ModelProto.FromString(model).graph.node}))


def is_untried(outcome: str, message: str) -> bool:
    return outcome == "not_run" and message.startswith("not tried:")
