"""The Python in which a backend's worker runs: our own, or the one that its option `python=` names."""

import os
import shutil
import sys
from pathlib import Path
from typing import Any

from opconform.backends import builtin, registry
from opconform.backends.adapter import Unavailable, refusal_entries
from opconform.backends.worker import launch
from opconform.backends.worker.dtype_support import element_types
from opconform.backends.worker.poison import starting_environment

_OURS_ALONE = ("PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "VIRTUAL_ENV")


class Interpreter:
    def __init__(self, python: str | None) -> None:
        self.python = python

    def command(self, descriptors: list[int]) -> list[str]:
        executable, where = (sys.executable, "here") if self.python is None else (_find(self.python), "elsewhere")
        return [executable, "-u", launch.__file__, *map(str, descriptors), where]

    def environment(self) -> dict[str, str]:
        passed = {key: value for key, value in os.environ.items() if self.python is None or key not in _OURS_ALONE}
        return starting_environment(passed)

    def briefing(self, name: str) -> tuple[Any, ...]:
        """The keeper's first message."""
        if self.python is None or (adapter := registry.builtin_adapter(name)) is None:
            return name, (), {}
        folders = Path(builtin.__file__).with_name("refusals").iterdir()
        return name, adapter.oldest_python, {str(folder): refusal_entries(folder) for folder in folders}

    def element_types(self) -> dict[int, str]:
        """Those that the worker has to check that it can carry."""
        return {} if self.python is None else element_types()


def _find(python: str) -> str:
    """A path, an environment's folder, or a command. A link stays as it is, since its place says which environment."""
    path = Path(os.path.expanduser(python))  # noqa: PTH111 - which, unlike Path's, does not raise for an unknown user
    if not python:
        raise Unavailable("python= needs the path of an interpreter, such as .venv/bin/python")
    if path.is_dir():
        path = path / "bin" / "python"
    elif os.sep not in python and (found := shutil.which(python)):
        return found
    if not path.is_file():
        raise Unavailable(f"there is no interpreter at {path.absolute()}")
    return str(path.absolute())
