"""A backend that rewrites ONNX to ONNX. onnxruntime, with its own optimiser off, runs what it writes."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, ClassVar

import onnx

from opconform.backends.adapter import Adapter, NotRun, Rounds, Runnable
from opconform.backends.builtin.onnxruntime import OnnxRuntime
from opconform.backends.graphs import fed_inputs, operators_in

_ONCE, _TWICE = "after one rewrite", "after a second rewrite"


class InvalidRewrite(Exception):
    """The optimiser returned a model that cannot stand in for the one that it was given."""


class SecondRewriteFailed(Exception):
    """All went well until the optimiser was given its own output. The cause says what happened then."""


class Optimizer(Adapter):
    """The base of an optimiser's adapter. The `load` stage is the optimiser's, and the later ones are onnxruntime's."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"optimize": ("on", "off"), "threads": ()}
    borrows_kernels = True
    by_name_only = "it only rewrites models, for onnxruntime to run"

    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__(settings)
        self._runtime = OnnxRuntime({"optimize": "off", "threads": settings.get("threads", "")})
        self.device = f"CPU, through onnxruntime {self._runtime.version}"

    @abstractmethod
    def rewrite(self, model: onnx.ModelProto) -> onnx.ModelProto:
        """The optimised model. It may change the one that it is given."""

    def load(self, model: onnx.ModelProto) -> list[onnx.ModelProto]:
        """The model as given, then after one rewrite, then after a second if that changes it."""
        if self.settings["optimize"] == "off":
            return [model]
        once = self._checked_rewrite(model)
        with _second_round():
            twice = self._checked_rewrite(once)
        return [model, once] if twice.SerializeToString() == once.SerializeToString() else [model, once, twice]

    def _checked_rewrite(self, model: onnx.ModelProto) -> onnx.ModelProto:
        rewritten = self.rewrite(onnx.ModelProto.FromString(model.SerializeToString()))
        _check(model, rewritten)
        return rewritten

    def compile(self, loaded: list[onnx.ModelProto]) -> Runnable:
        given, *rewritten = loaded
        if not rewritten:
            return self._open(given)
        if len(given.graph.node) > 1:
            self.optimized_ops = operators_in(rewritten[0])
        once = self._open(rewritten[0])
        if len(rewritten) == 1:
            return once
        try:
            with _second_round():
                twice = self._open(rewritten[1])
        except NotRun:  # which must not hide a wrong answer in the first round
            return once

        def run(inputs: list[Any]) -> Rounds:
            outputs: dict[str, Any] = {_ONCE: once(inputs)}
            with suppress(NotRun), _second_round():
                outputs[_TWICE] = twice(inputs)
            return Rounds(outputs)

        return run

    def _open(self, model: onnx.ModelProto) -> Runnable:
        with _excusing_refusals():
            return _excusing_refusals()(self._runtime.compile(model))


@contextmanager
def _excusing_refusals() -> Iterator[None]:
    """Turns onnxruntime's refusals into NotRun. An optimiser may write any valid model, even one that it declines."""
    try:
        yield
    except Exception as error:
        if any(refusal.matches(error) for refusal in OnnxRuntime.refusals):
            raise NotRun(f"onnxruntime declines the model, which is valid: {error}") from None
        raise


@contextmanager
def _second_round() -> Iterator[None]:
    """Marks any error as one that came only with the second rewrite."""
    try:
        yield
    except NotRun:
        raise
    except Exception as error:
        raise SecondRewriteFailed(f"{type(error).__name__}: {error}") from error


def _check(given: onnx.ModelProto, rewritten: object) -> None:
    """Raises InvalidRewrite unless the result is a valid model with the same inputs and outputs."""
    if not isinstance(rewritten, onnx.ModelProto):
        raise InvalidRewrite(f"the optimiser returned {type(rewritten).__name__}, not a model")
    for role, before, after in (
        ("inputs", _interface(fed_inputs(given)), _interface(fed_inputs(rewritten))),
        ("outputs", _interface(given.graph.output), _interface(rewritten.graph.output)),
    ):
        if before != after:
            raise InvalidRewrite(f"the {role} were ({', '.join(before)}) and are now ({', '.join(after)})")
    try:
        onnx.checker.check_model(rewritten, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError, ValueError) as error:
        raise InvalidRewrite(f"onnx.checker rejects the rewritten model: {' '.join(str(error).split())}") from None


def _interface(values: Iterable[onnx.ValueInfoProto]) -> list[str]:
    return [f"{value.name}: {_type_name(value.type)}" for value in values]


def _type_name(declared: onnx.TypeProto) -> str:
    """A value's type in words, without the shape, which an optimiser may refine."""
    match declared.WhichOneof("value"):
        case "tensor_type":
            return str(onnx.TensorProto.DataType.Name(declared.tensor_type.elem_type)).lower()
        case "sequence_type":
            return f"sequence({_type_name(declared.sequence_type.elem_type)})"
        case "optional_type":
            return f"optional({_type_name(declared.optional_type.elem_type)})"
        case other:
            return other or "no type"
