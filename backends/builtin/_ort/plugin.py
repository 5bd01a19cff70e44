"""A plug-in execution provider: a library that onnxruntime loads, which then lists the devices that it can use."""

from __future__ import annotations

import importlib
import os
from pathlib import Path
from typing import Any

from opconform.backends.adapter import Unavailable, UnknownName
from opconform.backends.builtin._ort.provider import CPU, short_name

_REGISTERED: dict[Path, list[Any]] = {}  # each library's devices. A process can register it only once


def plugin_device(ort: Any, plugin: str, provider: str, device: str) -> Any:
    """The plug-in's device that `provider` and `device` choose. Raises Unavailable or UnknownName.

    `plugin` is the library's path, or the name of a module whose `get_library_path` gives that.
    """
    if not hasattr(ort, "register_execution_provider_library"):
        raise Unavailable(f"onnxruntime {ort.__version__} takes no plug-in providers")
    library, name = _library(plugin)
    if library not in _REGISTERED:
        _REGISTERED[library] = _register(ort, library, name)
    if not (devices := _REGISTERED[library]):
        raise Unavailable(f"the plug-in {library.name} has loaded, and lists no device on this machine")
    if provider:
        names = list(dict.fromkeys(short_name(each.ep_name) for each in devices))
        devices = [
            each for each in devices if provider.lower() in (each.ep_name.lower(), short_name(each.ep_name).lower())
        ]
        if not devices:
            raise UnknownName("provider of that plug-in", short_name(provider), names)
    chosen = [each for at, each in enumerate(devices) if device.lower() in ("", str(at), each.device.type.name.lower())]
    if len(chosen) != 1:
        listed = "; ".join(f"device={at} is {describe(each)}" for at, each in enumerate(devices))
        raise Unavailable(f"choose one of the plug-in's devices, by its number or as cpu, gpu or npu: {listed}")
    return chosen[0]


def describe(device: Any) -> str:
    """A provider on one piece of hardware, in words."""
    hardware = device.device
    model = hardware.metadata.get("Description") or (f"{hardware.device_id:#x}" if hardware.device_id else "")
    named = " ".join(filter(None, [hardware.vendor, hardware.type.name, model]))
    return f"the {short_name(device.ep_name)} provider ({named})"


def _library(plugin: str) -> tuple[Path, str]:
    """The library's file, and a name to register it under. Some libraries give their provider that name."""
    if (file := Path(os.path.expanduser(plugin))).is_file():  # noqa: PTH111 - Path's raises for an unknown user
        return file.absolute(), file.name.partition(".")[0]
    if not all(part.isidentifier() for part in plugin.replace("-", "_").split(".")) or file.suffix in (".so", ".dll"):
        raise Unavailable(f"plugin={plugin}: there is no such file")
    try:
        module = importlib.import_module(plugin.replace("-", "_"))
    except ImportError as error:
        raise Unavailable(f"plugin={plugin} is no file, and no module that can be imported: {error}") from None
    if not hasattr(module, "get_library_path"):
        raise Unavailable(f"plugin={plugin}: the module has no `get_library_path`, so give the library's path")
    return Path(module.get_library_path()), module.get_ep_name() if hasattr(module, "get_ep_name") else plugin


def _register(ort: Any, library: Path, name: str) -> list[Any]:
    """Loads the library, and returns the devices that it has added. None of them may pose as onnxruntime's own CPU."""
    earlier = [*map(_identity, ort.get_ep_devices())]
    try:
        ort.register_execution_provider_library(name, str(library))
    except Exception as error:
        raise Unavailable(
            f"onnxruntime cannot load {library.name} as a plug-in: {' '.join(str(error).split())}"
        ) from None
    return [each for each in ort.get_ep_devices() if _identity(each) not in earlier and each.ep_name != CPU]


def _identity(device: Any) -> tuple[Any, ...]:
    return device.ep_name, device.ep_metadata, device.device.type, device.device.device_id
