"""onnxoptimizer, with its default passes: those that fuse and eliminate."""

from collections.abc import Mapping
from importlib.metadata import version

import onnx

from opconform.backends.optimizer import Optimizer


class OnnxOptimizer(Optimizer):
    """Rewrites a model with `onnxoptimizer.optimize`."""

    install = "install it with `pip install onnxoptimizer onnxruntime`"
    preload = ("onnxruntime", "onnxoptimizer")

    def __init__(self, settings: Mapping[str, str]) -> None:
        import onnxoptimizer

        super().__init__(settings)
        self._optimize = onnxoptimizer.optimize
        self.version = version("onnxoptimizer")

    def rewrite(self, model: onnx.ModelProto) -> onnx.ModelProto:
        rewritten: onnx.ModelProto = self._optimize(model)
        return rewritten
