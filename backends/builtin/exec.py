"""Any runtime, in any language and on any machine, through a program that speaks the protocol of docs/protocol.md."""

from __future__ import annotations

import enum
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import onnx

from opconform.backends.adapter import Adapter, Crashed, NotRun, Refusal, Runnable, Unavailable
from opconform.backends.builtin._exec.fields import Reader, listed, number, text, value
from opconform.backends.builtin._exec.files import external_files
from opconform.backends.builtin._exec.runner import Runner, RunnerError, RunnerRefusal
from opconform.backends.graphs import inputs_given

PROTOCOL = 1


class Feature(enum.IntFlag):
    """What a runner may say of itself."""

    OPTIMIZE = 1
    OVERRIDES_INITIALIZERS = 2
    EXTERNAL_DATA = 4
    FRAGILE = 8


class _Info(NamedTuple):
    """A runner's reply to the greeting."""

    features: int
    name: str
    version: str
    device: str
    build: str


class Exec(Adapter):
    """Starts the command, and passes each step on to it. A runner holds one model at a time, as a worker does."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {"command": (), "optimize": ("on", "off")}
    by_name_only = "it needs a command"
    unsafe_options = ("command",)
    oldest_python = (3, 9)
    refusals = (Refusal(RunnerRefusal.__name__),)

    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__(settings)
        if not settings["command"].strip():
            raise Unavailable("name the program that runs your models, as in --backend 'exec:command=./runner'")
        self._runner = Runner(settings["command"])
        greeting = [number(PROTOCOL), number(settings["optimize"] == "on")]
        try:
            info = self._runner.ask("HELO", greeting, "INFO", _read_info)
        except (RunnerError, RunnerRefusal, NotRun, Crashed) as why:
            raise Unavailable(str(why)) from None
        if not info.name.strip():
            raise Unavailable("the runner gives no name in its INFO")
        if settings["optimize"] == "off" and not info.features & Feature.OPTIMIZE:
            raise Unavailable(f"{info.name} cannot switch its optimiser off; leave out optimize=off")
        self._takes_external_data = bool(info.features & Feature.EXTERNAL_DATA)
        self.overrides_initializers = bool(info.features & Feature.OVERRIDES_INITIALIZERS)
        self.fragile = bool(info.features & Feature.FRAGILE)
        self.version, self.device = f"{info.name} {info.version}".strip(), info.device or "unknown"

    def load(self, model: onnx.ModelProto) -> onnx.ModelProto:
        return self._load(model, model.SerializeToString(), {})

    def load_file(self, path: Path) -> onnx.ModelProto:
        model = onnx.ModelProto.FromString(data := path.read_bytes())
        if (files := external_files(model, path.parent)) and not self._takes_external_data:
            raise NotRun("the model has external data, and the runner does not say that it takes that")
        return self._load(model, data, files)

    def _load(self, model: onnx.ModelProto, data: bytes, files: Mapping[str, Path]) -> onnx.ModelProto:
        body = [number(len(data)), data, listed([text(each.name) for each in model.graph.output]), number(len(files))]
        for name, file in files.items():
            content = file.read_bytes()
            body += [text(name), number(len(content)), content]
        self._runner.ask("LOAD", body, "DONE", _read_nothing)
        return model

    def compile(self, loaded: onnx.ModelProto) -> Runnable:
        self._runner.ask("COMP", [], "DONE", _read_nothing)
        return partial(self._call, loaded)

    def _call(self, model: onnx.ModelProto, inputs: list[Any]) -> list[Any]:
        body = [number(len(inputs))]
        for position, declared in enumerate(inputs_given(model, inputs)):
            body += [text(declared.name), value(inputs[position], declared.type)]
        return self._runner.ask("CALL", body, "OUTS", lambda fields: fields.listed(fields.value))


def _read_info(fields: Reader) -> _Info:
    if (protocol := fields.number()) != PROTOCOL:
        raise Unavailable(f"the runner speaks version {protocol} of the protocol, and this suite only {PROTOCOL}")
    return _Info(fields.number(), fields.text(), fields.text(), fields.text(), fields.text())


def _read_nothing(fields: Reader) -> None:
    """The body of a DONE is empty."""
