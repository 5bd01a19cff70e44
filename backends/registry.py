"""Finding a backend by its name, and making its adapter."""

from __future__ import annotations

import importlib
import importlib.metadata
import inspect
import pkgutil
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from opconform.backends import builtin, neighbours
from opconform.backends.adapter import Adapter, Unavailable, UnknownName
from opconform.backends.candidates import backends_in, has_prepare, own_classes
from opconform.backends.labels import EXEC
from opconform.backends.prepare import StandardAdapter

ENTRY_POINTS = "opconform.backends"
PYTHON = "python"  # the option that every backend has. It chooses the interpreter, and no adapter sees it
USE = "use"  # the option that chooses among the backends of one file or module


def builtin_names() -> list[str]:
    modules = pkgutil.iter_modules(builtin.__path__)
    return sorted(module.name.replace("_", "-") for module in modules if not module.name.startswith("_"))


def known_names() -> list[str]:
    """The built-in backends, and then those that installed packages register."""
    return [name for name in builtin_names() if name != EXEC] + sorted(_registered().keys() - set(builtin_names()))


def may_start_unasked(name: str, options: Mapping[str, str]) -> bool:
    """Whether a backend that a file names may be started: it must run no code that the file's author chose."""
    unsafe = adapter.unsafe_options if (adapter := builtin_adapter(name)) else ()
    return name in known_names() and options.keys().isdisjoint([PYTHON, *unsafe])


def _registered() -> dict[str, dict[str, importlib.metadata.EntryPoint]]:
    """Each name's entry points, by what they lead to. Python 3.9 has no `entry_points(group=...)`."""
    found: dict[str, dict[str, importlib.metadata.EntryPoint]] = {}
    seen = set()
    for package in importlib.metadata.distributions():
        entries = [entry for entry in package.entry_points if entry.group == ENTRY_POINTS]
        if entries and (name := package.metadata["Name"]) not in seen:  # of two copies, Python imports the first
            seen.add(name)
            for entry in entries:
                found.setdefault(entry.name, {})[entry.value] = entry
    return found


def builtin_adapter(name: str) -> type[Adapter] | None:
    """The adapter's class if the name is a built-in one. This imports no runtime."""
    if name not in builtin_names():
        return None
    adapters: dict[str, type[Adapter]] = own_classes(_builtin_module(name), Adapter)
    (adapter,) = adapters.values()
    return adapter


def _builtin_module(name: str) -> ModuleType:
    return importlib.import_module(f"{builtin.__name__}.{name.replace('-', '_')}")


def address(name: str, options: Mapping[str, str]) -> str:
    """What `find` takes: the backend's name, followed by the object that `use=` chooses, if it is given."""
    return f"{name}::{options[USE]}" if options.get(USE) else name


def find(address: str) -> Any:
    """An Adapter class, or anything with `prepare`. Imports the backend's code, so only a fork server calls it."""
    name, _, wanted = address.partition("::")
    if name in builtin_names() and not wanted:
        return builtin_adapter(name)
    backend = _import(name)
    if wanted:
        return _member(backend, wanted)
    found = backends_in(backend) if isinstance(backend, ModuleType) else {}
    if len(found) > 1:
        raise Unavailable(
            f"it holds {len(found)} backends ({', '.join(found)}); "
            f"choose one with the option `{USE}=`, as in --backend {name}:{USE}={[*found][-1]}"
        )
    return next(iter(found.values()), backend)


def _member(backend: Any, wanted: str) -> Any:
    """The object that `use=` names."""
    if not hasattr(backend, wanted):
        known = backends_in(backend) if isinstance(backend, ModuleType) else {}
        raise UnknownName(f"value of {USE}", wanted, list(known))
    return backend if wanted == "prepare" else getattr(backend, wanted)


def adapter_class(backend: Any) -> type[Adapter]:
    return backend if inspect.isclass(backend) and issubclass(backend, Adapter) else StandardAdapter


def create(name: str, options: Mapping[str, str]) -> Adapter:
    """Makes a backend's adapter in this very process, with no isolation."""
    return instantiate(find(address(name, options)), options)


def instantiate(backend: Any, options: Mapping[str, str]) -> Adapter:
    """Makes the adapter for what `find` has returned."""
    options = {key: value for key, value in options.items() if key != USE}
    if (kind := adapter_class(backend)) is not StandardAdapter:
        return kind(settings_for(kind, options))
    if not has_prepare(backend):
        raise Unavailable(
            "it has neither a function `prepare(model, device)` nor a subclass of Adapter, "
            "nor a subclass of ONNX's Backend that defines `prepare`"
        )
    return StandardAdapter(settings_for(StandardAdapter, options), backend)


def settings_for(adapter: type[Adapter], options: Mapping[str, str]) -> dict[str, str]:
    """The options with the adapter's defaults filled in. Raises UnknownName for one that it does not take."""
    for key, value in options.items():
        group, dot, _ = key.partition(".")
        if (values := adapter.options.get(key, adapter.options.get(f"{group}.*") if dot else None)) is None:
            raise UnknownName("option", key, [*adapter.options, PYTHON, USE])
        if values and value not in values:
            raise UnknownName(f"value of {key}", value, list(values))
    defaults = {key: values[0] if values else "" for key, values in adapter.options.items() if not key.endswith("*")}
    return {**defaults, **options}


def _import(name: str) -> Any:
    """Imports what a name stands for: a built-in module, a file, an entry point or any other module."""
    if name in builtin_names():
        return _builtin_module(name)
    if name.endswith(".py"):
        if not (file := Path(name)).is_file():
            raise UnknownName("backend file", name, [str(other) for other in file.parent.glob("*.py")])
        return neighbours.import_backend(file.resolve())
    if entry := entry_point(name):
        return entry.load()
    try:
        if all(part.isidentifier() for part in name.split(".")):
            return neighbours.import_from(Path.cwd(), name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise  # the module is there, and lacks one of its own dependencies
    raise UnknownName("backend", name, known_names())


def entry_point(name: str) -> importlib.metadata.EntryPoint | None:
    """The entry point that is registered under the name. Raises Unavailable if several packages register it."""
    entries = _registered().get(name, {})
    if len(entries) > 1:
        ways = [f"{entry.module}:{USE}={entry.attr}" if entry.attr else entry.module for entry in entries.values()]
        raise Unavailable(f"{len(ways)} packages register this name; choose with --backend {' or '.join(ways)}")
    return next(iter(entries.values()), None)
