"""A pattern that is being built around one node."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import onnx
from onnx import helper

from opconform.cases.declare import Operator, Scenario, Tensor
from opconform.cases.ids import AROUND
from opconform.cases.operators.schemas import schema_at
from opconform.cases.pattern_graph import text_of_nodes
from opconform.cases.rows import ModelDef
from opconform.cases.types import SequenceType, TensorType
from opconform.generator.spec.definitions import references_for
from opconform.generator.spec.entry import Calls
from opconform.generator.spec.plan import ScenarioPlan
from opconform.oracle.model import own_node
from opconform.oracle.rows import RowSolution
from opconform.references.context import require
from opconform.references.numbers import Array


class Around:
    """Builds a pattern by adding nodes before and after a solved row's node. At first each operand is a graph input."""

    def __init__(self, plan: ScenarioPlan, solution: RowSolution, opset: int) -> None:
        self.plan, self.model, self.opset = plan, solution.model_def, opset
        self.values: Mapping[str, Any] = solution.inputs
        self.drawn = {name: x for name, x in self.model.drawn.items() if self._is_tensor(name) and not x.made_by}
        # The tensors among the results. A checker has to see them as they are, so then no node may follow.
        followed = () if self.model.scenario.checker else filter(self._is_tensor, self.model.outputs)
        self.results: dict[str, Array] = {name: solution.answer.outputs[name].array for name in followed}
        self.is_symbolic = False
        self._node, self._before, self._after = own_node(solution), list[onnx.NodeProto](), list[onnx.NodeProto]()
        self._outputs = {name: name for name in self.model.outputs}  # what the graph returns for each of the results
        self._given = dict(self.model.inputs)
        self._dtypes = {name: self.dtype(name) for name in self._given}
        self._constant = {name for name in self._given if self.is_weight(name)}
        self._retyped = self.model  # with the dtypes that the node has in the graph

    def _is_tensor(self, name: str) -> bool:
        return isinstance(self.model.type_of(name), TensorType)

    def dtype(self, name: str) -> str:
        """The type of one of the node's operands or results."""
        return str(self.model.type_of(name))

    @property
    def data(self) -> tuple[str, Tensor]:
        """The first tensor that is drawn. Raises Invalid if there is none."""
        require(self.drawn, "a tensor is drawn")
        return next(iter(self.drawn.items()))

    def is_weight(self, name: str) -> bool:
        """Whether a real model would hold an operand as a constant: a literal, or one that is unlike the first."""
        drawn = self.drawn
        return self.model.is_constant(name) or (name in drawn and drawn[name].shape != self.data[1].shape)

    def input(self, name: str, given: Any, dtype: str, *, constant: bool = True) -> str:
        """Adds an input of the graph: a Tensor to draw, or a literal."""
        self._given[name], self._dtypes[name] = given, dtype
        if constant:
            self._constant.add(name)
        return name

    def source(self, operand: str, given: Any, dtype: str) -> str:
        """Replaces an operand by a new input of the graph, from which further nodes have to make the operand."""
        name = f"{operand}_in"
        self._given = {name if key == operand else key: value for key, value in self._given.items()}
        return self.input(name, given, dtype, constant=self.is_weight(operand))

    def draw_from(self, span: tuple[float, float]) -> None:
        """Gives this range to each drawn input of float32 that has none of its own."""
        for name, given in self._given.items():
            if isinstance(given, Tensor) and given.range is None and self._dtypes[name] == "float32":
                self._given[name] = replace(given, range=span)

    def compute_in(self, dtype: str) -> None:
        """Says that the node gets this dtype in place of float32. Raises Invalid if its signature forbids that."""
        types = {name: dtype if own == "float32" else own for name, own in self.model.types.items()}
        if self.model.operator.domain:  # for any other operator, ONNX's inference decides
            require(all(types[name] in self.plan.dtypes[name] for name in types), f"it takes {dtype}")
        self._retyped = ModelDef(self.model.scenario, replace(self.model.row, dtypes=(*types.values(),)))

    def before(self, result: str, op: str, *inputs: str, **attributes: Any) -> str:
        self._before.append(helper.make_node(op, inputs, [result], **attributes))
        return result

    def after(self, result: str, op: str, *others: str, **attributes: Any) -> None:
        """Passes what the graph returns for one of the node's results through a further node."""
        require(not self.model.scenario.checker, "its checker sees the node's own results")
        latest, self._outputs[result] = self._outputs[result], f"{result}_{len(self._after) + 1}"
        self._after.append(helper.make_node(op, [latest, *others], [self._outputs[result]], **attributes))

    def scenario(self, name: str) -> Scenario:
        """The pattern as it is now. Raises Invalid if the node has no neighbour, or the opset lacks one of them."""
        own, checker = self.model.operator, self.model.scenario.checker
        require(self._before or self._after, "it has neighbours")
        is_sparse = any(each.type == each.SPARSE_TENSOR for each in self._node.attribute)
        require(not is_sparse, "ONNX's text syntax, in which a pattern is kept, can write its attributes")
        self._build_sequences()
        others = {node.op_type for node in (*self._before, *self._after)} | {*self.model.scenario.calls}
        require(all(schema_at(op, self.opset) for op in others), "the opset has its neighbours")
        operator = Operator(
            AROUND + own.name,
            own.version if own.domain else self.opset,
            family=own.family if own.user or own.domain else "patterns",
            opsets=(self.opset, self.opset),
            accuracy="composed",
            inputs={name: self._dtypes[name] for name in self._given},
            outputs=dict.fromkeys(self._outputs.values(), ""),
            types=["T"],
            graph=text_of_nodes([*self._before, self._node, *self._after]),
            domain=own.domain,
            user=own.user,
            standard=own.standard,
            standard_link=own.standard_link,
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
            checker=checker,
            checks_last_node=bool(checker),
            calls=calls if own.domain else calls | {own.name: (own.reference, self.model.accuracy)},
            custom_operator=replace(own, accuracy=self.model.accuracy) if own.domain else None,
            typed={key: str(self._retyped.type_of(key)) for key in self.model.outputs if own.domain},
        )

    def _build_sequences(self) -> None:
        """Builds from tensors each sequence that no node makes yet, since real models do not feed sequences."""
        for name, given in self.model.drawn.items():
            if name in self._given and isinstance(kind := self.model.type_of(name), SequenceType):
                require(self.values[name], "the sequence has a tensor")
                del self._given[name]
                members = [replace(given, shape=x.shape, sequence=None) for x in self.values[name]]
                parts = [self.input(f"{name}_{i}", x, str(kind.tensor), constant=False) for i, x in enumerate(members)]
                self.before(name, "SequenceConstruct", *parts)
