"""Shrinking the row of a spec.

A lone operator is not shrunk as a bare graph, because a graph does not say what its spec does: the scenario's own bound
and checker, and which attributes and operands may be left out. Without those a smaller case could be a false charge.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from opconform.cases.inputs.draw import draw
from opconform.cases.rows import ModelDef, RowCase
from opconform.cases.values import Value
from opconform.oracle.concrete import ConcreteCase
from opconform.oracle.row_cases import concrete
from opconform.oracle.rows import RowSolution, answer, table_of, with_shared
from opconform.workflows.repro.shrink.candidate import Candidate, ValueRange, same_answer
from opconform.workflows.repro.shrink.cuttable_axes import takes_any_shapes
from opconform.workflows.repro.shrink.graphs import GraphCandidate


@dataclass(frozen=True)
class RowCandidate(Candidate):
    """A candidate whose model is built from a row."""

    case: RowCase  # its row keeps the shapes that the suite gave it, whatever has been cut from the inputs
    relatives: Sequence[ModelDef]  # the suite's models of this operator version, which show what may be left out

    @classmethod
    def of(cls, case: RowCase, inputs: Mapping[str, Value], relatives: Sequence[ModelDef]) -> Self:
        drawn = case.model_def.drawn
        ranges = {name: ValueRange(*given.range or ()) for name, given in drawn.items() if not given.made_by}
        return cls(inputs, draw(case.model_def, "ordinary").arrays, ranges, case, relatives)

    def _build(self) -> ConcreteCase:
        model_def = self.case.model_def
        inputs = with_shared(model_def, self.inputs)
        return concrete(self.case, RowSolution(model_def, inputs, answer(model_def, inputs)))

    def simpler_models(self) -> Iterator[Candidate]:
        """First a plainer declaration. Then a pattern loses nodes, and a lone operator loses operands."""
        model_def, row = self.case.model_def, self.case.model_def.row
        if row.spelling:
            yield self._with_row(spelling="")
        if row.symbolic:
            yield self._with_row(symbolic="")
        if row.blank:
            yield self._with_row(blank="")
        yield from (self._with_row(constant=_less(row.constant, name)) for name in row.constant)
        yield from (self._with_row(runtime=_less(row.runtime, name)) for name in row.runtime)
        if model_def.facts.is_graph:
            graph = GraphCandidate.of(self._built, table_of(model_def))
            yield from replace(graph, probe=self.probe, ranges=self.ranges).simpler_models()
        else:
            yield from self._with_fewer_operands()

    def _with_fewer_operands(self) -> Iterator[Self]:
        """An output or an input is left out only if some model of the suite has just those that remain."""
        model_def, operator = self.case.model_def, self.case.model_def.operator
        for name in (name for name in model_def.outputs if name in operator.optional):
            if any(other.outputs == _less(model_def.outputs, name) for other in self.relatives):
                yield self._with_row(outputs=_less(model_def.outputs, name))
        for name in reversed([*model_def.inputs]):
            if any(tuple(other.inputs) == _less(tuple(model_def.inputs), name) for other in self.relatives):
                yield self._with_row(without=(*model_def.row.without, name))
        for name in model_def.attributes:
            if name not in operator.dtype_attributes and operator.attributes[name] != "graph":
                lacking = self._with_row(without=(*model_def.row.without, name))
                if self._may_lack(name, lacking):
                    yield lacking

    def _may_lack(self, attribute: str, lacking: Self) -> bool:
        """An attribute may be all that makes the shapes fit, or that makes the scenario's bound the right one."""
        model_def, operands = self.case.model_def, _operands(lacking.case.model_def)
        if all(attribute in other.attributes for other in self.relatives):
            return False
        is_harmless = model_def.operator.attributes[attribute] == "float" or takes_any_shapes(self)
        if is_harmless and not model_def.scenario.accuracy:
            return True
        if any(other.scenario is model_def.scenario and _operands(other) == operands for other in self.relatives):
            return True
        return same_answer(self.answer_to(self.probe), lacking.answer_to(lacking.probe))

    def _with_row(self, **changes: Any) -> Self:
        model_def = replace(self.case.model_def, row=replace(self.case.model_def.row, **changes))
        inputs, probe = ({name: values[name] for name in model_def.inputs} for values in (self.inputs, self.probe))
        return replace(self, inputs=inputs, probe=probe, case=replace(self.case, model_def=model_def))


def _less(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return tuple(each for each in names if each != name)


def _operands(model_def: ModelDef) -> str:
    """The attributes and inputs as text, in which a NaN equals itself."""
    return f"{sorted(model_def.attributes.items())} {model_def.inputs}"
