"""LiteRT's interpreter on the CPU, which hands what it can to XNNPACK unless that is switched off."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
import onnx
from numpy.typing import NDArray

from opconform.backends.adapter import Adapter, NotRun, Runnable, read_refusals
from opconform.backends.builtin._lowering import (
    FLOATS,
    INTEGERS,
    Dimensions,
    Kernel,
    KernelCall,
    Program,
    lower,
    namesakes,
)
from opconform.backends.threads import thread_count

KERNELS = (
    *namesakes("Cast Add Sub Mul Div Neg Abs Sign Floor Ceil Round Sqrt", spell=str.upper),
    *namesakes("Exp Log Sin Cos Tanh Relu PRelu Equal Less Greater", spell=str.upper),
    Kernel("Pow", "POW", FLOATS),
    Kernel("Mod", "FLOOR_MOD", INTEGERS, {"fmod": 0}),
    Kernel("Max", "MAXIMUM"),
    Kernel("Min", "MINIMUM"),
    Kernel("Sigmoid", "LOGISTIC"),
    Kernel("HardSwish", "HARD_SWISH"),
    Kernel("Elu", "ELU", attributes={"alpha": 1.0}),
    Kernel("Gelu", "GELU", attributes={"approximate": b"none"}),
    Kernel("LessOrEqual", "LESS_EQUAL"),
    Kernel("GreaterOrEqual", "GREATER_EQUAL"),
    Kernel("Not", "LOGICAL_NOT"),
    Kernel("And", "LOGICAL_AND"),
    Kernel("Or", "LOGICAL_OR"),
    Kernel("Xor", "NOT_EQUAL"),
    Kernel("BitwiseXor", "BITWISE_XOR"),
    Kernel("Where", "SELECT_V2"),  # SELECT does not broadcast as numpy does
)
_SCHEMA_VERSION = 3
_SYMBOLIC = -1  # a dimension that is given only with the inputs


class LiteRT(Adapter):
    """Lowers a model with KERNELS, writes it as a flatbuffer, and has the interpreter run that."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"xnnpack": ("on", "off"), "threads": ()}
    install = "install it with `pip install ai-edge-litert`"
    by_name_only = "it runs only the elementwise operators"
    lowering = "LiteRT does not read ONNX: the mapping of each node onto one of its built-in operators is opconform's."
    refusals = read_refusals("litert")
    preload = ("ai_edge_litert.interpreter", "ai_edge_litert.schema_py_generated")

    def __init__(self, settings: Mapping[str, str]) -> None:
        import ai_edge_litert
        from ai_edge_litert.interpreter import Interpreter, OpResolverType

        super().__init__(settings)
        self.version = ai_edge_litert.__version__
        self._interpreter, self._threads = Interpreter, thread_count(settings)
        plain = settings["xnnpack"] == "off"
        self._resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES if plain else OpResolverType.AUTO

    def load(self, model: onnx.ModelProto) -> Program:
        program = lower(model, KERNELS)
        if any(name in program.outputs and not array.size for name, array in program.constants.items()):
            raise NotRun("an empty constant has no buffer in LiteRT, so the binding cannot return one")
        return program

    def compile(self, loaded: Program) -> Runnable:
        interpreter = self._interpreter(
            model_content=flatbuffer(loaded), num_threads=self._threads, experimental_op_resolver_type=self._resolver
        )
        interpreter.allocate_tensors()
        inputs = [each["index"] for each in interpreter.get_input_details()]
        outputs = [each["index"] for each in interpreter.get_output_details()]
        symbolic = any(None in each.shape for each in loaded.inputs)

        def run(arrays: list[NDArray[Any]]) -> list[NDArray[Any]]:
            if symbolic:
                for index, array in zip(inputs, arrays, strict=True):
                    interpreter.resize_tensor_input(index, array.shape, strict=True)
                interpreter.allocate_tensors()
            for index, array in zip(inputs, arrays, strict=True):
                interpreter.set_tensor(index, array)
            interpreter.invoke()
            return [interpreter.get_tensor(index) for index in outputs]

        return run


def flatbuffer(program: Program) -> bytes:
    """The program as a LiteRT model, with one built-in operator for each step and no quantisation."""
    import flatbuffers
    from ai_edge_litert import schema_py_generated as schema

    graph = schema.SubGraphT(tensors=[], operators=[])
    model = schema.ModelT(version=_SCHEMA_VERSION, subgraphs=[graph], operatorCodes=[], buffers=[schema.BufferT()])

    def tensor(dtype: np.dtype[Any], shape: Dimensions, buffer: int = 0) -> int:
        graph.tensors.append(
            schema.TensorT(
                name=f"tensor{len(graph.tensors)}",
                type=getattr(schema.TensorType, dtype.name.upper()),
                shape=[1 if size is None else size for size in shape],
                shapeSignature=[_SYMBOLIC if size is None else size for size in shape] if None in shape else None,
                hasRank=True,
                buffer=buffer,
            )
        )
        return len(graph.tensors) - 1

    def constant(array: NDArray[Any]) -> int:
        model.buffers.append(schema.BufferT(data=np.frombuffer(array.tobytes(), np.uint8)))
        return tensor(array.dtype, array.shape, len(model.buffers) - 1)

    def call(step: KernelCall, operands: list[int]) -> int:
        code = getattr(schema.BuiltinOperator, step.kernel.name)
        short = min(code, schema.BuiltinOperator.PLACEHOLDER_FOR_GREATER_OP_CODES)
        result = tensor(step.dtype, step.shape)
        operator = schema.OperatorT(opcodeIndex=len(model.operatorCodes), inputs=operands, outputs=[result])
        options = f"{step.kernel.name.title().replace('_', '')}Options"
        if hasattr(schema.BuiltinOptions, options):  # at their defaults, such as no fused activation
            operator.builtinOptionsType = getattr(schema.BuiltinOptions, options)
            operator.builtinOptions = getattr(schema, f"{options}T")()
        model.operatorCodes.append(schema.OperatorCodeT(builtinCode=code, deprecatedBuiltinCode=short))
        graph.operators.append(operator)
        return result

    graph.inputs = [tensor(each.dtype, each.shape) for each in program.inputs]
    graph.outputs = program.walk(graph.inputs, constant, call)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())
