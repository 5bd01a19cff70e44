"""TensorFlow on the CPU: a `tf.function` of raw operators, which Grappler rewrites unless it is switched off."""

import contextlib
import inspect
import os
import re
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
import onnx

from opconform.backends.adapter import Adapter, Runnable, read_refusals
from opconform.backends.builtin._lowering import FLOATS, INTEGERS, Kernel, KernelCall, Program, lower, namesakes
from opconform.backends.threads import thread_count

KERNELS = (
    *namesakes("Identity Cast Sub Mul Neg Abs Sign Floor Ceil Round Sqrt Reciprocal Relu Sigmoid Softplus Softsign"),
    *namesakes("Exp Expm1 Log Log1p Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Asinh Acosh Atanh"),
    *namesakes("Erf Pow", FLOATS),
    *namesakes("Equal Less Greater BitwiseAnd BitwiseOr BitwiseXor"),
    Kernel("Add", "AddV2"),
    Kernel("Div", "RealDiv", FLOATS),
    Kernel("Div", "TruncateDiv", INTEGERS),
    Kernel("Mod", "FloorMod", INTEGERS, {"fmod": 0}),
    Kernel("Mod", "TruncateMod", attributes={"fmod": 1}),
    Kernel("Max", "Maximum"),
    Kernel("Min", "Minimum"),
    Kernel("LessOrEqual", "LessEqual"),
    Kernel("GreaterOrEqual", "GreaterEqual"),
    Kernel("IsNaN", "IsNan"),
    Kernel("IsInf", "IsInf", attributes={"detect_negative": 1, "detect_positive": 1}),
    Kernel("Not", "LogicalNot"),
    Kernel("And", "LogicalAnd"),
    Kernel("Or", "LogicalOr"),
    Kernel("Xor", "NotEqual"),
    Kernel("BitwiseNot", "Invert"),
    Kernel("Where", "SelectV2"),  # Select does not broadcast as numpy does
)
_PLUMBING = {"_Arg", "_Retval", "Const", "NoOp"}
_RETURN = re.compile(r"Identity(_\d+)?")  # the names of the nodes that tf.function puts before its results


class TensorFlow(Adapter):
    """Lowers a model with KERNELS, and traces the result into a concrete function."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"optimize": ("on", "off"), "threads": ()}
    install = "install it with `pip install tensorflow-cpu`"
    by_name_only = "it runs only the elementwise operators"
    lowering = "TensorFlow does not read ONNX: the mapping of each node onto one of its raw operators is opconform's."
    refusals = read_refusals("tensorflow")

    def __init__(self, settings: Mapping[str, str]) -> None:
        os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
        import tensorflow as tf

        super().__init__(settings)
        self._tf = tf
        self.version = tf.__version__
        tf.config.set_visible_devices([], "GPU")
        if threads := thread_count(settings):
            tf.config.threading.set_intra_op_parallelism_threads(threads)
            tf.config.threading.set_inter_op_parallelism_threads(threads)
        tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": settings["optimize"] == "off"})

    def load(self, model: onnx.ModelProto) -> Program:
        return lower(model, KERNELS)

    def compile(self, loaded: Program) -> Runnable:
        tf = self._tf
        traced = tf.function(lambda *inputs: loaded.walk(inputs, tf.constant, self._call), autograph=False)
        function = traced.get_concrete_function(*(tf.TensorSpec(each.shape, each.dtype) for each in loaded.inputs))
        if len(loaded.steps) > 1:
            self.optimized_ops = self._operators_left(loaded, function)
        return lambda arrays: [np.asarray(tensor.numpy()) for tensor in function(*map(tf.constant, arrays))]

    def _call(self, step: KernelCall, operands: list[Any]) -> Any:
        """A raw operator takes keywords only. Its operands come first, and its one required attribute is Cast's."""
        operator = getattr(self._tf.raw_ops, step.kernel.name)
        arguments = [*operands, self._tf.as_dtype(step.dtype)] if step.kernel.op == "Cast" else operands
        return operator(**dict(zip(inspect.signature(operator).parameters, arguments, strict=False)), name="step")

    def _operators_left(self, program: Program, function: Any) -> list[str] | None:
        """The operators that Grappler leaves, with ONNX's names for those that the graph had.

        Grappler runs at a function's first call, so this makes one.
        """
        from tensorflow.python.eager import context

        inputs = [self._tf.constant(each.ones()) for each in program.inputs]
        context.enable_run_metadata()
        try:
            with contextlib.suppress(self._tf.errors.OpError):  # a case meets it again, unless the ones caused it
                function(*inputs)
            graphs = context.export_run_metadata().function_graphs
        finally:
            context.disable_run_metadata()
        if not graphs:
            return None
        names = {step.kernel.name: step.kernel.op for step in program.steps}
        nodes = graphs[-1].post_optimization_graph.node
        return [
            names.get(node.op, node.op)
            for node in nodes
            if node.op not in _PLUMBING and not (node.op == "Identity" and _RETURN.fullmatch(node.name))
        ]
