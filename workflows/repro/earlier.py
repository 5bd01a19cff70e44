"""A fault that shows only after other calls of the same prepared model."""

from collections.abc import Sequence

from opconform.cases.rows import ModelDef, RowCase
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.row_cases import CaseMaker

Calls = Sequence[ConcreteCase]


def earlier_calls(case: RowCase, relatives: Sequence[ModelDef]) -> Calls:
    """The cases that a run sends before this one, and that have the very same model."""
    maker, own, calls = CaseMaker(), case.model_def, list[ConcreteCase]()
    model = maker.make(case).model
    for relative in relatives if own in relatives else [own]:
        for other in relative.cases() if relative.row.dtypes == own.row.dtypes and relative.opset == own.opset else ():
            if other.id == case.id:
                return calls
            if (made := maker.make(other)).model == model:
                calls.append(made)
    return calls
