"""What the planted backends are made from: onnx.reference behind ONNX's standard `prepare`. It takes every spelling."""

import copy
from types import SimpleNamespace

import numpy as np
import onnx
import onnx.inliner
from onnx.reference import ReferenceEvaluator

__version__ = "1.0"


def unspelled(proto):
    """The model with its own nodes in its main graph, and without the outputs that only repeat an input."""
    plain = onnx.inliner.inline_local_functions(proto) if proto.functions else copy.deepcopy(proto)
    graph = plain.graph
    if graph.node and graph.node[0].op_type == "If" and graph.node[0].input == ["which_branch"]:  # both are alike
        branch = copy.deepcopy(graph.node.pop().attribute[0].g)
        graph.node.extend(branch.node)
        for output, inner in zip(graph.output, branch.output, strict=True):
            output.name = inner.name
    *before, last = graph.node
    if last.op_type != "Constant" and all(n.op_type == "Constant" and n.attribute[0].name == "value" for n in before):
        for node in before:
            graph.initializer.append(node.attribute[0].t)
            graph.initializer[-1].name = node.output[0]
        del graph.node[:-1]
    while graph.output[-1].name in [value.name for value in graph.input]:
        graph.output.pop()
    return plain


class Model:
    """A model and its first node, whose operands include initializers. A pattern has more, and `ops` names them all."""

    def __init__(self, proto):
        self.proto, self.plain = proto, unspelled(proto)
        graph = self.plain.graph
        self.node, self.ops = graph.node[0], [node.op_type for node in graph.node]
        self.op = self.node.op_type
        self.opset = proto.opset_import[0].version
        self.attributes = {a.name: onnx.helper.get_attribute_value(a) for a in self.node.attribute}
        self.constants = {t.name: onnx.numpy_helper.to_array(t) for t in graph.initializer}

    @property
    def dtype(self):
        types = {v.name: v.type.tensor_type.elem_type for v in self.plain.graph.input}
        types |= {t.name: t.data_type for t in self.plain.graph.initializer}
        return onnx.helper.tensor_dtype_to_np_dtype(types[self.node.input[0]]).name

    def feeds(self, inputs):
        names = [value.name for value in self.proto.graph.input]
        if len(inputs) < len(names):  # no initializer is overridden
            names = [name for name in names if name not in self.constants]
        return dict(zip(names, inputs, strict=True))

    def operands(self, inputs):
        named = self.constants | self.feeds(inputs)
        return [named[name] if name else None for name in self.node.input]

    def evaluate(self, inputs):
        with np.errstate(all="ignore"):
            return ReferenceEvaluator(self.plain).run(None, self.feeds(inputs))

    def with_returned_inputs(self, outputs, inputs):
        returned = self.proto.graph.output[len(self.plain.graph.output) :]
        return [*outputs, *(self.feeds(inputs)[value.name] for value in returned)] if returned else outputs


class Backend:
    overrides_initializers = True

    def __init__(self, run, refuses):
        self.run, self.refuses = run, refuses

    def prepare(self, proto, device):
        model = Model(proto)
        if self.refuses(model):
            raise NotImplementedError(f"this backend has no such {model.op}")
        return SimpleNamespace(run=lambda inputs: model.with_returned_inputs(self.run(model, inputs), inputs))

    def prepare_file(self, path, device):
        return self.prepare(onnx.load(path), device)


def backend(run=Model.evaluate, refuses=lambda model: False):
    """A `prepare`. `run(model, inputs)` gives the outputs that nodes compute."""
    return Backend(run, refuses).prepare


def altering_float32(alter):
    def run(model, inputs):
        with np.errstate(all="ignore"):
            return [np.asarray(alter(y)) if y.dtype == np.float32 else y for y in model.evaluate(inputs)]

    return backend(run)


prepare = backend()
