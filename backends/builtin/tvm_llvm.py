"""Apache TVM, compiled for the plain `llvm` target, or for the one that `target=` names."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from opconform.backends.adapter import SlowCompiler
from opconform.backends.builtin._tvm.base import Tvm, TvmModel
from opconform.backends.builtin._tvm.targets import is_cpu, parse_target


class TvmLlvm(Tvm, SlowCompiler):
    """Builds the kernels of a whole batch of models ahead, if it shares kernels."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {**Tvm.options, "optimize": ("off", "on")}
    kind = "llvm"
    shares_kernels_on = ("0.27.0.post1",)
    also_for_patterns = "optimize=on"
    install = "install it with `pip install apache-tvm` (the package named `tvm` is unrelated)"

    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__(settings)
        text = self.settings["target"]
        self.aim_at(parse_target(text) if text else self._tvm.target.Target("llvm"))
        self.can_fork = is_cpu(self.target) and not self.is_linked

    def anticipate(self, loaded: Sequence[TvmModel]) -> Iterator[None]:
        if self.shares_kernels:
            yield from self.kernels.build_ahead(self.unseen(loaded))
