"""MindSpore on the CPU in graph mode, where AKG fuses and compiles kernels unless it is switched off."""

import importlib
import itertools
import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

import ml_dtypes
import numpy as np
import onnx
from numpy.typing import NDArray

from opconform.backends import packing
from opconform.backends.adapter import Adapter, Hazard, Runnable, Unavailable, read_refusals
from opconform.backends.builtin._lowering import (
    FLOATS,
    INTEGERS,
    Kernel,
    KernelCall,
    Program,
    ProgramInput,
    lower,
    namesakes,
)
from opconform.backends.threads import thread_count
from opconform.backends.worker.poison import unpoisoned

# Mod is left out: by their manual, FloorMod and TruncateMod are inexact for operands over 2048.
KERNELS = (
    *namesakes("Identity Cast Add Sub Mul Neg Abs Sign Floor Ceil Round Sqrt Reciprocal Sigmoid Softplus Softsign"),
    *namesakes("Exp Expm1 Log Log1p Sin Cos Tan Asin Atan Sinh Cosh Tanh Asinh Acosh Atanh"),
    *namesakes("Erf Pow", FLOATS),
    *namesakes("Equal Less Greater BitwiseAnd BitwiseOr BitwiseXor"),
    Kernel("Acos", "ACos"),
    Kernel("Relu", "ReLU"),
    Kernel("Div", "RealDiv", FLOATS),
    Kernel("Div", "TruncateDiv", INTEGERS),
    Kernel("Max", "Maximum"),
    Kernel("Min", "Minimum"),
    Kernel("LessOrEqual", "LessEqual"),
    Kernel("GreaterOrEqual", "GreaterEqual"),
    Kernel("IsNaN", "IsNan"),
    Kernel("IsInf", "IsInf", attributes={"detect_negative": 1, "detect_positive": 1}),
    Kernel("Not", "LogicalNot"),
    Kernel("And", "LogicalAnd"),
    Kernel("Or", "LogicalOr"),
    Kernel("Xor", "LogicalXor"),
    Kernel("BitwiseNot", "Invert"),
    Kernel("Where", "Select"),
)
_CELL = """\
from mindspore.nn import Cell

class Model(Cell):
    def construct({parameters}):
{body}
        return ({outputs},)
"""


class MindSpore(Adapter):
    """Lowers a model with KERNELS, and has MindSpore compile the result as a cell."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"optimize": ("on", "off"), "threads": ()}
    install = "install it with `pip install mindspore decorator`"
    by_name_only = "it runs only the elementwise operators"
    lowering = "MindSpore does not read ONNX: the mapping of each node onto one of its primitives is opconform's."
    refusals = read_refusals("mindspore")
    preload = ("mindspore",)
    parallel = True
    needs_scratch_dir = True  # AKG's kernels and logs, and the sources that this adapter writes

    def __init__(self, settings: Mapping[str, str]) -> None:
        for name in ("MS_COMPILER_CACHE_ENABLE", "MS_COMPILER_CACHE_PATH", "KERNEL_META_DIR"):
            os.environ.pop(name, None)  # each would bring in what another run has compiled
        import mindspore

        if settings["optimize"] == "on" and not shutil.which("g++"):
            raise Unavailable(
                "AKG links its kernels with g++, which is not on the PATH; install it, or set optimize=off"
            )
        super().__init__(settings)
        self._ms = mindspore
        self._numbers = itertools.count()
        self.version = mindspore.__version__
        sys.path.append(str(Path.cwd()))
        mindspore.set_device("CPU")
        if threads := thread_count(settings):
            mindspore.set_context(runtime_num_threads=threads)
        mindspore.set_context(mode=mindspore.GRAPH_MODE, enable_graph_kernel=settings["optimize"] == "on")

    def load(self, model: onnx.ModelProto) -> Program:
        return lower(model, KERNELS)

    def hazards(self, loaded: Program) -> Hazard:
        """When AKG fails on one kernel its server exits, and no other is started."""
        return super().hazards(loaded) | Hazard.COMPILE_ERROR

    def compile(self, loaded: Program) -> Runnable:
        cell = self._compiled(loaded)

        def run(arrays: list[NDArray[Any]]) -> list[NDArray[Any]]:
            nonlocal cell
            try:
                return [self._array(tensor) for tensor in cell(*map(self._ms.Tensor, arrays))]
            except RuntimeError:
                cell = self._compiled(loaded)  # a cell that has raised declines every later call
                raise

        return run

    def _array(self, tensor: Any) -> Any:
        """The tensor as an array. The binding cannot make one of bfloat16 under numpy 2, so that comes as bytes."""
        if tensor.dtype == self._ms.bfloat16:
            return packing.from_bytes(tensor.get_bytes(), np.dtype(ml_dtypes.bfloat16), tensor.shape)
        return tensor.asnumpy()

    def _compiled(self, program: Program) -> Any:
        cell = self._cell(program)
        if any(None in each.shape for each in program.inputs):
            cell.set_inputs(*map(self._declaration, program.inputs))
        with unpoisoned():  # it starts AKG's server with arguments that it has already freed
            cell.compile(*(self._ms.Tensor(each.ones()) for each in program.inputs))
        return cell

    def _declaration(self, declared: ProgramInput) -> Any:
        tensor = self._ms.Tensor(declared.ones())
        return self._ms.Tensor(shape=declared.shape, dtype=tensor.dtype) if None in declared.shape else tensor

    def _cell(self, program: Program) -> Any:
        """Graph mode compiles a cell from its source file, so this writes one, with a line for each step."""
        members: dict[str, Any] = {}
        lines: list[str] = []

        def member(value: Any) -> str:
            members[name := f"member{len(members)}"] = value
            return f"self.{name}"

        def call(step: KernelCall, operands: list[str]) -> str:
            if step.kernel.op == "Cast":
                operands = [*operands, member(self._ms.Tensor(np.ones((), step.dtype)).dtype)]
            primitive = member(getattr(self._ms.ops, step.kernel.name)())
            result = f"step{len(lines)}"
            lines.append(f"        {result} = {primitive}({', '.join(operands)})")
            return result

        inputs = [f"input{number}" for number in range(len(program.inputs))]
        outputs = program.walk(inputs, lambda array: member(self._ms.Tensor(array)), call)
        source = _CELL.format(
            parameters=", ".join(["self", *inputs]), body="\n".join(lines), outputs=", ".join(outputs)
        )
        file = Path(f"opconform_model{next(self._numbers)}.py")
        file.write_text(source, encoding="utf-8")
        importlib.invalidate_caches()
        cell = importlib.import_module(file.stem).Model()
        for name, value in members.items():
            setattr(cell, name, value)
        return cell
