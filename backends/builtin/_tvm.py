"""What the TVM backends share: the Relax importer, the default pipeline and the virtual machine."""

from abc import abstractmethod
from collections import OrderedDict
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import onnx
from numpy.typing import NDArray

from opconform.backends.adapter import Adapter, NotRun, Runnable, read_refusals
from opconform.backends.builtin._tvm_kernels import Kernels

_KEPT = 256  # compilations, at about 2.5 MB each. One operator's versions must fit, since they are what share.


class Tvm(Adapter):
    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"share": ("on", "off")}
    preload = ("tvm", "tvm.relax.frontend.onnx")
    parallel = True
    refusals = read_refusals(Path(__file__).parent / "refusals" / "tvm")

    def __init__(self, settings: Mapping[str, str]) -> None:
        import tvm
        import tvm.relax.frontend.onnx
        import tvm_ffi

        super().__init__(settings)
        self._tvm, self._ffi = tvm, tvm_ffi
        self.version = tvm.__version__
        self._compiled: OrderedDict[int, tuple[Any, Runnable | Exception]] = OrderedDict()
        self._kernels = Kernels()

    @abstractmethod
    def build(self, module: Any) -> Runnable:
        """Compile an imported module for the target."""

    def executable(self, module: Any, target: Any) -> Any:
        if self.settings["share"] == "on":
            return self._kernels.compile(module, target)
        return self._tvm.compile(module, target=target)

    def load(self, model: onnx.ModelProto) -> Any:
        return self._tvm.relax.frontend.onnx.from_onnx(model)

    def compile(self, loaded: Any) -> Runnable:
        """An operator's versions often import to the same module, and then one compilation serves them all."""
        key = self._ffi.structural_hash(loaded)
        earlier = self._compiled.get(key) if self.settings["share"] == "on" else None
        self.reused = earlier is not None and self._ffi.structural_equal(earlier[0], loaded)
        if not self.reused:
            try:
                self._compiled[key] = (loaded, self.build(loaded))
            except Exception as error:
                self._compiled[key] = (loaded, error)
        self._compiled.move_to_end(key)
        if len(self._compiled) > _KEPT:
            self._compiled.popitem(last=False)
        if isinstance(result := self._compiled[key][1], Exception):
            raise result
        return result

    def on_device(self, executable: Any, device: Any) -> Runnable:
        from tvm.support.cc import get_cc

        try:
            main = self._tvm.relax.VirtualMachine(executable, device)["main"]
        except Exception:
            if get_cc() is None and executable.mod._collect_from_import_tree(lambda each: each.kind == "c"):
                raise NotRun("TVM links a model without kernels with a C++ compiler, and none is installed") from None
            raise

        def run(inputs: list[NDArray[Any]]) -> list[Any]:
            result = main(*(self._tvm.runtime.tensor(array, device) for array in inputs))
            device.sync()
            return [self._to_numpy(item) for item in (result if isinstance(result, self._ffi.Array) else [result])]

        return run

    def _to_numpy(self, value: Any) -> Any:
        if isinstance(value, self._ffi.Shape):  # Relax's form of a vector of int64
            return np.array(list(value), dtype=np.int64)
        return value.numpy() if hasattr(value, "numpy") else value
