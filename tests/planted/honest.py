"""What the planted backends are made from: onnx.reference behind ONNX's standard `prepare`."""

from types import SimpleNamespace

import numpy as np
import onnx
from onnx.reference import ReferenceEvaluator

__version__ = "1.0"


class Model:
    """A single-node model, with its initializers among its operands."""

    def __init__(self, proto):
        self.proto = proto
        self.node = proto.graph.node[0]
        self.op = self.node.op_type
        self.opset = proto.opset_import[0].version
        self.attributes = {a.name: onnx.helper.get_attribute_value(a) for a in self.node.attribute}
        self.constants = {t.name: onnx.numpy_helper.to_array(t) for t in proto.graph.initializer}
        types = {v.name: v.type.tensor_type.elem_type for v in proto.graph.input}
        types |= {t.name: t.data_type for t in proto.graph.initializer}
        self.dtype = onnx.helper.tensor_dtype_to_np_dtype(types[self.node.input[0]]).name

    def feeds(self, inputs):
        names = [value.name for value in self.proto.graph.input if value.name not in self.constants]
        return dict(zip(names, inputs, strict=True))

    def operands(self, inputs):
        named = self.constants | self.feeds(inputs)
        return [named[name] for name in self.node.input]

    def evaluate(self, inputs):
        with np.errstate(all="ignore"):
            return ReferenceEvaluator(self.proto).run(None, self.feeds(inputs))


def backend(run=Model.evaluate, refuses=lambda model: False):
    def prepare(proto, device):
        model = Model(proto)
        if refuses(model):
            raise NotImplementedError(f"this backend has no such {model.op}")
        return SimpleNamespace(run=lambda inputs: run(model, inputs))

    return prepare


def altering_float32(alter):
    def run(model, inputs):
        with np.errstate(all="ignore"):
            return [np.asarray(alter(y)) if y.dtype == np.float32 else y for y in model.evaluate(inputs)]

    return backend(run)


prepare = backend()
