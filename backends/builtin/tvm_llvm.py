"""Apache TVM, compiled for the CPU with the plain `llvm` target."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from opconform.backends.adapter import Runnable, SlowCompiler
from opconform.backends.builtin._tvm.base import Tvm, TvmModel


class TvmLlvm(Tvm, SlowCompiler):
    """Builds the kernels of a whole batch of models ahead, if it shares kernels."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {**Tvm.options, "optimize": ("off", "on")}
    shares_kernels_on = ("0.27.0.post1",)
    also_for_patterns = "optimize=on"
    install = "install it with `pip install apache-tvm` (the package named `tvm` is unrelated)"

    @property
    def target(self) -> Any:
        return self._tvm.target.Target("llvm")

    def anticipate(self, loaded: Sequence[TvmModel]) -> Iterator[None]:
        if self.shares_kernels:
            yield from self.kernels.build_ahead(self.unseen(loaded))

    def runnable(self, loaded: TvmModel) -> Runnable:
        return self.on_device(loaded, self._tvm.cpu())
