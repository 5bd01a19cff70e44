"""Other values for an operand that exporters write as a constant, such as `axes`.

A backend that compiles at the first call may keep such an operand, although it is fed at run time. To catch that, a
row that feeds one is followed by a twin: the same model and input shapes, with another value of the operand.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from opconform.harness.case import Node
from opconform.harness.compare import compare
from opconform.harness.graph import model_key
from opconform.harness.profiles import Accuracy
from opconform.harness.trial import Trial, answer
from opconform.harness.values import tensors


def twins(node: Node, operand: str) -> Iterator[Node]:
    """The node with each value that lies near the operand's own. The operator's text may forbid many of them."""
    for value in _near(node.inputs[operand]):
        if repr(value) != repr(node.inputs[operand]):
            yield Node(node.scenario, replace(node.row, given={**node.row.given, operand: value}, smoke=False))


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


def catches_a_kept_operand(first: Trial, second: Trial, operand: str, accuracy: Accuracy) -> bool:
    """Whether one model serves both, and `second` fails if it is answered with the operand of `first`."""
    if second.answer.gaps or model_key(first) != model_key(second) or _shapes(first) != _shapes(second):
        return False
    stale = answer(second.node, second.inputs | {operand: first.inputs[operand]})
    return bool(compare(second, [*stale.assemble().values()], accuracy).problem)


def _shapes(trial: Trial) -> list[tuple[int, ...]]:
    return [array.shape for value in trial.feeds for array in tensors(value)]
