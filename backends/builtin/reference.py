"""onnx.reference, the evaluator that ships with ONNX. It is a backend under test, not the oracle."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

import onnx

from opconform.backends.adapter import Adapter, NotRun, Runnable, read_refusals
from opconform.backends.graphs import inputs_given
from opconform.backends.threads import thread_count


class Reference(Adapter):
    """Hands the model and the values to ReferenceEvaluator as they are."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"threads": ()}
    overrides_initializers = True
    side_by_side = True
    takes_maps = True
    preload = ("onnx.reference", "onnx.reference.ops")
    refusals = read_refusals("reference")

    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__(settings)
        self.version = onnx.__version__
        if threads := thread_count(settings):  # its only threads are those of numpy's BLAS
            from threadpoolctl import threadpool_limits

            threadpool_limits(threads)

    def load_file(self, path: Path) -> str:
        return str(path)

    def compile(self, loaded: onnx.ModelProto | str) -> Runnable:
        from onnx.reference import ReferenceEvaluator

        evaluator: Any = ReferenceEvaluator(loaded)
        model = onnx.load(loaded, load_external_data=False) if isinstance(loaded, str) else loaded
        types = [value.type for value in model.graph.output]

        def run(inputs: list[Any]) -> list[Any]:
            names = [value.name for value in inputs_given(model, inputs)]
            try:
                outputs = evaluator.run(None, dict(zip(names, inputs, strict=True)))
            except ImportError as error:
                if isinstance(error.__cause__, ModuleNotFoundError) and error.__cause__.name in ("PIL", "PIL.Image"):
                    raise NotRun("onnx.reference decodes images with Pillow, which is not installed") from None
                raise
            return [_unwrap(value, declared) for value, declared in zip(outputs, types, strict=True)]

        return run


def _unwrap(value: Any, declared: onnx.TypeProto) -> Any:
    """The evaluator reads an optional as what it holds, or None, but its Optional operator puts that in a list.

    Either form can reach an output. A sequence holds only tensors, so the two cannot be mistaken for each other.
    """
    if not (declared.HasField("optional_type") and isinstance(value, list) and len(value) == 1):
        return value
    holds_sequence = declared.optional_type.elem_type.HasField("sequence_type")
    return value if holds_sequence and not isinstance(value[0], list | None) else value[0]
