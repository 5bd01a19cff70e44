"""Simulated narrow hardware, on top of onnxruntime or onnx.reference. It shares no code with the oracle.

    opconform run --backend tests/support/narrow_device.py:type=float16,rounds=nodes --profile fp16

`rounds` says what goes through `type`:
    ends      the inputs, the constants and the outputs. All between stays float32, as in one fused kernel
    nodes     those, and every node's result
    kernels   the whole model is converted, and runs on the host's own kernels for the type
    products  only the factors of matrix products and convolutions
"""

import re
from contextlib import ExitStack
from functools import partial
from unittest.mock import patch

import ml_dtypes
import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from opconform.backends.adapter import Adapter, NotRun
from opconform.backends.builtin.onnxruntime import OnnxRuntime
from opconform.backends.builtin.reference import Reference

PRODUCTS = {"MatMul", "Gemm", "Einsum", "Conv", "ConvTranspose"}
DTYPES = {"float16": np.float16, "bfloat16": ml_dtypes.bfloat16}
# The bits of float32's mantissa that each type drops. The last two are one step narrower than a profile allows.
DROPPED = {"tf32": 13, "float16": 13, "bfloat16": 16, "9_bits": 15, "6_bits": 18}
SLICES = 8  # a convolution with a narrow accumulator is added up from so many parts


def rounded(x, kind, mode):
    """A float32 array through the type and back. `truncate` also flushes the type's subnormals."""
    with np.errstate(all="ignore"):
        if mode == "nearest" and kind in DTYPES:
            return np.asarray(x.astype(DTYPES[kind]).astype(np.float32))
        bits, step = np.array(x).view(np.uint32), np.uint32(1 << DROPPED[kind])
        y = np.asarray((bits + step // 2 if mode == "nearest" else bits) & ~(step - 1)).view(np.float32)
        if mode == "truncate" and kind in DTYPES:
            limits = ml_dtypes.finfo(DTYPES[kind])
            y = np.where(np.abs(y) < np.float32(limits.tiny), np.copysign(np.float32(0), y), y)
            y = np.where(np.isfinite(y), np.clip(y, np.float32(limits.min), np.float32(limits.max)), y)
        return np.where(np.isnan(x), x, y)


def each_array(change, value, dtype=np.float32):
    """Changes the arrays of one dtype in a tensor, a sequence or a tuple of them."""
    if isinstance(value, list | tuple):
        return type(value)(each_array(change, each, dtype) for each in value)
    return change(np.asarray(value)) if getattr(value, "dtype", None) == dtype else value


def graphs_of(graph):
    yield graph
    for attribute in (each for node in graph.node for each in node.attribute if each.HasField("g")):
        yield from graphs_of(attribute.g)


def change_constants(model, change, names=None):
    """Changes the float32 initializers of these names, or else every constant, attributes included."""
    for graph in graphs_of(model.graph):
        attributes = [] if names is not None else [each for node in graph.node for each in node.attribute]
        stored = [each for each in graph.initializer if names is None or each.name in names]
        for tensor in stored + [each.t for each in attributes if each.HasField("t")]:
            if tensor.data_type == TensorProto.FLOAT:
                tensor.CopyFrom(numpy_helper.from_array(change(numpy_helper.to_array(tensor)), tensor.name))
        for each in attributes:
            if each.type == each.FLOAT:
                each.f = float(change(np.array(each.f, np.float32)))
            each.floats[:] = change(np.array(each.floats, np.float32)).tolist()


def with_casts(model, to):
    """Puts a Cast to the type and one back after each float32 tensor that a node of the main graph writes."""
    inferred = onnx.shape_inference.infer_shapes(model).graph
    floats = {each.name for each in inferred.value_info if each.type.tensor_type.elem_type == TensorProto.FLOAT}
    nodes = []
    for node in model.graph.node:
        nodes.append(node)
        for position, name in enumerate(node.output):
            if name in floats:
                node.output[position] = f"{name} wide"
                nodes.append(helper.make_node("Cast", [f"{name} wide"], [f"{name} narrow"], to=to))
                nodes.append(helper.make_node("Cast", [f"{name} narrow"], [name], to=TensorProto.FLOAT))
    graph = model.graph
    graph.CopyFrom(helper.make_graph(nodes, graph.name, graph.input, graph.output, graph.initializer))


def convert(model, dtype):
    """Gives every float32 tensor of the model another type. Declines a model that is not valid then."""
    to = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
    with np.errstate(all="ignore"):
        change_constants(model, lambda x: x.astype(dtype))
    for graph in graphs_of(model.graph):
        for kind in (each.type for each in (*graph.input, *graph.output, *graph.value_info)):
            while (inner := kind.WhichOneof("value")) in ("sequence_type", "optional_type"):
                kind = getattr(kind, inner).elem_type
            if kind.tensor_type.elem_type == TensorProto.FLOAT:
                kind.tensor_type.elem_type = to
        for each in (each for node in graph.node for each in node.attribute):
            if each.name in ("to", "dtype", "output_dtype", "output_datatype") and each.i == TensorProto.FLOAT:
                each.i = to
    try:
        onnx.checker.check_model(model, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise NotRun(f"the model has no form in this type: {error}") from None


class NarrowDevice(Adapter):
    options = {
        "host": ("reference", "onnxruntime"),
        "type": ("float16", "bfloat16", "tf32", "9_bits", "6_bits"),
        "rounds": ("ends", "nodes", "kernels", "products", "nothing"),
        "mode": ("nearest", "truncate"),
        "sums": ("wide", "narrow"),  # narrow ones need host=reference and rounds=nodes
        "high": (),  # a share by which every float32 output is too large
    }
    preload = ("onnx.reference", "onnxruntime")

    def __init__(self, settings):
        super().__init__({name: values[0] for name, values in self.options.items() if values} | settings)
        self.version, self.rounds = "1.0", self.settings["rounds"]
        self.is_reference = self.settings["host"] == "reference"
        self.host = Reference({}) if self.is_reference else OnnxRuntime({"optimize": "off", "threads": "1"})
        self.refusals = self.host.refusals
        self.round = partial(rounded, kind=self.settings["type"], mode=self.settings["mode"])

    def compile(self, loaded):
        model = onnx.ModelProto.FromString(loaded.SerializeToString())
        ways = {"kernels": self.on_kernels, "products": self.rounding_factors, "nothing": self.host.compile}
        run, high = ways.get(self.rounds, self.rounding_values)(model), float(self.settings.get("high") or 0)
        if not high:
            return run
        return lambda inputs: each_array(lambda y: np.asarray(y * np.float32(1 + high)), run(inputs))

    def on_kernels(self, model):
        was_float32 = [bool(re.search(r"elem_type: 1\b", str(each.type))) for each in model.graph.output]
        convert(model, dtype := DTYPES[self.settings["type"]])
        run = self.host.compile(model)

        def converted(inputs):
            outputs = zip(run(each_array(lambda x: x.astype(dtype), inputs)), was_float32, strict=True)
            return [each_array(lambda y: y.astype(np.float32), y, dtype) if widen else y for y, widen in outputs]

        return converted

    def rounding_values(self, model):
        change_constants(model, self.round)
        if self.rounds == "nodes" and self.is_reference:
            run = self.hooked(model, lambda op, run: lambda *x, **k: each_array(self.round, self.summed(op, run, x, k)))
        else:
            if self.rounds == "nodes":
                with_casts(model, helper.np_dtype_to_tensor_dtype(np.dtype(DTYPES[self.settings["type"]])))
            run = self.host.compile(model)
        return lambda inputs: each_array(self.round, run(each_array(self.round, inputs)))

    def summed(self, op, run, operands, keywords):
        """A node's results. With narrow sums, each step of a product's accumulator is rounded."""
        if self.settings["sums"] == "wide" or getattr(next(iter(operands), None), "dtype", None) != np.float32:
            return run(*operands, **keywords)
        if op not in ("Conv", "ConvTranspose") or not all(np.isfinite(x).all() for x in operands[:2]):
            with self.patched(self.accumulating):
                return run(*operands, **keywords)
        x, w, *bias = operands
        part, total = np.arange(w.size).reshape(w.shape) % SLICES, np.float32(0)
        for index in range(min(SLICES, max(w.size, 1))):
            total = self.round(total + self.round(run(x, w * (part == index), *(() if index else bias))[0]))
        return (total,)

    def accumulating(self, product, a, b):
        if min(a.ndim, b.ndim) < 2 or (max(a.ndim, b.ndim) > 2 and product.__name__ == "dot") or not a.shape[-1]:
            return product(a, b)
        total = np.float32(0)
        for k in range(a.shape[-1]):
            total = self.round(total + self.round(a[..., :, k, None] * b[..., k, None, :]))
        return total

    def rounding_factors(self, model):
        if self.is_reference:  # this reaches the products inside Attention and LSTM too

            def hook(op, run):
                def rounding(*operands, **keywords):
                    count = len(operands) if op == "Einsum" else 2
                    if op in PRODUCTS and len(operands) > 1:
                        operands = (*each_array(self.round, operands[:count]), *operands[count:])
                    with self.patched(lambda product, a, b: product(self.round(a), self.round(b))):
                        return run(*operands, **keywords)

                return rounding

            return self.hooked(model, hook)
        nodes = model.graph.node
        factors = {name for n in nodes if n.op_type in PRODUCTS and len(n.input) > 1 for name in n.input[:2]}
        factors -= {name for n in nodes for name in (n.input[2:] if n.op_type in PRODUCTS else n.input)}
        factors -= {each.name for each in model.graph.output}
        change_constants(model, self.round, factors)
        run, stored = self.host.compile(model), {each.name for each in model.graph.initializer}
        fed = [each.name for each in model.graph.input if each.name not in stored]
        return lambda inputs: run(
            [each_array(self.round, x) if n in factors else x for n, x in zip(fed, inputs, strict=True)]
        )

    def patched(self, instead):
        """Within the block, numpy's products of two float32 arrays go through `instead(product, a, b)`."""

        def product_by(own):
            def product(a, b, **keywords):
                is_float32 = all(isinstance(x, np.ndarray) and x.dtype == np.float32 for x in (a, b))
                return instead(own, a, b) if is_float32 and not keywords else own(a, b, **keywords)

            return product

        stack = ExitStack()
        for name in ("dot", "matmul"):
            stack.enter_context(patch.object(np, name, product_by(getattr(np, name))))
        return stack

    def hooked(self, model, hook):
        """onnx.reference, with each node of the main graph run through `hook(op, run)`."""
        from onnx.reference import ReferenceEvaluator

        evaluator = ReferenceEvaluator(model)
        for node in evaluator.rt_nodes_:
            node.run = hook(node.op_type, node.run)
        with patch("onnx.reference.ReferenceEvaluator", lambda _: evaluator):
            return self.host.compile(model)
