"""onnxslim, with its default settings."""

from collections.abc import Mapping
from importlib.metadata import version

import onnx

from opconform.backends.optimizer import Optimizer


class OnnxSlim(Optimizer):
    """Rewrites a model with `onnxslim.slim`."""

    install = "install it with `pip install onnxslim onnxruntime`"
    preload = ("onnxruntime", "onnxslim")

    def __init__(self, settings: Mapping[str, str]) -> None:
        import onnxslim

        super().__init__(settings)
        self._optimize = onnxslim.slim
        self.version = version("onnxslim")

    def rewrite(self, model: onnx.ModelProto) -> onnx.ModelProto:
        rewritten: onnx.ModelProto = self._optimize(model)
        return rewritten
