"""Other values for an operand that exporters write as a constant, such as `axes`.

A backend that compiles at the first call may keep such an operand, although it is fed at run time. To catch that, a
row that feeds one is followed by a twin: the same model and input shapes, with another value of the operand.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import onnx

from opconform.cases.declare import Row
from opconform.cases.rows import ModelDef
from opconform.cases.values import tensors
from opconform.generator.rows.axes import normalised
from opconform.generator.rows.other_shapes import OtherShapes
from opconform.generator.rows.screening import Screen
from opconform.generator.rows.tiers import RowRequest
from opconform.generator.spec.plan import ScenarioPlan
from opconform.oracle.compare import compare
from opconform.oracle.model import build_model, model_key
from opconform.oracle.profiles import Accuracy
from opconform.oracle.reference_call import BadReference
from opconform.oracle.rows import RowSolution
from opconform.references.context import Invalid


def screened_with_twins(screen: Screen, requests: Sequence[RowRequest]) -> Iterator[Row]:
    """The requested rows that have cases, each followed by the further calls of its model.

    Those are at other shapes, or with twins. An operand gets one twin for each set of inputs that is fed with it.
    """
    plan = screen.plan
    taken = {ModelDef(plan.scenario, request.row).id for request in requests}
    changed: set[tuple[str, tuple[str, ...]]] = set()
    other_shapes = OtherShapes(screen, taken)
    for row in filter(None, map(screen.with_cases, requests)):
        yield row
        model = ModelDef(plan.scenario, row)
        for operand in _fed_operands(plan, model) if row.values and row.runs == plan.runs else ():
            if (operand, row.runtime) not in changed and (twin := _twin(screen, model, operand, taken)):
                changed.add((operand, row.runtime))
                taken.add(ModelDef(plan.scenario, twin).id)
                yield twin
        yield from other_shapes.after(row)


def _fed_operands(plan: ScenarioPlan, model: ModelDef) -> list[str]:
    """The scenario's new operands that this row feeds. Those that every row feeds count only in the plain rows."""
    if model.row.runtime:
        return [name for name in model.row.runtime if name in plan.new_operands]
    literal = (name for name in model.inputs if name not in model.drawn and not model.is_constant(name))
    return [name for name in literal if name in plan.new_fed_operands]


def _twin(screen: Screen, model: ModelDef, operand: str, taken: set[str]) -> Row | None:
    """The row with the first nearby value of the operand that gives a new, valid and required case."""
    values, own = model.row.values[0], model.inputs[operand]
    first = screen.solver.get(model, values)
    for value in (value for value in _near(own) if repr(value) != repr(own)):
        row = normalised(screen.plan, replace(model.row, given={**model.row.given, operand: value}, smoke=False))
        if row is None or (twin := ModelDef(model.scenario, row)).id in taken:
            continue
        with suppress(Invalid, BadReference, onnx.shape_inference.InferenceError):
            second = screen.solver.get(twin, values)
            if screen.admits(second) and _catches_a_kept_operand(first, second, operand, screen.accuracy):
                # ONNX's inference checks an operand only where it can see the value, in an initializer.
                held = ModelDef(model.scenario, replace(row, runtime=(), constant=(*row.constant, operand)))
                onnx.checker.check_model(build_model(replace(second, model_def=held)), full_check=True)
                return replace(row, values=(values,), advisory=())
    return None


def _near(value: Any) -> list[Any]:
    """Other values of the same shape. The operator's text may forbid many of them."""
    if isinstance(value, list):
        last_changed = [[*value[:-1], other] for other in _near(value[-1])] if value else []
        first_changed = [[other, *value[1:]] for other in _near(value[0])] if len(value) > 1 else []
        return [*last_changed, value[::-1], value[1:] + value[:1], *first_changed]
    if isinstance(value, str):
        return ["min" if value == "max" else "max"] if value in ("min", "max") else []
    if isinstance(value, float):
        return [value / 2, value * 2, value + 1]
    return [value - 1, value + 1] if value > 0 else [value + 1, value - 1]


def _catches_a_kept_operand(first: RowSolution, second: RowSolution, operand: str, accuracy: Accuracy) -> bool:
    """Whether one model serves both, and `second` fails if it is answered with the operand of `first`."""
    if second.answer.unspecified or model_key(first) != model_key(second) or _shapes(first) != _shapes(second):
        return False
    stale = second.solve(second.inputs | {operand: first.inputs[operand]})
    return bool(compare(second, [*stale.assemble().values()], accuracy).problem)


def _shapes(solution: RowSolution) -> list[tuple[int, ...]]:
    return [array.shape for value in solution.feeds for array in tensors(value)]
