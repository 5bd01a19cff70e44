"""Importing a user's Python file so that its imports find the modules beside it first, as under `python file.py`.

A process has one table of modules, in which a name such as `helper` or `platform` may already mean something else.
Such a neighbour is imported into a private package, and only the code of its own folder is led there.
"""

from __future__ import annotations

import builtins
import importlib
import importlib.util
import itertools
import pkgutil
import sys
from collections.abc import Sequence
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from opconform.backends.adapter import NotRun

_SHARED = {"ml_dtypes", "numpy", "onnx", "opconform"}  # the suite and the user's code exchange objects of these
_STANDARD = set(getattr(sys, "stdlib_module_names", sys.modules))  # Python 3.9 has no such list
_NUMBERS = itertools.count(1)


class NameClash(NotRun):
    """A neighbour has the name of a library of which a process can hold only one copy."""


def import_backend(file: Path) -> ModuleType:
    """Imports a backend's file. A worker has only one, so its neighbours keep their own names where those are free."""
    places, package = places_of(file.parent)
    return _Folder(places, package, private=False, stem=file.stem).load(file)


def import_reference(file: Path) -> ModuleType:
    """Imports a file beside a spec. A run may have several folders of specs, so each keeps its modules private."""
    return _folder_of_specs(file.parent).load(file)


def import_from(folder: Path, name: str) -> ModuleType:
    """Imports a backend by its module's name. One in `folder` goes before an installed one, as under `python -m`."""
    found = PathFinder.find_spec(name.partition(".")[0], [str(folder)])
    if found is None or (found.origin is None and importlib.util.find_spec(found.name)):
        sys.path.append(str(folder))
        return importlib.import_module(name)
    return _Folder([folder], (), private=False).import_module(name)


@cache
def _folder_of_specs(folder: Path) -> _Folder:
    return _Folder(*places_of(folder), private=True)


def places_of(folder: Path) -> tuple[list[Path], tuple[str, ...]]:
    """Where a file in the folder looks for modules, and the parts of the name of the package that the folder is."""
    root = folder
    while root.name.isidentifier() and (root / "__init__.py").is_file():
        root = root.parent
    return [*dict.fromkeys([root, folder])], folder.relative_to(root).parts


class _Folder:
    """Imports the modules of one of a user's folders. It puts itself on `sys.meta_path`, as a finder."""

    def __init__(self, places: list[Path], package: tuple[str, ...], *, private: bool, stem: str = "") -> None:
        """If `private`, every module goes into the private package. `stem` is the name of the file to be loaded."""
        self._places, self._package, self._private = [str(place) for place in places], package, private
        self._outside = list(sys.path)
        self._prefix = f"opconform_folder_{next(_NUMBERS)}"
        self._holder = sys.modules[self._prefix] = importlib.util.module_from_spec(
            ModuleSpec(self._prefix, None, is_package=True)
        )
        self._builtins = {**vars(builtins), "__import__": self._import}
        self._importlib = ModuleType("importlib")
        vars(self._importlib).update(import_module=self.import_module, __getattr__=importlib.__getattribute__)
        self._names = set() if private else {module.name for module in pkgutil.iter_modules(self._places)}
        # The neighbours whose names the rest of the process needs for something else.
        self._clashes = {
            name
            for name in self._names
            if (name in _STANDARD or name in _SHARED or name in sys.modules or name == stem) and self._hides(name)
        }
        if not private:
            sys.path[:0] = self._places
        sys.meta_path.insert(0, self)

    def load(self, file: Path) -> ModuleType:
        """Runs this very file, even where its name would lead to another."""
        if self._package:
            parent = self.import_module(".".join(self._package))
            if file.stem == "__init__":
                return parent
            name = f"{parent.__name__}.{file.stem}"
        elif self._private or file.stem in self._clashes or not file.stem.isidentifier():
            name = f"{self._prefix}.{file.stem.replace('.', '-')}"
        else:
            name = file.stem
        if _same_file(getattr(sys.modules.get(name), "__file__", None), str(file)):
            return sys.modules[name]
        spec = self._scoped(importlib.util.spec_from_file_location(name, file))
        assert spec is not None
        assert spec.loader is not None
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
        return module

    def import_module(self, name: str, package: str | None = None) -> ModuleType:
        """What the folder's code gets as `importlib.import_module`."""
        is_private = not name.startswith(".") and self._is_private(name.partition(".")[0])
        return importlib.import_module(f"{self._prefix}.{name}" if is_private else name, package)

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        """What the folder's `import` statements call."""
        top, importer = name.partition(".")[0], (globals or {}).get("__name__")
        # A compiled library imports through its caller, with an empty list. A file `tvm.py` may import TVM.
        if level or fromlist == [] or (importer == f"{self._prefix}.{top}" and self._is_outside(top)):
            return builtins.__import__(name, globals, None, fromlist, level)
        if not self._is_private(top):
            module = builtins.__import__(name, globals, None, fromlist)
            return self._importlib if module is importlib else module
        module = builtins.__import__(f"{self._prefix}.{name}", globals, None, fromlist)
        return module if fromlist else sys.modules[f"{self._prefix}.{top}"]

    def _is_private(self, name: str) -> bool:
        """Whether, for the folder's code, this top-level name means a module of the private package."""
        if not (self._private or name in self._clashes) or (own := self._neighbour(name)) is None:
            return False
        if (other := self._elsewhere(name)) is None:
            return True
        if own.origin is None or other.origin in ("built-in", "frozen"):  # Python would pass it over too
            return False
        if self._package and name not in self._package and (name in _STANDARD or name in _SHARED):
            return False  # inside a package, `import types` never means the package's own types.py
        if _same_file(own.origin, other.origin):
            return not self._package and name not in _SHARED
        if name in _SHARED:
            raise NameClash(f"{own.origin} has the name of {name}, which the suite itself uses; rename or move it")
        return True

    def _neighbour(self, name: str) -> ModuleSpec | None:
        """The folder's own module of this name. It may lie in a subfolder that the user has put on `sys.path`."""
        added = [entry for entry in sys.path if entry not in self._outside and entry not in self._places]
        below = [entry for entry in added if Path(entry).resolve().is_relative_to(self._places[0])]
        self._holder.__path__ = [*below, *self._places]
        return PathFinder.find_spec(f"{self._prefix}.{name}", self._holder.__path__)

    def _elsewhere(self, name: str) -> ModuleSpec | None:
        """What the name means without this folder."""
        if name in _SHARED or (name in sys.modules and not self._private):
            module = importlib.import_module(name)
            return getattr(module, "__spec__", None) or ModuleSpec(name, None, origin=getattr(module, "__file__", None))
        finders = (finder for finder in sys.meta_path if not isinstance(finder, _Folder))
        specs = (finder.find_spec(name, self._outside if finder is PathFinder else None) for finder in finders)
        return next(filter(None, specs), None)

    def _hides(self, name: str) -> bool:
        """Whether the name means one module in this folder, and another outside it."""
        own, other = self._neighbour(name), self._elsewhere(name)
        return own is not None and other is not None and not _same_file(own.origin, other.origin)

    def _is_outside(self, name: str) -> bool:
        """Whether a module that imports its own name means another one. A package means itself."""
        return not hasattr(sys.modules[f"{self._prefix}.{name}"], "__path__") and self._hides(name)

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        top = name.partition(".")[0]
        if top in self._clashes:  # a library that imports `random` does not mean the user's random.py
            return self._elsewhere(name) if name == top else None
        if top != self._prefix and top not in self._names:
            return None
        return self._scoped(PathFinder.find_spec(name, path))  # ahead of any finder of an editable installation

    def _scoped(self, spec: ModuleSpec | None) -> ModuleSpec | None:
        """Makes the module import through this folder, if any neighbour can be private."""
        if spec and isinstance(spec.loader, SourceFileLoader) and (self._private or self._clashes):
            spec.loader = _Loader(spec.name, spec.loader.path, self._builtins)
        return spec


class _Loader(SourceFileLoader):
    """Gives a module built-in names of its own, among them the function behind `import`."""

    def __init__(self, name: str, path: str, own_builtins: dict[str, Any]) -> None:
        super().__init__(name, path)
        self._builtins = own_builtins

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = self._builtins
        super().exec_module(module)


def _same_file(one: str | None, other: str | None) -> bool:
    return one is not None and other is not None and Path(one).resolve() == Path(other).resolve()
