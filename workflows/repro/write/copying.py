"""Copying a user's own backend into a reproducer, with the neighbours that it loads."""

import shutil
from importlib.machinery import PathFinder
from pathlib import Path
from typing import NamedTuple

from opconform.backends import neighbours, registry
from opconform.workflows.repro.write.attempt import UsedFiles

FOLDER = "backend"
_MOST_MIB = 64


class BackendHome(NamedTuple):
    """Where a user's backend lies, and how it is imported from there."""

    root: Path | None  # None if it is installed
    module: str
    member: str = ""  # the object in it that an entry point names
    inner: str = ""  # for a file in a package: its own folder, below the root


def home_of(name: str) -> BackendHome:
    """`name` is a file, an entry point or a module, as after `--backend`."""
    if name.endswith(".py"):
        file = Path(name).resolve()
        (root, *_), package = neighbours.places_of(file.parent)
        return BackendHome(root, ".".join([*package, file.stem]).removesuffix(".__init__"), inner="/".join(package))
    if entry := registry.entry_point(name):
        return BackendHome(None, entry.module, entry.attr or "")
    return BackendHome(Path.cwd() if PathFinder.find_spec(name.partition(".")[0], [str(Path.cwd())]) else None, name)


def copy_code(root: Path, used: UsedFiles, folder: Path) -> str:
    """Copies the code that was used from `root`. Returns the reason, if the backend cannot travel.

    Only code is copied: a file that it reads may be a key or a licence, and the folder is meant for a stranger.
    """
    if data := [file for file in used.data if file.is_relative_to(root)]:
        return f"it reads {data[0].relative_to(root)}, and only code is copied"
    files = [file for file in used.code if file.is_relative_to(root)]
    if sum(file.stat().st_size for file in files) > _MOST_MIB * 2**20:
        return f"its code is larger than {_MOST_MIB} MiB"
    for file in files:
        target = folder / FOLDER / file.relative_to(root)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, target)
    return ""
