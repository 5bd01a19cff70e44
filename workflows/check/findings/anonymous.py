"""A copy of a model that has none of its names, doc strings or metadata.

The copy is built from the fields that decide what the model computes, so a field that ONNX adds later cannot slip in.
"""

from collections.abc import Mapping

import onnx
from onnx import helper, numpy_helper

from opconform.cases.attributes import decoded, encoded, initializers_of
from opconform.cases.graphs import domain_of, inlined, with_inner_nodes
from opconform.cases.values import Value


def anonymous(
    model: onnx.ModelProto, feeds: Mapping[str, Value], *, keep_names: bool
) -> tuple[onnx.ModelProto, dict[str, Value]]:
    """The model and its feeds under names such as `v0` and `node1`. Local functions are inlined.

    With `keep_names`, nodes and values keep theirs, for a backend that trips over one. All else still goes.
    """
    model, copier = inlined(model), _Copier(("node", "v") if keep_names else ())
    domains = {"", *map(domain_of, with_inner_nodes(model.graph.node))}
    opsets = [helper.make_opsetid(x.domain, x.version) for x in model.opset_import if domain_of(x) in domains]
    copy = onnx.ModelProto(ir_version=model.ir_version, opset_import=opsets, graph=copier.graph(model.graph))
    return copy, {copier.name("v", name): value for name, value in feeds.items()}


class _Copier:
    """Copies the parts of one model, and gives each old name the same new one wherever it stands."""

    def __init__(self, kept: tuple[str, ...]) -> None:
        self._kept = kept  # the prefixes of the kinds of name that stay as they are
        self._names: dict[str, dict[str, str]] = {}  # by the prefix of their kind

    def name(self, prefix: str, old: str) -> str:
        names = self._names.setdefault(prefix, {})
        if old and old not in names:
            names[old] = old if prefix in self._kept else f"{prefix}{len(names)}"
        return names.get(old, "")

    def graph(self, graph: onnx.GraphProto) -> onnx.GraphProto:
        return onnx.GraphProto(
            name=self.name("graph", graph.name),
            input=map(self._declaration, graph.input),
            initializer=[numpy_helper.from_array(x, self.name("v", old)) for old, x in initializers_of(graph).items()],
            node=map(self._node, graph.node),
            output=map(self._declaration, graph.output),
            value_info=map(self._declaration, graph.value_info),
        )

    def _node(self, node: onnx.NodeProto) -> onnx.NodeProto:
        return onnx.NodeProto(
            op_type=node.op_type,
            domain=node.domain,
            name=self.name("node", node.name),
            input=[self.name("v", name) for name in node.input],
            attribute=map(self._attribute, node.attribute),
            output=[self.name("v", name) for name in node.output],
        )

    def _attribute(self, attribute: onnx.AttributeProto) -> onnx.AttributeProto:
        if attribute.HasField("g"):
            return helper.make_attribute(attribute.name, self.graph(attribute.g))
        if attribute.HasField("tp"):
            return helper.make_attribute(attribute.name, self._type(attribute.tp))
        return encoded(attribute.name, decoded(attribute), kind_of(attribute))

    def _declaration(self, value: onnx.ValueInfoProto) -> onnx.ValueInfoProto:
        kind = self._type(value.type) if value.HasField("type") else None
        return onnx.ValueInfoProto(name=self.name("v", value.name), type=kind)

    def _type(self, kind: onnx.TypeProto) -> onnx.TypeProto:
        if kind.HasField("sequence_type"):
            return helper.make_sequence_type_proto(self._type(kind.sequence_type.elem_type))
        if kind.HasField("optional_type"):
            return helper.make_optional_type_proto(self._type(kind.optional_type.elem_type))
        if kind.HasField("map_type"):
            return helper.make_map_type_proto(kind.map_type.key_type, self._type(kind.map_type.value_type))
        if not kind.HasField("tensor_type"):
            return onnx.TypeProto()
        tensor = kind.tensor_type
        sizes = [
            x.dim_value if x.HasField("dim_value") else self.name("d", x.dim_param) or None for x in tensor.shape.dim
        ]
        return helper.make_tensor_type_proto(tensor.elem_type, sizes if tensor.HasField("shape") else None)


def kind_of(attribute: onnx.AttributeProto) -> str:
    """An attribute's type as `encoded` takes it, such as `floats`."""
    return str(onnx.AttributeProto.AttributeType.Name(attribute.type)).lower()
