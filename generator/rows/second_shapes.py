"""A second shape for an operator or a pattern whose own rows with symbolic dimensions could not be given one.

The baseline may have a literal or a body that fixes its sizes, or a batch of 1. Another scenario often does not.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from opconform.cases.declare import Operator
from opconform.cases.rows import ModelDef
from opconform.generator.rows.expand import ScenarioRows
from opconform.generator.rows.other_shapes import OtherShapes, with_three_shapes
from opconform.generator.rows.screening import Screen
from opconform.oracle.rows import RowSolution, RowSolver


def with_second_shapes(found: Sequence[ScenarioRows], admits: Callable[[RowSolution], bool]) -> list[ScenarioRows]:
    """For each version that lacks them, adds calls at three shapes to the first scenario that admits those.

    `admits` keeps only the cases that lie inside a claim. A pattern gets them only if it has symbolic dimensions.
    """
    models = [model for each in found for model in _models(each)]
    lacking: set[Operator] = {each.operator for each in models if each.row.symbolic or not each.operator.graph}
    lacking -= with_three_shapes(models)
    solver, extended = RowSolver(), []
    for each in found:
        operator, added = each.plan.scenario.operator, []
        baseline = next((model.row for model in _models(each) if model.row.values and _has_sizes(model)), None)
        if operator in lacking and baseline and not each.plan.is_costly:
            shapes = OtherShapes(Screen(each.plan, solver, admits=admits), {model.id for model in _models(each)})
            with np.errstate(all="ignore"):
                added = shapes.anew(replace(baseline, values=(), advisory=(), smoke=False))
        if added:
            lacking.remove(operator)
        extended.append(replace(each, rows=[*each.rows, *added]))
    return extended


def _has_sizes(model: ModelDef) -> bool:
    """Whether some input has an axis to resize, and none is empty."""
    sizes = [size for given in model.drawn.values() for size in given.shape]
    return bool(sizes) and min(sizes) > 0 and max(sizes) > 1


def _models(each: ScenarioRows) -> Iterable[ModelDef]:
    return (ModelDef(each.plan.scenario, row) for row in each.rows)
