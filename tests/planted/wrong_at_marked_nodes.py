"""onnxruntime, which goes wrong at just the nodes that a word in their name, or a mark in their weights, picks out."""

import os
from types import SimpleNamespace

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

__version__ = "1.0"

MARK = np.float32(0.123)  # as the first element of a weight


def _constant(name, value):
    return helper.make_node("Constant", [], [name], value=numpy_helper.from_array(value))


def _planted(node, weights):
    """The nodes that run in place of one."""
    if "refused" in node.name:
        raise NotImplementedError(f"no such {node.op_type}")
    if "dies" in node.name:
        os.abort()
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
        node.output[0] = f"{out} right"
        factor = _constant(f"{out} factor", np.array(1.002, np.float32))
        return [node, factor, helper.make_node("Mul", [node.output[0], factor.output[0]], [out])]
    return [node]


def _plant(graph, outer):
    weights = outer | {each.name: x for each in graph.initializer if (x := numpy_helper.to_array(each)).size}
    nodes = [
        new for node in graph.node for new in _planted(onnx.NodeProto.FromString(node.SerializeToString()), weights)
    ]
    del graph.node[:]
    graph.node.extend(nodes)


def prepare(model, device):
    _plant(model.graph, {})
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    names = [each.name for each in session.get_inputs()]
    return SimpleNamespace(run=lambda inputs: session.run(None, dict(zip(names, inputs, strict=True))))
