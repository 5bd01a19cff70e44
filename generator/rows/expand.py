"""From a spec to the rows of each of its versions and scenarios."""

from dataclasses import dataclass

import numpy as np

from opconform.cases.declare import Row, Tensor
from opconform.cases.rows import ModelDef
from opconform.common.yamlio import Place
from opconform.generator.rows.axes import normalised
from opconform.generator.rows.pattern_rows import PatternRows
from opconform.generator.rows.screening import Screen
from opconform.generator.rows.tiers import RowRequest, Rows
from opconform.generator.spec.catalogue import SpecEntry
from opconform.generator.spec.plan import Planned, ScenarioPlan
from opconform.oracle.rows import RowSolver

_DEPTHS = ("every_value", "one", "brief", "all")


@dataclass(frozen=True)
class ScenarioRows:
    """One scenario of one version: a test function."""

    plan: ScenarioPlan
    rows: list[Row]


def expand(spec: Planned, tier: str) -> list[ScenarioRows]:
    entry, blocks, rules, trials = spec.entry, [], dict[str, str](), RowSolver()
    for signature, plans in spec.versions:
        _, reference_place = entry.reference(signature.version)
        for plan in plans:
            screen = Screen(plan, reference_place, trials)
            requests = (PatternRows if entry.graph else Rows)(plan, screen.is_valid)
            with np.errstate(all="ignore"):
                wanted = unique(plan, list(requests.full() if tier == "full" else requests.standard()))
                blocks.append(ScenarioRows(plan, list(screen.with_cases(wanted))))
            rules[plan.scenario.name] = screen.last_rule or rules.get(plan.scenario.name, "")
    if len(entry.signatures) == len(entry.spec.versions):
        _check_all_used(entry, blocks, rules)
    return [block for block in blocks if block.rows]


def unique(plan: ScenarioPlan, requests: list[RowRequest]) -> list[RowRequest]:
    """A model that two axes reach appears once, where it first did, with the larger number of value sets."""
    found: dict[str, RowRequest] = {}
    for requested, depth in requests:
        if (row := normalised(plan, requested)) is not None:
            first = found.setdefault(key := ModelDef(plan.scenario, row).id, RowRequest(row, depth))
            found[key] = RowRequest(first.row, max(first.depth, depth, key=_DEPTHS.index))
    return list(found.values())


def _check_all_used(entry: SpecEntry, blocks: list[ScenarioRows], rules: dict[str, str]) -> None:
    """What the text forbids is passed over in silence, but a scenario or a value with no case at all is a mistake."""
    for name, _, place in entry.variations():
        own = [block for block in blocks if block.plan.scenario.name == name]
        if (name or own) and not any(block.rows for block in own):
            why = rules.get(name) or "no listed version has all the names that it uses"
            raise (place if name else place.at("op")).error(f"this scenario has no case: {why}")
        used: dict[Place, bool] = {}
        for block in own:
            nodes = [ModelDef(block.plan.scenario, row) for row in block.rows]
            operands = [{**node.attributes, **node.inputs} for node in nodes]
            for key, values in block.plan.vary.items():
                seen = [each.shape if isinstance(each := o.get(key), Tensor) else each for o in operands]
                for position, value in enumerate(values):
                    where = block.plan.places[key].at(position)
                    used[where] = used.get(where, False) or value in seen
        for where in (
            where for where in used if not used[where] and where.keys[: len(place.keys) + 1] == (*place.keys, "vary")
        ):
            raise where.error(f"no case can take this value of {where.keys[-2]}: {rules[name]}")
