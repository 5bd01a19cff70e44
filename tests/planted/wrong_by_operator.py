"""onnxruntime with Softmax and Conv 0.2% high. It dies of Sign, and refuses Floor, and Ceil on float64."""

import onnx
import wrong_at_marked_nodes

__version__ = "1.0"

_WORDS = {"Softmax": "high", "Conv": "high", "Sign": "dies", "Floor": "refused"}


def prepare(model, device):
    has_doubles = any(each.type.tensor_type.elem_type == onnx.TensorProto.DOUBLE for each in model.graph.input)
    for position, node in enumerate(model.graph.node):
        word = "refused" if node.op_type == "Ceil" and has_doubles else _WORDS.get(node.op_type, "")
        node.name = f"{word}{position}"
    return wrong_at_marked_nodes.prepare(model, device)
