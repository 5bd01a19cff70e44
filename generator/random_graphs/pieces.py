"""A piece of a user's model, written so that a case's id can hold it.

It has the nodes, their attributes and their small constants. Of any other input it has only the type and a small shape.
"""

import base64
import zlib
from collections.abc import Mapping, Sequence

import numpy as np
import onnx
from google.protobuf.message import DecodeError
from onnx import helper, numpy_helper

from opconform.cases.attributes import array_of
from opconform.cases.declare import Shape, Tensor
from opconform.cases.graphs import free_names
from opconform.cases.inputs.dice import Dice
from opconform.cases.types import TensorType, ValueType, type_of_proto
from opconform.common.errors import UserError
from opconform.generator.random_graphs.surroundings import Surroundings
from opconform.generator.random_graphs.templates import Template
from opconform.generator.random_graphs.values import drawn_value
from opconform.references.numbers import Array

PIECE_PREFIX = "piece."

_MOST_BYTES = 20_000
_WEIGHT = "w"  # how the name of an input begins that is to be an initializer


def written_piece(
    nodes: Sequence[onnx.NodeProto],
    drawn: Mapping[str, tuple[ValueType, Shape]],
    weights: frozenset[str],
    literals: Mapping[str, Array],
) -> str:
    """The piece as a part of an aim. None of the model's names is kept."""
    values = [*free_names(nodes), *(name for node in nodes for name in node.output if name)]
    names = {"": ""} | {name: f"{_WEIGHT if name in weights else 'v'}{at}" for at, name in enumerate(values)}
    graph = onnx.GraphProto(
        input=[helper.make_value_info(names[name], kind.proto(shape)) for name, (kind, shape) in drawn.items()],
        initializer=[numpy_helper.from_array(x, names[name]) for name, x in literals.items()],
    )
    for node in nodes:
        inputs, outputs = ([names[name] for name in listed] for listed in (node.input, node.output))
        graph.node.add(op_type=node.op_type, input=inputs, output=outputs, attribute=node.attribute)
    packed = zlib.compress(graph.SerializeToString(deterministic=True), 9)
    return PIECE_PREFIX + base64.urlsafe_b64encode(packed).decode().rstrip("=")


def read_piece(text: str) -> onnx.GraphProto:
    try:
        packed = base64.urlsafe_b64decode(text.removeprefix(PIECE_PREFIX) + "===")
        unpacker = zlib.decompressobj()
        graph: onnx.GraphProto = onnx.GraphProto.FromString(unpacker.decompress(packed, _MOST_BYTES))
        if unpacker.eof and graph.node and graph.input and all(type_of_proto(each.type) for each in graph.input):
            return graph
    except (ValueError, KeyError, zlib.error, DecodeError):
        pass
    raise UserError(f"'{text:.60}...' is not a whole piece of a model; copy the id again")


def piece_template(around: Surroundings, text: str) -> Template:
    graph = read_piece(text)
    literals = {each.name: array_of(each) for each in graph.initializer}
    inputs: dict[str, tuple[ValueType, Shape]] = {
        each.name: (kind, tuple(dim.dim_value for dim in each.type.tensor_type.shape.dim))
        for each in graph.input
        if (kind := type_of_proto(each.type))
    }
    inputs |= {name: (TensorType.of(x.dtype), x.shape) for name, x in literals.items()}

    def supply(dice: Dice, name: str, before: list[str]) -> str:
        if name in literals:
            return around.literal(dice, literals[name], constant=True, before=before)
        kind, shape = inputs[name]
        # Wide integers are mostly indices, and a weight that is a vector may be a variance or a scale.
        is_weight = name.startswith(_WEIGHT)
        span = (0, 1) if kind.numpy in (np.int32, np.int64) else (0.5, 2) if is_weight and len(shape) < 2 else None
        value = drawn_value(dice, kind, Tensor(shape, span), around.value_set, ())
        return around.data(dice, value, kind, constant=is_weight, before=before)

    return Template(graph.node, inputs, supply)
