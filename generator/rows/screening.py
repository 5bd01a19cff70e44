"""Running the reference on a row, to learn which cases it has, which are required, and that its model is valid."""

import itertools
from collections.abc import Callable, Iterator
from dataclasses import replace

from opconform.cases.declare import Row
from opconform.cases.dtypes import NARROW
from opconform.cases.ids import DEFINED
from opconform.cases.inputs.draw import applies
from opconform.cases.rows import ModelDef
from opconform.generator.rows.axes import normalised
from opconform.generator.rows.model_check import checker_objection
from opconform.generator.rows.tiers import Depth, RowRequest
from opconform.generator.rows.wrong_answers import rejects_wrong_answers
from opconform.generator.spec.plan import ScenarioPlan
from opconform.oracle.model import model_key
from opconform.oracle.profiles import load_profile
from opconform.oracle.reference_call import BadReference
from opconform.oracle.rows import RowSolution, RowSolver
from opconform.references.context import Invalid

_BRIEF = ("ordinary", "specials", "exact_sums")  # the value sets of a row whose depth is `brief`


class Screen:
    """Decides which rows of one scenario become cases.

    A row that the operator's text forbids is passed over. One that the reference or onnx.checker cannot cope with is a
    mistake in the spec, and raises UserError. There are two exceptions. `admits` keeps only the cases inside a claim,
    whose rows are not the spec's own and so are never its mistake. `is_guess` names rows that onnx.checker may reject.
    """

    def __init__(
        self,
        plan: ScenarioPlan,
        solver: RowSolver,
        *,
        admits: Callable[[RowSolution], bool] | None = None,
        is_guess: Callable[[Row], bool] = lambda _: False,
    ) -> None:
        self.plan, self.solver = plan, solver
        self._admits, self._is_guess = admits, is_guess
        self.accuracy = load_profile("default").classes[ModelDef(plan.scenario, Row()).accuracy]
        self.last_rule = ""  # the latest reason why a row had no case
        self._validity: dict[str, bool] = {}  # choosing rows asks about the same ones again and again

    def admits(self, solution: RowSolution) -> bool:
        return self._admits is None or self._admits(solution)

    def is_valid(self, row: Row) -> bool:
        """Whether the reference answers the row's model on ordinary values."""
        if (clean := normalised(self.plan, row)) is None:
            return False
        model = ModelDef(self.plan.scenario, clean)
        if model.label not in self._validity:
            self._validity[model.label] = self._solution(model, "ordinary") is not None
        return self._validity[model.label]

    def with_cases(self, request: RowRequest) -> Row | None:
        """The row with its required and its advisory value sets. None if it has neither."""
        model, depth = ModelDef(self.plan.scenario, request.row), request.depth
        found = (case for name in self._value_sets(model, depth) for case in self._cases(model, name, depth))
        if depth == "two":
            found = (case for case in found if not case[1].answer.unspecified)
        cases = dict(itertools.islice(found, 2 if depth == "two" else None))
        distinct: dict[object, RowSolution] = {}  # an output's declared shape may depend on the values
        for solution in cases.values():
            distinct.setdefault(model_key(solution), solution)
        if not cases or not all(map(self._has_valid_model, distinct.values())):
            return None
        required = tuple(values for values, solution in cases.items() if not solution.answer.unspecified)
        return replace(request.row, values=required, advisory=tuple(v for v in cases if v not in required))

    def _solution(self, model: ModelDef, values: str) -> RowSolution | None:
        try:
            solution = self.solver.get(model, values)
        except Invalid as rule:
            self.last_rule = f"it breaks the rule that {rule}"
            return None
        except BadReference as error:
            if self._admits:
                return None
            raise self.plan.reference_place.error(str(error)) from None
        return solution if self.admits(solution) else None

    def _value_sets(self, model: ModelDef, depth: Depth) -> list[str]:
        if depth == "every_value":
            return [depth] if applies(model, depth) else []
        if depth == "two":
            return [name for name in dict.fromkeys([*self.plan.values, *self._spare_sets]) if applies(model, name)]
        if depth != "all" and (brief := [n for n in self.plan.values if n in _BRIEF and applies(model, n)]):
            return brief[:1] if depth == "one" else brief
        sets = [name for name in self.plan.values if applies(model, name)] or ["ordinary"]
        if depth != "all":
            return sets[:1]
        is_narrow = any(str(model.type_of(name)) in NARROW for name in model.drawn)
        if is_narrow and "every_value" not in sets and applies(model, "every_value"):
            sets.append("every_value")
        return sets

    @property
    def _spare_sets(self) -> tuple[str, ...]:
        """Other plain values, for a spec that lists too few sets. A user's operator may not be defined on them."""
        operator = self.plan.scenario.operator
        return () if operator.domain or operator.user or self.plan.scenario.checker else ("exact_sums",)

    def _cases(self, model: ModelDef, name: str, depth: Depth) -> Iterator[tuple[str, RowSolution]]:
        """The cases of one value set.

        Where ONNX leaves some elements open, the set as drawn is advisory, and a copy without them is required.
        """
        if (solution := self._solution(model, name)) is None:
            return
        if not solution.answer.unspecified:
            if self._is_worth_requiring(solution):
                yield name, solution
            return
        defined = self._solution(model, name + DEFINED)
        if (
            defined
            and not defined.answer.unspecified
            and defined.has_featured_values
            and self._is_worth_requiring(defined)
        ):
            yield name + DEFINED, defined
            if depth != "all":
                return
        yield name, solution

    def _is_worth_requiring(self, solution: RowSolution) -> bool:
        if rejects_wrong_answers(solution, self.accuracy, self.plan.place):
            return True
        self.last_rule = "its bound is so wide that an output of zeros, or a negated one, would pass"
        return False

    def _has_valid_model(self, solution: RowSolution) -> bool:
        may_fail = self._admits is not None or self._is_guess(solution.model_def.row)
        if objection := checker_objection(solution, self.plan, may_fail=may_fail):
            self.last_rule = f"onnx.checker rejects it: {objection}"
        return not objection
