"""Choosing the rows of invalid input for one operator: those that its spec states, and those that are found."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from opconform.cases.declare import Row
from opconform.cases.ids import INVALID
from opconform.cases.rows import ModelDef
from opconform.generator.invalid.clauses import check_clauses, error_clause
from opconform.generator.invalid.finding import Finding, findings
from opconform.generator.invalid.rules import breaks_only, reaction_to
from opconform.generator.rows import axes
from opconform.generator.rows.expand import ScenarioRows
from opconform.generator.spec.plan import PlannedSpec, ScenarioPlan, invalid_plans, nearness_to_preferred
from opconform.oracle.rows import RowSolution, solve_row
from opconform.references.context import Invalid
from opconform.references.numbers import is_integer

Admits = Callable[[RowSolution], bool]

_OF_AN_INDEX = ("above", "below", "far")


def with_invalid_input(
    spec: PlannedSpec, found: Sequence[ScenarioRows], tier: str, admits: Admits | None = None
) -> list[ScenarioRows]:
    """An operator's valid rows, followed in each scenario by those that break a rule.

    `admits` keeps only the cases that lie inside a claim.
    """
    chooser = _Chooser(spec, tier, admits or (lambda _: True))
    with np.errstate(all="ignore"):
        for plan in sorted(
            {each.plan.signature.version: each.plan for each in found}.values(), key=_distance_from_preferred
        ):
            chooser.add_version([each for each in found if each.plan.signature is plan.signature])
    if admits is None:
        check_clauses(spec.entry, chooser.rules)
    extended = [replace(each, rows=[*each.rows, *chooser.rows.pop(each.plan.scenario, ())]) for each in found]
    return extended + [ScenarioRows(plan, chooser.rows[plan.scenario]) for plan in chooser.stated_plans]


def _distance_from_preferred(plan: ScenarioPlan) -> tuple[int, ...]:
    return tuple(-each for each in nearness_to_preferred(plan))


class _Chooser:
    """Chooses an operator's invalid rows, one version at a time and the preferred version first.

    The standard tier breaks a rule at the first version that has it, and at every version whose text demands an error.
    """

    def __init__(self, spec: PlannedSpec, tier: str, admits: Admits) -> None:
        self._entry, self._is_full, self._admits = spec.entry, tier == "full", admits
        self.rows: dict[object, list[Row]] = {}  # by scenario
        self.stated_plans: list[ScenarioPlan] = []  # those that have rows
        self.rules: set[str] = set()  # that are broken so far
        self._found_rules: set[str] = set()  # those of them that no scenario had to state
        self._searched: set[object] = set()
        self._ids: set[str] = set()

    def add_version(self, scenarios: list[ScenarioRows]) -> None:
        earlier, operator = set(self.rules), scenarios[0].plan.scenario.operator
        stated = set[str]()
        for plan in invalid_plans(self._entry, scenarios[0].plan.signature):
            self._add_stated(plan, scenarios, earlier)
            stated.update(row.broken_rule for row in self.rows.get(plan.scenario, ()))
        likeness = operator.reference, *operator.inputs, *operator.attributes
        found = findings(self._entry.spec, scenarios, self._may_start)
        if self._is_full or likeness not in self._searched:
            self._searched.add(likeness)
            self._add_found(operator.version, found, earlier, stated)
        else:
            self._add_demanded_errors(operator.version, found)

    def _is_due(self, version: int, rule: str, earlier: set[str]) -> bool:
        return self._is_full or rule not in earlier or bool(error_clause(self._entry, version, rule))

    def _add_found(self, version: int, found: Iterator[Finding], earlier: set[str], stated: set[str]) -> None:
        """Adds the findings that the tier wants.

        The standard tier takes one for each rule, and those in which a kernel is likeliest to trust a number: an index
        past either end of its range, one far off, and a zero.
        """
        taken, broken = set[object](), set(stated)
        for finding in found:
            rule, (operand, kind, _), valid = finding[:3]
            is_number = kind == "zero" or (kind in _OF_AN_INDEX and _holds_integers(valid, operand))
            is_wanted = self._is_full or rule not in broken or (is_number and rule not in earlier)
            is_due = is_wanted and self._is_due(version, rule, earlier)
            if is_due and (rule, operand, kind) not in taken and self._add_finding(finding):
                taken.add((rule, operand, kind))
                broken.add(rule)
                self._found_rules.add(rule)

    def _add_demanded_errors(self, version: int, found: Iterator[Finding]) -> None:
        """Adds one case for each rule on which the text demands an error, and then stops searching."""
        wanted = {rule for rule in self._found_rules if error_clause(self._entry, version, rule)}
        while wanted and (finding := next(found, None)):
            if finding.rule in wanted and self._add_finding(finding):
                wanted.remove(finding.rule)

    def _may_start(self, valid: ModelDef) -> bool:
        """Whether a claim includes invalid input for this model."""
        return self._is_admitted(ModelDef(valid.scenario, replace(valid.row, broken_rule="any")))

    def _add_finding(self, finding: Finding) -> bool:
        """Adds the first form of the change that breaks just its rule, or in the full tier every form."""
        is_added = False
        for row in filter(None, (axes.normalised(finding.plan, each) for each in _forms(finding))):
            model = ModelDef(finding.plan.scenario, row)
            if is_added and not self._is_full:
                break
            # A form has an id of its own, and so other values. Past a far index, a reference may use any memory.
            reaction = reaction_to(model)
            is_broken = reaction.rule == finding.rule or (finding.is_stated_by_the_spec and not reaction.rule)
            if is_broken and (finding.change.kind == "far" or breaks_only(model, finding.rule)):
                is_added |= self._add(model, finding.rule, _ranks(finding.valid))
        return is_added

    def _add_stated(self, plan: ScenarioPlan, scenarios: list[ScenarioRows], earlier: set[str]) -> None:
        """Adds a row for a scenario with `breaks`, or for each value that it varies, on the first dtypes that fit."""
        valid = [ModelDef(each.plan.scenario, row) for each in scenarios for row in each.rows[:1] if row.values]
        if (like := min(valid, key=lambda each: each.outputs != plan.scenario.outputs, default=None)) is None:
            return
        own = self._entry.spec.scenarios[plan.scenario.name].vary
        varied = {plan.signature.operand(name) for name in own}
        for setting in [row for row in axes.settings(plan) if varied & {*row.given, *row.without}] or [Row()]:
            for dtypes in axes.dtype_rows(plan, lambda _: True):
                row = axes.normalised(plan, axes.merge(axes.start(plan), dtypes, setting, Row(opset=like.row.opset)))
                model = ModelDef(plan.scenario, replace(row or Row(), runs=1))
                if row is None or not (rule := _stated_rule(plan, model)):
                    continue
                if not self._is_due(plan.signature.version, rule, earlier) or self._add(model, rule, _ranks(like)):
                    break
        if plan.scenario in self.rows:
            self.stated_plans.append(plan)

    def _add(self, model: ModelDef, rule: str, ranks: dict[str, int]) -> bool:
        clause = error_clause(self._entry, model.operator.version, rule)
        ranks = {name: rank for name, rank in ranks.items() if name in model.outputs}
        row = replace(model.row, values=(INVALID,), broken_rule=rule, error_clause=clause, output_ranks=ranks)
        if model.id in self._ids or not self._is_admitted(ModelDef(model.scenario, row)):
            return False
        self._ids.add(model.id)
        self.rules.add(rule)
        self.rows.setdefault(model.scenario, []).append(row)
        return True

    def _is_admitted(self, model: ModelDef) -> bool:
        try:
            return self._admits(solve_row(model, INVALID))
        except Invalid:  # its dtypes cannot hold a literal
            return False


def _stated_rule(plan: ScenarioPlan, model: ModelDef) -> str:
    """The broken rule in the reference's words, or else in the spec's. Empty if these dtypes can have no such model.

    Raises UserError if the reference answers the model: a mistake in a spec must not make a right answer a fault.
    """
    if (reaction := reaction_to(model)).is_answered:
        raise plan.place.at("breaks").error(f"the reference answers {model.id}; have it `require` the rule")
    return reaction.rule or (plan.breaks if reaction.has_raised else "")


def _holds_integers(model: ModelDef, name: str) -> bool:
    return name in model.inputs and is_integer(model.type_of(name).numpy)


def _forms(finding: Finding) -> Iterator[Row]:
    """The rows that can make a change: first one that is invalid only at run time, and so reaches a kernel."""
    operand, kind, row = finding.change
    if operand in finding.valid.drawn and kind == "size":
        yield replace(row, symbolic="all")
    elif operand in finding.valid.operator.inputs and operand not in finding.valid.drawn and kind != "absent":
        yield replace(row, runtime=(*row.runtime, operand))
    yield row


def _ranks(valid: ModelDef) -> dict[str, int]:
    """The rank of each output of a valid model that is a tensor."""
    answer = solve_row(valid, valid.row.values[0] if valid.row.values else "ordinary").answer
    return {name: answer.outputs[name].value.ndim for name, held in answer.layout.items() if held == name}
