"""onnx.reference, the evaluator that ships with ONNX. It is a backend under test, not the oracle."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import onnx

from opconform.backends.adapter import Adapter, Runnable, read_refusals


class Reference(Adapter):
    preload = ("onnx.reference", "onnx.reference.ops")
    refusals = read_refusals(Path(__file__).parent / "refusals" / "reference")

    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__(settings)
        self.version = onnx.__version__

    def compile(self, loaded: onnx.ModelProto) -> Runnable:
        from onnx.reference import ReferenceEvaluator

        evaluator: Any = ReferenceEvaluator(loaded)
        names = [value.name for value in loaded.graph.input]
        return lambda inputs: evaluator.run(None, dict(zip(names, inputs, strict=True)))
