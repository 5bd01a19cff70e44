"""From a backend's name to its adapter."""

from __future__ import annotations

import importlib
import importlib.metadata
import importlib.util
import inspect
import pkgutil
import sys
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

from opconform.backends import builtin
from opconform.backends.adapter import Adapter, Unavailable
from opconform.backends.standard import StandardAdapter

ENTRY_POINTS = "opconform.backends"
PYTHON = "python"  # the option that every backend has. It chooses the interpreter, and no adapter sees it
USE = "use"  # the option that chooses among the backends of one file or module


class UnknownName(Exception):
    """Its arguments are the kind of name, the name, and those that are known."""


def builtin_names() -> list[str]:
    modules = pkgutil.iter_modules(builtin.__path__)
    return sorted(module.name.replace("_", "-") for module in modules if not module.name.startswith("_"))


def known_names() -> list[str]:
    return builtin_names() + sorted(_registered().keys() - set(builtin_names()))


def _registered() -> dict[str, importlib.metadata.EntryPoint]:
    """The first on the path wins. Python 3.9 has no `entry_points(group=...)`."""
    entries = [entry for package in importlib.metadata.distributions() for entry in package.entry_points]
    return {entry.name: entry for entry in reversed(entries) if entry.group == ENTRY_POINTS}


def builtin_adapter(name: str) -> type[Adapter] | None:
    if name not in builtin_names():
        return None
    return _adapter_in(importlib.import_module(f"{builtin.__name__}.{name.replace('-', '_')}"))


def address(name: str, options: Mapping[str, str]) -> str:
    """What `find` takes: the backend's name, followed by the object that `use=` chooses, if it is given."""
    return f"{name}::{options[USE]}" if USE in options else name


def find(name: str) -> Any:
    """An Adapter class, or whatever else goes by the name. Imports the backend's code, so only a nursery calls it."""
    subject = builtin_adapter(name) or _find(name)
    return _adapter_in(subject) or subject if isinstance(subject, ModuleType) else subject


def adapter_class(subject: Any) -> type[Adapter]:
    return subject if inspect.isclass(subject) and issubclass(subject, Adapter) else StandardAdapter


def create(name: str, options: Mapping[str, str]) -> Adapter:
    return instantiate(find(name), options)


def instantiate(subject: Any, options: Mapping[str, str]) -> Adapter:
    """From what `find` gave."""
    if (kind := adapter_class(subject)) is not StandardAdapter:
        return kind(_settings(kind, options))
    if not callable(getattr(subject, "prepare", None)):
        raise Unavailable("it has neither a function `prepare(model, device)` nor a subclass of Adapter")
    return StandardAdapter(_settings(StandardAdapter, options), subject)


def _settings(adapter: type[Adapter], options: Mapping[str, str]) -> dict[str, str]:
    for key, value in options.items():
        group, dot, _ = key.partition(".")
        if (values := adapter.options.get(key, adapter.options.get(f"{group}.*") if dot else None)) is None:
            raise UnknownName("option", key, [*adapter.options, PYTHON])
        if values and value not in values:
            raise UnknownName(f"value of {key}", value, list(values))
    defaults = {key: values[0] if values else "" for key, values in adapter.options.items() if not key.endswith("*")}
    return {**defaults, **options}


def _adapter_in(module: ModuleType) -> type[Adapter] | None:
    own = (v for v in vars(module).values() if inspect.isclass(v) and v.__module__ == module.__name__)
    return next((kind for kind in own if issubclass(kind, Adapter) and not inspect.isabstract(kind)), None)


def _find(name: str) -> Any:
    if name.endswith(".py"):
        return _import_file(Path(name))
    if entry := _registered().get(name):
        return entry.load()
    sys.path.append(str(Path.cwd()))
    try:
        if all(part.isidentifier() for part in name.split(".")):
            return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise  # the module is there, and lacks one of its own dependencies
    raise UnknownName("backend", name, known_names())


def _import_file(file: Path) -> ModuleType:
    if not file.is_file():
        raise UnknownName("backend file", str(file), [str(other) for other in file.parent.glob("*.py")])
    spec = importlib.util.spec_from_file_location(f"opconform_backend_{file.stem}", file.resolve())
    assert spec is not None
    assert spec.loader is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(file.resolve().parent))  # so that it can import its neighbours
    spec.loader.exec_module(module)
    return module
