"""Finding the Python function that a spec names as its reference."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

from opconform.harness import paths
from opconform.harness.errors import UserError, unknown
from opconform.harness.yamlfile import shown

LIBRARIES = ("numpy", "scipy")


def describe(error: BaseException) -> str:
    """An exception in one line, with the place in the reference that raised it."""
    frames = traceback.extract_tb(error.__traceback__)
    outside = (str(paths.ROOT / "harness"), "<")
    own = [f for f in frames if not f.filename.startswith(outside)]
    own = [f for f in own if "site-packages" not in f.filename or f.filename.startswith(str(paths.REFERENCES))]
    where = f" at {shown(Path(own[-1].filename).resolve())}:{own[-1].lineno}" if own else ""
    return f"{type(error).__name__}{where}: {error}"


def builtin_modules() -> list[str]:
    return sorted(file.stem for file in paths.REFERENCES.glob("[!_]*.py"))


@cache
def _import_file(file: Path) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"opconform_user_{len(sys.modules)}_{file.stem}", file)
    if spec is None or spec.loader is None or not file.is_file():
        raise UserError(f"{shown(file)}: no such Python file")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(file.parent))  # so that it can import its neighbours
    try:
        spec.loader.exec_module(module)
    except (Exception, SystemExit) as error:
        raise UserError(f"importing {shown(file)} raised {describe(error)}") from None
    return module


@cache
def find_function(name: str) -> Callable[..., Any]:
    """`module.function` of the suite's references, of numpy or of scipy; or `file.py:function`."""
    if ".py:" in name:
        file, _, attribute = name.rpartition(":")
        module = _import_file(Path(file).resolve())
    else:
        module_name, _, attribute = name.rpartition(".")
        known = [*builtin_modules(), *LIBRARIES]
        if module_name.split(".")[0] not in known:
            raise UserError(unknown("reference module", module_name or name, known))
        try:
            inside = "" if module_name.startswith(LIBRARIES) else "opconform.references."
            module = importlib.import_module(inside + module_name)
        except ModuleNotFoundError:
            raise UserError(unknown("reference module", module_name, known)) from None
    if not callable(found := getattr(module, attribute, None)):
        functions = [key for key, value in vars(module).items() if callable(value) and not key.startswith("_")]
        raise UserError(unknown("reference function", attribute, functions))
    return found  # type: ignore[no-any-return]
