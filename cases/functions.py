"""Finding the Python function that a spec names as its reference."""

import importlib
import inspect
import json
import traceback
from collections.abc import Callable, Collection, Mapping
from functools import cache, lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from opconform.backends.neighbours import import_reference
from opconform.common import paths
from opconform.common.errors import UserError, unknown
from opconform.common.paths import shown

LIBRARIES = ("numpy", "scipy")
# The modules of those that a spec may name. Elsewhere are functions that run code and write files.
_MATHEMATICS = (
    *("numpy", "numpy.fft", "numpy.linalg"),
    *("scipy.fft", "scipy.linalg", "scipy.ndimage", "scipy.signal", "scipy.special"),
)


def describe(error: BaseException) -> str:
    """Describes an exception in one line, with the place in the reference that raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    outside = (*(str(paths.ROOT / folder) for folder in ("backends", "cases", "oracle")), "<")
    own = [f for f in frames if not f.filename.startswith(outside)]
    own = [f for f in own if "site-packages" not in f.filename or f.filename.startswith(str(paths.REFERENCES))]
    where = f" at {shown(Path(own[-1].filename).resolve())}:{own[-1].lineno}" if own else ""
    return f"{type(error).__name__}{where}: {error}"


@cache
def builtin_modules() -> list[str]:
    """The modules of references/ that a spec may name."""
    return sorted(file.stem for file in paths.REFERENCES.glob("[!_]*.py"))


def preload() -> None:
    """Imports the slowest library that the references use, for a caller that has to wait anyway."""
    importlib.import_module("scipy.special")


@cache
def _import_file(file: Path) -> ModuleType:
    if not file.is_file():
        raise UserError(f"{shown(file)}: no such Python file")
    try:
        return import_reference(file)
    except (Exception, SystemExit) as error:
        raise UserError(f"importing {shown(file)} raised {describe(error)}") from None


@cache
def find_function(name: str) -> Callable[..., Any]:
    """Finds `module.function` in the suite's references, in numpy or in scipy, or a user's `file.py:function`."""
    if ".py:" in name:
        file, _, attribute = name.rpartition(":")
        module = _import_file(Path(file).resolve())
    else:
        module_name, _, attribute = name.rpartition(".")
        if module_name not in (known := [*builtin_modules(), *_MATHEMATICS]):
            raise UserError(unknown("reference module", module_name or name, known))
        module = importlib.import_module(("" if module_name in _MATHEMATICS else "opconform.references.") + module_name)
    if not callable(found := getattr(module, attribute, None)):
        functions = [key for key, value in vars(module).items() if callable(value) and not key.startswith("_")]
        raise UserError(unknown("reference function", attribute, functions))
    if module.__name__ in _MATHEMATICS and not _only_computes(module, attribute):
        raise UserError(f"{name} is not a function of arrays alone; call it from a Python file of your own")
    return found  # type: ignore[no-any-return]


@lru_cache(256)  # each version of an operator asks for the same ones
def made_attributes(function: str, arguments: str) -> Mapping[str, Any]:
    """What a spec's `attributes_by` gives, as literals. `arguments` are the function's keywords, in JSON."""
    try:
        made = find_function(function)(**json.loads(arguments))
        return {name: np.asarray(value).tolist() for name, value in made.items()}
    except UserError:
        raise
    except (Exception, SystemExit) as error:
        raise UserError(f"{function} gave no dict of attributes: {describe(error)}") from None


def parameters_of(function: Callable[..., Any]) -> Collection[str]:
    """The names of a function's parameters. One that is not written in Python is taken to have none."""
    return inspect.signature(function).parameters if inspect.isfunction(function) else ()


def _only_computes(module: ModuleType, name: str) -> bool:
    """Whether a library's function is one of arrays alone, which can neither run code nor touch a file."""
    if module is np:  # its functions of arrays are of these two types, and only `save*` among them touch a file
        return isinstance(getattr(np, name), np.ufunc | type(np.where)) and not name.startswith("save")
    return name in module.__all__ and name != "test"
