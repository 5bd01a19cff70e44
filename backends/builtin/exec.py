"""Any runtime, in any language and on any machine, through a program that speaks the protocol of docs/protocol.md."""

from __future__ import annotations

import contextlib
import enum
import os
import time
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import onnx

from opconform.backends.adapter import Adapter, NotRun, Refusal, Runnable, Unavailable
from opconform.backends.builtin._exec.code import code_of
from opconform.backends.builtin._exec.fields import Reader, listed, number, text, value
from opconform.backends.builtin._exec.files import external_files
from opconform.backends.builtin._exec.runner import Runner, RunnerError, RunnerRefusal
from opconform.backends.graphs import inputs_given
from opconform.backends.worker.poison import FRESH_BYTE

PROTOCOL = 1
_FILLING = "MALLOC_PERTURB_"
_LONGEST_NAME = 200  # characters that are kept of each text in INFO


class Feature(enum.IntFlag):
    """The capabilities that a runner may declare in its INFO."""

    OPTIMIZE = 1
    OVERRIDES_INITIALIZERS = 2
    EXTERNAL_DATA = 4
    FRAGILE = 8
    MAPS = 16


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
    needs_temp_dir = True
    is_linked = True
    processor = ""  # the command may lead to any machine

    def __init__(self, settings: Mapping[str, str]) -> None:
        super().__init__(settings)
        if not settings["command"].strip():
            raise Unavailable("name the program that runs your models, as in --backend 'exec:command=./runner'")
        started = time.time()
        try:
            self._info = info = self._start()
        except (RunnerError, RunnerRefusal, NotRun) as why:
            raise Unavailable(f"the runner cannot start its runtime: {why}") from None
        if not info.name.strip():
            raise Unavailable("the runner gives no name in its INFO")
        if settings["optimize"] == "off" and not self.has_optimize_switch():
            raise Unavailable(f"{info.name} cannot switch its optimiser off; leave out optimize=off")
        self.overrides_initializers = bool(info.features & Feature.OVERRIDES_INITIALIZERS)
        self.takes_maps = bool(info.features & Feature.MAPS)
        self.fragile = bool(info.features & Feature.FRAGILE)
        self.version = info.version or "unknown"
        self.device = f"{info.name} ({info.device})" if info.device else info.name
        self.build, self.code = info.build, code_of(self.pid, started)

    @property
    def pid(self) -> int:
        """The process id of the shell that runs the command."""
        return self._runner.pid

    def _start(self) -> _Info:
        """Starts a runner, and greets it."""
        self._filling = _filling()
        self._runner = Runner(self.settings["command"], {**os.environ, _FILLING: self._filling})
        return self._runner.ask(
            "HELO", [number(PROTOCOL), number(self.settings["optimize"] == "on")], "INFO", _read_info
        )

    def has_optimize_switch(self) -> bool:
        return bool(self._info.features & Feature.OPTIMIZE)

    def load(self, model: onnx.ModelProto) -> onnx.ModelProto:
        return self._load(model, model.SerializeToString(), {})

    def load_file(self, path: Path) -> onnx.ModelProto:
        model = onnx.ModelProto.FromString(data := path.read_bytes())
        if (files := external_files(model, path.parent)) and not self._info.features & Feature.EXTERNAL_DATA:
            raise NotRun("the model has external data, and the runner does not say that it takes that")
        return self._load(model, data, files)

    def _load(self, model: onnx.ModelProto, data: bytes, files: Mapping[str, Path]) -> onnx.ModelProto:
        if self._filling != _filling():  # a program takes that setting only at its start
            self._runner.close()
            self._start()
        body = [number(len(data)), data, listed([text(each.name) for each in model.graph.output]), number(len(files))]
        for name, file in files.items():
            content = file.read_bytes()
            body += [text(name), number(len(content)), content]
        self._runner.ask("LOAD", body, "DONE", _read_nothing)
        return model

    def compile(self, loaded: onnx.ModelProto) -> Runnable:
        self._runner.ask("COMP", [], "DONE", _read_nothing)
        return partial(self._call, loaded)

    def release(self) -> None:
        with contextlib.suppress(RunnerError, RunnerRefusal, NotRun):  # only a death counts, as in any runtime
            self._runner.ask("FREE", [], "DONE", _read_nothing)

    def _call(self, model: onnx.ModelProto, inputs: list[Any]) -> list[Any]:
        body = [number(len(inputs))]
        for position, declared in enumerate(inputs_given(model, inputs)):
            body += [text(declared.name), value(inputs[position], declared.type)]
        return self._runner.ask("CALL", body, "OUTS", lambda fields: fields.listed(fields.value))


def _filling() -> str:
    """The MALLOC_PERTURB_ for a runner. Until the worker's first batch sets it, fresh memory is filled."""
    return os.environ.get(_FILLING, str(FRESH_BYTE ^ 0xFF))


def _read_info(fields: Reader) -> _Info:
    if (protocol := fields.number()) != PROTOCOL:
        raise Unavailable(f"the runner speaks version {protocol} of the protocol, and this suite only {PROTOCOL}")
    return _Info(fields.number(), *(fields.text()[:_LONGEST_NAME] for _ in range(4)))


def _read_nothing(fields: Reader) -> None:
    """The body of a DONE is empty."""
