"""The plug-in: `pip install` this folder, then `opconform run --backend abacus --op Neg`."""

from collections.abc import Mapping

import onnx

from opconform.backends import Adapter, Refusal, Runnable


class Abacus(Adapter):
    refusals = (Refusal("NoKernel"),)  # `unsupported`, where any other exception is an `error`
    install = "install it with `pip install examples/plugin`"

    def __init__(self, settings: Mapping[str, str]) -> None:
        import abacus

        super().__init__(settings)
        self._runtime, self.version = abacus, abacus.__version__

    def compile(self, loaded: onnx.ModelProto) -> Runnable:
        return self._runtime.Program(loaded.graph).run
