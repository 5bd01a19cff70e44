"""Cutting small connected pieces out of a user's model, for a search to grow graphs around."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import onnx

from opconform.cases.attributes import decoded
from opconform.cases.declare import Shape
from opconform.cases.graphs import bodies_of, domain_of, free_names
from opconform.cases.inputs.dice import Dice
from opconform.cases.operators.schemas import NEWEST_OPSET
from opconform.cases.types import TensorType, ValueType, type_of_proto
from opconform.common.errors import UserError
from opconform.generator.random_graphs.pieces import written_piece
from opconform.oracle.graphs.definitions import DefinitionTable
from opconform.references.numbers import Array
from opconform.workflows.check.intake.model import UserModel, load_model

_MOST_PIECES, _MOST_NODES = 2000, 7
_MOST_KEPT = 8  # whole numbers of a constant, such as a shape. Of floats, only a single one is kept
_SMALL_SIZES = (4, 6, 8, 5, 16, 3, 7)  # in place of larger ones


def pieces_of(file: Path, table: DefinitionTable) -> list[tuple[str, int]]:
    """The different pieces of one model, each with the model's opset."""
    model = load_model(file)
    opset, cutter = min(model.opsets.get("", 0), NEWEST_OPSET), _Cutter(model, table)
    pieces = dict.fromkeys(filter(None, map(cutter.written, cutter.groups())))
    if not pieces:
        raise UserError(f"{file}: no part of it has both a reference and types that ONNX can infer")
    return [(piece, opset) for piece in pieces]


class _Cutter:
    """A model's nodes, with what ONNX's inference knows of their values."""

    def __init__(self, model: UserModel, table: DefinitionTable) -> None:
        graph, opset = model.inferred({}), model.opsets.get("", 0)
        self._weights = {*model.weights, *(node.output[0] for node in model.nodes if node.op_type == "Constant")}
        self._declared = {each.name: each.type for each in (*graph.input, *graph.value_info, *graph.output)}
        self._declared |= {x.name: onnx.helper.make_tensor_type_proto(x.data_type, x.dims) for x in graph.initializer}
        stored = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
        for node in (node for node in model.nodes if node.op_type == "Constant" and node.attribute[0].HasField("t")):
            stored[node.output[0]] = decoded(node.attribute[0])
        self._literals: dict[str, Array] = {
            name: x
            for name, x in stored.items()
            if x.size <= (_MOST_KEPT if x.dtype == "int64" else 1) and x.dtype != object
        }
        self._nodes = [
            node
            for node in model.nodes
            if node.input and not domain_of(node) and not bodies_of(node)
            if (definition := table("", node.op_type, opset)) and not definition.checker
        ]

    def groups(self) -> Iterator[list[onnx.NodeProto]]:
        """Connected groups of nodes, each grown at random from one node."""
        makers = {name: at for at, node in enumerate(self._nodes) for name in node.output if name}
        neighbours: dict[int, list[int]] = {at: [] for at in range(len(self._nodes))}
        for at, node in enumerate(self._nodes):
            for maker in (makers[name] for name in node.input if name in makers):
                neighbours[at].append(maker)
                neighbours[maker].append(at)
        dice = Dice("pieces")
        for start in dice.shuffled([*neighbours] * 2)[:_MOST_PIECES]:
            group = [start]
            for _ in range(dice.between(1, _MOST_NODES - 1)):
                if near := [other for at in group for other in neighbours[at] if other not in group]:
                    group.append(dice.pick(near))
            yield [self._nodes[at] for at in sorted(group)]

    def written(self, nodes: Sequence[onnx.NodeProto]) -> str:
        """The nodes as a piece's text. Empty if the type or the rank of one of their inputs is not known."""
        read, sizes = free_names(nodes), dict[object, int]()
        drawn = dict[str, tuple[ValueType, Shape]]()
        for name in (name for name in read if name not in self._literals):
            proto = self._declared.get(name, onnx.TypeProto())
            if not isinstance(kind := type_of_proto(proto), TensorType) or not proto.tensor_type.HasField("shape"):
                return ""
            drawn[name] = kind, tuple(_small(dim, sizes) for dim in proto.tensor_type.shape.dim)
        literals = {name: self._literals[name] for name in read if name in self._literals}
        return written_piece(nodes, drawn, frozenset(self._weights.intersection(drawn)), literals) if drawn else ""


def _small(dimension: onnx.TensorShapeProto.Dimension, sizes: dict[object, int]) -> int:
    """A small size in place of a dimension. Equal dimensions stay equal, and unknown ones become 2."""
    if not dimension.HasField("dim_value") or dimension.dim_value < 1:
        return 2
    if dimension.dim_value <= max(_SMALL_SIZES[:3]):
        return dimension.dim_value
    return sizes.setdefault(dimension.dim_value, _SMALL_SIZES[len(sizes) % len(_SMALL_SIZES)])
