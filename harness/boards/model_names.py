"""The names that a case's values have in its model.

A solution calls each value as its spec does, and a spelling may have renamed it. Whatever is written for a reader of
the model has to use the model's names.
"""

from typing import NamedTuple, Self

from opconform.cases.values import tensors
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.model import renamed_values
from opconform.oracle.rows import RowSolution


class ModelNames(NamedTuple):
    """Turns the name of a solution's input, output or output tensor into the model's."""

    renamed: dict[str, str]  # has only the names that differ

    @classmethod
    def of(cls, case: ConcreteCase) -> Self:
        solution = case.solution
        renamed = renamed_values(solution) if isinstance(solution, RowSolution) else {}
        members = {  # of a sequence Y, which are named Y[0], Y[1] and so on
            member: renamed[output] + member.removeprefix(output)
            for output, held in solution.answer.layout.items()
            for member in tensors(held)
            if output in renamed
        }
        return cls(renamed | members)

    def __call__(self, name: str) -> str:
        return self.renamed.get(name, name)
