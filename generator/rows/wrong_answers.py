"""Making sure that a required case can fail: its bound or its checker has to reject plainly wrong outputs."""

from collections.abc import Callable

import numpy as np

from opconform.cases.values import widened
from opconform.common.yamlio import Place
from opconform.oracle.compare import compare, stands_clear_of_zero
from opconform.oracle.profiles import Accuracy
from opconform.oracle.reference_call import BadReference
from opconform.oracle.rows import RowSolution
from opconform.references.numbers import Array, is_float


def rejects_wrong_answers(solution: RowSolution, accuracy: Accuracy, scenario: Place) -> bool:
    """Whether the comparator rejects an output of zeros and a negated one, unless the answer is itself all zeros.

    Raises UserError if the scenario's checker rejects the reference's own answer.
    """
    right = {name: expected.array for name, expected in solution.answer.outputs.items()}

    def problem_after(change: Callable[[Array], Array]) -> str:
        changed = {name: np.asarray(change(x)) if _has_nonzero_floats(x) else x for name, x in right.items()}
        try:
            return compare(solution, [*solution.answer.assemble(changed.__getitem__).values()], accuracy).problem
        except BadReference as error:
            raise scenario.at("checker").error(f"{error} (checking {solution.model_def.id})") from None

    if solution.checker:
        if problem := problem_after(lambda x: x):
            raise scenario.error(f"the checker rejects the reference's answer to {solution.model_def.id}: {problem}")
    elif stands_clear_of_zero(solution, accuracy):  # without this shortcut, choosing rows takes nearly twice as long
        return True
    if not any(map(_has_nonzero_floats, right.values())):
        return True
    # A checker may be of a distribution that is symmetric, in which a negated output is as right as any.
    return bool(problem_after(np.zeros_like) and (solution.checker or problem_after(np.negative)))


def hides_five_percent(solution: RowSolution, accuracy: Accuracy) -> bool:
    """Whether a required case, which tells its floats from zeros, would pass them if they were all 5% too large."""
    right = {name: expected.array for name, expected in solution.answer.outputs.items()}
    off = {name: (x * 1.05).astype(x.dtype) for name, x in right.items() if _has_nonzero_floats(x)}
    if solution.answer.unspecified or not off or not stands_clear_of_zero(solution, accuracy):
        return False
    return not compare(solution, [*solution.answer.assemble((right | off).__getitem__).values()], accuracy).problem


def _has_nonzero_floats(x: Array) -> bool:
    return (is_float(x.dtype) or x.dtype.kind == "c") and bool(np.any(np.abs(widened(x)) > 0))
