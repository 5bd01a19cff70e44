"""The tensors that a model stores, in its own file or as external data beside it."""

import mmap
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PureWindowsPath

import numpy as np
import onnx
from onnx import TensorProto

from opconform.backends import packing
from opconform.cases.attributes import array_of
from opconform.cases.dtypes import PACKED
from opconform.cases.types import TensorType
from opconform.common.errors import UserError
from opconform.common.files import real_path
from opconform.references.numbers import Array
from opconform.workflows.check.intake.limits import MOST_MADE_ELEMENTS, check_size

LFS_POINTER = b"version https://git-lfs.github.com/spec/"
NOT_FETCHED = "is a Git LFS pointer, and not the file itself; fetch that with `git lfs pull`"


def is_external(tensor: TensorProto) -> bool:
    return tensor.data_location == TensorProto.EXTERNAL


def stored_bytes(tensor: TensorProto) -> int:
    """How many bytes a tensor's elements take in a file."""
    return packing.size_in_bytes(TensorType.numbered(tensor.data_type).numpy, list(tensor.dims))


def tensors_of_nodes(nodes: Iterable[onnx.NodeProto]) -> Iterator[TensorProto]:
    """The tensors in the nodes' attributes, and in their bodies at any depth."""
    return tensors_of_attributes(attribute for node in nodes for attribute in node.attribute)


def tensors_of_attributes(attributes: Iterable[onnx.AttributeProto]) -> Iterator[TensorProto]:
    for attribute in attributes:
        yield from attribute.tensors
        yield from _parts(attribute.sparse_tensors)
        if attribute.HasField("t"):
            yield attribute.t
        if attribute.HasField("sparse_tensor"):
            yield from _parts([attribute.sparse_tensor])
        for body in (attribute.g, *attribute.graphs) if attribute.HasField("g") else attribute.graphs:
            yield from tensors_of_graph(body)


def tensors_of_graph(graph: onnx.GraphProto) -> Iterator[TensorProto]:
    yield from graph.initializer
    yield from _parts(graph.sparse_initializer)
    yield from tensors_of_nodes(graph.node)


def tensors_of_model(model: onnx.ModelProto) -> Iterator[TensorProto]:
    yield from tensors_of_graph(model.graph)
    for function in model.functions:
        yield from tensors_of_nodes(function.node)
        yield from tensors_of_attributes(function.attribute_proto)


def _parts(sparse: Iterable[onnx.SparseTensorProto]) -> Iterator[TensorProto]:
    """The values and indices of sparse tensors. One that would be too large when it is made dense is refused."""
    for each in sparse:
        check_size(f"the sparse tensor '{each.values.name}'", each.dims, MOST_MADE_ELEMENTS)
        yield from (each.values, each.indices)


class ExternalData:
    """The files beside a model that hold its tensors. They are mapped into memory, so only what is used is read."""

    def __init__(self, model_path: Path) -> None:
        self._folder = model_path.parent
        # Hugging Face's cache holds a model and its data as links into one folder of blobs. So a link may lead to
        # the folder that the model's own file really lies in, but not to anything below that.
        self._real_folder, self._blobs = real_path(model_path.parent), real_path(model_path).parent
        self._mapped: dict[str, memoryview] = {}

    def bytes_of(self, tensor: TensorProto) -> memoryview:
        """Raises UserError if the data is missing, too short, or outside the model's folder."""
        entries = {each.key: each.value for each in tensor.external_data}
        location, needed = entries.get("location", ""), stored_bytes(tensor)
        what = f"the external data '{location}' of the tensor '{tensor.name}'"
        try:
            start, length = int(entries.get("offset", 0)), int(entries.get("length", needed))
        except ValueError:
            raise UserError(f"{what} has an offset or a length that is not a whole number") from None
        if start < 0 or length != needed:
            raise UserError(f"{what} is given as {length:,} bytes from {start:,} on, and its shape needs {needed:,}")
        if location not in self._mapped:
            self._mapped[location] = self._map(location, what)
        if len(whole := self._mapped[location]) < start + needed:
            raise UserError(f"{what} is too short: the file has {len(whole):,} bytes, and needs {start + needed:,}")
        return whole[start : start + needed]

    def array_of(self, tensor: TensorProto) -> Array:
        """A read-only view of the file. Only a dtype of under eight bits has to be unpacked into memory."""
        kind, data = TensorType.numbered(tensor.data_type), self.bytes_of(tensor)
        if kind.dtype in PACKED:
            return packing.from_bytes(bytes(data), kind.numpy, list(tensor.dims))
        return np.frombuffer(data, kind.numpy).reshape(tuple(tensor.dims))

    def embed(self, tensors: Iterable[TensorProto]) -> None:
        """Copies the data of those tensors that are external into them."""
        for tensor in filter(is_external, tensors):
            tensor.raw_data = bytes(self.bytes_of(tensor))
            tensor.ClearField("data_location")
            tensor.ClearField("external_data")

    def _map(self, location: str, what: str) -> memoryview:
        if not location or "\0" in location:
            raise UserError(f"{what} names no file")
        if PureWindowsPath(location).anchor:  # this reads the absolute paths of every system
            raise UserError(f"{what} is an absolute path, and has to lie inside the model's folder")
        if Path(os.path.normpath(location)).parts[:1] == ("..",):
            raise UserError(f"{what} leads outside the model's folder")
        file = real_path(self._folder / location)
        if not file.is_relative_to(self._real_folder) and file.parent != self._blobs:
            raise UserError(f"{what} is a link that leads outside the model's folder")
        try:
            if not file.is_file():
                raise UserError(f"{what} is missing: there is no file {self._folder / location}")
            with file.open("rb") as opened:
                head = opened.read(len(LFS_POINTER))
                if head == LFS_POINTER:
                    raise UserError(f"{what} {NOT_FETCHED}")
                return memoryview(mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) if head else b"")
        except OSError as error:
            raise UserError(f"{what} cannot be read: {error.strerror}") from None


class Weights(Mapping[str, Array]):
    """The initializers of a model's main graph, as read-only arrays. Sparse ones are dense here."""

    def __init__(self, graph: onnx.GraphProto, external: ExternalData) -> None:
        self._external = external
        self._held: dict[str, Array | TensorProto] = {}
        for tensor in graph.initializer:
            # A copy of the description, since a part of a parsed model keeps all of that model in memory.
            self._held[tensor.name] = (
                TensorProto.FromString(tensor.SerializeToString())
                if is_external(tensor)
                else _read(tensor, tensor.name)
            )
        for sparse in graph.sparse_initializer:
            external.embed([sparse.values, sparse.indices])
            self._held[sparse.values.name] = _read(sparse, sparse.values.name)

    def __getitem__(self, name: str) -> Array:
        held = self._held[name]
        return self._external.array_of(held) if isinstance(held, TensorProto) else held

    def __contains__(self, name: object) -> bool:
        return name in self._held

    def __iter__(self) -> Iterator[str]:
        return iter(self._held)

    def __len__(self) -> int:
        return len(self._held)

    def declaration(self, name: str) -> onnx.ValueInfoProto:
        """A weight's dtype and shape, for which its data is not touched."""
        held = self._held[name]
        if isinstance(held, TensorProto):
            return onnx.helper.make_tensor_value_info(name, held.data_type, held.dims)
        return onnx.helper.make_value_info(name, TensorType.of(held.dtype).proto(held.shape))

    @property
    def total_bytes(self) -> int:
        return sum(stored_bytes(each) if isinstance(each, TensorProto) else each.nbytes for each in self._held.values())


def _read(tensor: TensorProto | onnx.SparseTensorProto, name: str) -> Array:
    try:
        array = array_of(tensor)
    except (ValueError, TypeError, IndexError) as error:
        raise UserError(f"the data of the tensor '{name}' does not fit its type and shape: {error}") from None
    array.flags.writeable = False
    return array
