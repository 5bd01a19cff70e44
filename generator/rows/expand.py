"""From an operator's spec to the rows of each of its versions and scenarios."""

from dataclasses import dataclass

import numpy as np

from opconform.cases.declare import Row
from opconform.cases.rows import ModelDef
from opconform.common.yamlio import Place
from opconform.generator.rows.axes import operands_of
from opconform.generator.rows.operand_changes import screened_with_twins
from opconform.generator.rows.screening import Screen
from opconform.generator.rows.tiers import RowChooser, distinct
from opconform.generator.spec.entry import SpecEntry
from opconform.generator.spec.plan import PlannedSpec, ScenarioPlan
from opconform.oracle.rows import RowSolver


@dataclass(frozen=True)
class ScenarioRows:
    """The rows of one scenario of one version. They become one test function."""

    plan: ScenarioPlan
    rows: list[Row]
    last_rule: str = ""  # the latest reason why a row had no case


def expand(spec: PlannedSpec, tier: str) -> list[ScenarioRows]:
    """The scenarios that have rows in this tier."""
    found, solver = [], RowSolver()
    for plan in spec.plans:
        screen = Screen(plan, solver)
        with np.errstate(all="ignore"):
            requests = distinct(plan, RowChooser(plan, screen.is_valid).requests(tier))
            rows = list(screened_with_twins(screen, requests))
        found.append(ScenarioRows(plan, rows, screen.last_rule))
    check_all_used(spec.entry, found)
    return [each for each in found if each.rows]


def check_all_used(entry: SpecEntry, found: list[ScenarioRows]) -> None:
    """Raises UserError for a scenario, or a value under `vary`, that has no case in any version."""
    if not entry.has_every_version:
        return
    for name, _, place in entry.variations():
        versions = [each for each in found if each.plan.scenario.name == name]
        rule = next((each.last_rule for each in reversed(versions) if each.last_rule), "")
        if (name or versions) and not any(each.rows for each in versions):
            why = rule or "no listed version has all the names that it uses"
            raise (place if name else place.at("op")).error(f"this scenario has no case: {why}")
        for where in _unused_values(versions):
            if where.keys[: len(place.keys) + 1] == (*place.keys, "vary"):  # and not inherited from the top
                raise where.error(f"no case can take this value of {where.keys[-2]}: {rule}")


def _unused_values(versions: list[ScenarioRows]) -> list[Place]:
    is_used: dict[Place, bool] = {}
    for each in versions:
        operands = [operands_of(ModelDef(each.plan.scenario, row)) for row in each.rows]
        for name, values in each.plan.vary.items():
            seen = [given.get(name) for given in operands]
            for position, value in enumerate(values):
                where = each.plan.places[name].at(position)
                is_used[where] = is_used.get(where, False) or value in seen
    return [where for where in is_used if not is_used[where]]
