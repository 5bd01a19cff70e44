"""Apache TVM, compiled for the CPU with the plain `llvm` target."""

from typing import Any

from opconform.backends.adapter import Runnable
from opconform.backends.builtin._tvm import Tvm


class TvmLlvm(Tvm):
    install = "install it with `pip install apache-tvm` (the package named `tvm` is unrelated)"

    def build(self, module: Any) -> Runnable:
        return self.on_device(self._tvm.compile(module, target="llvm"), self._tvm.cpu())
