"""Copying a built-in adapter into a package that stands alone, where its runtime is not simple to call."""

import re
from pathlib import Path

from opconform.common import paths

PACKAGE = "adapter"
_OURS = "opconform.backends"
_IMPORT = re.compile(rf"from {_OURS}([\w.]*) import (\([^)]*\)|.*)")


def bundled(module: str) -> dict[str, str]:
    """The text of the module and of all of ours that it imports, each by its path in the reproducer's folder."""
    root, files = paths.ROOT / "backends", dict[str, str]()
    waiting = [module.removeprefix(_OURS)]
    while waiting:
        file = Path(*waiting.pop().split(".")[1:]).as_posix() + ".py"
        if (root / file).is_file() and f"{PACKAGE}/{file}" not in files:
            text = (root / file).read_text(encoding="utf-8")
            files[f"{PACKAGE}/{file}"] = text.replace(_OURS, PACKAGE)
            for source, names in _IMPORT.findall(text):
                waiting += [source, *(f"{source}.{name}" for name in re.findall(r"\w+", names))]
    return files | {f"{PACKAGE}/__init__.py": ""}


def module_in_bundle(module: str) -> str:
    return module.replace(_OURS, PACKAGE)
