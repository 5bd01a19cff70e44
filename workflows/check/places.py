"""Every node of a model, with its name and where it lies."""

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import onnx


@dataclass(frozen=True, eq=False)
class ModelNode:
    """One node of a model, in the main graph or in a body."""

    proto: onnx.NodeProto
    name: str  # its own, or else its first output's. Two nodes may have the same
    label: str  # the name, made unique in the model
    position: int  # along the graph, where the nodes of a body follow the node that holds it
    where: tuple[str, ...]  # the bodies that it lies in, the outermost first, each as "node.attribute"
    bodies: Mapping[str, Sequence["ModelNode"]]  # by attribute


def model_nodes(graph: onnx.GraphProto) -> list[ModelNode]:
    """The nodes of the main graph."""
    positions, seen = itertools.count(), Counter[str]()

    def listed(graph: onnx.GraphProto, where: tuple[str, ...]) -> list[ModelNode]:
        found = []
        for node in graph.node:
            name = label = node.name or next(filter(None, node.output), node.op_type)
            while seen[label]:
                seen[name] += 1
                label = f"{name}~{seen[name]}"
            seen[label] += 1
            position, graphs = next(positions), (each for each in node.attribute if each.HasField("g"))
            bodies = {each.name: listed(each.g, (*where, f"{name}.{each.name}")) for each in graphs}
            found.append(ModelNode(node, name, label, position, where, bodies))
        return found

    return listed(graph, ())


def with_inner(nodes: Sequence[ModelNode]) -> Iterator[ModelNode]:
    """Each node, followed by the nodes of its bodies at any depth."""
    for node in nodes:
        yield node
        for body in node.bodies.values():
            yield from with_inner(body)
