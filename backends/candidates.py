"""Finding the backends that a user's module holds."""

from __future__ import annotations

import inspect
from types import ModuleType
from typing import Any

from opconform.backends.adapter import Adapter


def backends_in(module: ModuleType) -> dict[str, Any]:
    """The module's backends, by the name with which `use=` chooses each. The module itself goes by `prepare`.

    A module that defines no backend may import one. Otherwise what it imports is only a base or a helper.
    """
    from onnx.backend.base import Backend

    adapters, classes = own_classes(module, Adapter), own_classes(module, Backend)
    if not has_prepare(module):
        return adapters | classes or _imported(module, (Adapter, Backend))
    owner = getattr(module.prepare, "__self__", module.prepare)
    if _is_defined_in(module, owner):  # as in ONNX's own runner, this speaks for the module's Backend classes
        return {"prepare": module} | adapters
    return adapters | classes if adapters else {"prepare": module} | classes  # an imported one may be a fallback


def has_prepare(backend: Any) -> bool:
    """Whether a backend has a `prepare` of its own. The one that a class inherits from ONNX's Backend does nothing."""
    prepare = getattr(backend, "prepare", None)
    return callable(prepare) and getattr(prepare, "__module__", None) != "onnx.backend.base"


def own_classes(module: ModuleType, base: type) -> dict[str, Any]:
    """The subclasses that the module defines, less those that are there only to be subclassed."""
    found = _subclasses(module, base)
    return _without_bases({name: kind for name, kind in found.items() if kind.__module__ == module.__name__})


def _imported(module: ModuleType, bases: tuple[type, ...]) -> dict[str, Any]:
    found = _subclasses(module, *bases)
    return _without_bases({name: kind for name, kind in found.items() if _is_complete(kind)})


def _subclasses(module: ModuleType, *bases: type) -> dict[str, type]:
    """The subclasses among the module's names. A class with two names is there once, under the first."""
    names: dict[type, str] = {}
    for name, value in vars(module).items():
        if isinstance(value, type) and {*value.__mro__} & {*bases}:
            names.setdefault(value, name)
    return {name: kind for kind, name in names.items()}


def _without_bases(classes: dict[str, type]) -> dict[str, Any]:
    """Drops the classes that are only bases of others. One that is public and could run may be meant, and stays."""
    bases = {base for kind in classes.values() for base in kind.__mro__[1:]}
    return {
        name: kind for name, kind in classes.items() if kind not in bases or (_is_complete(kind) and name[0] != "_")
    }


def _is_complete(kind: type) -> bool:
    return not inspect.isabstract(kind) if issubclass(kind, Adapter) else has_prepare(kind)


def _is_defined_in(module: ModuleType, value: Any) -> bool:
    return getattr(value, "__module__", None) == module.__name__
