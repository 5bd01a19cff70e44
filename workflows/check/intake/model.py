"""A user's model, in the one form that every part of a check reads."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import onnx

from opconform.backends.graphs import outline
from opconform.backends.worker.messages import ModelFile
from opconform.cases.graphs import opsets_of
from opconform.cases.types import ValueType, type_of_proto
from opconform.common.errors import UserError
from opconform.common.text import printable
from opconform.workflows.check.intake.limits import MOST_PROTOBUF_BYTES, check_size
from opconform.workflows.check.intake.model_file import read_bytes, read_model
from opconform.workflows.check.intake.skeleton import declarations_of, flaw_of, known_shape, skeleton_of, with_shapes
from opconform.workflows.check.intake.stored import ExternalData, Weights, is_external, stored_bytes, tensors_of_model

_MOST_ADDED_BYTES = 64  # by which the lengths around one tensor can grow when its data is embedded


@dataclass(frozen=True, eq=False, kw_only=True)
class UserModel:
    """A valid model within the limits: its nodes with local functions inlined, and its weights apart from them."""

    path: Path
    ir_version: int
    skeleton: onnx.ModelProto  # with the large weights as typed inputs
    weights: Weights
    overridable: frozenset[str]  # the weights that the file also lists as inputs
    flaw: str  # how the shapes that the file declares contradict ONNX's inference. Empty if they do not
    external: ExternalData
    embedded_bytes: int  # at most how much embedding the external data adds to the file. 0 if there is none

    @cached_property
    def nodes(self) -> tuple[onnx.NodeProto, ...]:
        """The main graph's nodes, in order. Each has the name by which a user knows it, unless that is taken."""
        return tuple(self.skeleton.graph.node)

    @cached_property
    def inputs(self) -> tuple[onnx.ValueInfoProto, ...]:
        """The inputs that have to be fed. One that has an initializer is among the weights instead."""
        return tuple(each for each in self.skeleton.graph.input if each.name not in self.weights)

    @property
    def outputs(self) -> tuple[onnx.ValueInfoProto, ...]:
        return tuple(self.skeleton.graph.output)

    @cached_property
    def opsets(self) -> dict[str, int]:
        return opsets_of(self.skeleton)

    @property
    def weight_bytes(self) -> int:
        return self.weights.total_bytes

    @cached_property
    def types(self) -> dict[str, ValueType]:
        """The type of each value of the main graph that is declared, or that ONNX's inference finds."""
        declared = declarations_of(self.inferred({}))
        return {name: kind for name, proto in declared.items() if (kind := type_of_proto(proto))}

    def inferred(self, shapes: Mapping[str, tuple[int, ...]]) -> onnx.GraphProto:
        """The graph with all that ONNX infers of its values when some inputs have these shapes.

        Raises UserError if a value would then be past the limit on a tensor's size.
        """
        model = with_shapes(self.skeleton, shapes) if shapes or self.flaw else self.skeleton
        graph = onnx.shape_inference.infer_shapes(model, data_prop=True).graph
        for name, proto in declarations_of(graph).items():
            if (shape := known_shape(proto)) and min(shape) > 0:
                check_size(f"the value '{name}'", shape)
        return graph

    def as_file(self) -> ModelFile:
        """The whole model, for an adapter that takes a path."""
        with about(self.path):
            return ModelFile.at(str(self.path.absolute()), outline(read_bytes(self.path)))

    def serialized(self) -> bytes:
        """The whole model with any external data embedded. Past 2 GiB it is a ModelFile."""
        with about(self.path):
            data = read_bytes(self.path)
            if not self.embedded_bytes:
                return data
            if len(data) + self.embedded_bytes > MOST_PROTOBUF_BYTES:
                return self.as_file()
            model = onnx.ModelProto.FromString(data)
            self.external.embed(tensors_of_model(model))
            return bytes(model.SerializeToString())


def load_model(path: Path) -> UserModel:
    """Raises UserError, with the path and the cause, for a file that cannot be checked."""
    with about(path):
        external = ExternalData(path)
        stored = read_model(path, external)
        added = sum(stored_bytes(each) + _MOST_ADDED_BYTES for each in tensors_of_model(stored) if is_external(each))
        weights = Weights(stored.graph, external)
        skeleton = skeleton_of(stored, weights, external)
        model = UserModel(
            path=path,
            ir_version=stored.ir_version,
            skeleton=skeleton,
            weights=weights,
            overridable=frozenset(each.name for each in stored.graph.input if each.name in weights),
            flaw=flaw_of(skeleton),
            external=external,
            embedded_bytes=added,
        )
        model.types  # noqa: B018 - finding them refuses a value that is too large
        return model


@contextmanager
def about(path: Path) -> Iterator[None]:
    """Puts a file's path before the message of a UserError, and keeps that on one line whatever names it quotes."""
    try:
        yield
    except UserError as error:
        raise UserError(printable(f"{path}: {error}")) from None
