"""TVM's heap overrun on constants whose elements are narrower than a byte.

It packs such a tensor, but writes a byte for each element when it folds one, and when it saves and loads a model that
has no kernels. A long constant ends the process. The few bytes of a short one go unnoticed, so they are counted here.
"""

import math
import re
from typing import Any

from onnx import GraphProto, TensorProto

_NARROW = {number for name, number in TensorProto.DataType.items() if re.fullmatch(r"U?INT[24]|FLOAT[46]E.*", name)}


class HeapOverrun(Exception):
    """TVM has written past the end of a tensor."""


def may_overrun(graph: GraphProto, *, folding: bool) -> bool:
    """Whether TVM may come to hold a constant of a type that is narrower than a byte."""
    attributes = [attribute for node in graph.node for attribute in node.attribute]
    types = {tensor.data_type for tensor in (*graph.initializer, *(each.t for each in attributes))}
    if folding and graph.initializer:
        types |= {output.type.tensor_type.elem_type for output in graph.output}
    return bool(types & _NARROW) or any(may_overrun(a.g, folding=folding) for a in attributes if a.HasField("g"))


def check_loaded(constant: Any) -> None:
    """Raises HeapOverrun if TVM saves more bytes of this tensor than it has, since loading wrote them all back."""
    import tvm

    if not isinstance(constant, tvm.runtime.Tensor) or not constant.shape:
        return
    blank = tvm.runtime.empty([0] * len(constant.shape), "uint8")
    whole, header = (len(tvm.runtime.save_param_dict({"": each})) for each in (constant, blank))
    room = math.ceil(math.prod(constant.shape) * constant.dtype.bits / 8)
    if whole - header > room:
        raise HeapOverrun(f"TVM loaded {whole - header} bytes into a {constant.dtype} constant with room for {room}")
