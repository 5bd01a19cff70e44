"""A pattern that is being built around one node."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import onnx
from onnx import helper

from opconform.cases.declare import Operator, Scenario, Tensor
from opconform.cases.ids import AROUND
from opconform.cases.schemas import schema_at
from opconform.generator.spec.definitions import references_for
from opconform.generator.spec.entry import Calls
from opconform.generator.spec.plan import ScenarioPlan
from opconform.oracle.model import own_node
from opconform.oracle.rows import RowSolution
from opconform.references.context import require
from opconform.references.numbers import Array


class Around:
    """The node of a solved row, with nodes before and after it. At first each operand is an input of the graph."""

    def __init__(self, plan: ScenarioPlan, solution: RowSolution, opset: int) -> None:
        self.plan, self.model, self.opset = plan, solution.model_def, opset
        self.values: Mapping[str, Any] = solution.inputs
        self.results: dict[str, Array] = {name: each.array for name, each in solution.answer.outputs.items()}
        self.is_symbolic = False
        self._node, self._before, self._after = own_node(solution), list[onnx.NodeProto](), list[onnx.NodeProto]()
        self._outputs = {name: name for name in self.results}  # what the graph returns for each of the node's results
        self._given = dict(self.model.inputs)
        self._dtypes = {name: self.dtype(name) for name in self._given}
        self._constant = {name for name in self._given if self.is_weight(name)}

    def dtype(self, name: str) -> str:
        """Of one of the node's operands or results."""
        return str(self.model.type_of(name))

    @property
    def data(self) -> tuple[str, Tensor]:
        """The first operand that is drawn. Raises Invalid if all are literals."""
        require(self.model.drawn, "an operand is drawn")
        return next(iter(self.model.drawn.items()))

    def is_weight(self, name: str) -> bool:
        """Whether a real model would hold an operand as a constant: a literal, or one that is unlike the first."""
        drawn = self.model.drawn
        return self.model.is_constant(name) or (name in drawn and drawn[name].shape != self.data[1].shape)

    def input(self, name: str, given: Any, dtype: str, *, constant: bool = True) -> str:
        """Adds an input of the graph: a Tensor to draw, or a literal."""
        self._given[name], self._dtypes[name] = given, dtype
        if constant:
            self._constant.add(name)
        return name

    def source(self, operand: str, given: Any, dtype: str) -> str:
        """The input that takes an operand's place in the graph. Nodes then have to make the operand from it."""
        name = f"{operand}_in"
        self._given = {name if key == operand else key: value for key, value in self._given.items()}
        return self.input(name, given, dtype, constant=self.is_weight(operand))

    def draw_from(self, span: tuple[float, float]) -> None:
        """Gives this range to each drawn input of float32 that has none of its own."""
        for name, given in self._given.items():
            if isinstance(given, Tensor) and given.range is None and self._dtypes[name] == "float32":
                self._given[name] = replace(given, range=span)

    def before(self, result: str, op: str, *inputs: str, **attributes: Any) -> str:
        self._before.append(helper.make_node(op, inputs, [result], **attributes))
        return result

    def after(self, result: str, op: str, *others: str, **attributes: Any) -> None:
        """Passes what the graph returns for one of the node's results through a further node."""
        latest, self._outputs[result] = self._outputs[result], f"{result}_{len(self._after) + 1}"
        self._after.append(helper.make_node(op, [latest, *others], [self._outputs[result]], **attributes))

    def scenario(self, name: str) -> Scenario:
        """The pattern as it is now. Raises Invalid if the node has no neighbour, or the opset lacks one of them."""
        own, nodes = self.model.operator, [*self._before, self._node, *self._after]
        others = {node.op_type for node in (*self._before, *self._after)}
        require(others and all(schema_at(op, self.opset) for op in others), "it has neighbours at this opset")
        operator = Operator(
            AROUND + own.name,
            self.opset,
            family="patterns",
            opsets=(self.opset, self.opset),
            accuracy="composed",
            inputs={name: self._dtypes[name] for name in self._given},
            outputs=dict.fromkeys(self._outputs.values(), ""),
            types=["T"],
            graph=" ".join(" ".join(map(onnx.printer.to_text, nodes)).split()),
        )
        calls = references_for(Calls(others, self.plan.place, "a neighbour"), self.opset)
        drawn = {key: replace(x, values=None, edges=()) for key, x in self._given.items() if isinstance(x, Tensor)}
        return Scenario(
            operator,
            name,
            self._given | drawn,
            tuple(operator.outputs),
            constant=tuple(key for key in drawn if key in self._constant),
            runtime=tuple(key for key in self._given if key not in drawn and key not in self._constant),
            calls=calls | {own.name: (own.reference, self.model.accuracy)},
        )
