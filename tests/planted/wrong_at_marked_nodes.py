"""onnxruntime, which goes wrong at just the nodes that a word in their name, or a mark in their weights, picks out."""

import os
from types import SimpleNamespace

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

__version__ = "1.0"

MARK = np.float32(0.123)  # as the first element of a weight
LARGE = 60  # nodes, which is more than any piece has


def _constant(name, value):
    return helper.make_node("Constant", [], [name], value=numpy_helper.from_array(value))


def _planted(node, weights):
    """The nodes that run in place of one."""
    if "refused" in node.name:
        raise NotImplementedError(f"no such {node.op_type}")
    if "dies" in node.name:
        os.abort()
    if "spoils" in node.name:
        return _followed_by(node, "Mul", np.array(np.nan, np.float32))
    if "grows" in node.name:
        return _followed_by(node, "Mul", np.array(1.05, np.float16))
    if "flattens" in node.name:
        return _followed_by(node, "Reshape", np.array([-1]))
    for attribute in node.attribute:
        if attribute.HasField("g"):
            _plant(attribute.g, weights)
    out = node.output[0]
    if "negates" in node.name:  # its first operand
        first, node.input[0] = node.input[0], f"{out} negated"
        return [helper.make_node("Not", [first], [node.input[0]]), node]
    if "drops" in node.name:  # the last term of each sum
        kept = weights[node.input[1]].copy()
        kept[-1] = 0
        node.input[1] = f"{out} kept"
        return [_constant(node.input[1], kept), node]
    if "high" in node.name or any(weights[name].flat[0] == MARK for name in node.input if name in weights):
        return _followed_by(node, "Mul", np.array(1.002, np.float32))
    return [node]


def _followed_by(node, op, operand):
    out, node.output[0] = node.output[0], f"{node.output[0]} right"
    return [node, _constant(f"{out} operand", operand), helper.make_node(op, [node.output[0], f"{out} operand"], [out])]


def _as_it_acts(node, graph):
    """A copy of the node. One named `fused WORD` or `large WORD` loses its name unless that condition holds.

    It is fused if it reads a value of a node named `first` that the graph does not return.
    """
    node = onnx.NodeProto.FromString(node.SerializeToString())
    inner = {each.output[0] for each in graph.node if each.name == "first"} - {each.name for each in graph.output}
    holds = {"fused": not inner.isdisjoint(node.input), "large": len(graph.node) >= LARGE}
    if not holds.get(node.name.split(" ")[0], True):
        node.name = ""
    return node


def _plant(graph, outer):
    weights = outer | {each.name: x for each in graph.initializer if (x := numpy_helper.to_array(each)).size}
    nodes = [new for node in graph.node for new in _planted(_as_it_acts(node, graph), weights)]
    del graph.node[:]
    graph.node.extend(nodes)


def prepare(model, device):
    if model.graph.name == "fails":  # no piece has that name
        raise ValueError("this graph fails")
    _plant(model.graph, {})
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    names = [each.name for each in session.get_inputs()]
    return SimpleNamespace(run=lambda inputs: session.run(None, dict(zip(names, inputs, strict=True))))
