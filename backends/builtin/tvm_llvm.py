"""Apache TVM, compiled for the CPU with the plain `llvm` target."""

from typing import Any

from opconform.backends.adapter import Runnable
from opconform.backends.builtin._tvm import Tvm


class TvmLlvm(Tvm):
    install = "install it with `pip install apache-tvm` (the package named `tvm` is unrelated)"

    def build(self, module: Any) -> Runnable:
        return self.on_device(self.executable(module, self._tvm.target.Target("llvm")), self._tvm.cpu())
