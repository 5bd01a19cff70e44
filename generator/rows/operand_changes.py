"""Other values for an operand that exporters write as a constant, such as `axes`.

A backend that compiles at the first call may keep such an operand, although it is fed at run time. To catch that, a
row that feeds one is followed by a twin: the same model and input shapes, with another value of the operand.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from opconform.cases.rows import ModelDef
from opconform.cases.values import tensors
from opconform.oracle.compare import compare
from opconform.oracle.model import model_key
from opconform.oracle.profiles import Accuracy
from opconform.oracle.rows import RowSolution, answer


def twins(node: ModelDef, operand: str) -> Iterator[ModelDef]:
    """The node with each value that lies near the operand's own. The operator's text may forbid many of them."""
    for value in _near(node.inputs[operand]):
        if repr(value) != repr(node.inputs[operand]):
            yield ModelDef(node.scenario, replace(node.row, given={**node.row.given, operand: value}, smoke=False))


def _near(value: Any) -> list[Any]:
    """Values of the same shape."""
    if isinstance(value, list):
        last_changed = [[*value[:-1], other] for other in _near(value[-1])] if value else []
        first_changed = [[other, *value[1:]] for other in _near(value[0])] if len(value) > 1 else []
        return [*last_changed, value[::-1], value[1:] + value[:1], *first_changed]
    if isinstance(value, str):
        return ["min" if value == "max" else "max"] if value in ("min", "max") else []
    if isinstance(value, float):
        return [value / 2, value * 2, value + 1]
    return [value - 1, value + 1] if value > 0 else [value + 1, value - 1]


def catches_a_kept_operand(first: RowSolution, second: RowSolution, operand: str, accuracy: Accuracy) -> bool:
    """Whether one model serves both, and `second` fails if it is answered with the operand of `first`."""
    if second.answer.gaps or model_key(first) != model_key(second) or _shapes(first) != _shapes(second):
        return False
    stale = answer(second.model_def, second.inputs | {operand: first.inputs[operand]})
    return bool(compare(second, [*stale.assemble().values()], accuracy).problem)


def _shapes(trial: RowSolution) -> list[tuple[int, ...]]:
    return [array.shape for value in trial.feeds for array in tensors(value)]
