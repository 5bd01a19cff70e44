"""The Python in which a backend's worker runs: our own, or the one that its option `python=` names."""

import os
import shutil
import sys
from pathlib import Path
from typing import Literal

from opconform.backends import registry
from opconform.backends.adapter import REFUSALS, Unavailable, refusal_entries
from opconform.backends.worker import launch
from opconform.backends.worker.environment.dtype_support import element_types
from opconform.backends.worker.messages import Briefing
from opconform.backends.worker.poison import starting_environment

_NOT_PASSED_ON = ("PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE", "VIRTUAL_ENV")  # to another environment
_IN_ENVIRONMENT = ("Scripts/python.exe", "python.exe") if sys.platform == "win32" else ("bin/python",)


class Interpreter:
    """A Python in which to run a worker: the command that starts it, its environment, and its first message."""

    def __init__(self, python: str | None) -> None:
        """`python` is the value of the option, or None for our own interpreter."""
        self.python = python

    @property
    def executable(self) -> str:
        """The interpreter's path. Raises Unavailable if there is none."""
        return sys.executable if self.python is None else _find(self.python)

    def command(self, launcher: Literal["fork", "spawn"], *arguments: str) -> list[str]:
        """The command that starts a launcher's first process: a keeper, or a spawned worker."""
        where = "here" if self.python is None else "elsewhere"
        return [self.executable, "-u", launch.__file__, where, launcher, *arguments]

    def environment(self) -> dict[str, str]:
        passed = {key: value for key, value in os.environ.items() if self.python is None or key not in _NOT_PASSED_ON}
        return starting_environment(passed)

    def briefing(self, address: str) -> Briefing:
        """Our first message. Only a built-in adapter in another environment needs more than its address."""
        if self.python is None or (adapter := registry.builtin_adapter(address)) is None:
            return Briefing(address, (), {})
        refusals = {str(folder): refusal_entries(folder) for folder in REFUSALS.iterdir()}
        return Briefing(address, adapter.oldest_python, refusals)

    def element_types(self) -> dict[int, str]:
        """The element types that the worker has to check that it can hold. Our own interpreter holds them all."""
        return {} if self.python is None else element_types()


def _find(python: str) -> str:
    """The interpreter that a path, an environment's folder or a command names.

    A link is not followed, since its own place says which environment is meant.
    """
    if not python:
        raise Unavailable("python= needs the path of an interpreter, such as .venv/bin/python")
    path = Path(os.path.expanduser(python))  # noqa: PTH111 - which, unlike Path's, does not raise for an unknown user
    if path.is_dir():
        path = next((path / each for each in _IN_ENVIRONMENT if (path / each).is_file()), path / _IN_ENVIRONMENT[0])
    elif path.name == python and (found := shutil.which(python)):
        return found
    if not path.is_file():
        raise Unavailable(f"there is no interpreter at {path.absolute()}")
    return str(path.absolute())
