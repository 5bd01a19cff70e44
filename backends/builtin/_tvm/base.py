"""What the TVM backends share: the Relax importer, the default pipeline and the virtual machine."""

import os
from collections import OrderedDict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, partial
from typing import Any, ClassVar, NamedTuple, NoReturn

import onnx
import onnx.parser

from opconform.backends.adapter import Adapter, Hazard, NotRun, Runnable, Unavailable, read_refusals
from opconform.backends.builtin._tvm import targets
from opconform.backends.builtin._tvm.board import Board
from opconform.backends.builtin._tvm.kernels import SharedKernels
from opconform.backends.builtin._tvm.overrun import check_loaded, may_overrun
from opconform.backends.builtin._tvm.values import from_tvm, to_tvm
from opconform.backends.graphs import all_nodes
from opconform.backends.threads import thread_count

_KEPT = 200  # compilations, each of which keeps its kernels' libraries alive
_PROBE = '<ir_version: 7, opset_import: ["": 13]> probe (float[2] x) => (float[2] y) {y = Relu(x)}'
_OF_A_BOARD = ("rpc", "tracker", "key", "cc")


class TvmModel(NamedTuple):
    """A model that the Relax importer has read, with what the adapter has to remember of the ONNX graph."""

    module: Any
    one_sequence: bool  # Relax returns a tuple both for several outputs and for one that is a sequence
    may_overrun: bool  # as overrun.py explains
    declines: list[str]  # the internal errors that are refusals of this model


class Tvm(Adapter):
    """The base of TVM's adapters. A subclass's `__init__` ends by calling `aim_at`."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "share": ("on", "off"),
        **dict.fromkeys(("threads", "target", *_OF_A_BOARD), ()),
    }
    unsafe_options = ("target", *_OF_A_BOARD)  # a target can pass any flag to LLVM
    kind: ClassVar[str]  # of its own target. Its known faults hold for every target of that kind
    needs_temp_dir = True
    plain_options: ClassVar[Mapping[str, str]] = {"share": "off"}
    # The versions on which the whole standard tier gave the same verdicts with shared kernels as without.
    # CONTRIBUTING.md says how to add one.
    shares_kernels_on: ClassVar[Collection[str]] = ()
    preload = ("tvm", "tvm.relax.frontend.onnx")
    blocked_imports = ("torch",)  # if it is installed, importing TVM starts CUDA, which no fork can then use
    parallel = True
    reuses_compilations = True
    takes_maps = True  # so that its importer gives its own answer, which is a refusal
    refusals = read_refusals("tvm")

    def __init__(self, settings: Mapping[str, str]) -> None:
        import tvm
        import tvm.relax.frontend.onnx
        import tvm_ffi

        super().__init__(settings := dict.fromkeys(self.options, "") | dict(settings))
        if threads := thread_count(settings):
            os.environ["TVM_NUM_THREADS"] = str(threads)  # which TVM reads at its first parallel loop
        self._tvm, self._ffi = tvm, tvm_ffi
        self.version = tvm.__version__
        # The two routes have been compared only for the default target, so no kernel is ever shared between targets.
        is_default = not any(settings[key] for key in ("target", *_OF_A_BOARD))
        self.shares_kernels = settings["share"] == "on" and self.version in self.shares_kernels_on and is_default
        self.route = "shared kernels" if self.shares_kernels else ""
        self._compiled: OrderedDict[int, tuple[Any, Runnable | Exception]] = OrderedDict()

    def aim_at(self, target: Any, *, compile_only: str = "") -> None:
        """Sets the target, and finds where its code runs: here, on a board, or nowhere. Raises Unavailable.

        `compile_only` is a reason to run nothing.
        """
        self.target = target
        self._board: Board | None = None
        self._why_not_run, device_type = compile_only, self.target.get_target_device_type()
        self._device = self._tvm.runtime.device(device_type)
        if self.target.kind.name != self.kind:
            self.variant = f"target={self.target.kind.name}"
        if self.settings["rpc"] or self.settings["tracker"]:
            return self._aim_at_board(Board(self.settings, device_type, self.time_limit))
        if self.settings["key"] or self.settings["cc"]:
            raise Unavailable("key= and cc= are for a board; name that with rpc= or tracker=")
        return self._aim_at_this_machine() if self.settings["target"] else None

    def _aim_at_board(self, board: Board) -> None:
        if self.settings["threads"]:
            raise Unavailable("threads= does not reach a board; set TVM_NUM_THREADS where its server runs")
        board.try_out(self._compile_probe())
        self._board, self.is_linked, self.parallel = board, True, False
        self.device = f"{board.link.name}, for the target {targets.describe(self.target)}"
        self.processor, self.features = "", targets.instruction_sets(self.target)

    def _aim_at_this_machine(self) -> None:
        self._compile_probe()
        self._why_not_run = self._why_not_run or targets.why_not_here(self.target)
        if self._why_not_run:
            self.device = f"none (compiling for {targets.describe(self.target)})"
            return
        if not targets.is_cpu(self.target):
            if not self._device.exist:
                raise Unavailable(
                    f"this TVM finds no {self.target.kind.name} device; name a board with rpc= or tracker="
                )
            self.fragile = True  # a device's fault may stay with its process
            self.device = self._device.device_name or self.target.kind.name
        self.device += f", for the target {targets.describe(self.target)}"

    def _compile_probe(self) -> Any:
        """Compiles a tiny model, so that a missing compiler makes the backend unavailable and fails no case."""
        try:
            return self.executable(self.load(onnx.parser.parse_model(_PROBE)))
        except Exception as error:
            why = " ".join(str(error).split())[-400:]
            raise Unavailable(f"TVM cannot compile for {targets.describe(self.target)} here: {why}") from None

    def has_optimize_switch(self) -> bool:
        return super().has_optimize_switch() and targets.is_cpu(self.target)

    def release(self) -> None:
        if self._board:
            self._board.let_go()

    @property
    def fusing(self) -> bool:
        """Whether it uses the target's own pipeline, which folds and fuses. `tvm.compile` does so only for a GPU."""
        return self.settings.get("optimize", "on") == "on" or not targets.is_cpu(self.target)

    @cached_property
    def kernels(self) -> SharedKernels:
        return SharedKernels(self.target, fusing=self.fusing)

    def runnable(self, loaded: TvmModel) -> Runnable:
        """Compiles an imported model for the target. The result returns a list of one item: Relax's return value."""
        if self._board:
            return self._board.runnable(self.executable(loaded))
        if self._why_not_run:
            self.executable(loaded)
            return partial(_compiled_only, self._why_not_run)
        return self._on_device(loaded, self._device)

    def executable(self, loaded: TvmModel) -> Any:
        """Compiles the module, with shared kernels if this run takes that shortcut."""
        is_shared = self.shares_kernels and not loaded.may_overrun
        return (self.kernels.compile if is_shared else self.kernels.compile_alone)(loaded.module)

    def unseen(self, loaded: Iterable[TvmModel]) -> list[Any]:
        """The modules that no earlier compilation will serve."""
        modules: dict[int, Any] = {}
        for each in loaded:
            modules.setdefault(self._ffi.structural_hash(each.module), each.module)
        return [module for key, module in modules.items() if key not in self._compiled]

    def load(self, model: onnx.ModelProto) -> TvmModel:
        one_sequence = len(model.graph.output) == 1 and _is_sequence(model.graph.output[0].type)
        module = self._tvm.relax.frontend.onnx.from_onnx(model)
        return TvmModel(module, one_sequence, may_overrun(model.graph, folding=self.fusing), _declines(model))

    def hazards(self, loaded: TvmModel) -> Hazard:
        return super().hazards(loaded) | (Hazard.COMPILING if loaded.may_overrun else Hazard.NONE)

    def compile(self, loaded: TvmModel) -> Runnable:
        try:
            main = self._build_once(loaded)
        except Exception as error:
            if any(words in str(error) for words in loaded.declines):
                raise NotImplementedError(str(error)) from error
            raise

        def run(inputs: list[Any]) -> list[Any]:
            (result,) = main(inputs)
            return result if isinstance(result, list) and not loaded.one_sequence else [result]

        return run

    def _build_once(self, loaded: TvmModel) -> Runnable:
        """Builds the module, unless an equal one has been built. An operator's versions often import to the same."""
        module = loaded.module
        earlier = self._compiled.get(key := self._ffi.structural_hash(module))
        self.reused = earlier is not None and self._ffi.structural_equal(earlier[0], module)
        if not self.reused:
            try:
                self._compiled[key] = (module, self.runnable(loaded))
            except NotRun:  # as when a board was busy, which it may not be the next time
                raise
            except Exception as error:
                self._compiled[key] = (module, error.with_traceback(None))  # whose frames may hold a session
        self._compiled.move_to_end(key)
        if len(self._compiled) > _KEPT:
            self._compiled.popitem(last=False)
        if isinstance(result := self._compiled[key][1], Exception):
            raise result
        return result

    def _on_device(self, loaded: TvmModel, device: Any) -> Runnable:
        """Compiles the module, and loads it into a virtual machine on the device."""
        from tvm.support.cc import get_cc

        executable = self.executable(loaded)
        has_no_kernels = [each.kind for each in executable.mod.imports] == ["c"]  # then TVM saves it and loads it
        try:
            main = self._tvm.relax.VirtualMachine(executable, device)["main"]
        except Exception:
            if get_cc() is None and has_no_kernels:
                raise NotRun("TVM links a model without kernels with a C++ compiler, and none is installed") from None
            raise
        empty_pool = self._ffi.get_global_func("vm.builtin.memory_manager.clear")

        def run(inputs: list[Any]) -> list[Any]:
            empty_pool()  # or a kernel that writes nothing would return an earlier case's answer, and might pass
            result = main(*(to_tvm(value, device) for value in inputs))
            device.sync()
            if loaded.may_overrun and has_no_kernels:
                for constant in result if isinstance(result, self._ffi.Array) else [result]:
                    check_loaded(constant)
            return [from_tvm(result)]

        return run


def _compiled_only(reason: str, _inputs: object) -> NoReturn:
    raise NotRun(f"it compiled; {reason}")


def _declines(model: onnx.ModelProto) -> list[str]:
    """The words with which TVM declines a type for one of this graph's own operators.

    They come as an InternalError, and are a fault where they are about a step that TVM added, such as the `isnan` in
    its Clip, or where they deny that bfloat16 is a float.
    """
    graph, ops = model.graph, {node.op_type for node in all_nodes(model)}
    has_bfloat16 = any(each.type.tensor_type.elem_type == onnx.TensorProto.BFLOAT16 for each in graph.output)
    applies = {
        "not supported for isnan op": "IsNaN" in ops,
        "not supported for finiteness ops": "IsInf" in ops,
        "power only applies to float": "Pow" in ops and not has_bfloat16,
    }
    return [words for words in applies if applies[words]]


def _is_sequence(declared: onnx.TypeProto) -> bool:
    return any(kind.HasField("sequence_type") for kind in (declared, declared.optional_type.elem_type))
