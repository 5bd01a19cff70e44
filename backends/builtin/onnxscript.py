"""The optimiser of onnxscript, with its default settings."""

from collections.abc import Mapping
from importlib.metadata import version

import onnx

from opconform.backends.optimizer import Optimizer


class OnnxScript(Optimizer):
    """Rewrites a model with `onnxscript.optimizer.optimize`."""

    install = "install it with `pip install onnxscript onnxruntime`"
    preload = ("onnxruntime", "onnxscript.optimizer")

    def __init__(self, settings: Mapping[str, str]) -> None:
        import onnxscript.optimizer

        super().__init__(settings)
        self._optimize = onnxscript.optimizer.optimize
        self.version = version("onnxscript")

    def rewrite(self, model: onnx.ModelProto) -> onnx.ModelProto:
        rewritten: onnx.ModelProto = self._optimize(model)
        return rewritten
