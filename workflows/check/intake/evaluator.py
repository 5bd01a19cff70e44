"""Computing only some of a model's values with the references, before or without a check of its nodes."""

import math
from collections import ChainMap
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
import onnx
from onnx import helper, numpy_helper

from opconform.cases.graphs import bodies_of, free_names
from opconform.cases.types import TensorType
from opconform.cases.values import Value, tensors
from opconform.common.errors import UserError
from opconform.oracle.graphs.definitions import DefinitionTable, NoReference, Operators
from opconform.oracle.graphs.scope import GraphScope
from opconform.references.context import Invalid, OutOfReach
from opconform.workflows.check.intake.limits import MOST_MADE_ELEMENTS
from opconform.workflows.check.intake.model import UserModel
from opconform.workflows.check.intake.skeleton import INFERENCE_ERRORS, known_shape

_MOST_KEPT_ELEMENTS = 2**16  # of a value that is kept although nobody has asked for it
_MOST_SIZES = 32  # elements of an operand that may be a shape, pads or repeats


class NodeResult(NamedTuple):
    """What a node's reference makes of some operands."""

    outputs: dict[str, Value]  # empty if it has no reference, or if the operands are invalid
    objection: str = ""  # why the operator's text, or our limit on sizes, forbids them
    is_unspecified: bool = False  # the text leaves part of the answer open


class Evaluator:
    """A model's values for one set of feeds. Each is computed when it is first asked for, with what it depends on."""

    def __init__(self, model: UserModel, table: DefinitionTable, feeds: Mapping[str, Value]) -> None:
        self.model, self.scope = model, GraphScope(Operators(table, model.opsets), model.types)
        self.reads = [free_names([node]) for node in model.nodes]  # with what each node's bodies capture
        self.kept = dict(feeds)
        self._known: Mapping[str, Value] = ChainMap(self.kept, model.weights)  # type: ignore[arg-type]
        self._writers = {name: at for at, node in enumerate(model.nodes) for name in node.output if name}
        self._failed: dict[int, NodeResult] = {}

    def values(self, names: Iterable[str]) -> dict[str, Value]:
        """Those of the values that can be computed. None can that lies past a node without an answer."""
        wanted = dict.fromkeys(names)
        self._compute(wanted, keep=True)
        return {name: self._known[name] for name in wanted if name in self._known}

    def _compute(self, names: Mapping[str, None], *, keep: bool) -> None:
        """Computes the values, and keeps them if told to. Other large ones are dropped after their last reader."""
        order = self._ancestors(names)
        last_readers = {name: at for at in order for name in self.reads[at]}
        passing = set[str]()
        for at in order:
            operands = {name: self._known[name] for name in self.reads[at] if name in self._known}
            result = self.call(at, operands)
            if not (outputs := result.outputs):
                self._failed[at] = result
            for name, value in outputs.items():
                self.kept[name] = value
                if sum(x.size for x in tensors(value)) > _MOST_KEPT_ELEMENTS and not (keep and name in names):
                    passing.add(name)
            for name in {*self.reads[at], *outputs} & passing:
                if last_readers.get(name, at) == at:
                    del self.kept[name]

    def call(self, at: int, operands: Mapping[str, Value]) -> NodeResult:
        """The result of the node at a position, on any operands. It has no outputs if an operand is missing."""
        node = self.model.nodes[at]
        is_typed = all(name in self.model.types for name in (*operands, *node.output) if name)
        if len(operands) < len(self.reads[at]) or not is_typed:
            return NodeResult({})
        if self._is_vast(node, operands):
            return NodeResult({}, f"its result would have over {MOST_MADE_ELEMENTS:,} elements, which is the limit")
        try:
            with np.errstate(all="ignore"):
                answer = self.scope.call(node, operands).answer()
                # A body that rounds is always unspecified, which says nothing of the operands.
                return NodeResult(answer.assemble(), is_unspecified=bool(answer.unspecified) and not bodies_of(node))
        except (NoReference, OutOfReach):
            return NodeResult({})
        except (Invalid, UserError) as error:
            return NodeResult({}, str(error) or "its operator forbids them")

    def meets_invalid_node(self) -> bool:
        """Computes the whole model, and says whether the text of some node's operator forbids its operands."""
        self._compute(dict.fromkeys(self._writers), keep=False)
        return any(result.objection for result in self._failed.values())

    def _ancestors(self, names: Iterable[str]) -> list[int]:
        """The positions of the nodes that have yet to run for these values, in order."""
        waiting, found = list(names), set[int]()
        while waiting:
            name = waiting.pop()
            at = self._writers.get(name)
            if at is not None and name not in self.kept and at not in found and at not in self._failed:
                found.add(at)
                waiting += self.reads[at]
        return sorted(found)

    def _is_vast(self, node: onnx.NodeProto, operands: Mapping[str, Value]) -> bool:
        """Whether some small integer operands, such as a shape, would make a result too large to be worth making."""
        arrays = {name: x for name, x in operands.items() if isinstance(x, np.ndarray)}
        sizes = {name: x for name, x in arrays.items() if x.dtype.kind == "i" and 0 < x.size <= _MOST_SIZES}
        if len(arrays) < len(operands) or not any(
            math.prod(abs(n) + 1 for n in x.ravel().tolist()) > 2**12 for x in sizes.values()
        ):
            return False
        fed = [helper.make_value_info(name, TensorType.of(x.dtype).proto(x.shape)) for name, x in arrays.items()]
        graph = helper.make_graph([node], "sized", fed, [], [numpy_helper.from_array(x, n) for n, x in sizes.items()])
        try:
            model = helper.make_model(graph, opset_imports=self.model.skeleton.opset_import)
            results = onnx.shape_inference.infer_shapes(model).graph.value_info
        except INFERENCE_ERRORS:
            return False
        return any(math.prod(known_shape(each.type) or ()) > MOST_MADE_ELEMENTS for each in results)
