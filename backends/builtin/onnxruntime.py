"""onnxruntime, on the CPU or on another of its execution providers."""

from __future__ import annotations

import locale
import math
import os
import re
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path
from typing import Any, ClassVar

import onnx

from opconform.backends.adapter import Adapter, NotRun, Refusal, Runnable, Unavailable, read_refusals
from opconform.backends.builtin._nvidia import driver_version
from opconform.backends.builtin._ort.binding import BindingRoute
from opconform.backends.builtin._ort.native import NativeRoute
from opconform.backends.builtin._ort.plugin import describe, plugin_device
from opconform.backends.builtin._ort.precision import provider_options, session_entries
from opconform.backends.builtin._ort.provider import (
    CPU,
    NO_NODE,
    FallsBack,
    Openable,
    Provider,
    for_session,
    full_name,
    open_unfolded,
)
from opconform.backends.graphs import operators_in, outline
from opconform.backends.threads import thread_count

# The official wheels report every session to Microsoft, unless this is set before they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

_FATAL = 4  # the log severity that prints neither warnings nor errors
_MANY_WEIGHTS = 2**20  # elements
_OLDEST = (1, 16)  # the first release that can be told not to fall back to the CPU
# A session's threads spin as usual during a call, but not after it. That would cost several times what a case does.
_REST_BETWEEN_CALLS = {"session.force_spinning_stop": "1"}
# They also spin from a session's start, for ten times as long as a small model takes to open and run. A large model
# keeps the default, since a race needs threads that are awake.
_SPIN_BRIEFLY = {"session.intra_op.spin_duration_us": "50"}
_FEW_ELEMENTS = 4096


class OnnxRuntime(Adapter):
    """Opens every model through the Python binding, and runs it by the route that carries its values unchanged."""

    options: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "optimize": ("on", "off"),
        "mode": ("accuracy", "performance"),
        "threads": (),
        "provider": (),
        "provider.*": (),
        "plugin": (),
        "device": (),
    }
    unsafe_options = ("plugin",)
    needs_temp_dir = not hasattr(os, "memfd_create")
    install = "install it with `pip install onnxruntime`"
    oldest_python = (3, 9)
    preload = ("onnxruntime",)
    refusals = (*read_refusals("onnxruntime"), Refusal(FallsBack.__name__))
    overrides_initializers = True
    takes_maps = True

    def __init__(self, settings: Mapping[str, str]) -> None:
        import onnxruntime

        super().__init__(settings)
        self._ort, self._binding = onnxruntime, BindingRoute(onnxruntime)
        self._threads = thread_count(settings) or 0  # which leaves the number to onnxruntime
        self.version = onnxruntime.__version__
        if (release := tuple(map(int, re.findall(r"\d+", self.version)[:2]))) < _OLDEST:
            raise Unavailable(f"the adapter needs onnxruntime {_OLDEST[0]}.{_OLDEST[1]} or newer, not {self.version}")
        device, asked = None, settings.get("provider", "")
        if plugin := settings.get("plugin"):
            device = plugin_device(onnxruntime, plugin, asked, settings.get("device", ""))
        elif settings.get("device"):
            raise Unavailable("device= chooses among the devices of a plug-in; name that with `plugin=`")
        name = device.ep_name if device else full_name(onnxruntime, asked or CPU)
        given = {key.partition(".")[2]: value for key, value in settings.items() if key.startswith("provider.")}
        if name == CPU and given:
            raise Unavailable("the CPU provider takes no options; choose another with `provider=`")
        self._is_precise = settings.get("mode", "accuracy") == "accuracy"
        if self._is_precise:
            given = {**provider_options(name, release), **given}
        self._provider = None if name == CPU else Provider(onnxruntime, name, given, device)
        self.side_by_side = self._provider is None
        if self._provider:
            self.device, self.variant = f"the {self._provider.short} provider", f"provider={self._provider.short}"
            self.fragile = True  # a device's fault may stay with its process
            if self._provider.short in ("CUDA", "Tensorrt", "NvTensorRTRTX"):
                self.driver = driver_version()
        if device:
            self.device = describe(device)
            version = device.ep_metadata.get("version")
            self.driver = ", ".join(filter(None, [self.driver, version and f"plug-in {version}"]))

    def _entries(self, model: onnx.ModelProto) -> dict[str, str]:
        spinning = _REST_BETWEEN_CALLS | (_SPIN_BRIEFLY if _is_small(model) else {})
        return spinning | (session_entries(model) if self._is_precise else {})

    def _options(self, model: onnx.ModelProto) -> Any:
        options = self._ort.SessionOptions()
        for key, value in self._entries(model).items():
            options.add_session_config_entry(key, value)
        options.intra_op_num_threads = self._threads
        if self.settings["optimize"] == "off":
            options.graph_optimization_level = self._ort.GraphOptimizationLevel.ORT_DISABLE_ALL
        return options

    def _open(self, model: Openable, options: Any) -> Any:
        return self._ort.InferenceSession(for_session(model), options, providers=[CPU], enable_fallback=False)

    @cached_property
    def _native(self) -> NativeRoute:
        return NativeRoute(optimize=self.settings["optimize"] == "on", threads=self._threads)

    def load_file(self, path: Path) -> Path:
        return path

    def compile(self, loaded: Openable) -> Runnable:
        """A missing locale is excused in both steps, since releases differ in when they want it."""
        step: Callable[[Any], Runnable]
        if isinstance(loaded, Path):
            step = self._compile_file
        else:
            step = partial(self._compile_for, self._provider) if self._provider else self._compile_for_cpu
        return partial(_excusing_missing_locale, _excusing_missing_locale(step, loaded))

    def _compile_for_cpu(self, model: onnx.ModelProto) -> Runnable:
        """The binding opens every model, so that a refusal reads the same whichever route would have run it."""
        session = self._open(model, self._options(model))
        if self.settings["optimize"] == "on" and len(model.graph.node) > 1 and not _has_many_weights(model):
            saved = self._optimized(model, partial(self._open, model))
            self.optimized_ops = None if saved is None else operators_in(saved)
        if self._binding.takes_as_buffers(model):
            return self._binding.on_buffers(session, model)
        return self._native.compile(model, self._entries(model))

    def _compile_for(self, provider: Provider, model: onnx.ModelProto) -> Runnable:
        """Compiles for a provider other than the CPU's.

        The C API is never used here. It is a second copy of onnxruntime, and a provider's library serves only one.
        """
        return self._on_binding(self._open_on(provider, model, model), model)

    def _open_on(self, provider: Provider, source: Openable, model: onnx.ModelProto) -> Any:
        """A session in which the provider runs every node, and at least one. `model` may be only an outline."""
        session = provider.open(source, self._options(model))
        if provider.check_placement(session):
            return session
        left = self._optimized(model, partial(open_unfolded, self._ort, source, provider=CPU))
        if left is not None and not left.graph.node:
            raise NotRun(NO_NODE)
        if _has_bodies(model) or _has_bodies(left or model):
            provider.check_bodies(source, self._options(model))
        return session

    def _compile_file(self, path: Path) -> Runnable:
        """onnxruntime reads the external data itself. The optimised graph may be too large to save and look at."""
        model = onnx.ModelProto.FromString(outline(path.read_bytes()))
        if self._provider is None:
            session = self._open(path, self._options(model))
            if not self._binding.takes_as_buffers(model):
                return self._native.compile(model, self._entries(model), path)
        else:
            session = self._open_on(self._provider, path, model)
        return self._on_binding(session, model)

    def _on_binding(self, session: Any, model: onnx.ModelProto) -> Runnable:
        route = self._binding.on_buffers if self._binding.takes_as_buffers(model) else self._binding.on_lists
        return route(session, model)

    def _optimized(self, model: onnx.ModelProto, open_session: Callable[..., Any]) -> onnx.ModelProto | None:
        """The graph after optimisation, if it can be had. A second session saves it, so that no verdict can change."""
        options = self._options(model)
        options.intra_op_num_threads = 1  # it is never run
        options.log_severity_level = _FATAL  # it warns that the saved graph suits only this processor
        try:
            with _passing_file() as file:
                options.optimized_model_filepath = str(file)
                open_session(options=options)
                saved = onnx.ModelProto.FromString(file.read_bytes())
        except Exception:
            return None
        return saved if saved.HasField("graph") else None


def _is_small(model: onnx.ModelProto) -> bool:
    """Whether each input, output and initializer has few elements. A size that is not a number counts as 1."""
    declared = (each.type.tensor_type.shape.dim for each in (*model.graph.input, *model.graph.output))
    shapes = [[size.dim_value or 1 for size in shape] for shape in declared]
    shapes += [list(each.dims) for each in model.graph.initializer]
    return all(math.prod(shape) <= _FEW_ELEMENTS for shape in shapes)


def _has_many_weights(model: onnx.ModelProto) -> bool:
    """Whether a second session, only to list the optimised operators, would cost much time and memory."""
    return sum(math.prod(each.dims) for each in model.graph.initializer) > _MANY_WEIGHTS


def _has_bodies(model: onnx.ModelProto) -> bool:
    return any(each.HasField("g") for node in model.graph.node for each in node.attribute)


@contextmanager
def _passing_file() -> Iterator[Path]:
    """The path of a file that lasts through the block. On Linux it is in memory, which is much quicker."""
    if hasattr(os, "memfd_create"):
        with os.fdopen(os.memfd_create("optimized"), "rb") as file:
            yield Path(f"/dev/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "optimized.onnx")


def _excusing_missing_locale(step: Callable[[Any], Any], argument: Any) -> Any:
    """Takes the step. Raises NotRun if the runtime fails for want of a locale that the C library cannot find either."""
    try:
        return step(argument)
    except Exception as error:
        if wanted := re.search(r"Failed to construct locale with name:([^:]*):", str(error)):
            current = locale.setlocale(locale.LC_CTYPE)
            try:
                locale.setlocale(locale.LC_CTYPE, wanted[1])
            except locale.Error:
                raise NotRun(f"the locale {wanted[1]} is not installed on this machine") from None
            locale.setlocale(locale.LC_CTYPE, current)
        raise
