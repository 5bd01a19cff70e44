"""Making the cases of generated tests concrete."""

from collections.abc import Iterable

from opconform.cases.facts import Case
from opconform.cases.rows import RowCase
from opconform.cases.selecting.selector import Selector
from opconform.common.errors import UserError
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.condition_words import holds_somewhere
from opconform.oracle.model import build_model, model_key
from opconform.oracle.rows import RowSolution, RowSolver
from opconform.references.context import Invalid

_SOLVER = RowSolver()  # for a `when` that is asked about a case which is not being run


class CaseMaker:
    """Makes cases concrete. Neighbours share their model, and an operator's versions share their answers."""

    def __init__(self) -> None:
        self._solver = RowSolver()
        self._latest: tuple[object, bytes] = None, b""

    def make(self, case: Case) -> ConcreteCase:
        """The case with its model, inputs and answer. One that is concrete already is returned as it is."""
        if isinstance(case, ConcreteCase):
            return case
        assert isinstance(case, RowCase)
        solution = solution_of(case, self._solver)
        if (key := (case.model_def, model_key(solution))) != self._latest[0]:
            self._latest = key, build_model(solution).SerializeToString()
        return ConcreteCase(case.id, case.level, case.facts, self._latest[1], solution)


def solution_of(case: RowCase, solver: RowSolver) -> RowSolution:
    """A row's solution. Refuses a case that the references no longer agree with, lest a backend be blamed for it."""
    try:
        solution = solver.get(case.model_def, case.values, case.seed)
        problem = solution.note if case.level == "required" else ""
    except Invalid as rule:
        problem = str(rule)
    if problem and case.seed:
        raise UserError(f"{case.id} is no case, since ONNX does not decide the answer to those values ({problem})")
    if problem:
        raise UserError(f"{case.id} is out of date ({problem}); generate the tests again")
    return solution


def concrete(case: Case, solution: RowSolution) -> ConcreteCase:
    """A case like this one, whose model and inputs are the solution's. Shrinking makes such cases."""
    row = RowCase(solution.model_def, case.id.values, case.level)
    return ConcreteCase(row.id, row.level, row.facts, build_model(solution).SerializeToString(), solution)


def is_selected(case: Case, selectors: Iterable[Selector]) -> bool:
    """Whether any of the selectors selects the case. Its values are made only if a `when` asks about them."""

    def holds(condition: str) -> bool:
        if isinstance(case, ConcreteCase):
            return holds_somewhere(condition, case.solution)
        assert isinstance(case, RowCase)
        return holds_somewhere(condition, _SOLVER.get(case.model_def, case.values, case.seed))

    return any(selector.selects(case, holds) for selector in selectors)
