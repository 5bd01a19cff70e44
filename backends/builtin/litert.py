"""LiteRT's interpreter on the CPU, which hands what it can to XNNPACK unless that is switched off."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

import onnx
from numpy.typing import NDArray

from opconform.backends.adapter import Adapter, NotRun, Runnable, read_refusals
from opconform.backends.builtin._litert_model import flatbuffer
from opconform.backends.builtin._lowering import FLOATS, INTEGERS, Kernel, Program, lower, namesakes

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


class LiteRT(Adapter):
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"xnnpack": ("on", "off")}
    install = "install it with `pip install ai-edge-litert`"
    by_name_only = "it runs only the elementwise operators"
    lowering = "LiteRT does not read ONNX: the mapping of each node onto one of its built-in operators is opconform's."
    refusals = read_refusals(Path(__file__).parent / "refusals" / "litert")
    preload = ("ai_edge_litert.interpreter", "ai_edge_litert.schema_py_generated")

    def __init__(self, settings: Mapping[str, str]) -> None:
        import ai_edge_litert
        from ai_edge_litert.interpreter import Interpreter, OpResolverType

        super().__init__(settings)
        self.version = ai_edge_litert.__version__
        self._interpreter = Interpreter
        plain = settings["xnnpack"] == "off"
        self._resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES if plain else OpResolverType.AUTO

    def load(self, model: onnx.ModelProto) -> Program:
        program = lower(model, KERNELS)
        if any(name in program.outputs and not array.size for name, array in program.constants.items()):
            raise NotRun("an empty constant has no buffer in LiteRT, so the binding cannot return one")
        return program

    def compile(self, loaded: Program) -> Runnable:
        interpreter = self._interpreter(
            model_content=flatbuffer(loaded), num_threads=1, experimental_op_resolver_type=self._resolver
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
