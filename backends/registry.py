"""From a backend's name to its adapter."""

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


class UnknownName(Exception):
    """Its arguments are the kind of name, the name, and those that are known."""


def builtin_names() -> list[str]:
    modules = pkgutil.iter_modules(builtin.__path__)
    return sorted(module.name.replace("_", "-") for module in modules if not module.name.startswith("_"))


def known_names() -> list[str]:
    registered = importlib.metadata.entry_points(group=ENTRY_POINTS).names
    return builtin_names() + sorted(registered - set(builtin_names()))


def builtin_adapter(name: str) -> type[Adapter] | None:
    if name not in builtin_names():
        return None
    return _adapter_in(importlib.import_module(f"{builtin.__name__}.{name.replace('-', '_')}"))


def create(name: str, options: Mapping[str, str]) -> Adapter:
    """Imports the backend's code, so only a worker calls it."""
    subject: Any = builtin_adapter(name) or _find(name)
    if isinstance(subject, ModuleType):
        subject = _adapter_in(subject) or subject
    if inspect.isclass(subject) and issubclass(subject, Adapter):
        return subject(_settings(subject, options))
    if not callable(getattr(subject, "prepare", None)):
        raise Unavailable("it has neither a function `prepare(model, device)` nor a subclass of Adapter")
    return StandardAdapter(_settings(StandardAdapter, options), subject)


def _settings(adapter: type[Adapter], options: Mapping[str, str]) -> dict[str, str]:
    for key, value in options.items():
        if key not in adapter.options:
            raise UnknownName("option", key, list(adapter.options))
        if adapter.options[key] and value not in adapter.options[key]:
            raise UnknownName(f"value of {key}", value, list(adapter.options[key]))
    return {key: options.get(key, values[0] if values else "") for key, values in adapter.options.items()}


def _adapter_in(module: ModuleType) -> type[Adapter] | None:
    own = (v for v in vars(module).values() if inspect.isclass(v) and v.__module__ == module.__name__)
    return next((kind for kind in own if issubclass(kind, Adapter) and not inspect.isabstract(kind)), None)


def _find(name: str) -> Any:
    if name.endswith(".py"):
        return _import_file(Path(name))
    for entry in importlib.metadata.entry_points(group=ENTRY_POINTS, name=name):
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
