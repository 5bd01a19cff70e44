"""The rows that write an operator's baseline in other ways."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from opconform.cases.declare import Row
from opconform.cases.dtypes import DTYPES, INTEGERS
from opconform.cases.rows import ModelDef
from opconform.cases.spellings import OF_INITIALIZERS, SHARING, SPELLINGS
from opconform.generator.rows.axes import normalised
from opconform.generator.rows.expand import ScenarioRows
from opconform.generator.rows.screening import Screen
from opconform.generator.rows.tiers import RowRequest
from opconform.generator.spec.plan import PREFERRED_OPSET
from opconform.oracle.rows import RowSolution, RowSolver


def with_spellings(
    found: Sequence[ScenarioRows], tier: str, admits: Callable[[RowSolution], bool] = lambda _: True
) -> list[ScenarioRows]:
    """Adds the spellings to the first scenario that has a required case: of each version, or of just one.

    `admits` keeps only the cases that lie inside a claim.
    """
    first: dict[int, ScenarioRows] = {}
    for each in (each for each in found if any(row.values for row in each.rows)):
        first.setdefault(each.plan.signature.version, each)
    if tier != "full" and first:
        usual = max((version for version in first if version <= PREFERRED_OPSET), default=min(first))
        first = {usual: first[usual]}
    solver = RowSolver()

    def extended(scenario: ScenarioRows) -> ScenarioRows:
        screen = Screen(scenario.plan, solver, admits=admits)
        with np.errstate(all="ignore"):
            return replace(scenario, rows=[*scenario.rows, *_spelled(screen, _baselines(scenario.rows), tier)])

    return [extended(each) if any(each is chosen for chosen in first.values()) else each for each in found]


def _baselines(rows: Sequence[Row]) -> list[Row]:
    """The first row with a required case for each dtype of the first type parameter, the preferred one first."""
    found: dict[tuple[str, ...], Row] = {}
    for row in (row for row in rows if row.values):
        found.setdefault(row.dtypes[:1], replace(row, values=(), advisory=(), smoke=False, runs=1))
    return list(found.values())


def _spelled(screen: Screen, baselines: list[Row], tier: str) -> Iterator[Row]:
    """How a tensor is stored depends on its dtype, so those spellings are tried on more than one."""
    halves, integers = ([row for row in baselines if {*row.dtypes[:1]} & {*kind}] for kind in (["float16"], INTEGERS))
    for spelling in SPELLINGS:
        chosen = baselines[:1]
        if spelling in (*OF_INITIALIZERS, "overridden") and tier == "full":
            chosen = baselines
        elif spelling == "overridden":  # a runtime without a kernel for float16 converts such an initializer
            chosen = [row for row in baselines if row in (*chosen, *halves)]
        elif spelling == "typed_fields":
            chosen = [row for row in baselines if row in (*chosen, *halves, *integers[:1])]
        for baseline in chosen:
            rows = (screen.with_cases(RowRequest(row, "one")) for row in _candidates(screen, baseline, spelling))
            required = (replace(row, advisory=()) for row in rows if row and row.values)
            if row := next(required, None):
                yield row


def _candidates(screen: Screen, baseline: Row, spelling: str) -> Iterator[Row]:
    """The rows to which a spelling would make a difference, the likeliest first."""
    model = ModelDef(screen.plan.scenario, baseline)
    plain = [name for name in model.inputs if str(model.type_of(name)) in DTYPES]
    rows = [baseline]
    if spelling in (*OF_INITIALIZERS, "same_initializer"):  # as in a real model, the first input is fed if it can be
        rows = [replace(baseline, constant=tuple(names), runtime=()) for names in (plain[1:], plain) if names]
    if spelling in SHARING:  # two inputs of different shapes may both take a square one
        square = {name: (3,) * len(given.shape) for name, given in model.drawn.items() if name in plain}
        rows += [replace(row, given={**row.given, **square}) for row in rows]
    for row in rows:
        clean = normalised(screen.plan, replace(row, spelling=spelling))
        if clean and _makes_a_difference(ModelDef(model.scenario, clean), plain):
            yield clean


def _makes_a_difference(model: ModelDef, plain: list[str]) -> bool:
    fed = [name for name in model.inputs if not model.is_constant(name)]
    match model.row.spelling:
        case "same_input" | "same_initializer":
            return bool(model.shared)
        case "overridden":
            return bool(fed) and {*fed} <= {*plain} and not model.row.symbolic
        case "input_as_output":  # a checker sees only its node's outputs
            return bool(model.returned_input) and not model.scenario.checker
    return True
