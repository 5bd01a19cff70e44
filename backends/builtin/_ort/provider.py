"""An execution provider other than the CPU's, and all that keeps the CPU from answering in its place."""

from __future__ import annotations

import contextlib
import os
import re
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Union

import onnx
from onnx import helper

from opconform.backends.adapter import NotRun, Unavailable, UnknownName

CPU = "CPUExecutionProvider"
_SUFFIX = "ExecutionProvider"
_VERBOSE = 0
NO_NODE = "onnxruntime leaves no node of this model for a provider to run"


Openable = Union[onnx.ModelProto, Path]  # noqa: UP007 - Python 3.9


class FallsBack(Exception):
    """The provider declines a node, which onnxruntime would give to the CPU."""


def full_name(ort: Any, asked: str) -> str:
    """The provider's full name, from a short or a full one in any case."""
    names = {short_name(name): name for name in (*ort.get_all_providers(), *ort.get_available_providers())}
    for short, name in names.items():
        if asked.lower() in (short.lower(), name.lower()):
            return str(name)
    raise UnknownName("provider", short_name(asked), list(names))


def short_name(name: str) -> str:
    return name.removesuffix(_SUFFIX)


class Provider:
    """Opens sessions on one provider, and refuses any in which the CPU would run a node."""

    def __init__(self, ort: Any, name: str, options: Mapping[str, str], device: Any = None) -> None:
        """Raises Unavailable unless a trial session really gets the provider. A plug-in's comes with its `device`."""
        self._device = device
        self._ort, self._name, self._options, self.short = ort, name, dict(options), short_name(name)
        if device is None and name not in (built := ort.get_available_providers()):
            raise Unavailable(
                f"this build of onnxruntime {ort.__version__} has no {self.short} provider, only "
                f"{', '.join(map(short_name, built))}; install one that has it, here or in an environment for `python=`"
            )
        failure = ""
        with _printed() as lines:
            try:
                self._session(_probe(), ort.SessionOptions())
            except Exception as error:
                failure = str(error)
        if failure:  # the log names the library or the device that is missing, and the exception often does not
            logged = re.search(r"\[[EW]:onnxruntime[^\]]*\] (.*)", "\n".join(lines))
            cause = logged[1] if logged else failure
            cause = re.sub(r"^.*(?=Failed to load library)|\x1b\[[\d;]*m", "", cause).strip()
            raise Unavailable(f"the {self.short} provider cannot start: {cause}")

    def open(self, model: Openable, options: Any) -> Any:
        """A session in which every node of the main graph is the provider's."""
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
        options.add_session_config_entry("session.record_ep_graph_assignment_info", "1")
        try:
            return self._session(model, options)
        except Exception as error:
            if "fallback to CPU EP has been explicitly disabled" not in str(error):
                raise
        raise FallsBack(f"the {self.short} provider leaves a node of the model to the CPU")

    def check_placement(self, session: Any) -> bool:
        """Raises FallsBack or NotRun unless the provider has all the nodes, at any depth, and has at least one.

        Returns False for a release that cannot say where it has placed them.
        """
        if not hasattr(session, "get_provider_graph_assignment_info"):
            return False
        places = {part.ep_name for part in session.get_provider_graph_assignment_info() if part.get_nodes()}
        if not places:
            raise NotRun(NO_NODE)
        if places != {self._name}:
            raise FallsBack(f"the {self.short} provider leaves a node of a subgraph to the CPU")
        return True

    def check_bodies(self, model: Openable, options: Any) -> None:
        """Raises FallsBack if the CPU would run a node of a subgraph.

        onnxruntime's own check stops at the main graph, but the verbose log of a second session places every node.
        """
        options.log_severity_level = _VERBOSE
        with _printed() as lines:
            self._session(model, options)
        if not (places := set(re.findall(r"(?i)node\(?s\)? placed on \[(\w+)\]", "\n".join(lines)))):
            raise NotRun("this onnxruntime does not say which provider runs the nodes of a subgraph")
        if places != {self._name}:
            raise FallsBack(f"the {self.short} provider leaves a node of a subgraph to the CPU")

    def _session(self, model: Openable, options: Any) -> Any:
        if self._device is not None:
            options.add_provider_for_devices([self._device], self._options)
        session = open_unfolded(self._ort, model, options, None if self._device else (self._name, self._options))
        if self._name not in session.get_providers():
            raise NotRun(f"onnxruntime could not load the {self.short} provider, and took the CPU in its place")
        session.disable_fallback()
        return session


def for_session(model: Openable) -> bytes | str:
    """A model in one of the two forms that InferenceSession takes."""
    return str(model) if isinstance(model, Path) else model.SerializeToString()


def open_unfolded(ort: Any, model: Openable, options: Any, provider: Any) -> Any:
    """A session without constant folding, which would run a node on the CPU before any provider is asked.

    `provider` is None if the options name it.
    """
    return ort.InferenceSession(
        for_session(model),
        options,
        providers=provider and [provider],
        enable_fallback=False,
        disabled_optimizers={"ConstantFolding"},
    )


def _probe() -> onnx.ModelProto:
    x, y = (helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [2]) for name in "xy")
    graph = helper.make_graph([helper.make_node("Relu", ["x"], ["y"])], "probe", [x], [y])
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7)


@contextlib.contextmanager
def _printed() -> Iterator[list[str]]:
    """Captures the standard error, of native code too. The list holds its lines once the block has ended."""
    lines: list[str] = []
    with tempfile.TemporaryFile() as file:
        saved = os.dup(2)
        os.dup2(file.fileno(), 2)
        try:
            yield lines
        finally:
            os.dup2(saved, 2)
            os.close(saved)
            file.seek(0)
            lines += file.read().decode(errors="replace").splitlines()
