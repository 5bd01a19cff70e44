"""Judging the rest of a node's result where ONNX leaves some of it open, as at a division by zero.

One open element may bear on others, as an infinity does on its row of a Softmax. So nothing is masked. Instead the
operands that line up with what is open are replaced, and the reference says whether ONNX decides all of the new answer.
"""

import numpy as np

from opconform.cases.values import Value, cast
from opconform.common.errors import UserError
from opconform.oracle.graphs.solution import GraphSolution
from opconform.oracle.rows import onto
from opconform.references.context import Invalid

_MOST_ROUNDS = 3


def defined_twin(solution: GraphSolution) -> GraphSolution | None:
    """The node's solution with ones in place of the operands that make it open. None if that does not decide it.

    The first operand that lines up is replaced alone if that is enough, and one that is fed goes before a weight.
    """
    names = sorted(solution.inputs, key=lambda name: name not in solution.graph.fed)
    choices = [[name] for name in names] + ([names] if len(names) > 1 else [])
    return next(filter(None, (_replacing(solution, chosen) for chosen in choices)), None)


def _replacing(solution: GraphSolution, names: list[str]) -> GraphSolution | None:
    for _ in range(_MOST_ROUNDS):
        changed = {name: x for name in names if (x := _with_ones(solution, solution.inputs[name])) is not None}
        if not changed:
            return None
        try:
            solution = solution.graph.solve(solution.inputs | changed)
        except (Invalid, UserError):
            return None
        if not solution.answer.unspecified:
            return solution
    return None


def _with_ones(solution: GraphSolution, x: Value) -> Value:
    """An operand with ones where it lines up with open elements. None if it does nowhere, or everywhere."""
    if not isinstance(x, np.ndarray) or x.dtype.kind == "O":
        return None
    where = np.zeros(x.shape, bool)
    for each in solution.answer.unspecified:
        where |= onto(each.where, x.shape)
    return np.where(where, cast(np.ones(()), x.dtype), x) if where.any() and not where.all() else None
